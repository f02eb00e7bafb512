"""One frame of a pinned run. Plots that share a `Framing` pan and zoom together."""

from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.arrays import Floats, Mask
from core.data.projections.plane import Plane
from core.model.aligned_runs import AlignedRun
from gui.common.context import Context
from gui.common.figure import Paint
from gui.common.theme import Theme, faded, round_pen
from gui.widgets.sketch import draw_centers, draw_dots, draw_frame


@dataclass
class Framing:
    plane: Plane
    points: Floats  # the rows that are drawn, in the clustered space
    spots: Floats  # and on the plane
    centers: Floats  # (m, d) in the clustered space, which must be in view too
    zoom: float = 1.0
    shift: Floats = field(default_factory=lambda: np.zeros(2))

    @property
    def bounds(self) -> Floats:
        """(2, 2): the low and high corner of the rows and the centers, on the plane."""
        centers = self.plane.flatten(self.plane.projection.place(self.centers))[:, :2]
        held = np.vstack([self.spots, centers])
        return np.array([held.min(axis=0), held.max(axis=0)])

    def scale(self, room: QSizeF) -> Floats:
        inside = np.maximum([room.width() - 24, room.height() - 24], 1)
        crowding = np.max(np.ptp(self.bounds, axis=0) / inside) or 1
        return np.asarray(np.array([1, -1]) * self.zoom / crowding)

    def pixels(self, spots: Floats, room: QSizeF) -> Floats:
        middle = self.bounds.mean(axis=0) + self.shift
        pixels = (spots[..., :2] - middle) * self.scale(room) + [
            room.width() / 2,
            room.height() / 2,
        ]
        return np.asarray(np.clip(pixels, -1e4, 1e4))


class MiniPlot(QWidget):
    steered = Signal()

    def __init__(self, context: Context, framing: Framing, run: AlignedRun, step: int = 0) -> None:
        super().__init__()
        self._context, self.framing, self.run = context, framing, run
        self.step = step
        self.marked: Mask | None = None
        self._last = np.zeros(2)
        self.setMinimumSize(56, 72)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def pixels(self, spots: Floats) -> Floats:
        return self.framing.pixels(spots, QSizeF(self.size()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = np.array(event.position().toTuple())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = np.array(event.position().toTuple()) - self._last
        self.framing.shift = self.framing.shift - moved / self.framing.scale(QSizeF(self.size()))
        self.mousePressEvent(event)
        self.steered.emit()

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        self.framing.zoom, self.framing.shift = 1.0, np.zeros(2)
        self.steered.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.framing.zoom = min(
            1e4, max(0.2, self.framing.zoom * 1.2 ** (event.angleDelta().y() / 120))
        )
        self.steered.emit()

    def snapshot(self) -> Paint:
        return partial(_draw_step, replace(self.framing), self.run, self.step, self.marked)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.snapshot()(painter, QSizeF(self.size()), self._context.theme)


def _draw_step(
    framing: Framing,
    run: AlignedRun,
    step: int,
    marked: Mask | None,
    painter: QPainter,
    room: QSizeF,
    theme: Theme,
) -> None:
    pixels, labels = framing.pixels(framing.spots, room), run.labels(framing.points, step)
    size = float(np.clip(min(room.width(), room.height()) / 4 / len(pixels) ** 0.4, 2.2, 7))
    stops = np.array([run.centers(index) for index in range(run.index(step) + 1)])
    stops = np.concatenate([stops[:-1][:: 1 + stops[..., 0].size // 1000], stops[-1:]])
    trails = framing.pixels(framing.plane.flatten(framing.plane.projection.place(stops)), room)
    draw_frame(painter, room, theme)
    marked = np.zeros(len(pixels), bool) if marked is None else marked
    if labels is None:
        draw_dots(painter, pixels, theme.unassigned, size)
    else:
        colors = run.colors[labels]
        for color in np.unique(colors):
            ink = faded(theme.clusters[color], 0.55 if marked.any() else 1)
            draw_dots(painter, pixels[(colors == color) & ~marked], ink, size)
        draw_dots(painter, pixels[marked], theme.text, size + 2)
        for color in np.unique(colors):
            draw_dots(painter, pixels[(colors == color) & marked], theme.clusters[color], size)
    for trail in trails.transpose(1, 0, 2):
        painter.strokePath(arrayToQPath(*trail.T), round_pen(faded(theme.text, 0.7), 1.3))
    draw_centers(painter, trails[-1], [theme.clusters[c] for c in run.colors], theme)
