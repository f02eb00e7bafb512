"""How well each cluster comes back when the rows are resampled and clustered again.

A cluster's stability is the mean over bootstrap resamples of its Jaccard overlap with the most
similar new cluster (Hennig, "Cluster-wise assessment of cluster stability", 2007). A row that is
drawn more than once is used once, so a resample has about 63% of the rows and no false ties.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np

from ..base.arrays import Floats, Integers, Labels, Mask
from ..base.jobs import Work, slow_imports, with_progress
from ..base.messages import Message, Problem, Progress, Text
from ..data.distinct import distinct_rows
from ..data.space import Space
from ..methods.clustering import Clustering, count_labels
from ..methods.merging import MergedFrame
from ..methods.protocol import NOISE, Frame, Method, Model
from ..methods.resampling import Resampling

STABLE_FROM, DISSOLVED_UP_TO = 0.75, 0.5  # Hennig's limits
OFTEN = 0.25  # the share of its resamples from which a row counts as changing sides
CHANGE_LEVELS = 21  # from never to half of the time or more
READING = Text(
    "Stability is the mean overlap over resamples: stable from {stable}, dissolved up to {low}.",
    stable=STABLE_FROM,
    low=DISSOLVED_UP_TO,
)
EXPLANATION = Text(
    "The rows are resampled and clustered again, and each cluster is compared with the most "
    "similar new one. Their Jaccard overlap is 1 if they have the same rows. "
    "A stable cluster comes back, but need not be well separated from the others."
)
_FEWEST_ROWS = 3  # of a cluster, to judge it. A lone row easily agrees with itself.
_FEWEST_SAMPLED = 5  # rows of a cluster that a sample must be expected to have, to judge it

# Clusters the points with these rising indices, using this seed, and returns their labels.
Refit = Callable[[Integers, int], Work[Labels]]


class Verdict(Enum):
    STABLE = Text("stable")
    DOUBTFUL = Text("doubtful")
    DISSOLVES = Text("dissolves")
    UNKNOWN = Text("too small")

    @classmethod
    def of(cls, jaccard: float) -> "Verdict":
        """Return the verdict on a mean overlap as it is shown, with two decimals."""
        if np.isnan(jaccard):
            return cls.UNKNOWN
        if (shown := round(float(jaccard), 2)) >= STABLE_FROM:
            return cls.STABLE
        return cls.DOUBTFUL if shown > DISSOLVED_UP_TO else cls.DISSOLVES

    @property
    def word(self) -> Message:
        return self.value


@dataclass(frozen=True, eq=False)
class Stability:
    jaccard: Floats  # each cluster's mean overlap, or NaN if the resamples have too few of its rows
    changes: Floats  # for each point, the share of its resamples in which it changed sides, or NaN
    resamples: int
    sampled_rows: int | None  # the size of the resamples, if they were cut down to save time
    counts: Integers  # of the points in each cluster

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(map(Verdict.of, np.where(self.counts < _FEWEST_ROWS, np.nan, self.jaccard)))

    def figure_of(self, cluster: int) -> str:
        """Return a cluster's overlap as it is shown, or nothing if it is not known."""
        return "" if np.isnan(value := self.jaccard[cluster]) else f"{value:.2f}"

    @property
    def is_informative(self) -> bool:
        """Whether the clusters could have failed, as a single one that holds every row cannot."""
        return self.jaccard.tolist() not in ([], [1.0])

    @property
    def summary(self) -> Message:
        """Say in a sentence how far the clusters can be trusted."""
        k, count = len(self.jaccard), self.verdicts.count
        doubtful, dissolved = count(Verdict.DOUBTFUL), count(Verdict.DISSOLVES)
        if not self.is_informative:
            return Text("With fewer than two clusters, stability says nothing.")
        if count(Verdict.STABLE) == k:
            return Text("Every cluster comes back when the rows are resampled.")
        if dissolved:
            return Text(
                "{n:,} {n:cluster dissolves|clusters dissolve} when the rows are resampled, "
                "and may be due to chance.",
                n=dissolved,
            )
        if doubtful:
            return Text(
                "{n:,} {n:cluster comes|clusters come} back only in part "
                "when the rows are resampled.",
                n=doubtful,
            )
        return Text(
            "{n:,} {n:cluster is|clusters are} too small to judge.", n=count(Verdict.UNKNOWN)
        )

    @property
    def notes(self) -> list[Message]:
        """Say what the figures are, and how they were found."""
        return [READING, Text("There were {n:,} resamples.", n=self.resamples), *self.caveats]

    @property
    def caveats(self) -> list[Message]:
        return [Message("stability_sampled", rows=self.sampled_rows)] if self.sampled_rows else []

    @cached_property
    def changes_often(self) -> Mask:
        return self.changes >= OFTEN

    @property
    def about_changes(self) -> Message:
        return Text(
            "{n:,} {n:row changes|rows change} sides at least {share:.0%} of the time.",
            n=int(np.count_nonzero(self.changes_often)),
            share=OFTEN,
        )

    @cached_property
    def untested(self) -> int:
        """How many points were in no resample."""
        return int(np.isnan(self.changes).sum())

    @cached_property
    def change_levels(self) -> Labels:
        """Each point's level of `changes` for a color scale, or `CHANGE_LEVELS` if it has none."""
        levels = np.rint(np.minimum(2 * self.changes, 1) * (CHANGE_LEVELS - 1))
        return np.asarray(np.nan_to_num(levels, nan=CHANGE_LEVELS), np.int16)


def measure_stability(
    clustering: Clustering,
    method: Method[Any],
    params: Any,
    model: Model,
    seed: int = 0,
    resamples: int | None = None,
) -> Work[Stability]:
    """Return the stability of a model's result. By default the method says how many resamples."""
    space, n = clustering.space, len(clustering.labels)

    def refit(points: Integers, seed: int) -> Work[Labels]:
        part = space.subset(points)
        try:
            new = yield from method.refit(part, params, seed, model, len(points) / n)
            return _merged_alike(clustering.frame, space, points, new)
        except Problem as problem:
            if problem.message.code not in ("too_few_distinct", "no_graph"):
                raise
        return (yield from distinct_rows(part.points))[1].astype(np.int16)  # a cluster for each

    plan = method.resampling(params, space, clustering.k)
    plan = plan._replace(resamples=resamples or plan.resamples)
    return resample(clustering.labels, clustering.k, refit, plan, seed)


def _merged_alike(frame: Frame, space: Space, points: Integers, new: Labels) -> Labels:
    """Merge the new clusters of some points that match clusters which a person merged."""
    if not isinstance(frame, MergedFrame):
        return new
    partners = match_clusters(frame.base.labels(space, points), new, len(frame.targets))[1]
    for group in frame.groups:
        new = np.where(np.isin(new, partners[group]), np.int16(partners[group].min()), new)
    return new


def kmeans_stability(
    points: Floats,
    labels: Labels,
    seed: int = 0,
    resamples: int = Resampling().resamples,
    most_rows: int = Resampling().most_rows,
) -> Work[Stability]:
    """Return the stability of the k-means `labels` of (n, d) points, within the given limits."""
    with slow_imports:
        from ..methods.lloyd.refit import refit_kmeans
    k = int(labels.max()) + 1
    plan = Resampling.affordable(points.shape, k, most_rows=most_rows)
    plan = plan._replace(resamples=min(resamples, plan.resamples))

    def refit(some: Integers, seed: int) -> Work[Labels]:
        return refit_kmeans(points.take(some, axis=0), k, seed)

    return (yield from resample(labels, k, refit, plan, seed))


def resample(labels: Labels, k: int, refit: Refit, plan: Resampling, seed: int) -> Work[Stability]:
    """Compare k clusters with those that `refit` finds in each resample."""
    n, is_sampled = len(labels), plan.is_sampled(len(labels))
    sums, counts, drawn, changed = np.zeros(k), np.zeros(k), np.zeros(n), np.zeros(n)
    for index, points in enumerate(draw_resamples(n, plan, seed) if k else ()):
        progress = Progress(Text("Testing the clusters on resamples"), index / plan.resamples)
        yield progress
        old = labels[points]
        new = yield from with_progress(progress, refit(points, seed + index + 1))
        overlaps, partners = match_clusters(old, new, k)
        sums += overlaps
        counts += count_labels(old, k) > 0
        drawn[points] += 1
        changed[points] += partners[old] != new
    if is_sampled:
        counts[count_labels(labels, k) * plan.most_rows < _FEWEST_SAMPLED * n] = 0
    jaccard = sums / np.where(counts, counts, np.nan)
    changes = changed / np.where(drawn, drawn, np.nan)
    sampled_rows = plan.most_rows if is_sampled else None
    return Stability(jaccard, changes, plan.resamples, sampled_rows, count_labels(labels, k))


def draw_resamples(n: int, plan: Resampling, seed: int) -> Iterator[Integers]:
    """Yield the rising indices of each resample's points.

    Large data gives samples in turn from shuffles of all the points, to reach as many as possible.
    """
    random, waiting = np.random.default_rng(seed), np.empty(0, np.int64)
    for _ in range(plan.resamples):
        if plan.is_sampled(n):
            if len(waiting) < plan.most_rows:
                waiting = random.permutation(n)
            points, waiting = np.split(waiting, [plan.most_rows])
            yield np.sort(points)
        else:
            yield np.flatnonzero(np.bincount(random.integers(n, size=n)))


def match_clusters(old: Labels, new: Labels, k: int) -> tuple[Floats, Integers]:
    """Return the best Jaccard overlap of each of k old clusters with a new one, and its partner.

    Partners are one to one, the most similar first, so of two clusters that merge, one has none.
    That is marked by a number that no cluster has. The last entry pairs `NOISE` with itself.
    """
    width, both = int(new.max()) + 2, (old != NOISE) & (new != NOISE)
    pairs, shared = np.unique(old[both].astype(np.int64) * width + new[both], return_counts=True)
    olds, news = np.divmod(pairs, width)
    jaccard = shared / (count_labels(old)[olds] + count_labels(new)[news] - shared)
    best = np.zeros(k)
    np.maximum.at(best, olds, jaccard)
    partners, is_taken = np.append(np.full(k, width), NOISE), np.zeros(width, bool)
    for pair in np.argsort(-jaccard, kind="stable").tolist():
        if partners[olds[pair]] == width and not is_taken[news[pair]]:
            partners[olds[pair]], is_taken[news[pair]] = news[pair], True
    return best, partners
