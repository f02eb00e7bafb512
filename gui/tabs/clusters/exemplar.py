"""The real row that stands for a cluster, where the method chooses one."""

import numpy as np
from PySide6.QtWidgets import QFrame

from core.base.formatting import show
from core.data.column import Column
from core.data.space import Space
from core.data.table import Table
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import name_of_row, tr
from gui.widgets.basics import Link, column, label, row

_MOST_CELLS, _LONGEST_TEXT = 12, 40


def cell_text(table: Table, row: int, of: Column) -> str:
    """Return a cell as it is shown, with a dash for a gap."""
    value = table.cell(row, of)
    return (value.strip()[:_LONGEST_TEXT] if isinstance(value, str) else show(value, 7)) or "–"


def describe_row(space: Space, row: int) -> str:
    """Return a row's own cells in the clustered columns, with their names."""
    columns = list(space.dimensions)
    cells = [
        f"{c.name[:_LONGEST_TEXT]}\u00a0=\u00a0{cell_text(space.table, row, c)}"
        for c in columns[:_MOST_CELLS]
    ]
    if more := len(columns) - len(cells):
        cells.append(tr("and {n:,} more", n=more))
    return " · ".join(cells)


class ExemplarCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("card")
        self._engine, self._row = context.engine, 0
        self.link, self.cells = Link(), label(wrap=True)
        heading = row(label(tr("Represented by"), "strong"), self.link)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self.cells, margin=8, gap=2))
        self.link.clicked.connect(self._select)

    def show_row(self, scene: Scene, row: int | None) -> None:
        self.setVisible(row is not None)
        if row is not None and scene.space:
            self._row = row
            self.link.show_text(name_of_row(scene.project, row))
            self.cells.setText(describe_row(scene.space, row))

    def _select(self) -> None:
        self._engine.select_rows(np.arange(len(self._engine.project.table)) == self._row)
