"""The BIC of the mixtures that were tried."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats
from .params import TYPES


class Scores(NamedTuple):
    bics: Floats  # (types, k from 1); NaN where none was tried, or a component had too few rows
    rows: int  # how many they were fitted to

    def best(self, kinds: tuple[str, ...] = tuple(TYPES)) -> tuple[int, str] | None:
        """Return the k and the type with the lowest BIC, among these types."""
        is_known = np.isfinite(self.bics) & np.isin(list(TYPES), kinds)[:, None]
        bics = np.where(is_known, self.bics.round(5), np.inf).T
        index, kind = divmod(int(bics.argmin()), len(TYPES))
        return (index + 1, list(TYPES)[kind]) if is_known.any() else None
