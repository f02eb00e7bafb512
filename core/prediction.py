"""Clusters for new rows, from a result's scaling, medians and centers. Nothing is fitted again."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from core.arrays import Floats, Labels
from core.data.column import Column, Role
from core.data.source import ReadOptions
from core.data.space import LARGEST, Space, rows_to_keep
from core.data.table import Table
from core.files import dates
from core.files.columns import comma_votes
from core.files.export import ENDINGS, check_target, write_labelled
from core.files.labelled import Labelled, Say, dimensions_by_column
from core.files.numbers import BAD, is_missing, read_number
from core.files.percentages import counts_in_percent
from core.files.reading import read_table
from core.files.sheet_formats import is_percent
from core.jobs import Work, slow_imports
from core.problems import Note, Problem, Progress
from core.result import Result
from core.texts import listed

_LABELLING = Note("labelling")
_AT_ONCE = 1 << 14  # cells
_GLANCE = 200  # rows


def label_file(
    result: Result, source: Path, out: Path, *, options: ReadOptions = ReadOptions(), say: Say = str
) -> Work[list[Note]]:
    """Write the rows of `source` with their clusters, and return what there is to say of them."""
    check_target(out, ENDINGS, source, result.space.table.source.path)
    labelled = yield from label_table(result, (yield from read_like(result, source, options)))
    yield from write_labelled(out, labelled, say=say)
    return list(labelled.notes)


def read_like(result: Result, path: Path, options: ReadOptions) -> Work[Table]:
    """What a few rows cannot tell, such as what 1,200 means, is taken from the clustered file."""
    known = result.space.table.source
    options = replace(options, missing_code=options.missing_code or known.given.missing_code)
    table = yield from read_table(path, options)
    samples = (column.cells[:_GLANCE] for column in table.numeric if column.cells is not None)
    is_open = options.decimal is None and not any(map(comma_votes, samples))
    is_twofold = any(note.code.startswith("two_readings") for note in table.notes)
    if is_open and is_twofold and known.found.decimal not in (None, table.source.found.decimal):
        table = yield from read_table(path, replace(options, decimal=known.found.decimal))
    return table


def label_table(result: Result, table: Table) -> Work[Labelled]:
    space, notes = result.space, list(table.notes)
    dimensions = dimensions_by_column(space)
    partners = _partners(list(dimensions), table)
    values, gaps = np.empty((len(table), len(space.slots))), {}
    for (known, own), column in zip(dimensions.items(), partners, strict=True):
        yield Progress(_LABELLING)
        if known.slot is None:
            levels = [space.table.features[space.slots[dimension]].level for dimension in own]
            values[:, own] = yield from _levels(table, column, known, levels, notes)
        elif known.role is Role.DATE:
            day_first = dates.puts_day_first(space.table, known)
            values[:, own[0]] = yield from _days(table, column, day_first, notes)
        else:
            values[:, own[0]] = yield from _numbers(table, column, notes)
            values[:, own[0]] *= _percent_factor(space.table, known, table, column, notes)
        gaps[column] = ~np.isfinite(values[:, own[0]])
    missing = result.project.settings.missing
    rows = rows_to_keep(np.array(list(gaps.values())).T, table.left_out, missing, notes)
    filled = {column: gap[rows] for column, gap in gaps.items()}
    if count := sum(int(gap.sum()) for gap in filled.values()):
        notes.append(Note("missing_filled", count=count))
    yield Progress(_LABELLING)
    points = _into(space, values if len(rows) == len(values) else values[rows], notes)
    labels = yield from label_points(result, points)
    return Labelled(result, table, rows, points, labels, filled, tuple(notes))


def label_points(result: Result, points: Floats) -> Work[Labels]:
    """For (m, d) points of the clustered space: the cluster of the nearest center.

    A spectral cluster need not lie around its mean, so there it is that of the nearest row.
    """
    with slow_imports:
        from core.algorithms.lloyd import labels_at
    yield Progress(_LABELLING)
    labels, frames = np.empty(len(points), np.int16), result.solution.frames
    if result.solution.embedding is None:
        points = np.ascontiguousarray(points)
        return labels_at(points, frames, len(frames) - 1) if len(points) else labels
    with slow_imports:
        from scipy.spatial import KDTree
    known = result.space.points
    tree, step = KDTree(known), max(16, min(_AT_ONCE, 10**9 // known.size))
    for start in range(0, len(points), step):
        yield Progress(_LABELLING, start / len(points))
        _, nearest = tree.query(points[start : start + step])
        labels[start : start + step] = result.labels[nearest]
    return labels


def _partners(wanted: list[Column], table: Table) -> list[Column]:
    """By name. Failing that, a column that differs only in case and is wanted for nothing else."""
    named = {column.name: column for column in table.columns}
    names = {column.name for column in wanted}
    spare = {c.name.casefold(): c for c in reversed(table.columns) if c.name not in names}
    found = [named.get(c.name) or spare.pop(c.name.casefold(), None) for c in wanted]
    if absent := [f"“{c.name}”" for c, partner in zip(wanted, found, strict=True) if not partner]:
        columns, known = listed(absent), listed(list(named))
        raise Problem(
            "columns_absent", name=table.name, count=len(absent), columns=columns, known=known
        )
    return [partner for partner in found if partner]


def _numbers(table: Table, column: Column, notes: list[Note]) -> Work[Floats]:
    if column.slot is not None and column.role is not Role.DATE:
        return table.numbers[:, column.slot]
    comma = table.source.found.decimal == ","
    return (yield from _read_again(table, column, lambda cell: read_number(cell, comma), notes))


def _days(table: Table, column: Column, day_first: bool | None, notes: list[Note]) -> Work[Floats]:
    """Where the new file leaves the order of day and month open, it is the clustered file's."""
    orders = ("day_first", "month_first")
    guesses = [n for n in notes if n.code in orders and n.values["column"] == column.name]
    is_wrong = day_first is not None and any((n.code == orders[0]) != day_first for n in guesses)
    if column.slot is not None and column.role is Role.DATE and not is_wrong:
        return table.numbers[:, column.slot]
    notes[:] = [note for note in notes if note not in guesses]

    def read(cell: str) -> float | None:
        return next((v for v in dates.readings(cell)[:: -1 if day_first else 1] if v > BAD), None)

    return (yield from _read_again(table, column, read, notes))


def _read_again(
    table: Table, column: Column, read: Callable[[str], float | None], notes: list[Note]
) -> Work[Floats]:
    """In a short file, a stray word or two is enough for the reader to take a column for text."""
    values, bad = np.full(len(table), np.nan), []
    for start in range(0, len(table), _AT_ONCE):
        yield Progress(_LABELLING)
        for row, cell in enumerate(table.texts(column, slice(start, start + _AT_ONCE)), start):
            if _is_blank(cell, table):
                continue
            if (value := read(cell)) is None:
                bad.append(row)
            else:
                values[row] = value
    if bad:
        cell = table.text(bad[0], column)[:40]
        if np.isnan(values).all():
            raise Problem("column_unlike", column=column.name, name=table.name, cell=cell)
        notes.append(
            Note("cells_unlike", column=column.name, count=len(bad), cell=cell, row=bad[0] + 1)
        )
    return values


def _percent_factor(
    old: Table, known: Column, new: Table, column: Column, notes: list[Note]
) -> float:
    """A workbook holds 6.5 % as 0.065, and a text file as “6.5%”, which is read as 6.5."""

    def is_fraction(table: Table, column: Column) -> bool:
        if column.slot is None or counts_in_percent(table, column):
            return False
        return is_percent(column.pattern) or table.summary.high[column.slot] <= 1

    factor = 1.0
    if counts_in_percent(new, column) and is_fraction(old, known):
        factor = 0.01
    elif counts_in_percent(old, known) and is_percent(column.pattern):
        factor = 100.0
    notes += [Note("percent_matched", column=column.name)] * (factor != 1)
    return factor


def _levels(
    table: Table, column: Column, known: Column, levels: list[str | None], notes: list[Note]
) -> Work[Floats]:
    """A category that was never seen is none of the levels, and a missing one is NaN."""
    places = {level: place for place, level in enumerate(levels)}
    values, count, example = np.zeros((len(table), len(levels))), 0, ""
    for start in range(0, len(table), _AT_ONCE):
        yield Progress(_LABELLING)
        cells = map(str.strip, table.texts(column, slice(start, start + _AT_ONCE)))
        for row, cell in enumerate(cells, start):
            if cell in places:
                values[row, places[cell]] = 1
            elif cell not in known.levels and _is_blank(cell, table):
                values[row] = np.nan
            elif cell not in known.levels:
                count, example = count + 1, example or cell[:40]
    if count:
        notes.append(Note("new_levels", column=column.name, count=count, cell=example))
    return values


def _is_blank(cell: str, table: Table) -> bool:
    return is_missing(cell) or cell.strip() in table.source.given.missing_codes


def _into(space: Space, values: Floats, notes: list[Note]) -> Floats:
    """Own units into the clustered space, with the gaps filled."""
    if not (known := np.isfinite(values)).all():
        values = np.where(known, values, space.medians)
    with np.errstate(over="ignore"):
        points = space.from_own_units(values)
    for index in np.flatnonzero(~np.isnan(space.shifts)).tolist():
        if count := int((low := values[:, index] + space.shifts[index] <= 0).sum()):
            points[low, index] = space.points[:, index].min()
            notes.append(Note("no_logarithm", column=space.names[index], count=count))
    for index in np.flatnonzero((np.abs(points) > LARGEST).any(axis=0)).tolist():
        raise Problem("values_too_large", column=space.names[index])
    return points
