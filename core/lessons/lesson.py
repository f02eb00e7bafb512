"""A lesson, as its file gives it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_BUILT_IN = Path(__file__).parents[2] / "resources" / "lessons"

# Things that can be true of the window, such as {"k": 3, "frame": "end"}. One declaration says both
# what to wait for and what to do.
Conditions = Mapping[str, Any]


@dataclass(frozen=True)
class Step:
    text: str
    task: str
    done: str
    data: Conditions  # empty if it goes on with the data of the step before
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
    """Yield each of the lesson's strings that is translated when it is shown."""
    yield lesson.title
    for step in lesson.steps:
        yield from filter(None, (step.text, step.task, step.done, step.goal.get("name")))
