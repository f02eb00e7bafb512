"""Which rows may be medoids, and which of them a run starts from."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.sampling import sample_rows
from ..distances import Distance
from .kernels import TIE
from .swaps import Rows

_SEEDING = Progress(Message("seeding"))
_GAP = -np.e  # stands for a missing cell where rows are sorted
_CELLS_AT_ONCE = 1 << 20
_MOST_IN_A_PART = 30  # rows of a random part, among which its medoid is sought


def ordered_rows(distance: Distance, k: int) -> Work[Rows]:
    """Return all rows, in an order that follows from their values alone, and the candidates.

    Of equal rows, the first is the candidate. A row with gaps is near to too many others, so it is
    one only if there are not k rows with fewer gaps.
    """
    n, d = distance.points.shape
    weights, step = np.sqrt(np.arange(d) + np.pi), max(1, _CELLS_AT_ONCE // d)
    keys, gaps, is_new = np.empty(n), np.empty(n, np.int64), np.ones(n, bool)
    for start in range(0, n, step):
        yield _SEEDING
        some = slice(start, start + step)
        is_gap = np.isnan(distance.points[some])
        keys[some] = np.einsum("ij,j->i", np.where(is_gap, _GAP, distance.points[some]), weights)
        gaps[some] = np.einsum("ij->i", is_gap, dtype=np.int64)
    order = np.argsort(keys, kind="stable")
    repeats = np.flatnonzero(np.diff(keys[order]) == 0) + 1
    for start in range(0, len(repeats), step):
        yield _SEEDING
        places = repeats[start : start + step]
        this, last = distance.points[order[places]], distance.points[order[places - 1]]
        is_new[places] = ((this != last) & ~(np.isnan(this) & np.isnan(last))).any(axis=1)
    distinct = order[is_new]
    if len(distinct) < k:
        raise Problem("too_few_distinct", k=k, count=len(distinct))
    yield _SEEDING
    candidates = distinct[gaps[distinct] <= np.partition(gaps[distinct], k - 1)[k - 1]]
    return Rows.of(distance, order, np.random.default_rng(0).permutation(candidates))


def sample_of(rows: Rows, size: int, k: int, random: np.random.Generator) -> Rows:
    """Return a sample of the rows, with the candidates among them and at least k in all."""
    points = rows.points[random.choice(len(rows.points), size, replace=False)]
    is_drawn = np.zeros(len(rows.distance.points), bool)
    is_drawn[points] = is_drawn[rows.candidates[:k]] = True
    return Rows.of(rows.distance, points, rows.candidates[is_drawn[rows.candidates]])


def nearest_candidates(rows: Rows, places: Floats) -> Work[list[int]]:
    """Return the nearest candidate to each place, and none of them twice."""
    coordinates, found = rows.distance.points.take(rows.candidates, axis=0), list[int]()
    for place in places:
        yield _SEEDING
        distances = rows.distance.between(coordinates, place)
        distances[found] = np.inf
        found.append(_first_largest(-distances))
    return [int(rows.candidates[index]) for index in found]


def choose_start(
    rows: Rows, k: int, init: str, random: np.random.Generator, placed: list[int]
) -> Work[Integers]:
    """Return k medoids, of which the first are those that were `placed`."""
    distance, medoids = rows.distance, list(placed)
    candidates = rows.candidates[~np.isin(rows.candidates, placed)] if placed else rows.candidates
    coordinates = distance.points.take(candidates, axis=0)
    if init == "rows":
        medoids += random.choice(candidates, k - len(placed), replace=False).tolist()
    elif init == "partition" and k > len(placed):
        for part in np.array_split(random.permutation(len(candidates)), k - len(placed)):
            yield _SEEDING
            some = part[sample_rows(len(part), _MOST_IN_A_PART)]
            sums = [distance.between(coordinates[some], row).sum() for row in coordinates[some]]
            medoids.append(int(candidates[some[_first_largest(-np.array(sums))]]))
    nearest, is_free = np.full(len(candidates), np.inf), np.ones(len(candidates), bool)
    measured = 0
    while len(medoids) < k:
        for medoid in medoids[measured:]:
            yield _SEEDING
            np.minimum(nearest, distance.between(coordinates, distance.points[medoid]), out=nearest)
        measured = len(medoids)
        weights = nearest if medoids and nearest.any() else is_free.astype(float)
        if init == "farthest" and medoids:
            index = _first_largest(weights)
        else:  # k-means++, by the distance itself, as the cost is not squared
            running = weights.cumsum()
            index = int(running.searchsorted(random.random() * running[-1], "right"))
        is_free[index] = False
        medoids.append(int(candidates[index]))
    return np.array(medoids, np.int64)


def _first_largest(values: Floats) -> int:
    return int((values >= values.max() - TIE * abs(values.max())).argmax())
