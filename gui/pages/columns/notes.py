"""The foldable notes at the top of the page, each with its action beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QToolButton

from core.base.messages import Message
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.common.notices import Choice
from gui.common.properties import having
from gui.common.theme import MARGIN, icon
from gui.pages.columns.note_actions import NoteActions
from gui.widgets.basics import STRETCH, Line, Scroller, column, label, push_button, row

_FOLDED = "column_notes_folded"
_MOST_NOTES = 100
_LONGEST_LIST = 60  # characters of the column names in a note; the lines below show them all


class _Entry(NamedTuple):
    text: str
    full_text: str
    choice: Choice | None


def _shortened(note: Message) -> Message:
    """Return the note with a long list of column names cut short."""
    names = note.values.get("columns")
    if not isinstance(names, str) or len(names) <= _LONGEST_LIST:
        return note
    end = names.rfind("”, “", 0, _LONGEST_LIST)
    short = f"{names[: end + 1]}, …" if end > 0 else f"{names[:_LONGEST_LIST]}…”"
    return Message(note.code, **{**note.values, "columns": short})


class NotesArea(QFrame):
    def __init__(self, context: Context, actions: NoteActions) -> None:
        super().__init__()
        having(self, objectName="notes", accessibleName=tr("Notes"))
        self._context, self._actions = context, actions
        self._shown: list[tuple[str, str]] = []
        self._height_limit = 130
        self.labels: list[QLabel] = []
        self.buttons: list[QPushButton] = []
        self.fold = having(QToolButton(), checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.fold.setProperty("role", "fold")
        having(self.fold, accessibleName=tr("Notes"), toolTip=tr("Show or hide the notes"))
        self.fold.setChecked(not context.preferences.value(_FOLDED, False, bool))
        self._first, self._scroller = Line("note"), Scroller()
        self._scroller.setAccessibleName(tr("Notes"))
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        layout = row(column(self.fold, STRETCH), self._first, self._scroller, gap=MARGIN)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        layout.setContentsMargins(MARGIN - 4, 5, 2, 5)
        self.setLayout(layout)
        self.hide()
        self.fold.toggled.connect(self._on_fold_toggled)
        context.appearance.changed.connect(self._update_fold)
        self._update_fold()

    def show_notes(self, notes: Sequence[Message]) -> None:
        """List the notes, with those that have an action first."""
        pairs = [(note, self._actions.for_note(note)) for note in notes]
        pairs.sort(key=lambda pair: pair[1] is None)
        entries = [
            _Entry(say(_shortened(note)).replace("….", "…"), say(note), choice)
            for note, choice in pairs[:_MOST_NOTES]
        ]
        if more := len(notes) - len(entries):
            text = tr("There {n:is|are} {n:,} more {n:note|notes}.", n=more)
            entries.append(_Entry(text, text, None))
        shown = [(text, choice[0] if choice else "") for _, text, choice in entries]
        if shown != self._shown:
            self._shown = shown
            self.fold.setText(tr("{n:,} {n:note|notes}", n=len(notes)))
            self._first.setText(entries[0].text if entries else "")
            self._fill(entries)
            self.setVisible(bool(entries))
            self._fit_height()

    def set_height_limit(self, pixels: int) -> None:
        """Set the height beyond which the notes scroll."""
        self._height_limit = pixels
        self._fit_height()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_height()

    def _fill(self, entries: Sequence[_Entry]) -> None:
        had_focus = any(button.hasFocus() for button in self.buttons)
        self.labels, self.buttons, rows = [], [], column()
        for text, full_text, choice in entries:
            self.labels.append(words := label(text, "small", wrap=True))
            words.setToolTip(as_tooltip(full_text) if full_text != text else "")
            if len(self.labels) == 1:  # level with the fold button
                words.setMinimumHeight(self.fold.sizeHint().height() - 2)
            line = row(words, gap=MARGIN)
            line.setStretch(0, 1)
            if choice:
                self.buttons.append(button := push_button(choice[0]))
                having(button, accessibleName=choice[0], accessibleDescription=text)
                button.setProperty("role", "small")
                button.clicked.connect(lambda _=False, act=choice[1]: act())
                line.addWidget(button)
            rows.addLayout(line)
        if had_focus:
            self.fold.setFocus()
        if old := self._scroller.takeWidget():  # its button may be in the middle of its click
            old.setParent(self)
            old.deleteLater()
        self._scroller.fill(rows)
        for before, after in zip([self.fold, *self.buttons], self.buttons, strict=False):
            self.setTabOrder(before, after)

    def _fit_height(self) -> None:
        content, layout = self._scroller.widget(), self.layout()
        if content is None or layout is None:
            return
        layout.activate()
        bar = self._scroller.verticalScrollBar().sizeHint().width()
        needed = max(0, content.heightForWidth(self._scroller.width() - bar))
        self._scroller.setFixedHeight(min(needed, self._height_limit))
        self._scroller.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if needed > self._height_limit else Qt.FocusPolicy.NoFocus
        )

    @Slot(bool)
    def _on_fold_toggled(self, is_open: bool) -> None:
        self._context.preferences.setValue(_FOLDED, not is_open)
        self._update_fold()
        self._fit_height()

    @Slot()
    def _update_fold(self) -> None:
        is_open = self.fold.isChecked()
        self.fold.setIcon(icon("down" if is_open else "forward", self._context.theme))
        self._first.setVisible(not is_open)
        self._scroller.setVisible(is_open)
