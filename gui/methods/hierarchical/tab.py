"""The Tree tab: the dendrogram, with advice on k and a switch for the heat map."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt, Slot
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.formatting import show
from core.data.space import Space
from core.methods.hierarchical.frames import CutFrame
from core.methods.hierarchical.tree import Tree
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure, cluster_keys, write
from gui.common.messages import name_of_row, sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.hierarchical.chart import TreeChart
from gui.methods.hierarchical.dendrogram import Dendrogram
from gui.methods.hierarchical.figures import notes_on, read_heights, tree_figure
from gui.methods.hierarchical.heat_map import heat_colors
from gui.methods.hierarchical.layout import Layout, lay_out
from gui.widgets.basics import STRETCH, Line, column, label, push_button, row
from gui.widgets.stopped import StoppedNotice


def _layout_job(tree: Tree, space: Space) -> Iterator[object]:
    yield (yield from lay_out(tree, space))


class _HeatLegend(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setFixedWidth(10 * self.fontMetrics().height())
        self.setAccessibleName(tr("Standard deviations from each column's mean"))
        self.setToolTip(self.accessibleName())

    def paintEvent(self, _: QPaintEvent) -> None:
        theme, width, height = self._context.theme, self.width(), self.height()
        colors, side = heat_colors(theme), 0.3 * width
        with QPainter(self) as painter:
            write(painter, QRectF(0, 0, side - 4, height), "−2 σ", theme.muted, 1)
            write(painter, QRectF(width - side + 4, 0, side, height), "+2 σ", theme.muted)
            step = (width - 2 * side) / len(colors)
            for index, color in enumerate(colors):
                strip = QRectF(side + index * step, height / 2 - 5, step + 1, 10)
                painter.fillRect(strip, QColor(color))


class TreeTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self._asked: Tree | None = None
        self._layout: Layout | None = None
        self._worker = BackgroundWorker("dendrogram", context, self)
        self.chart, self.stopped = TreeChart(context, self._figures), StoppedNotice(context, self)
        self.advice, self.offer = label(wrap=True), push_button("")
        self.heat_map = having(QCheckBox(tr("Heat map")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.readout, self._notes = Line("note"), label(role="note", wrap=True)
        self._legend = _HeatLegend(context)
        advice = row(self.advice, self.offer)
        advice.setStretch(0, 1)
        switch = row(self.heat_map, STRETCH, self._legend)
        parts = self.stopped, advice, self.chart, self.readout, switch, self._notes
        self.setLayout(layout := column(*parts, margin=MARGIN, gap=4))
        layout.setStretchFactor(self.chart, 1)
        self.offer.clicked.connect(self._take_advice)
        self.heat_map.toggled.connect(self._refresh)
        self.chart.changed.connect(self._describe)
        self._worker.yielded.connect(self._take_layout)
        engine.scene_changed.connect(self._refresh)
        self._describe()

    def _dendrogram(self) -> Dendrogram | None:
        """Return the scene's dendrogram, if its layout is ready."""
        scene, layout = self._engine.scene.unmerged, self._layout
        if not (isinstance(scene.frame, CutFrame) and layout and layout.tree is scene.frame.tree):
            return None
        if scene.clustering is None:
            return None
        has_heat_map = self.heat_map.isChecked()
        return Dendrogram(layout, scene.project, scene.frame, scene.colors, has_heat_map)

    def _figures(self) -> list[Figure]:
        if not (dendrogram := self._dendrogram()):
            return []
        keys, is_on = cluster_keys(self._engine.scene.unmerged), dendrogram.has_heat_map
        return [tree_figure(dendrogram, keys, has_heat_map) for has_heat_map in (is_on, not is_on)]

    def _take_advice(self) -> None:
        if self._layout and (k := self._layout.tree.steepest_cut):
            self._engine.try_method({"k": k})

    def _take_layout(self, item: object) -> None:
        if isinstance(item, Layout):
            self._layout = item
            self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene, layout = self._engine.scene.unmerged, self._layout
        if isinstance(scene.frame, CutFrame) and scene.space and scene.clustering:
            if scene.frame.tree is not self._asked:
                self._asked = scene.frame.tree
                self._worker.start(_layout_job(self._asked, scene.space))
        elif scene.clustering or not layout or layout.space is not scene.space or scene.problem:
            self._asked = self._layout = None
            self._worker.cancel()
        else:  # the old tree stays while a new cut or linkage is worked out
            return
        self.chart.show_dendrogram(self._dendrogram())

    @Slot()
    def _describe(self) -> None:
        dendrogram = self.chart.dendrogram
        tree = dendrogram.layout.tree if dendrogram else None
        k = tree.steepest_cut if tree else None
        self.advice.setText(read_heights(tree) if tree else tr("There is no tree yet."))
        self.offer.setText(tr("Use k = {k}", k=k or 0))
        self.offer.setVisible(k is not None)
        self.offer.setEnabled(k != self._engine.project.settings.k)
        self.offer.setToolTip("" if self.offer.isEnabled() else tr("The tree is cut there now."))
        self._legend.setVisible(self.heat_map.isChecked())
        self._notes.setText(sentences(notes_on(dendrogram)) if dendrogram else "")
        self._notes.setVisible(bool(self._notes.text()))
        self.readout.setText(_readout(dendrogram) if dendrogram else "")


def _readout(dendrogram: Dendrogram) -> str:
    layout, branch = dendrogram.layout, dendrogram.pointed
    if dendrogram.dragged is not None:
        return tr("Cut at height {height}", height=show(dendrogram.dragged, 4))
    if branch is None:
        return tr("Drag the cut, click a branch, or scroll to zoom.")
    if (size := int(layout.tree.sizes[branch])) == 1:
        point = int(layout.order[layout.tree.point_spans[branch, 0]])
        return name_of_row(dendrogram.project, layout.space.table_row(point))
    height = show(layout.tree.branches.heights[branch], 4)
    return tr("{n:,} rows, merged at height {height}", n=size, height=height)
