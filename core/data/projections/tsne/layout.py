"""A t-SNE map at one step of its descent. This module imports no numba."""

from dataclasses import dataclass

import numpy as np

from ....base.arrays import Floats, Integers, Singles

STEPS = 750
MOST_POINTS = 100_000  # that shape the map


@dataclass(frozen=True, eq=False)
class Layout:
    step: int
    positions: Singles  # of the distinct points that shape the map
    nearest: Integers  # for each point and then each guest, the nearest of those

    @property
    def coordinates(self) -> Floats:
        return self.positions.take(self.nearest, axis=0).astype(np.float64)
