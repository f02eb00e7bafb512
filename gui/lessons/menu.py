"""The Lessons menu, and the offer on the first launch.

The rest of the lessons is imported when it is used, to keep it off the way to the first window.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction

from core.lessons.lesson import built_in
from gui.common.messages import tr

if TYPE_CHECKING:
    from core.lessons.staging import PreparedLesson
    from gui.lessons.guide import Bookmark, Guide
    from gui.shell.main_window import MainWindow

OFFERED = "lessons_offered"


class Lessons(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._context = window, window.context
        self.guide: Guide | None = None
        self.entries: list[QAction] = []
        self._offer = tr("New to clustering? The Lessons menu has six short lessons to follow.")
        self._context.actions.menus["open_lesson"].aboutToShow.connect(self._list)
        self._context.actions["open_lesson"].triggered.connect(self._ask_for_file)

    def offer(self) -> None:
        if not self._context.preferences.contains(OFFERED):
            self._context.preferences.setValue(OFFERED, True)
            first = tr("Start lesson 1"), lambda: self.open(built_in()[0])
            self._context.notices.post(self._offer, first, stays=True)

    def open(self, path: Path, *_: object) -> None:
        """The work on show is asked about only once the lesson has proved sound."""
        from core.lessons.staging import open_course

        self._context.engine.run_task(open_course(path), self._begin)

    def close(self) -> None:
        if self.guide:
            self.guide.stop()

    @property
    def bookmark(self) -> "Bookmark | None":
        return self.guide.bookmark if self.guide else None

    def resume(self, bookmark: "Bookmark | None") -> None:
        """Go on with the lesson of another window, whose history the engine has taken over."""
        if bookmark:
            self._make_guide().resume(bookmark)

    def _make_guide(self) -> "Guide":
        from gui.lessons.guide import Guide

        self.guide = self.guide or Guide(self._window)
        return self.guide

    def _begin(self, course: "PreparedLesson") -> None:
        banner = self._window.banner
        if banner.notice and banner.notice.text == self._offer:
            banner.dismiss()
        self._make_guide().begin(course)

    @Slot()
    def _list(self) -> None:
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
