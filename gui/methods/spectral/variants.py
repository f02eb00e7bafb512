"""k-means beside each kind of spectral clustering, on the same rows."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.analysis.classes import Classes, compare, known_classes
from core.base.arrays import Integers, Labels
from core.base.messages import Message, Problem, Progress
from core.data.sampling import sample_rows
from core.data.space import Space
from core.model.project import Project
from core.model.settings import Settings
from core.model.solve import solve

MOST_ROWS = 2000
VARIANTS: tuple[dict[str, str], ...] = (
    {"method": "kmeans"},
    {"method": "spectral", "affinity": "auto", "assign_labels": "kmeans"},
    *(
        {"method": "spectral", "affinity": affinity, "assign_labels": labeling}
        for affinity in ("nearest_neighbors", "rbf")
        for labeling in ("kmeans", "discretize")
    ),
)


@dataclass(frozen=True, eq=False)
class MethodOutcome:
    variant: int
    rows: Integers
    labels: Labels | None = None
    adjusted_rand: float | None = None
    problem: Message | None = None


def compare_methods(
    space: Space, settings: Settings, classes: int | None
) -> Iterator[MethodOutcome | Progress]:
    """Yield an outcome for each of `VARIANTS`, on a sample if there are more than `MOST_ROWS`."""
    rows = sample_rows(len(space.points), MOST_ROWS, settings.seed)
    sample = Space.as_it_is(space.table, space.feature_indices, space.points[rows])
    for index, variant in enumerate(VARIANTS):
        chosen = settings.changed(**variant)
        try:
            labels = (
                yield from solve(Project(space.table, space.feature_indices, chosen), sample)
            ).labels
        except Problem as problem:
            yield MethodOutcome(index, rows, problem=problem.message)
            continue
        yield MethodOutcome(index, rows, labels, _agreement(space, classes, rows, labels, chosen.k))


def _agreement(
    space: Space, source: int | None, rows: Integers, labels: Labels, k: int
) -> float | None:
    if source is None:
        return None
    try:
        known = known_classes(space, source)
        return compare(Classes(known.names, known.codes[rows]), labels, k).adjusted_rand
    except Problem:  # which the Classes view reports
        return None
