"""How far each row is from its nearest center so far, while centers are added one by one."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.native.compiler import kernel, signed, unsigned
from ...base.native.threads import spread
from ...base.native.vectors import BLOCK, if_less, load, splat, store
from .row_arithmetic import Narrow, narrow, padded, squared_distance

CANDIDATES = BLOCK  # one for each lane. The usual 2 + ln k is at most this for every allowed k.
_RUN = 1024  # rows whose distances are summed together


@kernel
def _cover(
    first: int,
    end: int,
    points: Floats,
    narrow: Narrow,
    center: Floats,
    nearest: Floats,
    sums: Floats,
) -> None:
    n = points.shape[0]
    for run in range(first, end):
        added = 0.0
        for row in range(
            unsigned(run * _RUN), unsigned(n if (run + 1) * _RUN > n else (run + 1) * _RUN)
        ):
            distance = squared_distance(points, narrow, signed(row), center, signed(0))
            distance = nearest[row] = distance if distance < nearest[row] else nearest[row]
            added += distance
        sums[run] = added


@kernel
def _try(
    first: int,
    end: int,
    points: Floats,
    narrow: Narrow,
    columns: Floats,
    nearest: Floats,
    sums: Floats,
) -> None:
    """What the sum of `nearest` would be with each candidate. `columns` is (d, CANDIDATES)."""
    n, d = points.shape[0], len(narrow) or points.shape[1]
    for run in range(first, end):
        added = splat(0.0, CANDIDATES)
        for row in range(
            unsigned(run * _RUN), unsigned(n if (run + 1) * _RUN > n else (run + 1) * _RUN)
        ):
            squares = splat(0.0, CANDIDATES)
            for column in range(d):
                value = splat(points[row, column], CANDIDATES)
                gap = value - load(columns, column * CANDIDATES, CANDIDATES)
                squares = squares + gap * gap
            present = splat(nearest[row], CANDIDATES)
            added = added + if_less(squares, present, squares, present)
        store(sums, run * CANDIDATES, added)


@kernel
def _pick(weights: Floats, first: int, end: int, target: float) -> int:
    """Where the running sum of positive weights passes `target`, or else the last of them."""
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
        """`nearest` has the squared distances to any centers there are already."""
        n, d = points.shape
        self._points, self._narrow = points, narrow(d)
        self._nanoseconds = n * (1 + d / 3)
        self.nearest = np.full(n, np.inf) if nearest is None else nearest
        self._sums = np.add.reduceat(self.nearest, np.arange(0, n, _RUN))

    def add(self, center: Floats) -> None:
        arguments = self._points, self._narrow, padded(center[None]), self.nearest, self._sums
        spread(_cover, len(self._sums), self._nanoseconds, *arguments)

    def draw(self, random: np.random.Generator) -> Integers:
        """`CANDIDATES` rows, each with a chance in proportion to its squared distance."""
        n, sums, total = len(self.nearest), self._sums, float(self._sums.sum())
        rows = []
        for among_runs, in_run in random.random((CANDIDATES, 2)).tolist():
            run = _pick(sums, 0, len(sums), among_runs * total)
            rows.append(
                _pick(self.nearest, run * _RUN, min(n, (run + 1) * _RUN), in_run * sums[run])
            )
        return np.array(rows)

    def best_of(self, rows: Integers) -> int:
        """Which of `CANDIDATES` rows, as a center, would leave the lowest inertia."""
        sums = np.empty((len(self._sums), CANDIDATES))
        arguments = self._points, self._narrow, self._points[rows].T.copy(), self.nearest, sums
        spread(_try, len(sums), self._nanoseconds, *arguments)
        return int(rows[sums.sum(axis=0).argmin()])
