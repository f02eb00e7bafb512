"""`--method auto`: let Find the groups choose the method, and k too if none is given."""

import argparse
from typing import Any

from ..base.jobs import finish
from ..base.messages import Message, Problem, Progress
from ..data.space import Space
from ..model import edits
from ..model.project import Project
from ..model.result import Result
from ..model.settings import Settings
from ..model.solve import solve
from ..model.trials import Choice
from . import common

KEY = "auto"
_USED = ("k", "scale", "missing", "seed")


def given_settings(options: argparse.Namespace) -> dict[str, Any]:
    """Return the settings that the options name, and that the search does not choose itself."""
    if options.centers is not None:
        raise Problem("centers_unused", method=KEY)
    given = common.given_settings(options)
    del given["method"]
    Settings(**given)  # so that a bad option is refused before the file is read
    return {name: value for name, value in given.items() if name in _USED}


def unused_options(options: argparse.Namespace) -> list[Message]:
    unused = (name for name in common.given_settings(options) if name not in (*_USED, "method"))
    return [common.option_unused(name, f"with --method {KEY}") for name in unused]


def find_result(
    project: Project, space: Space, k: int | None, progress: common.ProgressLine
) -> tuple[Result, Message]:
    """Return the chosen method's result on all the rows, and a note that says why it was chosen."""
    from ..model.auto.search import find_groups  # which imports numba

    for item in find_groups(project, space, k):
        if isinstance(item, Progress):
            progress(item)
    assert isinstance(item, Choice)
    chosen, tried = edits.with_trial(project, item.trial.settings), item.trial.result
    if isinstance(tried, Result) and tried.space is space:
        result = Result(chosen, space, tried.solution)
    else:
        result = finish(solve(chosen, space), progress)
    flags = (
        f"{common.flag(name)} {chosen.settings[name]}"
        for name in ("method", *chosen.settings_that_count)
        if name in ("method", "k") or chosen.settings[name] != Settings()[name]
    )
    options = " ".join(dict.fromkeys(flags))
    return result, Message("method_chosen", options=options, reason=item.reason)
