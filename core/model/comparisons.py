"""Trying a list of settings on the present data, and every method on the gallery's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..base.messages import Progress
from ..data.generators import GALLERY, generate
from ..data.projections.projection import project as project_onto
from ..data.projections.projection import usual_view
from ..data.space import Space
from ..methods.table import METHODS
from . import edits
from .project import Project
from .result import Result
from .settings import Settings
from .solve import space_of
from .trial_summary import TrialSummary, summarize_trials
from .trials import MOST_ROWS, Candidate, Trial


class GalleryRow(NamedTuple):
    """The methods that have been tried so far on one data set of the gallery."""

    key: str
    summary: TrialSummary


def every_method() -> list[Candidate]:
    return list(map(Candidate.of, METHODS))


def try_each(
    project: Project, space: Space, candidates: Sequence[Candidate]
) -> Iterator[Progress | Trial]:
    """Yield a trial of each candidate, on a sample if there are more than `MOST_ROWS` points."""
    sample = space.sample(MOST_ROWS)
    for candidate in candidates:
        yield (yield from candidate.run(project, sample))


def try_gallery(keys: Sequence[str]) -> Iterator[Progress | GalleryRow]:
    """Try every method, with its default settings, on these data sets of the gallery."""
    for key in keys:
        recipe, trials = GALLERY[key].recipe, list[Trial]()
        project = edits.picked(generate(recipe), recipe, Settings())
        space = yield from space_of(project)
        projection = project_onto(space, usual_view(len(space.feature_indices)))
        for item in try_each(project, space, every_method()):
            if isinstance(item, Progress):
                yield item
                continue
            trials = [*trials, item]
            first = next((t.result for t in trials if isinstance(t.result, Result)), None)
            for summary in summarize_trials(trials, projection, first, project.classes):
                yield GalleryRow(key, summary)


def is_in_use(project: Project, settings: Mapping[str, Any]) -> bool:
    """Return whether the project's result is the one that these settings would give."""
    counting = project.settings_that_count
    is_same = all(project.settings[name] == settings[name] for name in counting if name in settings)
    return is_same and project.start is None and not project.merges
