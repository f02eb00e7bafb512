"""Find the smallest eigenvalues of a graph's normalized Laplacian, in bounded iterations."""

import warnings
from collections.abc import Callable

import numpy as np
from scipy import linalg, sparse
from scipy.sparse import csgraph
from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh, lobpcg, splu

from ...base.arrays import Floats
from ...base.jobs import checkpoint
from ...base.messages import Problem
from .graphs import Graph, Spectrum

_SHIFT = 1e-8
_MOST_ROUNDS = 300
_CHEAP_FACTORS = 2e10  # the sum of squared row widths, after reordering, up to which LU is quick


def shown_count(k: int) -> int:
    """Return how many eigenvalues to show, so that the user can judge k."""
    return max(12, k + 4)


def spectrum(graph: Graph, count: int, seed: int) -> Spectrum:
    """Return up to `count` eigenvalues, (nodes, count) unit eigenvectors, and sqrt(degrees)."""
    n = graph.shape[0]
    count = min(count, n)
    roots = np.sqrt(np.asarray(graph.sum(axis=1)))
    roots[roots == 0] = 1
    is_sparse, random = sparse.issparse(graph), np.random.default_rng(seed)
    if n <= max(6 * count, 200 if is_sparse else 2000):
        laplacian = np.eye(n) - (graph.toarray() if is_sparse else graph) / roots / roots[:, None]
        values, vectors = linalg.eigh(laplacian, subset_by_index=(0, count - 1))
    elif is_sparse and _factors_cheaply(graph):
        values, vectors = _by_shift_invert(graph, roots, count, random)
    else:
        values, vectors = _by_blocks(graph, roots, count, random)
    order = np.argsort(values)[:count]
    values, vectors = np.maximum(values[order], 0), vectors[:, order]
    signs = np.sign(vectors[np.abs(vectors).argmax(axis=0), np.arange(count)])
    return values, vectors * signs, roots


def _factors_cheaply(graph: Graph) -> bool:
    """Whether sparse LU has little fill-in, as for data of low intrinsic dimension."""
    n = graph.shape[0]
    place = np.argsort(csgraph.reverse_cuthill_mckee(graph, symmetric_mode=True))
    links, widths = graph.tocoo(), np.zeros(n)
    np.maximum.at(widths, links.row, (place[links.row] - place[links.col]).astype(float))
    # Flat data has widths near the root of n, and a fill-reducing order does far better than them.
    return bool(widths @ widths < _CHEAP_FACTORS / 10 or widths.mean() < 5 * n**0.5)


def _operator(n: int, apply: Callable[[Floats], Floats]) -> LinearOperator:
    def interruptible(block: Floats) -> Floats:
        checkpoint()
        return apply(block)

    return LinearOperator((n, n), interruptible, matmat=interruptible, dtype=float)


def _by_shift_invert(
    graph: Graph, roots: Floats, count: int, random: np.random.Generator
) -> tuple[Floats, Floats]:
    n, scaling = len(roots), sparse.diags_array(1 / roots)
    shifted = ((1 + _SHIFT) * sparse.eye_array(n) - scaling @ graph @ scaling).tocsc()
    # These factors have few dense blocks, so wide panels only cost time.
    factors = splu(
        shifted,
        "MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        relax=1,
        panel_size=4,
        options={"SymmetricMode": True},
    )
    inverse, basis = _operator(n, factors.solve), 2 * count + 4
    try:
        values, vectors = eigsh(
            inverse, count, v0=random.random(n), ncv=basis, maxiter=_MOST_ROUNDS, tol=1e-6
        )
    except ArpackError as error:
        raise Problem("no_eigenvectors") from error
    return 1 / values - _SHIFT, vectors


def _by_blocks(
    graph: Graph, roots: Floats, count: int, random: np.random.Generator
) -> tuple[Floats, Floats]:
    """Solve with LOBPCG, a block method, which finds each copy of a repeated eigenvalue."""

    def laplacian(block: Floats) -> Floats:
        block = block.reshape(len(roots), -1)
        return np.asarray(block - graph @ (block / roots[:, None]) / roots[:, None])

    start = np.column_stack([roots, random.normal(size=(len(roots), count + 1))])
    with warnings.catch_warnings():
        # The extra vectors at the end of the block seldom reach the tolerance.
        warnings.simplefilter("ignore", UserWarning)
        values, vectors = lobpcg(
            _operator(len(roots), laplacian), start, largest=False, tol=1e-4, maxiter=_MOST_ROUNDS
        )
    return values, vectors
