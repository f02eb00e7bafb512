"""Notes on the settings that a command was given and that have no effect on its result."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from ..base.messages import Message
from ..base.parameters import Settings, parameters_of
from ..model.project import Project
from . import common

# The choices that can leave a setting without effect, from the broadest to the narrowest.
_CAUSES = ("method", "assign_labels", "centers", "affinity", "search")


def unused_settings(options: argparse.Namespace, project: Project) -> list[Message]:
    """Return a note for each given setting that `Project.settings_that_count` leaves out."""
    given = common.given_settings(options)
    causes = {n: _cause(n, project) for n in given if n not in project.settings_that_count}
    if "init" in given and options.centers is not None:  # two values for one setting, the start
        causes["init"] = "centers"
    return [common.option_unused(n, _describe(causes[n], options, project)) for n in causes]


def _cause(name: str, project: Project) -> str:
    """Return the first of `_CAUSES` after which no choice of the others gives `name` an effect."""
    return next(
        cause
        for place, cause in enumerate(_CAUSES, 1)
        if not any(name in p.settings_that_count for p in _variants(project, _CAUSES[place:]))
    )


def _variants(project: Project, free: tuple[str, ...]) -> Iterator[Project]:
    """Yield the project with every combination of values for the `free` choices."""
    if "centers" in free:
        project = replace(project, placed=None, adopted=None)
    choices = {name: p.choices for name, p in parameters_of(Settings).items() if name in free}
    for values in product(*choices.values()):
        changes: dict[str, Any] = dict(zip(choices, values, strict=True))
        yield replace(project, settings=replace(project.settings, **changes))


def _describe(cause: str, options: argparse.Namespace, project: Project) -> str:
    if cause == "centers":
        return "with --centers" if options.centers else "with the project's starting centers"
    value = getattr(project.settings, cause)
    if (cause, value) == ("method", "kmeans"):
        return "on k-means"
    return f"with {common.flag(cause)} {value}"
