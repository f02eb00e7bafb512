"""The menu of recently opened or saved files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QMenu, QWidget

from gui.common.context import Context
from gui.common.messages import as_tooltip, tr

_MAX_FILES = 9


class RecentMenu(QMenu):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self.setToolTipsVisible(True)
        context.actions["recent"].setMenu(self)
        context.engine.file_opened.connect(self._add)
        context.documents.saved.connect(self._add)
        self._fill(self._paths)

    @property
    def _paths(self) -> list[str]:
        # Stored as lines of one string, because QSettings returns a one-item list as a string.
        return str(self._context.preferences.value("recent", "")).splitlines()

    @Slot(object)
    def _add(self, path: Path) -> None:
        self._store(list(dict.fromkeys([str(path.absolute()), *self._paths]))[:_MAX_FILES])

    def _store(self, paths: list[str]) -> None:
        self._context.preferences.setValue("recent", "\n".join(paths))
        self._fill(paths)

    def _fill(self, paths: list[str]) -> None:
        for old in self.actions():
            self.removeAction(old)
            old.deleteLater()
        for number, path in enumerate(map(Path, paths), 1):
            text = f"&{number}  {path.name}  –  {path.parent.name}"
            action = self.addAction(
                text[:2] + text[2:].replace("&", "&&"), partial(self._context.documents.open, path)
            )
            action.setToolTip(as_tooltip(str(path)))
        self.addSeparator()
        self.addAction(tr("Clear this list"), partial(self._store, []))
        self._context.actions.allow("recent", "" if paths else tr("No file has been opened yet."))
