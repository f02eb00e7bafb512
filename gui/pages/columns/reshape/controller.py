"""The Reshape menu, and the banner that offers one row for each customer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QMenu, QWidget

from core.base.jobs import slow_imports
from core.data.column import Role
from core.data.table import Table
from core.model.project import Project
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.notices import Notice
from gui.common.properties import having

if TYPE_CHECKING:  # the first window does not wait for these
    from core.data.reshaping.steps import Step
    from gui.pages.columns.reshape.dialog import ReshapeDialog

_MOST_NOTES = 3  # in the banner; the Columns page has them all
_KEY_ROLES = Role.ID, Role.CATEGORY, Role.TEXT


class ReshapeController(QObject):
    """`selected` gives the indices of the columns that are selected on the page."""

    def __init__(
        self, context: Context, selected: Callable[[], Sequence[int]], page: QWidget
    ) -> None:
        super().__init__(page)
        self._context, self._engine, self._selected = context, context.engine, selected
        self._page = page
        self.menu = having(QMenu(page), toolTipsVisible=True)
        self.menu.aboutToShow.connect(self._fill_menu)
        self._engine.table_read.connect(self._look_for_transactions)

    @cached_property
    def _previewing(self) -> BackgroundWorker:
        return BackgroundWorker("reshape", self._context, self)

    @cached_property
    def _looking(self) -> BackgroundWorker:
        worker = BackgroundWorker("transactions", self._context, self)
        worker.yielded.connect(self._offer)
        return worker

    @Slot()
    def _fill_menu(self) -> None:
        table = self._engine.project.table
        amounts = sum(column.holds_amounts for column in table.numeric)
        no_rows = "" if len(table) else tr("The table has no rows.")
        no_pair = no_rows or ("" if amounts > 1 else tr("This needs two columns of numbers."))
        self.menu.clear()
        for text, ask, why_not in (
            (tr("One row for each customer…"), self._ask_to_group, no_rows),
            (tr("Transpose…"), self._ask_to_transpose, no_rows),
            (tr("Ratio of two columns…"), self._ask_for_ratio, no_pair),
            (tr("Shares of the row’s total…"), self._ask_for_shares, no_pair),
        ):
            action = having(self.menu.addAction(text), enabled=not why_not)
            action.setToolTip(as_tooltip(why_not))
            action.triggered.connect(lambda _=False, ask=ask: self._engine.after_edits(ask))

    def _selected_amounts(self) -> list[str]:
        columns = self._engine.project.table.columns
        chosen = (columns[index] for index in self._selected() if index < len(columns))
        return [column.name for column in chosen if column.holds_amounts]

    def _ask_to_group(self) -> None:
        from gui.pages.columns.reshape.group_dialog import GroupDialog

        table = self._engine.project.table
        chosen = [table.columns[i] for i in self._selected() if i < len(table.columns)]
        name = chosen[0].name if len(chosen) == 1 and chosen[0].role in _KEY_ROLES else ""
        self._open(GroupDialog(table, name, self._previewing, self._page))

    def _ask_to_transpose(self) -> None:
        from gui.pages.columns.reshape.simple_dialogs import TransposeDialog

        self._open(TransposeDialog(self._engine.project.table, self._previewing, self._page))

    def _ask_for_ratio(self) -> None:
        from gui.pages.columns.reshape.simple_dialogs import RatioDialog

        table, names = self._engine.project.table, self._selected_amounts()
        self._open(RatioDialog(table, names, self._previewing, self._page))

    def _ask_for_shares(self) -> None:
        from gui.pages.columns.reshape.simple_dialogs import SharesDialog

        table, names = self._engine.project.table, self._selected_amounts()
        self._open(SharesDialog(table, names, self._previewing, self._page))

    def _open(self, dialog: "ReshapeDialog") -> None:
        dialog.chosen.connect(partial(self._apply, self._engine.project))
        dialog.open()

    def _apply(self, shown: Project, step: "Step", preview: Table | None = None) -> None:
        from core.data.reshaping.apply import reshaped

        def change(table: Table) -> Table:
            return (
                preview if preview is not None and table is shown.table else reshaped(table, step)
            )

        self._engine.change_table(change, shown)
        self._engine.after_edits(partial(self._report, shown))

    def _report(self, before: Project) -> None:
        from gui.pages.columns.reshape.dialog import new_notes

        now = self._engine.project
        is_same_document = now.document_id is before.document_id
        if not is_same_document or len(now.table.reshapes) <= len(before.table.reshapes):
            return
        notes = new_notes(before.table, now.table)
        texts = [say(note) for note in notes[:_MOST_NOTES]]
        if more := len(notes) - len(texts):
            texts.append(tr("There {n:is|are} {n:,} more {n:note|notes}.", n=more))
        self._context.notices.post(sentences(texts), (tr("Undo"), self._engine.undo))

    @Slot(object)
    def _look_for_transactions(self, table: Table) -> None:
        if len(table.columns) > 2 and any(not c.holds_amounts for c in table.columns):
            self._looking.start(_find_offer(self._engine.project))

    @Slot(object)
    def _offer(self, found: object) -> None:
        if not isinstance(found, tuple):
            return
        from gui.pages.columns.reshape.dialog import translated_titles

        opened, step = found[0], replace(found[1], titles=translated_titles())

        def applies() -> bool:
            now = self._engine.project
            return now.document_id is opened.document_id and now.table.has_rows_like(opened.table)

        if not applies():
            return
        text = tr(
            "These rows look like transactions: “{column}” repeats beside a date and an amount. To "
            "find groups of customers, first make one row for each.",
            column=step.id,
        )
        choices = (
            (tr("One row for each"), lambda: self._apply(self._engine.project, step)),
            (tr("Choose how…"), lambda: self._engine.after_edits(self._ask_to_group)),
        )
        # It takes the place of the notice on how the file was read, which the notes repeat.
        notices = self._context.notices
        notices.posted.emit(Notice(text, choices, stays=True, applies=applies, is_urgent=True))


def _find_offer(project: Project) -> Iterator[object]:
    """Yield progress, and then the project with a grouping if its rows are transactions."""
    with slow_imports:
        from core.data.reshaping.proposal import find_transactions
    if step := (yield from find_transactions(project.table)):
        yield project, step
