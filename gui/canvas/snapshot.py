"""The canvas as a figure: the same layers, laid out for any size, with axes and a legend."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from core.analysis.classes import Agreement
from core.analysis.silhouette_bars import LEVELS, Bars
from core.analysis.stability import Stability
from core.base.arrays import Floats
from core.data.projections.plane import Plane
from core.engine.scene import Scene
from gui.canvas.arrows import Arrows, arrow_keys
from gui.canvas.axes import flat_ticks
from gui.canvas.box import Box, corners
from gui.canvas.centers import Centers, Lines, Trails
from gui.canvas.cloud import CloudSnapshot
from gui.canvas.cluster_numbers import ClusterNumbers
from gui.canvas.column_key import column_keys, column_scale
from gui.canvas.edges import Edges, edge_keys
from gui.canvas.layer import Layer, Picture, Transition, ViewTransform
from gui.canvas.markers import VectorMarkers
from gui.canvas.outliers import Outliers
from gui.canvas.regions import Regions
from gui.canvas.row_labels import RowLabels
from gui.canvas.transitions import starting_pixels
from gui.canvas.view_notes import view_note
from gui.common.figure import Figure, Key, Scale, changes_scale, cluster_keys, write
from gui.common.messages import say, tr
from gui.common.narration import fanning_note
from gui.common.theme import LIGHT, Theme, signed_colors, silhouette_colors, uncertainty_colors
from gui.methods.table import VIEWS, views_of

OPTIONAL = ("regions", "lines", "trails")
_LABELS = 84  # pixels around the 3-D box, on both sides together
_TICK = 4


class MethodLayer(Layer):
    """Draws the chosen method's own layer, if it has one."""

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._layers = {key: views.layer(picture) for key, views in VIEWS.items() if views.layer}

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        if layer := self._layers.get(self.picture.scene.project.settings.method):
            layer.draw(painter, plane, view_transform)


def stack(
    picture: Picture, regions: Layer, cloud: Layer, markers: Layer, pointer: Layer | None = None
) -> dict[str, Layer]:
    """Return the layers by name, from the bottom up."""
    return {
        "box": Box(picture),
        "regions": regions,
        "lines": Lines(picture),
        "cloud": cloud,
        "edges": Edges(picture),
        "markers": markers,
        "method": MethodLayer(picture),
        "outliers": Outliers(picture),
        "names": RowLabels(picture),
        **({"pointer": pointer} if pointer else {}),
        "arrows": Arrows(picture),
        "trails": Trails(picture),
        "centers": Centers(picture),
        "numbers": ClusterNumbers(picture),
    }


def fitted(scene: Scene, plane: Plane, room: Floats) -> Floats:
    """Return the (2, 2) corners of a view of `room` pixels that holds data and centers."""
    placed = placed_places(scene, plane)
    if plane.is_3d:
        reach = np.abs(plane.flatten(np.vstack([corners(plane), placed]))[:, :2]).max(axis=0)
        reach = np.maximum(reach, 0.85 * plane.radius) * room / np.maximum(room - _LABELS, 1)
        return np.array([-reach, reach])
    held = np.vstack([plane.projection.bounds, placed])
    low, high = held.min(axis=0), held.max(axis=0)
    margin = 0.07 * (high - low) + 0.01 * np.max(high - low) if (high > low).any() else 1.0
    margin = margin + 0.08 * np.max(high - low) * scene.is_collapsed
    return np.array([low - margin, high + margin])


def placed_places(scene: Scene, plane: Plane) -> Floats:
    """Return where the centers placed by hand start, if the plane's projection can show them."""
    projection, placed = plane.projection, scene.placed
    if scene.run and projection is scene.run.stage:
        start = scene.run.frames[scene.project.method.start_frame].centers
        placed = None if start is None else start[: len(scene.project.placed or ())]
    if placed is None or projection.why_no_positions:
        return np.empty((0, len(projection.axes)))
    return projection.place(placed)


def center_places(scene: Scene) -> Floats:
    """Return the centers in the stage's coordinates, or none if they have no place there."""
    stage = scene.stage
    if stage is None or stage.why_no_positions or not len(scene.centers):
        return np.empty((0, 2))
    return stage.place(scene.centers)


def center_covariances(scene: Scene) -> Floats | None:
    """Return the covariances about the centers in the stage's coordinates, if there are any."""
    frame, stage = scene.frame, scene.stage
    return frame.covariances(stage.basis) if frame and stage and stage.view.kind.is_linear else None


def line_keys(picture: Picture) -> list[Key]:
    """Return the legend's entries for the arrows and the graph."""
    return arrow_keys(picture) + edge_keys(picture)


@dataclass(frozen=True, eq=False)
class CanvasSnapshot:
    scene: Scene
    plane: Plane
    hidden: tuple[str, ...] = ()  # of OPTIONAL
    area: Floats | None = None  # the corners of what must be in view; None fits the data
    by_silhouette: bool = False
    has_arrows: bool = False
    # For the frames of an animation:
    centers: Floats | None = None  # on their way to the scene's
    transition: "tuple[CanvasSnapshot, float] | None" = (
        None  # where the points left from, and how far they are
    )
    growth: float = 1.0
    sides: tuple[Plane, ...] = ()  # the views of a 3-D rotation, which must all fit at one zoom
    covariances: Floats | None = None  # on their way to the scene's

    def figure(self) -> Figure:
        axes = self.plane.projection.axes[:2]
        x, y = ("" if self.plane.is_3d else say(axis.title) for axis in axes)
        scale = self.scale()
        keys = column_keys(self.scene.column_colors) if self.scene.column_colors else []
        keys += self._mark_keys() + ([] if scale else cluster_keys(self.scene))
        keys += views_of(self.scene.project).keys(self.scene)
        note = fanning_note(self.scene) or (
            fanning_note(self.transition[0].scene) if self.transition else ""
        )
        note = note or view_note(self.scene, self.plane.projection)
        return Figure(tr("Canvas"), self.paint, x, y, keys, scale, note=note)

    def paint(self, painter: QPainter, size: QSizeF, theme: Theme) -> None:
        picture, view_transform = self._picture(theme), self._view_transform(painter, size)
        if self.transition:
            left, share = self.transition
            start = starting_pixels(
                left._picture(theme), left.plane, left._view_transform(painter, size)
            )
            picture.transition = Transition(start, share)
        if not self.plane.is_3d:
            self._draw_axes(painter, view_transform, theme)
            painter.setClipRect(view_transform.frame)
        elif self.area is not None:
            painter.setClipRect(view_transform.frame)
        for name, layer in stack(
            picture, Regions(picture), CloudSnapshot(picture), VectorMarkers(picture)
        ).items():
            if name not in self.hidden:
                layer.paint(painter, view_transform)

    def _picture(self, theme: Theme) -> Picture:
        centers = center_places(self.scene) if self.centers is None else self.centers
        covariances = self.covariances
        return Picture(
            self.scene,
            theme,
            self.plane,
            centers,
            growth=self.growth,
            by_silhouette=self.by_silhouette,
            has_arrows=self.has_arrows,
            covariances=center_covariances(self.scene) if covariances is None else covariances,
        )

    def scale(self) -> Scale | None:
        """Return what the colors stand for, unless it is the clusters."""
        scene = self.scene
        if scene.column_colors:
            return column_scale(scene.column_colors)
        if scene.side_changes is not None:
            return changes_scale()
        if scene.shading:
            title = say(scene.shading.title)
            return Scale(title, partial(signed_colors, levels=LEVELS), ("−", "0", "+"))
        shades = partial(silhouette_colors, levels=LEVELS)
        if scene.shades is not None:
            return Scale(tr("Steadiness"), shades, ("0%", "50%", "100%"))
        if self.by_silhouette and isinstance(scene.bars, Bars):
            return Scale(tr("Silhouette"), shades, ("−1", "−0.5", "0", "0.5", "1"))
        if scene.uncertainties is not None:
            colors = partial(uncertainty_colors, levels=LEVELS)
            return Scale(tr("Uncertainty"), colors, ("0%", "25%", "≥ 50%"))
        return None

    def _mark_keys(self) -> list[Key]:
        picture = self._picture(LIGHT)
        scene, style, keys = self.scene, picture.style, []
        if scene.selection is not None:
            rest = np.count_nonzero(~scene.selection)
            keys.append(Key(lambda theme: theme.line, tr("Not selected"), f"{rest:,}"))
        elif style.marks is not None and (count := np.count_nonzero(style.marks)):
            strays = isinstance(scene.agreement, Agreement)
            text = tr("Apart from its class") if strays else tr("Changed cluster")
            shape = "cross" if strays else "ring"
            keys.append(Key(lambda theme: theme.unassigned, text, f"{count:,}", shape=shape))
        found = scene.stability
        if scene.side_changes is not None and isinstance(found, Stability) and found.untested:
            keys.append(Key(lambda theme: theme.line, tr("In no resample"), f"{found.untested:,}"))
        shown = self.plane.projection
        if not shown.unclustered and (outliers := len(shown.space.outliers)):
            keys.append(
                Key(lambda theme: theme.unassigned, tr("Outlier"), f"{outliers:,}", shape="diamond")
            )
        return keys + line_keys(picture)

    def _view_transform(self, painter: QPainter, size: QSizeF) -> ViewTransform:
        frame, metrics = QRectF(0, 0, size.width(), size.height()), painter.fontMetrics()
        if self.plane.is_3d:
            return self._transform_for(frame)
        frame.setBottom(max(1, frame.bottom() - metrics.height() - _TICK))
        for _ in range(2):  # the labels' width changes the zoom, which may change the labels
            widest = max(
                map(metrics.horizontalAdvance, self._ticks(self._transform_for(frame), 1)),
                default=0,
            )
            frame.setLeft(max(frame.left(), min(widest + 2 * _TICK, size.width() / 2)))
        return self._transform_for(frame)

    def _transform_for(self, frame: QRectF) -> ViewTransform:
        room = np.array([frame.width(), frame.height()])
        areas = [fitted(self.scene, side, room) for side in self.sides or (self.plane,)]
        held = np.concatenate(areas) if self.area is None else self.area
        low, high = held.min(axis=0), held.max(axis=0)
        zoom = np.array([1, -1]) / (np.max((high - low) / room) or 1)
        return ViewTransform(
            zoom, np.array(frame.center().toTuple()) - (low + high) / 2 * zoom, frame
        )

    def _ticks(self, view_transform: ViewTransform, index: int) -> dict[str, float]:
        """Return each label of an axis, with its pixel."""
        ends = view_transform.corners
        low, high = sorted(view_transform.spots(ends)[:, index].tolist())
        axis, length = self.plane.projection.axes[index], float(np.ptp(ends[:, index]))
        places, labels = flat_ticks(axis, low, high, length, index == 0)
        pixels = places * view_transform.zoom[index] + view_transform.shift[index]
        return dict(zip(labels, pixels.tolist(), strict=True))

    def _draw_axes(self, painter: QPainter, view_transform: ViewTransform, theme: Theme) -> None:
        frame, metrics = view_transform.frame, painter.fontMetrics()
        left, bottom, line = frame.left(), frame.bottom(), metrics.height()
        strokes = [
            QLineF(left, frame.top(), left, bottom),
            QLineF(left, bottom, frame.right(), bottom),
        ]
        for text, x in self._ticks(view_transform, 0).items():
            strokes.append(QLineF(x, bottom, x, bottom + _TICK))
            half = metrics.horizontalAdvance(text) / 2 + 1
            if half <= x <= frame.right() + 10 - half:
                write(
                    painter,
                    QRectF(x - half, bottom + _TICK, 2 * half, line),
                    text,
                    theme.muted,
                    0.5,
                )
        for text, y in self._ticks(view_transform, 1).items():
            strokes.append(QLineF(left - _TICK, y, left, y))
            write(painter, QRectF(-4, y - line / 2, left - _TICK, line), text, theme.muted, 1)
        painter.setPen(QColor(theme.faint))
        painter.drawLines(strokes)
