"""Guess each column's role and use, after its cells have been read.

The passes run in order: answers in words, missing codes, what numbers stand for, and blanks.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ..cells.grid import Declaration
from ..column import Column, Fill, Role, Use
from ..preparation.quantiles import Quantiles
from ..sampling import sample_rows
from ..table import Revision, Table, is_constant
from . import conversion
from .answers import yes_or_no
from .changes import with_column_notes
from .codes import find_codes, may_be_codes
from .declared import apply_declarations
from .meanings import guess_meanings
from .scales import flag_steps, number_steps, scale_ranks

_SAMPLE, _SMALL_SAMPLE = 20_000, 2000  # rows
_NEAR_ENDS = np.array([0.005, 0.02, 0.98, 0.995])
_SPARSE = 0.5  # the share of blank cells above which a column counts as mostly blank


def guess_roles(
    table: Table, declarations: Sequence[Declaration], progress: Progress
) -> Work[Table]:
    """Return the table with each column's record filled in. `declarations` may be empty."""
    if declarations:
        table = yield from apply_declarations(table, declarations)
    table = yield from _with_answers(table, progress)
    table = yield from _with_codes(table, progress)
    yield progress
    table = yield from guess_meanings(table, progress)
    return with_column_notes(_with_blanks(table))


def with_constants(table: Table, *, every_column: bool = False) -> Table:
    """Ignore the columns of plain numbers that have one value, or else every such column."""
    summary = table.kept_summary
    constant = is_constant(summary.low, summary.high)
    columns = [
        c.with_role(c.role, Message("column_constant"), Use.IGNORE)
        if c.feature_index is not None
        and constant[c.feature_index]
        and (every_column or not c.reason)
        else c
        for c in table.columns
    ]
    return replace(table, columns=tuple(columns))


def _with_answers(table: Table, progress: Progress) -> Work[Table]:
    """Turn the categories that hold yes and no, or the steps of a scale, into numbers."""
    found, scales = {}, {}
    tallies: dict[int, dict[str, int]] = {}
    for place, column in enumerate(table.columns):
        if column.role is Role.CATEGORY and not column.is_excluded_by_file:
            yield progress
            counts = Counter(dict.fromkeys(column.levels, 1))
            if column.feature_index is None:
                cells = yield from conversion.count_cells(table, column)
                counts = Counter({level: cells[level] for level in column.levels})
                tallies[place] = counts
            if steps := flag_steps(counts):
                found[place] = steps, Role.FLAG, Message("column_flag")
            elif ranks := scale_ranks(counts):
                scales[place] = ranks
        elif column.role is Role.TEXT and _is_ticked_or_blank(table, column):
            ticks = yield from conversion.count_cells(table, column)
            found[place] = dict.fromkeys(ticks, 1.0), Role.FLAG, Message("column_ticked")
    for place, steps in zip(scales, number_steps(list(scales.values())), strict=True):
        ends = {"first": next(iter(steps)), "last": next(reversed(steps))}
        found[place] = steps, Role.SCALE, Message("column_scale", **ends)
    revisions = {}
    for place, (steps, role, reason) in found.items():
        column, values = yield from conversion.with_steps(table, table.columns[place], steps)
        fill = Fill.ZERO if reason.code == "column_ticked" else None
        revisions[place] = Revision(replace(column.with_role(role, reason), fill=fill), values)
    unread: Counter[str] = Counter()
    for place, (steps, _, _) in found.items():
        unread.update({a: n for a, n in tallies.get(place, {}).items() if a not in steps})
    if unread:
        note = Message(
            "answers_missing", count=unread.total(), cell=unread.most_common(1)[0][0][:40]
        )
        table = replace(table, notes=(*table.notes, note))
    return table.with_columns(revisions)


def _is_ticked_or_blank(table: Table, column: Column) -> bool:
    cell = column.reason.values.get("cell", "") if column.reason else ""
    if column.cells is None or not (cell in ("x", "X") or yes_or_no(cell) == 1):
        return False
    cells = np.strings.strip(column.cells)
    return bool((cells == "").any() and ((cells == "") | (cells == cell)).all())


def _with_codes(table: Table, progress: Progress) -> Work[Table]:
    rows, tallies = table.kept_sample(_SAMPLE), {}
    # Check the values near either end too, because a typo may lie beyond a code.
    few = rows[sample_rows(len(rows), _SMALL_SAMPLE)]
    yield progress
    near_ends = Quantiles.of(table.numbers[few]).at(_NEAR_ENDS)
    yield progress
    extremes = np.column_stack(table.kept_summary[:2])
    suspects = np.count_nonzero(may_be_codes(np.column_stack([extremes, near_ends])), axis=1)
    for place, column in enumerate(table.columns):
        if column.holds_amounts and suspects[column.feature_index]:
            yield progress
            line = table.numbers[rows, column.feature_index]
            if len(table) > _SAMPLE:  # which may have missed a rare code
                line = np.r_[line, np.setdiff1d(extremes[column.feature_index], line)]
            tallies[place] = np.unique(line[np.isfinite(line)], return_counts=True)
    known = {code for tally in tallies.values() for code in find_codes(*tally)}
    revisions = {}
    for place, tally in tallies.items() if known else ():
        yield progress
        column = table.columns[place]
        if codes := find_codes(*tally, known):
            revisions[place] = conversion.with_codes(table, column, [*column.missing_codes, *codes])
    return table.with_columns(revisions)


def _with_blanks(table: Table) -> Table:
    """Fill the blanks of a pivot table with 0, or else stop clustering mostly blank columns."""
    clustered = {p: c for p, c in enumerate(table.columns) if c.use is Use.CLUSTER and not c.fill}
    shares: Floats = table.summary.missing / max(len(table), 1)
    sparse = {p: c for p, c in clustered.items() if shares[c.feature_index] > _SPARSE}
    if not sparse:
        return table
    revised = {
        p: c.with_role(
            c.role, Message("column_sparse", share=float(shares[c.feature_index])), Use.DESCRIBE
        )
        for p, c in sparse.items()
    }
    # A pivot table leaves a cell blank where there was nothing to add up, and never writes 0.
    amounts = {
        p: c for p, c in clustered.items() if shares[c.feature_index] and _lacks_zeros(table, c)
    }
    if 2 * len(amounts) >= len(clustered) and _is_pivot(table, list(amounts.values())):
        reason = Message("column_pivot")
        revised |= {p: replace(c, fill=Fill.ZERO, reason=reason) for p, c in amounts.items()}
    elif 2 * len(sparse) > len(clustered):  # such as ratings, of which each person gave a few
        return table
    return table.with_columns({place: Revision(column) for place, column in revised.items()})


def _is_pivot(table: Table, columns: Sequence[Column]) -> bool:
    """Whether the columns look like a pivot table: mostly blank, but with few empty rows.

    Ratings are sparse too, but they have few distinct values and the lowest is not the commonest.
    """
    indices = [column.feature_index or 0 for column in columns]
    values = table.numbers[sample_rows(len(table), _SMALL_SAMPLE)][:, indices]
    is_written = np.isfinite(values)
    if len(columns) < 2 or is_written.mean() >= 1 - _SPARSE or is_written.any(axis=1).mean() < 0.9:
        return False
    distinct, counts = np.unique(values[is_written], return_counts=True)
    return bool(distinct[-1] > 10 or counts[0] > 1.5 * counts[1:].max(initial=0))


def _lacks_zeros(table: Table, column: Column) -> bool:
    """Whether it holds amounts other than 0, and its missing cells are plain blanks."""
    line = table.numbers[:, column.feature_index]
    if column.role is not Role.NUMBER or (line == 0).any():
        return False
    cells = column.cells
    return cells is None or not np.strings.strip(cells[np.isnan(line)]).astype(bool).any()
