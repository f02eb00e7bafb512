"""The keys that a lesson file may have, each with a check of its value."""

import math
from collections.abc import Callable, Collection
from pathlib import PureWindowsPath
from typing import Any

from ..base.messages import Problem
from ..base.parameters import Parameter, parameters_of
from ..data.generators import GALLERY, Recipe
from ..data.projections.projection import FAMILIES
from ..model.settings import all_parameters
from .values import fields_of

Check = Callable[[Any], object]  # raises a Problem that says what the value should be

TABS = ("clusters", "choose_k", "silhouette", "many_starts", "start_map", "classes", "table")
CURVES = ("inertia", "penalised", "silhouette")
_LONGEST_TEXT, _LONGEST_NAME = 2000, 200


def _require(is_right: bool, code: str, **values: Any) -> None:
    if not is_right:
        raise Problem(code, **values)


def _is_number(value: Any) -> bool:
    return type(value) is float or (type(value) is int and abs(value) < 2**63)


def _is_row(value: Any) -> bool:
    is_list = isinstance(value, list) and bool(value)
    return is_list and all(_is_number(cell) and math.isfinite(cell) for cell in value)


def _name(value: Any, limit: int = _LONGEST_NAME) -> None:
    is_text = isinstance(value, str) and 0 < len(value.strip()) <= limit
    _require(is_text, "lesson_needs_text", limit=limit)


def _prose(value: Any) -> None:
    _name(value, _LONGEST_TEXT)
    fields_of(value)


def _names(value: Any) -> None:
    are_texts = isinstance(value, list) and all(isinstance(name, str) for name in value)
    _require(are_texts and 0 < len(value) == len(set(value)), "lesson_needs_names")


def _number(value: Any) -> None:
    _require(_is_number(value) and value >= 0, "lesson_needs_number")


def _whole(low: float) -> Check:
    return lambda v: _require(type(v) is int and v >= low, "lesson_needs_whole", low=low)


def _true(value: Any) -> None:
    _require(value is True, "lesson_needs_true")


def _one_of(choices: Collection[str]) -> Check:
    return lambda value: _require(
        isinstance(value, str) and value in choices,
        "lesson_needs_choice",
        choices=", ".join(choices),
    )


def _frame(value: Any) -> None:
    _require(value == "end" or (type(value) is int and value >= 0), "lesson_needs_frame")


def _rows(value: Any) -> None:
    are_rows = isinstance(value, list) and all(map(_is_row, value))
    _require(are_rows and len(set(map(len, value))) <= 1, "lesson_needs_rows")


def _keys(value: Any) -> None:
    _require(isinstance(value, dict) and bool(value), "lesson_needs_keys")


def _steps(value: Any) -> None:
    are_steps = isinstance(value, list) and all(isinstance(step, dict) for step in value)
    _require(are_steps and bool(value), "lesson_needs_steps")


def _sibling_file(value: Any) -> None:
    """Require a bare file name, so that an untrusted lesson cannot read outside its folder."""
    _name(value)
    is_beside = PureWindowsPath(value).name == value and value.isprintable()
    _require(is_beside, "lesson_file_elsewhere")


def _declared(name: str, parameter: Parameter) -> Check:
    if parameter.choices:
        return _one_of(parameter.choices)
    of_kind = _whole(parameter.limits[0]) if isinstance(parameter.default, int) else _number

    def check(value: Any) -> None:
        of_kind(value)
        parameter.check(name, value)

    return check


SETTINGS = {name: _declared(name, p) for name, p in all_parameters().items()}
RECIPE = {name: _declared(name, p) for name, p in parameters_of(Recipe).items()}
LESSON: dict[str, Check] = {"title": _name, "step": _steps}
STEP: dict[str, Check] = {
    "text": _prose,
    "task": _prose,
    "done": _prose,
    "data": _keys,
    "start": _keys,
    "goal": _keys,
    "table": _one_of(("distances", "means")),
}
DATA: dict[str, Check] = {
    "gallery": _one_of(GALLERY),
    **RECIPE,
    "rows": _rows,
    "header": _names,
    "file": _sibling_file,
}
# Conditions that are stored in the project, and can be undone.
EDITS: dict[str, Check] = {**SETTINGS, "columns": _names, "centers": _rows, "classes": _name}
# Conditions on what the window shows. They carry over to the next step.
VIEW_STATE: dict[str, Check] = {
    "view": _one_of(FAMILIES),
    "tab": _one_of(TABS),
    "curve": _one_of(CURVES),
    "frame": _frame,
}
# Things to do with a finished run. They apply to their own step only.
ACTIONS: dict[str, Check] = {
    "new_row": lambda value: _require(_is_row(value), "lesson_needs_row"),
    "try_starts": _true,
    "profile": _whole(1),
    "name": _name,
    "export": _true,
}
START = EDITS | VIEW_STATE
# Criteria for accepting the learner's own centers in place of the goal's.
TOLERANCES: dict[str, Check] = dict.fromkeys(("within", "inertia_below", "inertia_above"), _number)
GOAL = START | ACTIONS | TOLERANCES
# For each part of a step, the keys that require another key.
REQUIRED_WITH = {
    "data": {**dict.fromkeys(RECIPE, "gallery"), "header": "rows", "rows": "header"},
    "goal": dict.fromkeys(TOLERANCES, "centers"),
}
