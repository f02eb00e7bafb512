"""The selected and highlighted rows, the new row and shadings. None is saved, or has undo."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..base.arrays import Floats, Labels, Mask
from ..base.job_registry import JobRegistry
from ..base.jobs import JobMessage
from ..data.space import Space
from ..data.table import Table
from ..model.result import Result
from .scene import Probe, Run, Scene


def _label(result: Result, position: Floats) -> Iterator[object]:
    labels = yield from result.frame.predict(result.space, position[None])
    yield Probe(position, int(labels[0]))


class SelectionController:
    def __init__(self, jobs: JobRegistry) -> None:
        self._selecting = jobs.add("select", self.receive, self.cancel)
        self._probing = jobs.add("probe", self.receive, self.cancel)
        self._asked: tuple[Space | None, Floats | None] = None, None
        self._probed: Run | None = None
        self._probe: Probe | None = None
        self.shades: tuple[Space | None, Labels | None] = None, None
        self.highlight: tuple[Space | None, Mask | None] = None, None
        self.shading_index: int | None = None
        # The selection is of rows, so it outlasts a change of columns, but not of the numbers.
        self._numbers: Floats | None = None
        self._rows: Mask | None = None
        self._points: tuple[Space | None, Mask | None] = None, None

    def select(self, table: Table, rows: Mask | None) -> None:
        self._selecting.cancel()
        rows = rows if rows is not None and rows.any() else None
        self._numbers, self._rows, self._points = table.numbers, rows, (None, None)

    def select_found(self, space: Space, find: Callable[[], Mask], *, adding: bool) -> None:
        """Select the points of `space` that `find` gives. It runs on a worker."""
        before = self.rows_of(space.table) if adding else None

        def job() -> Iterator[tuple[Table, Mask]]:
            rows = space.for_rows(find(), False)
            yield space.table, rows if before is None else rows | before

        self._selecting.start(job())

    def probe(self, position: Floats | None, space: Space | None) -> None:
        self._probing.cancel()
        self._asked, self._probed, self._probe = (space, position), None, None

    def set_scene(self, scene: Scene) -> None:
        """Label the new row again if the run has changed."""
        space, position = self._asked
        if position is not None and scene.space is not space:
            self.probe(None, None)
        elif position is not None and scene.run is not self._probed:
            self.probe(position, space)
            if result := scene.result:
                self._probed = scene.run
                self._probing.start(_label(result, position))

    def rows_of(self, table: Table) -> Mask | None:
        return self._rows if table.numbers is self._numbers else None

    def cancel(self) -> None:
        self._selecting.cancel()
        self._probing.cancel()

    def receive(self, message: JobMessage) -> None:
        if isinstance(message.content, tuple):
            self.select(*message.content)
        elif isinstance(message.content, Probe):
            self._probe = message.content

    def annotate(self, scene: Scene) -> Scene:
        space, rows = scene.space, self.rows_of(scene.project.table)
        if self._points[0] is not space:
            self._points = space, None if rows is None or not space else space.for_points(rows)
        shades = self.shades[1] if self.shades[0] is space else None
        scene = replace(scene, probe=self._probe if scene.at_end else None)
        return replace(
            scene,
            selected_rows=rows,
            selection=self._points[1],
            shading_index=self.shading_index,
            shades=shades,
            highlight=self.highlight[1] if self.highlight[0] is space else None,
        )
