"""Choosing an animation, its size and its speed."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QRadioButton, QWidget

from gui.canvas.snapshot import CanvasSnapshot
from gui.common.messages import say, tr
from gui.common.theme import MARGIN
from gui.export.animations import AnimationKind, why_not
from gui.export.choices import Choice, backgrounds, dialog_button
from gui.export.page import ANIMATION_PAGES, Page
from gui.widgets.basics import STRETCH, column, form, label, row

_KINDS = {
    AnimationKind.SWEEP: (
        "The sweep over k",
        "The best clusters for each k, beside the inertia curve.",
    ),
    AnimationKind.TURN: ("A 3-D turn", "What is on show, once round."),
    AnimationKind.UNFOLD: (
        "The t-SNE map unfolding",
        "From the principal components to the finished map.",
    ),
}
_SPEEDS = (0.5, 1, 2, 4)


class AnimationDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export an animation"))
        self.kinds = {kind: QRadioButton() for kind in AnimationKind}
        self.notes = {kind: label(role="note") for kind in AnimationKind}
        for note in self.notes.values():
            note.setIndent(22)
        self.preset = Choice(tr("Size"), {tr(name): page for name, page in ANIMATION_PAGES.items()})
        self.speed = Choice(tr("Speed"), {f"{speed:g}×": speed for speed in _SPEEDS})
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self.background, fields = backgrounds(), form()
        for choice in (self.preset, self.speed, self.background):
            fields.addRow(choice.accessibleName(), choice)
        self.save, close = (
            dialog_button(tr("Save as GIF…"), default=True),
            dialog_button(tr("Close")),
        )
        kinds = (column(self.kinds[kind], self.notes[kind], gap=0) for kind in AnimationKind)
        self.setLayout(
            column(*kinds, fields, row(STRETCH, self.save, close), margin=18, gap=MARGIN)
        )
        close.clicked.connect(self.reject)

    @property
    def kind(self) -> AnimationKind:
        return next(kind for kind, button in self.kinds.items() if button.isChecked())

    @property
    def page(self) -> Page:
        page: Page = self.preset.value
        return replace(page, theme=self.background.value)

    def present(self, snapshot: CanvasSnapshot) -> None:
        for kind, button in self.kinds.items():
            reason = why_not(kind, snapshot)
            texts = snapshot.scene.project.method.animation
            title, about = map(tr, _KINDS[kind]) if kind in _KINDS else map(say, texts)
            button.setText(title)
            self.notes[kind].setText(reason or about)
            button.setEnabled(not reason)
            button.setAccessibleDescription(self.notes[kind].text())
        possible = [button for button in self.kinds.values() if button.isEnabled()]
        if possible and not any(button.isChecked() for button in possible):
            possible[0].setChecked(True)
        self.save.setEnabled(bool(possible))
        self.open()
