"""Starting centers that a person chose."""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Problem
from ..data.sampling import sample_rows
from ..data.space import LARGEST, Space

_NEIGHBORS = 5


class Start(NamedTuple):
    positions: tuple[Floats, ...]  # in the space's own units, with NaN for an unknown coordinate
    improves: bool = False  # whether to search on from the end of the run

    def centers_in(self, space: Space) -> Floats:
        """Return the (m, d) centers in `space`. Unknown coordinates come from the nearest rows."""
        own = np.full((len(self.positions), len(space.feature_indices)), np.nan)
        for row, given in zip(own, self.positions, strict=True):  # an embedding is as wide as k
            row[: len(given)] = given[: len(row)]
        with np.errstate(over="ignore"):
            centers = space.from_own_units(own)
        rows = sample_rows(len(space.points), 5000 if np.isnan(centers).any() else 1)
        sample = space.points[rows]
        for index, center in enumerate(centers):
            unknown = np.isnan(center)
            if (np.abs(center) > LARGEST).any():
                raise Problem("center_too_far", center=index + 1)
            if not len(sample):
                center[unknown] = 0
            elif unknown.any():
                gaps = ((sample - center)[:, ~unknown] ** 2).sum(axis=1)
                nearest = np.argsort(gaps)[: min(_NEIGHBORS, 1 + len(sample) // 20)]
                center[unknown] = sample[nearest].mean(axis=0)[unknown]
        return centers
