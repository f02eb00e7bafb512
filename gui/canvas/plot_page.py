"""The Plot page. The legend and the outliers take their own space beside the canvas."""

from PySide6.QtCore import QSize, QSizeF, Slot
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.base.arrays import Integers
from gui.canvas.canvas import Canvas
from gui.canvas.column_key import column_keys
from gui.canvas.outlier_panel import OutlierPanel
from gui.canvas.row_bar import RowBar
from gui.canvas.toolbar import Toolbar
from gui.common.context import Context
from gui.common.figure import Key, Scale
from gui.common.messages import tr
from gui.common.theme import GAP, MARGIN
from gui.export.legend import Legend
from gui.widgets.basics import column, holder, row

_LEGEND_ROOM = QSizeF(170, 330)
_PANEL_WIDTH = 230


class _LegendView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Colors of the points"))
        self._context = context
        self._legend: Legend | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_legend(self, scale: Scale | None, keys: list[Key]) -> None:
        font = QFont(self.font())
        font.setPixelSize(12)
        self._legend = Legend(keys, scale, font, _LEGEND_ROOM) if scale else None
        texts = [scale.title, *scale.labels, *(key.text for key in keys)] if scale else []
        self.setAccessibleDescription(", ".join(texts))
        self.setVisible(scale is not None)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self._legend.size.toSize() + QSize(1, 1) if self._legend else QSize()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._legend:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._legend.paint(painter, self._legend.size, self._context.theme)


class PlotPage(QWidget):
    def __init__(self, context: Context, toolbar: Toolbar, canvas: Canvas, notes: QWidget) -> None:
        super().__init__(accessibleName=tr("Plot"))
        self._context, self._canvas = context, canvas
        self.bar, self.legend = RowBar(context), _LegendView(context)
        self.outliers = OutlierPanel(context)
        self.outliers.hide()
        beside = column(self.legend, gap=MARGIN)
        beside.addWidget(self.outliers, 1)
        beside.addStretch()
        beside.setContentsMargins(0, GAP, MARGIN, GAP)
        self._side = holder(beside)
        self._side.setMaximumWidth(_PANEL_WIDTH)
        middle = row(canvas, self._side, gap=0)
        middle.setStretch(0, 1)
        layout = column(toolbar, middle, notes, self.bar, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(canvas)
        self.bar.outliers.toggled.connect(self._refresh)
        self.bar.finder.found.connect(self._reveal)
        context.actions["find_row"].triggered.connect(self._start_finding)
        context.actions["by_silhouette"].toggled.connect(self._refresh)
        context.engine.scene_changed.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene, snapshot = self._context.engine.scene, self._canvas.snapshot()
        colors, by_silhouette = scene.column_colors, self._context.actions["by_silhouette"]
        is_chosen = colors or scene.tab_colorings or by_silhouette.isChecked()
        scale = snapshot.scale() if snapshot and is_chosen else None
        self.legend.show_legend(scale, column_keys(colors) if colors else [])
        self.outliers.setVisible(self.bar.outliers.isChecked())
        self._side.setVisible(bool(is_chosen) or self.bar.outliers.isChecked())

    @Slot()
    def _start_finding(self) -> None:
        self._context.actions["page_plot"].setChecked(True)
        self.bar.finder.setFocus()
        self.bar.finder.selectAll()

    @Slot(object)
    def _reveal(self, rows: Integers) -> None:
        """Bring rows that were found into view, and give the keys back to the canvas."""
        space, plane = self._context.engine.scene.space, self._canvas.picture.plane
        if space and plane:
            spots = plane.flatten(plane.projection.coordinates[space.points_of(rows)])
            self._canvas.camera.include(spots[:, :2])
        self._canvas.setFocus()
