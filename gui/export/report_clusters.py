"""The first part of the report: the findings, the profile table, and each segment."""

from xml.etree.ElementTree import Element

import numpy as np

from core.analysis.cluster_detail import ClusterDetail, find_detail
from core.analysis.colors import heat_tint, ink_for
from core.analysis.profiles.measures import Line, Measure
from core.analysis.profiles.records import OVERALL
from core.base.arrays import Integers
from core.base.jobs import Work, with_progress
from core.base.messages import Message, Progress, fill
from core.io.exports.summary import MEANS, NOT_CLUSTERED, STABILITY, Segment, Summary, keyed_title
from core.io.exports.text_fitting import widest_word, width_of
from core.model.result import Result
from core.model.write_up import Section
from gui.common.messages import say, sentences, tr
from gui.common.theme import LIGHT
from gui.common.verdicts import verdict_color
from gui.export.markup import Child, bullets, facts, grid, tag
from gui.tabs.clusters.exemplar import describe_row

_STRONGEST = 8  # lines in a segment's own table
_FARTHEST = 3  # standard deviations, which fill half of a bar's track
_PAPER_WIDTH, _TYPE_SIZE, _PADDING = 660, 12.5, 14  # pixels, of the profile table in print


def findings_section(summary: Summary) -> Element:
    write_up = summary.result.project.write_up
    parts: list[Child] = [tag("h2", summary.headline)]
    if summary.key_points:
        parts.append(tag("p.lead", sentences(summary.key_points)))
    if write_up.has(Section.OVERVIEW) and summary.segments:
        parts += [_overview(summary), tag("p.note", say(STABILITY))]
    parts += [tag("h3", tr("How far to trust them")), bullets(summary.trust)]
    if write_up.paragraphs:
        parts += [tag("h3", tr("Comments")), *(tag("p", text) for text in write_up.paragraphs)]
    return tag("section", *parts)


def _overview(summary: Summary) -> Element:
    has_links = summary.result.project.write_up.has(Section.SEGMENTS)

    def cells(segment: Segment) -> list[Child]:
        name, verdict = tag("b", tag("bdi", segment.name)), None
        if segment.number and has_links:
            name = tag("a", name, href=f"#cluster-{segment.number}")
        if segment.stability:
            color = verdict_color(summary.stability.verdicts[segment.group], LIGHT)
            verdict = tag("span", segment.stability, style=f"color:{color}")
        apart = segment.description or sentences(segment.findings[:2])
        return [_badge(segment), name, apart, f"{segment.size:,}", segment.percent, verdict]

    heads = "", tr("Segment"), tr("What sets it apart"), tr("Rows"), tr("Share"), tr("Stability")
    return grid(heads, map(cells, [*summary.segments, *summary.noise]), (3, 4, 5))


def profile_section(summary: Summary) -> Work[Element]:
    """Compare the segments in every column, in as many tables as keep their names whole."""
    lines, overall = summary.lines, summary.overall
    means, titles = [line.texts(Measure.MEAN) for line in lines], list(map(keyed_title, lines))

    def least_width(segment: Segment) -> float:
        figures = (width_of(texts[segment.group], _TYPE_SIZE) for texts in means)
        name = widest_word(segment.name, _TYPE_SIZE, bold=True)
        return max(60, name, *figures) + _PADDING

    first = max(120, *(widest_word(title, _TYPE_SIZE) for title in titles)) + _PADDING
    widths = list(map(least_width, [*summary.shown, *summary.noise]))
    tables = []
    for part in summary.side_by_side(widths, _PAPER_WIDTH - first - least_width(overall)):
        yield Progress(Message("describing"))
        groups = [*part, overall]
        heads = [tag("span", _badge(s), tag("br"), tag("bdi", s.name)) for s in groups]
        rows = [[tr("Rows"), *(f"{s.size:,}" for s in groups)]]
        rows += [[t, *(own[s.group] for s in groups)] for t, own in zip(titles, means, strict=True)]
        table = grid([tr("Column"), *heads], rows, range(1, len(groups) + 1), "profile")
        for line, row in zip(lines, table.findall(".//tbody/tr")[1:], strict=True):
            for segment, cell in zip(part, row[1:], strict=False):
                cell.set("style", f"background-color:{heat_tint(line.heat(segment.group))}")
        tables.append(table)
    note = tag("p.note", sentences([say(MEANS), summary.shown_note, *_about_means(summary)]))
    return tag("section", tag("h2", tr("How the segments compare")), note, *tables)


def _about_means(summary: Summary) -> list[str]:
    result = summary.result
    notes = [] if result.has_ordinary_means(result.model) else [Message("means_plain")]
    notes += [NOT_CLUSTERED] * any(column.is_independent for column in summary.profile.columns)
    return list(map(say, notes))


def segments_section(summary: Summary) -> Work[Element]:
    cards = []
    for segment in summary.segments:
        size = tag("small", summary.size_of(segment))
        heading = tag("h3", _badge(segment), " ", tag("bdi", segment.name), " ", size)
        parts = [tag("p", tag("i", segment.description)) if segment.description else None]
        parts.append(bullets(segment.findings))
        if segment.size:
            progress = Progress(Message("describing"), segment.group / len(summary.segments))
            found = yield from with_progress(progress, find_detail(summary.result, segment.group))
            parts += [_differences(summary, segment), _examples(summary.result, found)]
        cards.append(tag("article", heading, *parts, id=f"cluster-{segment.number}"))
    reading = tr(
        "A difference is from the mean of all rows, in standard deviations. "
        "The columns that set a cluster apart most come first."
    )
    note = tag("p.note", sentences([reading, *_about_means(summary)]))
    return tag("section", tag("h2", tr("Each segment")), note, *cards)


def _badge(segment: Segment) -> Element | None:
    style = f"background-color:{segment.color};color:{ink_for(segment.color)}"
    return tag("b.badge", segment.number, style=style) if segment.number else None


def _differences(summary: Summary, segment: Segment) -> Element:
    """Return the strongest lines, or all of them if the report has no profile table."""

    def cells(line: Line) -> list[Child]:
        means, shift = line.texts(Measure.MEAN), float(line.shifts[segment.group])
        difference, bar = fill("{shift:+.1f}", shift=shift), _bar(shift, segment.color)
        return [keyed_title(line), means[segment.group], means[OVERALL], difference, bar]

    has_profile = summary.result.project.write_up.has(Section.PROFILE)
    lines = summary.strongest_lines(segment, _STRONGEST if has_profile else None)
    heads = tr("Column"), tr("Mean"), tr("All rows"), tr("Difference"), ""
    return grid(heads, map(cells, lines), (1, 2, 3))


def _examples(result: Result, found: ClusterDetail) -> Element:
    rule = found.rule
    pairs = [
        (tr("Rule"), say(rule.text if rule else Message("rule_none"))),
        (tr("How well it fits"), say(rule.quality) if rule else ""),
        (tr("Most typical"), _name_rows(result, found.typical)),
        (tr("Farthest out"), _name_rows(result, found.outlying)),
    ]
    if found.exemplar is not None:
        name = _name_rows(result, np.array([found.exemplar]))
        cells = describe_row(result.space, found.exemplar)
        pairs.insert(0, (tr("Represented by"), f"{name}: {cells}"))
    return facts(pairs, "lines")


def _bar(shift: float, color: str) -> Element:
    width = 50 * min(1, abs(shift) / _FARTHEST)
    style = f"margin-left:{50 - width * (shift < 0):.1f}%;width:{width:.1f}%;background:{color}"
    return tag("div.track", tag("div", style=style))


def _name_rows(result: Result, rows: Integers) -> str:
    table, captions = result.space.table, result.project.captions
    names = []
    for row in rows.tolist():
        cell = "" if captions is None else table.text(row, table.columns[captions])
        names.append(
            tr("{name} (row {n:,})", name=cell, n=row + 1) if cell else tr("Row {n:,}", n=row + 1)
        )
    return " · ".join(names)
