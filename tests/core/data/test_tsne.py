"""t-SNE against all-pairs arithmetic and scikit-learn, and the `--map` option."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist, squareform
from sklearn.datasets import load_digits
from sklearn.manifold._t_sne import _joint_probabilities

from core.api import functions
from core.base.jobs import finish
from core.base.native import threads
from core.data.projections.tsne import embedding, view
from core.data.projections.tsne.affinities import find_affinities
from core.data.projections.tsne.descent import Forces
from core.data.projections.tsne.neighbors import build_index, nearest_neighbors
from main import main


def embed(points):
    return finish(embedding.embed(points, points[:0]))


def blobs(n, d, k=3, seed=0):
    random, truth = np.random.default_rng(seed), np.arange(n) % k
    return 30.0 * truth[:, None] + random.normal(size=(n, d)), truth


def nearest(points, count):
    squares = cdist(points, points, "sqeuclidean")
    np.fill_diagonal(squares, np.inf)
    return np.argpartition(squares, count - 1, axis=1)[:, :count]


def affinities_of(points, count, perplexity):
    squares = cdist(points, points, "sqeuclidean")
    order = squares.argsort(axis=1)[:, : count + 1]
    found = finish(find_affinities(order, np.take_along_axis(squares, order, 1), perplexity))
    return found, csr_array(found[::-1], squares.shape).toarray() / len(points)


@pytest.mark.parametrize(("n", "d", "count"), [(2, 1, 2), (33, 2, 33), (700, 3, 91), (2500, 20, 5)])
def test_the_neighbors_are_exact(n, d, count):
    random = np.random.default_rng(n)
    points, queries = (random.normal(size=(m, d)).round(1) for m in (n, 53))  # with ties
    index = finish(build_index(points))
    found, squares = finish(nearest_neighbors(index, queries, count))
    every = cdist(queries, points, "sqeuclidean")
    np.testing.assert_allclose(np.sort(squares), np.sort(every)[:, :count], atol=1e-12)
    np.testing.assert_allclose(np.take_along_axis(every, index.order[found], 1), squares)
    assert all(len(set(row)) == count for row in found.tolist())


@pytest.mark.parametrize("unit", [1, 1e-100, 1e100])
def test_the_affinities_are_those_of_scikit_learn_in_any_unit(unit):
    points = np.random.default_rng(0).normal(size=(60, 4))
    expected = squareform(_joint_probabilities(cdist(points, points, "sqeuclidean"), 12, 0))
    np.testing.assert_allclose(affinities_of(unit * points, 59, 12)[1], expected, atol=5e-6)


@pytest.mark.parametrize(("n", "width", "error"), [(30, 5, 1e-4), (900, 1, 0.04), (900, 30, 0.04)])
def test_the_forces_are_the_gradient_even_with_an_old_tree(n, width, error):
    random = np.random.default_rng(0)
    affinities, p = affinities_of(random.normal(size=(n, 5)), 20, 7)
    positions = (width * random.normal(size=(n, 2))).astype(np.float32)
    forces = Forces(affinities)
    forces.update((positions + 0.2 * width * random.normal(size=(n, 2))).astype(np.float32))
    share = forces.update(positions)
    gaps = positions[:, None].astype(float) - positions
    w = 1 / (1 + (gaps**2).sum(axis=2)) - np.eye(n)
    pull, push = (n * np.einsum("ij,ijk->ik", f * w, gaps) for f in (-p, w / w.sum()))
    np.testing.assert_allclose(forces.attraction, pull, atol=1e-5)
    assert np.linalg.norm(share * forces.repulsion - push) < error * np.linalg.norm(push)


def test_the_digits_keep_their_neighbors_on_any_number_of_threads(monkeypatch):
    points, maps = load_digits().data, []
    monkeypatch.setattr(threads, "_MIN_NS_PER_THREAD", 1)
    for count in (1, 2):
        monkeypatch.setattr(threads, "thread_count", lambda count=count: count)
        maps.append(embed(points))
    assert np.array_equal(*maps)
    before, after = nearest(points, 10), nearest(maps[0], 10)
    assert (before[:, :, None] == after[:, None]).sum() / before.size > 0.575  # PCA keeps 0.12


def test_sizes_and_gaps_mean_nothing_and_the_command_says_so(command, save):
    """Group 2 is 10 times as wide as group 0, and 50 times as far from it as group 1 is."""
    groups = np.random.default_rng(0).normal(size=(3, 100, 5)) * np.reshape([1, 1, 10], (3, 1, 1))
    groups[:, :, 0] += [[0], [20], [1000]]
    arguments = "cluster", save(groups.reshape(300, 5)), "-k", 3, "--scale", "none", "--labels"
    plain, answer = command(*arguments), command(*arguments, "--map")
    mapped = np.reshape(answer["map"], (3, 100, 2))
    widths = np.sqrt(mapped.var(axis=1).sum(axis=1))
    gaps = np.linalg.norm(mapped.mean(axis=1) - mapped[0].mean(axis=0), axis=1)
    assert 0.7 < widths[2] / widths[0] < 1.4
    assert 0.4 < gaps[2] / gaps[1] < 2.5
    assert (nearest(mapped.reshape(300, 2), 5) // 100 == np.arange(300)[:, None] // 100).all()
    assert "mean little" in next(n for n in answer["notes"] if n["code"] == "map_caution")["text"]
    assert "map" not in plain
    assert plain["labels"] == answer["labels"]


@pytest.mark.parametrize(("n", "d"), [(6, 2), (30, 5), (30, 1), (200, 1), (30, 400), (150, 120)])
def test_few_rows_or_columns_and_many_columns_keep_their_groups(n, d):
    points, truth = blobs(n, d)
    found = embed(points)
    assert (truth[nearest(found, 1)[:, 0]] == truth).all()
    assert len(np.unique(found, axis=0)) == n


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_a_handful_of_rows_lie_apart(n):
    found = embed(np.eye(n))
    assert np.isfinite(found).all()
    assert (cdist(found, found) + np.eye(n)).min() > 0.01 * np.ptp(found)


def test_equal_rows_share_a_place_and_order_and_units_do_not_matter():
    points = blobs(90, 3)[0]
    picks = np.random.default_rng(0).permutation(np.r_[np.arange(90), np.zeros(500, int)])
    assert np.array_equal(embed(points[picks] * 2.0**300), embed(points)[picks])
    assert not embed(np.ones((50, 3))).any()


def test_rows_beyond_the_sample_are_placed_among_their_like(monkeypatch, command, save):
    for module in (embedding, view):
        monkeypatch.setattr(module, "MOST_POINTS", 150)
    points, truth = blobs(600, 4)
    answer = command("cluster", save(np.vstack([points, points])), "-k", 3, "--map")
    found, again = np.reshape(answer["map"], (2, 600, 2))
    np.testing.assert_allclose(found, again, atol=1e-6)
    assert (truth[nearest(found, 5)] == truth[:, None]).all()
    assert "map_sampled" in [note["code"] for note in answer["notes"]]


def test_an_outlier_has_a_place_and_a_dropped_row_has_none(command, save, capsys):
    points, truth = blobs(150, 3)
    points[4, 1], points[8] = np.nan, 1e6
    result = functions.cluster(points, 3, missing="drop", map=True)
    assert (result.outliers, result.map.shape) == ([9], (150, 2))
    assert np.flatnonzero(np.isnan(result.map).any(axis=1)).tolist() == [4]
    assert truth[np.nanargmin(np.linalg.norm(result.map[9:] - result.map[8], axis=1)) + 9] == 2
    assert "t-SNE 1" not in repr(result)
    arguments = ["cluster", str(save(points)), "-k", "3", "--missing", "drop", "--map"]
    rows = command(*arguments)["map"]
    assert (rows[4], rows[5]) == (None, result.map[5].tolist())
    assert main(arguments) == 0
    assert f"{rows[5][0]:.3f}" in capsys.readouterr().out
