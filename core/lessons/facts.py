"""Making the facts of a lesson true of a project, and noticing when they are true."""

from typing import Any

import numpy as np

from .. import edits
from ..parameters import Settings
from ..problems import Problem
from ..project import Center, Project
from .keys import EDITS, LEEWAY, SETTINGS
from .lesson import Facts
from .sight import Sight


def with_facts(project: Project, facts: Facts) -> Project:
    for key, value in facts.items():
        project = with_fact(project, key, value)
    return project


def with_fact(project: Project, key: str, value: Any) -> Project:
    """A fact that is not about the project leaves it as it is."""
    if key in SETTINGS:
        return edits.with_setting(project, key, type(getattr(Settings, key))(value))
    if key == "columns":
        return edits.with_columns(project, _slots(project, value))
    if key == "classes":
        return edits.with_classes(project, _column(project, value))
    if key == "centers":
        centers = [Center(np.array(at, float), colour) for colour, at in enumerate(value)]
        return edits.with_centers(project, centers)
    return project


def unmet(goal: Facts, sight: Sight) -> list[str]:
    """The keys that are not yet true, in the order of the file."""
    return [key for key in goal if not _holds(key, goal, sight)]


def has_strayed(project: Project, begun: Project, goal: Facts) -> bool:
    """Whether something was changed that the step is not about, which may make its words untrue."""
    if project.table is not begun.table or project.improves != begun.improves:
        return True
    now, *allowed = map(_choices, (project, begun, with_facts(begun, goal)))
    return any(
        key not in goal and all(now[key] != other[key] for other in allowed) for key in EDITS
    )


def has_missed(sight: Sight, begun: Project, goal: Facts) -> bool:
    """Whether the run has gone past the goal, or ended from centers that do not meet it."""
    scene, frame = sight.scene, goal.get("frame")
    if isinstance(frame, int):
        return 0 < frame < scene.moment.index
    is_new_run = scene.at_end and _choices(scene.project) != _choices(begun)
    return is_new_run and bool({"centers", *LEEWAY} & set(unmet(goal, sight)))


def _choices(project: Project) -> dict[str, object]:
    centers = project.placed and [center.position.tobytes() for center in project.placed]
    others = {"columns": project.slots, "classes": project.classes, "centers": centers}
    return {name: getattr(project.settings, name) for name in SETTINGS} | others


def _holds(key: str, goal: Facts, sight: Sight) -> bool:
    scene, project, value = sight.scene, sight.scene.project, goal[key]
    match key:
        case "centers":
            return _are_placed(project, value, goal.get("within", 0))
        case "view":
            return scene.projection is not None and scene.projection.view.kind.family == value
        case "frame":
            return scene.at_end if value == "end" else scene.moment.index == value
        case "tab" | "curve" | "profile":
            return bool(getattr(sight, key) == value)
        case "inertia_below":
            return bool(scene.inertia < value)
        case "inertia_above":
            return bool(scene.inertia > value)
        case "new_row":
            return scene.probe is not None
        case "try_starts":
            return sight.tally is not None
        case "name":
            return any(tag.name for tag in project.tags)
        case "export":
            return sight.has_exported
    return _choices(with_fact(project, key, value)) == _choices(project)


def _are_placed(project: Project, centers: list[list[float]], within: float) -> bool:
    """Exact centers go by their numbers, which break ties. Clicks may come in any order."""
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


def _slots(project: Project, names: list[str]) -> list[int]:
    table, slots = project.table, list[int]()
    for name in names:
        if not (own := table.slots_of(table.columns[_column(project, name)])):
            raise Problem("lesson_no_column", column=name)
        slots += own
    return sorted(slots)
