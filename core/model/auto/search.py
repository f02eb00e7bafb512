"""Find the groups: try the methods, and choose the one that fits the data."""

from collections.abc import Iterator

from ...base.matching import adjusted_rand
from ...base.messages import Message, Problem, Progress, Text
from ...data.space import Space
from ...methods.table import METHODS
from ..project import Project
from ..result import Result
from ..trials import Choice, Trial, run_trial

SAMPLE = 5000  # points


def find_groups(
    project: Project, space: Space, k: int | None
) -> Iterator[Progress | Trial | Choice]:
    """Yield each trial as it ends, and last the choice. With no `k`, k is chosen too."""
    space, trials = space.sample(SAMPLE), []
    for key in ("hdbscan", "kmeans", "spectral", "mixture", "hierarchical")[k is not None :]:
        settings = {"method": key} | ({"k": k} if k else {})
        trial = yield from run_trial(project, space, METHODS[key].title, settings)
        yield trial
        if isinstance(trial.result, Result):
            trials.append((trial, trial.result.codes))
            k = k or max(1, trial.result.k)
    if not trials:
        assert isinstance(trial.result, Message)
        raise Problem.of(trial.result)
    best = max(trials, key=lambda a: sum(adjusted_rand(a[1], b[1]) for b in trials))[0]
    yield Choice(best, Text("{method} agrees best with the other methods.", method=best.title))
