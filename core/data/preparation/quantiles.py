"""Quantiles of a sample's columns, for automatic scaling."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Integers


@dataclass(frozen=True, eq=False)
class Quantiles:
    lines: Floats  # (columns, rows): each column sorted, with its missing values last
    counts: Integers  # of the values that are not missing

    @classmethod
    def of(cls, sample: Floats) -> "Quantiles":
        """Sort a (rows, columns) sample. Values that are not finite are missing."""
        lines = np.where(np.isfinite(sample), sample, np.nan).T.copy()
        lines.sort(axis=1)
        return cls(lines, np.count_nonzero(~np.isnan(lines), axis=1))

    def at(self, shares: Floats | float) -> Floats:
        """Return each column's quantiles at `shares` from 0 to 1, as (columns, shares)."""
        places = np.rint(np.outer(np.maximum(self.counts - 1, 0), shares)).astype(np.int64)
        return np.take_along_axis(self.lines, places, axis=1)

    @cached_property
    def _gaps(self) -> Floats:
        return np.diff(self.lines, axis=1)

    @cached_property
    def distinct(self) -> Integers:
        return np.asarray(np.count_nonzero(self._gaps > 0, axis=1) + 1)

    @cached_property
    def resolution(self) -> Floats:
        """The least difference between two values, which is 1 for counts and 0 for a constant."""
        least = np.where(self._gaps > 0, self._gaps, np.inf).min(axis=1, initial=np.inf)
        return np.where(np.isfinite(least), least, 0.0)
