"""The ways to find equal rows, against numpy."""

import numpy as np
import pytest

from core.base.jobs import finish
from core.data.distinct import count_distinct_rows, distinct_rows, repeat_counts


@pytest.mark.parametrize(("n", "d"), [(1, 1), (40, 1), (300, 3), (50, 9)])
def test_all_agree_with_numpy(n, d):
    points = np.asfortranarray(np.random.default_rng(n).normal(size=(n, d)).round())  # some -0.0
    rows, index, counts = np.unique(points + 0.0, axis=0, return_inverse=True, return_counts=True)
    found, found_index = finish(distinct_rows(points))
    assert np.array_equal(found, rows)
    assert np.array_equal(found_index, index)
    assert sorted(repeat_counts(points)) == sorted(counts)
    assert finish(count_distinct_rows(points, n)) == len(rows)
