"""Track each row's squared distance to its nearest center, while centers are added one by one."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import kernel, signed, unsigned
from ...base.native.threads import spread
from ...base.native.vectors import BLOCK, if_less, load, splat, store
from .row_arithmetic import Narrow, narrow, padded, squared_distance

CANDIDATES = BLOCK  # one for each lane. The usual 2 + ln k is at most this for every allowed k.
_CHUNK = 1024  # rows whose distances are summed together


@kernel
def _add_center(
    first: int,
    end: int,
    points: Floats,
    narrow: Narrow,
    center: Floats,
    nearest: Floats,
    sums: Floats,
) -> None:
    n = points.shape[0]
    for chunk in range(first, end):
        added = 0.0
        for row in range(
            unsigned(chunk * _CHUNK),
            unsigned(n if (chunk + 1) * _CHUNK > n else (chunk + 1) * _CHUNK),
        ):
            distance = squared_distance(points, narrow, signed(row), center, signed(0))
            distance = nearest[row] = distance if distance < nearest[row] else nearest[row]
            added += distance
        sums[chunk] = added


@kernel
def _try_candidates(
    first: int,
    end: int,
    points: Floats,
    narrow: Narrow,
    columns: Floats,
    nearest: Floats,
    sums: Floats,
) -> None:
    """Sum what `nearest` would be with each candidate added. `columns` is (d, CANDIDATES)."""
    n, d = points.shape[0], len(narrow) or points.shape[1]
    for chunk in range(first, end):
        added = splat(0.0, CANDIDATES)
        for row in range(
            unsigned(chunk * _CHUNK),
            unsigned(n if (chunk + 1) * _CHUNK > n else (chunk + 1) * _CHUNK),
        ):
            squares = splat(0.0, CANDIDATES)
            for column in range(d):
                value = splat(points[row, column], CANDIDATES)
                gap = value - load(columns, column * CANDIDATES, CANDIDATES)
                squares = squares + gap * gap
            present = splat(nearest[row], CANDIDATES)
            added = added + if_less(squares, present, squares, present)
        store(sums, chunk * CANDIDATES, added)


@kernel
def _pick(weights: Floats, first: int, end: int, target: float) -> int:
    """Return the index where the running sum passes `target`, or of the last positive weight."""
    found = first
    for index in range(first, end):
        if weights[index] > 0:
            found = index
            target -= weights[index]
            if target < 0:
                break
    return found


class SeedDistances:
    def __init__(self, points: Floats, nearest: Floats | None = None) -> None:
        """Start from `nearest`, the squared distances to any existing centers."""
        n, d = points.shape
        self._points, self._narrow = points, narrow(d)
        self._nanoseconds = n * (1 + d / 3)
        self.nearest = np.full(n, np.inf) if nearest is None else nearest
        self._sums = np.add.reduceat(self.nearest, np.arange(0, n, _CHUNK))

    def add(self, center: Floats) -> None:
        arguments = self._points, self._narrow, padded(center[None]), self.nearest, self._sums
        spread(_add_center, len(self._sums), self._nanoseconds, *arguments)

    def draw(self, random: np.random.Generator) -> Integers:
        """Draw `CANDIDATES` rows, each with a probability proportional to its squared distance."""
        n, sums, total = len(self.nearest), self._sums, float(self._sums.sum())
        rows = []
        for among_chunks, in_chunk in random.random((CANDIDATES, 2)).tolist():
            chunk = _pick(sums, 0, len(sums), among_chunks * total)
            start = chunk * _CHUNK
            rows.append(_pick(self.nearest, start, min(n, start + _CHUNK), in_chunk * sums[chunk]))
        return np.array(rows)

    def best_of(self, rows: Integers) -> int:
        """Return the one of `CANDIDATES` rows that, as a center, would leave the lowest inertia."""
        sums = np.empty((len(self._sums), CANDIDATES))
        arguments = self._points, self._narrow, self._points[rows].T.copy(), self.nearest, sums
        spread(_try_candidates, len(sums), self._nanoseconds, *arguments)
        return int(rows[sums.sum(axis=0).argmin()])
