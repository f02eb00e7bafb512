"""Playing a run: a timer that moves the engine's playhead."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from core.engine.engine import Engine
from core.engine.scene import Scene

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_HALF_STEP_MS = 600


class Player(QObject):
    playing_changed = Signal(bool)

    def __init__(self, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._rests = 0  # timer ticks to wait, on a frame that needs a pause
        self._timer = QTimer(self, interval=_HALF_STEP_MS)
        self._timer.timeout.connect(self._tick)
        engine.scene_changed.connect(self._stop_at_end)
        engine.project_changed.connect(self.pause)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def glide_ms(self) -> int:
        """How long a center takes to move, which leaves a moment's rest before the next step."""
        return int(0.75 * min(self._timer.interval(), 2 * _HALF_STEP_MS))

    def set_speed(self, speed: float) -> None:
        self._timer.setInterval(round(_HALF_STEP_MS / speed))

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        self.play()
        if self._engine.scene.at_end:
            self._engine.seek(0)
        else:
            self._engine.step()

    def play(self) -> None:
        """Start playing from the playhead, after one timer interval."""
        self._timer.start()
        self.playing_changed.emit(True)

    @Slot()
    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.playing_changed.emit(False)

    def step(self, frames: int) -> None:
        self.pause()
        self._engine.step(frames)

    def seek(self, index: int) -> None:
        self.pause()
        self._engine.seek(index)

    def run_to_end(self) -> None:
        self.pause()
        self._engine.run_to_end()

    def _tick(self) -> None:
        # On large data a frame can take longer than the interval. None is skipped.
        if self._rests:
            self._rests -= 1
        elif self._engine.scene.state.index == self._engine.playhead:
            self._engine.step()

    @Slot(object)
    def _stop_at_end(self, scene: Scene) -> None:
        self._rests = 2 * bool(scene.frame and scene.frame.needs_pause)
        if scene.problem or (scene.at_end and (self._engine.playhead or not scene.state.index)):
            self.pause()
