"""The whole sweep for any method that has a k: its curves, then the stability of each k."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...base.jobs import Work, with_progress
from ...base.messages import Message, Progress
from ...data.space import Space
from ...methods.clustering import Clustering, cluster_means, distances_to_own
from ...methods.lloyd.partition import nearest_centers
from ...methods.protocol import Capability, Method, Model
from ...methods.resampling import Resampling
from ..stability import Stability, kmeans_stability, measure_stability
from .other_method import advise_other_method
from .reach import USUAL_RANGE
from .records import Advice, Sweep, SweepStep
from .sweep import Clusters, sweep
from .working_k import advise_by_stability

_KMEANS_PLAN, _SLOWER_PLAN = Resampling(10, 2000), Resampling(5, 1000)  # for each k
_FEWEST_ROWS, _MOST_CELLS = 500, 100_000


class _KMeansFits:
    """The sweep's own k-means, on all the points."""

    def __init__(self, space: Space, seed: int) -> None:
        self.sample, self._space, self._seed = _sample_of(space, _KMEANS_PLAN), space, seed

    def sweep(self, max_k: int | None) -> Iterator[Progress | Sweep]:
        return sweep(self._space.points, self._seed, max_k)

    def stability(self, step: SweepStep) -> Work[Stability]:
        points = self.sample.points
        labels = np.unique(nearest_centers(points, step.centers), return_inverse=True)[1]
        return kmeans_stability(points, labels.astype(np.int16), self._seed, _KMEANS_PLAN.resamples)


class _MethodFits:
    """The fits of another method, on a sample of the points."""

    def __init__(self, space: Space, method: Method[Any], params: Any, seed: int) -> None:
        self.sample = _sample_of(space, _SLOWER_PLAN)
        self._method, self._params, self._seed = method, params, seed
        self._models: dict[int, Model] = {}

    def sweep(self, max_k: int | None) -> Iterator[Progress | Sweep]:
        return sweep(self.sample.points, self._seed, max_k, self._cluster)

    def stability(self, step: SweepStep) -> Work[Stability]:
        model, params = self._models[step.k], self._method.with_k(self._params, step.k)
        clustering = Clustering(self.sample, model.frames[-1])
        return measure_stability(
            clustering, self._method, params, model, self._seed, _SLOWER_PLAN.resamples
        )

    def _cluster(self, k: int) -> Work[Clusters]:
        space, params = self.sample, self._method.with_k(self._params, k)
        fitting = self._method.fit(space, params, self._seed, None, self._models.get(k - 1))
        self._models[k] = yield from with_progress(Progress(Message("sweeping", k=k)), fitting)
        found = Clustering(space, self._models[k].frames[-1])
        means, inertia = cluster_means(space.points, found.labels, k)
        means = np.where(np.isnan(means), space.points[0], means)
        squares = distances_to_own(space.points, found.labels, means) ** 2
        return Clusters(
            found.labels, means, squares, inertia, found.frame.objective, found.distance
        )


def sweep_method(
    space: Space, method: Method[Any], params: Any, seed: int, max_k: int | None = None
) -> Iterator[Progress | Sweep]:
    """Yield the sweep as it grows, and as each k's stability is found. The last is complete.

    The stability is tested up to `max_k`, or else up to 12 and for any k that the advice names.
    """
    is_swept_whole = Capability.SWEEP_K in method.capabilities(params)
    fits = _KMeansFits(space, seed) if is_swept_whole else _MethodFits(space, method, params, seed)
    code = "sweep_stability_sampled" if is_swept_whole else "sweep_sampled"
    rows = len(fits.sample.points)
    notes = (Message(code, rows=rows),) if fits.sample is not space else ()
    result = yield from _until_advice(fits.sweep(max_k))
    advice, steps = result.advice, list(result.steps)
    assert advice is not None
    if advice.cut_groups:
        advice = yield from advise_other_method(advice, method, result.reach, seed)
    has_answer = advice.note.code != "advice_none"
    result = replace(result, advice=advice if has_answer else None, notes=result.notes + notes)
    steps[0] = replace(steps[0], stability=1.0)
    last = max_k or USUAL_RANGE
    tested = [step for step in steps[1:] if step.k <= last or _is_named(step.k, advice)]
    for index, step in enumerate(tested):
        yield replace(result, steps=tuple(steps))
        progress = Progress(Message("sweep_testing", k=step.k), index / len(tested))
        overlaps = (yield from with_progress(progress, fits.stability(step))).jaccard
        # A cluster that is empty, or in no resample, has not come back.
        weakest = np.nan_to_num(overlaps).min() if len(overlaps) == step.k else 0
        steps[step.k - 1] = replace(step, stability=float(weakest))
    if not has_answer:
        advice = advise_by_stability(steps) or advice
    yield replace(result, steps=tuple(steps), advice=advice, is_complete=True)


def _sample_of(space: Space, plan: Resampling) -> Space:
    rows = max(_FEWEST_ROWS, _MOST_CELLS // space.points.shape[1])
    return space.sample(min(plan.most_rows, rows))


def _until_advice(items: Iterator[Progress | Sweep]) -> Generator[Progress | Sweep, None, Sweep]:
    """Pass on the items but the last, which has the advice and is returned."""
    for item in items:
        if isinstance(item, Progress) or item.advice is None:
            yield item
    assert isinstance(item, Sweep)
    return item


def _is_named(k: int, advice: Advice) -> bool:
    return k == advice.working_k or k in advice.also
