"""The commands that write the result to a table or a script."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from core.base.jobs import Work
from core.base.messages import Message
from core.engine.scene import Scene
from core.model.result import Result
from gui.common.context import Context
from gui.common.document_controller import stem_of
from gui.common.file_dialogs import table_kinds
from gui.common.messages import say, tr

_Writer = Callable[[Result], Work[list[Message] | None]]


class Exports(QObject):
    """Handles the export actions. Writers are imported on first use, to keep startup fast."""

    table_written = Signal()

    def __init__(self, context: Context, window: QObject) -> None:
        super().__init__(window)
        self._context, self._engine, self._files = context, context.engine, context.files
        self._commands = {"export_table": self._table, "export_script": self._script}
        for name, command in self._commands.items():
            context.on_triggered(name, command)
        context.engine.scene_changed.connect(self._on_scene_changed)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        for name in self._commands:
            self._context.actions.allow(name, say(scene.problem) if scene.problem else "")

    def _table(self) -> None:
        from core.io.exports.table_export import export_table

        stem = tr("{name} clusters", name=stem_of(self._engine.document))
        every = self._context.actions["all_distances"].isChecked()
        if path := self._files.save(tr("Export the labeled table"), stem, table_kinds()):
            self._write(
                path,
                lambda result: export_table(
                    path, result, say=say, all_distances=every, stability=True
                ),
                self.table_written.emit,
            )

    def _script(self) -> None:
        from core.io.exports.script import export_script

        stem = tr("{name} clusters", name=stem_of(self._engine.document))
        if path := self._files.save(
            tr("Export a Python script"), stem, {".py": tr("Python script")}
        ):
            self._write(path, lambda result: export_script(path, result))

    def _write(self, path: Path, write: _Writer, then: Callable[[], None] = lambda: None) -> None:
        """Queue an export, and seek to the last frame so that the window shows the same result."""
        result = self._engine.result()

        def work() -> Work[list[Message] | None]:
            return (yield from write((yield from result)))

        def done(notes: list[Message] | None) -> None:
            lines = [tr("Wrote “{name}”.", name=path.name), *map(say, (notes or [])[:3])]
            self._context.notices.post("\n".join(lines))
            then()

        self._context.player.run_to_end()
        self._engine.run_task(work(), done)
