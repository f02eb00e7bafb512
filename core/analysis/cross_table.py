"""Compare any two labelings of the same rows. A label is a group from 0, or -1 for noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Integers, Labels, Mask
from ..base.jobs import slow_imports
from ..base.matching import adjusted_rand
from ..base.messages import Message, Text
from ..base.parameters import MAX_K
from .colors import choose_colors

NO_COLOR = -1  # of a group that is not a cluster, such as the rows that only one side has


class Labeling(NamedTuple):
    labels: Labels | Integers  # for each row
    names: Sequence[Message | str]  # for each group
    colors: Integers  # a palette index for each group


@dataclass(frozen=True, eq=False)
class CrossTable:
    """How the rows of the first labeling's groups are spread over the second's."""

    first: Labeling
    second: Labeling
    counts: Integers  # by the first group and then the second, each with noise last
    partners: Integers  # for each of the first groups, its match among the second, or -1
    adjusted_rand: float
    has_same_groups: bool = False  # whether both sides are the same clusters, at two times

    @property
    def moves(self) -> Mask:
        """The cells of the rows that move: all but those of partners, and of noise in both.

        Rows in a group that is not a cluster do not move either.
        """
        moves, paired = np.ones(self.counts.shape, bool), np.flatnonzero(self.partners >= 0)
        moves[paired, self.partners[paired]] = moves[-1, -1] = False
        moves[:-1][self.first.colors == NO_COLOR] = False
        moves[:, :-1][:, self.second.colors == NO_COLOR] = False
        return moves

    def rows_in(self, cells: Mask) -> Mask:
        """Return which rows are counted in these cells."""
        return np.asarray(cells[self.first.labels, self.second.labels])  # -1 is noise's index


def cross_tabulate(first: Labeling, second: Labeling) -> CrossTable:
    """Count and pair the groups. Beyond `MAX_K` groups, the smallest are counted as one."""
    score, first, second = agreement(first.labels, second.labels), pooled(first), pooled(second)
    counts = count_pairs(first.labels, second.labels, len(first.names), len(second.names))
    partners = best_partners(counts[:-1, :-1])
    partners[counts[np.arange(len(partners)), partners] == 0] = -1
    return CrossTable(first, second, counts, partners, score)


def pooled(labeling: Labeling, most: int = MAX_K) -> Labeling:
    """Return it with at most so many groups, the last of which holds all the smallest."""
    labels, names, colors = labeling
    if len(names) <= most:
        return labeling
    sizes = np.bincount(labels[labels >= 0], minlength=len(names))
    kept = np.sort(np.argsort(-sizes, kind="stable")[: most - 1])
    codes = np.r_[np.full(len(names), len(kept)), -1]
    codes[kept] = np.arange(len(kept))
    pool = Text("{n:,} small clusters", n=len(names) - len(kept))
    return Labeling(codes[labels], [*(names[i] for i in kept), pool], np.r_[colors[kept], 0])


def count_pairs(first: Labels | Integers, second: Labels | Integers, a: int, b: int) -> Integers:
    """Return the (a + 1, b + 1) counts of rows by their two labels. Noise comes last."""
    cells = first.astype(np.int64) % (a + 1) * (b + 1) + second.astype(np.int64) % (b + 1)
    return np.bincount(cells, minlength=(a + 1) * (b + 1)).reshape(a + 1, b + 1)


def agreement(first: Labels | Integers, second: Labels | Integers) -> float:
    """Return the adjusted Rand index, with noise as one more group. It is NaN for no rows."""
    return adjusted_rand(first + 1, second + 1) if len(first) else np.nan


def best_partners(counts: Integers) -> Integers:
    """Pair the rows of `counts` with its columns so that the pairs hold the most. -1 is none."""
    with slow_imports:
        from scipy.optimize import linear_sum_assignment
    partners = np.full(len(counts), -1)
    own, theirs = linear_sum_assignment(counts, maximize=True)
    partners[own] = theirs
    return partners


def matched_colors(centers: Floats, partners: Integers, colors: Sequence[int]) -> Integers:
    """Give each cluster its partner's color, and the others colors unlike their neighbors'."""
    wishes = [None if partner < 0 else colors[partner] for partner in partners.tolist()]
    return choose_colors(np.nan_to_num(centers), wishes)
