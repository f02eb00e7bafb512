"""The links that are drawn of a graph that links all pairs."""

import numpy as np
import pytest
from sklearn.datasets import make_moons
from sklearn.metrics.pairwise import rbf_kernel

from core.base.jobs import finish
from core.methods.overlays import MOST_DRAWN_LINKS
from core.methods.spectral.fit import embed
from core.methods.spectral.link_sample import sample_links
from core.methods.spectral.params import SpectralParams


@pytest.mark.parametrize(("n", "gamma"), [(400, 1), (400, 5), (400, 50), (250, 1), (2500, 1)])
def test_links_cross_the_gap_as_often_as_weight_does(n, gamma):
    points, moon = make_moons(n, noise=0.06, random_state=0)
    weights = rbf_kernel(points, gamma=gamma) - np.eye(n)
    share = weights[moon != moon[:, None]].sum() / weights.sum()
    embedding = finish(embed(points, SpectralParams(k=2, affinity="rbf", gamma=gamma), 0))
    assert 1000 < len(embedding.edges) <= MOST_DRAWN_LINKS
    assert len(embedding.cut_by(moon)) / len(embedding.edges) == pytest.approx(share, abs=0.015)
    assert embedding.weights.min() > 0.99


def test_a_small_graph_keeps_its_links_and_their_weights():
    graph = np.array([[9, 1, 0.5], [1, 9, 0], [0.5, 0, 9]])
    assert sample_links(graph).toarray().tolist() == [[0, 1, 0.5], [0, 0, 0], [0, 0, 0]]
    assert sample_links(np.eye(3)).nnz == 0


def test_a_rows_nearest_rows_do_not_depend_on_the_sample():
    points = np.arange(30.0)[:, None] ** 2 / 100
    embedding = finish(embed(points, SpectralParams(k=2, affinity="rbf", gamma=1), 0))
    assert embedding.nearest_rows(0, points).tolist() == list(range(1, 12))
