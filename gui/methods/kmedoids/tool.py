"""The Centers tool of k-medoids, which picks rows."""

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from gui.canvas.tools import CenterTool


class MedoidTool(CenterTool):
    """A click or a drag takes the row that is nearest on the screen, in any view."""

    def position_at(self, plane: Plane, spot: Floats) -> Floats:
        points = plane.projection.space.points
        return points[plane.nearest_points(spot, 1)[0]] if len(points) else plane.lift(spot)
