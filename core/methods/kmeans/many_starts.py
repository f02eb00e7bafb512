"""Run k-means from many starts, to find its outcomes and how stable each row's cluster is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import finish, slow_imports
from ...base.messages import Message, Problem, Progress
from ...base.parameters import parameters_of
from ...data.distinct import count_distinct_rows
from ...data.sampling import sample_rows
from ...data.space import Space
from ..lloyd.params import LloydParams
from .outcomes import Partitions, as_replayed

STARTS = 200
METHODS = tuple(parameters_of(LloydParams)["init"].choices)
MOST_ROWS = 20_000


@dataclass(frozen=True, eq=False)
class Outcome:
    """Runs that ended in nearly the same partition, shown by the one of lowest inertia."""

    start: Floats
    centers: Floats
    labels: Labels  # of the rows that were used
    inertia: float
    counts: Integers  # how often each of `METHODS` ended here


@dataclass(frozen=True, eq=False)
class StartsSummary:
    rows: Integers  # all, or a sample
    outcomes: tuple[Outcome, ...] = ()  # lowest inertia first
    iterations: Integers = field(default_factory=lambda: np.zeros(len(METHODS), np.int64))  # summed
    # For every row, once all starts have ended: the mean overlap (Jaccard) between its cluster in
    # one start and its cluster in the next.
    steadiness: Floats | None = None

    @property
    def tried(self) -> Integers:
        """The number of runs so far with each of `METHODS`."""
        return sum((outcome.counts for outcome in self.outcomes), 0 * self.iterations)


def overlaps(first: Labels, second: Labels, k: int) -> Floats:
    """Return, for each row, the Jaccard index of its clusters in the two labelings."""
    table = np.bincount(first * np.int64(k) + second, minlength=k * k).reshape(k, k)
    shared = table[first, second]
    return np.asarray(shared / (table.sum(axis=1)[first] + table.sum(axis=0)[second] - shared))


def try_starts(space: Space, params: LloydParams, seed: int) -> Iterator[StartsSummary | Progress]:
    """Run plain Lloyd from each start method in turn, and yield a summary after each run."""
    with slow_imports:
        from ..lloyd.iterations import labels_at, lloyd
        from ..lloyd.partition import nearest_centers
        from ..lloyd.seeding import SEEDINGS
    everything = space.points
    tally = StartsSummary(sample_rows(len(everything), MOST_ROWS, seed))
    points, k = everything[tally.rows], params.k
    if (distinct := (yield from count_distinct_rows(points, k))) < k:
        raise Problem("too_few_distinct", k=k, count=distinct)
    random, partitions = np.random.default_rng(seed), Partitions(STARTS, len(points), k)
    runs: list[Outcome] = []
    kept = np.zeros(len(points))
    for index in range(STARTS):
        turn = (np.arange(len(METHODS)) == index % len(METHODS)).astype(np.int64)
        start = np.array(list(SEEDINGS[METHODS[index % len(METHODS)]](points, k, random)))
        steps = []
        for step in lloyd(points, as_replayed(space, start), params.max_iter, params.tol):
            steps.append(step)
            yield Progress(Message("trying_start", number=index + 1, count=STARTS), index / STARTS)
        labels, last = labels_at(points, steps, len(steps) - 1), steps[-1]
        kept += overlaps(runs[-1].labels, labels, k) / (STARTS - 1) if runs else 0
        inertia = space.inertia_without_noise(last.inertia)
        runs.append(Outcome(start, last.centers, labels, inertia, turn))
        partitions.add(labels, inertia)
        groups, best = finish(partitions.group())
        counts = np.zeros((len(best), len(METHODS)), np.int64)
        np.add.at(counts, groups, [run.counts for run in runs])
        outcomes = tuple(replace(runs[b], counts=c) for b, c in zip(best, counts, strict=True))
        tally = replace(
            tally, outcomes=outcomes, iterations=tally.iterations + turn * last.iteration
        )
        yield tally
    if len(points) < len(everything):
        some = sample_rows(len(points), MOST_ROWS // 5)
        kept = kept[some][nearest_centers(everything, points[some])]
    yield replace(tally, steadiness=kept)
