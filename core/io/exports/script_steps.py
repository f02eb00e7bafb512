"""The part of an exported script that clusters `X`, and leaves `labels` and `inertia`."""

import math
import textwrap
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress
from ...methods.lloyd.frames import Ending, Frame, Phase
from ...methods.spectral.embedding import Embedding
from ...model.result import Result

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
_GRAPHS = {
    "nearest_neighbors": (
        "from sklearn.neighbors import kneighbors_graph\n",
        """
# Each row is linked to its nearest, and a one-way link counts half.
graph = kneighbors_graph(X - X.mean(axis=0), {neighbors}, include_self=True)
graph = (graph + graph.T) / 2
""",
    ),
    "rbf": (
        "from sklearn.metrics.pairwise import rbf_kernel\n",
        """
# Links weigh exp(-gamma * squared distance).
graph = rbf_kernel(X - X.mean(axis=0), gamma={gamma!r})
graph[graph < 1e-12] = 0
""",
    ),
}
_EMBED = """\
embedding = spectral_embedding(graph, n_components={k}, drop_first=False, random_state=0)
"""
_UNIT_VECTORS = """\
embedding /= np.linalg.norm(embedding, axis=0)
embedding /= np.maximum(np.linalg.norm(embedding, axis=1, keepdims=True), 1e-300)
"""
_MIXED_START = """
# The centers that began the final run. An eigenvector's sign is arbitrary, so each center is
# given as a mixture of a few rows of the embedding.
mixtures = {mixtures}
centers = mixtures @ embedding[{rows}]
"""
_DISCRETIZE = """
# Labeling by rotation (discretize): the centers are perpendicular axes that turn to fit the rows.
for _ in range({moves}):
    labels = (embedding @ centers.T).argmax(axis=1)
    left, _, right = np.linalg.svd(np.eye(len(centers))[labels].T @ embedding)
    centers = left @ right
labels = (embedding @ centers.T).argmax(axis=1)
"""
_ARBITRARY = """
# The graph falls into more pieces than there are clusters. Any grouping of the pieces is as good
# as another, so these labels may differ from Centroid Lab's.
"""
_AUTO = """
# Centroid Lab's automatic graph ("auto") has no equivalent in scikit-learn. This uses the nearest
# classic setting, so its labels and inertia may differ. Centroid Lab's inertia was {inertia:.10g}.
print("The automatic graph has no equivalent in scikit-learn, so this result may differ.")
model = SpectralClustering(
    {k}, affinity="nearest_neighbors", n_neighbors={neighbors}, assign_labels="{assign}",
    random_state={seed},
)
labels = model.fit_predict(X)
"""
_INERTIA = """
# The inertia about the clusters' means.
inertia = sum(((X[labels == c] - X[labels == c].mean(axis=0)) ** 2).sum() for c in set(labels))
"""


def method_steps(result: Result) -> Work[tuple[str, str]]:
    """The imports, and the steps."""
    yield Progress(Message("checking_script"))
    frames, embedding = result.solution.frames, result.solution.embedding
    run = frames[max(i for i, f in enumerate(frames) if f.phase in (Phase.START, Phase.JUMP)) :]
    if embedding is not None:
        return _spectral(result, embedding, run)
    start = _START.format(centers=literal(run[0].centers))
    imports, steps = _lloyd(result, result.space.points, "X", run)
    return imports, f"{start}{steps}inertia = ((X - centers[labels]) ** 2).sum()\n"


def literal(values: NDArray[Any]) -> str:
    """An array as source code, with every digit."""

    def listed(line: NDArray[Any], indent: str) -> str:
        text = repr(line.tolist()).replace("inf", "np.inf")
        return f"\n{indent} ".join(textwrap.wrap(text, 80, break_on_hyphens=False))

    if values.ndim == 1:
        return f"np.array({listed(values, '   ')})"
    return "np.array([\n" + "".join(f"    {listed(line, '    ')},\n" for line in values) + "])"


def _lloyd(result: Result, points: Floats, name: str, run: Sequence[Frame]) -> tuple[str, str]:
    """By scikit-learn where that gives the same labels, which is nearly always."""
    with slow_imports:
        from sklearn.cluster import KMeans
    moves, last = [frame for frame in run if frame.phase is Phase.MOVE], run[-1]
    limit = max(300, len(moves) + 1) if last.ending is Ending.CONVERGED else len(moves)
    model = KMeans(len(last.sizes), init=run[0].centers, n_init=1, max_iter=max(1, limit), tol=0)
    with warnings.catch_warnings(action="ignore"):
        model.fit(points)
    inertia = float(((points - model.cluster_centers_[model.labels_]) ** 2).sum())
    if np.array_equal(model.labels_, result.labels) and math.isclose(inertia, last.inertia):
        return "from sklearn.cluster import KMeans\n", _KMEANS.format(limit=limit, points=name)
    order = np.arange(len(last.sizes)) if last.tie_order is None else last.tie_order
    refills = {
        i: [(int(c), int(r)) for c, r in f.refilled] for i, f in enumerate(moves) if f.refilled
    }
    steps = _LLOYD.format(order=literal(order), refills=refills, points=name, moves=len(moves))
    return "", steps


def _spectral(result: Result, embedding: Embedding, run: Sequence[Frame]) -> tuple[str, str]:
    with slow_imports:
        from scipy.linalg import qr
    settings, points = result.project.settings, embedding.points
    k, notes = settings.k, {note.code: note.values for note in embedding.notes}
    if settings.affinity == "auto":
        about = {"neighbors": min(10, len(points)), "assign": settings.assign_labels}
        steps = _AUTO.format(k=k, seed=settings.seed, inertia=result.inertia, **about)
        return "from sklearn.cluster import SpectralClustering\n", steps + _INERTIA
    graph_import, graph = _GRAPHS[settings.affinity]
    gamma = settings.gamma or notes.get("gamma_chosen", {}).get("gamma", 1)
    steps = graph.format(neighbors=min(settings.neighbors, len(points)), gamma=float(gamma))
    steps += _ARBITRARY if "pieces_left" in notes else ""
    steps += _EMBED.format(k=k)
    rows = np.sort(qr(points.T, mode="r", pivoting=True)[1][:k])  # the most independent ones
    mixtures = np.linalg.lstsq(points[rows].T, run[0].centers.T)[0].T
    start = _MIXED_START.format(mixtures=literal(mixtures), rows=rows.tolist())
    if settings.assign_labels == "discretize":
        moves = sum(frame.phase is Phase.ROTATE for frame in run)
        imports, steps = "", steps + _UNIT_VECTORS + start + _DISCRETIZE.format(moves=moves)
    else:
        imports, lloyd = _lloyd(result, points, "embedding", run)
        steps += start + lloyd
    imports += f"from sklearn.manifold import spectral_embedding\n{graph_import}"
    return imports, steps + _INERTIA
