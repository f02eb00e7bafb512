"""The mouse tool of DBSCAN: a click picks the row to start at, and a drag resizes a circle."""

from collections.abc import Hashable

import numpy as np

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.data.space import LARGEST
from core.engine.engine import Engine
from gui.canvas.tools import CenterTool
from gui.methods.dbscan.layer import circled_points, flood_frame, spots_of


def set_eps(engine: Engine, eps: float, gesture: Hashable | None) -> None:
    """Change eps, to three digits, and show the result. 0 would mean automatic, so is ignored."""
    if 0 < eps <= LARGEST:
        engine.set_setting("eps", float(f"{eps:.3g}"), gesture)
        engine.run_to_end()


class FloodTool(CenterTool):
    title, tip = "Flood", "Click a point to start there, or drag a circle"

    def can_grab(self, plane: Plane, spot: Floats, radius: float) -> bool:
        return self._circle_at(plane, spot, radius) is not None

    def _circle_at(self, plane: Plane, spot: Floats, reach: float) -> int | None:
        """Return the point whose circle passes within `reach` of a spot."""
        scene = self.picture.scene
        points, frame = circled_points(scene, plane), flood_frame(scene)
        if frame is None or not len(points):
            return None
        gaps = np.abs(np.linalg.norm(spots_of(plane, points) - spot, axis=1) - frame.flood.eps)
        return (
            int(points[0 if gaps[0] <= reach else gaps.argmin()]) if gaps.min() <= reach else None
        )

    def press(self, plane: Plane, spot: Floats, center: int | None, radius: float) -> bool:
        self._center, self._gesture = self._circle_at(plane, spot, radius), object()
        return self._center is not None

    def drag(self, plane: Plane, spot: Floats) -> None:
        if self._center is not None and self._center < len(plane.projection.coordinates):
            self.picture.held = self._center, spot
            middle = spots_of(plane, np.array([self._center]))[0]
            set_eps(self.engine, float(np.linalg.norm(spot - middle)), self._gesture)

    def click(self, plane: Plane, spot: Floats) -> None:
        self.abandon()
        for point in plane.nearest_points(spot, 1).tolist():
            self.engine.set_setting("start_row", plane.projection.space.table_row(point) + 1)
            self.engine.seek(0)
