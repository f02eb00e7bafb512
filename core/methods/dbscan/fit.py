"""A whole run of DBSCAN: its settings, its clusters, and the order in which they are shown."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.columnwise import summarize
from ...data.sampling import sample_rows
from ...data.space import Space
from ..protocol import MOST_CLUSTERS, NOISE
from . import grid
from .defaults import choose_settings
from .flood import Clusters, Flood, radius_for
from .model import DbscanModel, Explanation, Reusable
from .params import DbscanParams
from .search import Groups, build_index, find_groups, k_distances

_SAMPLE = 400  # points on the k-distance plot
_CHOICES = "eps_chosen", "core_size_chosen", "eps_one_group"


def fit(space: Space, params: DbscanParams, previous: DbscanModel | None) -> Work[DbscanModel]:
    points, given = space.points, (params.eps, params.min_samples)
    if previous and previous.chosen_for == given:
        eps, least = previous.clusters.eps, previous.clusters.min_samples
        notes = [note for note in previous.notes if note.code in _CHOICES]
    else:
        eps, least, notes = yield from choose_settings(points, *given)
    start = (
        space.point_of(params.start_row - 1) if 0 < params.start_row <= len(space.table) else None
    )
    if params.start_row and start is None:
        notes.append(Message("start_row_unused", row=params.start_row))

    corners = np.array(summarize(points)[:2])
    radius, known = radius_for(eps, corners), previous.known_explanation if previous else None
    explain = partial(_explain, points, eps, radius, least, start, known)
    yield Progress(Message("preparing"))
    # Where the last run was explained this one will be too, which gives its clusters anyway.
    if not known and (cells := grid.build_grid(points, corners, radius, least)):
        groups, is_core = yield from grid.find_groups(cells, least)
        numbers = _number_groups(points, groups, np.array([] if start is None else [start], int))
        clusters = Clusters(eps, radius, least, numbers.astype(np.int16).take(groups), is_core)
    else:
        known = yield from explain()
        clusters = known.flood
    if not clusters.is_core.any():
        notes.append(Message("eps_all_noise", count=least, eps=eps))
    return DbscanModel(clusters, known or explain, tuple(notes), given)


def _explain(
    points: Floats,
    eps: float,
    radius: float,
    least: int,
    start: int | None,
    known: Explanation | None,
) -> Work[Explanation]:
    """Flood the clusters on a k-d tree. What is `known` from an earlier run is used again."""
    reusable, n = known.reusable if known else None, len(points)
    index = reusable.index if reusable else (yield from build_index(points))
    tree = index.tree
    if known and reusable and known.flood.min_samples == least:
        seeds, distances = reusable.seeds, known.k_distances
    else:
        sample = sample_rows(n, _SAMPLE)
        distances = yield from k_distances(index, tree.points[sample], least)
        seeds, distances = sample[np.argsort(distances)], np.sort(distances)
    first = seeds[:0] if start is None else np.flatnonzero(tree.order == start)
    groups = yield from find_groups(index, radius, least, np.concatenate([first, seeds]))
    numbers = _number_groups(tree.points, groups.labels, first)
    places = np.empty(n, np.int64)
    places[tree.order] = np.arange(n)
    labels, steps = numbers.astype(np.int16)[groups.labels], _steps(groups, numbers)
    if start is None:
        start = int(tree.order[steps.argmin() if groups.is_core.any() else seeds[0]])
    flood = Flood(eps, radius, least, labels[places], groups.is_core[places], steps[places], start)
    return Explanation(flood, distances, Reusable(index, seeds))


def _number_groups(points: Floats, labels: NDArray[np.integer[Any]], first: Integers) -> Integers:
    """Return each group's number, and then `NOISE`.

    The group of the `first` point, if there is one, leads. The others go from the largest down,
    and those of one size by their lowest point, so that the order of the rows does not matter.
    """
    sizes = np.bincount(labels + 1)[1:]
    if len(sizes) > MOST_CLUSTERS:
        raise Problem("eps_too_many_clusters", count=len(sizes), limit=MOST_CLUSTERS)
    is_tied = np.append(np.bincount(sizes)[sizes] > 1, False)
    lowest, keys = np.flatnonzero(is_tied.take(labels)), []
    for column in points.T if len(lowest) else ():
        least = np.full(len(sizes), np.inf)
        np.minimum.at(least, labels[lowest], column[lowest])
        lowest = lowest[column[lowest] == least[labels[lowest]]]
        keys.append(least)
    is_later = np.ones(len(sizes) + 1, bool)
    is_later[labels[first]] = False
    return np.append(np.argsort(np.lexsort([*keys[::-1], -sizes, is_later[:NOISE]])), NOISE)


def _steps(groups: Groups, numbers: Integers) -> Integers:
    """Return the step at which each point is reached, if the clusters are flooded in turn."""
    labels, lengths = numbers[groups.labels], np.zeros(len(numbers), np.int64)
    np.maximum.at(lengths, labels, groups.waves + 1)
    return np.asarray((np.cumsum(lengths) - lengths)[labels] + groups.waves)
