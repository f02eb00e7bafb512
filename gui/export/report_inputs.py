"""The parts of the report that say what went in: the data, how it was read, and the settings."""

import math
from xml.etree.ElementTree import Element

from core.base.formatting import exact, show
from core.base.messages import Message
from core.data.column import Column, Role, Use
from core.data.generators import GALLERY
from core.data.space import Space
from core.data.table import Table
from core.methods.protocol import Capability
from core.model.project import Project
from core.model.result import Result
from core.model.settings import all_parameters
from gui.common.messages import say, tr
from gui.export.markup import bullets, facts, grid, tag

_MOST_COLUMNS = 200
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
        for c, use in zip(table.columns[:_MOST_COLUMNS], project.column_uses, strict=False)
    ]
    more = len(table.columns) - len(rows)
    return tag(
        "section",
        tag("h2", tr("The data")),
        facts(_source(project)),
        bullets([say(note) for note in (*table.notes, *result.space.notes)]),
        grid(heads, rows, range(3, 7)),
        tag("p.note", tr("and {n:,} more", n=more)) if more else None,
    )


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


def settings_section(result: Result) -> Element:
    project, settings = result.project, result.project.settings
    told = {"max_iter": tr("At most {n:,}", n=settings["max_iter"])}
    if project.start is not None:
        told["init"] = say(project.start_kind.note)
    pairs = []
    for name, parameter in all_parameters().items():
        value = settings[name]
        text = tr(parameter.choices[value]) if parameter.choices else exact(value)
        if parameter.lowest_means and value == parameter.limits[0]:
            text = tr(parameter.lowest_means)
        if name not in project.unused_settings:
            pairs.append((tr(parameter.label), told.get(name) or text))
    notes = [say(note) for note in (*result.model.notes, *result.merge_notes)]
    start = _start(result) if project.placed and project.can(Capability.PLACE_CENTERS) else None
    return tag("section", tag("h2", tr("The settings")), facts(pairs), bullets(notes), start)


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
