"""The clustered space: the chosen columns, with missing cells filled, on a common scale."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Floats, Integers, Mask, places_in
from ..base.formatting import NOISE, without_noise
from ..base.jobs import slow_imports
from ..base.messages import Message
from .column import Column, Fill
from .columnwise import summarize
from .preparation.gaps import fill_value
from .preparation.logarithms import Logarithms
from .preparation.outliers import Fence
from .sampling import sample_rows
from .table import Table

LARGEST = 1e150  # squares of larger values, summed, could overflow
_SAMPLE_ROWS = 1000  # rows
_MOST_NEIGHBORS = 50_000  # points among which an outlier's nearest is sought


class Adjustments(NamedTuple):
    """What is done to the data beyond plain scaling. A project file keeps it with its result."""

    logarithms: Logarithms
    weights: Floats  # for each dimension: its standard deviation under automatic scaling, else 1
    outliers: Integers  # sorted rows of the table
    fence: Fence  # detects outliers among new rows, after their logarithms are taken

    @classmethod
    def none(cls, dimensions: int) -> "Adjustments":
        return cls(
            Logarithms.none(dimensions),
            np.ones(dimensions),
            np.empty(0, np.int64),
            Fence.none(dimensions),
        )


@dataclass(frozen=True, eq=False)
class Space:
    """The prepared points that methods, scores and views use. Outliers are labeled afterward."""

    table: Table
    feature_indices: tuple[int, ...]
    points: Floats  # C-contiguous (n, d) and finite
    rows: Integers | None  # the table's row for each point, unless every row is a point
    offset: Floats
    scale: Floats
    flat: Mask  # constant columns, which are all zero in `points`
    adjustments: Adjustments
    outlier_points: Floats  # (outliers, d)
    fills: tuple[Fill, ...]
    notes: tuple[Message, ...] = ()

    @classmethod
    def as_it_is(cls, table: Table, feature_indices: tuple[int, ...], points: Floats) -> "Space":
        """Return a space for points that need no preparation."""
        d = len(feature_indices)
        unscaled = np.zeros(d), np.ones(d), np.zeros(d, bool), Adjustments.none(d)
        return cls(table, feature_indices, points, None, *unscaled, points[:0], (Fill.MEDIAN,) * d)

    def subset(self, points: Integers) -> "Space":
        """Return the space of some points, given in rising order, with the same preparation."""
        return replace(
            self,
            points=self.points[points],
            rows=points if self.rows is None else self.rows[points],
            adjustments=self.adjustments._replace(outliers=self.outliers[:0]),
            outlier_points=self.outlier_points[:0],
        )

    def sample(self, most: int) -> "Space":
        """Return the space of at most this many random points, or itself if it has no more."""
        n = len(self.points)
        return self if n <= most else self.subset(sample_rows(n, most))

    @property
    def names(self) -> list[str]:
        return [self.table.features[index].name for index in self.feature_indices]

    @cached_property
    def titles(self) -> list[Message | str]:
        """The name of each dimension for display, marked if it is on a logarithmic scale."""
        pairs = zip(self.names, self.logarithms.taken.tolist(), strict=True)
        return [
            Message("heading_logarithm", column=name) if logged else name for name, logged in pairs
        ]

    @property
    def columns(self) -> list[Column]:
        """The column of each dimension."""
        return [self.table.features[index].column for index in self.feature_indices]

    @cached_property
    def dimensions(self) -> dict[Column, list[int]]:
        """The dimensions of each clustered column. A category has one for each of its levels."""
        dimensions: dict[Column, list[int]] = {}
        for dimension, column in enumerate(self.columns):
            dimensions.setdefault(column, []).append(dimension)
        return dimensions

    @cached_property
    def paintable_features(self) -> set[int]:
        """The indices of the clustered features that can take any number, so have no levels."""
        return {i for c in self.dimensions if (i := c.feature_index) is not None and not c.levels}

    @property
    def logarithms(self) -> Logarithms:
        return self.adjustments.logarithms

    @property
    def outliers(self) -> Integers:
        """The rows of the table that are too far from the others to shape the clusters."""
        return self.adjustments.outliers

    @cached_property
    def labeled_rows(self) -> Integers:
        """The rows of the table that get a cluster: those of the points, and the outliers."""
        rows = self.for_points(np.arange(len(self.table)))
        return np.insert(rows, np.searchsorted(rows, self.outliers), self.outliers)

    @cached_property
    def nearest_to_outliers(self) -> Integers:
        """The nearest point to each outlier. Very large data is sampled."""
        with slow_imports:
            from scipy.spatial import KDTree
        sample = sample_rows(len(self.points), _MOST_NEIGHBORS)
        return np.asarray(sample[KDTree(self.points[sample]).query(self.outlier_points)[1]])

    def to_own_units(self, points: Floats) -> Floats:
        values = self.logarithms.invert(points * self.scale + self.offset)
        if not (np.abs(values) < self._noise_bound).any():  # which spares finding the limits
            return values
        return without_noise(values, self.table.noise_limits[list(self.feature_indices)])

    @cached_property
    def _noise_bound(self) -> float:
        """A size that none of the table's `noise_limits` exceeds."""
        return NOISE * float(np.fmax.reduce(np.abs(self.table.summary[:2]), None, initial=1.0))

    @cached_property
    def distance_noise(self) -> float:
        """The size below which a distance between points is only rounding noise."""
        some = self.points[sample_rows(len(self.points), _SAMPLE_ROWS // 10)]
        return NOISE * float(np.median(np.linalg.norm(some, axis=1))) if len(some) else 0.0

    def inertia_without_noise(self, inertia: float) -> float:
        return float(without_noise(inertia, len(self.points) * self.distance_noise**2))

    def from_own_units(self, values: Floats) -> Floats:
        values = self.logarithms.apply(values)
        return np.where(self.flat, 0.0, (values - self.offset) / self.scale)

    @cached_property
    def fill_values(self) -> Floats:
        """What a missing cell is filled with, in the data's own units."""
        lines = (line[self.labeled_rows] for line in self.table.values(self.feature_indices).T)
        return np.array(list(map(fill_value, lines, self.columns, self.fills)))

    @cached_property
    def deviations(self) -> Floats:
        """Each dimension's standard deviation in a sample of the points; infinite if constant."""
        n, d = self.points.shape
        some = self.points.take(sample_rows(n, max(_SAMPLE_ROWS, 12 * _SAMPLE_ROWS // d)), axis=0)
        some -= some[:1]  # so that a column of one value is exactly zero
        some -= np.einsum("ij->j", some) / len(some)
        sample = np.sqrt(np.einsum("ij,ij->j", some, some) / len(some))
        for index in np.flatnonzero((sample == 0) & ~self.flat):  # its few other values were missed
            sample[index] = self.points[:, index].std()
        return np.where(sample > 0, sample, np.inf)

    @cached_property
    def mean(self) -> Floats:
        return summarize(self.points).mean

    @property
    def has_filled_cells(self) -> bool:
        return any(note.code in ("missing_filled", "missing_zeroed") for note in self.notes)

    @property
    def centers_are_means(self) -> bool:
        """Whether a finished cluster's center is the ordinary mean of its rows in the table."""
        return not (self.logarithms.taken.any() or self.has_filled_cells or len(self.outliers))

    def for_rows(
        self, values: NDArray[Any], blank: object, of_outliers: NDArray[Any] | None = None
    ) -> NDArray[Any]:
        """Return a value for each row of the table, given one for each point and each outlier."""
        if self.rows is None:
            return values
        result = np.full((len(self.table), *values.shape[1:]), blank, values.dtype)
        result[self.rows] = values
        if of_outliers is not None:
            result[self.outliers] = of_outliers
        return result

    def for_points(self, values: NDArray[Any]) -> NDArray[Any]:
        """Return a value for each point, given one for each row of the table."""
        return values if self.rows is None else values[self.rows]

    def table_row(self, point: int) -> int:
        return point if self.rows is None else int(self.rows[point])

    def points_of(self, rows: Integers) -> Integers:
        """Return the points of those table rows that have one."""
        return rows if self.rows is None else places_in(self.rows, rows)

    def point_of(self, row: int) -> int | None:
        return next(iter(self.points_of(np.array([row])).tolist()), None)

    def outlier_of(self, row: int) -> int | None:
        """Return the index of a table row among the outliers, or None if it is not one."""
        return next(iter(places_in(self.outliers, np.array([row])).tolist()), None)
