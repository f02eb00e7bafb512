"""Below the canvas: what the axes of a PCA are made of, or how to read a t-SNE map."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from core.data.projections.loadings import Term, heaviest_terms
from core.data.projections.projection import Projection
from core.data.projections.tsne.view import MapProjection
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.theme import MARGIN
from gui.widgets.basics import column, label

_LONGEST_NAME = 26
_SHORT_WINDOW = 800  # pixels
_MOST_TERMS, _TERMS_IN_A_FIGURE = 12, 3


def short_name(name: str) -> str:
    """Return a name on one line. A long one loses its middle, as similar names differ at an end."""
    name, half = " ".join(name.split()), _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"


def formulas(projection: Projection) -> list[list[str]]:
    """Return each principal component as a weighted sum, in versions with ever more terms."""
    axes = range(len(projection.axes) if projection.view.kind.is_pca else 0)
    return [_versions(axis + 1, heaviest_terms(projection, axis, _MOST_TERMS + 1)) for axis in axes]


def _versions(number: int, terms: list[Term]) -> list[str]:
    formula, versions = "", []
    for count, (weight, name, is_logarithm) in enumerate(terms[:_MOST_TERMS], 1):
        name = f"log({short_name(name)})" if is_logarithm else short_name(name)
        formula += f" {'+−'[weight < 0]} {abs(weight):.2f} × {name}"
        whole = formula.removeprefix(" +").strip() + " + …" * (count < len(terms))
        versions.append(tr("PC{number} = {formula}", number=number, formula=whole))
    return versions


def view_note(scene: Scene, projection: Projection) -> str:
    """Return the text that goes with a picture of the scene, unless that shows an embedding."""
    if projection.space is not scene.space:
        return ""
    lines = (versions[:_TERMS_IN_A_FIGURE][-1] for versions in formulas(projection))
    notes = list(map(say, projection.notes))
    if isinstance(projection, MapProjection) and not (projection.is_finished or projection.problem):
        notes.append(tr("It has not finished unfolding."))
    return "\n".join(lines) or sentences(notes)


class Formula(QLabel):
    """One line with as many whole terms as fit. Its tooltip has more."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "note")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._versions = [""]

    def show_versions(self, versions: list[str]) -> None:
        self._versions = versions
        about = tr("The weights apply to the columns after scaling, less their means.")
        self.setToolTip(as_tooltip(f"{versions[-1]}\n{about}"))
        self._fit()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        width = self.fontMetrics().horizontalAdvance
        fitting = [text for text in self._versions if width(text) <= self.width()]
        self.setText(fitting[-1] if fitting else self._versions[0])


class ViewNotes(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("About this view"))
        self.formulas = [Formula() for _ in range(3)]
        self.note = label(role="note", wrap=True)
        layout = column(*self.formulas, self.note, gap=0)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 4)
        self.setLayout(layout)
        self._shown: tuple[Projection | None, bool] = None, False
        self._gives_way = False
        self.hide()
        context.engine.scene_changed.connect(self._on_scene_changed)

    @Slot(bool)
    def give_way(self, is_asked: bool) -> None:
        """In a short window, lend this room to passing news, so that the plot keeps its own."""
        self._gives_way = is_asked and self.window().height() < _SHORT_WINDOW
        self._take_room()

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        shown = projection, _ = scene.projection, scene.stage is scene.projection
        if shown == self._shown:
            return
        self._shown = shown
        lines = formulas(projection) if projection else []
        for index, line in enumerate(self.formulas):
            line.setVisible(index < len(lines))
            line.show_versions(lines[index] if index < len(lines) else [""])
        self.note.setText(sentences(map(say, projection.notes if projection else ())))
        self.note.setVisible(bool(self.note.text()))
        self._take_room()

    def _take_room(self) -> None:
        # Under an embedding it keeps its room, so that the canvas does not jump.
        has_text = bool(self.formulas[0].text() or self.note.text())
        policy, needs_room = self.sizePolicy(), has_text and not self._gives_way
        policy.setRetainSizeWhenHidden(needs_room)
        self.setSizePolicy(policy)
        self.setVisible(needs_room and self._shown[1])
