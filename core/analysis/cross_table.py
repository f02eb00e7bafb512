"""Compare any two labelings of the same rows. A label is a group from 0, or -1 for noise."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import slow_imports
from ..base.matching import adjusted_rand
from .colors import choose_colors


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
