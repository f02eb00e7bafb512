"""The E step and the sums of the M step, fused over tiles of rows that stay in the cache.

`tiles` is (tiles, r, TILE), with zeros after row n. A component's `whitener` is the inverse of its
covariance's Cholesky factor: (r, r) and lower triangular, or (r, 1) for a diagonal covariance.
"""

import math
from typing import Any

from ...base.arrays import Floats, Integers, Labels, Singles
from ...base.native.compiler import inlined, kernel, unsigned
from ...base.native.vectors import if_less, load, multiply_add, splat, store, total

TILE = 128
_WIDE, _NARROW, _SLIM = 32, 16, 8  # lanes
_NEGLIGIBLE = -36.0  # the logarithm of a ratio of densities that rounding would lose


@kernel
def fill_tiles(
    first: int,
    end: int,
    points: Floats,
    rows: Integers,
    columns: Integers,
    origin: Floats,
    tiles: Floats,
) -> None:
    for index in range(first, end):
        some = rows[index * TILE : (index + 1) * TILE]
        for i in range(len(columns)):
            column, line, middle = unsigned(columns[i]), tiles[index, i], origin[columns[i]]
            for at in range(len(some)):
                line[at] = points[unsigned(some[at]), column] - middle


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


@inlined
def _four_dots(room: Floats, first: int, second: int) -> tuple[float, float, float, float]:
    """Return the dot products of one line with four lines in a row, for fewer loads."""
    a = b = c = d = splat(0.0, _SLIM)
    for at in range(0, TILE, _SLIM):
        shared, place = load(room, first * TILE + at, _SLIM), second * TILE + at
        a = multiply_add(shared, load(room, place, _SLIM), a)
        b = multiply_add(shared, load(room, place + TILE, _SLIM), b)
        c = multiply_add(shared, load(room, place + 2 * TILE, _SLIM), c)
        d = multiply_add(shared, load(room, place + 3 * TILE, _SLIM), d)
    return total(a), total(b), total(c), total(d)


@inlined
def _add_moments(tile: Floats, mean: Floats, room: Floats, k: int, c: int, sums: Floats) -> None:
    """Add a tile to the sums of component `c`, whose relative densities are in that line."""
    r, is_full, weight = len(mean), sums.shape[1] > 2, splat(0.0, _NARROW)
    inverse, weighted, offsets = k + 1, k + 2, k + 3  # lines of the room
    for at in range(0, TILE, _NARROW):
        share = load(room, c * TILE + at, _NARROW) * load(room, inverse * TILE + at, _NARROW)
        store(room, c * TILE + at, share)
        weight = weight + share
    if total(weight) == 0:
        return
    sums[r, 0] += total(weight)
    for i in range(r):
        center = splat(mean[i], _SLIM)
        moment = square = splat(0.0, _SLIM)
        for at in range(0, TILE, _SLIM):
            offset = load(tile, i * TILE + at, _SLIM) - center
            product = offset * load(room, c * TILE + at, _SLIM)
            store(room, (offsets + i) * TILE + at, offset)
            store(room, weighted * TILE + at, product)
            moment, square = moment + product, multiply_add(product, offset, square)
        before = i if is_full else 0
        sums[i, 0] += total(moment)
        sums[i, 1 + before] += total(square)
        for j in range(0, before - 3, 4):
            dots = _four_dots(room, weighted, offsets + j)
            for m in range(4):
                sums[i, 1 + j + m] += dots[m]
        for j in range(before - before % 4, before):
            sums[i, 1 + j] += _dot(room, weighted, offsets + j)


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
    k = len(means)
    highest, whole, weighted = k, k + 1, k + 2  # lines of a room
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
                _add_moments(tile, means[c], room, k, c, sums[part, c])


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
            for at in range(0, TILE, _NARROW):
                best = second = high = low = splat(0.0, _NARROW)
                for c in range(k):
                    value, own = load(room, c * TILE + at, _NARROW), splat(float(c), _NARROW)
                    second = if_less(high, value, best, if_less(low, value, own, second))
                    low = if_less(high, value, high, if_less(low, value, value, low))
                    best, high = if_less(high, value, own, best), if_less(high, value, value, high)
                store(room, k * TILE + at, best)
                store(room, (k + 2) * TILE + at, second)
                store(room, (k + 3) * TILE + at, low / (splat(1.0, _NARROW) + low))
            for row in range(min(TILE, n - index * TILE)):
                at, whole = index * TILE + row, room[k + 1, row]
                labels[at], seconds[at] = room[k, row], room[k + 2, row]
                shares[at] = room[k + 3, row]
                probabilities[at] = 1 / (whole if whole >= 1 else k)  # or all densities overflowed
