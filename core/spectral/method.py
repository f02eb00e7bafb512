"""Spectral clustering as a whole: from rows to an embedding, and from there to frames."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from core.algorithms.frames import Frame, Phase, collect
from core.algorithms.kmeans import count_distinct_rows, kmeans, renumbered
from core.algorithms.partition import nearest_centers
from core.arrays import Floats, Integers
from core.jobs import Work
from core.parameters import Settings
from core.problems import Note, Problem, Progress
from core.spectral import graphs
from core.spectral.auto import choose_graph, unit_rows
from core.spectral.discretize import discretize
from core.spectral.eigen import spectrum
from core.spectral.embedding import Embedding

MOST_CLUSTERS = 200
MOST_NODES = 10_000  # `auto` takes a sample of half as many from more distinct rows than this
MOST_ROWS = {"rbf": 15_000, "nearest_neighbors": 100_000}
_MOST_LINKS = 5_000_000
_SHOWN_NEIGHBOURS = 12  # of a dense graph


def embed(points: Floats, settings: Settings) -> Work[Embedding]:
    k, n = settings.k, len(points)
    _refuse_what_would_not_fit(n, settings)
    if (found := (yield from count_distinct_rows(points, max(2, k)))) < max(2, k):
        raise Problem("too_few_distinct" if k > 1 else "no_graph", k=k, count=found)
    notes: list[Note] = []
    if settings.affinity == "auto":
        row_of, node_of = yield from _choose_nodes(points, settings.seed, notes)
        chosen = yield from choose_graph(points[row_of], k, settings.seed)
        graph = drawn = chosen.graph
        notes.insert(0, Note("graph_chosen", count=chosen.neighbours))
    else:
        row_of = node_of = np.arange(n)
        graph, drawn = yield from _classic_graph(points, settings, notes)

    yield Progress(Note("solving"))
    pieces = graphs.count_pieces(graph) if sparse.issparse(graph) else 1
    if pieces > k:
        notes.append(
            Note("pieces_joined" if settings.affinity == "auto" else "pieces_left", count=pieces)
        )
    values, vectors, roots = spectrum(graph, max(12, k + 4, min(pieces, 40) + 3), settings.seed)
    vectors = vectors / roots[:, None]
    vectors /= np.linalg.norm(vectors, axis=0).max() / len(vectors) ** 0.5
    if settings.affinity == "auto":
        rotates = settings.assign_labels == "discretize"
        places = unit_rows(chosen.points[:, :k]) if rotates else chosen.points
    elif settings.assign_labels == "discretize":
        places = unit_rows(vectors[:, :k] / np.linalg.norm(vectors[:, :k], axis=0))
    else:
        places = vectors[:, :k]
    links = sparse.triu(drawn, 1, format="coo")
    edges, weights = (
        np.column_stack([links.row, links.col]),
        links.data / links.data.max(initial=1e-300),
    )
    places = np.ascontiguousarray(places[node_of])
    return Embedding(places, node_of, row_of, edges, weights, values, vectors, tuple(notes))


def label(
    embedding: Embedding, settings: Settings, placed: Floats | None
) -> Iterator[Frame | Progress]:
    """The frames: the data, its graph, the spectrum, a run in the embedding, and the way home."""
    if settings.assign_labels == "discretize":
        frames = yield from collect(discretize(embedding.points, settings.max_iter, settings.seed))
        run: Iterator[Frame | Progress] = renumbered(frames)
    else:
        run = kmeans(embedding.points, settings, placed)
    for item in run:
        if isinstance(item, Frame) and item.phase is Phase.START:
            yield from (
                item._replace(phase=phase) for phase in (Phase.DATA, Phase.GRAPH, Phase.SPECTRUM)
            )
        if isinstance(item, Frame) and item.ending:
            yield item._replace(ending=None)
            item = item._replace(phase=Phase.HOME, changed=0)
        yield item


def _refuse_what_would_not_fit(n: int, settings: Settings) -> None:
    if settings.k > MOST_CLUSTERS:
        raise Problem("spectral_k", limit=MOST_CLUSTERS)
    limit = MOST_ROWS.get(settings.affinity, n)
    if settings.affinity == "rbf" and n > limit:
        raise Problem("rbf_too_large", rows=n, size=8e-9 * n * n, limit=limit)
    if settings.affinity == "nearest_neighbors":
        limit = min(limit, _MOST_LINKS // settings.neighbors)
        if n > limit:
            raise Problem("graph_too_large", count=settings.neighbors, limit=limit)


def _choose_nodes(points: Floats, seed: int, notes: list[Note]) -> Work[tuple[Integers, Integers]]:
    """A row for each node, and a node for each row. Equal rows share one."""
    n, random = len(points), np.random.default_rng(seed)
    is_sampled = (yield from count_distinct_rows(points, MOST_NODES + 1)) > MOST_NODES
    order = random.permutation(n) if is_sampled else np.arange(n)
    first: dict[bytes, int] = {}
    for start in range(0, n, MOST_NODES // 2):
        yield Progress(Note("preparing"))
        rows = order[start : start + MOST_NODES // 2]
        keys = (points[rows] + 0.0).view(f"V{8 * points.shape[1]}").ravel().tolist()
        first = dict(zip(keys, rows.tolist(), strict=True)) | first
        if is_sampled and len(first) >= 0.4 * MOST_NODES:
            break
    row_of = np.sort(list(first.values()))
    if len(row_of) == n:
        return row_of, row_of
    notes.append(Note("representatives" if is_sampled else "duplicates_merged", count=len(row_of)))
    nodes, batch, nearest = points[row_of], max(1000, 200_000 // points.shape[1]), []
    for start in range(0, n, batch):
        yield Progress(Note("linking"), start / n)
        nearest.append(nearest_centers(points[start : start + batch], nodes))
    return row_of, np.concatenate(nearest).astype(np.int64)


def _classic_graph(
    points: Floats, settings: Settings, notes: list[Note]
) -> Work[tuple[graphs.Graph, graphs.Graph]]:
    """The graph, and the part of it to draw."""
    wanted = settings.neighbors if settings.affinity == "nearest_neighbors" else _SHOWN_NEIGHBOURS
    distances, indices = yield from graphs.find_neighbours(points, min(wanted, len(points)))
    if settings.affinity == "nearest_neighbors":
        if wanted > len(points):
            notes.append(Note("fewer_neighbours", count=len(points)))
        graph = graphs.neighbour_graph(indices, np.ones(indices.shape))
        return graph, graph
    gamma = settings.gamma
    if not gamma:
        reach = distances[:, -1][distances[:, -1] > 0]
        gamma = 1 / float(np.median(reach) ** 2 if len(reach) else points.var(axis=0).sum())
        notes.append(Note("gamma_chosen", gamma=gamma))
    drawn = graphs.neighbour_graph(indices, np.exp(-gamma * distances**2))
    return (yield from graphs.rbf_graph(points, gamma)), drawn
