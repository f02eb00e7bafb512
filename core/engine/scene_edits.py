"""Edits to the centers, as a person makes them: on the scene that is on show.

The scene can lag behind the project. Where it shows other columns or another method, a position on
it means nothing, and the project comes back unchanged.
"""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from ..analysis.colors import PALETTE_SIZE
from ..base.arrays import Floats, Integers
from ..base.messages import Problem
from ..model import edits
from ..model.annotations import with_annotation_changes
from ..model.project import Center, Pin, Project
from .scene import Scene


def _is_current(scene: Scene, project: Project) -> bool:
    shown = scene.project
    same_columns = shown.feature_indices == project.feature_indices and shown.table.has_columns_of(
        project.table
    )
    return same_columns and shown.is_spectral == project.is_spectral and scene.stage is not None


def _require_room_for_centers(scene: Scene, project: Project) -> None:
    if project.is_spectral and project.settings.assign_labels == "discretize":
        raise Problem("rotated_centers")
    if project.is_spectral and scene.stage is scene.projection:
        raise Problem("embedded_centers")


def place(scene: Scene, project: Project, position: Floats) -> Project:
    _require_room_for_centers(scene, project)
    if not (scene.stage and _is_current(scene, project)):
        return project
    return edits.place_center(project, scene.stage.space.to_own_units(position))


def grasp(scene: Scene, project: Project, index: int) -> Project | None:
    """The project in which center `index` on show, and all that go with it, are placed."""
    _require_room_for_centers(scene, project)
    if not _is_current(scene, project) or not 0 <= index < len(scene.centers):
        return None
    if scene.state.labels is None and index < min(scene.chosen, len(project.placed or ())):
        return project
    return edits.with_centers(project, scene.as_placed(scene.centers))


class Drag:
    """Each move is made on the project as it was when the center was grasped."""

    def __init__(self, gesture: Hashable | None) -> None:
        self._gesture = gesture
        self._base: Project | None = None

    def goes_on_with(self, gesture: Hashable | None) -> bool:
        return self._base is not None and gesture is not None and gesture == self._gesture

    def move(self, scene: Scene, project: Project, index: int, position: Floats) -> Project:
        self._base = self._base or grasp(scene, project, index)
        if not (self._base and scene.stage):
            return project
        return edits.move_center(self._base, index, scene.stage.space.to_own_units(position))


def remove(scene: Scene, project: Project, index: int) -> Project:
    grasped = grasp(scene, project, index)
    return edits.remove_center(grasped, index) if grasped else project


def type_in(scene: Scene, project: Project, index: int, column: int, value: float) -> Project:
    if project.is_spectral or not _is_current(scene, project):
        return project
    suggested = scene.as_placed(scene.run.frames[0].centers) if scene.run else []
    return edits.type_center(project, index, column, value, suggested)


def replay(scene: Scene, project: Project, start: Floats, colors: Integers) -> Project:
    if not (scene.space and _is_current(scene, project)):
        return project
    centers = zip(scene.space.to_own_units(start), colors.tolist(), strict=True)
    return edits.replaying(project, [Center(*center) for center in centers])


def pin(scene: Scene, project: Project) -> Project:
    run, shown = scene.run, scene.project
    if not (run and scene.result) or run.embedded or shown.document_id is not project.document_id:
        return project
    about = scene.result.space, shown.settings, shown.start_kind
    return edits.with_pin(project, Pin(*about, run.frames, tuple(run.colors.tolist())))


def annotate(scene: Scene, project: Project, cluster: int, **given: object) -> Project:
    """Give a cluster on show a `name` or a `colour`. One that had the color takes this one's."""
    result, colors = scene.result, scene.colors
    if result is None or scene.project.document_id is not project.document_id:
        return project
    changes = {cluster: given}
    if len(colors) <= PALETTE_SIZE:
        for other in np.flatnonzero(colors == given.get("color")).tolist():
            changes.setdefault(other, {"color": int(colors[cluster])})
    annotations = with_annotation_changes(
        project.annotations, result.space, result.labels, len(colors), changes
    )
    return replace(project, annotations=annotations)
