"""Jobs that change the document's table: painting, typing, changing columns, regenerating."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from ..base.job_registry import JobRegistry
from ..base.jobs import Command, Failed, JobMessage
from ..base.messages import Message, Progress
from ..data.changes import Change
from ..data.generators import Recipe, generate
from ..data.table import Table


@dataclass(frozen=True)
class EditedTable:
    table: Table
    recipe: Recipe | None = None  # if it was generated again
    gesture: Hashable | None = None


class TableEditController:
    """Computes table edits on a worker, and holds back the commands that must see them.

    Changes accumulate while one is being computed. Regenerating discards the pending ones.
    """

    def __init__(
        self,
        jobs: JobRegistry,
        on_edited: Callable[[EditedTable], None],
        on_failed: Callable[[Message], None],
    ) -> None:
        self.worker = jobs.add("table", self._receive, self.cancel)
        self._on_edited, self._on_failed = on_edited, on_failed
        self._changes: list[Change] = []  # not yet in the project
        self._waiting_commands: list[Command] = []

    def regenerate(self, recipe: Recipe, gesture: Hashable | None) -> None:
        self._changes = []
        self.worker.start(_regenerate(recipe, gesture))

    def change(self, table: Table, change: Change) -> None:
        self._changes = [*self._changes, change]
        self.worker.start(_change(table, self._changes))

    def cancel(self) -> None:
        self._changes = []
        self.worker.cancel()

    def after_edits(self, command: Command) -> None:
        """Call `command` now if no edit is pending, and otherwise in `run_waiting_commands`."""
        if self.worker.is_busy or self._waiting_commands:
            self._waiting_commands.append(command)
        else:
            command()

    def run_waiting_commands(self) -> None:
        while self._waiting_commands and not self.worker.is_busy:
            self._waiting_commands.pop(0)()

    def _receive(self, message: JobMessage) -> None:
        self._changes = []
        match message.content:
            case EditedTable() as edited:
                self._on_edited(edited)
            case Failed(reason):
                self._on_failed(reason)


def _regenerate(recipe: Recipe, gesture: Hashable | None) -> Iterator[Progress | EditedTable]:
    yield Progress(Message("generating"))
    yield EditedTable(generate(recipe), recipe, gesture)


def _change(table: Table, changes: Sequence[Change]) -> Iterator[Progress | EditedTable]:
    yield Progress(Message("preparing"))
    for change in changes:
        table = change(old := table)
        if old.reshapes:
            from ..data.reshaping.derived import recalculated

            table = recalculated(old, table)
    yield EditedTable(table)
