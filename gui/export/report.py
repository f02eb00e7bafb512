"""The report: the findings and then an appendix, as a PDF or as HTML with nothing to fetch."""

import base64
from collections.abc import Generator, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from string import Template
from xml.etree.ElementTree import Element, tostring

from core.analysis.choose_k.records import Sweep
from core.analysis.silhouette_bars import Bars, silhouette_notes
from core.analysis.stability import EXPLANATION, Stability
from core.base.formatting import show
from core.base.jobs import Work, with_progress
from core.base.messages import Message, Progress
from core.data.projections.plane import Plane
from core.data.projections.projection import project, usual_view
from core.engine.scene import Run, Scene
from core.engine.scene_jobs import scene_at
from core.io.atomic import replacing
from core.io.exports.summary import Summary, summarize
from core.methods.protocol import Capability
from core.model.result import Result
from core.model.write_up import Section
from gui.canvas.snapshot import OPTIONAL, CanvasSnapshot
from gui.common.messages import say, sentences, tr
from gui.common.theme import LIGHT
from gui.export.findings import silhouette_bars, whole_sweep
from gui.export.markup import Picture, grid, tag
from gui.export.page import Page
from gui.export.pictures import as_svg
from gui.export.report_clusters import findings_section, profile_section, segments_section
from gui.export.report_inputs import data_section, method_section
from gui.export.report_pdf import as_pdf_pages
from gui.methods.table import views_of
from gui.tabs.choose_k.curves import CURVES, curve_figure, reading_of, series_of
from gui.tabs.choose_k.table import cells_of, column_meanings
from gui.tabs.silhouette.chart import bars_figure
from resources import FOLDER

_WIDE, _LOW, _HALF = (
    Page(2 * width, 2 * height, points=13) for width, height in ((860, 520), (860, 360), (420, 270))
)
_SCORES = ("inertia", "silhouette", "calinski_harabasz", "davies_bouldin")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def save_report(
    solving: Work[Result],
    path: Path,
    shown: CanvasSnapshot | None = None,
    sweep: Sweep | None = None,
) -> Work[Path]:
    """Write the report in the format of the path's ending, with the project's title and sections.

    The window's `shown` and `sweep` are used if they are of the same space.
    """
    result = yield from solving
    progress = Progress(Message("writing", name=path.name))
    yield progress
    if shown is None or shown.scene.space is not result.space:
        shown = sweep = None
    snapshot = _last_frame(result, shown)
    bars = yield from silhouette_bars(result, shown.scene if shown else None)
    summary, has = (yield from summarize(result, say, bars)), result.project.write_up.has
    heading = tag("header", tag("h1", summary.title), tag("p.note", summary.credit))
    body = [
        findings_section(summary),
        _plot_section(summary, snapshot) if has(Section.PLOT) else None,
        (yield from profile_section(summary)) if has(Section.PROFILE) else None,
        (yield from segments_section(summary)) if has(Section.SEGMENTS) and result.k else None,
    ]
    appendix = [
        (yield from method_section(result)) if has(Section.METHOD) else None,
        data_section(result) if has(Section.DATA) else None,
        (yield from _choice_section(result, sweep)) if has(Section.CHOICE) else None,
    ]
    if has(Section.QUALITY):
        appendix.append(_stability_section(snapshot, summary.stability))
        appendix.append(_silhouette_section(result, snapshot.scene, bars))
    if any(section is not None for section in appendix):
        appendix.insert(0, tag("section", tag("h1.part", tr("Appendix"))))
    main = tag("main", heading, *body, *appendix)
    if path.suffix.lower() == ".pdf":
        content = yield from as_pdf_pages(main, summary.title, path)
    else:
        content = yield from with_progress(progress, _as_html(main, summary.title))
    yield progress
    with replacing(path) as draft:
        draft.write_bytes(content)
    return path


def _last_frame(result: Result, shown: CanvasSnapshot | None) -> CanvasSnapshot:
    """Return a picture of the whole result, from the side that the window shows it from."""
    space = result.space
    if shown and shown.scene.projection:
        plane = replace(shown.plane, projection=shown.scene.projection)
    else:
        plane = Plane(project(space, usual_view(len(space.feature_indices))))
    scene = scene_at(result.project, plane.projection, Run.of(result))
    return CanvasSnapshot(
        replace(scene, state=replace(scene.state, changed=None)),
        plane,
        ("lines", "trails"),
        has_arrows=bool(shown and shown.has_arrows),
    )


def _plot_section(summary: Summary, snapshot: CanvasSnapshot) -> Element:
    plot = Picture(replace(snapshot.figure(), name=summary.title), _WIDE)
    return tag("section", tag("h2", tr("Plot")), plot)


def _choice_section(result: Result, known: Sweep | None) -> Work[Element | None]:
    project, parts = result.project, list[Element]()
    chosen = tr("This report is for k = {k}.", k=result.k)
    if result.merged:
        chosen = tr(
            "This report is for k = {k}, merged by hand into {n:,} {n:segment|segments}.",
            k=result.unmerged.k,
            n=result.k,
        )
    advise = views_of(project).advice
    if project.method.has_k:
        sweep, k = (yield from whole_sweep(result.space, project, known)), result.unmerged.k
        assert sweep.advice is not None
        parts.append(tag("p.advice", tag("b", say(sweep.advice.note)), " ", chosen))
        if not advise:
            parts.append(tag("div.pair", *_curves(sweep, k, project.can(Capability.SWEEP_K))))
        notes = [*list(column_meanings().values())[1:], *map(say, sweep.notes)]
        parts += [_scores_table(sweep, k), tag("p.note", sentences(notes))]
    if advise:
        text, figure = advise(result.unmerged)
        own = tag("p", text) if parts else tag("p.advice", tag("b", text), " ", chosen)
        parts += [own, Picture(figure, _LOW)]
    return tag("section", tag("h2", tr("The choice of k")), *parts) if parts else None


def _scores_table(sweep: Sweep, k: int) -> Element:
    heads = [*column_meanings(), *(tr(CURVES[key].title) for key in _SCORES)]
    rows = (
        [
            tag("b" if step.k == k else "span", text)
            for text in (*cells_of(step), *(show(getattr(step, key), 4) or "–" for key in _SCORES))
        ]
        for step in sweep.steps
    )
    return grid(heads, rows, range(2, len(heads)))


def _curves(sweep: Sweep, k: int, lowers_inertia: bool) -> Iterator[Element]:
    for key in _SCORES:
        if figure := curve_figure(key, series_of(sweep, key), k):
            yield Picture(replace(figure, keys=()), _HALF, reading_of(key, lowers_inertia))


def _stability_section(snapshot: CanvasSnapshot, found: Stability) -> Element | None:
    if not found.is_informative:
        return None
    notes = tag("p.note", sentences(map(say, [EXPLANATION, *found.notes])))
    parts = [tag("h2", tr("Stability")), tag("p.advice", tag("b", say(found.summary))), notes]
    if found.changes_often.any():
        scene = replace(snapshot.scene, stability=found, shows_side_changes=True)
        figure = replace(snapshot, scene=scene, hidden=OPTIONAL).figure()
        name, caption = tr("Changes sides"), say(found.about_changes)
        parts.append(Picture(replace(figure, name=name), _WIDE, caption))
    return tag("section", *parts)


def _silhouette_section(result: Result, scene: Scene, bars: Bars | Message) -> Element:
    heading = tag("h2", tr("Silhouette"))
    if isinstance(bars, Message):
        return tag("section", heading, tag("p", say(bars)))
    notes = [
        tr("Near 1 a row is deep in its cluster, at 0 on a border, and below 0 closer to another.")
    ]
    if bars.sample:
        notes.append(say(Message("silhouette_sampled", rows=bars.sample)))
    notes += map(say, silhouette_notes(result, result.project.method))
    page = _LOW if len(bars.means) <= 8 else _WIDE
    return tag("section", heading, Picture(bars_figure(scene, bars), page, sentences(notes)))


def _as_html(main: Element, title: str) -> Generator[None, None, bytes]:
    for picture in [part for part in main.iter() if isinstance(part, Picture)]:
        yield
        drawing = base64.b64encode(as_svg(picture.figure, picture.page)).decode()
        source = f"data:image/svg+xml;base64,{drawing}"
        picture.insert(0, tag("img", src=source, alt=picture.figure.name))
    style = Template((FOLDER / "report.css").read_text("utf-8")).substitute(asdict(LIGHT))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", style),
    )
    # Each translation gives its own language's tag, which picks the right forms of Han letters.
    page = tag("html", head, tag("body", main), lang=tr("en"))
    text = "<!DOCTYPE html>\n" + tostring(page, "unicode", method="html") + "\n"
    return text.encode(errors="replace")
