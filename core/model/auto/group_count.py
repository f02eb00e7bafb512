"""Choose the number of groups, from the evidence of four methods."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...analysis.choose_k.records import Sweep
from ...analysis.choose_k.sweep import sweep
from ...analysis.choose_k.valleys import jitter
from ...base.jobs import Work
from ...base.matching import adjusted_rand
from ...base.messages import Message, Text
from ...data.distinct import first_equal_rows
from ...data.space import Space
from ...methods.neighbors.density import has_few_columns
from ...methods.table import BY_GRAPH
from ..project import Project
from ..result import Result
from .candidates import HDBSCAN, MIXTURE
from .fit_scores import Neighborhoods
from .method_choice import GAUSSIAN

_USUAL_MOST, _MOST, _ROWS_FOR_A_CLUSTER = 12, 80, 4
_CLEAR_MERIT = 3  # one long, even group gives up to about 2.6
_SAME, _DENSITY_BONUS, _ADVICE_BONUS, _GAUSSIAN_WEIGHT = 0.8, 1.5, 0.5, 0.5
_DIVERGENCE_ERROR, _SHARP_FALL, _SURE = 0.05, math.log(4), 0.9
_SMALL_SAMPLE = 2000


class GroupCount(NamedTuple):
    k: int
    reason: Message | None = None


_ONE_GROUP = GroupCount(
    1,
    Text(
        "The rows have no clear gaps, other than any between repeated values. "
        "To divide them anyway, see the advice on k."
    ),
)


def count_groups(project: Project, space: Space) -> Work[GroupCount]:
    """Return the number of groups among at least `FEWEST_POINTS`.

    Each k is scored by its mean merit over the spectral graphs. It gains where HDBSCAN finds the
    same clusters, where the sweep of k-means advises it, and where Gaussians begin to fit.
    """
    seed = project.settings.seed
    if not has_few_columns(space.points):  # where more rows cost much, and show no thin gaps
        space = space.sample(_SMALL_SAMPLE)
    if not np.ptp(space.points, axis=0).any():
        return _ONE_GROUP
    advised = yield from _advised_k(space, seed)
    # The gaps between the values of a rating are not gaps between groups.
    space = replace(space, points=jitter(space.points, np.random.default_rng(seed))[0])
    dense = (yield from HDBSCAN.run(project, space)).result
    assert isinstance(dense, Result)
    labels = dense.codes
    if dense.k > 1 and (yield from Neighborhoods.of(space.points)).has_background(dense.labels):
        space, labels = space.subset(np.flatnonzero(dense.labels >= 0)), labels[dense.members]
    n = len(space.points)
    first = np.unique((yield from first_equal_rows(space.points, np.arange(n), n)))
    most = max(_USUAL_MOST, min(_MOST, dense.k * 5 // 4 + 2), min(_MOST, advised + 2))
    most = min(most, max(2, len(first) // _ROWS_FOR_A_CLUSTER), len(first) - 1)
    if advised > most or most < 2:
        return _by_advice(advised)
    ratings = yield from BY_GRAPH.rate_each_k(space.points[first], most, seed)
    is_clear = max(rating.merit for rating in ratings.values()) >= _CLEAR_MERIT
    falls = yield from _falls_in_divergence(project, space, min(most, _USUAL_MOST))
    gaussians = max((k for k, fall in falls.items() if fall >= _SHARP_FALL), default=0)
    if not (advised > 1 or dense.k > 1 or gaussians or is_clear):
        return _ONE_GROUP

    def score(k: int) -> float:
        agreement = max(adjusted_rand(labels[first], found) for found in ratings[k].labelings)
        confirmed = max(0, agreement - _SAME) / (1 - _SAME)
        votes = _DENSITY_BONUS * confirmed + _ADVICE_BONUS * (k == advised)
        return ratings[k].merit + votes + _GAUSSIAN_WEIGHT * falls.get(k, 0)

    best, *others = sorted(ratings, key=score, reverse=True)
    # Where there are groups within groups, the finer level says more.
    if gaussians > max(advised, best):
        return GroupCount(gaussians, Text("It takes {k} Gaussians to fit the rows.", k=gaussians))
    if advised >= best or not others:
        return _by_advice(max(advised, best))
    reason = Text("The gaps are clearest at k = {k}, and next at {other}.", k=best, other=others[0])
    return GroupCount(best, reason)


def _by_advice(k: int) -> GroupCount:
    reason = Text("At k = {k}, the rows thin out between neighboring clusters.", k=k)
    return GroupCount(k, reason) if k > 1 else _ONE_GROUP


def _advised_k(space: Space, seed: int) -> Work[int]:
    """Return the k that suits k-means, or 1 if there is none, as where it cuts through shapes."""
    advice = None
    for item in sweep(space.points, seed):
        if isinstance(item, Sweep):
            advice = item.advice
        else:
            yield item
    return advice.k if advice and advice.k and not advice.cut_groups else 1


def _falls_in_divergence(project: Project, space: Space, most: int) -> Work[dict[int, float]]:
    """For each k at which distinct Gaussians fit, return the log of the divergence's fall there."""
    if not has_few_columns(space.points):
        return {}
    space, falls = space.sample(_SMALL_SAMPLE), {}
    near = yield from Neighborhoods.of(space.points)
    before = near.divergence(np.zeros(len(space.points), np.int16))
    for k in range(2, most + 1):
        result = (yield from MIXTURE.run(project, space, k)).result
        if before <= _DIVERGENCE_ERROR or not isinstance(result, Result):
            break
        now, memberships = near.divergence(result.labels), result.frame.memberships(space.points)
        if now < GAUSSIAN and memberships and memberships.probabilities.mean() > _SURE:
            falls[k] = max(0, math.log((before + _DIVERGENCE_ERROR) / (now + _DIVERGENCE_ERROR)))
        before = min(before, now)
    return falls
