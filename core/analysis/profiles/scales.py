"""Say what the numbers of a scale in words stand for."""

import math
from collections.abc import Iterable

from ...base.formatting import exact
from ...data.column import Role
from .measures import Line, Measure


def worded_steps(line: Line) -> dict[float, str]:
    """Return the answers by their numbers, in order, if the line is of a scale in words."""
    column = line.column.column
    steps = dict(sorted(column.level_of_step.items()))
    is_worded = any(answer != exact(step) for step, answer in steps.items())
    return steps if is_worded and column.role is Role.SCALE and line.level is None else {}


def mean_with_answer(line: Line, group: int) -> str:
    """Format a group's mean, with the nearest answer if the line is of a scale in words."""
    text, mean = line.texts(Measure.MEAN)[group], float(line.values(Measure.MEAN)[group])
    if not (steps := worded_steps(line)) or math.isnan(mean):
        return text
    return f"{text} (≈ {steps[min(steps, key=lambda step: abs(step - mean))]})"


def scale_key(line: Line, *, only_ends: bool = False) -> str:
    """Return a key such as "1 = Never, 2 = Often", or nothing if the numbers need none."""
    parts = [f"{exact(step)} = {answer}" for step, answer in worded_steps(line).items()]
    return f"{parts[0]} … {parts[-1]}" if only_ends and len(parts) > 2 else ", ".join(parts)


def scale_keys(lines: Iterable[Line]) -> list[str]:
    """Return each key once, after the name of the first column that has it."""
    names: dict[str, list[str]] = {}
    for line in lines:
        if key := scale_key(line):
            names.setdefault(key, []).append(line.title)
    return [f"{own[0]}{', …' * (len(own) > 1)}: {key}." for key, own in names.items()]
