"""The default graph for data on a coarse grid: a Gaussian kernel between all rows.

A weight depends on the distance and not on its rank, so tied and nearly tied rows are treated
alike. The kernel is never much narrower than a step, so adjacent values are always linked.
"""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...data.distinct import first_equal_rows
from .auto import embedding_width, unit_rows
from .eigen import shown_count, spectrum
from .embedding import NEAR_ROWS, ZERO
from .graphs import EmbeddedGraph
from .grid import NEIGHBOR_RANK, ValueGrid
from .link_sample import sample_links
from .node_sample import sample_nodes

_MOST_NODES = 1500
_WEIGHTS_AT_ONCE = 200_000
# A bandwidth is a squared length: the weight is exp(-d² / bandwidth).
_GRID_BANDWIDTH = 0.55  # of the squared step times the root of the number of discrete columns
_LOCAL_BANDWIDTH = 0.4  # of the squared local scale
_BACKGROUND = 0.02  # much more, and it outweighs the links along thin shapes


def kernel_graph(
    points: Floats, grid: ValueGrid, k: int, seed: int, notes: list[Message]
) -> Work[EmbeddedGraph]:
    """Build the graph on the distinct rows, or on a sample of them, and embed every row."""
    first = yield from first_equal_rows(points, np.arange(len(points)), len(points))
    distinct, distinct_of, counts = np.unique(first, return_inverse=True, return_counts=True)
    row_of, is_sampled = distinct, len(distinct) > _MOST_NODES
    if is_sampled:
        row_of, counts = yield from sample_nodes(points, _MOST_NODES, seed)
    notes.append(Message("kernel_chosen"))
    if len(row_of) < len(points):
        code = "representatives" if is_sampled else "duplicates_merged"
        notes.append(Message(code, count=len(row_of)))

    yield Progress(Message("linking"))
    nodes = points[row_of] * grid.factors
    squares = _squared_distances(nodes, nodes)
    nearest = np.argsort(squares, axis=1)[:, :NEAR_ROWS]
    bandwidths = _bandwidths(np.take_along_axis(squares, nearest, axis=1), counts[nearest], grid)
    kernel = _kernel(squares, bandwidths, bandwidths)
    graph = (kernel + _background(squares, kernel, counts)) * np.outer(counts, counts)

    yield Progress(Message("solving"))
    found = values, vectors, roots = spectrum(graph, shown_count(k), seed)
    width = embedding_width(values, k)
    # Groups along a line fill fewer than k eigenvectors, and the weaker ones are then noise.
    strengths = np.maximum(1 - values[:width], ZERO)
    places = vectors[:, :width] * np.sqrt(np.minimum(1, strengths / strengths[min(1, k - 1)]))
    node_of = np.arange(len(nodes))
    if is_sampled:
        coefficients = places * (counts / roots)[:, None] / strengths
        node_of, places = yield from _extend(
            points, distinct, grid, nodes, bandwidths, coefficients
        )
    places = unit_rows(places)[distinct_of]
    return EmbeddedGraph(graph, sample_links(graph), found, row_of, node_of[distinct_of], places)


def _squared_distances(rows: Floats, nodes: Floats) -> Floats:
    middle = nodes.mean(axis=0)
    rows, nodes = rows - middle, nodes - middle
    squares: Floats = rows @ (-2 * nodes.T)
    squares += np.einsum("ij,ij->i", rows, rows)[:, None]
    squares += np.einsum("ij,ij->i", nodes, nodes)
    return squares.clip(0, out=squares)


def _bandwidths(squares: Floats, counts: Integers, grid: ValueGrid) -> Floats:
    """Return each node's bandwidth, given its nearest nodes' squared distances and counts."""
    rank = (counts.cumsum(axis=1)[:, :-1] <= NEIGHBOR_RANK).sum(axis=1)
    local = squares[np.arange(len(squares)), rank]
    least = _GRID_BANDWIDTH * np.hypot.reduce(grid.steps**2)
    return np.asarray(np.maximum(_LOCAL_BANDWIDTH * local, least))


def _kernel(squares: Floats, row_bandwidths: Floats, node_bandwidths: Floats) -> Floats:
    """Return Gaussian weights. Each pair uses its mean bandwidth, which keeps outliers linked."""
    weights: Floats = np.add.outer(row_bandwidths / -2, node_bandwidths / -2)
    np.divide(squares, weights, out=weights)
    return np.exp(weights, out=weights)


def _background(squares: Floats, kernel: Floats, counts: Integers) -> Floats:
    """Return weak long-range weights, so that of more than k separate groups the nearest join."""
    shares = counts / counts.sum()
    mean_weight, variance = shares @ kernel @ shares, shares @ squares @ shares / 2
    return np.asarray(_BACKGROUND * (mean_weight / (1 + squares / variance)) ** 2)


def _extend(
    points: Floats,
    rows: Integers,
    grid: ValueGrid,
    nodes: Floats,
    bandwidths: Floats,
    coefficients: Floats,
) -> Work[tuple[Integers, Floats]]:
    """Return the nearest node of each of `rows`, and its embedding by the Nyström extension."""
    node_of, places = np.empty(len(rows), np.int64), np.empty((len(rows), coefficients.shape[1]))
    batch = _WEIGHTS_AT_ONCE // len(nodes)
    for start in range(0, len(rows), batch):
        yield Progress(Message("linking"), start / len(rows))
        some = slice(start, start + batch)
        squares = _squared_distances(points[rows[some]] * grid.factors, nodes)
        node_of[some] = nearest = squares.argmin(axis=1)
        least = squares[np.arange(len(squares)), nearest]
        own = np.maximum(bandwidths[nearest], _LOCAL_BANDWIDTH * least)
        places[some] = _kernel(squares, own, bandwidths) @ coefficients
    return node_of, places
