"""The kernels that work on a mixture's parameters alone. `kernels` describes their arrays."""

import math

from ...base.arrays import Floats
from ...base.native.compiler import inlined, kernel


@inlined
def _cholesky(matrix: Floats, floors: Floats, share: float, factor: Floats) -> bool:
    """Factor `matrix - share * diag(floors)`. Return False if it is not positive definite."""
    for i in range(len(floors)):
        for j in range(i + 1):
            rest = matrix[i, j]
            for m in range(j):
                rest -= factor[i, m] * factor[j, m]
            if j < i:
                factor[i, j] = rest / factor[j, j]
            elif rest > share * floors[i]:
                factor[i, i] = math.sqrt(rest - share * floors[i])
            else:
                return False
    return True


@kernel
def find_whiteners(covariances: Floats, floors: Floats, whiteners: Floats) -> bool:
    """Fill `whiteners` for full matrices. Return False if one is not wider than the floors."""
    for c in range(len(covariances)):
        factor = whiteners[c]
        for share in (1.0, 0.0):
            if not _cholesky(covariances[c], floors, share, factor):
                return False
        for i in range(len(floors)):  # invert it in place
            for j in range(i):
                rest = 0.0
                for m in range(j, i):
                    rest -= factor[i, m] * factor[m, j]
                factor[i, j] = rest / factor[i, i]
            factor[i, i] = 1 / factor[i, i]
    return True


@kernel
def find_terms(weights: Floats, means: Floats, whiteners: Floats, terms: Floats) -> None:
    """Fill (k, r + 1) `terms`: minus the whitened mean, then the log density at the mean."""
    r, is_full = means.shape[1], whiteners.shape[2] > 1
    for c in range(len(weights)):
        own = min(c, len(whiteners) - 1)
        peak = math.log(weights[c]) - r / 2 * math.log(2 * math.pi)
        for i in range(r):
            first, shift = 0 if is_full else i, 0.0
            for j in range(first, i + 1):
                shift -= whiteners[own, i, j - first] * means[c, j]
            terms[c, i] = shift
            peak += math.log(whiteners[own, i, i - first])
        terms[c, r] = peak


@kernel
def maximize(
    sums: Floats, old: Floats, weights: Floats, means: Floats, covariances: Floats
) -> None:
    """Make the M step from (k, ...) `sums` about the `old` means. `covariances` is (k, r, r or 1).

    A component that holds no rows stays where it was, with a tiny weight.
    """
    (k, r), is_full, whole = old.shape, covariances.shape[2] > 1, 0.0
    for c in range(k):
        whole += sums[c, r, 0]
    for c in range(k):
        weight = max(sums[c, r, 0], 1e-100)
        weights[c] = weight / max(whole, 1.0)
        for i in range(r):
            move, start = sums[c, i, 0] / weight, 0 if is_full else i
            means[c, i] = old[c, i] + move
            for j in range(start, i + 1):
                value = sums[c, i, 1 + j - start] / weight - move * (sums[c, j, 0] / weight)
                covariances[c, i, j - start] = value
                if is_full:
                    covariances[c, j, i] = value
