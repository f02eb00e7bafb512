"""The frame of every reshaping dialog: the choices, beside a preview of what they would give."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QSizePolicy, QWidget

from core.base.formatting import show
from core.base.messages import Message, Problem
from core.base.templates import TEMPLATES
from core.data.cells.ids import are_whole
from core.data.column import Column, Role
from core.data.reshaping.apply import reshape
from core.data.reshaping.steps import Step
from core.data.table import Table
from gui.common.background import BackgroundWorker
from gui.common.messages import as_tooltip, say, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.widgets.basics import STRETCH, Line, Scroller, column, form, holder, label, row
from gui.widgets.cells import Cells, ItemRole
from gui.widgets.cells_view import CellsView

_Button = QDialogButtonBox.StandardButton
_PREVIEW_ROWS, _PREVIEW_COLUMNS = 50, 60
_FORM_WIDTH = 330


def translated_titles() -> dict[str, str]:
    """Return the names of new columns, where the window's language has its own."""
    titles = {code: tr(text) for code, text in TEMPLATES.items() if code.startswith("title_")}
    return {code: text for code, text in titles.items() if text != TEMPLATES[code]}


def new_notes(old: Table, new: Table) -> list[Message]:
    """Return what a step had to say."""
    return [n for n in new.notes if n not in old.notes and n.code != "before_reshaping"]


class _Preview(Cells):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.has_whole_titles = True
        self._table: Table | None = None
        self._columns: Sequence[Column] = ()

    def show(self, table: Table | None, columns: Sequence[Column]) -> None:
        self.reshape(0, [])
        self._table, self._columns = table, columns[:_PREVIEW_COLUMNS]
        rows = 0 if table is None else min(len(table), _PREVIEW_ROWS)
        self.reshape(rows, [column.name for column in self._columns])

    def is_text(self, column: int, /) -> bool:
        return self._columns[column].role is not Role.NUMBER

    def cell(self, row: int, column: int, role: int, /) -> Any:
        if self._table is None or role not in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None
        value, index = (
            self._table.cell(row, self._columns[column]),
            self._columns[column].feature_index,
        )
        if isinstance(value, str) or index is None:
            return value
        is_whole = are_whole(self._table.numbers[:_PREVIEW_ROWS, index])
        return show(value, 15) if is_whole else self._table.show(index, value)


class ReshapeDialog(QDialog):
    """A subclass fills `form`, implements `step`, and calls `refresh` when a choice changes."""

    chosen = Signal(object, object)  # the Step, and the Table that it gave if that is ready

    def __init__(
        self, title: str, about: str, table: Table, worker: BackgroundWorker, parent: QWidget
    ) -> None:
        super().__init__(parent)
        having(self, windowTitle=title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.table, self._worker = table, worker
        self._result: Table | None = None
        self.form = form()
        self.preview, self._model = CellsView(tr("Preview")), _Preview(self)
        self.preview.setModel(self._model)
        self.status, self.notes = Line("note"), label("", "small", wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroller = scroller = having(Scroller(), accessibleName=tr("Notes"))
        scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.fill(column(self.notes))
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel, self)
        self.ok = having(buttons.button(_Button.Ok), text=tr("Reshape"))
        buttons.button(_Button.Cancel).setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.choices = column(self.form, STRETCH)
        side = holder(self.choices)
        side.setFixedWidth(_FORM_WIDTH)
        outcome = column(self.status, self.preview, scroller, gap=GAP)
        outcome.setStretch(1, 1)
        texts = column(label(title, "caption"), label(about, "muted", wrap=True), gap=2)
        layout = column(texts, row(side, outcome, gap=20), buttons, margin=16, gap=MARGIN)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(1040, 520)
        self._last_controls: list[QWidget] = [self.preview, scroller, *buttons.buttons()]
        worker.yielded.connect(self._receive)
        self.finished.connect(self._on_finished)

    def step(self) -> Step:
        """Return the step that the choices make. Raise a `Problem` if they make none."""
        raise NotImplementedError

    def add_choice(self, text: str, tip: str, names: Sequence[str], none: str = "") -> QComboBox:
        """Add a list of columns to choose from. `none` is the text of an entry for no column."""
        box = having(QComboBox(), accessibleName=text, toolTip=as_tooltip(tip), maxVisibleItems=20)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for name in [""] * bool(none) + list(names):
            box.addItem(name or none, name)
        box.setProperty("about", tip)
        box.activated.connect(self.refresh)
        self.form.addRow(label(text), box)
        return box

    def start(self, *controls: QWidget) -> None:
        """Put the subclass's controls first in the tab order, and compute the first preview."""
        order = [*controls, *self._last_controls]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        controls[0].setFocus()
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        self._result = None
        try:
            step = self.step()
        except Problem as problem:
            self._worker.cancel()
            self._receive(problem.message)
            return
        self.status.setText(tr("Working out the preview…"))
        having(self.ok, enabled=True, toolTip="")
        self._worker.start(_try_step(self.table, step))

    def _receive(self, content: object) -> None:
        if isinstance(content, Message):
            self._model.show(None, ())
            self.status.setText(tr("These choices give no table."))
            self._show_notes(say(content))
            having(self.ok, enabled=False, toolTip=as_tooltip(say(content)))
        elif isinstance(content, Table):
            self._result, step = content, content.reshapes[-1]
            columns = content.columns
            if step.keeps_rows:  # the new columns come first, and then what they were made of
                inputs, old = set(step.inputs), len(self.table.columns)
                columns = (*columns[old:], *(c for c in columns[:old] if c.name in inputs))
            self._model.show(content, columns)
            self.preview.fit_columns()
            size = tr(
                "Preview: {n:,} {n:row|rows}, {m:,} {m:column|columns}",
                n=len(content),
                m=len(content.columns),
            )
            self.status.setText(size)
            self._show_notes("\n".join(f"• {say(n)}" for n in new_notes(self.table, content)))

    def _show_notes(self, text: str) -> None:
        """Give the notes the height that they need, and leave the rest to the preview."""
        self.notes.setText(text)
        needed = self.notes.heightForWidth(self.preview.width() - 2 * MARGIN)
        self._scroller.setFixedHeight(min(needed + GAP, self.height() // 3))

    @Slot(int)
    def _on_finished(self, code: int) -> None:
        self._worker.yielded.disconnect(self._receive)
        self._worker.cancel()
        if code == QDialog.DialogCode.Accepted:
            self.chosen.emit(self.step(), self._result)


def _try_step(table: Table, step: Step) -> Iterator[object]:
    """Yield progress, and then the reshaped table or the reason why there is none."""
    try:
        yield (yield from reshape(table, step))
    except Problem as problem:
        yield problem.message


def choose(box: QComboBox, name: str) -> None:
    """Select a column by its name, and add it to the list if that lacks it."""
    if name and box.findData(name) < 0:
        box.addItem(name, name)
    box.setCurrentIndex(max(0, box.findData(name)))
