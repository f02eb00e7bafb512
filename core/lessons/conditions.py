"""Applies a lesson's conditions to a project, and checks whether they hold."""

from typing import Any

import numpy as np

from ..base.messages import Problem
from ..model import edits
from ..model.project import Center, Project
from .keys import EDITS, SETTINGS, TOLERANCES
from .lesson import Conditions
from .window_snapshot import WindowSnapshot


def with_conditions(project: Project, conditions: Conditions) -> Project:
    for key, value in conditions.items():
        project = with_condition(project, key, value)
    return project


def with_condition(project: Project, key: str, value: Any) -> Project:
    """Return the project edited to satisfy a condition. Other kinds of key leave it unchanged."""
    if key in SETTINGS:
        return edits.with_setting(project, key, type(project.settings[key])(value))
    if key == "columns":
        return edits.with_columns(project, _feature_indices(project, value))
    if key == "classes":
        return edits.with_classes(project, _column(project, value))
    if key == "centers":
        centers = [Center(np.array(at, float), color) for color, at in enumerate(value)]
        return edits.with_centers(project, centers)
    return project


def unmet(goal: Conditions, snapshot: WindowSnapshot) -> list[str]:
    """Return the goal's keys that are not yet satisfied, in file order."""
    return [key for key in goal if not _holds(key, goal, snapshot)]


def has_unrelated_changes(project: Project, initial: Project, goal: Conditions) -> bool:
    """Return whether the user changed something outside the goal, which may falsify the text."""
    if project.table is not initial.table or project.improves != initial.improves:
        return True
    now, *allowed = map(_choices, (project, initial, with_conditions(initial, goal)))
    return any(
        key not in goal and all(now[key] != other[key] for other in allowed) for key in EDITS
    )


def has_missed_goal(snapshot: WindowSnapshot, initial: Project, goal: Conditions) -> bool:
    """Return whether the run has gone past the goal, or ended from centers that do not meet it."""
    scene, frame = snapshot.scene, goal.get("frame")
    if isinstance(frame, int):
        return 0 < frame < scene.state.index
    is_new_run = scene.at_end and _choices(scene.project) != _choices(initial)
    return is_new_run and bool({"centers", *TOLERANCES} & set(unmet(goal, snapshot)))


def _choices(project: Project) -> dict[str, object]:
    centers = project.placed and [center.position.tobytes() for center in project.placed]
    others = {"columns": project.feature_indices, "classes": project.classes, "centers": centers}
    return {name: project.settings[name] for name in SETTINGS} | others


def _holds(key: str, goal: Conditions, snapshot: WindowSnapshot) -> bool:
    scene, project, value = snapshot.scene, snapshot.scene.project, goal[key]
    match key:
        case "centers":
            return _are_placed(project, value, goal.get("within", 0))
        case "view":
            return scene.projection is not None and scene.projection.view.kind.family == value
        case "frame":
            return scene.at_end if value == "end" else scene.state.index == value
        case "tab" | "curve" | "profile":
            return bool(getattr(snapshot, key) == value)
        case "inertia_below":
            return bool(scene.inertia < value)
        case "inertia_above":
            return bool(scene.inertia > value)
        case "new_row":
            return scene.probe is not None
        case "try_starts":
            return bool(snapshot.outcome_counts)
        case "name":
            return any(annotation.name for annotation in project.annotations)
        case "export":
            return snapshot.has_exported
    return _choices(with_condition(project, key, value)) == _choices(project)


def _are_placed(project: Project, centers: list[list[float]], within: float) -> bool:
    """Return whether the placed centers match `centers`, to a distance of `within`.

    Order matters only for an exact match, where it decides ties between centers.
    """
    if project.placed is None or len(project.placed) != len(centers):
        return False
    placed, wanted = np.array([center.position for center in project.placed]), np.array(centers)
    if not centers or placed.shape != wanted.shape:
        return not centers
    if not within:
        return np.array_equal(placed, wanted)
    is_near = np.linalg.norm(placed[:, None] - wanted, axis=2) <= within
    needed = (np.linalg.norm(wanted[:, None] - wanted, axis=2) <= within).sum(axis=0)
    return bool((is_near.sum(axis=0) >= needed).all() and is_near.any(axis=1).all())


def _column(project: Project, name: str) -> int:
    names = [column.name for column in project.table.columns]
    if name not in names:
        raise Problem("lesson_no_column", column=name)
    return names.index(name)


def _feature_indices(project: Project, names: list[str]) -> list[int]:
    table, feature_indices = project.table, list[int]()
    for name in names:
        if not (own := table.feature_indices_of(table.columns[_column(project, name)])):
            raise Problem("lesson_no_column", column=name)
        feature_indices += own
    return sorted(feature_indices)
