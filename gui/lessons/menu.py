"""The Lessons menu, and the offer on the first launch.

The other lesson modules are imported on first use, so that they do not slow down startup.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from core.lessons.lesson import built_in
from gui.common.context import Context
from gui.common.messages import tr
from gui.lessons.host import LessonHost

if TYPE_CHECKING:
    from core.lessons.staging import PreparedLesson
    from gui.lessons.guide import Bookmark, Guide

OFFERED = "lessons_offered"


class Lessons(QObject):
    def __init__(
        self, context: Context, make_host: Callable[[], LessonHost], window: QWidget
    ) -> None:
        super().__init__(window)
        self._context, self._make_host, self._window = context, make_host, window
        self.guide: Guide | None = None
        self.entries: list[QAction] = []
        self._offer = tr("New to clustering? The Lessons menu has six short lessons to follow.")
        self._context.actions.menus["open_lesson"].aboutToShow.connect(self._fill_menu)
        self._context.actions["open_lesson"].triggered.connect(self._ask_for_file)

    def offer(self) -> None:
        if not self._context.preferences.contains(OFFERED):
            self._context.preferences.setValue(OFFERED, True)
            first = tr("Start lesson 1"), lambda: self.open(built_in()[0])
            self._context.notices.post(self._offer, first, stays=True)

    def open(self, path: Path, *_: object) -> None:
        """Read and validate a lesson, then start it. A faulty file leaves the user's work alone."""
        from core.lessons.staging import prepare_lesson

        self._context.engine.run_task(prepare_lesson(path), self._begin)

    def close(self) -> None:
        if self.guide:
            self.guide.stop()

    @property
    def bookmark(self) -> "Bookmark | None":
        return self.guide.bookmark if self.guide else None

    def resume(self, bookmark: "Bookmark | None") -> None:
        """Continue the lesson of a closed window, whose document the engine now has."""
        if bookmark:
            self._make_guide().resume(bookmark)

    def _make_guide(self) -> "Guide":
        from gui.lessons.guide import Guide

        self.guide = self.guide or Guide(self._context, self._make_host(), self._window)
        return self.guide

    def _begin(self, lesson: "PreparedLesson") -> None:
        self._context.notices.withdraw(self._offer)
        self._make_guide().begin(lesson)

    @Slot()
    def _fill_menu(self) -> None:
        from core.lessons.reading import read_lesson

        if self.entries:
            return
        menu, last = (
            self._context.actions.menus["open_lesson"],
            self._context.actions["open_lesson"],
        )
        for number, path in enumerate(built_in(), 1):
            entry = QAction(f"&{number}  {tr(read_lesson(path).title)}", self)
            entry.triggered.connect(partial(self.open, path))
            menu.insertAction(last, entry)
            self.entries.append(entry)
        menu.insertSeparator(last)

    def _ask_for_file(self) -> None:
        if path := self._context.files.open(tr("Open a lesson"), tr("Lessons") + " (*.toml)"):
            self.open(path)
