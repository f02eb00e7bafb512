"""Saves the document, and asks about unsaved changes before it is replaced."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from core.base.jobs import Command, Work
from core.base.messages import Message, Problem
from core.engine.engine import Engine
from core.model.document import Document, ProjectFile
from core.model.project import PROJECT_ENDING, Project, Solution
from gui.common.editors import commit_open_editor, is_interacting
from gui.common.file_dialogs import FileDialogs
from gui.common.messages import name_of_table, say, tr
from gui.common.notices import Notices
from gui.common.properties import having

_Role = QMessageBox.ButtonRole
_RETRY_MS = 100


def title_of(document: Document) -> str:
    return document.path.name if document.path else name_of_table(document.project.table)


def stem_of(document: Document) -> str:
    """Return the name that exported files are named after."""
    path = document.path or document.project.table.source.path
    return path.stem if path else name_of_table(document.project.table)


def _nothing() -> None:
    pass


class DocumentController(QObject):
    saved = Signal(object)  # Path
    opening_waits = Signal()

    def __init__(
        self, window: QWidget, engine: Engine, files: FileDialogs, notices: Notices
    ) -> None:
        super().__init__(window)
        self._window, self._engine, self._files, self._notices = window, engine, files, notices
        self.question: QMessageBox | None = None
        engine.opening.confirm = self._confirm_opened

    def after_edits(self, command: Command) -> None:
        """Call `command` once everything that the user has typed or painted is in the project."""
        commit_open_editor(self._window)
        self._engine.after_edits(command)

    def open(self, path: Path) -> None:
        self.before_replacing(partial(self._engine.open, path))

    def before_replacing(self, proceed: Command, discarded: Project | None = None) -> None:
        """Call `proceed` once unsaved changes are saved or discarded, unless the user cancels.

        `discarded` is a project that the user has already agreed to discard.
        """
        self.after_edits(partial(self._ask_to_save, proceed, discarded))

    def save(self, then: Command = _nothing) -> None:
        self.after_edits(lambda: self._save(self._engine.document.path, then))

    def save_as(self) -> None:
        self.after_edits(partial(self._save, None, _nothing))

    def _confirm_opened(self, proceed: Command, discarded: Project) -> None:
        """Ask about changes made while a file was read. Wait while the user types or drags."""
        if self.question or is_interacting(self._window):
            self.opening_waits.emit()
            QTimer.singleShot(_RETRY_MS, self, partial(self._confirm_opened, proceed, discarded))
        else:
            self.before_replacing(proceed, discarded)

    def _ask_to_save(self, proceed: Command, discarded: Project | None) -> None:
        document = self._engine.document
        if not document.is_unsaved or document.project is discarded:
            proceed()
        elif self.question is None:
            self._ask(
                tr("Save your work on “{name}”?", name=title_of(document)),
                # Ask again if there are further edits during the save.
                (tr("&Save"), partial(self.save, partial(self.before_replacing, proceed))),
                (tr("&Don't save"), proceed),
            )

    def _ask(self, text: str, safe: tuple[str, Command], lossy: tuple[str, Command]) -> None:
        """Show a question with two named commands, and Cancel."""
        box = self.question = having(
            QMessageBox(self._window),
            windowTitle="Centroid Lab",
            textFormat=Qt.TextFormat.PlainText,
            text=text,
        )
        default = box.addButton(safe[0], _Role.AcceptRole)
        commands = {default: safe[1], box.addButton(lossy[0], _Role.DestructiveRole): lossy[1]}
        box.addButton(tr("Cancel"), _Role.RejectRole)
        box.setDefaultButton(default)

        def answered(_: int) -> None:
            self.question = None
            box.deleteLater()
            next((c for b, c in commands.items() if b is box.clickedButton()), _nothing)()

        box.finished.connect(answered)
        box.open()

    def _save(self, path: Path | None, then: Command, *, overwrites: bool = False) -> None:
        """Write the project as it is now. Without a `path`, ask for one."""
        document, kinds = self._engine.document, {PROJECT_ENDING: tr("Centroid Lab project")}
        path = path or self._files.save(tr("Save the project"), stem_of(document), kinds)
        if path is None:
            return
        project = document.project

        def done(outcome: ProjectFile | Message) -> None:
            if isinstance(outcome, Message):
                self._ask_to_overwrite(document, outcome, path, then)
                return
            document.mark_saved(project, outcome)
            self.saved.emit(path)
            then()

        solution = self._engine.solution_to_save()
        self._engine.run_task(_write(document, project, solution, path, overwrites), done)

    def _ask_to_overwrite(
        self, document: Document, why: Message, path: Path, then: Command
    ) -> None:
        if self.question or document is not self._engine.document:
            self._notices.post_problem(Message("project_not_saved", reason=why))
            return
        self._ask(
            f"{say(why)}\n\n{tr('Replacing it would lose those changes.')}",
            (tr("Save a &copy…"), partial(self._save, None, then)),
            (tr("&Replace it"), partial(self._save, path, then, overwrites=True)),
        )


def _write(
    document: Document, project: Project, solution: Solution | None, path: Path, overwrites: bool
) -> Work[ProjectFile | Message]:
    """Return the file that was written, or a message if another program has changed it."""
    from core.io.project.project_file import write_project

    own = document.file
    is_guarded = own and not overwrites and own.path.resolve() == path.resolve()
    try:
        expected = own.checksum if own and is_guarded else None
        return ProjectFile(path, (yield from write_project(path, project, solution, expected)))
    except Problem as problem:
        if problem.message.code != "project_changed":
            raise
        return problem.message
