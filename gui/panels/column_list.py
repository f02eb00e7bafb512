"""The list of a table's columns, with a tick on those that are clustered."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Slot
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from core.data.table import Table
from core.engine import Engine
from core.project import Project
from gui.messages import as_tooltip, say, tr
from gui.widgets.properties import having

_SLOT = Qt.ItemDataRole.UserRole
_MOST_ON_SHOW = 5.5  # half a row shows that there are more


class ColumnList(QListWidget):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        having(self, accessibleName=tr("Columns to cluster"), uniformItemSizes=True)
        self._engine = engine
        self._table: Table | None = None
        self._toggled = False
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.itemChanged.connect(self._ticked)
        self.itemPressed.connect(self._pressed)
        self.itemClicked.connect(self._clicked)
        engine.project_changed.connect(self._follow)

    @Slot(object)
    def _follow(self, project: Project) -> None:
        with QSignalBlocker(self):
            if self._table is None or not project.table.has_columns_of(self._table):
                self._list(project.table)
            self._table, chosen = project.table, set(project.slots)
            for item in map(self.item, range(self.count())):
                ticked = item.data(_SLOT) in chosen
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)

    def _list(self, table: Table) -> None:
        self.clear()
        height = self.fontMetrics().height() + 4
        for column in table.columns:
            item = QListWidgetItem(column.name, self)
            item.setData(_SLOT, column.slot)
            item.setSizeHint(QSize(0, height))
            reason = (
                "\n" + tr("It {reason}.", reason=say(why)) if (why := column.unused_because) else ""
            )
            item.setToolTip(as_tooltip(column.name + reason))
            if column.slot is None:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.setFixedHeight(
            round(min(self.count(), _MOST_ON_SHOW) * height) + 2 * self.frameWidth()
        )

    def _pressed(self) -> None:
        self._toggled = False

    def _clicked(self, item: QListWidgetItem) -> None:
        """A click on the name counts as one on its box."""
        if not self._toggled and item.data(_SLOT) is not None:
            self._engine.choose_columns(
                sorted(set(self._engine.project.slots) ^ {item.data(_SLOT)})
            )

    def _ticked(self) -> None:
        self._toggled = True
        items = map(self.item, range(self.count()))
        ticked = [item.data(_SLOT) for item in items if item.checkState() == Qt.CheckState.Checked]
        self._engine.choose_columns(ticked)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        table, menu = self._engine.project.table, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, slots in (
            (tr("The usual columns"), table.default_slots),
            (tr("All numeric columns"), range(len(table.numeric))),
            (tr("None"), ()),
        ):
            menu.addAction(text, partial(self._engine.choose_columns, slots))
        menu.popup(event.globalPos())
