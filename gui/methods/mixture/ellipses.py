"""The components on the canvas: ellipses, or bell curves where there is only one column."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.engine.scene import Scene
from core.methods.mixture.frames import MixtureFrame
from gui.canvas.layer import Layer, ViewTransform
from gui.common.figure import Key
from gui.common.messages import tr
from gui.common.theme import faded, round_pen

_ANGLES = np.linspace(0, 2 * np.pi, 73)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_BELL = np.linspace(-4, 4, 81)
_BELL_HEIGHT = 0.42  # of the canvas, for the tallest
_MOST_FILLED, _MOST_DRAWN = 12, 200  # filling, and wide pens, are slow


def _is_one_column(scene: Scene) -> bool:
    return scene.stage is not None and not scene.stage.axes[1].has_values


def ellipse_keys(scene: Scene) -> list[Key]:
    if scene.frame is None or scene.stage is None or scene.stage.why_no_positions:
        return []
    if _is_one_column(scene):
        return [Key(lambda theme: theme.muted, tr("Density of a cluster"), shape="line")]
    return [
        Key(lambda theme: theme.muted, tr("1 standard deviation"), shape="dashes"),
        Key(lambda theme: theme.muted, tr("2 standard deviations"), shape="line"),
    ]


def outlines(plane: Plane, covariances: Floats) -> Floats:
    """Return (k, points, 2) offsets on screen, one standard deviation from each mean.

    In 3-D this is the silhouette of the ellipsoid.
    """
    values, vectors = np.linalg.eigh(plane.turn[:2] @ covariances @ plane.turn[:2].T)
    halves = vectors * np.sqrt(np.maximum(values, 0))[:, None]
    return np.asarray(_CIRCLE @ halves.transpose(0, 2, 1))


class Ellipses(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, frame = self.picture, self.picture.scene.frame
        spots, covariances = picture.center_spots()[:, :2], picture.covariances
        if not isinstance(frame, MixtureFrame) or covariances is None:
            return
        if len(spots) != len(covariances) or covariances.shape[1] != plane.turn.shape[1]:
            return
        if _is_one_column(picture.scene):
            heights = frame.state.gaussians.weights / np.sqrt(covariances[:, 0, 0])
            self._draw_bells(painter, spots, covariances, heights, view_transform)
            return
        is_few, theme = len(spots) <= _MOST_FILLED, picture.theme
        for index, outline in enumerate(outlines(plane, covariances[:_MOST_DRAWN])):
            inner, outer = (
                arrayToQPath(*view_transform.pixels(spots[index] + reach * outline).T)
                for reach in (1, 2)
            )
            color, strength = picture.color_of(index), 1 if index < picture.scene.chosen else 0.45
            if is_few:
                painter.fillPath(outer, faded(color, 0.09 * strength))
                painter.strokePath(outer, round_pen(faded(theme.canvas, 0.7 * strength), 4))
            painter.strokePath(outer, round_pen(faded(color, strength), 2 if is_few else 1))
            # Qt works out every dash, however far off the canvas it lies.
            if inner.boundingRect().size().toSize().width() < 20 * view_transform.frame.width():
                dashed = round_pen(faded(theme.text, 0.6 * strength), 1.2 if is_few else 1)
                dashed.setStyle(Qt.PenStyle.DashLine)
                painter.strokePath(inner, dashed)

    def _draw_bells(
        self,
        painter: QPainter,
        spots: Floats,
        covariances: Floats,
        heights: Floats,
        view_transform: ViewTransform,
    ) -> None:
        tops = heights / heights.max() * _BELL_HEIGHT * view_transform.frame.height()
        for index, (x, _) in enumerate(spots[:_MOST_DRAWN]):
            across = x + _BELL * np.sqrt(covariances[index, 0, 0])
            xs, ys = view_transform.pixels(np.column_stack([across, 0 * across])).T
            path = arrayToQPath(xs, ys - tops[index] * np.exp(-(_BELL**2) / 2))
            color = self.picture.color_of(index)
            painter.fillPath(path, faded(color, 0.12))
            painter.strokePath(path, round_pen(color, 2))
