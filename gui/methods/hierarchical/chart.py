"""The dendrogram under the mouse and keyboard: the cut, pointing, selecting and zooming."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from core.base.parameters import MAX_K
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.common.properties import having
from gui.methods.hierarchical.dendrogram import Dendrogram, Drawing

_Key, _Cursor = Qt.Key, Qt.CursorShape
_REACH = 5  # pixels
_LEAST_ROWS, _MOST_ZOOM = 12, 100
_WALKED_SPLITS = 8  # below the cut, whose branches the arrow keys also visit


class TreeChart(QWidget):
    changed = Signal()

    def __init__(self, context: Context, figures: Callable[[], list[Figure]]) -> None:
        super().__init__()
        self._context, self._engine, self._figures = context, context.engine, figures
        self.dendrogram: Dendrogram | None = None
        self._pressed: QPointF | None = None  # where a click or a pan last was
        self._has_panned = False
        self._gesture: object = None  # while the cut is dragged
        having(self, mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus, minimumHeight=160)
        self.setAccessibleName(tr("Dendrogram"))
        self.setAccessibleDescription(
            tr(
                "Up and Down point at a branch, and Enter selects its rows. "
                "With Shift they zoom. Page Up and Page Down move the cut."
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def drawing(self) -> Drawing | None:
        size = QSizeF(self.size())
        return Drawing(self.dendrogram, size, self.font()) if self.dendrogram else None

    def figures(self) -> list[Figure]:
        return self._figures()

    def show_dendrogram(self, new: Dendrogram | None) -> None:
        """Show a dendrogram. The zoom and the pointer stay as long as the tree does."""
        if (old := self.dendrogram) is new:
            return
        if old and new and old.layout is new.layout:
            new = replace(new, shown=old.shown, pointed=old.pointed, dragged=old.dragged)
        self.dendrogram = new
        self.update()
        self.changed.emit()
        if old and old.pointed is not None and (new is None or new.pointed is None):
            self._engine.highlight(None)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if drawing := self.drawing:
                drawing.paint(painter, self._context.theme)
            if self.hasFocus() and not self.underMouse():
                painter.setPen(QColor(self._context.theme.accent))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self._is_on_cut(event.position()):
            self._gesture = object()
            self._point_at(None)
        else:
            self._pressed, self._has_panned = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, dendrogram, drawing = event.position(), self.dendrogram, self.drawing
        if dendrogram is None or drawing is None:
            return
        if self._gesture:
            height = drawing.height_at(at.x())
            self._change(dragged=height)
            self._cut_into(dendrogram.layout.tree.clusters_at(height))
        elif self._pressed is not None:
            moved = self._pressed.y() - at.y()
            self._has_panned |= abs(moved) >= QApplication.startDragDistance()
            if self._has_panned:
                first, last = dendrogram.shown
                self._show(first + moved / drawing.area.height() * (last - first), last - first)
                self._pressed = at
        else:
            branch = None if (is_on_cut := self._is_on_cut(at)) else self._branch_at(at)
            other = _Cursor.ArrowCursor if branch is None else _Cursor.PointingHandCursor
            self.setCursor(_Cursor.SplitHCursor if is_on_cut else other)
            self._point_at(branch)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and not self._has_panned:
            self._select(self._branch_at(event.position()), event.modifiers())
        self._pressed = self._gesture = None
        self._change(dragged=None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if drawing := self.drawing:
            self._zoom(
                1.3 ** (event.angleDelta().y() / 120), drawing.place_at(event.position().y())
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, dendrogram = _Key(event.key()), self.dendrogram
        step = {_Key.Key_Up: -1, _Key.Key_Down: 1}.get(key)
        if dendrogram is None:
            event.ignore()
        elif step and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._zoom(1.6**-step, dendrogram.layout.middles[dendrogram.pointed or 0])
        elif step:
            self._walk(dendrogram, step)
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            self._cut_into(
                self._engine.project.settings.k + (1 if key == _Key.Key_PageDown else -1)
            )
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self._select(dendrogram.pointed, event.modifiers())
        else:
            event.ignore()

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, _: QEvent) -> None:
        self._point_at(None)
        self.update()

    def hideEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def _change(self, **parts: Any) -> None:
        if self.dendrogram:
            self.dendrogram = replace(self.dendrogram, **parts)
            self.update()
            self.changed.emit()

    def _is_on_cut(self, at: QPointF) -> bool:
        if not (self.dendrogram and (drawing := self.drawing)):
            return False
        is_near = abs(at.x() - float(drawing.x_of(self.dendrogram.cut))) <= _REACH
        return is_near or drawing.handle.contains(at)

    def _branch_at(self, at: QPointF) -> int | None:
        drawing = self.drawing
        if self.dendrogram and drawing and drawing.area.top() <= at.y() < drawing.area.bottom():
            height = drawing.height_at(at.x() - _REACH)
            return self.dendrogram.layout.branch_at(drawing.place_at(at.y()), height)
        return None

    def _cut_into(self, k: int) -> None:
        if self.dendrogram:
            k = max(1, min(k, MAX_K, self.dendrogram.layout.tree.leaves))
            if k != self._engine.project.settings.k:
                self._engine.set_setting("k", k, self._gesture)
            if not self._engine.scene.at_end:
                self._context.player.run_to_end()

    def _point_at(self, branch: int | None) -> None:
        if (dendrogram := self.dendrogram) and branch != dendrogram.pointed:
            self._change(pointed=branch)
            members = dendrogram.layout.tree.members
            self._engine.highlight(None if branch is None else members(branch))

    def _select(self, branch: int | None, modifiers: Qt.KeyboardModifier) -> None:
        """Select a branch's rows, or with Shift or Ctrl add them. No branch selects nothing."""
        if self.dendrogram is None or branch is None:
            self._engine.select(None)
            return
        members, selected = (
            self.dendrogram.layout.tree.members(branch),
            self._engine.scene.selection,
        )
        adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
        is_added = selected is not None and modifiers & adding
        self._engine.select(members | selected if is_added else members)  # type: ignore[operator]

    def _walk(self, dendrogram: Dendrogram, step: int) -> None:
        """Point at the next branch down or up. A branch comes before its parts."""
        layout, (first, last) = dendrogram.layout, dendrogram.shown
        splits = (len(dendrogram.frame.branches) + _WALKED_SPLITS) / (last - first)
        starts = layout.tree.point_spans[: 2 * int(splits) + 1, 0]
        order = np.argsort(starts, kind="stable").tolist()
        here = order.index(dendrogram.pointed) if dendrogram.pointed in order else 0
        self._point_at(branch := order[(here + step) % len(order)])
        if not first <= (middle := layout.middles[branch] / len(layout.order)) <= last:
            self._show(middle - (last - first) / 2, last - first)

    def _zoom(self, factor: float, place: float) -> None:
        """Zoom along the rows, and keep the one at `place` where it is."""
        if self.dendrogram:
            (first, last), n = self.dendrogram.shown, len(self.dendrogram.layout.order)
            span = min(1, max((last - first) / factor, _LEAST_ROWS / n, 1 / _MOST_ZOOM))
            self._show(place / n - (place / n - first) * span / (last - first), span)

    def _show(self, first: float, span: float) -> None:
        first = max(0.0, min(first, 1 - span))
        self._change(shown=(first, first + span))
