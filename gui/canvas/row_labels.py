"""The rows' names beside their points."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from core.base.arrays import Floats, Integers, Mask
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from core.engine.scene import Naming, Scene
from gui.canvas.arrows import label_boxes
from gui.canvas.centers import center_radius
from gui.canvas.cluster_numbers import number_boxes
from gui.canvas.label_layout import place_labels
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.canvas.markers import MOST_MARKERS, marker_radius
from gui.canvas.outliers import outlier_pixels
from gui.common.figure import write
from gui.common.messages import name_of_row, tr
from gui.common.theme import faded

_MOST_LABELS = 200
_MOST_SELECTED = 20  # rows in view; the names of more would hide the selection
_MOST_OUTLIERS = 20  # that are named among the examples
_WIDEST, _PADDING = 150, 2  # pixels
_TEXT_SIZE = 11  # pixels
_LEADER_FROM = 6  # pixels between a point's edge and its label


class Label(NamedTuple):
    row: int
    text: str
    point: QPointF
    box: QRectF
    leader: QLineF | None
    is_bold: bool


def rows_to_name(scene: Scene) -> tuple[Integers, Mask]:
    """Return rows of the table, the most wanted first, and which of them are written in bold."""
    space, none = scene.space, np.empty(0, np.int64)
    if space is None or scene.naming is Naming.NONE:
        return none, np.empty(0, bool)
    selected = none if scene.selected_rows is None else np.flatnonzero(scene.selected_rows)
    parts, bold = [selected[sample_rows(len(selected), MOST_MARKERS)]], none
    if scene.naming is Naming.ALL and len(space.points) <= MOST_MARKERS:
        parts, bold = [*parts, space.outliers, space.labeled_rows], selected
    elif scene.naming is Naming.EXAMPLES and (examples := scene.examples):
        bold = examples.typical
        parts = parts if len(selected) <= _MOST_SELECTED else []
        parts += [bold, space.outliers[:_MOST_OUTLIERS], examples.outlying]
    rows = np.concatenate(parts)
    rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
    return rows, np.isin(rows, bold)


class RowLabels(Layer):
    """Draws as many names as fit without overlapping, and says how many do not."""

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.labels: list[Label] = []
        self.note = ""
        self._laid_out_for: object = None

    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        scene, theme, frame = self.picture.scene, self.picture.theme, view_transform.frame
        font = QFont(painter.font())
        font.setPixelSize(_TEXT_SIZE)
        view = scene, plane, view_transform.zoom.tolist(), view_transform.shift.tolist(), frame
        key = *view, self.picture.center_spots().tolist(), self.picture.has_arrows
        if key != self._laid_out_for:
            self._laid_out_for = key
            self._lay_out(painter, font, plane, view_transform)
        painter.setFont(font)
        painter.setPen(QPen(QColor(theme.faint), 0.8))
        painter.drawLines([label.leader for label in self.labels if label.leader])
        is_crowded = len(plane.projection.coordinates) > _MOST_LABELS
        backing, selected = faded(theme.canvas, 0.82 if is_crowded else 0.5), scene.selected_rows
        for row, text, _, box, _, is_bold in self.labels:
            color = theme.text if selected is None or selected[row] else theme.faint
            painter.fillRect(box.adjusted(1, 1.5, -1, -1), backing)
            write(painter, box, text, color, 0.5, bold=is_bold)
        if scene.naming is Naming.EXAMPLES and scene.space:  # which are a few among many
            radius = marker_radius(len(scene.space.points)) + 0.5
            painter.setPen(QPen(QColor(theme.text if selected is None else theme.faint), 1.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for label in self.labels:
                if scene.space.outlier_of(label.row) is None:
                    painter.drawEllipse(label.point, radius, radius)
        if self.note:
            box = _note_box(frame)
            box.setWidth(min(box.width(), QFontMetricsF(font).horizontalAdvance(self.note) + 4))
            painter.fillRect(box, backing)
            write(painter, box, self.note, theme.muted)

    def _lay_out(
        self, painter: QPainter, font: QFont, plane: Plane, view_transform: ViewTransform
    ) -> None:
        scene, frame = self.picture.scene, view_transform.corners.ravel()
        self.labels, self.note = [], ""
        rows, is_bold = rows_to_name(scene)
        if not len(rows):
            return
        anchors = self._pixels(rows, plane, view_transform)
        seen = np.flatnonzero(((frame[:2] <= anchors) & (anchors <= frame[2:])).all(axis=1))
        if scene.naming is Naming.SELECTED and len(seen) > _MOST_SELECTED:
            self.note = tr("Zoom in to see the names.")
            return
        first = seen[:_MOST_LABELS]
        rows, is_bold, anchors = rows[first], is_bold[first], anchors[first]
        texts, sizes = self._measure(rows, is_bold, font)
        coordinates = plane.projection.coordinates
        some = sample_rows(len(coordinates), MOST_MARKERS)
        points = self.picture.row_pixels(some, plane.flatten(coordinates[some]), view_transform)
        centers = view_transform.pixels(self.picture.center_spots()[:_MOST_LABELS])
        reach, gap = center_radius(centers) + 1, max(5, marker_radius(len(coordinates)) + 1)
        numbers = number_boxes(self.picture, plane, view_transform, painter.fontMetrics())
        arrows = label_boxes(self.picture, plane, view_transform, painter.fontMetrics())
        others = _note_box(view_transform.frame), *numbers.values(), *arrows.values()
        taken = [box.getCoords() for box in others]
        blocked = np.vstack([np.hstack([centers - reach, centers + reach]), np.array(taken)])
        boxes = place_labels(anchors, sizes, gap, frame, points, blocked)
        for index in np.flatnonzero(np.isfinite(boxes[:, 0])).tolist():
            box, anchor = QRectF(*boxes[index, :2], *sizes[index]), anchors[index]
            end = anchor.clip(boxes[index, :2], boxes[index, 2:])
            length = float(np.hypot(*(end - anchor)))
            start = anchor + (end - anchor) * (gap - 1) / length
            leader = QLineF(*start, *end) if length > gap + _LEADER_FROM else None
            row, bold = int(rows[index]), bool(is_bold[index])
            self.labels.append(Label(row, texts[index], QPointF(*anchor), box, leader, bold))
        if scene.naming is Naming.EXAMPLES:
            self.note = tr("Bold: typical. Plain: outlying.")
        elif missing := len(seen) - len(self.labels):
            self.note = tr("{n:,} {n:name does|names do} not fit.", n=missing)

    def _pixels(self, rows: Integers, plane: Plane, view_transform: ViewTransform) -> Floats:
        """Return where rows are drawn, which is NaN for those that are not."""
        space = self.picture.scene.space
        assert space is not None
        pixels = np.full((len(rows), 2), np.nan)
        is_point, points = _look_up(space.rows, rows)
        spots = plane.flatten(plane.projection.coordinates[points])
        pixels[is_point] = self.picture.row_pixels(points, spots, view_transform)
        diamonds = outlier_pixels(self.picture, plane, view_transform)
        is_outlier, outliers = _look_up(space.outliers[: len(diamonds)], rows)
        pixels[is_outlier] = diamonds[outliers]
        return pixels

    def _measure(self, rows: Integers, is_bold: Mask, font: QFont) -> tuple[list[str], Floats]:
        project, bold = self.picture.scene.project, QFont(font)
        bold.setBold(True)
        metrics, texts = (QFontMetricsF(font), QFontMetricsF(bold)), []
        sizes = np.full((len(rows), 2), _TEXT_SIZE + _PADDING, float)
        for index, (row, weight) in enumerate(zip(rows.tolist(), is_bold.tolist(), strict=True)):
            name = f"{row + 1:,}" if project.captions is None else name_of_row(project, row)
            texts.append(metrics[weight].elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST))
            sizes[index, 0] = metrics[weight].horizontalAdvance(texts[-1]) + 2 * _PADDING
        return texts, sizes


def _look_up(among: Integers | None, rows: Integers) -> tuple[Mask, Integers]:
    """Return which rows are `among` some sorted ones, or all if None, and their places there."""
    if among is None:
        return np.ones(len(rows), bool), rows
    places = among.searchsorted(rows)
    is_there = among.searchsorted(rows, "right") > places
    return is_there, places[is_there]


def _note_box(frame: QRectF) -> QRectF:
    return QRectF(frame.left() + 6, frame.bottom() - _TEXT_SIZE - 7, 190, _TEXT_SIZE + 4)
