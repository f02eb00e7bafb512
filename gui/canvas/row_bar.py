"""Under the canvas: what colors the points, which rows are named, the outliers, and Find."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolButton, QWidget

from core.engine.scene import Naming
from gui.canvas.color_box import ColorBox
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


def _set_up(box: QComboBox, name: str, widest: int) -> QComboBox:
    having(box, accessibleName=name, toolTip=name, maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return having(box, minimumWidth=70, maximumWidth=widest, focusPolicy=Qt.FocusPolicy.TabFocus)


class RowBar(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self.setProperty("compact", True)
        self.colors = _set_up(ColorBox(context), tr("Color the points by"), 190)
        self.colors.view().setMinimumWidth(240)
        self.names = _set_up(QComboBox(), tr("Rows that are named on the plot"), 170)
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
        layout.setContentsMargins(MARGIN, 0, MARGIN, 4)
        self.setLayout(layout)
        self.names.activated.connect(lambda index: self._engine.name_rows(list(_NAMINGS)[index]))
        context.engine.scene_changed.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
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
