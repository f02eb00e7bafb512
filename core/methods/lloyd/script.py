"""Write the part of an exported script that repeats a run of Lloyd's algorithm."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import checkpoint, slow_imports
from ...base.source_code import MOST_TRIAL_CELLS, literal
from ...data.space import Space
from ..protocol import Script
from .half_steps import Ending, HalfStep, Phase
from .iterations import labels_at

_DEFAULT_LIMIT = 300  # scikit-learn's max_iter
_FIRST = "Start from the centers that began Centroid Lab's final run"
_LAST = "KMeans ends elsewhere from Centroid Lab's start, so use its final centers"
_BEFORE_LAST = "Start from the centers before Centroid Lab's last move"
_KMEANS = """\
model = KMeans(n_clusters={k}, init={init}, n_init=1, {limit}tol=0).fit({points})
labels, centers = model.labels_, model.cluster_centers_
"""
_LLOYD = """
# Lloyd's algorithm, written out: on this data scikit-learn's KMeans ends elsewhere, as it rounds
# distances, breaks ties and refills empty clusters in its own way.
tie_order = {order}  # a row as near to two centers goes to the earlier of these
refills = {refills}  # for each move: the centers that had lost their rows, and the row each took


def nearest(centers):
    squares = [(({points} - centers[cluster]) ** 2).sum(axis=1) for cluster in tie_order]
    return tie_order[np.argmin(squares, axis=0)]


for move in range({moves}):
    labels = nearest(centers)
    for cluster, row in refills.get(move, []):
        labels[row] = cluster
    groups = [{points}[labels == cluster] for cluster in range(len(centers))]
    centers = np.array([[fsum(line) / len(line) for line in group.T] for group in groups])
labels = nearest(centers)
"""


class StartSource(NamedTuple):
    """One way to write starting centers in a script."""

    centers: Floats  # what the script will compute, in the space that is clustered
    source: str  # the end of a comment's sentence, then the lines that define `start`
    init: str = "start"  # the expression for the centers


def kmeans_script(space: Space, steps: Sequence[HalfStep]) -> Script:
    """Return a script whose starting centers are in the data's units and rounded, if possible."""

    def forms(centers: Floats) -> Iterator[StartSource]:
        if space.points.size <= MOST_TRIAL_CELLS:
            for own in _rounded(space, centers):
                scaled = space.from_own_units(own)
                init = "start" if np.array_equal(scaled, own) else "scaler.transform(start)"
                yield StartSource(scaled, f", in the data's units.\nstart = {literal(own)}", init)
        yield StartSource(centers, f", in the units of X.\nstart = {literal(centers)}")

    return Script(*lloyd_source(space.points, "X", final_run(steps), forms), True)


def _rounded(space: Space, centers: Floats) -> Iterator[Floats]:
    """Yield the centers in the data's units: to a tenth of a standard deviation, then finer."""
    with np.errstate(all="ignore"):
        own = space.to_own_units(centers)
        tenth = np.abs(space.to_own_units(centers + space.deviations / 10) - own)
        places = np.where(np.isfinite(tenth) & (tenth > 0), -np.floor(np.log10(tenth)), 12)
    for more in (0, 1, 3) if np.isfinite(own).all() else ():
        pairs = zip(own.ravel().tolist(), places.ravel().tolist(), strict=True)
        yield np.reshape([round(value, int(n) + more) + 0.0 for value, n in pairs], own.shape)


def final_run(steps: Sequence[HalfStep]) -> Sequence[HalfStep]:
    """Return the half-steps from the last jump, or else from the start."""
    return steps[max(i for i, s in enumerate(steps) if s.phase in (Phase.START, Phase.JUMP)) :]


def lloyd_source(
    points: Floats,
    name: str,
    run: Sequence[HalfStep],
    forms: Callable[[Floats], Iterator[StartSource]],
) -> tuple[str, str]:
    """Return imports and source that cluster `name`, with `KMeans` if that gives our labels.

    `forms` yields ways to write some centers, from the most readable to the exact one.
    """
    with slow_imports:
        from sklearn.cluster import KMeans
    moves, last = [step for step in run if step.phase is Phase.MOVE], run[-1]
    k, labels = len(last.sizes), labels_at(points, run, len(run) - 1)
    limit, starts = max(1, len(moves)), [(_FIRST, run[0].centers)]
    if last.ending is Ending.CONVERGED:
        limit, starts = max(_DEFAULT_LIMIT, len(moves) + 1), [*starts, (_LAST, last.centers)]
    for comment, centers in starts:
        for start in forms(centers):
            checkpoint()
            with warnings.catch_warnings(action="ignore"):
                model = KMeans(k, init=start.centers, n_init=1, max_iter=limit, tol=0).fit(points)
            inertia = float(((points - model.cluster_centers_[model.labels_]) ** 2).sum())
            if np.array_equal(model.labels_, labels) and math.isclose(inertia, last.inertia):
                option = "" if limit == _DEFAULT_LIMIT else f"max_iter={limit}, "
                call = _KMEANS.format(k=k, init=start.init, limit=option, points=name)
                return (
                    "from sklearn.cluster import KMeans\n",
                    f"\n# {comment}{start.source}\n{call}",
                )
    comment, centers = starts[0]
    if last.ending is not Ending.CONVERGED and len(moves) > 1:
        # A mean that rounds differently can break a tie, and a short run has no time to recover.
        comment, centers, moves = _BEFORE_LAST, moves[-2].centers, moves[-1:]
    *_, start = forms(centers)
    order = np.arange(k) if last.tie_order is None else last.tie_order
    refills = {
        i: [(int(c), int(r)) for c, r in f.refilled] for i, f in enumerate(moves) if f.refilled
    }
    steps = _LLOYD.format(order=literal(order), refills=refills, points=name, moves=len(moves))
    return "", f"\n# {comment}{start.source}\ncenters = {start.init}\n{steps}"
