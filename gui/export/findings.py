"""Compute the sweep and the silhouettes for an export, without changing the window's state."""

from collections.abc import Iterator
from typing import TypeVar

from core.analysis.choose_k.records import Sweep
from core.analysis.silhouette_bars import Bars, find_bars
from core.base.jobs import Work, slow_imports
from core.base.messages import Message, Progress
from core.data.space import Space
from core.engine.scene import Scene
from core.model.project import Project
from core.model.result import Result

_Found = TypeVar("_Found")


def whole_sweep(space: Space, project: Project, known: Sweep | None) -> Work[Sweep]:
    """Return the finished sweep of a space: the window's `known` one if that has ended."""
    if known and known.is_complete:
        return known
    yield Progress(Message("compiling"))
    with slow_imports:
        from core.analysis.choose_k.method_sweep import sweep_method
    settings = project.settings
    return (yield from _last(sweep_method(space, project.method, settings.params, settings.seed)))


def silhouette_bars(result: Result, shown: Scene | None) -> Work[Bars | Message]:
    """Return a result's silhouettes. Those on show come first, as they may have been made exact."""
    is_same = shown and shown.at_end and shown.model is result.model
    if shown and is_same and shown.bars:
        return shown.bars
    return (yield from find_bars(result))


def _last(job: Iterator[Progress | _Found]) -> Work[_Found]:
    """Pass on the progress of `job`, and return the last thing that it found."""
    for item in job:
        if isinstance(item, Progress):
            yield item
        else:
            found = item
    return found
