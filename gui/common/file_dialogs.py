"""Asking for a file, starting from the folder that was used last."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QMimeData, QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from core.io.readers.formats.detection import ENDINGS
from gui.common.messages import tr

_TABLES = " ".join(f"*{ending}" for ending in ENDINGS)


def table_kinds() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV table")}


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class FileDialogs:
    def __init__(self, window: QWidget, preferences: QSettings) -> None:
        self._window, self._preferences = window, preferences

    def open_table(self, title: str, *, projects: bool) -> Path | None:
        kind = tr("Tables and projects") if projects else tr("Tables")
        return self.open(title, f"{kind} ({_TABLES}{' *.centroid' * projects})")

    def open(self, title: str, kind: str) -> Path | None:
        dialog = self._dialog(title, [kind, f"{tr('All files')} (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        name = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        return self._remember(name)

    def save(self, title: str, stem: str, kinds: Mapping[str, str]) -> Path | None:
        """Ask where to save. `kinds` maps endings to descriptions; the first is the default."""
        endings = {f"{text} (*{ending})": ending for ending, text in kinds.items()}
        dialog = self._dialog(title, list(endings))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # The dialog adds the ending itself, so that it asks before replacing the right file.
        dialog.setDefaultSuffix(next(iter(kinds)))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(endings[kind]))
        dialog.selectFile(re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", stem)[:100] + next(iter(kinds)))
        name = dialog.selectedFiles()[0] if dialog.exec() else ""
        ending = endings.get(dialog.selectedNameFilter(), next(iter(kinds)))
        dialog.deleteLater()
        if not name or Path(name).suffix.lower() in kinds:
            return self._remember(name)
        # A dot in the name, as in "sales 1.2", kept the dialog from adding it.
        whole = Path(name + ending)
        return (
            self.save(title, whole.stem, {ending: kinds[ending]})
            if whole.exists()
            else self._remember(str(whole))
        )

    def _dialog(self, title: str, kinds: list[str]) -> QFileDialog:
        folder = str(self._preferences.value("folder", ""))
        dialog = QFileDialog(self._window, title, folder, ";;".join(kinds))
        # Qt's own translations lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
        return dialog

    def _remember(self, name: str) -> Path | None:
        if name:
            self._preferences.setValue("folder", str(Path(name).parent))
        return Path(name) if name else None
