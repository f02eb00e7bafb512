"""A table that compares one cluster with all rows, in the columns that were not clustered."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from core.analysis.descriptions import Description
from core.data.table import Table
from gui.common.messages import tr
from gui.widgets.basics import Line, label

_MOST_LINES = 6
_RIGHT = Qt.AlignmentFlag.AlignRight


class Descriptions(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Columns that describe the cluster"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(tr("NOT CLUSTERED"), "heading"), 0, 0)
        grid.addWidget(label(tr("Here"), "note"), 0, 1, _RIGHT)
        grid.addWidget(label(tr("All rows"), "note"), 0, 2, _RIGHT)
        self.lines = [(Line(), label(), label(role="muted")) for _ in range(_MOST_LINES)]
        for place, (name, inside, overall) in enumerate(self.lines, 1):
            grid.addWidget(name, place, 0)
            grid.addWidget(inside, place, 1, _RIGHT)
            grid.addWidget(overall, place, 2, _RIGHT)

    def show_descriptions(self, table: Table, descriptions: Sequence[Description]) -> None:
        self.setVisible(bool(descriptions))
        for place, line in enumerate(self.lines):
            for widget in line:
                widget.setVisible(place < len(descriptions))
        for (name, inside, overall), found in zip(self.lines, descriptions, strict=False):
            name.setText(table.features[found.feature_index].name)
            inside.setText(table.show(found.feature_index, found.inside))
            overall.setText(table.show(found.feature_index, found.overall))
