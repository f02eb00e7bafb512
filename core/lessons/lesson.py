"""The contents of a lesson file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_BUILT_IN = Path(__file__).parents[2] / "resources" / "lessons"

# A required state of the window, such as {"k": 3, "frame": "end"}. The same mapping is used to
# check for that state and to bring it about.
Conditions = Mapping[str, Any]


@dataclass(frozen=True)
class Step:
    text: str
    task: str
    done: str
    data: Conditions  # empty to keep the previous step's data
    start: Conditions
    goal: Conditions
    table: str


@dataclass(frozen=True)
class Lesson:
    path: Path
    title: str
    steps: tuple[Step, ...]


def built_in() -> list[Path]:
    """Return the files of the lessons that ship with the app, in order."""
    return sorted(_BUILT_IN.glob("*.toml"))


def texts_of(lesson: Lesson) -> Iterator[str]:
    """Yield the lesson's translatable strings."""
    yield lesson.title
    for step in lesson.steps:
        yield from filter(None, (step.text, step.task, step.done, step.goal.get("name")))
