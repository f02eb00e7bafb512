"""Computes the initial state of each step, which also validates the lesson against its data."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..base.jobs import Work
from ..base.messages import Message, Problem, Progress
from ..data.generators import GALLERY, generate
from ..data.table import Table
from ..io.readers.reading import read_table
from ..model import edits
from ..model.project import PROJECT_ENDING, Project
from ..model.settings import Settings
from . import worked_example
from .conditions import with_condition
from .keys import RECIPE, VIEW_STATE
from .lesson import Conditions, Lesson, Step
from .reading import locate_problems, read_lesson

_INITIAL_VIEW_STATE = {"tab": "clusters", "curve": "inertia", "frame": 0}


@dataclass(frozen=True, eq=False)
class PreparedStep:
    """A step and its initial state, assuming that the earlier steps were done as written."""

    step: Step
    project: Project
    view_state: Conditions


@dataclass(frozen=True, eq=False)
class PreparedLesson:
    title: str
    steps: tuple[PreparedStep, ...]

    def owns(self, project: Project) -> bool:
        """Return whether the project is one of the lesson's, or was edited from one."""
        return any(project.document_id is step.project.document_id for step in self.steps)


def prepare_lesson(path: Path) -> Work[PreparedLesson]:
    yield Progress(Message("lesson_opening"))
    lesson, prepared = read_lesson(path), []
    for number, step in enumerate(lesson.steps, 1):
        yield Progress(Message("lesson_opening"))
        if step.data:  # always true for the first step
            with locate_problems(path, number, "data"):
                project = yield from _project(lesson, step.data)
            view_state: Conditions = _INITIAL_VIEW_STATE
        project = _project_after(project, step.start, path, number, "start")
        view_state = _view_state_after(view_state, step.start)
        prepared.append(PreparedStep(step, project, view_state))
        project = _project_after(project, step.goal, path, number, "goal")
        view_state = _view_state_after(view_state, step.goal)
        if step.table and not worked_example.fits(project):
            with locate_problems(path, number, "table"):
                raise Problem(
                    "lesson_table_too_large", rows=worked_example.MOST_ROWS, k=worked_example.MOST_K
                )
    return PreparedLesson(lesson.title, tuple(prepared))


def _project(lesson: Lesson, data: Conditions) -> Work[Project]:
    if "gallery" in data:
        recipe = GALLERY[data["gallery"]].recipe
        given = {key: type(getattr(recipe, key))(data[key]) for key in RECIPE if key in data}
        recipe = replace(recipe, **given)
        return edits.picked(generate(recipe), recipe, Settings())
    if "rows" in data:
        if not data["rows"] or len(data["rows"][0]) != len(data["header"]):
            raise Problem("lesson_needs_width", count=len(data["header"]))
        table = Table.of_matrix(lesson.title, np.array(data["rows"], float), data["header"])
        return edits.with_setting(edits.opened(table, Settings()), "scale", "none")
    path = lesson.path.parent / data["file"]
    if path.suffix.lower() == PROJECT_ENDING:
        from ..io.project.project_file import read_project

        return (yield from read_project(path))
    table = yield from read_table(path)
    if not table.features:
        raise Problem("no_numeric_column", name=table.name)
    return edits.opened(table, Settings())


def _project_after(
    project: Project, conditions: Conditions, path: Path, number: int, part: str
) -> Project:
    for key, value in conditions.items():
        with locate_problems(path, number, f"{part}.{key}"):
            width, k = len(project.feature_indices), project.settings.k
            rows = {"centers": value, "new_row": [value]}.get(key)
            if rows and len(rows[0]) != width:
                raise Problem("lesson_needs_width", count=width)
            if key == "profile" and value > k:
                raise Problem("lesson_no_cluster", cluster=value, k=k)
            project = with_condition(project, key, value)
    return project


def _view_state_after(view_state: Conditions, conditions: Conditions) -> Conditions:
    """Return the view state after applying `conditions`. New centers rewind to frame 0."""
    rewound = {"frame": 0} if "centers" in conditions else {}
    return {
        **view_state,
        **rewound,
        **{key: conditions[key] for key in VIEW_STATE if key in conditions},
    }
