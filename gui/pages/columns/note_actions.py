"""The actions that the user can take on a note, and the banner that offers them for a new file."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal, Slot

from core.base.messages import Message
from core.data.changes import Change, leaving_out
from core.data.column import Fill, Transform
from core.data.roles.changes import setting_codes, setting_fill, setting_transform
from core.data.space import Space
from core.data.table import Table
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.notices import Choice, Notice

_OFFERED = ("rows_hidden", "codes_missing", "blanks_are_zero")


class NoteActions(QObject):
    """The actions for notes. Each reads the project when it runs, so buttons can outlive edits."""

    outliers_selected = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._engine = context, context.engine

    def for_note(self, note: Message) -> Choice | None:
        table = self._engine.project.table
        match note.code:
            case "codes_missing":
                return tr("Read as numbers"), self._read_codes_as_numbers
            case "blanks_are_zero" if _zero_filled(table):
                return tr("Use the median"), self._use_median
            case "rows_hidden" if table.hidden is not None:
                is_out = _are_hidden_rows_out(table)
                text = tr("Put them back") if is_out else tr("Leave them out")
                return text, partial(self._leave_hidden_rows_out, not is_out)
            case "rows_left_out" if table.set_aside and not _are_hidden_rows_out(table):
                return tr("Put them back"), lambda: self._change(leaving_out(None, False))
            case "logarithms_taken":
                return tr("Use no logarithms"), self._use_no_logarithms
            case "outliers_found":
                return tr("Show in the table"), self._select_outliers
        return None

    @Slot(object)
    def offer(self, table: Table) -> None:
        """Offer to undo what was guessed about a table that has just been read.

        The first offer replaces the notice on how the file was read, and takes over its button. Any
        others are queued.
        """
        notes = [note for code in _OFFERED for note in table.notes if note.code == code]
        offers = [(note, choice) for note in notes if (choice := self.for_note(note))]
        if not offers:
            return
        notices, reading = self._context.notices, self._context.actions["reading"]
        (note, choice), *later = offers
        texts, choices = [_brief(note, table)], [choice]
        if others := len(table.notes) - 1:
            texts.append(tr("There {n:is|are} {n:,} more {n:note|notes}.", n=others))
        if reading.isEnabled():
            choices.append((tr("See how it was read"), reading.trigger))
        notices.post(sentences(texts), *choices)
        for note, choice in later:
            applies = partial(self._still_applies, self._engine.project.document_id, note.code)
            notices.posted.emit(Notice(_brief(note, table), (choice,), stays=True, applies=applies))

    def _still_applies(self, document_id: object, code: str) -> bool:
        project = self._engine.project
        return project.document_id is document_id and any(
            n.code == code for n in project.table.notes
        )

    def _change(self, change: Change) -> None:
        self._engine.change_table(change, self._engine.project)

    def _current_space(self) -> Space | None:
        scene = self._engine.scene
        return (
            scene.space if scene.project.document_id is self._engine.project.document_id else None
        )

    def _read_codes_as_numbers(self) -> None:
        self._change(setting_codes(_coded(self._engine.project.table), ()))

    def _use_median(self) -> None:
        self._change(setting_fill(_zero_filled(self._engine.project.table), Fill.MEDIAN))

    def _leave_hidden_rows_out(self, out: bool) -> None:
        if (hidden := self._engine.project.table.hidden) is not None:
            self._change(leaving_out(hidden, out))

    def _use_no_logarithms(self) -> None:
        if space := self._current_space():
            columns = space.columns
            logged = {columns[d] for d in np.flatnonzero(space.logarithms.taken).tolist()}
            indices = [
                index
                for index, column in enumerate(space.table.columns)
                if column in logged and column.transform is Transform.AUTO
            ]
            self._change(setting_transform(indices, Transform.NONE))

    def _select_outliers(self) -> None:
        if space := self._current_space():
            rows = np.zeros(len(space.table), bool)
            rows[space.outliers] = True
            self._engine.select_rows(rows)
            self.outliers_selected.emit()


def _coded(table: Table) -> list[int]:
    return [index for index, column in enumerate(table.columns) if column.missing_codes]


def _zero_filled(table: Table) -> list[int]:
    """Return the columns whose blanks count as 0, except ticked ones, whose median would be 1."""
    return [
        index
        for index, column in enumerate(table.columns)
        if column.fill is Fill.ZERO
        and column.feature_index is not None
        and table.summary.missing[column.feature_index]
        and not (column.reason and column.reason.code == "column_ticked")
    ]


def _are_hidden_rows_out(table: Table) -> bool:
    hidden, left_out = table.hidden, table.left_out
    return hidden is not None and left_out is not None and bool(left_out[hidden].all())


def _brief(note: Message, table: Table) -> str:
    """Return a note for the banner, with a count in place of its list of columns."""
    if note.code == "codes_missing":
        return tr(
            "{codes} {count:is|are} taken to mean “no answer” in {n:,} {n:column|columns}.",
            codes=note.values["codes"],
            count=note.values["count"],
            n=len(_coded(table)),
        )
    if note.code == "blanks_are_zero":
        return tr("Blank cells count as 0 in {n:,} {n:column|columns}.", n=len(_zero_filled(table)))
    return say(note)
