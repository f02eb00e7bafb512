"""Edits to the centers, as a person makes them: on the scene that is on show.

The scene can lag behind the project. Where it shows other columns or another method, a position on
it means nothing, and the project comes back unchanged.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from ..analysis.colors import PALETTE_SIZE
from ..base.arrays import Floats, Integers
from ..base.messages import Problem
from ..methods.protocol import Capability
from ..model import edits
from ..model.annotations import with_annotation_changes
from ..model.merges import new_merge
from ..model.project import Center, Merge, Pin, Project
from ..model.result import Result
from .scene import Scene


def _is_current(scene: Scene, project: Project) -> bool:
    shown = scene.project
    same_columns = shown.feature_indices == project.feature_indices and shown.table.has_columns_of(
        project.table
    )
    return same_columns and shown.method is project.method and scene.stage is not None


def _require_room_for_centers(scene: Scene, project: Project) -> None:
    if not project.settings.start_key:
        raise Problem.of(project.method.why_no_centers(project.settings.params))
    if project.can(Capability.PLACE_ON_STAGE) and scene.stage is scene.projection:
        raise Problem("embedded_centers")


def place(scene: Scene, project: Project, position: Floats) -> Project:
    _require_room_for_centers(scene, project)
    if not (scene.stage and _is_current(scene, project)):
        return project
    return edits.place_center(project, scene.stage.space.to_own_units(position))


def with_shown_centers(scene: Scene, project: Project, index: int) -> Project | None:
    """Return the project with center `index`, and the others on show, placed by hand."""
    _require_room_for_centers(scene, project)
    if not _is_current(scene, project) or not 0 <= index < len(scene.centers):
        return None
    if scene.labels is None and index < min(scene.chosen, len(project.placed or ())):
        return project
    if "k" in project.unused_settings:  # the method chose it
        project = edits.with_setting(project, "k", len(scene.centers))
    return edits.with_centers(project, scene.as_placed(scene.centers))


class Drag:
    """A drag of one center. Each move starts from the project as it was when the drag began."""

    def __init__(self, gesture: Hashable | None) -> None:
        self._gesture = gesture
        self._base: Project | None = None

    def goes_on_with(self, gesture: Hashable | None) -> bool:
        return self._base is not None and gesture is not None and gesture == self._gesture

    def move(self, scene: Scene, project: Project, index: int, position: Floats) -> Project:
        self._base = self._base or with_shown_centers(scene, project, index)
        if not (self._base and scene.stage):
            return project
        return edits.move_center(self._base, index, scene.stage.space.to_own_units(position))


def remove(scene: Scene, project: Project, index: int) -> Project:
    placed = with_shown_centers(scene, project, index)
    return edits.remove_center(placed, index) if placed else project


def type_in(scene: Scene, project: Project, index: int, column: int, value: float) -> Project:
    if not (project.can(Capability.PLACE_CENTERS) and _is_current(scene, project)):
        return project
    first = scene.run.frames[0].centers if scene.run else None
    suggested = [] if first is None else scene.as_placed(first)
    return edits.type_center(project, index, column, value, suggested)


def replay(scene: Scene, project: Project, start: Floats, colors: Integers) -> Project:
    if not (scene.space and _is_current(scene, project)):
        return project
    centers = zip(scene.space.to_own_units(start), colors.tolist(), strict=True)
    return edits.replaying(project, [Center(*center) for center in centers])


def as_pin(scene: Scene) -> Pin | None:
    """Return the scene's result as a pin, once there is one."""
    if (result := scene.result) is None:
        return None
    shown = scene.project
    about = result.space, shown.settings, shown.start_kind
    return Pin(
        *about,
        result.model,
        result.solution.colors,
        "",
        shown.annotations,
        tuple(result.applied_merges),
    )


def pin(scene: Scene, project: Project) -> Project:
    shown = as_pin(scene) if scene.project.document_id is project.document_id else None
    return edits.with_pin(project, shown) if shown else project


def _result_with(scene: Scene, project: Project, clusters: Sequence[int]) -> Result | None:
    """Return the scene's result if it has these clusters, and numbers them as `project` does."""
    shown, result = scene.project, scene.result
    is_current = shown.document_id is project.document_id and shown.merges == project.merges
    if result is None or not is_current or (result.merged and not scene.at_end):
        return None
    return result if max(clusters) < result.k else None


def merge(scene: Scene, project: Project, clusters: Sequence[int]) -> Project:
    result = _result_with(scene, project, clusters)
    if result is None or len(set(clusters)) < 2:
        return project
    kept = _merges_without(result, clusters)
    parts = np.flatnonzero(np.isin(result.merged.targets, clusters)) if result.merged else clusters
    return replace(project, merges=(*kept, new_merge(result.unmerged, list(parts))))


def unmerge(scene: Scene, project: Project, cluster: int) -> Project:
    result = _result_with(scene, project, [cluster])
    kept = _merges_without(result, [cluster]) if result else project.merges
    return project if kept == project.merges else replace(project, merges=kept)


def _merges_without(result: Result, clusters: Sequence[int]) -> tuple[Merge, ...]:
    """Return the project's merges, except those that make up some of its present clusters."""
    merged, applied = result.merged, result.applied_merges
    gone = [m for m, parts in applied.items() if merged and merged.targets[parts[0]] in clusters]
    return tuple(merge for merge in result.project.merges if merge not in gone)


def annotate(scene: Scene, project: Project, cluster: int, **given: object) -> Project:
    """Set a cluster's `name`, `description` or `color`. If another has that color, the two swap."""
    result, colors = _result_with(scene, project, [cluster]), scene.colors
    if result is None:
        return project
    changes = {cluster: given}
    if len(colors) <= PALETTE_SIZE:
        for other in np.flatnonzero(colors == given.get("color")).tolist():
            changes.setdefault(other, {"color": int(colors[cluster])})
    annotations = with_annotation_changes(
        project.annotations, result.space, result.labels, result.k, changes
    )
    return replace(project, annotations=annotations)
