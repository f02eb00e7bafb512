"""k-means as a whole: the start, the restarts and the numbering of the clusters."""

from collections.abc import Iterator

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.parameters import Settings
from .best_search import best_run
from .frames import Frame
from .iterations import lloyd
from .seeding import SEEDINGS, kmeans_plus_plus

_CELLS_AT_ONCE = 1 << 17
_SAME_INERTIA = 1e-12


def kmeans(
    points: Floats, settings: Settings, placed: Floats | None, *, improves: bool = False
) -> Iterator[Frame | Progress]:
    """The frames of one run on (n, d) `points`.

    With `placed` centers (up to k, in their order) that is one plain Lloyd run, and its frames
    come as they are computed; `improves` goes on from its end with the best search. Otherwise
    it is the best run found, with its largest cluster first.
    """
    if (found := (yield from count_distinct_rows(points, settings.k))) < settings.k:
        raise Problem("too_few_distinct", k=settings.k, count=found)
    random = np.random.default_rng(settings.seed)
    if placed is None:
        yield from renumbered((yield from _lowest_run(points, settings, random)))
        return
    centers = kmeans_plus_plus(points, settings.k, random, placed)
    start = yield from _collect(centers, Progress(Message("seeding")))
    if improves:
        yield from best_run(points, start, settings, random, whole_first=True)
    else:
        yield from lloyd(points, start, settings.max_iter, settings.tol)


def count_distinct_rows(points: Floats, enough: int) -> Work[int]:
    """Their number, or `enough` if there are at least as many."""
    seen: set[bytes] = set()
    start, size = 0, 2 * enough
    while start < len(points) and len(seen) < enough:
        yield Progress(Message("preparing"))
        block = points[start : start + size] + 0.0  # which turns -0.0 into 0.0
        seen.update(block.view(f"V{8 * points.shape[1]}").ravel().tolist())
        start, size = start + size, max(size, _CELLS_AT_ONCE // points.shape[1])
    return min(len(seen), enough)


def largest_first(centers: Floats, sizes: Integers) -> Integers:
    """Clusters of one size go by their centers, so that numbers do not depend on the start."""
    return np.lexsort((*centers.T[::-1], -sizes))


def _collect(centers: Iterator[Floats], progress: Progress) -> Work[Floats]:
    start = []
    for center in centers:
        start.append(center)
        yield progress
    return np.array(start)


def _lowest_run(
    points: Floats, settings: Settings, random: np.random.Generator
) -> Work[list[Frame]]:
    tries = settings.tries
    best: list[Frame] = []
    lowest = np.inf
    for index in range(tries):
        progress = Progress(Message("trying_start", number=index + 1, count=tries), index / tries)
        progress = progress if tries > 1 else Progress(Message("searching"))
        start = yield from _collect(SEEDINGS[settings.init](points, settings.k, random), progress)
        frames = []
        run: Iterator[Frame | Progress] = lloyd(points, start, settings.max_iter, settings.tol)
        if settings.search == "best":
            run = best_run(points, start, settings, random, whole_first=False)
        for item in run:
            if isinstance(item, Frame):
                frames.append(item)
            yield progress
        if frames[-1].inertia < lowest * (1 - _SAME_INERTIA):
            best, lowest = frames, frames[-1].inertia
    return best


def renumbered(frames: list[Frame], sizes: Integers | None = None) -> Iterator[Frame]:
    """Yield the frames with the largest cluster first, by `sizes` or else by the last frame's."""
    last = frames[-1]
    order = largest_first(last.centers, last.sizes if sizes is None else sizes)
    number = np.argsort(order)
    tie_order = number if last.tie_order is None else number[last.tie_order]
    centers = original = np.empty(0)
    for frame in frames:
        if frame.centers is not original:  # an assignment shares its centers with the frame before
            original, centers = frame.centers, frame.centers[order]
        yield frame._replace(
            centers=centers,
            sizes=frame.sizes[order],
            refilled=tuple((int(number[center]), row) for center, row in frame.refilled),
            tie_order=tie_order,
        )
