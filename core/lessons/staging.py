"""The state in which each step begins. Working them all out checks the lesson against its data."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..base.jobs import Work
from ..base.messages import Message, Problem, Progress
from ..data.generators import GALLERY, generate
from ..data.table import Table
from ..io.project.project_file import read_project
from ..io.readers.reading import read_table
from ..model import edits
from ..model.project import PROJECT_ENDING, Project
from ..model.settings import Settings
from . import worked_example
from .conditions import with_condition
from .keys import LOOKS, RECIPE
from .lesson import Conditions, Lesson, Step
from .reading import blaming, read_lesson

_FIRST_LOOKS = {"tab": "clusters", "curve": "inertia", "frame": 0}


@dataclass(frozen=True, eq=False)
class PreparedStep:
    """A step, and the state that it has if all the steps before it were done as written."""

    step: Step
    project: Project
    looks: Conditions


@dataclass(frozen=True, eq=False)
class PreparedLesson:
    title: str
    stages: tuple[PreparedStep, ...]

    def owns(self, project: Project) -> bool:
        """Whether this is the lesson's data, however it has been played with."""
        return any(project.document_id is stage.project.document_id for stage in self.stages)


def open_course(path: Path) -> Work[PreparedLesson]:
    yield Progress(Message("lesson_opening"))
    lesson, stages = read_lesson(path), []
    for number, step in enumerate(lesson.steps, 1):
        yield Progress(Message("lesson_opening"))
        if step.data:  # as the first step has
            with blaming(path, number, "data"):
                project = yield from _project(lesson, step.data)
            looks: Conditions = _FIRST_LOOKS
        project = _after(project, step.start, path, number, "start")
        looks = _looks_after(looks, step.start)
        stages.append(PreparedStep(step, project, looks))
        project = _after(project, step.goal, path, number, "goal")
        looks = _looks_after(looks, step.goal)
        if step.table and not worked_example.fits(project):
            with blaming(path, number, "table"):
                raise Problem(
                    "lesson_table_too_large", rows=worked_example.MOST_ROWS, k=worked_example.MOST_K
                )
    return PreparedLesson(lesson.title, tuple(stages))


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
        return (yield from read_project(path))
    table = yield from read_table(path)
    if not table.features:
        raise Problem("no_numeric_column", name=table.name)
    return edits.opened(table, Settings())


def _after(project: Project, conditions: Conditions, path: Path, number: int, part: str) -> Project:
    for key, value in conditions.items():
        with blaming(path, number, f"{part}.{key}"):
            width, k = len(project.feature_indices), project.settings.k
            rows = {"centers": value, "new_row": [value]}.get(key)
            if rows and len(rows[0]) != width:
                raise Problem("lesson_needs_width", count=width)
            if key == "profile" and value > k:
                raise Problem("lesson_no_cluster", cluster=value, k=k)
            project = with_condition(project, key, value)
    return project


def _looks_after(looks: Conditions, conditions: Conditions) -> Conditions:
    """New centers start a new run, as they do in the window."""
    rewound = {"frame": 0} if "centers" in conditions else {}
    return {**looks, **rewound, **{key: conditions[key] for key in LOOKS if key in conditions}}
