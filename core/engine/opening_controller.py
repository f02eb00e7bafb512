"""Jobs that end in another document: opening a file, pasting, and choosing from the gallery."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..base.jobs import JobMessage, Work, Worker
from ..base.messages import Message, Problem, Progress
from ..data.generators import Recipe, generate
from ..data.source import ReadOptions
from ..data.table import Table
from ..io.readers.reading import read_pasted, read_table
from ..model import edits
from ..model.document import Document, ProjectFile
from ..model.project import PROJECT_ENDING, Project
from ..model.settings import Settings


@dataclass(frozen=True, eq=False)
class Opened:
    """Data that has been read, and is ready to replace the window's document."""

    make_document: Callable[[Settings], Document]  # from the settings that the window has then
    path: Path | None = None
    table: Table | None = None  # if it was read from a table's file or the clipboard
    warning: Message | None = None


@dataclass(frozen=True, eq=False)
class OpenRequest:
    replaces: Project  # the state that the person agreed to leave
    file: tuple[Path, ReadOptions] | None


class OpeningController:
    """Runs the newest request to open something. The old document stays in use meanwhile."""

    def __init__(self, post: Callable[[JobMessage], None]) -> None:
        self.worker = Worker("open", post)
        self.workers = (self.worker,)
        self.request: OpenRequest | None = None

    def start(self, work: Work[Opened], request: OpenRequest) -> None:
        self.request = request
        self.worker.start(work)

    def cancel(self) -> None:
        self.request = None
        self.worker.cancel()

    def receive(self, message: JobMessage) -> None:
        """Do nothing, as the engine acts on what was opened."""


def open_file(path: Path, options: ReadOptions) -> Work[Opened]:
    if path.suffix.lower() != PROJECT_ENDING:
        return _opened_table((yield from read_table(path, options)), path)
    from ..io.project.project_file import checksum_of, read_project

    file = ProjectFile(path.absolute(), checksum_of(path))
    document = Document((yield from read_project(path)), file)
    stale = (note for note in document.project.table.notes if note.code == "result_stale")
    return Opened(lambda _: document, path, warning=next(stale, None))


def open_pasted(text: str) -> Work[Opened]:
    return _opened_table((yield from read_pasted(text)), None)


def open_table(table: Table) -> Work[Opened]:
    """Open a table that is already in memory."""
    yield Progress(Message("reading", name=table.name))
    return _opened_table(table, None)


def open_generated(recipe: Recipe) -> Work[Opened]:
    yield Progress(Message("generating"))
    table = generate(recipe)
    return Opened(lambda settings: Document(edits.picked(table, recipe, settings)))


def _opened_table(table: Table, path: Path | None) -> Opened:
    if not table.features:
        raise Problem("no_numeric_column", name=table.name)
    return Opened(lambda settings: Document(edits.opened(table, settings)), path, table)
