"""Autosaves unsaved work to a recovery copy, and offers that copy after a crash."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Slot

from core.base.job_registry import JobKind
from core.base.jobs import Work
from core.base.messages import Problem
from core.engine.opening_controller import Opened
from core.engine.recovery_copy import RecoveryCopy
from core.model.document import Document
from core.model.settings import Settings
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.document_controller import title_of
from gui.common.messages import say, tr
from gui.common.preferences import state_folder

_DELAY_MS = 1000


class _LockedCopy(RecoveryCopy):
    """One window's copy. It is locked for as long as that window's process lives."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._lock = QLockFile(f"{folder}.lock")
        self._lock.setStaleLockTime(0)

    def lock(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def unlock(self) -> None:
        self._lock.unlock()

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


class Recovery(QObject):
    def __init__(self, context: Context, window: QObject) -> None:
        super().__init__(window)
        self._context, self._engine = context, context.engine
        self._root = state_folder() / "recovery"
        self._own = _LockedCopy(self._root / secrets.token_hex(8))
        self._found: list[_LockedCopy] = []
        # Recovered copies, kept until the window's own copy holds their work.
        self._recovered: list[_LockedCopy] = []
        self._has_warned = False
        self.worker = BackgroundWorker("recovery", context, self, kind=JobKind.AUTOSAVE)
        self.worker.yielded.connect(self._warn)
        self.delay = self.worker.make_delay(_DELAY_MS, self._update)
        self._engine.project_changed.connect(self._schedule)
        context.documents.saved.connect(self._schedule)

    def offer(self) -> None:
        for copy in map(_LockedCopy, sorted(self._root.glob("*/"))):
            if copy.lock():
                self._found.append(copy)
                self._offer(copy)

    def close(self) -> None:
        """Delete the window's copy. Close the engine first, so that no job is still writing it.

        A copy that was offered and not opened is kept, and offered again next time.
        """
        self.delay.stop()
        self._delete_copies()
        for copy in (self._own, *self._found):
            copy.unlock()

    def _offer(self, copy: _LockedCopy) -> None:
        if (about := copy.describe()) is None:
            copy.delete()
            return
        recover = partial(self._context.documents.before_replacing, partial(self._recover, copy))
        self._context.notices.post(
            tr(
                "Your work on “{name}” was not saved. A copy from {time} was kept.",
                name=about[0],
                time=f"{about[1]:%Y-%m-%d %H:%M}",
            ),
            (tr("Recover it"), recover),
            (tr("Discard it"), copy.delete),
            stays=True,
        )

    def _recover(self, copy: _LockedCopy) -> None:
        def read() -> Work[Opened]:
            opened = yield from copy.read()

            def make_document(settings: Settings) -> Document:
                self._recovered.append(copy)
                return opened.make_document(settings)

            return replace(opened, make_document=make_document)

        self._engine.open_with(read())

    @Slot()
    def _schedule(self) -> None:
        if not self.delay.isActive():
            self.delay.start()

    def _update(self) -> None:
        document = self._engine.document
        if self.worker.is_busy:
            self._schedule()
        elif document.is_unsaved or (document.is_changed and len(document.project.table)):
            solution = self._engine.solution_to_save()
            work = self._own.write(document.project, solution, title_of(document), document.file)
            self.worker.start(self._write(work, self._recovered[:]))
        else:
            self._delete_copies()

    def _write(self, work: Work[None], replaced: list[_LockedCopy]) -> Iterator[object]:
        with suppress(OSError):  # writing then fails too, and says why
            self._root.mkdir(0o700, parents=True, exist_ok=True)
            self._own.lock()
        try:
            yield from work
        except Problem as problem:
            yield problem
            return
        for copy in replaced:
            copy.delete()

    def _delete_copies(self) -> None:
        for copy in (self._own, *self._recovered):
            copy.delete()

    @Slot(object)
    def _warn(self, outcome: object) -> None:
        if isinstance(outcome, Problem) and not self._has_warned:
            self._has_warned = True
            text = tr(
                "No recovery copy can be kept, so save your work. {reason}",
                reason=say(outcome.message),
            )
            self._context.notices.post(text, alarming=True)
