"""The iteration controls: what just happened, the buttons that move on, and the timeline."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QComboBox, QFrame

from core.engine.scene import Scene
from core.methods.protocol import Capability
from core.methods.table import METHODS
from gui.common.actions import BRUSHES
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.narration import next_step, position, what_happened
from gui.common.player import SPEEDS
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.panels.timeline import Timeline
from gui.widgets.basics import Line, button, column, label, row


class IterationPanel(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        having(self, objectName="transport", accessibleName=tr("Iteration controls"))
        self._context = context
        actions, player = context.actions, context.player
        actions["play"].triggered.connect(player.toggle)
        actions["step"].triggered.connect(lambda: player.step(1))
        actions["back"].triggered.connect(lambda: player.step(-1))
        actions["rewind"].triggered.connect(lambda: player.seek(0))
        actions["end"].triggered.connect(player.run_to_end)

        self.caption = Line("caption")
        self.position = label(role="muted")
        self.timeline = Timeline(context)
        self.buttons = {name: button(actions[name]) for name in ("rewind", "back", "end")}
        self.buttons["step"] = step = button(actions["step"], role="primary")
        self.buttons["play"] = play = button(actions["play"], text=True, role="outlined")
        width = self.fontMetrics().horizontalAdvance
        step.setFixedSize(
            max(width(say(text)) for method in METHODS.values() for text in method.steps) + 34, 34
        )
        play.setFixedSize(max(width(tr("Play")), width(tr("Pause"))) + 46, 34)
        self.speed = having(QComboBox(), accessibleName=tr("Speed"), toolTip=tr("Speed"))
        self.speed.addItems([f"{speed:g}×" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.currentIndexChanged.connect(lambda index: player.set_speed(SPEEDS[index]))

        order = (self.buttons[name] for name in ("rewind", "back", "step", "play", "end"))
        controls = row(*order, self.speed, gap=4)
        controls.addSpacing(GAP)
        controls.addWidget(self.timeline, 1)
        words = row(self.caption, self.position)
        words.setStretch(0, 1)
        layout = column(words, controls, gap=0)
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, 2)
        self.setLayout(layout)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.engine.progress_changed.connect(self._say_what_happened)
        context.engine.playhead_moved.connect(self._say_what_happened)
        for name in ("centers", *BRUSHES):
            actions[name].toggled.connect(self._say_what_happened)
        player.playing_changed.connect(self._name_play)

    @Slot(bool)
    def _name_play(self, playing: bool) -> None:
        actions = self._context.actions
        actions["play"].setText(tr("Pause") if playing else tr("Play"))
        actions.set_icon("play", "pause" if playing else "play")
        self._on_scene_changed(self._context.engine.scene)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        actions = self._context.actions
        actions["step"].setText(next_step(scene))
        self.buttons["step"].setAccessibleName(actions["step"].text())
        problem = say(scene.problem) if scene.problem else ""
        actions.allow("play", problem)
        for name in ("step", "end"):
            actions.allow(name, problem or (tr("The run has ended.") if scene.at_end else ""))
        for name in ("back", "rewind"):
            actions.allow(name, "" if scene.state.index else tr("This is the start."))
        self.position.setText(position(scene))
        self._say_what_happened()

    @Slot()
    def _say_what_happened(self) -> None:
        engine, actions = self._context.engine, self._context.actions
        scene = engine.scene
        is_at_start = not (engine.playhead or scene.is_preview or scene.clustering)
        if self._context.awaits_points:
            text = tr(
                "Paint at least {k:,} points, or type them in the table", k=scene.project.settings.k
            )
        elif scene.problem:
            text = tr("There is nothing to run yet")
        elif scene.projection and not (scene.run or engine.is_busy):
            text = tr("Canceled. Press Play to go on")
        elif is_at_start and any(actions[name].isChecked() for name in BRUSHES):
            text = tr("Change the points, then press Play")
        elif is_at_start and not (actions["centers"].isChecked() or _has_own_caption(scene)):
            text = tr("Press Play to start")
        elif scene.run:
            text = what_happened(scene)
        elif (
            scene.project.placed
            or engine.playhead
            or not scene.project.can(Capability.PLACE_CENTERS)
        ):
            text = tr("Working…")
        else:
            text = tr("Click to place the starting centers, or press Play")
        self.caption.setText(text)


def _has_own_caption(scene: Scene) -> bool:
    """Return whether a frame without labels says something other than to place the centers."""
    return scene.frame is not None and scene.frame.caption(None) is not None
