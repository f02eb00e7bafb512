"""The clusters of one frame, as every view, score and export reads them, whatever the method."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from ..base.arrays import Floats, Integers, Labels, Mask
from ..base.messages import Message
from ..data.space import Space
from .blends import Blends, find_blends
from .distances import Distance, distance_in, euclidean
from .protocol import NOISE, Frame, Model

LEFT_OUT = -2  # the label of a row of the table that was not clustered at all


class Clustering:
    """Labels that may be `NOISE`, and the sizes and centers of k clusters, where k may be 0.

    Each figure is worked out when it is first asked for, and is in the clustered space.
    """

    def __init__(self, space: Space, frame: Frame, labels: Labels | None = None) -> None:
        self.space, self.frame, self._known_labels = space, frame, labels

    @cached_property
    def labels(self) -> Labels:
        """The cluster of each point."""
        return self.frame.labels(self.space) if self._known_labels is None else self._known_labels

    @cached_property
    def outlier_labels(self) -> Labels:
        has_outliers = len(self.space.outliers)
        return self.frame.label_outliers(self.space) if has_outliers else np.empty(0, np.int16)

    @cached_property
    def row_labels(self) -> Labels:
        """The cluster of each row of the table, or `NOISE`, or `LEFT_OUT`."""
        return self.space.for_rows(self.labels, LEFT_OUT, self.outlier_labels)

    @cached_property
    def point_counts(self) -> Integers:
        """How many points each cluster has, without its outliers."""
        if self._own_centers is not None:  # some of which may have no points
            return count_labels(self.labels, len(self._own_centers))
        return count_labels(self.labels) if self.frame.counts is None else self.frame.counts

    @cached_property
    def sizes(self) -> Integers:
        """How many rows each cluster has, with its outliers."""
        return self.point_counts + count_labels(self.outlier_labels, self.k)

    @property
    def k(self) -> int:
        return len(self.point_counts)

    @property
    def noise(self) -> int:
        """How many rows are noise."""
        return len(self.space.points) + len(self.space.outliers) - int(self.sizes.sum())

    @property
    def noise_name(self) -> Message:
        """What the rows in no cluster are called. They may still join one in a partial frame."""
        return Message("unreached" if self.frame.is_partial else "noise")

    @property
    def unscored_note(self) -> Message:
        """The note that scores leave out the rows in no cluster."""
        code = "unreached_unscored" if self.frame.is_partial else "noise_unscored"
        return Message(code, count=self.noise)

    @cached_property
    def members(self) -> Mask | slice:
        """An index of the points that are not noise."""
        return self.labels != NOISE if self.noise else slice(None)

    @cached_property
    def codes(self) -> Labels:
        """The labels with k in place of `NOISE`, for use as indices."""
        return self.labels % np.int16(self.k + 1) if self.noise else self.labels

    @property
    def centers(self) -> Floats:
        """(k, d): the method's own centers, or else the means, which are NaN for an empty one."""
        return self._fit[0] if self._own_centers is None else self._own_centers

    @property
    def inertia(self) -> float:
        """The sum of squared distances from the points to their centers. Noise adds nothing."""
        return self.space.inertia_without_noise(self._fit[1])

    @cached_property
    def blends(self) -> Blends | None:
        """The points' probabilities as they are drawn, if the method has any."""
        memberships = self.frame.memberships(self.space.points)
        return memberships and find_blends(memberships, self.k)

    @property
    def distance(self) -> Distance:
        """The method's own distance, with the coordinates that it gives the rows."""
        return distance_in(self.space, self.frame.metric)

    @property
    def representatives(self) -> Floats:
        """The coordinates that distances are measured to: a cluster's exemplar, or its center."""
        exemplars = self.frame.exemplars
        return self.centers if exemplars is None else self.distance.points[exemplars]

    def distances_of(self, rows: Floats, labels: Labels) -> Floats:
        """Return how far rows, in the coordinates of `distance`, are from their clusters."""
        return distances_to_own(rows, labels, self.representatives, self.distance.between)

    def label_of_row(self, row: int) -> int:
        """Return one of `row_labels`, without a pass over all the rows."""
        if (point := self.space.point_of(row)) is not None:
            return int(self.labels[point])
        outlier = self.space.outlier_of(row)
        return LEFT_OUT if outlier is None else int(self.outlier_labels[outlier])

    def has_ordinary_means(self, model: Model) -> bool:
        """Return whether the centers of a model's result are plain means of the table's values."""
        return self.space.centers_are_means and model.has_exact_means and not self.noise

    def computed(self) -> "Clustering":
        """Cache the properties that take a pass over the points, and return self. For workers."""
        _ = self.codes, self._fit, self.blends
        return self

    @property
    def _own_centers(self) -> Floats | None:
        return self.frame.centers if self.frame.has_own_centers else None

    @cached_property
    def _fit(self) -> tuple[Floats, float]:
        return self.frame.fit or cluster_means(self.space.points, self.labels, self.k)


def count_labels(labels: Labels, k: int = 0) -> Integers:
    """Return the size of each of at least `k` clusters. Noise is not counted."""
    return np.bincount(np.add(np.maximum(labels, NOISE), 1, dtype=np.intp), minlength=k + 1)[1:]


def cluster_means(points: Floats, labels: Labels, k: int) -> tuple[Floats, float]:
    """Return the (k, d) means, NaN for an empty cluster, and the inertia. Noise is left out."""
    if labels.min(initial=0) == NOISE:
        members = np.flatnonzero(labels != NOISE)
        points, labels = points.take(members, axis=0), labels.take(members)
    indices, inertia = labels.astype(np.intp), 0.0
    sizes = np.bincount(indices, minlength=k)
    divisors, means = np.where(sizes, sizes, np.nan), np.empty((len(sizes), points.shape[1]))
    gaps = np.empty(len(points))
    for column, mean in zip(points.T, means.T, strict=True):
        gaps[:] = column
        mean[:] = np.bincount(indices, gaps, k) / divisors
        gaps -= mean.take(indices)
        inertia += float(np.square(gaps, out=gaps).sum())
    return means, inertia


def distances_to_own(
    points: Floats,
    labels: Labels,
    centers: Floats,
    between: Callable[[Floats, Floats], Floats] = euclidean,
) -> Floats:
    """Return the distance from each point to its cluster's center, which is NaN for noise."""
    distances, step = np.empty(len(points)), max(1, (1 << 16) // points.shape[1])
    centers = np.vstack([centers, np.full(points.shape[1], np.nan)])  # which `NOISE` indexes
    for start in range(0, len(points), step):
        rows = slice(start, start + step)
        distances[rows] = between(points[rows], centers.take(labels[rows], axis=0))
    return distances
