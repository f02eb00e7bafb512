"""Running a project's method. The window, the commands and the exports all do it here."""

from collections.abc import Iterator

from ..base.jobs import Work
from ..base.messages import Problem, Progress
from ..data.preparation.prepare import prepare
from ..data.space import Space
from ..methods.protocol import Frame, Model
from .project import Project, Solution, space_key
from .result import Result


def space_of(project: Project) -> Work[Space]:
    return prepare(*space_key(project), project.saved_adjustments)


def run_method(
    project: Project, space: Space, previous: Model | None = None
) -> Iterator[Progress | Frame | Solution]:
    """Yield progress and any frames that can be shown early, and last the solution."""
    if not len(space.points):
        raise Problem("no_rows")
    settings = project.settings
    if saved := project.saved_solution:
        yield saved
        return
    fitting = project.method.fit(
        space, settings.params, settings.seed, project.given_start, previous
    )
    yield Solution((yield from fitting))


def solve(project: Project, space: Space | None = None) -> Work[Result]:
    space = space or (yield from space_of(project))
    for item in run_method(project, space):
        if isinstance(item, Progress):
            yield item
    assert isinstance(item, Solution)
    return Result(project, space, item)
