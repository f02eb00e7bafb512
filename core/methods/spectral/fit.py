"""Spectral clustering as a whole: from rows to an embedding, and from there to half-steps."""

import numpy as np
from scipy import sparse

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...data.distinct import count_distinct_rows
from ..lloyd.fit import kmeans, renumbered
from ..lloyd.half_steps import HalfStep, collect
from . import graphs
from .auto import unit_rows
from .discretize import discretize
from .eigen import shown_count, spectrum
from .embedding import NEAR_ROWS, Embedding
from .grid import find_grid
from .kernel import kernel_graph
from .link_sample import sample_links
from .nodes import local_graph
from .params import SpectralParams

MOST_CLUSTERS = 200
MOST_ROWS = {"rbf": 15_000, "nearest_neighbors": 100_000}
_MOST_LINKS = 5_000_000


def embed(points: Floats, params: SpectralParams, seed: int) -> Work[Embedding]:
    k, n = params.k, len(points)
    _refuse_what_would_not_fit(n, params)
    if (found := (yield from count_distinct_rows(points, max(2, k)))) < max(2, k):
        raise Problem("too_few_distinct" if k > 1 else "no_graph", k=k, count=found)
    notes: list[Message] = []
    if params.affinity == "auto":
        work = _auto_graph(points, k, seed, notes)
        graph, drawn, known, row_of, node_of, places = yield from work
    else:
        row_of, node_of, known = np.arange(n), np.arange(n), None
        graph, drawn = yield from _classic_graph(points, params, notes)

    yield Progress(Message("solving"))
    pieces = graphs.count_pieces(graph) if sparse.issparse(graph) else 1
    if pieces > k:
        notes.append(
            Message("pieces_joined" if params.affinity == "auto" else "pieces_left", count=pieces)
        )
    count = max(shown_count(k), min(pieces, 40) + 3)
    values, vectors, roots = known or spectrum(graph, count, seed)
    vectors = vectors / roots[:, None]
    vectors /= np.linalg.norm(vectors, axis=0).max() / len(vectors) ** 0.5
    if params.affinity == "auto":
        places = unit_rows(places[:, :k]) if params.rotates else places
    elif params.rotates:
        places = unit_rows(vectors[:, :k] / np.linalg.norm(vectors[:, :k], axis=0))
    else:
        places = vectors[:, :k]
    links = sparse.triu(drawn, 1, format="coo")
    edges, weights = (
        np.column_stack([links.row, links.col]),
        links.data / links.data.max(initial=1e-300),
    )
    places = np.ascontiguousarray(places)
    return Embedding(row_of, edges, weights, places, node_of, values, vectors, tuple(notes))


def label(
    embedding: Embedding, params: SpectralParams, seed: int, placed: Floats | None
) -> Work[list[HalfStep]]:
    """Return the half-steps that cluster the points of the embedding."""
    if not params.rotates:
        return (yield from collect(kmeans(embedding.points, params, seed, placed)))
    steps = yield from collect(discretize(embedding.points, params.max_iter, seed))
    return list(renumbered(steps))


def _refuse_what_would_not_fit(n: int, params: SpectralParams) -> None:
    if params.k > MOST_CLUSTERS:
        raise Problem("spectral_k", limit=MOST_CLUSTERS)
    limit = MOST_ROWS.get(params.affinity, n)
    if params.affinity == "rbf" and n > limit:
        raise Problem("rbf_too_large", rows=n, size=8e-9 * n * n, limit=limit)
    if params.affinity == "nearest_neighbors":
        limit = min(limit, _MOST_LINKS // params.neighbors)
        if n > limit:
            raise Problem("graph_too_large", count=params.neighbors, limit=limit)


def _auto_graph(
    points: Floats, k: int, seed: int, notes: list[Message]
) -> Work[graphs.EmbeddedGraph]:
    if grid := (yield from find_grid(points, k, seed)):
        return (yield from kernel_graph(points, grid, k, seed, notes))
    return (yield from local_graph(points, k, seed, notes))


def _classic_graph(
    points: Floats, params: SpectralParams, notes: list[Message]
) -> Work[tuple[graphs.Graph, graphs.Graph]]:
    """Return the graph, and the part of it to draw."""
    n, gamma = len(points), params.gamma
    if params.affinity == "nearest_neighbors":
        if params.neighbors > n:
            notes.append(Message("fewer_neighbours", count=n))
        count = min(params.neighbors, n)
        _, indices = yield from graphs.find_neighbors(points, count, classic=True)
        graph = graphs.neighbor_graph(indices, np.ones(indices.shape))
        return graph, graph
    if not gamma:
        distances, _ = yield from graphs.find_neighbors(points, min(NEAR_ROWS, n), classic=True)
        reach = distances[:, -1][distances[:, -1] > 0]
        gamma = 1 / float(np.median(reach) ** 2 if len(reach) else points.var(axis=0).sum())
        notes.append(Message("gamma_chosen", gamma=gamma))
    graph = yield from graphs.rbf_graph(points, gamma)
    return graph, sample_links(graph)
