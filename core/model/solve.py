"""From a project to its run. The window, the commands and the exports all come through here."""

from collections.abc import Iterator

from ..base.jobs import Work, slow_imports
from ..base.messages import Message, Problem, Progress
from ..data.preparation.prepare import prepare
from ..data.space import Space
from ..methods.lloyd.frames import Frame, collect
from ..methods.spectral.embedding import Embedding
from .project import Project, Solution, space_key
from .result import Result, label_outliers, with_outliers


def space_of(project: Project) -> Work[Space]:
    return prepare(*space_key(project), project.saved_adjustments)


def run_method(
    project: Project, space: Space, embedding: Embedding | None = None
) -> Iterator[Progress | Embedding | Frame]:
    """The embedding, if the method has one and whether or not it is given, and then the frames."""
    if not len(space.points):
        raise Problem("no_rows")
    settings = project.settings
    placed = None if project.is_spectral else project.placed_in(space)
    yield Progress(Message("compiling"))
    with slow_imports:  # only now, so that bad input is refused without waiting for numba
        from ..methods.lloyd.fit import kmeans, renumbered

    if saved := project.saved_solution:
        yield from [saved.embedding] if saved.embedding else []
        yield from saved.frames
        return
    if project.is_spectral:
        with slow_imports:
            from ..methods.spectral.fit import embed, label
        embedding = embedding or (yield from embed(space.points, settings))
        yield embedding
        run = label(embedding, settings, project.placed_in(embedding.space))
    else:
        embedding, run = None, kmeans(space.points, settings, placed, improves=project.improves)
    if len(space.outliers) and project.start is None:  # they may change which cluster is largest
        frames = yield from collect(run)
        outliers = label_outliers(space, Solution(tuple(frames), embedding), len(frames) - 1)
        run = renumbered(frames, with_outliers(frames[-1].sizes, outliers))
    yield from run


def solve(project: Project, space: Space | None = None) -> Work[Result]:
    space = space or (yield from space_of(project))
    frames, embedding = [], None
    for item in run_method(project, space):
        if isinstance(item, Frame):
            frames.append(item)
            yield item.progress
        elif isinstance(item, Embedding):
            embedding = item
        else:
            yield item
    return Result(project, space, project.saved_solution or Solution(tuple(frames), embedding))
