"""The menu of files that were opened or saved lately."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QMenu, QWidget

from gui.common.context import Context
from gui.common.messages import as_tooltip, tr

_MOST = 9


class RecentMenu(QMenu):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self.setToolTipsVisible(True)
        context.actions["recent"].setMenu(self)
        context.engine.file_opened.connect(self._add)
        context.documents.saved.connect(self._add)
        self._list(self._paths)

    @property
    def _paths(self) -> list[str]:
        # One line each, because QSettings gives a list of one back as a string.
        return str(self._context.preferences.value("recent", "")).splitlines()

    @Slot(object)
    def _add(self, path: Path) -> None:
        self._keep(list(dict.fromkeys([str(path.absolute()), *self._paths]))[:_MOST])

    def _keep(self, paths: list[str]) -> None:
        self._context.preferences.setValue("recent", "\n".join(paths))
        self._list(paths)

    def _list(self, paths: list[str]) -> None:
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
        self.addAction(tr("Clear this list"), partial(self._keep, []))
        self._context.actions.allow("recent", "" if paths else tr("No file has been opened yet."))
