"""Write the part of an exported script that repeats a spectral clustering."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import checkpoint, slow_imports
from ...base.source_code import MOST_TRIAL_CELLS, MOST_TRIAL_ROWS, literal
from ..lloyd.half_steps import HalfStep, Phase
from ..lloyd.iterations import labels_at
from ..lloyd.script import StartSource, final_run, lloyd_source
from ..protocol import Script
from .embedding import Embedding
from .params import SpectralParams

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
_MIXED_START = """.
# An eigenvector's sign is arbitrary, so each center is a mixture of a few rows of the embedding.
mixtures = {mixtures}
start = mixtures @ embedding[{rows}]"""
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
_NO_EQUIVALENT = """
# Centroid Lab's automatic graph has no equivalent in scikit-learn. This is the closest setting.
print("The automatic graph has no equivalent in scikit-learn, so this result may differ.")"""
_STAND_IN = """
# scikit-learn lacks Centroid Lab's automatic graph, but here this graph gives the same clusters."""
_ESTIMATOR = """
model = SpectralClustering(
{arguments})
labels = model.fit_predict(X)
"""
_RENUMBER = """
# Number the clusters as Centroid Lab does, given the first row of each.
first_rows = {rows}
labels = np.argsort(labels[first_rows])[labels]
"""


def spectral_script(
    X: Floats, embedding: Embedding, steps: Sequence[HalfStep], params: SpectralParams, seed: int
) -> Script:
    """Return a call of `SpectralClustering` if that gives our clusters, or else the long form."""
    run, notes = final_run(steps), {note.code: note.values for note in embedding.notes}
    gamma = float(params.gamma or notes.get("gamma_chosen", {}).get("gamma", 1))
    is_auto = params.affinity == "auto"
    graphs: list[dict[str, Any]]
    if params.affinity == "rbf":
        gammas = dict.fromkeys([float(f"{gamma:.3g}"), gamma])
        graphs = [{"affinity": "rbf", "gamma": g} for g in gammas]
    else:
        chosen = notes.get("graph_chosen", {}).get("count", 10)
        counts = dict.fromkeys([10, chosen] if is_auto else [params.neighbors])
        graphs = [{"affinity": "nearest_neighbors", "n_neighbors": min(n, len(X))} for n in counts]
    common = {"assign_labels": params.assign_labels, "random_state": seed}
    trials = [{"n_clusters": params.k, **graph, **common} for graph in graphs]
    if len(X) <= MOST_TRIAL_ROWS and X.size <= MOST_TRIAL_CELLS:
        labels = labels_at(embedding.points, run, len(run) - 1)
        first_rows = np.unique(labels, return_index=True)[1]
        for arguments in trials:
            checkpoint()
            if np.array_equal(_estimate(X, arguments, first_rows), labels):
                renumber = _RENUMBER.format(rows=literal(first_rows))
                return _estimator_script(arguments, _STAND_IN if is_auto else "", renumber)
    if is_auto:
        return _estimator_script(trials[0], _NO_EQUIVALENT, "")
    graph_import, graph = _GRAPHS[params.affinity]
    source = graph.format(neighbors=min(params.neighbors, len(X)), gamma=gamma)
    source += _ARBITRARY if "pieces_left" in notes else ""
    imports, labeling = _labeling(embedding.points, run, params.rotates)
    imports += f"from sklearn.manifold import spectral_embedding\n{graph_import}"
    return Script(imports, source + _EMBED.format(k=params.k) + labeling)


def _estimate(X: Floats, arguments: dict[str, Any], first_rows: Integers) -> Integers:
    """Return the renumbered labels that the short script would give, or none if it would fail."""
    with slow_imports:
        from sklearn.cluster import SpectralClustering
    try:
        with warnings.catch_warnings(action="ignore"):
            labels = SpectralClustering(**arguments).fit_predict(X)
        return np.asarray(np.argsort(labels[first_rows])[labels])
    except (ValueError, TypeError, IndexError, RuntimeError):  # too few rows or clusters
        return first_rows[:0]


def _estimator_script(arguments: dict[str, Any], before: str, after: str) -> Script:
    lines = "".join(f"    {name}={value!r},\n" for name, value in arguments.items())
    call = _ESTIMATOR.format(arguments=lines.replace("'", '"'))
    return Script("from sklearn.cluster import SpectralClustering\n", before + call + after)


def _labeling(points: Floats, run: Sequence[HalfStep], rotates: bool) -> tuple[str, str]:
    """Return imports and source that label the (n, k) embedded `points` from our own start."""
    with slow_imports:
        from scipy.linalg import qr
    pivots = qr(points.T, mode="r", pivoting=True)[1]
    rows = np.sort(pivots[: points.shape[1]])  # the most linearly independent rows

    def forms(centers: Floats) -> Iterator[StartSource]:
        exact = np.linalg.lstsq(points[rows].T, centers.T)[0].T
        is_small = points.size <= MOST_TRIAL_CELLS
        for mixtures in [exact.round(2) + 0.0, exact.round(4) + 0.0] * is_small + [exact]:
            source = _MIXED_START.format(mixtures=literal(mixtures), rows=rows.tolist())
            yield StartSource(mixtures @ points[rows], source)

    if not rotates:
        return lloyd_source(points, "embedding", run, forms)
    *_, start = forms(run[0].centers)
    turns = _DISCRETIZE.format(moves=sum(step.phase is Phase.ROTATE for step in run))
    begin = f"\n# Start from Centroid Lab's axes{start.source}\ncenters = start\n"
    return "", _UNIT_VECTORS + begin + turns
