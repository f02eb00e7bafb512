"""Jobs that change the document's table: painting, typing, changing columns, regenerating."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from ..base.jobs import JobMessage, Worker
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
    """Changes add up while they are computed. Regenerating replaces them."""

    def __init__(self, post: Callable[[JobMessage], None]) -> None:
        self.worker = Worker("table", post)
        self.workers = (self.worker,)
        self._changes: list[Change] = []  # that have not been delivered

    def regenerate(self, recipe: Recipe, gesture: Hashable | None) -> None:
        self._changes = []
        self.worker.start(_regenerate(recipe, gesture))

    def change(self, table: Table, change: Change) -> None:
        self._changes = [*self._changes, change]
        self.worker.start(_change(table, self._changes))

    def cancel(self) -> None:
        self._changes = []
        self.worker.cancel()

    def receive(self, message: JobMessage) -> None:
        self._changes = []


def _regenerate(recipe: Recipe, gesture: Hashable | None) -> Iterator[Progress | EditedTable]:
    yield Progress(Message("generating"))
    yield EditedTable(generate(recipe), recipe, gesture)


def _change(table: Table, changes: Sequence[Change]) -> Iterator[Progress | EditedTable]:
    yield Progress(Message("preparing"))
    yield EditedTable(reduce(lambda result, change: change(result), changes, table))
