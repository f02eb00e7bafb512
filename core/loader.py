"""Work that ends in another table: opening, generating, painting and typing."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from core import edits
from core.data.changes import Change
from core.data.generators import Recipe, generate
from core.data.source import ReadOptions
from core.data.table import Table
from core.files.reading import read_pasted, read_table
from core.jobs import Letter, Worker
from core.problems import Note, Problem, Progress
from core.project import PROJECT_ENDING, Project


@dataclass(frozen=True)
class Edit:
    """New data, to be applied to whatever the project is by the time it arrives."""

    apply: Callable[[Project], Project]
    gesture: Hashable | None = None


@dataclass(frozen=True)
class Opened:
    """Follows the edit that opened a file or the clipboard's cells."""

    path: Path | None
    table: Table | None  # None for a project
    warning: Note | None = None


class Loader:
    """The newest request wins, except that changes to the rows add up."""

    def __init__(self, post: Callable[[Letter], None]) -> None:
        self.worker = Worker("data", post)
        self.workers = (self.worker,)
        self.opening: tuple[Path, ReadOptions] | None = None
        self._changes: list[Change] = []  # that have not been delivered

    def open(self, path: Path, options: ReadOptions) -> None:
        self._start(_open(path, options))
        self.opening = path, options

    def paste(self, text: str) -> None:
        self._start(_paste(text))

    def generate(self, recipe: Recipe, gesture: Hashable | None = None, *, afresh: bool) -> None:
        self._start(_generate(recipe, gesture, afresh))

    def change(self, table: Table, change: Change) -> None:
        changes = [*self._changes, change]
        self._start(_change(table, changes))
        self._changes = changes

    def cancel(self) -> None:
        self._changes = []
        self.worker.cancel()

    def receive(self, letter: Letter) -> None:
        self._changes = []

    def _start(self, job: Iterator[object]) -> None:
        self._changes, self.opening = [], None
        self.worker.start(job)


def _open(path: Path, options: ReadOptions) -> Iterator[Progress | Edit | Opened]:
    if path.suffix.lower() == PROJECT_ENDING:
        from core.files.project_file import read_project

        project = yield from read_project(path)
        project.mark_saved(path.absolute())
        yield Edit(lambda _: project)
        yield Opened(
            path, None, next((n for n in project.table.notes if n.code == "result_stale"), None)
        )
        return
    table = yield from read_table(path, options)
    yield _opening(table)
    yield Opened(path, table)


def _paste(text: str) -> Iterator[Progress | Edit | Opened]:
    table = yield from read_pasted(text)
    yield _opening(table)
    yield Opened(None, table)


def _opening(table: Table) -> Edit:
    if not table.features:
        raise Problem("no_numeric_column", name=table.name)
    return Edit(lambda project: edits.opened(table, project.settings))


def _generate(recipe: Recipe, gesture: Hashable | None, afresh: bool) -> Iterator[Progress | Edit]:
    yield Progress(Note("generating"))
    table = generate(recipe)
    if afresh:
        yield Edit(lambda project: edits.picked(table, recipe, project.settings))
    else:
        yield Edit(lambda project: edits.with_table(project, table, recipe), gesture)


def _change(table: Table, changes: Sequence[Change]) -> Iterator[Progress | Edit]:
    yield Progress(Note("preparing"))
    changed = reduce(lambda result, change: change(result), changes, table)
    yield Edit(lambda project: edits.with_table(project, changed))
