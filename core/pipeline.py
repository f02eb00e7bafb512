"""The jobs that derive a scene from a project. They run on the engine's workers."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from .algorithms.frames import Frame
from .algorithms.matching import inherit
from .analysis.scores import cluster_means
from .arrays import Floats, Labels
from .colours import choose_colours
from .data.projection import Kind, Projection, View, project
from .data.space import Space
from .jobs import Work, slow_imports
from .methods import run_method, solve, space_of
from .parameters import Settings
from .problems import Note, Progress
from .project import Project, Solution
from .result import Result, label_outliers
from .scene import Embedded, Moment, Run, Scene
from .spectral.embedding import Embedding

_SECONDS_BETWEEN_RUNS = 0.05


def result_of(project: Project, shown: Scene) -> Work[Result]:
    return _known_result(project, shown) or (yield from solve(project))


def solution_to_save(project: Project, shown: Scene) -> Solution | None:
    """Return the project's run if it is known already."""
    result = _known_result(project, shown)
    return result.to_save() if result else project.saved_solution


def _known_result(project: Project, shown: Scene) -> Result | None:
    result = shown.result if shown.project.shares_run_with(project) else None
    return result and replace(result, project=project)


def find_view(space: Space, view: View) -> Iterator[Progress | Projection]:
    yield Progress(Note("preparing"))
    yield project(space, view)


def cluster(
    project: Project, space: Space | None, before: Scene
) -> Iterator[Progress | Space | Run]:
    """The space unless it is given, then ever longer runs. Colours carry over from `before`."""
    if space is None:
        space = yield from space_of(project)
        yield space
    embedded = before.run.embedded if before.run else None
    if embedded and not project.shares_embedding_with(before.project):
        embedded = None
    frames: list[Frame] = []
    colours = None
    due = time.monotonic() + _SECONDS_BETWEEN_RUNS
    for item in run_method(project, space, embedded.embedding if embedded else None):
        if isinstance(item, Progress):
            yield item
        elif isinstance(item, Embedding):
            embedded = embedded if embedded and embedded.embedding is item else _as_space(item)
        else:
            frames.append(item)
            yield item.progress
            is_watched = project.start is not None and embedded is None
            if item.ending or (is_watched and time.monotonic() > due):
                solution = Solution(tuple(frames), embedded.embedding if embedded else None)
                anchors = np.nan_to_num(Result(project, space, solution).centers)
                if colours is None or item.ending:
                    colours = choose_colours(anchors, _wishes(project, space, anchors, before))
                yield Run(solution.frames, colours, anchors, embedded)
                due = time.monotonic() + _SECONDS_BETWEEN_RUNS


def _as_space(embedding: Embedding) -> Embedded:
    kind = Kind.PCA if embedding.points.shape[1] > 2 else Kind.COLUMNS
    return Embedded(embedding, project(embedding.space, View(kind)))


def warm_up() -> Iterator[None]:
    """Compile the kernels for every width of table, or load them, before they are asked for."""
    with slow_imports:
        from .algorithms.kmeans import kmeans
    for d in (2, 4, 3):
        points = np.random.default_rng(0).random((20, d))
        for _ in kmeans(points, Settings(search="once"), None):
            yield None
    with slow_imports:
        from .analysis.silhouette import silhouettes
    for _ in silhouettes(points, np.arange(20, dtype=np.int16) % 2, 20):
        yield None


def _wishes(project: Project, space: Space, anchors: Floats, before: Scene) -> Sequence[int | None]:
    if saved := project.saved_solution:
        return saved.colours
    if project.start is not None:
        return [center.colour for center in project.start]
    if before.run is None or before.space is None or before.space.table.name != space.table.name:
        return []
    earlier_places = {name: place for place, name in enumerate(before.space.names)}
    shared = {
        i: earlier_places[name] for i, name in enumerate(space.names) if name in earlier_places
    }
    if not shared:
        return []
    now, then = list(shared), list(shared.values())
    own = np.full((len(before.run.anchors), len(space.slots)), np.nan)
    own[:, now] = before.space.to_own_units(before.run.anchors)[:, then]
    earlier = space.from_own_units(own)[:, now]
    return inherit(anchors[:, now], earlier, before.run.colours.tolist())


def find_moment(space: Space, run: Run, index: int, known: Moment) -> Iterator[Moment]:
    """The rows of `run.frames[index]`. `known`, another moment of the run, often saves a pass."""
    from .algorithms.lloyd import labels_at  # already imported, to compute the run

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
    outliers = label_outliers(space, run.solution, index)
    yield replace(Moment(index, now, changed, *in_data), outlier_labels=outliers)
