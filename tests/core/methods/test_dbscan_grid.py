"""DBSCAN's grid, against scikit-learn and against the flood on a k-d tree."""

import numpy as np
import pytest
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score

from core.base.jobs import finish
from core.methods.dbscan import grid
from tests.core.methods.test_dbscan import fit, space_of


@pytest.mark.parametrize("seed", range(40))
def test_the_grid_finds_the_clusters_of_the_flood(seed, monkeypatch):
    monkeypatch.setattr(grid, "_PAIRS_AT_ONCE", 4096)  # so that batches end inside cells
    random = np.random.default_rng(seed)
    n, least = int(3000 ** random.random()) + 1, int(random.integers(1, 30))
    points = random.normal(size=(n, 2)) + random.integers(3, size=(n, 2)) * [5, 3]
    eps = random.uniform(0.1, 0.8)
    if seed % 2:  # distances that tie with each other, and with eps
        points, eps = (points + 1000).round(1), round(eps, 1)
    if seed % 5 == 0:  # full cells
        points = points[:100].repeat(20, axis=0)
    model = fit(points, eps, least, start_row=seed % 3)
    found, last = model.clusters, model.last_frame
    assert model.known_explanation is None
    theirs = DBSCAN(found.radius, min_samples=least, algorithm="kd_tree").fit(points)
    core = theirs.core_sample_indices_
    assert np.array_equal(np.flatnonzero(found.is_core), core)
    assert np.array_equal(found.labels < 0, theirs.labels_ < 0)
    assert adjusted_rand_score(found.labels[core], theirs.labels_[core]) == 1
    space, frames = space_of(points), finish(model.timeline())
    assert np.array_equal(last.labels(space), frames[-1].labels(space))
    assert np.array_equal(finish(last.predict(space, points)), found.labels)
    assert np.array_equal(model.flood.is_core, found.is_core)


@pytest.mark.parametrize(
    ("points", "eps", "labels"),
    [
        ([[0, 0], [0, 1], [1e12, 0]], 1, [0, 0, -1]),
        ([[0, 0], [0, 0], [0, 1]], 1e-300, [0, 0, -1]),
        ([[0, 0]] * 5000 + [[0, 1.01]] * 4999, 1, [0] * 5000 + [1] * 4999),
    ],
)
def test_the_tree_takes_over_where_no_grid_suits(points, eps, labels):
    model = fit(np.array(points), eps, 2)
    assert model.known_explanation and model.clusters.labels.tolist() == labels
