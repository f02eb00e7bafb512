"""Write and read a recovery copy. Its tables are written only when they change."""

import os
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from weakref import ref

from ..base.jobs import Work
from ..data.table import Table
from ..model.document import Document, ProjectFile
from ..model.project import Project, Solution
from .opening_controller import Opened

_COPY, _TITLE, _PATH, _CHECKSUM = "work.centroid", "title.txt", "path.txt", "checksum.txt"


class RecoveryCopy:
    """A folder that holds one document, with its title and the project file it belongs to."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tables: list[ref[Table]] = []  # the tables last written to `_tables_path`
        self._tables_path = folder / "tables"

    def describe(self) -> tuple[str, datetime] | None:
        """Return the document's title and when it was copied, or None if there is no whole copy."""
        try:
            time = datetime.fromtimestamp((self.folder / _COPY).stat().st_mtime)
            return (self.folder / _TITLE).read_text("utf-8", "replace"), time
        except OSError:
            return None

    def read(self) -> Work[Opened]:
        """Open the copy as a recovered document, linked to its project file if it had one."""
        from ..io.project.project_file import read_project

        project = yield from read_project(self.folder / _COPY, may_be_split=True)
        file, checksum = None, 0  # 0 matches no file, so Save asks before replacing one
        with suppress(OSError, ValueError):
            checksum = int((self.folder / _CHECKSUM).read_text())
        with suppress(OSError):
            file = ProjectFile(Path(os.fsdecode((self.folder / _PATH).read_bytes())), checksum)
        return Opened(lambda _: Document(project, file, is_recovered=True))

    def write(
        self, project: Project, solution: Solution | None, title: str, file: ProjectFile | None
    ) -> Work[None]:
        """Replace the copy. The earlier one stays readable until the new one is complete."""
        from ..io.project.project_file import write_tables, write_without_tables

        with suppress(OSError):  # the write below reports the failure
            self.folder.mkdir(exist_ok=True)
        if [table() for table in self._tables] != project.tables or not self._tables_path.exists():
            path = self.folder / f"tables-{secrets.token_hex(4)}"
            yield from write_tables(path, project.tables)
            self._tables, self._tables_path = [ref(table) for table in project.tables], path
        with suppress(OSError):  # a crash must not leave one document with another's file
            (self.folder / _PATH).unlink(missing_ok=True)
            (self.folder / _TITLE).write_text(title, "utf-8", "replace")
        yield from write_without_tables(self.folder / _COPY, project, solution, self._tables_path)
        with suppress(OSError):
            if file:
                (self.folder / _CHECKSUM).write_text(str(file.checksum))
                (self.folder / _PATH).write_bytes(os.fsencode(file.path))
        for old in set(self.folder.glob("tables-*")) - {self._tables_path}:
            with suppress(OSError):
                old.unlink()
