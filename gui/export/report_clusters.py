"""The parts of the report that describe the clusters."""

from xml.etree.ElementTree import Element

import numpy as np
from PySide6.QtGui import QColor

from core.analysis.cluster_detail import ClusterDetail, find_detail
from core.analysis.profiles.measures import Line, Measure, lines_of
from core.analysis.profiles.records import OVERALL, Profile
from core.analysis.silhouette_bars import Bars
from core.analysis.stability import Stability
from core.base.arrays import Integers
from core.base.jobs import Work, with_progress
from core.base.messages import Message, Progress, fill
from core.model.result import Result
from gui.common.messages import say, sentences, tr
from gui.common.theme import LIGHT, ink_on
from gui.common.verdicts import verdict_color
from gui.export.markup import Child, facts, grid, tag
from gui.tabs.clusters.exemplar import describe_row

_MOST_COLUMNS = 10
_FARTHEST = 3  # standard deviations, which fill half of a bar's track


def overview(result: Result, bars: Bars | Message, stability: Stability) -> Element:
    heads = [tr("Cluster"), tr("Rows"), tr("Share")]
    rows: list[list[Child]] = [
        [tag("a", *_title(result, c), href=f"#cluster-{c + 1}"), f"{size:,}", _share(result, c)]
        for c, size in enumerate(result.sizes.tolist())
    ]
    if isinstance(bars, Bars):
        heads.append(tr("Mean silhouette"))
        for cells, mean, size in zip(rows, bars.means, result.sizes, strict=True):
            cells.append(f"{mean:z.2f}" if size else "")
    figures = range(1, len(heads))
    if stability.is_informative:
        heads.append(tr("Stability"))
        for cluster, cells in enumerate(rows):
            verdict = stability.verdicts[cluster]
            text = f"{stability.figure_of(cluster)}\N{NO-BREAK SPACE}{say(verdict.word)}"
            cells.append(tag("span", text, style=f"color:{verdict_color(verdict, LIGHT)}"))
    return grid(heads, rows, figures)


def profiles_section(result: Result) -> Work[Element]:
    cards, k, profile = [], len(result.sizes), (yield from result.profile())
    for cluster, size in enumerate(result.sizes.tolist()):
        count = tr("{n:,} {n:row|rows}, {share}", n=size, share=_share(result, cluster))
        heading = tag("h3", *_title(result, cluster), tag("small", count))
        cards.append(tag("article", heading, id=f"cluster-{cluster + 1}"))
        if size:
            work = find_detail(result, cluster)
            found = yield from with_progress(Progress(Message("describing"), cluster / k), work)
            cards[-1].extend(_describe(result, found, profile))
    reading = tr(
        "A difference is from the mean of all rows, in standard deviations. "
        "The columns that set a cluster apart most come first."
    )
    if not result.has_ordinary_means(result.model):
        reading = sentences([say(Message("means_plain")), reading])
    return tag("section", tag("h2", tr("Each cluster")), tag("p.note", reading), *cards)


def _color(result: Result, cluster: int) -> str:
    return LIGHT.clusters[int(result.colors[cluster])]


def _title(result: Result, cluster: int) -> tuple[Element, Element]:
    color = _color(result, cluster)
    style = f"background:{color};color:{ink_on(QColor(color)).name()}"
    return tag("b.badge", str(cluster + 1), style=style), tag("bdi", say(result.names[cluster]))


def _share(result: Result, cluster: int) -> str:
    share = result.sizes[cluster] / (result.sizes.sum() + result.noise)
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def _describe(result: Result, found: ClusterDetail, profile: Profile) -> list[Element]:
    space, rule, cluster = result.space, found.rule, found.cluster

    def cells(line: Line) -> list[Child]:
        means, shift = line.texts(Measure.MEAN), float(line.shifts[cluster])
        name = line.title
        if not line.column.is_clustered:
            name = say(Message("heading_describes", column=name))
        difference, bar = fill("{shift:+.1f}", shift=shift), _bar(shift, _color(result, cluster))
        return [name, means[cluster], means[OVERALL], difference, bar]

    lines = [line for c in profile.columns for line in lines_of(profile, c, with_steps=False)]
    lines.sort(key=lambda line: -abs(line.shifts[cluster]))
    clustered = [line for line in lines if line.column.is_clustered]
    others = [line for line in lines if not line.column.is_clustered]
    rows = list(map(cells, clustered[:_MOST_COLUMNS] + others[:_MOST_COLUMNS]))
    more = len(clustered[_MOST_COLUMNS:])
    heads = tr("Column"), tr("Mean"), tr("All rows"), tr("Difference"), ""
    parts = [grid(heads, rows, (1, 2, 3))]
    if more:
        parts.append(tag("p.note", tr("and {n:,} more", n=more)))
    pairs = [
        (tr("Rule"), say(rule.text if rule else Message("rule_none"))),
        (tr("How well it fits"), say(rule.quality) if rule else ""),
        (tr("Most typical"), _name_rows(result, found.typical)),
        (tr("Farthest out"), _name_rows(result, found.outlying)),
    ]
    if found.exemplar is not None:
        name = _name_rows(result, np.array([found.exemplar]))
        pairs.insert(0, (tr("Represented by"), f"{name}: {describe_row(space, found.exemplar)}"))
    return [*parts, facts(pairs, "lines")]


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
