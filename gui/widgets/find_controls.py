"""The Find the groups button, with its choice of keeping k."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from gui.common.context import Context
from gui.common.messages import tr
from gui.widgets.basics import STRETCH, button, check_box, row


class FindControls(QWidget):
    def __init__(self, context: Context, role: str) -> None:
        super().__init__()
        self._context, keeping = context, context.actions["keep_k"]
        self.button, self.keep_k = (
            button(context.actions["find_groups"], role=role),
            check_box(keeping),
        )
        self.keep_k.setChecked(keeping.isChecked())
        self.keep_k.setToolTip(keeping.toolTip())
        self.setLayout(row(self.button, self.keep_k, STRETCH, gap=10))
        context.engine.scene_changed.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        scene = self._context.engine.scene
        self.keep_k.setText(tr("Keep k = {k}", k=scene.project.settings.k))
        has_rows = scene.space is not None and len(scene.space.points) > 0
        why_not = "" if has_rows else tr("There are no rows to cluster.")
        self._context.actions.allow("find_groups", why_not)
