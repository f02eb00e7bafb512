"""Pan, zoom and rotation of the canvas."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pyqtgraph as pg

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.data.projections.projection import Projection
from core.engine.engine import Engine
from core.engine.scene import Scene
from core.model.project import Center
from gui.canvas.layer import Picture
from gui.canvas.snapshot import fitted, placed_places

_RADIANS_PER_PIXEL = 0.009
_MARGIN = 0.07  # share of the view that is added around a center outside it
_DEEPEST_ZOOM = 1e-12  # least view width relative to the coordinates, for float precision


class Camera:
    """Fits the view to the data until the user pans, zooms or paints, and then leaves it alone.

    In both cases it brings a newly placed center into view.
    """

    def __init__(self, box: pg.ViewBox, picture: Picture) -> None:
        self._box, self._picture = box, picture
        self._fitted_for: object = None
        self._placed: tuple[Center, ...] = ()  # centers that were already brought into view
        self._is_frozen = False
        self.is_steered = False  # whether the user has taken over from automatic fitting

    def set_scene(self, scene: Scene) -> None:
        """Update the view for the projection and the placed centers of a new scene."""
        self._fit_new_projection(scene)
        if not (self._is_frozen or self._picture.held):
            self._include_placed(scene)

    @contextmanager
    def frozen(self, engine: Engine) -> Iterator[None]:
        """Suspend automatic view changes while the mouse edits the centers."""
        self._is_frozen = True
        try:
            yield
        finally:
            self._is_frozen, self._placed = False, engine.project.placed or ()

    @contextmanager
    def anchored(self) -> Iterator[None]:
        """Keep every point on its pixel while the bottom edge of the view moves."""
        (left, right), (bottom, top) = self._box.viewRange()
        per_pixel = (top - bottom) / max(self._box.height(), 1)
        yield
        self._show(np.array([left, top - per_pixel * self._box.height()]), np.array([right, top]))

    def include(self, spots: Floats) -> None:
        """Widen the view, if needed, to contain the (m, 2) positions `spots`."""
        low, high = view = np.transpose(self._box.viewRange())
        outside = spots[((spots < low) | (spots > high)).any(axis=1)]
        if len(outside):
            margin = _MARGIN * np.ptp(np.vstack([view, outside]), axis=0)
            held = np.vstack([view, outside - margin, outside + margin])
            self._show(held.min(axis=0), held.max(axis=0))

    def _include_placed(self, scene: Scene) -> None:
        plane, placed = self._picture.plane, scene.project.placed or ()
        if plane is None or placed == self._placed:
            return
        places = placed_places(scene, plane)
        if len(places) != len(placed):  # they are not displayed yet
            return
        is_new = np.array([center not in self._placed for center in placed], bool)
        self._placed = placed
        if self.is_steered:
            self.include(plane.flatten(places[is_new])[:, :2])
        else:
            self.fit()

    def _fit_new_projection(self, scene: Scene) -> None:
        picture, new = self._picture, scene.stage
        old = picture.plane
        if new is None or (old and old.projection is new):
            picture.plane = old if new else None
            return
        picture.plane = replace(old, projection=new) if old else Plane(new)
        shown = (
            [(a.feature_index, bool(a.logarithm.taken)) for a in new.axes],
            new.view.kind.is_pca and new.space.feature_indices,
            new.view.kind.is_linear or id(new.space),
        )
        view_key = new.space.table.name, shown, scene.project.settings.scale
        if old is None or view_key != self._fitted_for or not len(new.coordinates):
            self._fitted_for = view_key
            self.fit()
        elif self.is_steered and not new.view.kind.is_pca and len(new.axes) == 2:
            self._keep_in_own_units(old.projection, new)
        elif not self.is_steered:
            self.fit()

    def fit(self) -> None:
        plane = self._picture.plane
        self.is_steered = False
        if plane is not None:
            room = np.maximum([self._box.width(), self._box.height()], 1)
            low, high = fitted(self._picture.scene, plane, room)
            middle, half = (low + high) / 2, room / 2 * np.max((high - low) / room)
            self._show(middle - half, middle + half)

    def pan(self, spots: Floats) -> None:
        """Shift the view's contents by the offset `spots`, in plane coordinates."""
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
        """Keep the same data range in view after an edit, such as painting, changes the scaling."""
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
