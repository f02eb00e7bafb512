"""The dialogs that transpose the table, and that add a ratio or shares."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.data.reshaping.proposal import propose_transposing
from core.data.reshaping.steps import Ratio, Shares, Transpose
from core.data.table import Table
from gui.common.background import BackgroundWorker
from gui.common.messages import tr
from gui.common.properties import having
from gui.pages.columns.reshape.dialog import ReshapeDialog, choose, translated_titles
from gui.widgets.basics import STRETCH, label, push_button, row

_State = Qt.CheckState


def amount_names(table: Table) -> list[str]:
    return [column.name for column in table.numeric if column.holds_amounts]


class TransposeDialog(ReshapeDialog):
    def __init__(self, table: Table, worker: BackgroundWorker, parent: QWidget) -> None:
        about = tr(
            "Turns each column of numbers into a row, and each row into a column. Use it when the "
            "things to cluster are the columns, such as samples with one row for each gene."
        )
        super().__init__(tr("Transpose"), about, table, worker, parent)
        names = [c.name for i, c in enumerate(table.columns) if i == 0 or not c.holds_amounts]
        tip = tr("The values of this column become the names of the new columns.")
        self.header = self.add_choice(tr("Names from"), tip, names, tr("Row numbers"))
        choose(self.header, propose_transposing(table).header)
        self.start(self.header)

    def step(self) -> Transpose:
        return Transpose(self.header.currentData(), translated_titles())


class RatioDialog(ReshapeDialog):
    """It starts with the `selected` columns, of which there may be any number."""

    def __init__(
        self, table: Table, selected: Sequence[str], worker: BackgroundWorker, parent: QWidget
    ) -> None:
        about = tr("Adds a column with one column divided by another, such as debt by income.")
        super().__init__(tr("Ratio of two columns"), about, table, worker, parent)
        names = amount_names(table)
        self.top = self.add_choice(tr("Divide"), tr("The numerator."), names)
        self.bottom = self.add_choice(tr("By"), tr("The denominator."), names)
        for box, name in zip(
            (self.top, self.bottom), dict.fromkeys([*selected, *names]), strict=False
        ):
            choose(box, name)
        self.name = having(QLineEdit(), accessibleName=tr("Name"), maxLength=200)
        self.name.textEdited.connect(self.refresh)
        self.swap = having(push_button(tr("Swap")), accessibleName=tr("Swap"), autoDefault=False)
        self.swap.clicked.connect(self._swap)
        self.form.addRow("", row(self.swap, STRETCH))
        self.form.addRow(label(tr("Name")), self.name)
        self.start(self.top, self.bottom, self.swap, self.name)

    def step(self) -> Ratio:
        name = self.name.text().strip()
        return Ratio((self.top.currentData(), self.bottom.currentData()), (name,) if name else ())

    @Slot()
    def refresh(self) -> None:
        self.name.setPlaceholderText(" / ".join(self.step().inputs))
        super().refresh()

    @Slot()
    def _swap(self) -> None:
        top, bottom = self.step().inputs
        choose(self.top, bottom)
        choose(self.bottom, top)
        self.refresh()


class SharesDialog(ReshapeDialog):
    def __init__(
        self, table: Table, selected: Sequence[str], worker: BackgroundWorker, parent: QWidget
    ) -> None:
        about = tr(
            "Divides each ticked column by the row’s total of all the ticked ones. The clusters "
            "then follow what a row is made of, and not how large it is."
        )
        super().__init__(tr("Shares of the row’s total"), about, table, worker, parent)
        self.list = having(QListWidget(), accessibleName=tr("Columns"), uniformItemSizes=True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._items = [QListWidgetItem(name, self.list) for name in amount_names(table)]
        self._tick(set(selected))
        self.list.itemChanged.connect(self.refresh)
        self.all, self.none = (
            having(push_button(text), accessibleName=text, autoDefault=False)
            for text in (tr("Tick all"), tr("Clear"))
        )
        self.all.clicked.connect(lambda: self._tick(set(amount_names(table))))
        self.none.clicked.connect(lambda: self._tick(set()))
        for button in (self.all, self.none):
            button.clicked.connect(self.refresh)
        self.choices.insertWidget(0, self.list, 1)
        self.form.addRow(row(self.all, self.none, STRETCH))
        self.start(self.list, self.all, self.none)

    def step(self) -> Shares:
        names = (item.text() for item in self._items if item.checkState() == _State.Checked)
        return Shares(tuple(names), titles=translated_titles())

    def _tick(self, names: set[str]) -> None:
        with QSignalBlocker(self.list):
            for item in self._items:
                item.setCheckState(_State.Checked if item.text() in names else _State.Unchecked)
