"""A copy of unsaved work, kept while the window is open and offered if it was never closed."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import ref

from PySide6.QtCore import QLockFile, QObject, QTimer, Slot

from core.jobs import Work
from core.problems import Problem
from core.project import Project
from gui.background import Background
from gui.context import Context
from gui.documents.keeper import title_of
from gui.messages import say, tr
from gui.preferences import state_folder

_COPY, _TITLE, _HOME = "work.centroid", "title.txt", "path.txt"
_LARGE = 5_000_000  # cells. Such a table is not written out again for a mere change of settings.


class _Drawer:
    """A folder for one window's copy. It is locked for as long as that window's process lives."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, QLockFile(f"{folder}.lock")
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def empty(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def _read(folder: Path) -> Work[Project]:
    from core.files.project_file import read_project

    project = yield from read_project(folder / _COPY)
    with suppress(OSError):
        project.document.path = Path(os.fsdecode((folder / _HOME).read_bytes()))
    return replace(project, is_edited=True)


class Recovery(QObject):
    def __init__(self, context: Context, window: QObject) -> None:
        super().__init__(window)
        self._context, self._engine = context, context.engine
        self._root = state_folder() / "recovery"
        self._own = _Drawer(self._root / secrets.token_hex(8))
        self._found: list[_Drawer] = []
        self._taken: list[_Drawer] = []  # whose work is in the window, and not yet in its own copy
        self._first = ref(self._engine.project)  # the state in which the data was opened
        self._document = self._engine.project.document
        self._has_warned = False
        self.worker = Background("recovery", self)
        self.worker.yielded.connect(self._hear)
        self.delay = QTimer(self, singleShot=True)
        self.delay.timeout.connect(self._update)
        self._engine.project_changed.connect(self._follow)
        context.keeper.saved.connect(self._follow)

    def offer(self) -> None:
        for drawer in map(_Drawer, sorted(self._root.glob("*/"))):
            if not drawer.take():
                continue
            self._found.append(drawer)
            try:
                (drawer.folder / _COPY).stat()
                name = (drawer.folder / _TITLE).read_text("utf-8", "replace")
            except OSError:  # it ended before there was a whole copy
                drawer.empty()
                continue
            choices = (
                (tr("Recover it"), partial(self._recover, drawer)),
                (tr("Discard it"), drawer.empty),
            )
            self._context.notices.post(
                tr("Your work on “{name}” was not saved last time.", name=name),
                *choices,
                stays=True,
            )

    def close(self) -> None:
        """Work that was offered and not answered is offered again next time."""
        self.delay.stop()
        self.worker.close()
        for drawer in (self._own, *self._taken):
            drawer.empty()
        for drawer in (self._own, *self._found):
            drawer.release()

    def _recover(self, drawer: _Drawer) -> None:
        def take_up(project: Project) -> None:
            self._engine.take_up(project)
            self._taken.append(drawer)

        def read() -> None:
            self._engine.run_errand(_read(drawer.folder), take_up)

        self._context.keeper.before_replacing(read)

    @Slot()
    def _follow(self) -> None:
        project = self._engine.project
        if project.document is not self._document:
            self._document, self._first = project.document, ref(project)
        if not self.delay.isActive():
            self.delay.start(1000 + project.table.numbers.size // 1000)

    def _update(self) -> None:
        project = self._engine.project
        is_changed = project is not self._first() and project.document.path is None
        if self.worker.is_busy:
            self._follow()
        elif project.is_unsaved or (is_changed and 0 < project.table.numbers.size < _LARGE):
            self.worker.start(
                self._write(
                    title_of(project),
                    project.document.path,
                    self._engine.saving(self._own.folder / _COPY),
                    self._taken[:],
                )
            )
        else:
            for drawer in (self._own, *self._taken):
                drawer.empty()

    def _write(
        self, title: str, home: Path | None, saving: Work[None], replaced: list[_Drawer]
    ) -> Iterator[object]:
        with suppress(OSError):  # saving then fails too, and says why
            self._root.mkdir(0o700, parents=True, exist_ok=True)
            self._own.take()
            self._own.folder.mkdir(exist_ok=True)
            (self._own.folder / _TITLE).write_text(title, "utf-8", "replace")
            (self._own.folder / _HOME).unlink(missing_ok=True)
            if home:
                (self._own.folder / _HOME).write_bytes(os.fsencode(home))
        try:
            yield from saving
        except Problem as problem:
            yield problem
            return
        for drawer in replaced:
            drawer.empty()

    @Slot(object)
    def _hear(self, news: object) -> None:
        if isinstance(news, Problem) and not self._has_warned:
            self._has_warned = True
            text = tr(
                "No recovery copy can be kept, so save your work. {reason}", reason=say(news.note)
            )
            self._context.notices.post(text, alarming=True)
