"""Reads and validates a lesson's TOML file. Errors name the step and the key at fault."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..base.messages import Problem
from . import keys
from .lesson import Conditions, Lesson, Step

MAX_BYTES = 200_000


@contextmanager
def locate_problems(path: Path, step: int, key: str) -> Iterator[None]:
    """Add the file, step and key to any `Problem` raised. Step 0 is the file's top level."""
    try:
        yield
    except Problem as problem:
        code = "lesson_bad_step" if step else "lesson_bad_key"
        raise Problem(code, name=path.name, step=step, key=key, reason=problem.message) from None


def read_lesson(path: Path) -> Lesson:
    top = _load(path)
    _check(path, 0, "", top, keys.LESSON, needed=("title", "step"))
    steps = (_step(path, number, given) for number, given in enumerate(top["step"], 1))
    return Lesson(path, _one_paragraph(top["title"]), tuple(steps))


def _load(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Problem("lesson_too_large", name=path.name, limit=MAX_BYTES)
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Problem("lesson_unreadable", name=path.name, reason=reason) from None


def _step(path: Path, number: int, given: Conditions) -> Step:
    needed = ("text", *["data"] * (number == 1), *("task", "done") * ("goal" in given))
    needed += ("goal",) * ("task" in given or "done" in given)
    _check(path, number, "", given, keys.STEP, needed)
    parts = {"data": keys.DATA, "start": keys.START, "goal": keys.GOAL}
    for part, checks in parts.items():
        _check(path, number, part, given.get(part, {}), checks)
    if "data" in given and len(given["data"].keys() & {"gallery", "rows", "file"}) != 1:
        with locate_problems(path, number, "data"):
            raise Problem("lesson_needs_data")
    text, task, done = (_one_paragraph(given.get(key, "")) for key in ("text", "task", "done"))
    data, start, goal = (given.get(part, {}) for part in parts)
    return Step(text, task, done, data, start, goal, given.get("table", ""))


def _check(
    path: Path,
    step: int,
    part: str,
    given: Conditions,
    checks: Mapping[str, keys.Check],
    needed: tuple[str, ...] = (),
) -> None:
    for key in (*given, *needed):
        with locate_problems(path, step, f"{part}.{key}" if part else key):
            if key not in checks:
                raise Problem("lesson_key_unknown", known=", ".join(checks))
            if key not in given:
                raise Problem("lesson_key_missing")
            checks[key](given[key])
            if (partner := keys.REQUIRED_WITH.get(part, {}).get(key, key)) not in given:
                raise Problem("lesson_key_alone", other=partner)


def _one_paragraph(text: str) -> str:
    """Collapse line breaks and runs of whitespace into single spaces."""
    return " ".join(text.split())
