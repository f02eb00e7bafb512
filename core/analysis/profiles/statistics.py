"""Statistics of many columns in many groups at once, from values that are sorted by group."""

from itertools import pairwise

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.formatting import without_noise
from .records import Statistics

_CELLS_IN_CACHE = 1 << 15
_WHISKER = 1.5  # interquartile ranges, as in Tukey's box plot


def gather(numbers: Floats, rows: Integers, columns: list[int], lines: Floats) -> None:
    """Fill `lines` with `numbers[rows][:, columns].T`, and NaN for all that is not finite."""
    is_wide = numbers.shape[1] > 8 * len(columns)  # or else it is quicker to take whole rows
    step = max(1, _CELLS_IN_CACHE // (len(columns) if is_wide else numbers.shape[1]))
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        part = numbers[some[:, None], columns].T if is_wide else numbers.take(some, 0).T[columns]
        part[np.isinf(part)] = np.nan
        lines[:, start : start + step] = part


@np.errstate(all="ignore")
def group_statistics(
    lines: Floats, edges: Integers, noise_limits: Floats
) -> tuple[list[Statistics], Floats]:
    """Describe each of (d, n) `lines` between each two `edges`, and as a whole.

    The lines are sorted in place within each group. Returns their statistics, and a copy of them
    that is sorted as a whole. NaN sorts last.
    """
    for start, end in pairwise(edges.tolist()):
        lines[:, start:end].sort(axis=1)
    ordered = np.sort(lines, axis=1)
    parts = _describe(lines, edges), _describe(ordered, edges[[0, -1]])
    found = Statistics(*(np.hstack(pair) for pair in zip(*parts, strict=True)))
    mean = without_noise(found.mean, noise_limits[:, None])
    found = found._replace(mean=mean, total=np.where(mean == 0, 0.0, found.total))
    return [Statistics(*line) for line in zip(*found, strict=True)], ordered


def _describe(lines: Floats, edges: Integers) -> Statistics:
    """Return (d, groups) statistics of lines that are sorted within each group."""
    starts, sizes = edges[:-1], np.diff(edges)
    count = _count_below(lines, starts, sizes, np.full((len(lines), len(sizes)), np.inf))

    def at(places: Integers) -> Floats:
        return np.where(count > 0, _values_at(lines, starts + places), np.nan)

    def quantile(share: float) -> Floats:
        place = share * (count - 1)
        low, high = at(np.floor(place).astype(np.int64)), at(np.ceil(place).astype(np.int64))
        return np.where(low == high, low, low * (1 - place % 1) + high * (place % 1))

    lowest, lower, median, upper, highest = map(quantile, (0, 0.25, 0.5, 0.75, 1))
    reach = _WHISKER * (upper - lower)
    first = _count_below(lines, starts, count, lower - reach)
    last = _count_below(lines, starts, count, np.nextafter(upper + reach, np.inf)) - 1
    total, mean, deviation = _moments(lines, edges, count)
    is_constant = lowest == highest
    mean, deviation = np.where(is_constant, lowest, mean), np.where(is_constant, 0.0, deviation)
    whiskers = np.minimum(at(first), lower), np.maximum(at(last), upper)
    spread = lowest, whiskers[0], lower, median, upper, whiskers[1], highest
    return Statistics(count, total, mean, deviation, *spread)


def _moments(lines: Floats, edges: Integers, count: Integers) -> tuple[Floats, Floats, Floats]:
    total, squares = np.zeros((2, *count.shape))
    for group, (start, end) in enumerate(pairwise(edges.tolist())):
        part = lines[:, start:end]
        known = True if (count[:, group] == end - start).all() else ~np.isnan(part)
        total[:, group] = part.sum(axis=1, where=known)
        gaps = part - (total[:, group] / count[:, group])[:, None]
        squares[:, group] = np.square(gaps, out=gaps).sum(axis=1, where=known)
    return total, total / count, np.sqrt(squares / count)


def _values_at(lines: Floats, places: Integers) -> Floats:
    if not lines.size:
        return np.full(places.shape, np.nan)
    return np.take_along_axis(lines, places.clip(0, lines.shape[1] - 1), axis=1)


def _count_below(lines: Floats, starts: Integers, sizes: Integers, limits: Floats) -> Integers:
    """Count the values below (d, groups) `limits`, by one binary search in all groups at once."""
    counts = np.zeros(limits.shape, np.int64)
    for bit in reversed(range(int(sizes.max(initial=0)).bit_length())):
        tried = counts + (1 << bit)
        is_below = (tried <= sizes) & (_values_at(lines, starts + tried - 1) < limits)
        counts = np.where(is_below, tried, counts)
    return counts
