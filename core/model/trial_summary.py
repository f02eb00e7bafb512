"""What is needed to show trials side by side: small plots in matching colors, and agreement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..analysis.classes import known_classes
from ..analysis.colors import PALETTE_SIZE
from ..analysis.cross_table import agreement, best_partners, count_pairs, matched_colors
from ..base.arrays import Floats, Integers
from ..base.messages import Problem
from ..data.projections.plane import Plane
from ..data.projections.projection import Projection
from ..data.sampling import sample_rows
from ..data.space import Space
from ..methods.clustering import cluster_means
from ..methods.protocol import NOISE
from .result import Result
from .trials import Trial

_MOST_MATCHED = 5000  # rows by which colors are matched


class Grouping(NamedTuple):
    """The groups of some rows of a table."""

    rows: Integers  # in rising order
    labels: Integers  # from 0, or `NOISE`
    k: int


class Preview(NamedTuple):
    """A grouping as a small plot."""

    spots: Floats  # (m, 2)
    colors: Integers  # a palette index for each spot, or -1 for noise
    k: int
    noise_share: float


@dataclass(frozen=True, eq=False)
class TrialSummary:
    """An entry for each trial, and a last one for the known classes. A missing one is None."""

    trials: Sequence[Trial]
    previews: list[Preview | None]
    agreement: Floats  # the adjusted Rand index between any two entries, or NaN


def summarize_trials(
    trials: Sequence[Trial], projection: Projection, shown: Result | None, classes: int | None
) -> Iterator[TrialSummary]:
    """Yield the trials as seen in `projection`, in the colors of the result that is `shown`.

    All are of one table, but each may have its own sample and scaling.
    """
    groupings = [_of_trial(trial) for trial in trials]
    groupings.append(None if classes is None else _of_classes(projection.space, classes))
    scores = np.full((len(groupings),) * 2, np.nan)
    for (i, a), (j, b) in combinations_with_replacement(enumerate(groupings), 2):
        if a and b:
            _, in_a, in_b = np.intersect1d(a.rows, b.rows, True, True)
            scores[i, j] = scores[j, i] = agreement(a.labels[in_a], b.labels[in_b])
    previews = [grouping and _preview(grouping, projection, shown) for grouping in groupings]
    yield TrialSummary(trials, previews, scores)


def _rows_of(space: Space) -> Integers:
    return np.arange(len(space.points)) if space.rows is None else space.rows


def _of_trial(trial: Trial) -> Grouping | None:
    if not isinstance(result := trial.result, Result):
        return None
    return Grouping(_rows_of(result.space), result.labels.astype(np.int64), result.k)


def _of_classes(space: Space, source: int) -> Grouping | None:
    """Return the rows whose class is known."""
    try:
        known = known_classes(space, source)
    except Problem:  # which the Classes tab reports
        return None
    is_known = known.codes >= 0
    grouping = Grouping(_rows_of(space)[is_known], known.codes[is_known], len(known.names))
    return grouping if len(grouping.rows) else None


def _preview(grouping: Grouping, projection: Projection, shown: Result | None) -> Preview:
    some = sample_rows(len(grouping.rows), _MOST_MATCHED)
    rows, labels, k = grouping.rows[some], grouping.labels[some], grouping.k
    points, drawn = _among(projection.space, rows, labels)
    spots = Plane(projection).flatten(projection.coordinates[points])[:, :2]
    colors = np.arange(k) % PALETTE_SIZE
    if shown and shown.k and k:
        there, own = _among(shown.space, rows, labels)
        counts = count_pairs(own, shown.frame.labels(shown.space, there), k, shown.k)
        centers = cluster_means(spots[drawn != NOISE], drawn[drawn != NOISE], k)[0]
        colors = matched_colors(centers, best_partners(counts[:-1, :-1]), shown.colors.tolist())
    return Preview(spots, np.r_[colors, -1][drawn], k, float(np.mean(grouping.labels == NOISE)))


def _among(space: Space, rows: Integers, labels: Integers) -> tuple[Integers, Integers]:
    """Return the points of those rows that `space` has, and their labels."""
    points = space.points_of(rows)
    return points, labels if space.rows is None else labels[rows.searchsorted(space.rows[points])]
