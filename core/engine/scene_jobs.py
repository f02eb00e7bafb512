"""The jobs that derive a scene from a project. They run on the engine's workers."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..analysis.colors import choose_colors
from ..analysis.scores import cluster_means
from ..base.arrays import Floats, Labels
from ..base.jobs import Work, slow_imports
from ..base.matching import inherit
from ..base.messages import Message, Progress
from ..base.parameters import Settings
from ..data.projections.projection import Projection, View, ViewKind, project
from ..data.space import Space
from ..methods.lloyd.frames import Frame
from ..methods.spectral.embedding import Embedding
from ..model.project import Project, Solution
from ..model.result import Result, label_outliers
from ..model.solve import run_method, solve, space_of
from .scene import Embedded, FrameState, Run, Scene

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
    yield Progress(Message("preparing"))
    yield project(space, view)


def cluster(
    project: Project, space: Space | None, before: Scene
) -> Iterator[Progress | Space | Run]:
    """The space unless it is given, then ever longer runs. Colors carry over from `before`."""
    if space is None:
        space = yield from space_of(project)
        yield space
    embedded = before.run.embedded if before.run else None
    if embedded and not project.shares_embedding_with(before.project):
        embedded = None
    frames: list[Frame] = []
    colors = None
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
                if colors is None or item.ending:
                    colors = choose_colors(anchors, _wishes(project, space, anchors, before))
                yield Run(solution.frames, colors, anchors, embedded)
                due = time.monotonic() + _SECONDS_BETWEEN_RUNS


def _as_space(embedding: Embedding) -> Embedded:
    kind = ViewKind.PCA if embedding.points.shape[1] > 2 else ViewKind.COLUMNS
    return Embedded(embedding, project(embedding.space, View(kind)))


def warm_up() -> Iterator[None]:
    """Compile the kernels for every width of table, or load them, before they are asked for."""
    with slow_imports:
        from ..methods.lloyd.fit import kmeans
    for d in (2, 4, 3):
        points = np.random.default_rng(0).random((20, d))
        for _ in kmeans(points, Settings(search="once"), None):
            yield None
    with slow_imports:
        from ..analysis.silhouette import silhouettes
    for _ in silhouettes(points, np.arange(20, dtype=np.int16) % 2, 20):
        yield None


def _wishes(project: Project, space: Space, anchors: Floats, before: Scene) -> Sequence[int | None]:
    if saved := project.saved_solution:
        return saved.colors
    if project.start is not None:
        return [center.color for center in project.start]
    if before.run is None or before.space is None or before.space.table.name != space.table.name:
        return []
    earlier_places = {name: place for place, name in enumerate(before.space.names)}
    shared = {
        i: earlier_places[name] for i, name in enumerate(space.names) if name in earlier_places
    }
    if not shared:
        return []
    now, then = list(shared), list(shared.values())
    own = np.full((len(before.run.anchors), len(space.feature_indices)), np.nan)
    own[:, now] = before.space.to_own_units(before.run.anchors)[:, then]
    earlier = space.from_own_units(own)[:, now]
    return inherit(anchors[:, now], earlier, before.run.colors.tolist())


def find_frame_state(space: Space, run: Run, index: int, known: FrameState) -> Iterator[FrameState]:
    """The rows of `run.frames[index]`. `known`, another moment of the run, often saves a pass."""
    from ..methods.lloyd.iterations import labels_at  # already imported, to compute the run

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
    in_data = cluster_means(space.points, now, len(run.colors)) if run.embedded else ()
    outliers = label_outliers(space, run.solution, index)
    yield replace(FrameState(index, now, changed, *in_data), outlier_labels=outliers)
