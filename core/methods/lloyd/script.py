"""The part of an exported script that repeats a run of Lloyd's algorithm."""

import math
import warnings
from collections.abc import Sequence

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import slow_imports
from ...base.source_code import literal
from ..protocol import Script
from .half_steps import Ending, HalfStep, Phase
from .iterations import labels_at

_START = """
# The centers that began the final run of Lloyd's algorithm.
centers = {centers}
"""
_KMEANS = """\
model = KMeans(len(centers), init=centers, n_init=1, max_iter={limit}, tol=0).fit({points})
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


def kmeans_script(points: Floats, steps: Sequence[HalfStep]) -> Script:
    run = final_run(steps)
    imports, source = lloyd_source(points, "X", run)
    return Script(imports, _START.format(centers=literal(run[0].centers)) + source, True)


def final_run(steps: Sequence[HalfStep]) -> Sequence[HalfStep]:
    """Return the half-steps from the last jump, or else from the start."""
    return steps[max(i for i, s in enumerate(steps) if s.phase in (Phase.START, Phase.JUMP)) :]


def lloyd_source(points: Floats, name: str, run: Sequence[HalfStep]) -> tuple[str, str]:
    """Return imports and source that cluster `name`, by scikit-learn if that gives our labels."""
    with slow_imports:
        from sklearn.cluster import KMeans
    moves, last = [step for step in run if step.phase is Phase.MOVE], run[-1]
    limit = max(300, len(moves) + 1) if last.ending is Ending.CONVERGED else len(moves)
    model = KMeans(len(last.sizes), init=run[0].centers, n_init=1, max_iter=max(1, limit), tol=0)
    with warnings.catch_warnings(action="ignore"):
        model.fit(points)
    inertia = float(((points - model.cluster_centers_[model.labels_]) ** 2).sum())
    if np.array_equal(model.labels_, labels_at(points, run, len(run) - 1)) and math.isclose(
        inertia, last.inertia
    ):
        return "from sklearn.cluster import KMeans\n", _KMEANS.format(limit=limit, points=name)
    order = np.arange(len(last.sizes)) if last.tie_order is None else last.tie_order
    refills = {
        i: [(int(c), int(r)) for c, r in f.refilled] for i, f in enumerate(moves) if f.refilled
    }
    steps = _LLOYD.format(order=literal(order), refills=refills, points=name, moves=len(moves))
    return "", steps
