"""The distances between rows that a method can use, and that its scores and exports then follow."""

from enum import IntEnum
from weakref import WeakKeyDictionary

import numpy as np

from ..base.arrays import Floats
from ..base.formatting import NOISE
from ..data.column import Fill, Transform
from ..data.preparation.logarithms import Logarithms
from ..data.space import Space
from ..data.table import is_constant

_LEAST_SHARE = 0.01  # of a level, in a spot on the canvas that counts as having that level


class Metric(IntEnum):
    EUCLIDEAN = 0
    MANHATTAN = 1
    GOWER = 2


def euclidean(these: Floats, those: Floats) -> Floats:
    gaps = these - those
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", gaps, gaps)))


class Distance:
    """The Euclidean distance in a space. Subclasses may give the rows other coordinates."""

    metric, skips_gaps = Metric.EUCLIDEAN, False
    obeys_triangle_inequality = True

    def __init__(self, space: Space) -> None:
        self.points, self.outlier_points = space.points, space.outlier_points
        self.caps = np.full(space.points.shape[1], np.inf)  # the most that a coordinate can add
        self.noise = space.distance_noise  # a smaller distance is only rounding

    def coordinates(self, points: Floats, cells: Floats) -> Floats:
        """Return the coordinates of rows, given as prepared points and as cells with NaN gaps."""
        return points

    def between(self, these: Floats, those: Floats) -> Floats:
        """Return the distances between (n, d) coordinates and one row's, or n rows', in pairs."""
        return euclidean(these, those)


class Manhattan(Distance):
    """The sum of the absolute differences."""

    metric = Metric.MANHATTAN

    def between(self, these: Floats, those: Floats) -> Floats:
        return np.asarray(np.einsum("ij->i", np.abs(these - those)))


class Gower(Distance):
    """The mean difference over the columns that both rows have (Gower, 1971), or else 1.

    It reads the table's own cells. A column has one coordinate: a number as a share of its range,
    or the code of a category's level, and NaN for a gap. Of the preparation, it follows only what a
    person asked for: a column's logarithm, and zero for a missing cell.
    """

    metric, skips_gaps = Metric.GOWER, True

    def __init__(self, space: Space) -> None:
        features = [space.table.features[index] for index in space.feature_indices]
        is_asked = np.array([column.transform is Transform.LOG for column in space.columns])
        shifts, symmetric = space.logarithms
        self.logarithms = Logarithms(np.where(is_asked, shifts, np.nan), symmetric & is_asked)
        self.is_zeroed = np.array([fill is Fill.ZERO for fill in space.fills])
        self.dimensions = list(space.dimensions.values())
        self.is_category = np.array([features[own[0]].level is not None for own in self.dimensions])
        self.caps, self.noise = np.where(self.is_category, 1.0, np.inf), NOISE
        cells = space.table.values(space.feature_indices)
        values = self._values(space.for_points(cells))
        low, high = (end.reduce(values, initial=np.nan) for end in (np.fmin, np.fmax))
        ranges = np.where(is_constant(low, high), np.inf, high - low)
        self._low = np.where(self.is_category, 0.0, low)
        self._ranges = np.where(self.is_category, 1.0, ranges)
        self.points = (values - self._low) / self._ranges
        self.obeys_triangle_inequality = not np.isnan(values).any()
        self.outlier_points = self.coordinates(space.outlier_points, cells[space.outliers])

    def coordinates(self, points: Floats, cells: Floats) -> Floats:
        return np.asarray((self._values(cells) - self._low) / self._ranges)

    def between(self, these: Floats, those: Floats) -> Floats:
        gaps = np.minimum(np.abs(these - those), self.caps)
        shared = np.count_nonzero(~np.isnan(gaps), axis=1)
        return np.where(shared > 0, np.nansum(gaps, axis=1) / np.maximum(shared, 1), 1.0)

    def _values(self, cells: Floats) -> Floats:
        """Return one value for each column. A level that was not clustered has the code -1."""
        cells = np.where(np.isfinite(cells), cells, np.where(self.is_zeroed, 0.0, np.nan))
        cells = self.logarithms.apply(cells)
        values = cells.take([own[0] for own in self.dimensions], axis=1)
        for column in np.flatnonzero(self.is_category).tolist():
            levels = cells.take(self.dimensions[column], axis=1)
            codes = np.where(levels.max(axis=1) > _LEAST_SHARE, levels.argmax(axis=1), -1)
            values[:, column] = np.where(np.isnan(levels[:, 0]), np.nan, codes)
        return values


_KINDS = {kind.metric: kind for kind in (Distance, Manhattan, Gower)}
_known = WeakKeyDictionary[Space, dict[Metric, Distance]]()


def distance_in(space: Space, metric: Metric) -> Distance:
    """Return a space's distance, which is worked out once. Gower's takes a pass over the table."""
    distances = _known.setdefault(space, {})
    if metric not in distances:
        distances[metric] = _KINDS[metric](space)
    return distances[metric]
