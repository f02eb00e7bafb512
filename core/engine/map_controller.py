"""The controller of the t-SNE view, which keeps the map of the present space."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, JobMessage
from ..base.messages import Message, Progress
from ..data.projections.tsne.layout import STEPS, Layout
from ..data.projections.tsne.view import MapProjection, map_space
from ..data.space import Space

LEAST_SECONDS = 2.0  # small data would unfold too fast to watch
_SECONDS_PER_PICTURE = 0.04
_STEPS_PER_LAYOUT = 5
_KEPT_LAYOUTS = 50


def _unfold(space: Space) -> Iterator[Progress | MapProjection]:
    """Yield the map ever further unfolded, at a pace that can be watched."""
    work, history = map_space(space, _STEPS_PER_LAYOUT), list[Layout]()
    due = shown = before = 0.0
    while True:
        try:
            item = next(work)
        except StopIteration as stop:
            yield replace(
                MapProjection.of(space, stop.value), is_finished=True, history=tuple(history)
            )
            return
        if isinstance(item, Progress):
            yield item
            continue
        share = (item.step / STEPS) ** 0.5  # of the time, since the early steps change most
        if int(share * _KEPT_LAYOUTS) > int(before * _KEPT_LAYOUTS):
            history.append(item)
        time.sleep(max(0.0, due - time.monotonic()))
        due, before = time.monotonic() + LEAST_SECONDS * (share - before), share
        if time.monotonic() > shown + _SECONDS_PER_PICTURE:
            yield MapProjection.of(space, item.coordinates)
            shown = time.monotonic()


class _Unfolding:
    """Work that one job can take up where another was canceled."""

    def __init__(self, start: MapProjection) -> None:
        self._work, self._latest = _unfold(start.space), start

    def resume(self) -> Iterator[Progress | MapProjection]:
        for item in self._work:
            self._latest = item if isinstance(item, MapProjection) else self._latest
            yield item
        yield self._latest  # which a canceled job may have reached, but not delivered


class MapController:
    """Unfolds a map, and calls `show` with each picture. The scene does not wait for it."""

    def __init__(self, jobs: JobRegistry, show: Callable[[MapProjection], None]) -> None:
        self._worker, self._show = jobs.add("map", self._receive, self._stop), show
        self._map: MapProjection | None = None
        self._unfolding: _Unfolding | None = None

    def start(self, start: MapProjection) -> None:
        self._map, self._unfolding = start, _Unfolding(start)
        self.resume(start.space)

    def resume(self, space: Space) -> bool:
        """Show the map of `space` and go on with it. Return False if none has been started."""
        if self._map is None or self._unfolding is None or self._map.space is not space:
            return False
        if not (self._map.is_finished or self._worker.is_busy):
            self._map = self._map.stopped(None)
            self._worker.start(self._unfolding.resume())
        self._show(self._map)
        return True

    def pause(self) -> None:
        self._worker.cancel()

    def forget(self) -> None:
        self.pause()
        self._map = self._unfolding = None

    def _stop(self) -> None:
        if self._worker.is_busy and self._map and not self._map.is_finished:
            self._set(self._map.stopped(Message("map_stopped")))
        self.pause()

    def _receive(self, message: JobMessage) -> None:
        match message.content:
            case MapProjection() as projection:
                self._set(projection)
            case Failed(reason) if self._map:
                self._set(self._map.stopped(reason))
                self._unfolding = None

    def _set(self, projection: MapProjection) -> None:
        self._map = projection
        self._show(projection)
