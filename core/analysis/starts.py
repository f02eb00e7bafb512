"""Many starts on the same data: where they end, and which rows keep their companions."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from core.arrays import Floats, Integers, Labels
from core.data.sampling import sample_rows
from core.jobs import slow_imports
from core.parameters import Settings, parameters_of
from core.problems import Note, Problem, Progress

STARTS = 200
METHODS = tuple(parameters_of(Settings)["init"].choices)
MOST_ROWS = 20_000
STEADY = 0.9


@dataclass(frozen=True, eq=False)
class Outcome:
    """One partition, however its clusters were numbered."""

    start: Floats  # the first that led here
    centers: Floats
    labels: Labels  # of the rows that were used
    inertia: float
    counts: Integers  # how often each of `METHODS` ended here


@dataclass(frozen=True, eq=False)
class Tally:
    rows: Integers  # all, or a sample
    outcomes: tuple[Outcome, ...] = ()  # lowest inertia first
    iterations: Integers = field(default_factory=lambda: np.zeros(len(METHODS), np.int64))  # summed
    # For every row, once all starts have ended: the mean overlap (Jaccard) between its cluster in
    # one start and its cluster in the next.
    steadiness: Floats | None = None

    @property
    def tried(self) -> Integers:
        """For each method."""
        return sum((outcome.counts for outcome in self.outcomes), 0 * self.iterations)


def overlaps(first: Labels, second: Labels, k: int) -> Floats:
    """For each row, the Jaccard index of its two clusters, from a k × k table."""
    table = np.bincount(first * np.int64(k) + second, minlength=k * k).reshape(k, k)
    shared = table[first, second]
    return np.asarray(shared / (table.sum(axis=1)[first] + table.sum(axis=0)[second] - shared))


def try_starts(everything: Floats, settings: Settings) -> Iterator[Tally | Progress]:
    """Plain Lloyd runs, taking the methods in turn."""
    with slow_imports:
        from core.algorithms.kmeans import count_distinct_rows
        from core.algorithms.lloyd import labels_at, lloyd
        from core.algorithms.partition import nearest_centers
        from core.algorithms.search import MOST_ITERATIONS
        from core.algorithms.seeding import SEEDINGS
    tally = Tally(sample_rows(len(everything), MOST_ROWS, settings.seed))
    points, k = everything[tally.rows], settings.k
    if (distinct := (yield from count_distinct_rows(points, k))) < k:
        raise Problem("too_few_distinct", k=k, count=distinct)
    random, found = np.random.default_rng(settings.seed), dict[bytes, Outcome]()
    kept, earlier = np.zeros(len(points)), None
    for index in range(STARTS):
        turn = (np.arange(len(METHODS)) == index % len(METHODS)).astype(np.int64)
        start = np.array(list(SEEDINGS[METHODS[index % len(METHODS)]](points, k, random)))
        frames = []
        for frame in lloyd(points, start, MOST_ITERATIONS):
            frames.append(frame)
            yield Progress(Note("trying_start", number=index + 1, count=STARTS), index / STARTS)
        labels, last = labels_at(points, frames, len(frames) - 1), frames[-1]
        # Numbering the clusters by their first rows gives a partition one spelling.
        spelling = np.argsort(np.argsort(np.unique(labels, return_index=True)[1])).astype(np.int16)
        key = spelling[labels].tobytes()
        outcome = found.get(key, Outcome(start, last.centers, labels, last.inertia, 0 * turn))
        found[key] = replace(outcome, counts=outcome.counts + turn)
        kept += 0 if earlier is None else overlaps(earlier, labels, k) / (STARTS - 1)
        earlier = labels
        outcomes = tuple(sorted(found.values(), key=lambda o: o.inertia))
        tally = replace(
            tally, outcomes=outcomes, iterations=tally.iterations + turn * last.iteration
        )
        yield tally
    if len(points) < len(everything):
        some = sample_rows(len(points), MOST_ROWS // 5)
        kept = kept[some][nearest_centers(everything, points[some])]
    yield replace(tally, steadiness=kept)
