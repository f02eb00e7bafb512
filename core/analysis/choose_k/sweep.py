"""Find and score the best clustering for k = 1, 2, 3 and so on, and recommend a k."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Labels
from ...base.jobs import Work, with_progress
from ...base.matching import inherit
from ...base.messages import Message, Progress
from ...base.parameters import MAX_K
from ...data.distinct import count_distinct_rows
from ...methods.lloyd.fit import largest_first
from ...methods.lloyd.partition import Partition
from ...methods.lloyd.search import converge, improve, slack_for, with_more_centers
from .. import scores
from ..colors import choose_colors
from ..silhouette import silhouettes, why_undefined
from .advice import USUAL_RANGE, advise, find_range
from .records import Advice, Sweep, SweepStep
from .reference import References
from .valleys import jitter

SILHOUETTE_ROWS = 5000
_SAMPLE_CELLS, _SAMPLE_ROWS = 2_000_000, 20_000
# Fewer rows are searched thoroughly anyway, and with more the wait would be felt.
_THOROUGH_ROWS = range(5000, 100_001)
_SOME_STRUCTURE = 0.25  # a mean silhouette


def sweep(points: Floats, seed: int, max_k: int | None = None) -> Iterator[Progress | Sweep]:
    """Yield the sweep as it grows, up to `max_k` or an automatic limit. The last has the advice.

    Each k starts from the centers of the one before and one more, so the inertia never rises.
    """
    n, d = points.shape
    distinct = yield from count_distinct_rows(points, (max_k or MAX_K // 4) + 1)
    # Separate streams keep the clusterings the same whatever the range.
    clustering, sampling, ranging = np.random.default_rng(seed).spawn(3)
    size = min(n, _SAMPLE_ROWS, max(SILHOUETTE_ROWS, _SAMPLE_CELLS // d))
    sample, jitter_variance = jitter(points[sampling.choice(n, size, replace=False)], sampling)
    reach = max_k or min(
        (yield from find_range(sample[:10_000], distinct, ranging)), max(2, n // 2)
    )
    result = Sweep(n, min(reach, distinct), notes=_notes(n, max_k, distinct))
    references = References(sample, sampling) if distinct > 1 else None

    steps: list[SweepStep] = []
    labels: Labels = np.zeros(n, np.int16)
    # One k beyond the range shows whether its last k is an elbow.
    for k in range(1, min(result.reach + 1, distinct) + 1):
        progress = Progress(Message("sweeping", k=k), k / (result.reach + 2))
        work = _next_step(points, steps, labels, references, clustering, seed)
        step, labels = yield from with_progress(progress, work)
        steps.append(step)
        if k <= result.reach:
            yield replace(result, steps=tuple(steps))
    advice = Advice(None, (), Message("advice_none"))
    if distinct > 1:
        advice = yield from advise(steps, sample, jitter_variance, n, result.reach)
    yield replace(result, steps=tuple(steps[: result.reach]), advice=advice)


def _notes(n: int, max_k: int | None, distinct: int) -> tuple[Message, ...]:
    notes = [Message("silhouette_sampled", rows=SILHOUETTE_ROWS)] if n > SILHOUETTE_ROWS else []
    if distinct < (max_k or min(USUAL_RANGE, n)):
        notes.append(Message("range_cut", count=distinct))
    return tuple(notes)


def _next_step(
    points: Floats,
    steps: list[SweepStep],
    earlier: Labels,
    references: References | None,
    random: np.random.Generator,
    seed: int,
) -> Work[tuple[SweepStep, Labels]]:
    n, k = len(points), len(steps) + 1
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

    order = largest_first(state.centers, state.sizes)
    centers, labels = state.centers[order], np.argsort(order).astype(np.int16)[state.labels]
    total = steps[0].inertia if steps else state.inertia
    low, high = (yield from references.next_shares()) if steps and references else (1.0, 1.0)
    silhouette = math.nan
    if not why_undefined(labels):
        scored = yield from silhouettes(points, labels, SILHOUETTE_ROWS, every_row=False, seed=seed)
        silhouette = scored.mean
    preferred = inherit(centers, steps[-1].centers, steps[-1].colors.tolist()) if steps else []
    step = SweepStep(
        centers,
        state.sizes[order],
        choose_colors(centers, preferred),
        state.inertia,
        silhouette,
        scores.calinski_harabasz(state.inertia, total, n, k),
        scores.davies_bouldin(centers, labels, state.distances()),
        (low * total, high * total),
        np.bincount(earlier * np.int64(k) + labels, minlength=k * k).reshape(k, k)[: k - 1],
    )
    return step, labels
