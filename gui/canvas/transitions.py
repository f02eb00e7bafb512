"""Animate the points' move to and from the embedding, and the growth of the graph's edges."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from gui.canvas.layer import Picture, Transition, ViewTransform
from gui.canvas.markers import MOST_MARKERS


def starting_pixels(picture: Picture, plane: Plane, view_transform: ViewTransform) -> Floats:
    """Return the starting pixels of the animated rows: a sample if there are too many."""
    rows = sample_rows(len(plane.projection.coordinates), MOST_MARKERS)
    return picture.row_pixels(
        rows, plane.flatten(plane.projection.coordinates[rows]), view_transform
    )


class Transitions(QObject):
    moved = Signal()

    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self._picture = picture
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.animation.valueChanged.connect(self._advance)

    def fly(self, pixels: Floats, milliseconds: int) -> None:
        self.stop()
        self._picture.transition = Transition(pixels)
        self._start(milliseconds)

    def grow(self, milliseconds: int) -> None:
        self.stop()
        self._picture.growth = 0.0
        self._start(milliseconds)

    def stop(self) -> None:
        self.animation.stop()
        self._picture.transition, self._picture.growth = None, 1.0

    def _start(self, milliseconds: int) -> None:
        self.animation.setDuration(milliseconds)
        self.animation.start()

    def _advance(self, share: float) -> None:
        picture = self._picture
        if picture.transition:
            picture.transition = Transition(picture.transition.start, share) if share < 1 else None
        elif picture.growth < 1:
            picture.growth = share
        self.moved.emit()
