"""Name a method, and its k, for groups whose shapes the swept method cuts through."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...base.arrays import Labels
from ...base.jobs import Work, with_progress
from ...base.matching import adjusted_rand
from ...base.messages import Message, Progress
from ...methods.protocol import NOISE, Method
from ...methods.table import BY_DENSITY, BY_GRAPH
from .reach import USUAL_RANGE
from .records import Advice
from .separate_groups import SeparateGroups

_MOST_ROWS, _ROWS_FOR_A_CLUSTER = 2000, 4
_SAME, _CONFIRMED = 0.9, 1.5  # an adjusted Rand index, and the most that exceeding it adds


def advise_other_method(advice: Advice, method: Method[Any], most: int, seed: int) -> Work[Advice]:
    """Complete advice that has `cut_groups`. It names no k above `most` for the swept `method`."""
    groups = advice.cut_groups
    assert groups is not None
    k, labels = yield from with_progress(Progress(Message("judging")), _count(groups, seed))
    found = advice.best_labels
    other: Method[Any] = BY_GRAPH
    advice = replace(advice, cut_groups=None, best_labels=None)
    if (
        found is not None
        and k in advice.also
        and adjusted_rand(found[: len(labels)], labels) > _SAME
    ):
        other = method  # which has found these very groups
    elif k == groups.count == len(groups.group_of):
        other = BY_DENSITY
    also = tuple(coarser for coarser in advice.also if coarser != k)
    if k > most:
        return replace(advice, k=None, also=also, note=Message("advice_beyond", k=k, most=most))
    if other.key == method.key:
        return replace(advice, k=k, also=also, note=Message("advice_likely", k=k))
    is_counted = found is not None
    return replace(
        advice,
        k=k if is_counted else None,
        also=also,
        note=Message("advice_missed" if is_counted else "advice_shapes", k=k, method=other.title),
        better_settings={"method": other.key, **({"k": k} if other.has_k else {})},
    )


def _count(groups: SeparateGroups, seed: int) -> Work[tuple[int, Labels]]:
    """Return the k of most merit in the neighbor graphs, and its labels of the first points.

    Thin curves break into pieces by chance, so the separate groups count only as a vote for a k
    at which a graph finds the same ones.
    """
    points, dense = groups.points[:_MOST_ROWS], groups.dense[:_MOST_ROWS]
    _, first, node = np.unique(points, axis=0, return_index=True, return_inverse=True)
    most = max(USUAL_RANGE, len(groups.group_of) * 5 // 4 + 2)
    most = min(most, max(2, len(first) // _ROWS_FOR_A_CLUSTER))
    members = dense[first] != NOISE
    separate = groups.group_of[dense[first][members]]
    ratings = yield from BY_GRAPH.rate_each_k(points[first], most, seed)

    def score(k: int) -> float:
        agreement = max(adjusted_rand(separate, found[members]) for found in ratings[k].labelings)
        confirmed = (k == groups.count) * max(0, agreement - _SAME) / (1 - _SAME)
        return ratings[k].merit + _CONFIRMED * confirmed

    best = max(ratings, key=score)
    return best, ratings[best].labelings[0][node]
