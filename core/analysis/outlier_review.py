"""Say what makes each outlier one, for a person who decides whether to leave it out."""

from functools import cache

import numpy as np

from ..base.formatting import show
from ..data.column import Column
from ..data.space import Space

_SAMPLE = 5000  # rows


class OutlierReview:
    """A space's outliers, the farthest first, each with the column in which it is farthest out."""

    def __init__(self, space: Space) -> None:
        self.space, reaches = space, np.abs(space.outlier_points)
        order = np.argsort(-reaches.max(axis=1, initial=0), kind="stable")
        self.rows, self._dimensions = space.outliers[order], reaches.argmax(axis=1)[order]
        self._median = cache(self._find_median)

    def column(self, index: int) -> Column:
        return self.space.table.features[self._feature(index)].column

    def usual_value(self, index: int) -> str:
        """Return the median of an outlier's `column` as it is shown, or "" if it has none."""
        return self._median(self._feature(index)) if self.column(index).holds_amounts else ""

    def _feature(self, index: int) -> int:
        return self.space.feature_indices[int(self._dimensions[index])]

    def _find_median(self, feature_index: int) -> str:
        table = self.space.table
        values = table.numbers[table.kept_sample(_SAMPLE), feature_index]
        known = values[np.isfinite(values)]
        return show(float(np.median(known))) if len(known) else ""
