"""The jobs that derive a scene from a project. They run on the engine's workers."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

import numpy as np

from core import edits
from core.algorithms.frames import Frame, Phase
from core.arrays import Labels
from core.colours import choose_colours, inherit
from core.data.brushes import Change
from core.data.generators import Recipe, generate
from core.data.projection import Projection, View, project
from core.data.space import Space, prepare
from core.data.table import Table
from core.files.reading import read_pasted, read_table
from core.jobs import Work, slow_imports
from core.parameters import Settings
from core.problems import Note, Problem, Progress
from core.project import Project
from core.scene import Moment, Run, Scene

_SECONDS_BETWEEN_RUNS = 0.05


@dataclass(frozen=True)
class Edit:
    """New data, to be applied to whatever the project is by the time it arrives."""

    apply: Callable[[Project], Project]


def open_file(path: Path) -> Iterator[Progress | Edit]:
    return _opening(read_table(path))


def open_pasted(text: str) -> Iterator[Progress | Edit]:
    return _opening(read_pasted(text))


def _opening(reading: Work[Table]) -> Iterator[Progress | Edit]:
    table = yield from reading
    yield Edit(lambda project: edits.opened(table, project.settings))


def generate_data(recipe: Recipe, *, afresh: bool) -> Iterator[Progress | Edit]:
    yield Progress(Note("generating"))
    table = generate(recipe)
    if afresh:
        yield Edit(lambda project: edits.picked(table, recipe, project.settings))
    else:
        yield Edit(lambda project: edits.with_table(project, table, recipe))


def change_table(table: Table, changes: Sequence[Change]) -> Iterator[Progress | Edit]:
    yield Progress(Note("preparing"))
    changed = reduce(lambda result, change: change(result), changes, table)
    yield Edit(lambda project: edits.with_table(project, changed))


def find_view(space: Space, view: View) -> Iterator[Progress | Projection]:
    yield Progress(Note("preparing"))
    yield project(space, view)


def cluster(
    project: Project, space: Space | None, before: Scene
) -> Iterator[Progress | Space | Run]:
    """The space unless it is given, then ever longer runs. Colours carry over from `before`."""
    settings = project.settings
    if space is None:
        space = yield from prepare(project.table, project.slots, settings.scale, settings.missing)
        yield space
    if not len(space.points):
        raise Problem("no_rows")
    yield Progress(Note("compiling"))
    with slow_imports:
        from core.algorithms.kmeans import kmeans

    frames: list[Frame] = []
    colours = None
    due = time.monotonic() + _SECONDS_BETWEEN_RUNS
    for item in kmeans(space.points, settings, project.placed_in(space)):
        if isinstance(item, Progress):
            yield item
            continue
        frames.append(item)
        yield Progress(Note("iterating", iteration=item.iteration))
        if item.ending or (project.start is not None and time.monotonic() > due):
            if colours is None or item.ending:
                colours = choose_colours(item.centers, _wishes(project, space, item, before))
            yield Run(tuple(frames), colours)
            due = time.monotonic() + _SECONDS_BETWEEN_RUNS


def warm_up() -> Iterator[None]:
    """Compile the kernels for every width of table, or load them, before they are asked for."""
    with slow_imports:
        from core.algorithms.kmeans import kmeans
    for d in (2, 4, 3):
        points = np.random.default_rng(0).random((20, d))
        for _ in kmeans(points, Settings(search="once"), None):
            yield None


def _wishes(project: Project, space: Space, last: Frame, before: Scene) -> Sequence[int | None]:
    if project.start is not None:
        return [center.colour for center in project.start]
    if before.run is None or before.space is None or before.space.table.name != space.table.name:
        return []
    shared = [slot for slot in space.slots if slot in before.space.slots]
    if not shared:
        return []
    now, then = ([side.slots.index(slot) for slot in shared] for side in (space, before.space))
    own = before.space.to_own_units(before.run.frames[-1].centers)[:, then]
    earlier = (own - space.offset[now]) / space.scale[now]
    return inherit(last.centers[:, now], earlier, before.run.colours.tolist())


def find_moment(space: Space, run: Run, index: int, known: Moment) -> Iterator[Moment]:
    """The rows of `run.frames[index]`. `known`, another moment of the run, often saves a pass."""
    from core.algorithms.lloyd import labels_at  # already imported, to compute the run

    frames, frame = run.frames, run.frames[index]

    def first_alike(i: int) -> int:
        return i - 1 if frames[i].phase is Phase.MOVE and not frames[i].refilled else i

    def labels(i: int) -> Labels:
        if known.labels is not None and first_alike(known.index) == first_alike(i):
            return known.labels
        return labels_at(space.points, frames, i)

    now = labels(index)
    yield Moment(index, now, now != labels(index - 1) if index > 1 and frame.changed else None)
