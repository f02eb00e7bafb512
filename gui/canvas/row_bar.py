"""Under the canvas: what colors the points, which rows are named, the outliers, and Find."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolButton, QWidget

from core.engine.scene import Naming, Scene
from gui.canvas.markers import MOST_MARKERS
from gui.canvas.row_finder import RowFinder
from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.widgets.basics import STRETCH, label, row

_NAMINGS = {
    Naming.NONE: "None",
    Naming.SELECTED: "Selected rows",
    Naming.EXAMPLES: "Typical and outlying",
    Naming.ALL: "All rows",
}
_CLUSTER, _SILHOUETTE, _FIRST_COLUMN = 0, 1, 3  # places in the list of colors
_LONGEST = 60  # characters of a column's name


def _chooser(name: str, widest: int) -> QComboBox:
    box = having(QComboBox(), accessibleName=name, toolTip=name, maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return having(box, minimumWidth=70, maximumWidth=widest, focusPolicy=Qt.FocusPolicy.TabFocus)


class RowBar(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine, self._by_silhouette = context.engine, context.actions["by_silhouette"]
        self._columns: list[str] | None = None
        self.colors = _chooser(tr("Color the points by"), 190)
        self.colors.setPlaceholderText(tr("Chosen in a tab"))
        self.colors.view().setMinimumWidth(240)
        self.names = _chooser(tr("Rows that are named on the plot"), 170)
        for text in _NAMINGS.values():
            self.names.addItem(tr(text))
        self.outliers = having(QToolButton(), checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.outliers.setToolTip(tr("Review the outliers, and leave them out"))
        self.outliers.setProperty("role", "outlined")
        self.outliers.hide()
        self.finder = having(RowFinder(context), minimumWidth=70, maximumWidth=170)
        titles = label(tr("Color"), "muted"), label(tr("Names"), "muted")
        layout = row(titles[0], self.colors, titles[1], self.names, STRETCH, self.outliers)
        layout.addWidget(self.finder, 3)
        layout.setStretchFactor(self.colors, 4)
        layout.setStretchFactor(self.names, 5)
        layout.insertSpacing(2, GAP)
        layout.setContentsMargins(MARGIN, 0, MARGIN, GAP)
        self.setLayout(layout)
        self.colors.activated.connect(self._choose_colors)
        self.names.activated.connect(lambda index: self._engine.name_rows(list(_NAMINGS)[index]))
        self._by_silhouette.toggled.connect(self._on_silhouette_toggled)
        context.engine.scene_changed.connect(self._refresh)
        self._refresh()

    @Slot(int)
    def _choose_colors(self, index: int) -> None:
        name = self.colors.itemData(index)
        self._by_silhouette.setChecked(index == _SILHOUETTE)
        self._engine.color_by_column(name)

    @Slot(bool)
    def _on_silhouette_toggled(self, is_on: bool) -> None:
        if is_on:
            self._engine.color_by_column(None)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        self._show_colors(scene)
        space = scene.space
        count = len(space.outliers) if space else 0
        self.outliers.setText(tr("{n:,} {n:outlier|outliers}", n=count))
        self.outliers.setChecked(self.outliers.isChecked() and count > 0)
        self.outliers.setVisible(count > 0)
        self.names.setCurrentIndex(list(_NAMINGS).index(scene.naming))
        if isinstance(model := self.names.model(), QStandardItemModel):
            item = model.item(list(_NAMINGS).index(Naming.ALL))
            item.setEnabled(space is None or len(space.points) <= MOST_MARKERS)
            too_many = tr("Above {n:,} rows, select those to name.", n=MOST_MARKERS)
            item.setToolTip("" if item.isEnabled() else too_many)

    def _show_colors(self, scene: Scene) -> None:
        names, box = [column.name for column in scene.project.table.columns], self.colors
        if names != self._columns:
            self._columns = names
            box.clear()
            box.addItems([tr("Cluster"), tr("Silhouette")])
            box.insertSeparator(box.count())
            for name in names:
                box.addItem(" ".join(name.split())[:_LONGEST], name)
        if colors := scene.column_colors:
            box.setCurrentIndex(_FIRST_COLUMN + names.index(colors.column.name))
        elif scene.tab_colorings:
            box.setCurrentIndex(-1)
        else:
            box.setCurrentIndex(_SILHOUETTE if self._by_silhouette.isChecked() else _CLUSTER)
