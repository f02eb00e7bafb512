"""Above the canvas, for as long as rows are selected: how many, and what to do with them."""

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from core.data.changes import leaving_out
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import name_of_row, tr
from gui.widgets.basics import button, label, row

_LONGEST = 28


class SelectionBar(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine, self._actions = context.engine, context.actions
        self.text = label(role="strong")
        self.text.setMinimumWidth(1)  # or a long name would widen the window
        self.buttons = {
            name: button(context.actions[name], role="outlined")
            for name in ("leave_out", "put_back", "deselect")
        }
        self.setLayout(row(self.text, *self.buttons.values()))
        context.actions["leave_out"].triggered.connect(lambda: self._leave(out=True))
        context.actions["put_back"].triggered.connect(lambda: self._leave(out=False))
        context.actions["deselect"].triggered.connect(lambda: self._engine.select_rows(None))
        context.engine.scene_changed.connect(self._on_scene_changed)
        self._on_scene_changed(context.engine.scene)

    def _leave(self, *, out: bool) -> None:
        """Leave out or put back the selected rows. With none, put back all but the totals."""
        scene = self._engine.scene
        self._engine.change_table(leaving_out(scene.selected_rows, out), scene.project)
        if out:
            self._engine.select_rows(None)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        rows, out = scene.selected_rows, scene.project.table.left_out
        count = 0 if rows is None else int(np.count_nonzero(rows))
        gone = scene.project.table.set_aside
        if rows is not None and out is not None:
            gone = int(np.count_nonzero(out & rows))
        nothing = tr("No row is selected.")
        self._actions.allow("deselect", "" if count else nothing)
        self._actions.allow("list_selected", "" if count else nothing)
        self._actions.allow("leave_out", "" if count > gone else nothing)
        self._actions.allow("put_back", "" if gone else tr("No row is left out."))
        self.setVisible(count > 0)
        if rows is None:
            return
        self.buttons["leave_out"].setVisible(count > gone)
        self.buttons["put_back"].setVisible(gone > 0)
        name = name_of_row(scene.project, int(rows.argmax()))[:_LONGEST]
        self.text.setText(name if count == 1 else tr("{n:,} {n:row|rows} selected", n=count))
