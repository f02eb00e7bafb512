"""Which part of the plane is in view, and from which side."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pyqtgraph as pg

from core.arrays import Floats
from core.data.plane import Plane
from core.data.projection import Projection
from core.scene import Scene
from gui.views.canvas.layer import Picture
from gui.views.canvas.still import fitted

_RADIANS_PER_PIXEL = 0.009
_DEEPEST_ZOOM = 1e-12  # of the coordinates' size; beyond it there are no digits left to draw with


class Camera:
    """It keeps the data in view until a person pans, zooms or paints, and then stays put."""

    def __init__(self, box: pg.ViewBox, picture: Picture) -> None:
        self._box, self._picture = box, picture
        self._subject: object = None
        self.is_steered = False
        self.covered_height: Callable[[], int] = lambda: 0  # pixels at the top, under a banner

    def follow(self, scene: Scene) -> None:
        """Take up the projection of a new scene."""
        picture, new = self._picture, scene.stage
        old = picture.plane
        if new is None or (old and old.projection is new):
            picture.plane = old if new else None
            return
        picture.plane = replace(old, projection=new) if old else Plane(new)
        shown = (
            [(a.slot, bool(a.logarithm.taken)) for a in new.axes],
            new.view.kind.is_pca and new.space.slots,
        )
        subject = new.space.table.name, shown, scene.project.settings.scale
        if old is None or subject != self._subject or not len(new.coordinates):
            self._subject = subject
            self.fit()
        elif self.is_steered and not new.view.kind.is_pca and len(new.axes) == 2:
            self._keep_in_own_units(old.projection, new)
        elif not self.is_steered:
            self.fit()

    def fit(self) -> None:
        plane = self._picture.plane
        self.is_steered = False
        if plane is not None:
            whole = np.maximum([self._box.width(), self._box.height()], 1)
            covered = min(self.covered_height(), whole[1] / 3)
            room = whole - (0, covered)
            low, high = fitted(self._picture.scene, plane, room)
            pixel = np.max((high - low) / room)
            middle = (low + high) / 2 + (0, covered / 2 * pixel)
            self._show(middle - whole / 2 * pixel, middle + whole / 2 * pixel)

    def pan(self, spots: Floats) -> None:
        """Move what is in view by `spots`."""
        self.is_steered = True
        self._box.translateBy(x=-spots[0], y=-spots[1])

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        low, high = np.transpose(self._box.viewRange())
        about = (low + high) / 2 if about is None else about
        plane, width = self._picture.plane, (high[0] - low[0]) / factor
        size = max(float(np.abs(about).max()), plane.radius if plane else 1.0)
        if _DEEPEST_ZOOM * size < width < 1e4 * (plane.radius if plane else 1.0):
            self.is_steered = True
            self._show(about + (low - about) / factor, about + (high - about) / factor)

    def turn(self, pixels: Floats) -> None:
        if plane := self._picture.plane:
            yaw, pitch = np.array([plane.yaw, plane.pitch]) + pixels * [-1, 1] * _RADIANS_PER_PIXEL
            self._picture.plane = replace(
                plane, yaw=yaw, pitch=np.clip(pitch, -np.pi / 2, np.pi / 2)
            )

    def _keep_in_own_units(self, old: Projection, new: Projection) -> None:
        """An edit can change the scaling, and the points must not slide away under the brush."""
        before, after = (np.array([(a.offset, a.scale) for a in p.axes]).T for p in (old, new))
        if not np.array_equal(before, after):
            low, high = (
                np.transpose(self._box.viewRange()) * before[1] + before[0] - after[0]
            ) / after[1]
            middle, half = (low + high) / 2, (high[0] - low[0]) / 2
            reach = half * np.array([1, self._box.height() / self._box.width()])
            self._show(middle - reach, middle + reach)

    def _show(self, low: Floats, high: Floats) -> None:
        self._box.setRange(xRange=(low[0], high[0]), yRange=(low[1], high[1]), padding=0)
