"""Find and score the best clustering for k = 1, 2, 3 and so on, and recommend a k."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Labels
from ...base.jobs import Work, with_progress
from ...base.matching import inherit
from ...base.messages import Message, Problem, Progress
from ...base.parameters import MAX_K
from ...data.distinct import count_distinct_rows
from ...methods.distances import Distance
from ...methods.lloyd.fit import largest_first
from ...methods.lloyd.partition import Partition, nearest_centers
from ...methods.lloyd.search import converge, improve, slack_for, with_more_centers
from .. import scores
from ..colors import choose_colors
from ..silhouette import silhouettes, why_undefined
from .advice import advise
from .reach import USUAL_RANGE, find_range
from .records import FEWEST_POINTS, Advice, Sweep, SweepStep
from .reference import References
from .valleys import jitter

SILHOUETTE_ROWS = 5000
_SAMPLE_CELLS, _SAMPLE_ROWS = 2_000_000, 20_000
# Fewer rows are searched thoroughly anyway, and with more the wait would be felt.
_THOROUGH_ROWS = range(5000, 100_001)
_SOME_STRUCTURE = 0.25  # a mean silhouette
_MOST_TRIAL_K = 28  # in the search for the range of a method that is slower than k-means


class Clusters(NamedTuple):
    """What a method found for one k."""

    labels: Labels
    centers: Floats  # the means, with any point in place of that of an empty cluster
    squared_distances: Floats  # from each point to its mean
    inertia: float
    objective: float
    distance: Distance | None = None  # for the silhouette, if it is not Euclidean


def sweep(
    points: Floats,
    seed: int,
    max_k: int | None = None,
    cluster: Callable[[int], Work[Clusters]] | None = None,
) -> Iterator[Progress | Sweep]:
    """Yield the sweep as it grows, up to `max_k` or an automatic limit. The last has the advice.

    It tests no stability. The method is k-means, unless `cluster` finds the clusters for each k.
    """
    n, d = points.shape
    distinct = yield from count_distinct_rows(points, (max_k or MAX_K // 4) + 1)
    # Separate streams keep the clusterings the same whatever the range.
    clustering, sampling, ranging = np.random.default_rng(seed).spawn(3)
    size = min(n, _SAMPLE_ROWS, max(SILHOUETTE_ROWS, _SAMPLE_CELLS // d))
    sampled = sampling.choice(n, size, replace=False)
    sample, jitter_variance = jitter(points[sampled], sampling)
    most = min(distinct, _MOST_TRIAL_K) if cluster else distinct
    reach = max_k or min((yield from find_range(sample[:10_000], most, ranging)), max(2, n // 2))
    result = Sweep(n, min(reach, distinct), notes=_notes(n, max_k, distinct))
    references = References(sample, sampling) if distinct > 1 else None

    steps: list[SweepStep] = []
    labels: Labels = np.zeros(n, np.int16)
    sample_labels = {}
    # One k beyond the range shows whether its last k is an elbow.
    for k in range(1, min(result.reach + 1, distinct) + 1):
        progress = Progress(Message("sweeping", k=k), k / (result.reach + 2))
        try:
            work = cluster(k) if cluster else _next_kmeans(points, steps, clustering)
            found = yield from with_progress(progress, work)
        except Problem as problem:
            if not steps:
                raise
            if k <= result.reach:
                note = Message("sweep_stopped", k=k - 1, reason=problem.message)
                result = replace(result, reach=k - 1, notes=(*result.notes, note))
            break
        scoring = _score(points, found, steps, labels, references, seed)
        step, labels = yield from with_progress(progress, scoring)
        steps.append(step)
        if cluster:
            sample_labels[k] = labels[sampled]
        if k <= result.reach:
            yield replace(result, steps=tuple(steps))

    def labels_at(k: int) -> Labels:
        return sample_labels[k] if cluster else nearest_centers(sample, steps[k - 1].centers)

    code = "advice_too_few" if n < FEWEST_POINTS else "advice_none"
    advice = Advice(None, (), Message(code, count=n))
    if len(steps) > 1:
        exact, added = points[sampled], jitter_variance * n
        advice = yield from advise(steps, sample, exact, labels_at, added, result.reach)
    yield replace(result, steps=tuple(steps[: result.reach]), advice=advice)


def _notes(n: int, max_k: int | None, distinct: int) -> tuple[Message, ...]:
    notes = [Message("silhouette_sampled", rows=SILHOUETTE_ROWS)] if n > SILHOUETTE_ROWS else []
    if distinct < (max_k or min(USUAL_RANGE, n)):
        notes.append(Message("range_cut", count=distinct))
    return tuple(notes)


def _next_kmeans(
    points: Floats, steps: list[SweepStep], random: np.random.Generator
) -> Work[Clusters]:
    """Start from the centers of the last step and one more, so that the inertia never rises."""
    n = len(points)
    start = with_more_centers(points, steps[-1].centers, random) if steps else points[:1]
    state = yield from converge(points, start, slack_for(points))
    # Data with no groups has many nearly equal local minima, so search it harder.
    is_close = n in _THOROUGH_ROWS and not (steps and steps[-1].silhouette > _SOME_STRUCTURE)
    for item in improve(points, state, random, 3 if is_close else 1):
        if isinstance(item, Partition):
            state = item
        else:
            yield item
    state = yield from converge(points, state.centers, 0)
    state.measure()
    return Clusters(state.labels, state.centers, state.distances(), state.inertia, state.inertia)


def _score(
    points: Floats,
    found: Clusters,
    steps: list[SweepStep],
    earlier: Labels,
    references: References | None,
    seed: int,
) -> Work[tuple[SweepStep, Labels]]:
    """Return the next step, and its labels with the largest cluster first."""
    n, k = len(points), len(steps) + 1
    sizes = np.bincount(found.labels, minlength=k)
    order = largest_first(found.centers, sizes)
    centers, labels = found.centers[order], np.argsort(order).astype(np.int16)[found.labels]
    total = steps[0].inertia if steps else found.inertia
    low, high = (yield from references.next_shares()) if steps and references else (1.0, 1.0)
    silhouette = math.nan
    if not why_undefined(labels):
        places = found.distance.points if found.distance else points
        scored = yield from silhouettes(
            places, labels, SILHOUETTE_ROWS, every_row=False, seed=seed, distance=found.distance
        )
        silhouette = scored.mean
    preferred = inherit(centers, steps[-1].centers, steps[-1].colors.tolist()) if steps else []
    step = SweepStep(
        centers,
        sizes[order],
        choose_colors(centers, preferred),
        found.inertia,
        silhouette,
        scores.calinski_harabasz(found.inertia, total, n, k),
        scores.davies_bouldin(centers, labels, found.squared_distances)
        if sizes.all()
        else math.nan,
        (low * total, high * total),
        np.bincount(earlier * np.int64(k) + labels, minlength=k * k).reshape(k, k)[: k - 1],
        max(0.0, 1 - found.inertia / total) if total else 0.0,
        found.objective,
    )
    return step, labels
