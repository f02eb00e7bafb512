"""The stability of the finished run's clusters."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ..analysis.stability import Stability
from ..base.job_registry import JobKind, JobRegistry
from ..base.jobs import Failed, JobMessage, checkpoint
from ..base.messages import Message
from ..methods.protocol import Frame
from ..model.result import Result
from .scene import Scene
from .score_controller import Score

_PAUSE_SECONDS = 0.05  # a drag makes results faster than this, and should not be slowed down


def _measure(result: Result, resamples: int | None) -> Iterator[object]:
    time.sleep(_PAUSE_SECONDS)
    checkpoint()
    found = yield from result.stability(resamples)
    _ = found.change_levels  # which takes a pass over the points
    yield found


@cache  # as scenes are compared by the identity of their parts
def _with_stability(scores: frozenset[str]) -> frozenset[str]:
    return scores | {Score.STABILITY}


def _last_frame(scene: Scene) -> Frame | None:
    return scene.run.frames[-1] if scene.run and scene.model else None


class StabilityController:
    """Tests a result once, when its last frame is on show and some view wants it.

    The scene does not wait for it, as it can take seconds.
    """

    resamples: int | None = None  # as many as the method says

    def __init__(self, jobs: JobRegistry) -> None:
        self._worker = jobs.add(Score.STABILITY, self._receive, self._stop, JobKind.OPTIONAL)
        self._frame: Frame | None = None
        self._found: Stability | Message | None = None
        self._is_stopped = False
        self.shows_side_changes = False

    def resume(self) -> None:
        self._is_stopped = False

    def set_scene(self, scene: Scene, is_wanted: bool) -> None:
        """Start or stop the work for the run, which is not a preview."""
        if _last_frame(scene) is not self._frame:
            self._worker.cancel()
            self._frame, self._found, self._is_stopped = _last_frame(scene), None, False
        if not (is_wanted or self.shows_side_changes):
            self._worker.cancel()
        elif scene.at_end and not (self._found or self._is_stopped or self._worker.is_busy):
            assert scene.result is not None
            self._worker.start(_measure(scene.result, self.resamples))

    def annotate(self, scene: Scene) -> Scene:
        if _last_frame(scene) is not self._frame or not scene.at_end:
            return scene
        if self._is_stopped:
            return replace(scene, stopped_scores=_with_stability(scene.stopped_scores))
        return replace(scene, stability=self._found, shows_side_changes=self.shows_side_changes)

    def _stop(self) -> None:
        self._is_stopped |= self._worker.is_busy and self._found is None
        self._worker.cancel()

    def _receive(self, message: JobMessage) -> None:
        match message.content:
            case Stability() as found:
                self._found = found
            case Failed(reason):
                self._found = reason
