"""Take eps and min_samples from the data.

DBSCAN is run on the distinct rows at rising values of eps. A cluster's prominence compares the eps
at which it merges with another to its rows' median k-distance, and the eps with the most prominent
clusters wins. Only ratios of distances count, so the units do not matter.
"""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work, with_progress
from ...base.messages import Message, Progress
from ...data.distinct import distinct_rows
from ...data.sampling import sample_rows
from ..neighbors.density import count_dimensions
from ..neighbors.params import FEW_DISTINCT
from .search import Index, build_index, find_groups, k_distances

_SAMPLE, _LARGEST_SAMPLE = 5000, 50_000  # distinct rows
_MOST_DIMENSIONS = 4  # rows in more columns seldom fill more dimensions than this
_DENSITY_STEP = 1.1  # between one eps and the next
_PATIENCE = 15  # steps that change nothing, after which they get longer
_LEAST_SHARE = 0.01  # of the rows, in a cluster that counts
_WHOLE_SHARE = 0.98  # of the rows, in a single cluster that ends the search
_FAINT, _CLEAR = 1.5, 4.0  # prominences that count for nothing, and in full
_NEAR_BEST = 0.98  # the middle eps of those that score this well is taken, as the highest is frail
_CHANCE = 7.5  # the evidence for a split that a single blob seldom reaches


class _Level(NamedTuple):
    """The clusters that count at one eps."""

    eps: float
    sizes: Integers
    members: Integers  # a core point of each
    spacings: Floats  # the median k-distance in each
    merges: Floats  # the eps at which each joins another of them


def choose_settings(
    points: Floats, eps: float, min_samples: int
) -> Work[tuple[float, int, list[Message]]]:
    """Return eps and min_samples, chosen where they are 0, and notes on the choices."""
    least, notes = min_samples, []
    if not (eps and min_samples):
        progress = Progress(Message("choosing_eps"))
        distinct, row_of = yield from with_progress(progress, distinct_rows(points))
        repeats = int(np.bincount(row_of).min())
        dimensions = min(max(1, count_dimensions(distinct)), _MOST_DIMENSIONS)
        usual = _usual_min_samples(min(len(distinct), _SAMPLE), dimensions)
        # A sample of the rows has the same dense regions, for a min_samples smaller in proportion.
        thinning = 1 if eps else max(1, len(distinct) / _SAMPLE)
        least = min_samples or round(usual * repeats * thinning)
    if not eps:
        size = np.clip(len(distinct) * usual * repeats // least, _SAMPLE, _LARGEST_SAMPLE)
        sample = distinct[sample_rows(len(distinct), int(size))]
        scaled = round(least * len(sample) / (len(distinct) * repeats))
        support = len(points) / len(distinct) if len(distinct) < FEW_DISTINCT else 1
        work = _choose_eps(sample, min(max(scaled, usual), len(sample)), dimensions, support)
        eps, is_split = yield from with_progress(progress, work)
        notes = [Message("eps_chosen", eps=eps)] + [Message("eps_one_group")] * (not is_split)
    return eps, least, notes + [Message("core_size_chosen", count=least)] * (not min_samples)


def _usual_min_samples(n: int, dimensions: int) -> int:
    """Return about ln n. On a line any chance gap cuts a cluster in two, so it takes √n."""
    return min(n, max(3, round(math.sqrt(n) if dimensions == 1 else math.log(n))))


def _choose_eps(
    points: Floats, least: int, dimensions: int, support: float
) -> Work[tuple[float, bool]]:
    """Return eps for distinct points, and whether it splits them into groups.

    Each point counts as `support` rows in the evidence for a split.
    """
    index = yield from build_index(points)
    distances = yield from k_distances(index, index.tree.points, least)
    if not distances.any():
        return 1.0, False
    levels = yield from _find_levels(index, distances, least, _DENSITY_STEP ** (1 / dimensions))
    scores, evidence = np.zeros(len(levels)), 0.0
    # On a line there is no way around the deepest chance dip in density, so that is discounted.
    dip = math.sqrt(2 * math.log(len(points) / least)) if dimensions == 1 else 0
    for place, level in enumerate(levels):
        # The log of a ratio of densities, each of which has an error of about 1 / sqrt(least).
        prominences = np.log(level.merges / level.spacings) * dimensions * math.sqrt(least) - dip
        if np.count_nonzero(counted := prominences > _FAINT) > 1:
            weights = np.sqrt(level.sizes / least)
            scores[place] = (weights * prominences.clip(max=_CLEAR))[counted].sum()
            evidence = max(evidence, np.sort(weights * prominences)[-2])
    if evidence * math.sqrt(support) < _CHANCE:
        return levels[-1].eps, False
    best = np.flatnonzero(scores >= _NEAR_BEST * scores.max())
    return levels[best[len(best) // 2]].eps, True


def _find_levels(index: Index, distances: Floats, least: int, step: float) -> Work[list[_Level]]:
    """Raise eps by factors of `step`, until nearly all points are in the only cluster."""
    n, by_distance = len(distances), np.argsort(distances)
    distances = distances.clip(distances[distances > 0].min())
    eps = float(np.quantile(distances, 0.1)) * math.sqrt(step)  # not a distance that many rows have
    levels: list[_Level] = []
    before, unchanged = np.empty(0, np.int64), 0
    while True:
        labels = (yield from find_groups(index, eps, least, before[:0])).labels
        for level in levels:
            if np.isinf(level.merges).any():
                now = labels[level.members]
                level.merges[np.isinf(level.merges) & (np.bincount(now)[now] > 1)] = eps
        sizes = np.bincount(labels + 1)
        order = by_distance[np.argsort(labels[by_distance], kind="stable")]
        starts, sizes = np.cumsum(sizes)[:-1], sizes[1:]
        large = np.flatnonzero(sizes >= max(least, _LEAST_SHARE * n))
        large = large if len(large) > 1 else large[:0]
        spacings = distances[order[starts[large] + sizes[large] // 2]]
        members, merges = order[starts[large]], np.full(len(large), np.inf)
        levels.append(_Level(eps, sizes[large], members, spacings, merges))
        if len(sizes) == 1 and sizes[0] >= _WHOLE_SHARE * n:
            return levels
        unchanged, before = (unchanged + 1) * np.array_equal(sizes, before), sizes
        eps *= step ** max(1, unchanged - _PATIENCE)
