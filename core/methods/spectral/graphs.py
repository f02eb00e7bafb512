"""Similarity graphs, as symmetric matrices."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from ...base.arrays import Floats, Integers
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress
from ...base.native.threads import thread_count

Graph = Any  # a scipy sparse array, or a dense one
Spectrum = tuple[Floats, Floats, Floats]
_LINKING = Message("linking")
MIN_WEIGHT = 1e-12
_MOST_TREE_COLUMNS = 10


class EmbeddedGraph(NamedTuple):
    """A default graph, and the embedding that it gives to all rows."""

    graph: Graph
    drawn: Graph  # the part of it to draw
    spectrum: Spectrum | None  # that of `graph`, if it came as a by-product
    row_of: Integers  # for each node
    node_of: Integers  # for each row
    places: Floats  # (rows, about k), each of length 1


def find_neighbors(
    points: Floats, count: int, around: Floats | None = None, *, classic: bool = False
) -> Work[tuple[Floats, Integers]]:
    """Find the `count` nearest `points` to each row of `around`, which defaults to `points`.

    Return distances and indices. A row is its own nearest. `classic` breaks ties as scikit-learn.
    """
    (n, d), middle = points.shape, points.mean(axis=0)
    points = points - middle  # with many columns the search uses dot products
    around = points if around is None else around - middle
    if classic or d > _MOST_TREE_COLUMNS:
        with slow_imports:
            from sklearn.neighbors import NearestNeighbors
        method = "auto" if classic else "brute"
        search = NearestNeighbors(n_neighbors=count, algorithm=method).fit(points).kneighbors
    else:
        search = partial(KDTree(points).query, k=range(1, count + 1), workers=thread_count())
    batch, found = max(64, min(400_000 // count, 10**9 // (n * d))), []
    for start in range(0, len(around), batch):
        yield Progress(_LINKING, start / len(around))
        found.append(search(around[start : start + batch]))
    distances, indices = zip(*found, strict=True)
    return np.concatenate(distances), np.concatenate(indices)


def directed_graph(indices: Integers, weights: Floats) -> Graph:
    n = len(indices)
    kept = indices != np.arange(n)[:, None]
    starts = np.r_[0, kept.sum(axis=1).cumsum()]
    return sparse.csr_array((weights[kept], indices[kept], starts), (n, n))


def neighbor_graph(indices: Integers, weights: Floats) -> Graph:
    """Build a symmetric neighbor graph, where a one-way link counts half, as in scikit-learn."""
    links = directed_graph(indices, weights)
    return (links + links.T) / 2


def rbf_graph(points: Floats, gamma: float) -> Work[Graph]:
    """Build `exp(-gamma d²)` between all rows, as a sparse matrix if nearly all is negligible."""
    n = len(points)
    graph, batch, filled = np.empty((n, n)), max(1, 20_000_000 // (n * (8 + points.shape[1]))), 0
    for start in range(0, n, batch):
        yield Progress(_LINKING, start / n)
        block = graph[start : start + batch]
        np.exp(-gamma * cdist(points[start : start + batch], points, "sqeuclidean"), out=block)
        block[block < MIN_WEIGHT] = 0
        filled += int(np.count_nonzero(block))
    np.fill_diagonal(graph, 0)
    if filled > 300 * n:
        return graph
    blocks = []
    for start in range(0, n, 1000):
        yield Progress(_LINKING)
        blocks.append(sparse.csr_array(graph[start : start + 1000]))
    return sparse.vstack(blocks, format="csr")


def count_pieces(graph: Graph) -> int:
    return int(csgraph.connected_components(graph, directed=False, return_labels=False))


def join_pieces(graph: Graph, points: Floats, counts: Integers, k: int) -> Work[Graph]:
    """Link the nearest connected components, tiny ones first, until at most k are left."""
    count, piece = csgraph.connected_components(graph, directed=False)
    if count <= k:
        return graph
    gaps, ends = np.full((count, count), np.inf), np.zeros((count, count), np.int64)
    members = [np.flatnonzero(piece == index) for index in range(count)]
    order, starts = np.concatenate(members), np.cumsum([0, *map(len, members)])[:-1]
    for index, rows in enumerate(members):
        for some in np.array_split(rows, 1 + len(rows) // 200):
            yield Progress(_LINKING)
            nearest = np.minimum.reduceat(cdist(points[some], points[order]), starts, axis=1)
            closer = nearest.min(axis=0) < gaps[index]
            gaps[index, closer] = nearest.min(axis=0)[closer]
            ends[index, closer] = some[nearest.argmin(axis=0)][closer]

    group, sizes, links = np.arange(count), np.bincount(piece, counts), []
    for _ in range(count - k):
        yield Progress(_LINKING)
        weight = np.bincount(group, sizes, count)[group]
        is_tiny = weight < 0.1 * counts.sum() / k
        allowed = (group != group[:, None]) & (is_tiny[:, None] if is_tiny.any() else True)
        a, b = np.unravel_index(np.where(allowed, gaps, np.inf).argmin(), gaps.shape)
        links.append((ends[a, b], ends[b, a]))
        group[group == group[a]] = group[b]
    bridges = sparse.csr_array((np.full(len(links), graph.max()), np.transpose(links)), graph.shape)
    return graph + bridges + bridges.T
