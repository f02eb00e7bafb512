"""The E step and the sums of the M step, fused over tiles of rows that stay in the cache.

`tiles` is (tiles, r, TILE), with zeros after row n. A component's `whitener` is the inverse of its
covariance's Cholesky factor: (r, r) and lower triangular, or (r, 1) for a diagonal covariance.
"""

import math
from typing import Any

from ...base.arrays import Floats, Integers, Labels, Singles
from ...base.native.compiler import inlined, kernel
from ...base.native.vectors import if_less, load, multiply_add, splat, store, total

TILE = 128
_WIDE, _NARROW = 32, 16  # lanes
_NEGLIGIBLE = -36.0  # the logarithm of a ratio of densities that rounding would lose


@kernel
def fill_tiles(
    points: Floats, rows: Integers, columns: Integers, origin: Floats, tiles: Floats
) -> None:
    for at in range(len(rows)):
        for i in range(len(columns)):
            tiles[at // TILE, i, at % TILE] = points[rows[at], columns[i]] - origin[columns[i]]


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


@inlined
def _exp(x: Any) -> Any:
    """Return exp(x) for x ≤ 0, as the 64th power of a Taylor series. Negligible values are 0."""
    small, value = x * splat(1 / 64, _NARROW), splat(1 / 40320, _NARROW)
    for coefficient in (1 / 5040, 1 / 720, 1 / 120, 1 / 24, 1 / 6, 1 / 2, 1.0, 1.0):
        value = multiply_add(value, small, splat(coefficient, _NARROW))
    for _ in range(6):
        value = value * value
    return if_less(splat(_NEGLIGIBLE, _NARROW), x, value, splat(0.0, _NARROW))


@inlined
def _log_densities(tile: Floats, whiteners: Floats, terms: Floats, logs: Floats) -> None:
    """Fill the first k lines of `logs` with the log of each component's weighted density."""
    r, is_full = tile.shape[0], whiteners.shape[2] > 1
    for c in range(len(terms)):
        own = min(c, len(whiteners) - 1)
        for at in range(0, TILE, _WIDE):
            squares = splat(0.0, _WIDE)
            for i in range(r):
                first, value = 0 if is_full else i, splat(terms[c, i], _WIDE)
                for j in range(first, i + 1):
                    factor = splat(whiteners[own, i, j - first], _WIDE)
                    value = multiply_add(factor, load(tile, j * TILE + at, _WIDE), value)
                squares = multiply_add(value, value, squares)
            peak = splat(terms[c, r], _WIDE)
            store(logs, c * TILE + at, multiply_add(squares, splat(-0.5, _WIDE), peak))


@inlined
def _relative_densities(k: int, room: Floats) -> None:
    """Turn k lines of logs into densities over their highest. Then come its log, and their sum."""
    for at in range(0, TILE, _NARROW):
        highest, whole = splat(-1e300, _NARROW), splat(1e-300, _NARROW)
        for c in range(k):
            value = load(room, c * TILE + at, _NARROW)
            highest = if_less(highest, value, value, highest)
        for c in range(k):
            value = _exp(load(room, c * TILE + at, _NARROW) - highest)
            store(room, c * TILE + at, value)
            whole = whole + value
        store(room, k * TILE + at, highest)
        store(room, (k + 1) * TILE + at, whole)


@inlined
def _dot(room: Floats, first: int, second: int) -> float:
    sums = splat(0.0, _NARROW)
    for at in range(0, TILE, _NARROW):
        a, b = load(room, first * TILE + at, _NARROW), load(room, second * TILE + at, _NARROW)
        sums = multiply_add(a, b, sums)
    return total(sums)  # type: ignore[no-any-return]


@kernel
def accumulate(
    first: int,
    end: int,
    edges: Integers,
    n: int,
    tiles: Floats,
    means: Floats,
    whiteners: Floats,
    terms: Floats,
    rooms: Floats,
    sums: Floats,
    likelihoods: Floats,
) -> None:
    """Add each part's log-likelihood, and the moments of its rows about each mean.

    `sums` is (parts, k, r + 1, 1 + width of a whitener). Line i has the weighted sum of offsets
    in column i, and of their products with those in columns up to i. The last has the total weight.
    `rooms` is (parts, k + r + 3, TILE).
    """
    (k, r), is_full = means.shape, whiteners.shape[2] > 1
    highest, whole, weighted, offsets = k, k + 1, k + 2, k + 3  # lines of a room
    for part in range(first, end):
        room = rooms[part]
        for index in range(edges[part], edges[part + 1]):
            tile, count = tiles[index], min(TILE, n - index * TILE)
            _log_densities(tile, whiteners, terms, room)
            _relative_densities(k, room)
            for row in range(count, TILE):
                room[highest, row], room[whole, row] = 0.0, 1.0
                for c in range(k):
                    room[c, row] = 0.0
            logs, products = splat(0.0, _NARROW), splat(1.0, _NARROW)
            for at in range(0, TILE, _NARROW):
                value = load(room, whole * TILE + at, _NARROW)
                logs, products = logs + load(room, highest * TILE + at, _NARROW), products * value
                store(room, whole * TILE + at, splat(1.0, _NARROW) / value)
            store(room, weighted * TILE, products)
            low, high = 1.0, 1.0  # each is at most 1000 ** 64, so two logarithms serve the tile
            for lane in range(0, _NARROW, 2):
                low, high = low * room[weighted, lane], high * room[weighted, lane + 1]
            likelihoods[part] += total(logs) + math.log(low) + math.log(high)
            for c in range(k):
                weight = _dot(room, c, whole)
                if weight == 0:
                    continue
                sums[part, c, r, 0] += weight
                for i in range(r):
                    mean, moment = splat(means[c, i], _NARROW), splat(0.0, _NARROW)
                    for at in range(0, TILE, _NARROW):
                        offset = load(tile, i * TILE + at, _NARROW) - mean
                        store(room, (offsets + i) * TILE + at, offset)
                        offset = offset * load(room, c * TILE + at, _NARROW)
                        offset = offset * load(room, whole * TILE + at, _NARROW)
                        store(room, weighted * TILE + at, offset)
                        moment = moment + offset
                    sums[part, c, i, 0] += total(moment)
                    start = 0 if is_full else i
                    for j in range(start, i + 1):
                        sums[part, c, i, 1 + j - start] += _dot(room, weighted, offsets + j)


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


@kernel
def classify(
    first: int,
    end: int,
    edges: Integers,
    n: int,
    tiles: Floats,
    whiteners: Floats,
    terms: Floats,
    rooms: Floats,
    labels: Labels,
    seconds: Labels,
    probabilities: Floats,
    shares: Singles,
) -> None:
    """Find each row's two likeliest components, the first's probability, and the second's share."""
    k = len(terms)
    for part in range(first, end):
        room = rooms[part]
        for index in range(edges[part], edges[part + 1]):
            _log_densities(tiles[index], whiteners, terms, room)
            _relative_densities(k, room)
            for row in range(min(TILE, n - index * TILE)):
                best, second, high, low = 0, 0, room[0, row], 0.0
                for c in range(1, k):
                    if room[c, row] > high:
                        best, second, high, low = c, best, room[c, row], high
                    elif room[c, row] > low:
                        second, low = c, room[c, row]
                at = index * TILE + row
                labels[at], seconds[at], shares[at] = best, second, low / (1 + low)
                probabilities[at] = high / room[k + 1, row] if high else 1 / k
