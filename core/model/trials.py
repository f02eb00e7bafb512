"""Trying other settings on the present data, without changing the project."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..base.jobs import Work
from ..base.messages import Message, Problem
from ..data.space import Space
from . import edits
from .project import Project
from .result import Result
from .solve import solve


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
    tried = edits.with_trial(project, settings)
    try:
        return Trial(title, settings, (yield from solve(tried, space)))
    except Problem as problem:
        return Trial(title, settings, problem.message)
