"""What an export works out for itself, so that the window's own state is left alone."""

from collections.abc import Iterator
from typing import TypeVar

from core.analysis.choose_k.records import Sweep
from core.analysis.silhouette_bars import Bars
from core.base.jobs import Work, slow_imports
from core.base.messages import Message, Progress
from core.data.space import Space
from core.engine.scene import Scene
from core.engine.score_controller import find_bars
from core.model.result import Result

_Found = TypeVar("_Found")


def whole_sweep(space: Space, seed: int, known: Sweep | None) -> Work[Sweep]:
    """`known` is the window's sweep of this space, which will do if it has ended."""
    if known and known.advice:
        return known
    yield Progress(Message("compiling"))
    with slow_imports:
        from core.analysis.choose_k.sweep import sweep
    return (yield from _last(sweep(space.points, seed)))


def silhouette_bars(result: Result, shown: Scene | None) -> Work[Bars | Message]:
    """Those on show, if they are of this result, since they may have been made exact."""
    is_same = shown and shown.at_end and shown.run and shown.run.frames is result.solution.frames
    if shown and is_same and shown.bars:
        return shown.bars
    return (yield from _last(find_bars(result.space, result.labels, len(result.sizes), False)))


def _last(job: Iterator[Progress | _Found]) -> Work[_Found]:
    """Passes on the progress of `job`, and returns the last thing that it found."""
    for item in job:
        if isinstance(item, Progress):
            yield item
        else:
            found = item
    return found
