"""Logarithms of columns, including columns with zeros or negative values."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Mask
from .quantiles import Quantiles


class Logarithms(NamedTuple):
    """The transform of each column: none, log10(x + shift) or sign(x) × log10(1 + |x| / shift).

    The last is the symmetric logarithm, which suits a column with amounts of either sign.
    """

    shifts: Floats  # NaN for a column that is left as it is
    symmetric: Mask

    @classmethod
    def none(cls, columns: int | tuple[()] = ()) -> "Logarithms":
        """Return the identity transform for a number of columns, or by default for a single one."""
        return cls(np.full(columns, np.nan), np.zeros(columns, bool))

    @property
    def taken(self) -> Mask:
        return np.asarray(~np.isnan(self.shifts))

    def of_column(self, index: int) -> "Logarithms":
        return Logarithms(np.asarray(self.shifts[index]), np.asarray(self.symmetric[index]))

    @np.errstate(all="ignore")
    def apply(self, values: Floats) -> Floats:
        """Transform (..., columns) values. One that has no logarithm lands far below all others."""
        if not self.taken.any():
            return values
        result = np.asarray(np.maximum(values + self.shifts, np.finfo(float).tiny))
        np.log10(result, out=result)
        if self.symmetric.any():
            signed = np.sign(values) * np.log10(1 + np.abs(values) / self.shifts)
            np.copyto(result, signed, where=self.symmetric)
        np.copyto(result, values, where=~self.taken)
        return result

    @np.errstate(all="ignore")
    def invert(self, values: Floats) -> Floats:
        if not self.taken.any():
            return values
        signed = np.sign(values) * (10 ** np.abs(values) - 1) * self.shifts
        restored = np.where(self.symmetric, signed, 10**values - self.shifts)
        return np.where(self.taken, restored, values)


def shifts_for(values: Floats) -> Floats:
    """Return the shifts for (rows, columns) values whose logarithms the user asked for.

    A shift is 0 for positive values. With zeros it is the least positive value, which is 1 for
    counts. With negative values it is the lower quartile of the sizes other than 0.
    """
    lows = values.min(axis=0)
    shifts = np.zeros(len(lows))
    sizes = Quantiles.of(np.abs(np.where(values == 0, np.nan, values)[:, lows <= 0]))
    least, quartile = np.nan_to_num(sizes.at(np.array([0, 0.25])), nan=1).T
    shifts[lows <= 0] = np.where(lows[lows <= 0] < 0, quartile, least)
    return shifts
