"""Sort the rows into the colors of one column: its values, or the shades of a range."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.formatting import show
from ..base.jobs import Work
from ..base.messages import Progress, Text
from ..data.cells.numbers import is_missing
from ..data.column import Column, Role
from ..data.sampling import sample_rows
from ..data.space import Space
from ..data.table import Table
from .colors import PALETTE_SIZE

SHADES = 48
_SAMPLE, _CHUNK = 20_000, 20_000  # rows
_MOST_STEPS = 11  # of an ordered column whose values are listed one by one
_TAIL = 0.02
_PROGRESS = Progress(Text("Coloring the points"))


@dataclass(frozen=True, eq=False)
class ColumnColors:
    """Codes below `size` are values or shades. Then come the rarer values, and missing cells."""

    space: Space
    column: Column
    is_ordered: bool
    values: tuple[str, ...]  # none for a range
    ticks: tuple[str, ...]  # a range's low end, middle and high end
    codes: Labels  # for each point
    outlier_codes: Labels
    counts: Integers  # of the rows with each code

    @property
    def size(self) -> int:
        return len(self.counts) - 2


def color_by(space: Space, column: Column) -> Work[ColumnColors]:
    """Return the colors of the rows that are on the plot. Rows that are left out do not count."""
    yield _PROGRESS
    table, rows = space.table, space.labeled_rows
    is_ordered = column.feature_index is not None and column.role not in (Role.CATEGORY, Role.TEXT)
    values: list[str] = []
    ticks: list[str] = []
    if column.levels and not (is_ordered and len(column.categories) > _MOST_STEPS):
        values, codes = list(column.categories), table.level_codes(column)[rows].astype(np.int64)
        is_ordered = column.role is Role.SCALE
    elif is_ordered:
        values, ticks, codes = _code_numbers(table, column, rows)
    else:
        values, codes = yield from _code_texts(table, column, rows)
    yield _PROGRESS
    size = SHADES if ticks else len(values)
    if not is_ordered:
        values, codes = _keep_commonest(values, codes)
        size = len(values)
    codes[codes < 0] = size + 1
    of_rows = np.zeros(len(table), np.int16)
    of_rows[rows] = codes
    drawn = space.for_points(of_rows), of_rows[space.outliers]
    counts = np.bincount(codes, minlength=size + 2)
    return ColumnColors(space, column, is_ordered, tuple(values), tuple(ticks), *drawn, counts)


def _code_numbers(
    table: Table, column: Column, rows: Integers
) -> tuple[list[str], list[str], Integers]:
    """Return a few distinct values or else the ticks of a range, and codes, with -1 for a gap."""
    index = column.feature_index
    assert index is not None
    numbers = table.numbers[rows, index]
    is_known = np.isfinite(numbers)
    known, codes = numbers[is_known], np.full(len(rows), -1)
    sample = known[sample_rows(len(known), _SAMPLE)]
    steps = np.unique(sample)
    if len(steps) <= _MOST_STEPS:
        steps = np.union1d(steps, known[~np.isin(known, steps)])
    if len(steps) <= _MOST_STEPS:
        codes[is_known] = steps.searchsorted(known)
        firsts = (int(rows[(numbers == step).argmax()]) for step in steps)
        return [table.text(row, column) for row in firsts], [], codes
    low, high = _usual_range(known, sample)
    shares = (known.clip(low, high) / 2 - low / 2) / (high / 2 - low / 2)
    codes[is_known] = np.minimum(shares * SHADES, SHADES - 1)
    marks = low, low / 2 + high / 2, high
    is_whole = column.role is not Role.DATE and (sample == sample.round()).all()
    ticks = [show(mark, 12) if is_whole else table.show(index, mark) for mark in marks]
    ticks[0] = "≤ " * bool(known.min() < low) + ticks[0]
    ticks[2] = "≥ " * bool(known.max() > high) + ticks[2]
    return [], ticks, codes


def _usual_range(known: Floats, sample: Floats) -> tuple[float, float]:
    """Return the range, without a tail that is so long that it would leave the rest one color."""
    low, high = np.quantile(sample, [_TAIL, 1 - _TAIL], method="nearest").tolist()
    reach = high / 2 - low / 2 or np.inf
    least, most = float(known.min()), float(known.max())
    return (low if low - least > reach else least), (high if most - high > reach else most)


def _code_texts(table: Table, column: Column, rows: Integers) -> Work[tuple[list[str], Integers]]:
    """Return the commonest texts, and codes: -1 for a gap, and the next one for any other text."""
    some = rows[sample_rows(len(rows), _SAMPLE // 4)].tolist()
    seen = Counter(table.text(row, column).strip() for row in some)
    values = [text for text, _ in seen.most_common() if not is_missing(text)][:PALETTE_SIZE]
    places = dict.fromkeys(("", *filter(is_missing, seen)), -1)
    places |= {text: code for code, text in enumerate(values)}
    codes = np.empty(len(table), np.int64)
    for start in range(0, len(table), _CHUNK):
        yield _PROGRESS
        texts = table.texts(column, block := slice(start, start + _CHUNK))
        codes[block] = [places.get(text.strip(), len(values)) for text in texts]
    return values, codes[rows]


def _keep_commonest(values: list[str], codes: Integers) -> tuple[list[str], Integers]:
    """Keep as many values as there are colors, commonest first. The others share the next code."""
    counts = np.bincount(codes[codes >= 0], minlength=len(values))[: len(values)]
    kept = np.argsort(-counts, kind="stable")[:PALETTE_SIZE]
    renumbered = np.r_[np.full(len(values) + 1, len(kept)), -1]
    renumbered[kept] = np.arange(len(kept))
    return [values[index] for index in kept], renumbered[codes]
