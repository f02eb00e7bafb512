"""Turn a function's keyword arguments into a command's options, through the command's parser."""

import argparse
import csv
import io
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ..base.messages import Problem
from ..cli.runner import command_parser
from ..io.readers.in_memory import NAME


def parse_options(command: str, data: object, given: Mapping[str, Any]) -> argparse.Namespace:
    """Return the options of `command` on `data`. A value of None leaves an option's default."""
    parser = command_parser(command)
    flags = {a.dest: a for a in parser._actions if a.option_strings}
    del flags["help"], flags["json"]
    arguments = [NAME for action in parser._actions if not action.option_strings]
    for name, value in given.items():
        if name not in flags:
            reason = f"There is no option “{name}”. The options are: {', '.join(flags)}."
            raise Problem("bad_usage", reason=reason)
        if value is not None:
            arguments += _arguments(flags[name], value)
    options = parser.parse_args(arguments)
    if isinstance(data, str | os.PathLike):
        options.file = os.fsdecode(data)
    else:
        options.data = data  # which the command reads in place of its FILE
    return options


def _arguments(action: argparse.Action, value: Any) -> list[str]:
    """Write one option as it would be typed."""
    flag = action.option_strings[-1]
    if action.nargs == 0:
        if not isinstance(value, bool | np.bool_):
            raise Problem("bad_choice", name=action.dest, choices="True, False", value=value)
        return [flag] if value else []
    if isinstance(value, Mapping):
        value = [f"{key}={item}" for key, item in value.items()]
    is_repeated = isinstance(action, argparse._AppendAction) and _is_list(value)
    return [f"{flag}={_text(item)}" for item in (value if is_repeated else [value])]


def _text(value: Any) -> str:
    """Join a list with commas, and the rows of a matrix with semicolons."""
    if isinstance(value, float):  # as centers have many
        return str(float(value))
    value = np.asarray(value).tolist() if hasattr(value, "__array__") else value
    if not _is_list(value):
        return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
    items = list(value)
    if any(map(_is_list, items)):
        return ";".join(map(_text, items))
    csv.writer(line := io.StringIO(), lineterminator="").writerow(map(_text, items))
    return line.getvalue()


def _is_list(value: Any) -> bool:
    return not isinstance(value, (float, str, bytes)) and isinstance(value, Iterable)
