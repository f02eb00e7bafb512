"""Find the rows of a matrix that are the sum of a block of rows just above or below them.

Each match is scored by how unlikely it is by chance, as the natural logarithm of the odds. The
score is reduced by the cost of saying where the block lies, so luck does not add up over a long
table, while blocks that follow each other do.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import NamedTuple

import numpy as np

from ....base.arrays import Floats, Integers, Mask
from ....base.jobs import Work
from ....base.messages import Progress
from ....data.cells.grid import row_chunks

SEARCHED_COLUMNS = 8  # the first columns propose blocks, and the others only confirm them
_LEAST_SCORE = 10.0  # odds of about 20,000 to 1
_LEAST_UPPER_SCORE = 2.0  # for a total of totals
_NAME_SCORE = 7.0  # for a label that mentions a total
_MOST_LEVELS = 6
_LONGEST_FILL = 2000  # rows
_MOST_SKIPPED = 3  # totals of higher levels that may stand between two blocks


@dataclass(frozen=True)
class Distribution:
    """A sample of each column's values, which says how often a value comes up by chance."""

    samples: list[Floats]  # sorted
    units: Floats  # the place of the last digit, such as 0.01
    steps: Floats  # the spacing of evenly spaced values, whose sums are such values too; or 0

    @classmethod
    def of(cls, sample: Floats) -> "Distribution":
        samples = [np.sort(column[np.isfinite(column)]) for column in sample.T]
        units, steps = (np.array(list(map(find, samples))) for find in (_last_digit, _even_step))
        return cls(samples, units, steps)

    def score(self, column: int, values: Floats, width: Floats, parts: Integers) -> Floats:
        """Score sums of `parts` rows that hit `values` to within an interval of `width`."""
        sample, unit = self.samples[column], self.units[column]
        spacing = np.maximum(width, self.steps[column])

        def count_within(reach: Floats) -> Integers:
            return sample.searchsorted(values + reach) - sample.searchsorted(values - reach)

        reach, size = np.abs(values) / 4 + unit / 2, max(len(sample), 1)
        share = np.maximum(count_within(reach) / size, 1 / (parts + 1))
        chance = np.maximum(share * spacing / (2 * reach), (count_within(width / 2) - 1) / size)
        scores: Floats = -np.log(np.minimum(chance, 1))
        return scores


@np.errstate(all="ignore")
def _last_digit(values: Floats) -> float:
    """Return the largest power of ten that nine in ten of the values are multiples of."""
    sizes = np.abs(values[np.abs(values) > 1e-200])
    sizes = sizes[:: len(sizes) // 200 + 1]
    if not len(sizes):
        return 1.0
    units = 10.0 ** (np.floor(np.log10(np.median(sizes))) - np.arange(9))
    steps = sizes / units[:, None]
    fits = (np.abs(steps - np.round(steps)) < 1e-5).mean(axis=1) >= 0.9
    return float(units[fits.argmax() if fits.any() else -1])


@np.errstate(all="ignore")
def _even_step(values: Floats) -> float:
    """Return the gap between most neighbors among sorted values, or 0 if the gaps differ."""
    gaps = np.sort(np.diff(np.unique(values)))
    if len(gaps) < 8:
        return 0.0
    step = float(gaps[len(gaps) // 2])
    return step if np.mean(np.abs(gaps - step) < 1e-3 * step) >= 0.8 else 0.0


class _Block(NamedTuple):
    start: int
    total: int  # the row after its last part


@dataclass(frozen=True)
class _Rows:
    """Rows in an order in which each total follows its parts."""

    values: Floats
    is_named: Mask
    is_total: Mask
    distribution: Distribution

    @cached_property
    def sums(self) -> Floats:
        return _cumulative_sums(np.where(np.isnan(self.values), 0, self.values))

    @cached_property
    def nonzero(self) -> Floats:
        return _cumulative_sums(np.abs(self.values) > 0)

    def tolerance(self, totals: Integers, parts: Integers, column: int | slice) -> Floats:
        """Return how far rounding may put a total from its sum. A named one may be 0.5% off."""
        steps = np.minimum((parts + 1) / 2, np.sqrt(parts + 1))
        share = np.where(self.is_named[totals], 5e-3, 1e-7)
        rounding = np.multiply.outer(self.distribution.units[column], steps)
        tolerance: Floats = (rounding + share * np.abs(self.values[totals, column].T)).T
        return tolerance

    def scores(self, starts: Integers, totals: Integers, column: int) -> Floats:
        """Score each block in one column. It is -inf where the sum does not agree."""
        values, unit = self.values[totals, column], self.distribution.units[column]
        error = np.abs(self.sums[totals, column] - self.sums[starts, column] - values)
        tolerance = self.tolerance(totals, totals - starts, column)
        parts = (self.nonzero[totals, column] - self.nonzero[starts, column]).astype(np.int64)
        hit = np.flatnonzero((error <= tolerance) & (parts > 1) & (values != 0))
        width = np.where(error < unit / 2, unit, 4 * tolerance + unit)
        scores = np.full(len(totals), -np.inf)
        scores[hit] = self.distribution.score(column, values[hit], width[hit], parts[hit])
        return scores

    def placement(self, starts: Integers, totals: Integers) -> Floats:
        """Score blocks by their labels, less a cost for their length unless they end the table."""
        is_last = totals == len(self.values) - 1
        cost = np.where(is_last, 0, 1 + np.log(np.maximum(totals - starts, 1)))
        scores: Floats = _NAME_SCORE * self.is_named[totals] - cost
        return scores


def _cumulative_sums(values: Floats | Mask) -> Floats:
    sums = np.zeros((len(values) + 1, values.shape[1]), order="F")
    np.cumsum(values, axis=0, out=sums[1:])
    return sums


def find_sums(
    values: Floats,
    order: Integers,
    is_named: Mask,
    distribution: Distribution,
    floor: Floats,
    progress: Progress,
) -> Work[Mask]:
    """Mark the totals of every level, with the rows of `values` taken in `order`.

    `values` is (rows, columns), with NaN for a missing cell. A block is proposed only by a total
    that is larger in size than its column's `floor`.
    """
    # Reordering adds chance matches, so it needs a higher score and more rows in blocks.
    is_reordered = bool((np.diff(order) < 0).any())
    least, share = (_LEAST_SCORE + 4, 2 / 3) if is_reordered else (_LEAST_SCORE, 1 / 2)
    is_total, kept = np.zeros(len(values), bool), order
    for level in range(_MOST_LEVELS):
        best, found = _LEAST_UPPER_SCORE if level else least, None
        ordered = values.take(kept, axis=0)
        for step in (1, -1):
            order = kept[::step]
            rows = _Rows(ordered[::step], is_named[order], is_total[order], distribution)
            blocks, score = yield from _best_blocks(rows, floor, progress)
            covered = sum(total - start + 1 for start, total in blocks)
            if not level and covered < share * len(order):
                score /= 3 * max(len(blocks), 1)
            if score > best:
                best, found = score, (rows, order, blocks)
        if found is None:
            break
        rows, order, blocks = found
        is_part = np.zeros(len(is_total), bool)
        for start, total in (yield from _completed(rows, blocks, progress)):
            is_total[order[total]] = is_part[order[start:total]] = True
        kept = kept[~is_part[kept]]
    return is_total


def _best_blocks(
    rows: _Rows, floor: Floats, progress: Progress
) -> Work[tuple[list[_Block], float]]:
    """Return the blocks that together score best, and their score."""
    count, width = rows.values.shape
    keys = [np.empty(0, np.int64)]
    for column in range(min(width, SEARCHED_COLUMNS)):
        for starts, totals in _proposals(rows, column, floor[column]):
            yield progress
            keys.append(totals * count + starts)
    totals, starts = np.divmod(np.unique(np.concatenate(keys)), count)
    if rows.is_total.any():  # above the first level, a block holds a total of the level below
        below = np.r_[0, np.cumsum(rows.is_total)]
        is_upper = (below[totals] > below[starts]) & ~rows.is_total[totals]
        starts, totals = starts[is_upper], totals[is_upper]
    scores = rows.placement(starts, totals)
    for run in row_chunks(len(totals), width * width // 8):
        yield progress
        scores[run] += _joint_scores(rows, starts[run], totals[run])
    starts, totals, scores = starts[scores > 0], totals[scores > 0], scores[scores > 0]
    # Where one row after another is a sum, as in Fibonacci's numbers, the rows are a series.
    good = totals * count + starts
    is_series = np.isin(good[:, None] + [count, count + 1, -count, -count - 1], good).any(axis=1)
    # So are x, 2x and 3x, such as the prices for one, two and three months.
    first, second = rows.values[starts], rows.values[totals - 1]
    is_doubled = np.isclose(second, 2 * first, 1e-3, 0) & (first != 0)
    is_sum = np.isclose(first + second, rows.values[totals], 1e-3, 0) & (first != 0)
    is_series |= (
        (totals - starts == 2) & is_doubled.any(axis=1) & (is_doubled >= is_sum).all(axis=1)
    )
    keep = ~is_series | rows.is_named[totals]
    return (yield from _best_chain(starts[keep], totals[keep], scores[keep], progress))


def _proposals(rows: _Rows, column: int, floor: float) -> Iterator[tuple[Integers, Integers]]:
    """Yield the starts and the totals of blocks whose sum agrees in one column."""
    values, sums = rows.values[:, column], rows.sums[:, column]
    order = np.argsort(sums, kind="stable") if (values < 0).any() else None
    rising = sums if order is None else sums[order]
    large = np.flatnonzero(np.abs(values) > floor)
    usual = np.nansum(np.abs(values)) / len(values)
    for run in row_chunks(len(large)):
        totals = large[run]
        wanted = sums[totals] - values[totals]
        above = rising.searchsorted(wanted).clip(1, len(rising) - 1)
        nearest = above - (wanted - rising[above - 1] <= rising[above] - wanted)
        starts = rising.searchsorted(rising[nearest])  # zeros before a block belong to it
        starts = starts if order is None else order[starts]
        # Rounding and signs can hide the right start, so the first row and the row after the
        # previous large value are tried as well.
        peaks = totals[np.abs(values[totals]) > 2 * usual]
        starts = np.r_[starts, np.r_[0, peaks + 1][:-1], 0]
        totals = np.r_[totals, peaks, len(values) - 1]
        starts, totals = starts[totals - starts > 1], totals[totals - starts > 1]
        is_good = rows.scores(starts, totals, column) + rows.placement(starts, totals) > 0
        yield starts[is_good], totals[is_good]


@np.errstate(all="ignore")
def _joint_scores(rows: _Rows, starts: Integers, totals: Integers) -> Floats:
    """Score blocks over all columns, of which some may be rates that do not sum."""
    width = rows.values.shape[1]
    scores = np.array([rows.scores(starts, totals, column) for column in range(width)]).T
    # Proportional columns, such as a quantity and its cost, count as the weakest one of them.
    shares = (rows.values[totals - 1] + np.pi * rows.values[starts]) / rows.values[totals]
    shares[np.isinf(scores)] = np.nan
    alike = np.abs(shares[:, :, None] - shares[:, None]) <= 5e-3 * np.abs(shares[:, None])
    alike |= np.eye(width, dtype=bool)
    is_repeat = alike.argmax(axis=2) < np.arange(width)
    scores = np.where(is_repeat, -np.inf, np.where(alike, scores[:, None], np.inf).min(axis=2))
    # Columns that rise and fall together agree together, so all but one count for less.
    known = np.isfinite(shares) & ~is_repeat
    counts = known.sum(axis=1, keepdims=True)
    mean = shares.sum(axis=1, where=known, keepdims=True) / counts
    spread = np.abs(shares / mean - 1).sum(axis=1, where=known, keepdims=True) / counts
    discount = np.log(np.nan_to_num(4 * spread, nan=1).clip(0.1, 1))
    scores += discount * (1 - 1 / np.maximum(counts, 1))
    prior = 1 / max(min(width, SEARCHED_COLUMNS), 2)  # that a column is one that sums
    misses = np.log1p(-1 / max(width, 2))
    joint: Floats = np.logaddexp(misses, np.log(prior) + scores).sum(axis=1)
    return joint


def _best_chain(
    starts: Integers, totals: Integers, scores: Floats, progress: Progress
) -> Work[tuple[list[_Block], float]]:
    """Choose blocks that do not overlap, by dynamic programming. They come sorted by total."""
    ends = [-1, *totals.tolist()]  # entry 0 is the empty chain
    best, previous, leader = [0.0], [0], [0]  # `leader` is the best chain up to each entry
    latest = totals.searchsorted(starts).tolist()
    for start, last, score in zip(starts.tolist(), latest, scores.tolist(), strict=True):
        if len(best) % 2000 == 0:
            yield progress
        before, entry = max(
            (best[entry] - 2 * log(start - ends[entry]), entry)
            for entry in (leader[last], *range(max(last - 2, 0), last + 1))
        )
        leader.append(len(best) if before + score > best[leader[-1]] else leader[-1])
        best.append(before + score)
        previous.append(entry)
    blocks, entry = [], leader[-1]
    while entry:
        blocks.append(_Block(int(starts[entry - 1]), ends[entry]))
        entry = previous[entry]
    return blocks[::-1], best[leader[-1]]


def _completed(rows: _Rows, blocks: list[_Block], progress: Progress) -> Work[list[_Block]]:
    """Keep the blocks that agree in the summed columns, and add blocks that fill the gaps."""
    starts, totals = np.array(blocks).T
    agrees = np.zeros((len(blocks), rows.values.shape[1]), bool)
    for column in range(agrees.shape[1]):
        yield progress
        agrees[:, column] = rows.scores(starts, totals, column) > 0
    summing = 2 * agrees.sum(axis=0) > agrees.sum(axis=0).max()
    sums = (rows.sums[totals] - rows.sums[starts])[:, summing]
    # A missing part can only make a total larger than the sum of the others.
    tolerance = rows.tolerance(totals, totals - starts, slice(None))[:, summing]
    is_short = (sums > 0) & (rows.values[totals][:, summing] < sums - tolerance)
    is_chance = is_short.sum(axis=1) >= agrees[:, summing].sum(axis=1)
    blocks = [block for block, wrong in zip(blocks, is_chance, strict=True) if not wrong]
    edges = [-1, *(edge for block in blocks for edge in block), len(rows.values)]
    is_part = np.zeros(len(rows.values), bool)
    for start, total in blocks:
        is_part[start:total] = True
    largest = np.fmax.reduce(rows.values[is_part][:, summing], initial=0)
    for total, start in zip(edges[::2], edges[1::2], strict=True):
        if start - total > 2 and summing.any():
            yield progress
            blocks += _blocks_in_gap(rows, summing, largest, total + 1, start)
    return blocks


def _blocks_in_gap(
    rows: _Rows, summing: Mask, largest: Floats, start: int, end: int
) -> list[_Block]:
    """Find blocks in a gap that are weak evidence alone: one row, small numbers or missing cells.

    Where a part is missing, the total must exceed the other parts. It must also end the gap, or
    exceed the `largest` part of the proven blocks.
    """
    blocks, skipped = [], 0
    while start < end - 1 and skipped <= _MOST_SKIPPED:
        totals = np.arange(start + 1, min(end, start + _LONGEST_FILL))
        parts, values = rows.values[totals - 1][:, summing], rows.values[totals][:, summing]
        excess = values - (rows.sums[totals] - rows.sums[start])[:, summing]
        tolerance = rows.tolerance(totals, totals - start, slice(None))[:, summing]
        tolerance[0] /= 100  # the total of one row is that row, with no rounding
        is_placed = (values > 1.2 * largest) | (totals == end - 1)[:, None]
        holes = np.isnan(parts).cumsum(axis=0)
        is_above = is_placed & (excess > 0) & (excess <= 2 * holes * largest)
        agrees = (np.abs(excess) <= tolerance) | is_above
        fits = (agrees | np.isnan(excess) | ((holes > 0) & (excess > 0))).all(axis=1)
        fits &= (agrees & (values != 0) & (excess != values)).any(axis=1) & ~rows.is_total[totals]
        if fits.any():
            blocks.append(_Block(start, int(totals[fits.argmax()])))
            start, skipped = blocks[-1].total + 1, 0
        elif (np.abs(parts[0]) >= np.fmin(np.abs(rows.values[start - 1, summing]), largest)).any():
            start, skipped = start + 1, skipped + 1  # it may be a total of a higher level
        else:
            return []
    return blocks if skipped <= _MOST_SKIPPED else []
