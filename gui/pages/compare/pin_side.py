"""One side of a comparison: the choice of a pinned result, its name, and a small plot of it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSizeF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QWidget

from core.model.project import Pin
from gui.common.context import Context
from gui.common.messages import as_tooltip, tr
from gui.common.pin_titles import title_of_pin
from gui.common.properties import having
from gui.widgets.basics import Line, column, label, push_button, row
from gui.widgets.thumbnails import Sketch, draw_sketch

_LONGEST_NAME = 200


class _Plot(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.sketch: Sketch | None = None
        self.marked = 0  # how many of its last points are selected
        self.setMinimumHeight(70)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_sketch(self.sketch, painter, QSizeF(self.size()), self._context.theme, self.marked)


class PinSide(QWidget):
    """Its list has the pins, and last the present result."""

    def __init__(self, context: Context, title: str) -> None:
        super().__init__()
        self._engine = context.engine
        self._pins: Sequence[Pin] = ()
        self._renamed: Pin | None = None
        self.choice = having(QComboBox(), accessibleName=title)
        self.name = having(QLineEdit(), accessibleName=tr("Name of the pin"), objectName="filter")
        having(self.name, maxLength=_LONGEST_NAME, visible=False)
        for field in (self.choice, self.name):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rename, self.unpin = push_button(tr("Rename")), push_button(tr("Unpin"))
        self.details, self.plot = Line("note"), _Plot(context)
        self.plot.setAccessibleName(title)
        self.plot.setToolTip(
            tr("Colors are those of the diagram. While rows are selected, the rest are pale.")
        )
        top, below = row(label(title, "strong"), self.choice, self.name), row(self.details)
        top.setStretch(1, 1)
        top.setStretch(2, 1)
        below.setStretch(0, 1)
        for button in (self.rename, self.unpin):
            button.setProperty("role", "small")
            below.addWidget(button)
        self.setLayout(column(top, below, self.plot, gap=4))
        self.rename.clicked.connect(self._start_renaming)
        self.unpin.clicked.connect(self._unpin)
        self.name.editingFinished.connect(self._finish_renaming)
        self.name.installEventFilter(self)

    @property
    def pin(self) -> Pin | None:
        """The chosen pin, or None for the present result."""
        index = self.choice.currentIndex()
        return self._pins[index] if 0 <= index < len(self._pins) else None

    def set_pins(self, pins: Sequence[Pin], index: int) -> None:
        if pins is not self._pins:
            self._pins = pins
            self.choice.clear()
            for number, pin in enumerate(pins):
                self.choice.addItem(title := f"{number + 1}. {title_of_pin(pin, pins)}")
                self.choice.setItemData(number, as_tooltip(title), Qt.ItemDataRole.ToolTipRole)
            self.choice.addItem(tr("The present result"))
        self.choice.setCurrentIndex(index)
        self.choice.setToolTip(as_tooltip(self.choice.currentText()))
        for button in (self.rename, self.unpin):
            button.setEnabled(self.pin is not None)
            button.setToolTip("" if self.pin else tr("This result is not pinned."))

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """Let Esc give up the typed name."""
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._renamed = None
            self._finish_renaming()
        event.accept()
        return True

    @Slot()
    def _unpin(self) -> None:
        if pin := self.pin:
            self._engine.unpin(pin)

    @Slot()
    def _start_renaming(self) -> None:
        if pin := self.pin:
            self._renamed = pin
            self.name.setText(title_of_pin(pin, self._pins))
            self.name.show()
            self.name.selectAll()
            self.name.setFocus()
            self.choice.hide()

    @Slot()
    def _finish_renaming(self) -> None:
        pin, self._renamed = self._renamed, None
        self.choice.show()
        if self.name.hasFocus():
            self.choice.setFocus()
        self.name.hide()
        if pin and self.name.text() != title_of_pin(pin, self._pins):
            self._engine.name_pin(pin, self.name.text())
