"""The dialog in which a category's values are put in order."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPushButton, QWidget

from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.widgets.basics import STRETCH, Line, column, label, row

_Button = QDialogButtonBox.StandardButton


class OrderDialog(QDialog):
    chosen = Signal(object)  # the values, from low to high

    def __init__(self, subject: str, values: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        having(self, windowTitle=tr("Put in order"), objectName="order")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = having(QListWidget(), accessibleName=tr("Values, from lowest to highest"))
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems(values)
        self.up, self.down, self.reverse = (
            QPushButton(text, autoDefault=False)
            for text in (tr("Move up"), tr("Move down"), tr("Reverse"))
        )
        for button, step, key in ((self.up, -1, "Up"), (self.down, 1, "Down")):
            button.clicked.connect(partial(self._move, step))
            for modifier in ("Ctrl", "Alt"):
                shortcut = QShortcut(QKeySequence(f"{modifier}+{key}"), self)
                shortcut.activated.connect(partial(self._move, step))
        self.reverse.clicked.connect(self._reverse)
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel, self)
        buttons.button(_Button.Ok).setText(tr("Use this order"))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = tr(
            "Drag the values into order, or press Ctrl+Up and Ctrl+Down. They become a scale, "
            "and are clustered as 1, 2, 3 and so on."
        )
        ends = [label(text, "note") for text in (tr("Lowest"), tr("Highest"))]
        body = row(
            column(ends[0], self.list, ends[1], gap=3),
            column(label("", "note"), self.up, self.down, self.reverse, STRETCH, gap=3),
            gap=MARGIN,
        )
        title = having(Line("caption"), text=subject)
        texts = column(title, label(advice, "muted", wrap=True), gap=2)
        self.setLayout(column(texts, body, buttons, margin=16, gap=MARGIN))
        self.resize(460, 210 + 28 * min(max(len(values), 5), 13))
        self.list.currentRowChanged.connect(self._update_buttons)
        self.list.model().rowsMoved.connect(self._update_buttons)
        self.list.setCurrentRow(0)
        self.list.setFocus()
        self.accepted.connect(lambda: self.chosen.emit(self.values))

    @property
    def values(self) -> list[str]:
        return [self.list.item(place).text() for place in range(self.list.count())]

    def _move(self, step: int, *_: object) -> None:
        place = self.list.currentRow()
        if place >= 0 and 0 <= place + step < self.list.count():
            had_focus = self.focusWidget()
            self.list.insertItem(place + step, self.list.takeItem(place))
            self.list.setCurrentRow(place + step)
            (had_focus if had_focus and had_focus.isEnabled() else self.list).setFocus()

    @Slot()
    def _reverse(self) -> None:
        values, place = self.values[::-1], self.list.currentRow()
        self.list.clear()
        self.list.addItems(values)
        self.list.setCurrentRow(len(values) - 1 - place)

    @Slot()
    def _update_buttons(self) -> None:
        place = self.list.currentRow()
        for button, is_at_end, keys, why_not in (
            (self.up, place <= 0, "Ctrl+Up", tr("This value is already the lowest.")),
            (
                self.down,
                place == self.list.count() - 1,
                "Ctrl+Down",
                tr("This value is already the highest."),
            ),
        ):
            having(button, enabled=not is_at_end, toolTip=why_not if is_at_end else keys)
