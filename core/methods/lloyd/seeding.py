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
    """Yield greedy k-means++ centers (Arthur and Vassilvitskii, 2007), after any `placed` ones."""
    return _grow(points, k, random, placed, lambda seeds: seeds.best_of(seeds.draw(random)))


def farthest_first(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """Yield a random row, then each time the row farthest from all so far (Gonzalez, 1985)."""
    return _grow(points, k, random, None, lambda seeds: int(seeds.nearest.argmax()))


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
    seeds = SeedDistances(points)
    for index in range(k):
        center = given[index] if index < len(given) else points[choose(seeds)]
        yield center
        if index < k - 1:
            seeds.add(center)


def random_rows(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """Yield k random rows, no two of them equal (Forgy's start)."""
    rows = random.choice(len(points), k, replace=False)
    chosen = {(points[row] + 0.0).tobytes(): points[row] for row in rows}
    placed = np.array(list(chosen.values()))
    return _grow(points, k, random, placed, lambda c: int(random.choice(np.flatnonzero(c.nearest))))


def random_partition(points: Floats, k: int, random: Generator) -> Iterator[Floats]:
    """Yield the means of k random groups of equal size, which all lie near the data's mean."""
    order = random.permutation(len(points))
    for group in range(k):
        yield points.take(np.sort(order[group::k]), axis=0).mean(axis=0)


SEEDINGS: dict[str, Seeding] = {
    "kmeans++": kmeans_plus_plus,
    "rows": random_rows,
    "partition": random_partition,
    "farthest": farthest_first,
}
