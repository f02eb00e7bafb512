"""k-means beside each kind of spectral clustering, on the same rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..arrays import Integers, Labels
from ..data.sampling import sample_rows
from ..data.space import Space
from ..methods import solve
from ..parameters import Settings
from ..problems import Note, Problem, Progress
from ..project import Project
from .classes import Classes, compare, known_classes

MOST_ROWS = 2000
VARIANTS: tuple[dict[str, str], ...] = (
    {"method": "kmeans"},
    {"method": "spectral", "affinity": "auto", "assign_labels": "kmeans"},
    *(
        {"method": "spectral", "affinity": affinity, "assign_labels": labelling}
        for affinity in ("nearest_neighbors", "rbf")
        for labelling in ("kmeans", "discretize")
    ),
)


@dataclass(frozen=True, eq=False)
class Outcome:
    variant: int
    rows: Integers
    labels: Labels | None = None
    adjusted_rand: float | None = None
    problem: Note | None = None


def compare_methods(
    space: Space, settings: Settings, classes: int | None
) -> Iterator[Outcome | Progress]:
    """An outcome for each of `VARIANTS`, on a sample if there are more than `MOST_ROWS`."""
    rows = sample_rows(len(space.points), MOST_ROWS, settings.seed)
    sample = Space.as_it_is(space.table, space.slots, space.points[rows])
    for index, variant in enumerate(VARIANTS):
        chosen = replace(settings, **variant)  # type: ignore[arg-type]
        try:
            labels = (yield from solve(Project(space.table, space.slots, chosen), sample)).labels
        except Problem as problem:
            yield Outcome(index, rows, problem=problem.note)
            continue
        yield Outcome(index, rows, labels, _agreement(space, classes, rows, labels, chosen.k))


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
