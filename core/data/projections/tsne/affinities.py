"""How strongly each pair of neighbors attracts: the joint probabilities of t-SNE."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....base.arrays import Floats, Integers, Singles
from ....base.jobs import Work, slow_imports
from ....base.messages import Progress
from .neighbors import FINDING

_ROWS_AT_ONCE = 1024
_OCTAVES, _HALVINGS = 24, 16  # the range and the steps of the search for a row's precision


class Affinities(NamedTuple):
    """A symmetric sparse matrix, by rows. Its entries sum to the number of rows."""

    starts: Integers
    others: NDArray[np.uint32]
    weights: Singles


def conditional_probabilities(squares: Floats, perplexity: float) -> Singles:
    """Turn each row of squared distances into Gaussian weights with that perplexity and sum 1."""
    gaps = squares - squares.min(axis=1, keepdims=True)
    rank = min(int(perplexity), gaps.shape[1] - 1)
    typical = np.partition(gaps, rank, axis=1)[:, [rank]]
    typical = np.where(typical > 0, typical, gaps.max(axis=1, keepdims=True))
    ratios = (np.minimum(gaps, 1e9 * typical) / np.where(typical > 0, typical, 1)).astype("f4")
    octave = np.zeros((len(gaps), 1), np.float32)
    for halving in range(1, _HALVINGS + 1):
        exponents = np.maximum(ratios * -np.exp2(octave), -40)  # tiny numbers are slow
        weights = np.exp(exponents)
        sums = np.einsum("ij->i", weights)
        entropy = np.log(sums) - np.einsum("ij,ij->i", weights, exponents) / sums
        octave[:, 0] += np.sign(entropy - np.log(perplexity)) * _OCTAVES / 2**halving
    return np.asarray(weights / sums[:, None])


def find_affinities(neighbors: Integers, squares: Floats, perplexity: float) -> Work[Affinities]:
    """Return the affinities, given (n, m) neighbors that include each point itself."""
    with slow_imports:
        from scipy.sparse import csr_array
    n, count = len(neighbors), neighbors.shape[1] - 1
    others, weights = np.empty((n, count), np.int32), np.empty((n, count), np.float32)
    for start in range(0, n, _ROWS_AT_ONCE):
        yield Progress(FINDING, 1.0)
        rows = slice(start, start + _ROWS_AT_ONCE)
        is_other = np.arange(count + 1) != squares[rows].argmin(axis=1)[:, None]
        others[rows] = neighbors[rows][is_other].reshape(-1, count)
        some = squares[rows][is_other].reshape(-1, count)
        weights[rows] = conditional_probabilities(some, perplexity) / 2
    starts = np.arange(n + 1, dtype=np.int32) * count
    matrix = csr_array((weights.ravel(), others.ravel(), starts), (n, n))
    transposed = matrix.T.tocsr()
    yield Progress(FINDING, 1.0)
    matrix = transposed.T.tocsr()  # which sorts each row, so that the sum is a fast merge
    yield Progress(FINDING, 1.0)
    both = matrix + transposed
    return Affinities(both.indptr.astype(np.int64), both.indices.astype(np.uint32), both.data)
