"""Saving the work, and asking before anything takes its place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from core.engine import Engine
from core.project import PROJECT_ENDING, Project
from gui.file_dialogs import FileDialogs
from gui.messages import name_of_table, tr
from gui.widgets.properties import having

_Button = QMessageBox.StandardButton


def title_of(project: Project) -> str:
    return project.document.path.name if project.document.path else name_of_table(project.table)


def stem_of(project: Project) -> str:
    """To name files after."""
    path = project.document.path or project.table.source.path
    return path.stem if path else name_of_table(project.table)


class Keeper(QObject):
    saved = Signal(object)  # Path

    def __init__(self, window: QWidget, engine: Engine, files: FileDialogs) -> None:
        super().__init__(window)
        self._window, self._engine, self._files = window, engine, files
        self.question: QMessageBox | None = None

    def open(self, path: Path) -> None:
        self.before_replacing(partial(self._engine.open, path))

    def before_replacing(self, go_on: Callable[[], object]) -> None:
        """Call `go_on` once the work is safe or has been given up, unless that is cancelled."""
        project = self._engine.project
        if not project.is_unsaved:
            go_on()
        elif self.question is None:
            box = self.question = having(
                QMessageBox(self._window),
                windowTitle="Centroid Lab",
                textFormat=Qt.TextFormat.PlainText,
            )
            box.setText(tr("Save your work on “{name}”?", name=title_of(project)))
            box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
            for button, text in (
                (_Button.Save, "&Save"),
                (_Button.Discard, "&Don't save"),
                (_Button.Cancel, "Cancel"),
            ):
                box.button(button).setText(tr(text))
            box.setDefaultButton(_Button.Save)
            box.finished.connect(partial(self._answered, box, go_on))
            box.open()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        self._write(self._engine.project.document.path or self._ask_for_path(), then)

    def save_as(self) -> None:
        self._write(self._ask_for_path(), lambda: None)

    def _answered(self, box: QMessageBox, go_on: Callable[[], object], _: int) -> None:
        answer, self.question = box.standardButton(box.clickedButton()), None
        box.deleteLater()
        if answer == _Button.Discard:
            go_on()
        elif answer == _Button.Save:  # and ask again if the work goes on while it is saved
            self.save(partial(self.before_replacing, go_on))

    def _ask_for_path(self) -> Path | None:
        kinds = {PROJECT_ENDING: tr("Centroid Lab project")}
        return self._files.save(tr("Save the project"), stem_of(self._engine.project), kinds)

    def _write(self, path: Path | None, then: Callable[[], object]) -> None:
        project = self._engine.project
        if path is None:
            return

        def done(_: None) -> None:
            project.mark_saved(path)
            self.saved.emit(path)
            then()

        self._engine.run_errand(self._engine.saving(path), done)
