"""The dialog that makes one row for each customer."""

from collections.abc import Iterator

from PySide6.QtCore import QDate, Slot
from PySide6.QtWidgets import QCheckBox, QDateEdit, QWidget

from core.data.column import Role
from core.data.reshaping.columns import has_numbers
from core.data.reshaping.proposal import find_repeating_id, is_date, propose_grouping
from core.data.reshaping.steps import GroupBy
from core.data.table import Table
from gui.common.background import BackgroundWorker
from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.pages.columns.reshape.dialog import ReshapeDialog, choose, translated_titles
from gui.widgets.basics import label

_EPOCH = QDate(1970, 1, 1)


class GroupDialog(ReshapeDialog):
    """`name` is the column to group by. If it is "", the most likely one is found."""

    def __init__(self, table: Table, name: str, worker: BackgroundWorker, parent: QWidget) -> None:
        about = tr(
            "Turns a list of transactions into one row for each customer: how often they bought, "
            "how much they spent, and how long ago."
        )
        super().__init__(tr("One row for each customer"), about, table, worker, parent)
        columns, none = table.columns, tr("None")
        keys = [c.name for c in columns if not is_date(table, c)] or [columns[0].name]
        numbers = [c.name for c in columns if has_numbers(c) and not is_date(table, c)]
        dates = [c.name for c in columns if is_date(table, c)]
        kinds = [c.name for c in columns if not (c.role is Role.NUMBER or is_date(table, c))]
        add = self.add_choice
        self.id = add(tr("Customer"), tr("Each value of this column becomes one row."), keys)
        self.amount = add(tr("Amount"), tr("The column to add up."), numbers, none)
        self.quantity = add(
            tr("Times quantity"),
            tr("Use this if the amount is the price of one unit."),
            numbers,
            none,
        )
        self.invoice = add(
            tr("Invoice"), tr("Rows with the same value count as one transaction."), keys, none
        )
        self.category = add(
            tr("Spending by"), tr("Adds a total for each value of this column."), kinds, none
        )
        self.date = add(tr("Date"), tr("Gives the days since the last transaction."), dates, none)
        self.to_last = having(QCheckBox(tr("The last date in the file")), checked=True)
        self.to_last.setAccessibleName(tr("Count days up to the last date in the file"))
        self.day = having(QDateEdit(), displayFormat="yyyy-MM-dd", keyboardTracking=False)
        self.day.setAccessibleName(tr("Count days to"))
        self.form.addRow(label(tr("Count days to")), self.to_last)
        self.form.addRow("", self.day)
        self._boxes = self.id, self.amount, self.quantity, self.invoice, self.category, self.date
        self.id.activated.connect(lambda: self._propose(self.id.currentData()))
        self.to_last.toggled.connect(self.refresh)
        self.day.dateChanged.connect(self._on_day_changed)
        self.start(*self._boxes, self.to_last, self.day)
        self._propose(name)

    def step(self) -> GroupBy:
        key, amount, quantity, invoice, category, date = (b.currentData() for b in self._boxes)
        quantity, category = (quantity, category) if amount else ("", "")
        as_of = float(_EPOCH.daysTo(self.day.date())) if self.day.isEnabled() else None
        return GroupBy(key, amount, quantity, date, invoice, category, as_of, translated_titles())

    @Slot()
    def refresh(self) -> None:
        has_amount, has_date = bool(self.amount.currentData()), bool(self.date.currentData())
        for box in (self.quantity, self.category):
            tip = box.property("about") if has_amount else tr("First choose an amount.")
            having(box, enabled=has_amount, toolTip=as_tooltip(tip))
        why_not = "" if has_date else tr("First choose a column of dates.")
        having(self.to_last, enabled=has_date, toolTip=as_tooltip(why_not))
        if has_date and self.to_last.isChecked():
            why_not = tr("To choose a day, clear the box above.")
        tip = why_not or tr("Rows after this day are left out.")
        having(self.day, enabled=not why_not, toolTip=as_tooltip(tip))
        super().refresh()

    @Slot()
    def _on_day_changed(self) -> None:
        if self.day.isEnabled():
            self.refresh()

    def _propose(self, name: str) -> None:
        self.ok.setEnabled(False)
        self._worker.start(_proposal(self.table, name, self.id.itemData(0)))

    def _receive(self, content: object) -> None:
        if isinstance(content, GroupBy):
            names = content.id, content.amount, content.quantity, content.invoice, "", content.date
            for box, name in zip(self._boxes, names, strict=True):
                choose(box, name)
            self.refresh()
        elif isinstance(content, Table) and not self.day.isEnabled():
            step = content.reshapes[-1]
            if isinstance(step, GroupBy) and step.first and step.first.reference_day is not None:
                self.day.setDate(_EPOCH.addDays(int(step.first.reference_day)))
        super()._receive(content)


def _proposal(table: Table, name: str, first: str) -> Iterator[object]:
    name = name or (yield from find_repeating_id(table)) or first
    yield (yield from propose_grouping(table, name))
