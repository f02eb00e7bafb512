"""The jobs that derive a scene from a project. They run on the engine's workers."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

import numpy as np

from core import edits
from core.algorithms.frames import Frame
from core.algorithms.matching import inherit
from core.analysis.scores import cluster_means
from core.arrays import Floats, Labels
from core.colours import choose_colours
from core.data.brushes import Change
from core.data.generators import Recipe, generate
from core.data.projection import Kind, Projection, View, project
from core.data.space import Space, prepare
from core.data.table import Table
from core.files.reading import read_pasted, read_table
from core.jobs import Work, slow_imports
from core.parameters import Settings
from core.problems import Note, Problem, Progress
from core.project import Project
from core.scene import Embedded, Moment, Run, Scene
from core.spectral.embedding import Embedding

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

    if project.is_spectral:
        yield from _spectral(project, space, before)
        return
    frames: list[Frame] = []
    colours = None
    due = time.monotonic() + _SECONDS_BETWEEN_RUNS
    for item in kmeans(space.points, settings, project.placed_in(space), improves=project.improves):
        if isinstance(item, Progress):
            yield item
            continue
        frames.append(item)
        yield Progress(Note("iterating", iteration=item.iteration))
        if item.ending or (project.start is not None and time.monotonic() > due):
            if colours is None or item.ending:
                colours = choose_colours(
                    item.centers, _wishes(project, space, item.centers, before)
                )
            yield Run(tuple(frames), colours, item.centers)
            due = time.monotonic() + _SECONDS_BETWEEN_RUNS


def _spectral(project: Project, space: Space, before: Scene) -> Iterator[Progress | Run]:
    with slow_imports:
        from core.algorithms.lloyd import labels_at
        from core.spectral.method import embed, label
    embedded = before.run.embedded if before.run else None
    if embedded is None or not project.shares_embedding_with(before.project):
        embedded = _as_space((yield from embed(space.points, project.settings)))
    frames: list[Frame] = []
    for item in label(
        embedded.embedding, project.settings, project.placed_in(embedded.projection.space)
    ):
        if isinstance(item, Frame):
            frames.append(item)
        yield (
            item
            if isinstance(item, Progress)
            else Progress(Note("iterating", iteration=item.iteration))
        )
    labels = labels_at(embedded.embedding.points, frames, len(frames) - 1)
    anchors = np.nan_to_num(cluster_means(space.points, labels, project.settings.k)[0])
    colours = choose_colours(anchors, _wishes(project, space, anchors, before))
    yield Run(tuple(frames), colours, anchors, embedded)


def _as_space(embedding: Embedding) -> Embedded:
    k = embedding.points.shape[1]
    table = Table.of_matrix(
        "Embedding", embedding.points, [f"Eigenvector {i + 1}" for i in range(k)]
    )
    space = Space.as_it_is(table, table.default_slots, table.numbers)
    return Embedded(embedding, project(space, View(Kind.PCA if k > 2 else Kind.COLUMNS)))


def warm_up() -> Iterator[None]:
    """Compile the kernels for every width of table, or load them, before they are asked for."""
    with slow_imports:
        from core.algorithms.kmeans import kmeans
    for d in (2, 4, 3):
        points = np.random.default_rng(0).random((20, d))
        for _ in kmeans(points, Settings(search="once"), None):
            yield None
    with slow_imports:
        from core.analysis.silhouette import silhouettes
    for _ in silhouettes(points, np.arange(20, dtype=np.int16) % 2, 20):
        yield None


def _wishes(project: Project, space: Space, anchors: Floats, before: Scene) -> Sequence[int | None]:
    if project.start is not None:
        return [center.colour for center in project.start]
    if before.run is None or before.space is None or before.space.table.name != space.table.name:
        return []
    shared = [slot for slot in space.slots if slot in before.space.slots]
    if not shared:
        return []
    now, then = ([side.slots.index(slot) for slot in shared] for side in (space, before.space))
    own = before.space.to_own_units(before.run.anchors)[:, then]
    earlier = (own - space.offset[now]) / space.scale[now]
    return inherit(anchors[:, now], earlier, before.run.colours.tolist())


def find_moment(space: Space, run: Run, index: int, known: Moment) -> Iterator[Moment]:
    """The rows of `run.frames[index]`. `known`, another moment of the run, often saves a pass."""
    from core.algorithms.lloyd import labels_at  # already imported, to compute the run

    frames, frame = run.frames, run.frames[index]

    def first_alike(i: int) -> int:
        return i - 1 if frames[i].phase.moves_centers and not frames[i].refilled else i

    def labels(i: int) -> Labels:
        if known.labels is not None and first_alike(known.index) == first_alike(i):
            return known.labels
        return labels_at(run.embedded.embedding.points if run.embedded else space.points, frames, i)

    now = labels(index)
    changed = (
        now != labels(index - 1) if frames[index - 1].phase.has_labels and frame.changed else None
    )
    in_data = cluster_means(space.points, now, len(run.colours)) if run.embedded else ()
    yield Moment(index, now, changed, *in_data)
