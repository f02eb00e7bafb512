"""The Centers tool of k-medoids, which picks rows."""

import numpy as np

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.methods.distances import distance_in
from core.methods.kmedoids.params import MedoidParams
from gui.canvas.tools import CenterTool

_MOST_TRIED = 100


class MedoidTool(CenterTool):
    """A click or a drag takes the row that is nearest on the screen, in any view.

    It passes over rows with gaps where those cannot be medoids.
    """

    def position_at(self, plane: Plane, spot: Floats) -> Floats:
        space = plane.projection.space
        if not len(space.points):
            return plane.lift(spot)
        near = plane.nearest_points(spot, min(len(space.points), _MOST_TRIED))
        metric = self.engine.project.settings.params_for(MedoidParams).metric_in(space)
        gaps = np.isnan(distance_in(space, metric).points[near]).sum(axis=1)
        return np.asarray(space.points[near[gaps.argmin()]])
