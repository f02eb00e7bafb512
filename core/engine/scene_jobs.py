"""The jobs that derive a scene from a project. They run on the engine's workers."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..analysis.colors import choose_colors
from ..analysis.silhouette_bars import find_bars
from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import Work
from ..base.matching import inherit
from ..base.messages import Message, Progress
from ..base.parameters import MAX_K
from ..data.projections.projection import Projection, View, ViewKind, project, why_unavailable
from ..data.projections.tsne.view import starting_map
from ..data.space import Space
from ..data.table import Table
from ..methods.clustering import Clustering
from ..methods.protocol import Frame
from ..model.project import Project, Solution
from ..model.result import Result
from ..model.settings import Settings
from ..model.solve import run_method, solve, space_of
from .scene import FrameState, Run, Scene

_SECONDS_BETWEEN_RUNS = 0.05


def result_of(project: Project, shown: Scene) -> Work[Result]:
    return _known_result(project, shown) or (yield from solve(project))


def solution_to_save(project: Project, shown: Scene) -> Solution | None:
    """Return the project's run if it is known already."""
    result = _known_result(project, shown)
    return result.to_save() if result else project.saved_solution


def _known_result(project: Project, shown: Scene) -> Result | None:
    result = shown.result if shown.project.shares_run_with(project) else None
    return result and Result(project, result.space, result.solution)


def find_view(space: Space, view: View) -> Iterator[Progress | Projection]:
    yield Progress(Message("preparing"))
    is_map = view.kind is ViewKind.TSNE and not why_unavailable(space, view.kind)
    yield starting_map(space) if is_map else project(space, view)


def cluster(
    project: Project, space: Space | None, before: Scene
) -> Iterator[Progress | Space | Run]:
    """Yield the space unless it is given, then ever longer runs, colored like `before`."""
    if space is None:
        space = yield from space_of(project)
        yield space
    is_related = before.space is space and before.project.method is project.method
    frames: list[Frame] = []
    run, identity, due = None, object(), time.monotonic() + _SECONDS_BETWEEN_RUNS

    def run_of(frames: Sequence[Frame], colors: Integers | None) -> Run:
        anchors = np.nan_to_num(Clustering(space, frames[-1]).centers)
        if colors is None:
            colors = choose_colors(anchors, _wishes(project, space, anchors, before))
        return Run(frames, colors, anchors, stage=_stage_of(frames, before), identity=identity)

    for item in run_method(project, space, before.model if is_related else None):
        if isinstance(item, Progress):
            yield item
        elif isinstance(item, Solution):
            whole = yield from item.model.timeline()
            yield replace(run_of(whole, None), model=item.model).with_early_colors(space)
        else:
            frames.append(item)
            if item.has_labels and time.monotonic() > due:
                yield (run := run_of(tuple(frames), run.colors if run else None))
                due = time.monotonic() + _SECONDS_BETWEEN_RUNS


def _stage_of(frames: Sequence[Frame], before: Scene) -> Projection | None:
    """Return a view of the frames' embedding, if they have one."""
    if (stage := next((frame.stage for frame in frames if frame.stage), None)) is None:
        return None
    if before.run and before.run.stage and before.run.stage.space is stage:
        return before.run.stage
    return project(stage, View(ViewKind.PCA if stage.points.shape[1] > 2 else ViewKind.COLUMNS))


def warm_up() -> Iterator[object]:
    """Compile the kernels for every width of table, or load them, before they are asked for."""
    for d in (2, 4, 3):
        table = Table.of_matrix("", np.random.default_rng(0).random((20, d)), "abcd"[:d])
        settings = Settings(scale="none", search="once")
        result = yield from solve(Project(table, table.default_features, settings))
    yield from find_bars(result)


def _wishes(project: Project, space: Space, anchors: Floats, before: Scene) -> Sequence[int | None]:
    if saved := project.saved_solution:
        return saved.colors[: len(anchors)]
    if project.start is not None:
        return [center.color for center in project.start]
    if before.run is None or before.space is None or before.space.table.name != space.table.name:
        return []
    earlier_places = {name: place for place, name in enumerate(before.space.names)}
    shared = {
        i: earlier_places[name] for i, name in enumerate(space.names) if name in earlier_places
    }
    if not (shared and all(0 < len(each) <= MAX_K for each in (anchors, before.run.anchors))):
        return []
    now, then = list(shared), list(shared.values())
    own = np.full((len(before.run.anchors), len(space.feature_indices)), np.nan)
    own[:, now] = before.space.to_own_units(before.run.anchors)[:, then]
    earlier = space.from_own_units(own)[:, now]
    return inherit(anchors[:, now], earlier, before.run.colors.tolist())


def frame_state(space: Space, run: Run, index: int, known: FrameState | None = None) -> FrameState:
    """Return the clusters of `run.frames[index]`. A `known` state of the run often saves a pass."""
    frames, frame = run.frames, run.frames[index]

    def first_alike(i: int) -> int:
        return i - 1 if frames[i].keeps_labels else i

    def labels(i: int) -> Labels:
        if known and known.clustering and first_alike(known.index) == first_alike(i):
            return known.clustering.labels
        return frames[i].labels(space)

    if not frame.has_labels:
        return FrameState(index)
    now = labels(index)
    is_marked = frame.changed and index and frames[index - 1].has_labels
    changed = now != labels(index - 1) if is_marked else None
    return FrameState(index, Clustering(space, frame, now).computed(), changed)


def scene_at(project: Project, projection: Projection, run: Run, index: int = -1) -> Scene:
    """Return the plain scene of one frame of a run, by default its last, for an export."""
    return Scene(
        project, projection, run, frame_state(projection.space, run, index % len(run.frames))
    )
