"""The ways to choose starting centers. Each needs at least k distinct rows."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from ...base.arrays import Floats
from .seed_distances import SeedDistances

# A seeding yields centers one at a time, for as long as it is asked and up to k.
Seeding = Callable[[Floats, int, Generator], Iterator[Floats]]


def kmeans_plus_plus(
    points: Floats, k: int, random: Generator, placed: Floats | None = None
) -> Iterator[Floats]:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007), going on from any `placed` centers."""
    return _grow(points, k, random, placed, lambda cover: cover.best_of(cover.draw(random)))


def farthest_first(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """A random row, then each time the row farthest from all centers so far (Gonzalez, 1985)."""
    return _grow(points, k, random, None, lambda cover: int(cover.nearest.argmax()))


def _grow(
    points: Floats,
    k: int,
    random: Generator,
    placed: Floats | None,
    choose: Callable[[SeedDistances], int],
) -> Iterator[Floats]:
    given = (
        placed
        if placed is not None and len(placed)
        else points[random.integers(len(points), size=1)]
    )
    if len(given) == k:
        yield from given
        return
    cover = SeedDistances(points)
    for index in range(k):
        center = given[index] if index < len(given) else points[choose(cover)]
        yield center
        if index < k - 1:
            cover.add(center)


def random_rows(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """k rows at random, no two of them equal (Forgy's start)."""
    rows = random.choice(len(points), k, replace=False)
    chosen = {(points[row] + 0.0).tobytes(): points[row] for row in rows}
    placed = np.array(list(chosen.values()))
    return _grow(points, k, random, placed, lambda c: int(random.choice(np.flatnonzero(c.nearest))))


def random_partition(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """The means of k random groups of equal size, which all lie near the middle of the data."""
    order = random.permutation(len(points))
    for group in range(k):
        yield points.take(np.sort(order[group::k]), axis=0).mean(axis=0)


SEEDINGS: dict[str, Seeding] = {
    "kmeans++": kmeans_plus_plus,
    "rows": random_rows,
    "partition": random_partition,
    "farthest": farthest_first,
}
