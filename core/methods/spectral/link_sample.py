"""Choose which links of a complete graph to draw."""

import numpy as np
from scipy import sparse

from ...data.sampling import sample_rows
from ..overlays import MOST_DRAWN_LINKS
from .graphs import Graph

_LEAST_DRAWS = 500
_MOST_NODES = 1000  # of a dense matrix, whose links are read


def sample_links(graph: Graph) -> Graph:
    """Return some links of a symmetric graph, each chosen with a chance proportional to its weight.

    The weights are laid end to end and sampled at equal steps. The step is at least the greatest
    weight, so all chosen links weigh the same, and any set of links has the same share of the
    sample as of the weight. Only a graph with too little weight for `_LEAST_DRAWS` gets a shorter
    step, and its links that are heavier than the step keep their weights.
    """
    if sparse.issparse(graph):
        upper = sparse.triu(graph, 1, format="coo")
        weights = upper.data
    else:
        nodes = sample_rows(len(graph), _MOST_NODES)
        weights = np.triu(graph[np.ix_(nodes, nodes)] if len(nodes) < len(graph) else graph, 1)
        weights = weights.ravel()
    if not (heaviest := weights.max(initial=0)):
        return sparse.coo_array(graph.shape)
    ends = np.cumsum(weights)
    draws = int(np.clip(ends[-1] / heaviest, _LEAST_DRAWS, MOST_DRAWN_LINKS))
    step = ends[-1] / draws
    chosen = np.unique(ends.searchsorted((np.arange(draws) + 0.5) * step))
    if sparse.issparse(graph):
        pairs = upper.row[chosen], upper.col[chosen]
    else:
        pairs = nodes[chosen // len(nodes)], nodes[chosen % len(nodes)]
    return sparse.coo_array((np.maximum(weights[chosen], step), pairs), graph.shape)
