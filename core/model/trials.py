"""Trying other settings on the present data, without changing the project."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..base.jobs import Work
from ..base.messages import Message, Problem
from ..base.parameters import parameters_of
from ..data.space import Space
from ..methods.table import METHODS
from . import edits
from .project import Project
from .result import Result
from .solve import solve

MOST_ROWS = 5000  # points. Methods are compared on a sample of larger data.


@dataclass(frozen=True, eq=False)
class Candidate:
    """Settings to try, and their title."""

    title: Message
    settings: Mapping[str, Any]

    @classmethod
    def of(cls, key: str, title: Message | None = None, **changes: Any) -> "Candidate":
        """Return a method with the project's k, and its default parameters but for `changes`."""
        parameters = parameters_of(METHODS[key].params_type)
        defaults = {name: p.default for name, p in parameters.items() if name != "k"}
        return cls(title or METHODS[key].title, {"method": key, **defaults, **changes})

    def run(self, project: Project, space: Space, k: int | None = None) -> Work["Trial"]:
        return run_trial(project, space, self.title, {**self.settings, **({"k": k} if k else {})})


@dataclass(frozen=True, eq=False)
class Trial:
    """One clustering that was tried. `Engine.adopt_trial(settings)` adopts it."""

    title: Message
    settings: Mapping[str, Any]  # those that differ from the project's, or may
    result: Result | Message  # a `Message` says why the method gave none


@dataclass(frozen=True, eq=False)
class Choice:
    """The trial that fits the data best, and why."""

    trial: Trial
    reason: Message


def run_trial(
    project: Project, space: Space, title: Message, settings: Mapping[str, Any]
) -> Work[Trial]:
    """Cluster a space, which may be a sample of the project's, from an automatic start."""
    tried = replace(edits.with_trial(project, settings), saved=None)  # which is of all the rows
    try:
        return Trial(title, settings, (yield from solve(tried, space)))
    except Problem as problem:
        return Trial(title, settings, problem.message)
