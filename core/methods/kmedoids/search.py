"""The search for the medoids with the lowest cost."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Integers
from ...base.jobs import Work
from .frames import EXACT_ROWS
from .params import MedoidParams
from .starts import choose_start, sample_of
from .swaps import SHORTLIST_PER_MEDOID, Rows, SwapRun

_LARGE_SAMPLE = 10_000  # rows that stand for more than `EXACT_ROWS`
_PAIRS_PER_PASS = 10**8  # of a candidate and a row, above `EXACT_ROWS`
_SAMPLES = 2  # more did not lower the final cost
_SMALL_DATA = 800  # rows, up to which restarts on all of them take no time to speak of
_LEAST_SAMPLE, _SAMPLE_PER_MEDOID, _SAMPLE_SHARE = 100, 12, 1 / 16
_PAIRS_FOR_RESTARTS, _RESTARTS = 10**7, (2, 30)


def search(
    rows: Rows, params: MedoidParams, random: np.random.Generator, placed: list[int] | None = None
) -> Work[SwapRun]:
    """Return the best run that the parameters ask for, or one run from `placed` medoids."""
    n, k = len(rows.points), params.k
    if n > EXACT_ROWS:
        return (yield from _search_large(rows, params, random, placed))
    if placed is not None or params.search == "once" or k == 1:
        return (yield from _run(rows, params, random, placed or []))
    size = max(_LEAST_SAMPLE, _SAMPLE_PER_MEDOID * k, int(_SAMPLE_SHARE * n))
    if params.search == "best" and n > max(_SMALL_DATA, 4 * size):
        return (yield from _search_from_samples(rows, params, random, size))
    affordable = int(np.clip(_PAIRS_FOR_RESTARTS // n**2, *_RESTARTS))
    best = yield from _run(rows, params, random, [])
    for _ in range((params.restarts if params.search == "restarts" else affordable) - 1):
        run = yield from _run(rows, params, random, [])
        best = run if run.beats(best) else best
    return best


def improve(run: SwapRun, params: MedoidParams, random: np.random.Generator) -> Work[None]:
    """Go on from the end of a run to the result of the best search, if that costs less."""
    best = yield from search(run.rows, replace(params, search="best"), random)
    if best.beats(run):
        yield from run.move_to(best.medoids)


def _run(
    rows: Rows, params: MedoidParams, random: np.random.Generator, placed: list[int]
) -> Work[SwapRun]:
    start = yield from choose_start(rows, params.k, params.init, random, placed)
    run = yield from SwapRun.starting(rows, start)
    yield from run.converge()
    return run


def _search_from_samples(
    rows: Rows, params: MedoidParams, random: np.random.Generator, size: int
) -> Work[SwapRun]:
    """Start from the best sample's medoids, as in CLARA (Kaufman and Rousseeuw, 1990)."""
    best = None
    for _ in range(_SAMPLES):
        found = yield from _run(sample_of(rows, size, params.k, random), params, random, [])
        run = yield from SwapRun.starting(rows, found.medoids)
        best = run if run.beats(best) else best
    assert best is not None
    yield from best.converge()
    return best


def _search_large(
    rows: Rows, params: MedoidParams, random: np.random.Generator, placed: list[int] | None
) -> Work[SwapRun]:
    """Find a sample's medoids. Then swap, by the cost of all rows, among the rows near them."""
    sample = sample_of(rows, _LARGE_SAMPLE, params.k, random)
    start: Integers | None = None
    if placed is not None:
        start = yield from choose_start(sample, params.k, params.init, random, placed)
    found = yield from search(sample, params, random, None if start is None else start.tolist())
    run = yield from SwapRun.starting(rows, found.medoids if start is None else start)
    count = min(_PAIRS_PER_PASS // len(rows.points), SHORTLIST_PER_MEDOID * params.k)
    near = yield from found.near_medoids(max(count, 0 if start is None else params.k))
    yield from run.swap_among(near)
    return run
