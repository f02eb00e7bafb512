"""Prepare a table's columns for clustering: fill the gaps, take logarithms, and scale."""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.text import listed, listed_in_quotes
from ..column import Column, Fill, Role, Transform
from ..columnwise import Summary, rescale, summarize
from ..sampling import sample_rows
from ..space import LARGEST, Adjustments, Space
from ..table import Table, is_constant
from . import gaps, scaling
from .logarithms import Logarithms, shifts_for
from .outliers import find_outliers, without_extreme_values
from .quantiles import Quantiles
from .skew import choose_logarithms

_SMALLEST_RANGE = 1e-140
_SAMPLE_ROWS, _SAMPLE_CELLS = (1000, 5000), 200_000
_PROGRESS = Progress(Message("preparing"))


def prepare(
    table: Table,
    feature_indices: tuple[int, ...],
    scale: str,
    missing: str,
    saved: Adjustments | None = None,
) -> Work[Space]:
    """Return the space for some features of `table`. Unchanged numbers are shared, not copied.

    `saved` adjustments are applied as they are, in place of those that would be chosen today.
    """
    if not feature_indices:
        raise Problem("no_columns")
    if not len(table):
        return Space.as_it_is(table, feature_indices, np.empty((0, len(feature_indices))))
    yield _PROGRESS
    features = [table.features[index] for index in feature_indices]
    names, columns, levels = zip(*features, strict=True)
    fills, values = gaps.fills_of(columns, missing), table.values(feature_indices)
    if any(levels):
        summary = summarize(values)
    else:
        summary = Summary(*(figures[list(feature_indices)] for figures in table.summary))  # type: ignore[arg-type]
    rows, unfilled = None, values
    notes: list[Message] = []
    if summary.missing.any() or table.left_out is not None:
        rows, unfilled, values, notes = _drop_and_fill(values, columns, table.left_out, fills)
        summary = summarize(values)
    yield _PROGRESS

    is_automatic = scale == "auto" and saved is None
    logarithms = saved.logarithms if saved else Logarithms.none(len(feature_indices))
    if is_automatic:
        size = int(np.clip(_SAMPLE_CELLS // len(feature_indices), *_SAMPLE_ROWS))
        sample = sample_rows(len(values), size)
        allowed = np.array(
            [c.role is Role.NUMBER and c.transform is Transform.AUTO for c in columns]
        )
        ordinary = without_extreme_values(unfilled[sample], values[sample])
        logarithms = choose_logarithms(ordinary, summary.low, allowed)
    if not saved and (asked := _asked_for_logarithm(columns)):
        logarithms.shifts[asked] = shifts_for(values[:, asked])
        logarithms.symmetric[asked] = summary.low[asked] < 0
    if logarithms.taken.any():
        values = logarithms.apply(values)
        summary = summarize(values)
    _refuse_large_values(names, summary)
    yield _PROGRESS

    _, weights, outliers, fence = saved or Adjustments.none(len(feature_indices))
    if saved:
        outliers = np.flatnonzero(np.isin(_table_rows(rows, len(values)), saved.outliers))
    elif is_automatic:
        quantiles = Quantiles.of(values[sample])
        weights = scaling.rarity_weights(quantiles, features)
        is_unbounded = [column.role not in (Role.FLAG, Role.CATEGORY) for column in columns]
        outliers, fence = find_outliers(values, quantiles, weights * is_unbounded)
    outlying = values[outliers]
    if len(outliers):
        rows = _table_rows(rows, len(values))
        values = np.delete(values, outliers, 0)
        rows, outliers = np.delete(rows, outliers), rows[outliers]
        summary = summarize(values)
    yield _PROGRESS

    flat = is_constant(summary.low, summary.high)
    _refuse_close_values(names, summary, flat, scale)
    offset, spread = scaling.offset_and_scale(values, features, summary, scale)
    if is_automatic:
        weights *= np.where(weights == 1, scaling.far_group_weights(quantiles, spread), 1)
        weights[flat] = 1
    offset, spread = np.where(flat, summary.low, offset), np.where(flat, 1.0, spread / weights)
    yield _PROGRESS
    divisor = np.where(flat, np.inf, spread)
    if offset.any() or (spread != 1).any():
        values = rescale(values, offset, divisor)
    adjustments = Adjustments(logarithms, weights, outliers, fence)
    notes += _adjustment_notes(columns, adjustments) if scale == "auto" else []
    if flat.any() and len(values) > 1:
        notes.append(
            Message("flat_column", column=names[int(flat.argmax())], count=int(flat.sum()))
        )
    outlying = np.clip((outlying - offset) / divisor, -LARGEST, LARGEST)
    scaled = offset, spread, flat, adjustments, outlying
    return Space(table, feature_indices, values, rows, *scaled, tuple(fills), tuple(notes))


def _table_rows(rows: Integers | None, count: int) -> Integers:
    return np.arange(count) if rows is None else rows


def _asked_for_logarithm(columns: Sequence[Column]) -> list[int]:
    return [i for i, c in enumerate(columns) if c.transform is Transform.LOG and c.can_be_logged]


def _drop_and_fill(
    values: Floats, columns: Sequence[Column], left_out: Mask | None, fills: Sequence[Fill]
) -> tuple[Integers | None, Floats, Floats, list[Message]]:
    """Drop rows and fill cells. Return the kept rows (None if all), unfilled, filled and notes."""
    missing, notes = ~np.isfinite(values), []
    for index in np.flatnonzero(missing.all(axis=0)).tolist():
        raise Problem(
            "column_not_numeric", column=columns[index].name, reason=Message("column_empty")
        )
    if left_out is not None:
        if left_out.all():
            raise Problem("all_rows_left_out")
        notes.append(Message("rows_left_out", count=int(left_out.sum())))
    rows = gaps.rows_to_keep(missing, left_out, fills, notes)
    if not len(rows):
        raise Problem("all_rows_dropped")
    is_whole = len(rows) == len(values)
    if not is_whole:
        values, missing = values.take(rows, axis=0), missing.take(rows, axis=0)
    fill_values = np.zeros(len(columns))
    for index in np.flatnonzero(missing.any(axis=0)).tolist():
        fill_values[index] = gaps.fill_value(values[:, index], columns[index], fills[index])
    filled = np.where(missing, fill_values, values) if missing.any() else values
    notes += gaps.filled_notes(missing, columns, fills)
    return None if is_whole else rows, values, filled, notes


def _adjustment_notes(columns: Sequence[Column], adjustments: Adjustments) -> list[Message]:
    logarithms, weights, outliers, _ = adjustments
    is_chosen = np.array([column.transform is Transform.AUTO for column in columns])
    notes = []
    for code, dimensions in (
        ("logarithms_taken", logarithms.taken & is_chosen),
        ("weights_lowered", weights < 1),
        ("weights_raised", weights > 1),
    ):
        if named := list(
            dict.fromkeys(columns[i].name for i in np.flatnonzero(dimensions).tolist())
        ):
            notes.append(Message(code, count=len(named), columns=listed_in_quotes(named)))
    return notes + outlier_notes(outliers)


def outlier_notes(rows: Integers) -> list[Message]:
    """Return a note that lists the outliers, if there are any."""
    numbers = listed([str(row + 1) for row in rows[:100].tolist()])
    return [Message("outliers_found", count=len(rows), rows=numbers)] if len(rows) else []


def _refuse_large_values(names: Sequence[str], summary: Summary) -> None:
    for index in np.flatnonzero(np.maximum(-summary.low, summary.high) > LARGEST).tolist():
        raise Problem("values_too_large", column=names[index])


def _refuse_close_values(names: Sequence[str], summary: Summary, flat: Mask, scale: str) -> None:
    tiny = ~flat & (summary.high - summary.low < _SMALLEST_RANGE)
    # Unscaled, such a column does no harm beside one that can be measured.
    if tiny.any() and (scale != "none" or (tiny | flat).all()):
        raise Problem("values_too_close", column=names[int(tiny.argmax())])
