"""A whole run of DBSCAN: its settings, its clusters, and the order in which they are shown."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...data.sampling import sample_rows
from ...data.space import Space
from ..protocol import MOST_CLUSTERS, NOISE
from .defaults import choose_settings
from .flood import Flood, radius_for
from .model import DbscanModel, Reusable
from .params import DbscanParams
from .search import Groups, build_index, find_groups, k_distances

_SAMPLE = 400  # points on the k-distance plot
_CHOICES = "eps_chosen", "core_size_chosen", "eps_one_group"


def fit(space: Space, params: DbscanParams, previous: DbscanModel | None) -> Work[DbscanModel]:
    known, given = previous.reusable if previous else None, (params.eps, params.min_samples)
    index = known.index if known else (yield from build_index(space.points))
    tree, n = index.tree, len(space.points)
    if previous and known and known.chosen_for == given:
        eps, least = previous.flood.eps, previous.flood.min_samples
        notes = [note for note in previous.notes if note.code in _CHOICES]
    else:
        eps, least, notes = yield from choose_settings(space.points, *given)
    if previous and known and previous.flood.min_samples == least:
        seeds, distances = known.seeds, previous.k_distances
    else:
        sample = sample_rows(n, _SAMPLE)
        distances = yield from k_distances(index, tree.points[sample], least)
        seeds, distances = sample[np.argsort(distances)], np.sort(distances)

    start = (
        space.point_of(params.start_row - 1) if 0 < params.start_row <= len(space.table) else None
    )
    if params.start_row and start is None:
        notes.append(Message("start_row_unused", row=params.start_row))
    first = seeds[:0] if start is None else np.flatnonzero(tree.order == start)
    radius = radius_for(eps, np.array([tree.low[0], tree.high[0]]))
    groups = yield from find_groups(index, radius, least, np.r_[first, seeds])
    if not groups.is_core.any():
        notes.append(Message("eps_all_noise", count=least, eps=eps))

    numbers = _number_groups(tree.points, groups.labels, first)
    places = np.empty(n, np.int64)
    places[tree.order] = np.arange(n)
    labels, steps = numbers.astype(np.int16)[groups.labels], _steps(groups, numbers)
    if start is None:
        start = int(tree.order[steps.argmin() if groups.is_core.any() else seeds[0]])
    flood = Flood(eps, radius, least, labels[places], steps[places], groups.is_core[places], start)
    return DbscanModel(flood, distances, tuple(notes), Reusable(index, seeds, given))


def _number_groups(points: Floats, labels: Integers, first: Integers) -> Integers:
    """Return each group's number, and then `NOISE`.

    The group of the `first` point, if there is one, leads. The others go from the largest down,
    and those of one size by their lowest point, so that the order of the rows does not matter.
    """
    sizes = np.bincount(labels + 1)[1:]
    if len(sizes) > MOST_CLUSTERS:
        raise Problem("eps_too_many_clusters", count=len(sizes), limit=MOST_CLUSTERS)
    is_tied = np.r_[np.bincount(sizes)[sizes] > 1, False]
    lowest, keys = np.flatnonzero(is_tied[labels]), []
    for column in points.T:
        least = np.full(len(sizes), np.inf)
        np.minimum.at(least, labels[lowest], column[lowest])
        lowest = lowest[column[lowest] == least[labels[lowest]]]
        keys.append(least)
    is_later = ~np.isin(np.arange(len(sizes)), labels[first])
    return np.append(np.argsort(np.lexsort([*keys[::-1], -sizes, is_later])), NOISE)


def _steps(groups: Groups, numbers: Integers) -> Integers:
    """Return the step at which each point is reached, if the clusters are flooded in turn."""
    labels, lengths = numbers[groups.labels], np.zeros(len(numbers), np.int64)
    np.maximum.at(lengths, labels, groups.waves + 1)
    return np.asarray((np.cumsum(lengths) - lengths)[labels] + groups.waves)
