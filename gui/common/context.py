"""The engine and the shared services that every panel and view receives."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSettings

from core.engine.engine import Engine
from gui.common.actions import BRUSHES, Actions
from gui.common.document_controller import DocumentController
from gui.common.file_dialogs import FileDialogs
from gui.common.notices import Notices
from gui.common.player import Player
from gui.common.theme import Appearance, Theme


@dataclass(frozen=True)
class Context:
    engine: Engine
    player: Player
    actions: Actions
    appearance: Appearance
    notices: Notices
    files: FileDialogs
    preferences: QSettings
    documents: DocumentController

    def on_triggered(self, action: str, command: Callable[[], object]) -> None:
        """Connect an action to a command that runs once pending edits are committed."""
        self.actions[action].triggered.connect(lambda: self.documents.after_edits(command))

    @property
    def theme(self) -> Theme:
        return self.appearance.theme

    @property
    def awaits_points(self) -> bool:
        """Whether the table is empty, or has too few points while a brush tool is active."""
        problem = self.engine.scene.problem
        painting = any(self.actions[name].isChecked() for name in BRUSHES)
        codes = ("no_rows", "too_few_distinct") if painting else ("no_rows",)
        return problem is not None and problem.code in codes
