"""The part of an exported script that repeats a spectral clustering."""

from collections.abc import Sequence

import numpy as np

from ...base.jobs import slow_imports
from ...base.source_code import literal
from ..lloyd.half_steps import HalfStep, Phase
from ..lloyd.script import final_run, lloyd_source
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
# classic setting, so its labels and inertia may differ.
print("The automatic graph has no equivalent in scikit-learn, so this result may differ.")
model = SpectralClustering(
    {k}, affinity="nearest_neighbors", n_neighbors={neighbors}, assign_labels="{assign}",
    random_state={seed},
)
labels = model.fit_predict(X)
"""


def spectral_script(
    embedding: Embedding, half_steps: Sequence[HalfStep], params: SpectralParams, seed: int
) -> Script:
    with slow_imports:
        from scipy.linalg import qr
    run, points = final_run(half_steps), embedding.points
    k, notes = params.k, {note.code: note.values for note in embedding.notes}
    if params.affinity == "auto":
        about = {"neighbors": min(10, len(points)), "assign": params.assign_labels}
        steps = _AUTO.format(k=k, seed=seed, **about)
        return Script("from sklearn.cluster import SpectralClustering\n", steps)
    graph_import, graph = _GRAPHS[params.affinity]
    gamma = params.gamma or notes.get("gamma_chosen", {}).get("gamma", 1)
    steps = graph.format(neighbors=min(params.neighbors, len(points)), gamma=float(gamma))
    steps += _ARBITRARY if "pieces_left" in notes else ""
    steps += _EMBED.format(k=k)
    rows = np.sort(qr(points.T, mode="r", pivoting=True)[1][:k])  # the most independent ones
    mixtures = np.linalg.lstsq(points[rows].T, run[0].centers.T)[0].T
    start = _MIXED_START.format(mixtures=literal(mixtures), rows=rows.tolist())
    if params.rotates:
        moves = sum(step.phase is Phase.ROTATE for step in run)
        imports, steps = "", steps + _UNIT_VECTORS + start + _DISCRETIZE.format(moves=moves)
    else:
        imports, lloyd = lloyd_source(points, "embedding", run)
        steps += start + lloyd
    imports += f"from sklearn.manifold import spectral_embedding\n{graph_import}"
    return Script(imports, steps)
