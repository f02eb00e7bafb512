"""Comparing two labelings, against answers worked by hand and scikit-learn's."""

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from core.analysis.cross_table import (
    Labeling,
    agreement,
    best_partners,
    count_pairs,
    cross_tabulate,
    matched_colors,
)


def test_noise_is_counted_last():
    first, second = np.array([0, 0, 1, -1, -1], np.int16), np.array([0, -1, 0, 0, -1], np.int16)
    assert count_pairs(first, second, 2, 1).tolist() == [[1, 1], [1, 0], [1, 1]]


@pytest.mark.parametrize("seed", range(5))
def test_agreement_is_scikit_learns_with_noise_as_a_group(seed):
    random = np.random.default_rng(seed)
    first = random.integers(-1, 4, 200)
    second = np.where(random.random(200) < 0.6, first, random.integers(-1, 6, 200))
    assert agreement(first, second) == pytest.approx(adjusted_rand_score(first, second))


def test_agreement_of_no_rows_and_of_one():
    one = np.zeros(1, np.int16)
    assert np.isnan(agreement(one[:0], one[:0]))
    assert agreement(one, one - 1) == 1


def test_partners_hold_the_most_rows_in_all_and_not_greedily():
    partners = best_partners(np.array([[5, 4], [4, 0], [0, 1]]))
    assert partners.tolist() == [1, 0, -1]
    colors = matched_colors(np.eye(3), partners, [7, 2]).tolist()
    assert colors[:2] == [2, 7]
    assert colors[2] not in (2, 7)


def labeling(labels, k):
    return Labeling(np.array(labels, np.int16), [f"c{n}" for n in range(k)], np.arange(k) % 10)


def test_a_split_moves_its_smaller_part_and_noise_stays_noise():
    first, second = labeling([0, 0, 0, 1, 1, -1, -1], 2), labeling([2, 2, 1, 0, -1, -1, 0], 3)
    cross = cross_tabulate(first, second)
    assert cross.partners.tolist() == [2, 0]
    assert np.flatnonzero(cross.rows_in(cross.moves)).tolist() == [2, 4, 6]


@pytest.mark.parametrize(("a", "b", "moved"), [(0, 0, 0), (0, 1, 3), (1, 0, 3), (1, 1, 0)])
def test_no_cluster_or_one(a, b, moved):
    cross = cross_tabulate(labeling([a - 1] * 3, a), labeling([b - 1] * 3, b))
    assert cross.counts[cross.moves].sum() == moved


def test_very_many_clusters_are_pooled_but_scored_exactly():
    first, second = np.arange(60_000) % 30_000, np.arange(60_000) % 30_000 // 2
    cross = cross_tabulate(labeling(first, 30_000), labeling(second, 15_000))
    assert (cross.counts.shape, cross.counts.sum()) == ((1001, 1001), 60_000)
    assert str(cross.first.names[-1]) == "29,001 small clusters"
    assert cross.adjusted_rand == pytest.approx(adjusted_rand_score(first, second))
