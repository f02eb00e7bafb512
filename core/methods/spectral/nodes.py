"""Build the default neighbor graph on distinct or sampled rows, and embed the other rows."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work, with_progress
from ...base.messages import Message, Progress
from ...data.distinct import count_distinct_rows
from ..lloyd.partition import nearest_centers
from .auto import Candidate, choose_graph, unit_rows
from .graphs import EmbeddedGraph, find_neighbors
from .node_sample import sample_nodes

_SMALL_SAMPLE, _SAMPLE = 2000, 5000  # nodes. Only over twice as many rows are sampled.
_NODES_FOR_A_CLUSTER = 100
_BLENDED_NODES = 4


def local_graph(points: Floats, k: int, seed: int, notes: list[Message]) -> Work[EmbeddedGraph]:
    """Return the best nearest-neighbor graph, and each row's position in its embedding.

    A small sample is enough if its groups are clear. Otherwise more rows may tell them apart.
    """
    distinct = yield from count_distinct_rows(points, 2 * _SMALL_SAMPLE + 1)
    chosen, is_sampled = None, True
    if distinct > 2 * _SMALL_SAMPLE and k * _NODES_FOR_A_CLUSTER <= _SMALL_SAMPLE:
        row_of, counts = yield from sample_nodes(points, _SMALL_SAMPLE, seed)
        chosen = yield from choose_graph(points[row_of], counts, k, seed, usual_only=True)
    if chosen is None or not chosen.cut.is_clear:
        is_sampled = (yield from count_distinct_rows(points, 2 * _SAMPLE + 1)) > 2 * _SAMPLE
        row_of, counts = yield from sample_nodes(
            points, _SAMPLE if is_sampled else len(points), seed
        )
        chosen = yield from choose_graph(points[row_of], counts, k, seed)
    notes.append(Message("graph_chosen", count=chosen.neighbors))
    node_of, places = row_of, chosen.cut.points
    if len(row_of) < len(points):
        code = "representatives" if is_sampled else "duplicates_merged"
        notes.append(Message(code, count=len(row_of)))
        node_of, places = yield from _embed_rows(points, points[row_of], chosen, is_sampled)
    return EmbeddedGraph(chosen.graph, chosen.graph, chosen.shown, row_of, node_of, places)


def _embed_rows(
    points: Floats, nodes: Floats, chosen: Candidate, is_sampled: bool
) -> Work[tuple[Integers, Floats]]:
    """Return each row's nearest node and embedding. At a cluster border, blend several nodes."""
    n, links = len(points), chosen.graph.tocoo()
    is_border = np.zeros(len(nodes), bool)
    is_border[links.row[chosen.cut.labels[links.row] != chosen.cut.labels[links.col]]] = is_sampled
    node_of, places = np.empty(n, np.int64), np.empty((n, chosen.cut.points.shape[1]))
    batch = max(1000, 200_000 // points.shape[1])
    for start in range(0, n, batch):
        yield Progress(Message("linking"), start / n)
        some = slice(start, start + batch)
        node_of[some] = nearest_centers(points[some], nodes)
        places[some] = chosen.cut.points.take(node_of[some], axis=0)
        if len(rows := start + np.flatnonzero(is_border[node_of[some]])):
            work = find_neighbors(nodes, _BLENDED_NODES, points[rows])
            distances, near = yield from with_progress(
                Progress(Message("linking"), start / n), work
            )
            weights = 1 / (distances / distances[:, -1:].clip(1e-300) + 1e-12)
            places[rows] = unit_rows(np.einsum("ij,ijk->ik", weights, chosen.cut.points[near]))
    return node_of, places
