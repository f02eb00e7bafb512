"""One piece of work in a window: its undo history, and whether a file holds it."""

from dataclasses import dataclass
from pathlib import Path
from weakref import ref

from .history import History
from .project import Project


@dataclass(frozen=True)
class ProjectFile:
    """A project file, as it was when this window last read or wrote it."""

    path: Path
    checksum: int


class Document:
    """A project with its file and its undo history, which begins when the data is opened.

    With a `file`, `project` is what the file holds, unless it was recovered after a crash.
    """

    def __init__(
        self, project: Project, file: ProjectFile | None = None, *, is_recovered: bool = False
    ) -> None:
        self.history = History(project)
        self.file = file
        self._is_recovered = is_recovered
        self._baseline = ref(project)  # as it was opened or last saved

    @property
    def project(self) -> Project:
        return self.history.project

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def is_changed(self) -> bool:
        """Whether anything at all differs from what was opened or last saved."""
        return self._is_recovered or self.project is not self._baseline()

    @property
    def is_unsaved(self) -> bool:
        """Whether to ask before closing it. Without a file, settings and centers do not count."""
        if self.file or self._is_recovered:
            return self.is_changed
        return self.project.holds_own_work and (self.is_changed or self.project.is_pasted)

    def mark_saved(self, project: Project, file: ProjectFile) -> None:
        self.file, self._baseline, self._is_recovered = file, ref(project), False
