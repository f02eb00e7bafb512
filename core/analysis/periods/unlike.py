"""Find the new rows that are unlike any segment: those far from every row that is in one.

The rule uses rows and not centers, so it holds for clusters of any shape, from any method.
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.sampling import sample_rows
from ...methods.clustering import Clustering

_USUAL_SHARE = 0.99  # of the earlier rows, whose distances count as usual
_MARGIN = 1.25  # times the usual distance
_LEAST = 0.25  # standard deviations of a typical dimension
_MOST_MEMBERS, _FEWEST_OF_A_CLUSTER, _MOST_TRIED = 4000, 20, 4000  # rows
_MEMBERS_AT_ONCE, _CELLS_AT_ONCE = 128, 1 << 18

RULE = Text(
    "A row is unlike any segment if, in the scaled columns, it is far from every earlier row that "
    "is in a segment: more than 1.25 times the distance within which 99% of the earlier rows have "
    "such a neighbor, and at least a quarter of a standard deviation."
)


class Unlike(NamedTuple):
    """The rows that are unlike any segment, the farthest first."""

    places: Integers  # among the new points
    ratios: Floats  # the distance to the nearest member, as a multiple of the limit
    nearest: Integers  # that member, as a point of the space
    columns: Integers  # the column in which they differ most, as an index of `Space.dimensions`


def find_unlike(clustering: Clustering, points: Floats, gaps: Mask) -> Work[Unlike]:
    """Test new `points` of the clustered space. Their cells in `gaps` are not compared."""
    space, progress = clustering.space, Message("labelling")
    members = _some_members(clustering)
    if len(members) < 2:
        return Unlike(members[:0], np.empty(0), members[:0], members[:0])
    origin = space.points[members].mean(axis=0)  # which keeps the products below accurate
    others = space.points[members] - origin
    step = max(1, _CELLS_AT_ONCE // max(_MEMBERS_AT_ONCE, points.shape[1]))
    tried, usual = sample_rows(len(space.points), _MOST_TRIED, 1), []
    for start in range(0, len(tried), step):
        yield Progress(progress)
        own = tried[start : start + step]
        usual.append(_nearest(space.points[own] - origin, others, own[:, None] == members)[0])
    typical = np.sqrt(np.mean(np.square(np.nan_to_num(space.deviations, posinf=0))))
    reach = np.quantile(np.concatenate(usual), _USUAL_SHARE, method="higher")
    limit = max(_MARGIN * float(reach), _LEAST * float(typical), np.finfo(float).tiny ** 0.25)
    parts = [(members[:0], np.empty(0), members[:0], members[:0])]
    for start in range(0, len(points), step):
        yield Progress(progress, start / len(points))
        rows, known = points[start : start + step] - origin, ~gaps[start : start + step]
        distances, nearest = _nearest(rows, others, known=known, near_enough=limit)
        if len(far := np.flatnonzero(distances > limit)):
            squares = np.square((rows[far] - others[nearest[far]]) * known[far])
            shares = [squares[:, own].sum(axis=1) for own in space.dimensions.values()]
            found = distances[far] / limit, members[nearest[far]], np.argmax(shares, axis=0)
            parts.append((start + far, *found))
    places, ratios, nearest, columns = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(-ratios, kind="stable")
    return Unlike(places[order], ratios[order], nearest[order], columns[order])


def _some_members(clustering: Clustering) -> Integers:
    """Return the points that are in clusters, shuffled. A sample has some of each cluster."""
    labels, random = clustering.labels, np.random.default_rng(0)
    members = random.permutation(np.flatnonzero(labels >= 0))
    order = np.argsort(own := labels[members], kind="stable")
    sizes = np.bincount(own)
    ranks = np.arange(len(members)) - np.repeat(sizes.cumsum() - sizes, sizes)
    is_kept = np.arange(len(members)) < _MOST_MEMBERS
    is_kept[order[ranks < _FEWEST_OF_A_CLUSTER]] = True
    return np.asarray(members[is_kept])


def _nearest(
    rows: Floats,
    others: Floats,
    is_self: Mask | None = None,
    known: Mask | None = None,
    near_enough: float = -1,
) -> tuple[Floats, Integers]:
    """Return each row's distance to the nearest of `others`, and which it is.

    The search for a row ends as soon as one is `near_enough`.
    """
    weights = None if known is None or known.all() else known.astype(float)
    rows = rows if weights is None else rows * weights
    distances, nearest = np.full(len(rows), np.inf), np.zeros(len(rows), np.int64)
    for start in range(0, len(others), _MEMBERS_AT_ONCE):
        if not len(active := np.flatnonzero(distances > near_enough)):
            break
        some, own = others[start : start + _MEMBERS_AT_ONCE], rows[active]
        scores, squares = own @ (-2 * some.T), np.square(some)
        scores += squares.sum(axis=1) if weights is None else weights[active] @ squares.T
        if is_self is not None:
            scores[is_self[active, start : start + _MEMBERS_AT_ONCE]] = np.inf
        best = scores.argmin(axis=1)
        gaps = own - some[best] * (1 if weights is None else weights[active])
        found = np.sqrt(np.einsum("ij,ij->i", gaps, gaps))
        is_nearer = (found < distances[active]) & (scores[np.arange(len(best)), best] < np.inf)
        distances[active[is_nearer]] = found[is_nearer]
        nearest[active[is_nearer]] = start + best[is_nearer]
    return distances, nearest
