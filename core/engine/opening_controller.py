"""Jobs that replace the document: opening a file, pasting, and choosing from the gallery."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..base.job_registry import JobRegistry
from ..base.jobs import Command, Failed, Finished, JobMessage, Work
from ..base.messages import Message, Problem, Progress
from ..data.generators import Recipe, generate
from ..data.source import ReadOptions
from ..data.table import Table
from ..io.readers.reading import read_pasted, read_table
from ..model import edits
from ..model.document import Document, ProjectFile
from ..model.project import PROJECT_ENDING, Project
from ..model.settings import Settings

FileToRead = tuple[Path, ReadOptions]


@dataclass(frozen=True, eq=False)
class Opened:
    """Data that has been read, and is ready to replace the window's document."""

    make_document: Callable[[Settings], Document]  # from the settings that the window has then
    path: Path | None = None
    table: Table | None = None  # if it was read from a table's file or the clipboard
    warning: Message | None = None


@dataclass(frozen=True, eq=False)
class OpenRequest:
    replaces: Project  # the project that the user agreed to discard
    file: FileToRead | None


class OpeningController:
    """Runs the newest request to open something. The old document stays in use meanwhile.

    `on_failed` gets the reason, and the file if the request was for one.
    """

    def __init__(
        self,
        jobs: JobRegistry,
        on_opened: Callable[[Opened], None],
        on_failed: Callable[[Message, FileToRead | None], None],
    ) -> None:
        self.worker = jobs.add("open", self._receive, self.cancel)
        self._on_opened, self._on_failed = on_opened, on_failed
        self._request: OpenRequest | None = None
        # A window sets this to ask about changes made since the request. It gets a command that
        # replaces the document, and the project that the user had already agreed to discard.
        self.confirm: Callable[[Command, Project], object] = lambda replace, _: replace()

    def start(self, work: Work[Opened], replaces: Project, file: FileToRead | None = None) -> None:
        self._request = OpenRequest(replaces, file)
        self.worker.start(work)

    def cancel(self) -> None:
        self._request = None
        self.worker.cancel()

    def _receive(self, message: JobMessage) -> None:
        match message.content, self._request:
            case Finished(opened), OpenRequest() as request:
                self.confirm(partial(self._finish, request, opened), request.replaces)
            case Failed(reason), OpenRequest() as request:
                self._on_failed(reason, request.file)

    def _finish(self, request: OpenRequest, opened: Opened) -> None:
        if request is self._request:  # a newer request may have come while the user was asked
            self._on_opened(opened)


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
