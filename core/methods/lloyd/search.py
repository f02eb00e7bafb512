"""Escape a local minimum of k-means by moving centers between clusters.

A split-and-remove step splits the clusters that gain most by it, runs Lloyd, removes as many of the
least useful centers, and runs Lloyd again (a "breath" in Fritzke, "Breathing k-means", 2020). When
that stops helping, centers are swapped for random rows (after Fränti, "Efficiency of random swap
clustering", 2018), for as long as the data's size makes that cheap. If it allows few swaps, fresh
starts on a sample are tried first.
"""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.matching import rough_distances
from ...base.messages import Message, Progress
from ...data.sampling import sample_rows
from .partition import Partition
from .seed_distances import SeedDistances
from .seeding import kmeans_plus_plus

MOST_ITERATIONS = 3000
_MOST_SPLITS = 5
_MOST_SWAPS = 60  # in a row that fail
_SPARE_TRIES = 12
_FAR_ROWS, _GROUP_ROWS = 200, 5
_SWAP_BUDGET = 400_000  # rows times the square root of k, summed over those swaps
_SAMPLE, _LEAST_OF_A_CLUSTER = 100_000, 100  # rows
_MOST_TO_RESTART, _RESTARTS, _RESTART_ROWS = 12, 24, 1500  # clusters, starts, and sample size
_ROUGH_SLACK, _CLOSE = 1e-3, 1.06
_TIGHT = 0.005  # of the total inertia. Clusters as tight as that each hold one group.
_SEARCHING = Progress(Message("searching"))


def converge(
    points: Floats, centers: Floats, slack: float, to_beat: float = np.inf
) -> Work[Partition]:
    """Run Lloyd until an iteration lowers the inertia by less than the share `slack`.

    Also stop once the rate of improvement shows that the inertia will not get below `to_beat`.
    """
    state = Partition(points, centers)
    state.assign()
    for _ in range(MOST_ITERATIONS):
        before = state.inertia
        state.refill()
        state.move()
        changed = state.assign()
        fall = before - state.inertia
        hopeless = state.inertia - 40 * fall > to_beat
        if not changed or ((fall < slack * before or hopeless) and state.sizes.all()):
            break
        yield _SEARCHING
    return state


def with_more_centers(points: Floats, centers: Floats, random: Generator) -> Floats:
    """Return `centers` and one more, chosen as greedy k-means++ would."""
    seeds = SeedDistances(points, Partition(points, centers).nearest_distances())
    return np.vstack([centers, points[seeds.best_of(seeds.draw(random))]])


def slack_for(points: Floats) -> float:
    """Return `converge`'s tolerance: 0, except on large data, where the last digits say little."""
    return 0.0 if len(points) <= 2000 else 2e-5


def improve(
    points: Floats, best: Partition, random: Generator, effort: int = 1, rough_slack: float = 0
) -> Iterator[Progress | Partition]:
    """Yield ever better partitions than `best`, with as many centers.

    A higher `effort` tries more swaps and runs each further, to tell nearly equal minima apart.
    With a `rough_slack` for `converge`, the search is quick: it only splits and removes centers.
    """
    n, k = len(points), len(best.sizes)
    slack, budget = slack_for(points) / effort**2, effort * _SWAP_BUDGET
    splits = min(_MOST_SPLITS, k // 2 if k > 1 else 0, n - k)
    patience = min(_MOST_SWAPS, int(budget / n / k**0.5 / max(1, points.shape[1] / 16)))
    patience = max(patience, min(_SPARE_TRIES, k // 3, 400_000 // n))
    failed = 0
    if rough_slack:
        slack, patience = rough_slack, 0
    elif 1 < k <= _MOST_TO_RESTART and patience < _MOST_SWAPS:
        for centers in (yield from _other_minima(points, best, random)):
            tried = yield from converge(points, centers, slack, best.inertia)
            if tried.inertia < best.inertia * (1 - 1e-11):
                yield (best := tried)
    sample, seen, distances = _proposal_sample(points, best)
    while k > 1 and best.inertia > 0 and (splits or failed < patience):
        yield _SEARCHING
        # Splits are random too, so with many clusters they are worth trying again.
        if splits or (k >= 10 and failed % 3 < 2 and failed < _SPARE_TRIES):
            if splits or failed % 3:
                centers = _with_best_splits(sample, seen, distances, splits or 1, random)
            else:
                centers = np.vstack([best.centers, _among_far_rows(sample, distances, random)])
            grown = yield from converge(sample, centers, max(slack, 3e-3))
            centers = _without_least_useful(sample, grown.centers, len(centers) - k)
        else:
            centers = best.centers
            centers[random.integers(k)] = sample[_draw(distances, random)]
        tried = yield from converge(points, centers, slack, best.inertia)
        gain = 1 - tried.inertia / best.inertia
        if gain > 1e-11:
            best = tried
            sample, seen, distances = _proposal_sample(points, best)
            yield best
        # A gain that further iterations might have brought anyway is kept, but earns no more tries.
        if gain > max(1e-11, 10 * slack):
            failed = 0
        elif splits:
            splits -= 1
        else:
            failed += 1


def _other_minima(points: Floats, best: Partition, random: Generator) -> Work[list[Floats]]:
    """Return the centers of a few other local minima that are about as good on a small sample.

    With fewer clusters than groups, it takes many starts to find which groups should share one.
    Large data cannot afford those, and a sample cannot rank close minima, so the caller does.
    """
    sample = points.take(sample_rows(len(points), _RESTART_ROWS), axis=0)
    own = Partition(sample, best.centers)
    own.assign()
    if not own.sizes.all() or own.inertia <= _TIGHT * len(sample) * sample.var(axis=0).sum():
        return []
    known = [(yield from converge(sample, best.centers, _ROUGH_SLACK)).inertia]
    ends = []
    for _ in range(_RESTARTS):
        start = np.array(list(kmeans_plus_plus(sample, len(own.sizes), random)))
        ends.append((yield from converge(sample, start, _ROUGH_SLACK)))
    found = []
    for end in sorted(ends, key=lambda state: state.inertia):
        is_new = all(abs(end.inertia - inertia) > 1e-4 * inertia for inertia in known)
        if is_new and end.inertia < _CLOSE * min(known):
            known.append(end.inertia)
            found.append(end.centers)
    return found[:3]


def _proposal_sample(points: Floats, state: Partition) -> tuple[Floats, Partition, Floats]:
    """Return the rows to propose moves from, their partition and their squared distances.

    A sample will do if it shows every cluster well, since each move is judged on all rows.
    """
    n = len(points)
    if n > 2 * _SAMPLE and state.sizes.min() * _SAMPLE >= _LEAST_OF_A_CLUSTER * n:
        sample = points.take(sample_rows(n, _SAMPLE), axis=0)
        seen = Partition(sample, state.centers)
        seen.assign()
        if seen.inertia > 0:
            return sample, seen, seen.distances()
    return points, state, state.distances()


def _draw(weights: Floats, random: Generator) -> int:
    running = np.cumsum(weights)
    return int(np.searchsorted(running, random.random() * running[-1], side="right"))


def _with_best_splits(
    points: Floats, state: Partition, distances: Floats, most: int, random: Generator
) -> Floats:
    """Return the centers with up to `most` clusters split, chosen by a trial split of them all.

    A cluster's own error is no guide: with many columns, one large group has more than two small.
    """
    k = len(state.sizes)
    # Each cluster's second center heads for one of its rows, most likely a far one.
    draws = distances * random.random(len(distances)) ** 0.3
    farthest = np.zeros(k)
    np.maximum.at(farthest, state.labels, draws)
    rows = np.flatnonzero((draws == farthest[state.labels]) & (draws > 0))
    clusters, firsts = np.unique(state.labels[rows], return_index=True)
    # Go only part of the way: with many columns, a center on a row wins no other row.
    here = state.centers[clusters]
    seconds = here + (points[rows[firsts]] - here) * random.uniform(0.1, 0.6, (len(clusters), 1))
    doubled = Partition(points, np.r_[state.centers, seconds])
    for _ in range(3):
        doubled.assign()
        doubled.refill()
        doubled.move()
    gains = np.bincount(state.labels, distances - doubled.distances(), k)[clusters]
    chosen, centers, halves = np.argsort(-gains)[:most], state.centers, doubled.centers
    centers[clusters[chosen]] = halves[clusters[chosen]]
    return np.concatenate([centers, halves[k + chosen]])


def _among_far_rows(points: Floats, distances: Floats, random: Generator) -> Floats:
    """Return a center where far rows gather, as those of a small group split among others do."""
    count = min(_FAR_ROWS, len(points))
    rows = np.argpartition(distances * random.random(len(points)) ** 0.1, -count)[-count:]
    far = points[rows] - points[rows[0]]
    local_means = far[np.argsort(rough_distances(far, far), axis=1)[:, :_GROUP_ROWS]].mean(axis=1)
    gains = np.maximum(0, distances[rows] - rough_distances(local_means, far)).sum(axis=1)
    return np.asarray(local_means[gains.argmax()] + points[rows[0]])


def _without_least_useful(points: Floats, centers: Floats, number: int) -> Floats:
    """Remove the `number` least useful centers.

    Two close centers each look redundant, so the nearest neighbor of a removed one is kept.
    """
    state = Partition(points, centers)
    losses = state.removal_costs()
    # That overrates half of a split group, whose other center would move to cover it. Ward's cost
    # of merging two clusters allows for that.
    sizes = np.bincount(state.labels, minlength=len(centers))
    apart = rough_distances(centers, centers)
    merges = apart * sizes * sizes[:, None] / np.maximum(1, sizes + sizes[:, None])
    np.fill_diagonal(merges, np.inf)
    losses = np.minimum(losses, merges.min(axis=1))
    kept = np.ones(len(centers), bool)
    for _ in range(number):
        center = int(np.flatnonzero(kept)[losses[kept].argmin()])
        kept[center] = False
        gaps = ((centers - centers[center]) ** 2).sum(axis=1)
        losses[np.flatnonzero(kept)[gaps[kept].argmin()]] = np.inf
    return centers[kept]
