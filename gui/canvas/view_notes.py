"""Below the canvas: what the axes of a PCA are made of, or how to read a t-SNE map."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from core.data.projections.loadings import main_terms
from core.data.projections.projection import Projection
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.theme import MARGIN
from gui.widgets.basics import Line, column, label

_LONGEST_NAME = 24


def short_name(name: str) -> str:
    """Return a name on one line. A long one loses its middle, as similar names differ at an end."""
    name, half = " ".join(name.split()), _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"


def formulas(projection: Projection) -> list[str]:
    """Return each principal component as a weighted sum, or nothing for another view."""
    lines = []
    for axis in range(len(projection.axes) if projection.view.kind.is_pca else 0):
        terms, has_more = main_terms(projection, axis)
        parts = [f"{'+−'[w < 0]} {abs(w):.2f} × {short_name(say(name))}" for name, w in terms]
        formula = " ".join([*parts, *["+ …"] * has_more]).removeprefix("+ ")
        lines.append(tr("PC{number} = {formula}", number=axis + 1, formula=formula))
    return lines


def view_note(scene: Scene, projection: Projection) -> str:
    """Return the text that goes with a picture of the scene, unless that shows an embedding."""
    if projection.space is not scene.space:
        return ""
    return "\n".join(formulas(projection)) or sentences(map(say, projection.notes))


class ViewNotes(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("About this view"))
        self.formulas = [Line("note") for _ in range(3)]
        self.note = label(role="note", wrap=True)
        layout = column(*self.formulas, self.note, gap=0)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 4)
        self.setLayout(layout)
        self._shown: tuple[Projection | None, bool] = None, False
        self.hide()
        context.engine.scene_changed.connect(self._on_scene_changed)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        shown = projection, is_in_view = scene.projection, scene.stage is scene.projection
        if shown == self._shown:
            return
        self._shown = shown
        lines = formulas(projection) if projection else []
        for index, line in enumerate(self.formulas):
            line.setVisible(index < len(lines))
            line.setText(lines[index] if index < len(lines) else "")
        self.note.setText(sentences(map(say, projection.notes if projection else ())))
        self.note.setVisible(bool(self.note.text()))
        # Under an embedding it keeps its room, so that the canvas does not jump.
        policy, has_text = self.sizePolicy(), bool(lines or self.note.text())
        policy.setRetainSizeWhenHidden(has_text)
        self.setSizePolicy(policy)
        self.setVisible(has_text and is_in_view)
