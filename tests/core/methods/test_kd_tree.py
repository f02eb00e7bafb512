import numpy as np
import pytest

from core.base.jobs import finish
from core.base.native.kd_tree import build_tree


@pytest.mark.parametrize("leaf_size", [2, 16])
@pytest.mark.parametrize(("n", "d", "values"), [(1, 1, 9), (3, 2, 1), (33, 2, 3), (5000, 5, 10**6)])
def test_leaves_hold_every_point_in_tight_boxes_that_do_not_overlap(n, d, values, leaf_size):
    points = np.random.default_rng(n).integers(values, size=(n, d)).astype(float)
    tree = finish(build_tree(points, leaf_size))
    assert sorted(tree.order) == list(range(n))
    assert np.array_equal(tree.points, points[tree.order])
    sizes = np.diff(tree.spans[tree.first_leaf :])
    assert (sizes.sum(), sizes.min() > 0, sizes.max() <= leaf_size) == (n, True, True)
    for node, span in enumerate(tree.spans):
        own = tree.points[slice(*span)]
        assert np.array_equal([tree.low[node], tree.high[node]], [own.min(0), own.max(0)])
        if node < tree.first_leaf:
            assert (tree.high[2 * node + 1] <= tree.low[2 * node + 2]).any()
