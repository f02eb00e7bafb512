"""Choose the number of groups, from the evidence of four methods."""

import math
from dataclasses import replace

import numpy as np

from ...analysis.choose_k.records import Sweep
from ...analysis.choose_k.sweep import sweep
from ...analysis.choose_k.valleys import jitter
from ...base.jobs import Work
from ...base.matching import adjusted_rand
from ...data.distinct import first_equal_rows
from ...data.space import Space
from ...methods.neighbors.density import has_few_columns
from ...methods.spectral.auto import cuts_by_k
from ..project import Project
from ..result import Result
from .candidates import HDBSCAN, MIXTURE
from .fit_scores import Neighborhoods
from .method_choice import GAUSSIAN

_USUAL_MOST, _MOST, _ROWS_FOR_A_CLUSTER = 12, 80, 4
_CLEAR_MERIT = 3  # one long, even group gives up to about 2.6
_FINER = 0.3  # times log k, since a few clusters are tighter in the embedding than many
_SAME, _DENSITY_BONUS, _ADVICE_BONUS, _GAUSSIAN_WEIGHT = 0.8, 1.5, 0.5, 0.5
_DIVERGENCE_ERROR, _SHARP_FALL, _SURE = 0.05, math.log(4), 0.9
_MIXTURE_SAMPLE = 2000


def count_groups(project: Project, space: Space) -> Work[int]:
    """Return the number of groups among at least `FEWEST_POINTS` that are not all equal.

    Each k is scored by its mean merit over the spectral graphs. It gains where HDBSCAN finds the
    same clusters, where the sweep of k-means advises it, and where Gaussians begin to fit.
    """
    seed = project.settings.seed
    advised = yield from _advised_k(space, seed)
    # The gaps between the values of a rating are not gaps between groups.
    space = replace(space, points=jitter(space.points, np.random.default_rng(seed))[0])
    dense = (yield from HDBSCAN.run(project, space, 0)).result
    assert isinstance(dense, Result)
    labels, dense_k = dense.codes, dense.k
    if dense_k > 1 and (yield from Neighborhoods.of(space.points)).has_background(dense.labels):
        space, labels = space.subset(np.flatnonzero(dense.labels >= 0)), labels[dense.members]
    n = len(space.points)
    first = np.unique((yield from first_equal_rows(space.points, np.arange(n), n)))
    most = max(_USUAL_MOST, min(_MOST, dense_k * 5 // 4 + 2), advised + 2)
    most = min(most, max(2, len(first) // _ROWS_FOR_A_CLUSTER), len(first) - 1)
    if advised > min(most, _MOST) or most < 2:
        return advised
    cuts = yield from cuts_by_k(space.points[first], most, seed)
    merits = {k: float(np.mean([cut.merit for cut in at_k])) for k, at_k in cuts.items()}
    falls = yield from _falls_in_divergence(project, space, min(most, _USUAL_MOST))
    is_gaussian = max(falls.values(), default=0) >= _SHARP_FALL
    if not (advised > 1 or dense_k > 1 or is_gaussian or max(merits.values()) >= _CLEAR_MERIT):
        return 1

    def score(k: int) -> float:
        agreement = max(adjusted_rand(labels[first], cut.labels) for cut in cuts[k])
        confirmed = max(0, agreement - _SAME) / (1 - _SAME)
        votes = _DENSITY_BONUS * confirmed + _ADVICE_BONUS * (k == advised)
        return merits[k] + _FINER * math.log(k) + votes + _GAUSSIAN_WEIGHT * falls.get(k, 0)

    return max(cuts, key=score)


def _advised_k(space: Space, seed: int) -> Work[int]:
    advice = None
    for item in sweep(space.points, seed):
        if isinstance(item, Sweep):
            advice = item.advice
        else:
            yield item
    return (advice and advice.k) or 1


def _falls_in_divergence(project: Project, space: Space, most: int) -> Work[dict[int, float]]:
    """For each k at which distinct Gaussians fit, return the log of the divergence's fall there."""
    if not has_few_columns(space.points):
        return {}
    space, falls = space.sample(_MIXTURE_SAMPLE), {}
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
