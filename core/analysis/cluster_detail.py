"""What one cluster is like: what sets it apart, its typical and outlying rows, and its rule."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.jobs import Work
from ..base.messages import Message, Progress
from ..data.sampling import sample_rows
from ..methods.clustering import Clustering
from .examples import examples_among
from .names import deviations_from_mean
from .rules import Rule, find_rule

BINS = 24
_CELLS_IN_HISTOGRAMS = 400_000


@dataclass(frozen=True, eq=False)
class ClusterDetail:
    cluster: int
    shifts: Floats  # (d,): of its center from that of all points, in standard deviations
    typical: Integers  # rows of the table, nearest to the center first
    outlying: Integers  # farthest first
    rule: Rule | None
    # (d, BINS) shares of the cluster's rows and of all rows, between (d, 2) ends in the space.
    inside: Floats
    overall: Floats
    ends: Floats
    exemplar: int | None = None  # the row of the table that stands for the cluster, if one does

    @property
    def order(self) -> Integers:
        """The dimensions, sorted by the cluster's distance from the overall mean, largest first."""
        return np.argsort(-np.abs(self.shifts), kind="stable")


def find_detail(clustering: Clustering, cluster: int) -> Work[ClusterDetail]:
    space, labels, exemplars = clustering.space, clustering.labels, clustering.frame.exemplars
    progress = Progress(Message("describing"))
    yield progress
    members = labels == cluster
    points = np.flatnonzero(members)
    exemplar = None if exemplars is None else space.table_row(int(exemplars[cluster]))
    examples = examples_among(clustering, points)
    typical, outlying = examples.typical, examples.outlying
    yield progress
    most = max(1000, _CELLS_IN_HISTOGRAMS // len(space.feature_indices))
    inside = space.points[points[sample_rows(len(points), most)]]
    overall = space.points[sample_rows(len(space.points), most)]
    both = np.concatenate([inside, overall])
    ends = np.column_stack([both.min(axis=0), both.max(axis=0)])
    histograms = _histograms(inside, ends), _histograms(overall, ends)
    yield progress
    shifts = deviations_from_mean(clustering)[cluster]
    rule = find_rule(space, members)
    return ClusterDetail(cluster, shifts, typical, outlying, rule, *histograms, ends, exemplar)


def _histograms(points: Floats, ends: Floats) -> Floats:
    d, widths = len(ends), ends[:, 1] - ends[:, 0]
    shares = (points - ends[:, 0]) / np.where(widths > 0, widths, 1)
    bins = np.minimum((shares * BINS).astype(np.int64), BINS - 1) + BINS * np.arange(d)
    return np.bincount(bins.ravel(), minlength=d * BINS).reshape(d, BINS) / max(1, len(points))
