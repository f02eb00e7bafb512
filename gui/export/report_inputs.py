"""The parts of the report that say what went in: the data, how it was read, and the settings."""

import math
from xml.etree.ElementTree import Element

from core.base.formatting import show
from core.base.jobs import Work
from core.base.messages import Message
from core.data.column import Column, Role, Use
from core.data.generators import GALLERY
from core.data.space import Space
from core.data.table import Table
from core.io.exports.method_summary import method_notes, preparation_of, rows_left_out, settings_of
from core.methods.protocol import Capability
from core.model.project import Project
from core.model.result import Result
from gui.common.messages import say, tr
from gui.export.markup import bullets, facts, grid, tag

_MOST_CENTERS, _MOST_COORDINATES = 30, 8


def data_section(result: Result) -> Element:
    project, table = result.project, result.project.table
    heads = (
        tr("Column"),
        tr("Role"),
        tr("Use"),
        tr("Least"),
        tr("Mean"),
        tr("Greatest"),
        tr("Missing"),
    )
    rows = [
        (c.name, say(Message(f"role_{c.role}")), _use(c, use, result.space), *_summary(table, c))
        for c, use in zip(table.columns, project.column_uses, strict=True)
    ]
    heading = tag("h2", tr("The file and its columns"))
    return tag("section", heading, facts(_source(project)), grid(heads, rows, range(3, 7)))


def _source(project: Project) -> list[tuple[str, str]]:
    table, recipe = project.table, project.recipe
    path, found = table.source.path, table.source.found
    delimiters = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces")}
    marks = {".": tr("Point (1.5)"), ",": tr("Comma (1,5)")}
    header = "" if found.header_row is None else str(found.header_row or tr("none"))
    return [
        (tr("File"), path.name if path else ""),
        (tr("Data set"), tr(GALLERY[recipe.key].title) if recipe else ""),
        (tr("Sheet"), found.sheet or ""),
        (tr("Number of rows"), f"{len(table):,}"),
        (tr("Number of columns"), f"{len(table.columns):,}"),
        (tr("Encoding"), found.encoding or ""),
        (tr("Delimiter"), delimiters.get(found.delimiter or "", found.delimiter or "")),
        (tr("Decimal mark"), marks.get(found.decimal or "", "")),
        (tr("Header row"), header),
        (tr("Code for missing"), found.missing_code or ""),
    ]


def _use(column: Column, use: Use, space: Space) -> Element | str:
    if use is Use.CLUSTER:
        is_logged = space.logarithms.taken[space.dimensions[column][0]]
        return tr("Clustered by its logarithm") if is_logged else tr("Clustered")
    if use is Use.DESCRIBE:
        return tag("span.note", tr("Describes the clusters"))
    if column.reason and column.use is not Use.CLUSTER:
        return tag("span.note", tr("Not clustered: it {reason}", reason=say(column.reason)))
    return tag("span.note", tr("Not chosen"))


def _summary(table: Table, column: Column) -> list[str]:
    feature_index, summary = column.feature_index, table.summary
    if feature_index is None:
        return [""] * 4
    values = (
        summary.low[feature_index],
        math.nan if column.role in (Role.ID, Role.CATEGORY) else summary.mean[feature_index],
        summary.high[feature_index],
    )
    return [
        *(table.show(feature_index, value) for value in values),
        f"{summary.missing[feature_index]:,}",
    ]


def method_section(result: Result) -> Work[Element]:
    project, preparation = result.project, bullets(preparation_of(result, say))
    return tag(
        "section",
        tag("h2", tr("Method and preparation")),
        facts([*settings_of(result, say), (tr("Inertia"), show(result.inertia))]),
        bullets(method_notes(result, say)),
        _start(result) if project.placed and project.can(Capability.PLACE_CENTERS) else None,
        None if preparation is None else tag("h3", tr("Preparation")),
        preparation,
        tag("h3", tr("Rows left out")),
        bullets((yield from rows_left_out(result, say))),
    )


def _start(result: Result) -> Element | None:
    """Return a table of the centers placed by hand, which no seed would bring back."""
    space, centers = result.space, result.model.frames[0].centers
    if (
        centers is None
        or len(centers) > _MOST_CENTERS
        or len(space.feature_indices) > _MOST_COORDINATES
    ):
        return None
    rows = ([str(n), *map(show, own)] for n, own in enumerate(space.to_own_units(centers), 1))
    return grid(
        [tr("Starting center"), *map(say, space.titles)],
        rows,
        range(1, 1 + len(space.feature_indices)),
    )
