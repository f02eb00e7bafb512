"""HDBSCAN against its definition, scikit-learn, and the known traps."""

import runpy

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial.distance import cdist
from sklearn.cluster import HDBSCAN
from sklearn.datasets import load_iris, make_blobs, make_moons
from sklearn.metrics import adjusted_rand_score

from core.base.jobs import finish
from core.base.messages import Problem
from core.base.validation import DamageError
from core.methods.hdbscan import fit
from core.methods.hdbscan.frames import LevelFrame
from core.methods.hdbscan.model import HdbscanModel
from core.methods.hdbscan.params import HdbscanParams
from core.methods.hdbscan.spanning import spanning_tree
from tests.conftest import ROOT

CASES = ROOT / "tests" / "cases" / "methods"
MOONS, MOON_OF = make_moons(400, noise=0.06, random_state=0)


def case(name):
    table = np.loadtxt(CASES / f"{name}.csv", delimiter=",", skiprows=1)
    return table[:, :-1].copy(), table[:, -1]


def model_of(points, size=0, samples=0, previous=None):
    points = np.ascontiguousarray(points, float)
    return finish(fit.hdbscan(points, HdbscanParams(samples, size), previous))


def labels_of(*arguments):
    return model_of(*arguments).frames[-1].labels(None)


def sizes_of(labels):
    return np.bincount(labels[labels >= 0]).tolist(), int((labels < 0).sum())


def reachability(points, samples):
    distances = cdist(points, points)
    core = np.sort(distances)[:, samples - 1]
    return np.maximum(distances, np.maximum.outer(core, core))


def by_definition(reach, size):
    """Excess of mass over the level sets, straight from the matrix."""

    def best(rows, born):
        members, stability = rows, 0.0
        while True:
            part = reach[np.ix_(rows, rows)]
            longest = minimum_spanning_tree(part).max()
            count, piece = connected_components(part < longest * (1 - 1e-12))
            pieces = [p for i in range(count) if len(p := rows[piece == i]) >= size]
            staying = len(pieces[0]) if len(pieces) == 1 else 0
            stability += (len(rows) - staying) * (1 / longest - born)
            if not staying:
                break
            rows = pieces[0]
        below = [best(piece, 1 / longest) for piece in pieces]
        total = sum(score for score, _ in below)
        if born and stability >= total:
            return stability, [members]
        return total, [group for _, groups in below for group in groups]

    labels = np.full(len(reach), -1)
    for number, rows in enumerate(best(np.arange(len(reach)), 0)[1]):
        labels[rows] = number
    return labels


def assert_same(labels, expected):
    assert np.array_equal(labels < 0, expected < 0)
    assert adjusted_rand_score(labels, expected) == 1


def test_min_samples_counts_the_row_itself():
    points, truth = case("hdbscan_min_samples")
    assert labels_of(points, 5, 5).tolist() == truth.tolist()
    assert sizes_of(labels_of(points, 5, 6)) == ([], 10)


def test_one_blob_is_one_group_and_a_note_says_so():
    points = case("hdbscan_one_blob")[0]
    auto, given = model_of(points), model_of(points, 20, 20)
    assert sizes_of(auto.frames[-1].labels(None)) == ([200], 0)
    assert sizes_of(given.frames[-1].labels(None)) == ([], 200)
    assert (auto.notes[-1].code, given.notes[-1].code) == ("one_dense_group", "never_splits")


@pytest.mark.parametrize("shape", [(100, 2), (3000, 2), (500, 1), (500, 5), (300, 30)])
def test_chance_rarely_splits_a_blob(shape):
    random = np.random.default_rng(0)
    blobs = [draw(size=shape) for draw in (random.normal, random.uniform) for _ in range(10)]
    assert sum(not labels_of(blob).any() for blob in blobs) >= 18


def test_groups_that_touch_are_not_taken_for_one_blob():
    centers = [[0, 0], [4.5, 0]]
    samples = (make_blobs(400, centers=centers, random_state=seed)[0] for seed in range(10))
    assert all(labels_of(points).max() > 0 for points in samples)


def test_equal_edges_are_cut_together_in_any_order():
    points, random = case("hdbscan_one_blob")[0], np.random.default_rng(0)
    labels = labels_of(points, 5, 5)
    assert sizes_of(labels) == ([44, 27, 11, 7, 5, 5], 101)
    for _ in range(20):
        order = random.permutation(len(points))
        assert np.array_equal(labels_of(points[order], 5, 5), labels[order])


@pytest.mark.parametrize("scale", ["none", "auto"])
@pytest.mark.parametrize("flags", [(), ("--min-cluster-size=5",)])
def test_rounded_blobs_do_not_shatter(command, scale, flags):
    options = "--method=hdbscan", "--columns=x,y", f"--scale={scale}", *flags
    answer = command("cluster", CASES / "hdbscan_duplicates.csv", *options)
    assert (answer["sizes"], answer["noise"]) == ([150, 150], 0)
    assert "rounded_rows" in [note["code"] for note in answer["notes"]]


@pytest.mark.parametrize("copies", [2, 20])
def test_repeating_every_row_changes_nothing(copies):
    assert_same(labels_of(np.repeat(MOONS, copies, axis=0))[::copies], labels_of(MOONS))


def test_iris_matches_r(command, save):
    options = "--method=hdbscan", "--scale=none", "--min-cluster-size=5"
    answer = command("cluster", save(load_iris().data), *options)
    assert (answer["sizes"], answer["noise"], answer["min_samples"]) == ([100, 50], 0, 5)


@pytest.mark.parametrize("seed", range(24))
def test_the_spanning_tree_is_the_least(seed):
    random = np.random.default_rng(seed)
    n, d = random.integers(70, 600), random.choice([1, 2, 3, 9, 30])
    samples = int(random.choice([1, 2, 5, 13, 32, 33, 70]))
    points = make_blobs(n, d, centers=5, random_state=seed)[0].round(random.choice([0, 9]))
    tree, reach = finish(spanning_tree(points, samples)), reachability(points, samples)
    assert tree.lengths == pytest.approx(np.sort(minimum_spanning_tree(reach + 1).data) - 1)
    assert tree.lengths == pytest.approx(reach[*tree.edges.T])


@pytest.mark.parametrize("seed", range(12))
def test_the_clusters_follow_the_definition(seed):
    random = np.random.default_rng(seed)
    size, samples = random.integers(2, 12), random.integers(1, 9)
    points = make_blobs(120, 1 + seed % 3, centers=4, random_state=seed)[0]
    expected = by_definition(reachability(points, samples), size)
    assert_same(labels_of(points, size, samples), expected)


@pytest.mark.parametrize("seed", range(5))
def test_it_equals_scikit_learn_where_no_edges_tie(seed):
    points = make_blobs(1500, 2 + seed, centers=9, cluster_std=2, random_state=seed)[0]
    expected = HDBSCAN(12, min_samples=1, copy=True).fit_predict(points)
    assert_same(labels_of(points, 12, 1), expected)


@pytest.mark.parametrize("scale, offset", [(1, 0), (1e-90, 0), (1e90, 0), (1, 1e9)])
def test_defaults_ignore_units_offsets_and_constant_columns(scale, offset):
    labels = labels_of(np.c_[MOONS * scale + offset, np.zeros(400)])
    assert np.array_equal(labels, labels_of(MOONS))
    assert adjusted_rand_score(labels, MOON_OF) > 0.98


@pytest.mark.parametrize(
    "rows, sizes", [([3], [1]), ([3, 4], [2]), ([7] * 40, [40]), ([0] * 30 + [9] * 20, [30, 20])]
)
def test_degenerate_tables(command, save, rows, sizes):
    path = save(np.array(rows, float)[:, None] * [1.5, 2.5])
    saved = path.with_suffix(".centroid")
    assert command("cluster", path, "--method=hdbscan", "--out", saved)["sizes"] == sizes
    assert command("cluster", saved, "--steps")["sizes"] == sizes
    command("cluster", saved, "--out", path.with_name("again.py"))
    assert len(set(runpy.run_path(str(path.with_name("again.py")))["labels"])) == len(sizes)


@pytest.mark.parametrize("most_rows", [100, 1000])
def test_the_script_keeps_rounded_blobs_whole(command, tmp_path, monkeypatch, most_rows):
    monkeypatch.setattr("core.methods.hdbscan.model._MOST_ROWS_IN_A_MATRIX", most_rows)
    options = "--method=hdbscan", "--columns=x,y", "--scale=none", "--out", tmp_path / "again.py"
    command("cluster", CASES / "hdbscan_duplicates.csv", *options)
    assert_same(runpy.run_path(str(tmp_path / "again.py"))["labels"], case("hdbscan_duplicates")[1])


def test_each_level_shows_the_large_components_in_distinct_colors():
    model, reach = model_of(MOONS, 8, 4), reachability(MOONS, 4)
    frames = [frame for frame in model.frames if isinstance(frame, LevelFrame)]
    assert len(frames) > 8
    for frame in frames:
        piece = connected_components(reach < frame.distance * (1 - 1e-9))[1]
        assert_same(frame.labels(None), np.where(np.bincount(piece)[piece] >= 8, piece, -1))
        assert len(set(frame.color_indices)) == len(frame.branches)


def test_a_new_size_reuses_the_spanning_tree():
    first = model_of(MOONS)
    again = model_of(MOONS, 6, 0, first)
    assert again.spanning is first.spanning
    assert np.array_equal(again.frames[-1].labels(None), labels_of(MOONS, 6))
    assert model_of(MOONS, 6, 9, first).spanning.min_samples == 9


def test_a_saved_tree_with_a_cycle_is_not_reused():
    arrays = dict(model_of(MOONS).arrays())
    damaged = HdbscanModel.from_arrays(arrays | {"edges": 0 * arrays["edges"]}, ())
    assert np.array_equal(labels_of(MOONS, 6, 0, damaged), labels_of(MOONS, 6))


@pytest.mark.parametrize("name", ["parents", "births", "branch_of", "leaves_at", "chosen", "edges"])
def test_damage_is_refused(name):
    arrays = dict(model_of(MOONS).arrays())
    for wrong in (arrays[name] - 1000, np.repeat(arrays[name], 2, axis=0)):
        with pytest.raises(DamageError):
            HdbscanModel.from_arrays(arrays | {name: wrong}, ())


def test_a_new_row_far_from_every_cluster_is_noise(command, save):
    path = save(np.r_[MOONS[MOON_OF == 0], MOONS[MOON_OF == 1][:150] + 20])
    saved = path.with_suffix(".centroid")
    command("cluster", path, "--method=hdbscan", "--out", saved)
    new = save(np.array([[0, 1], [21, 19.5], [10, 10], [-1e6, 0]]), "new.npy")
    assert command("predict", saved, new)["labels"] == [1, 2, 0, 0]


def test_notes_give_the_chosen_values(command, save):
    answer = command("cluster", save(MOONS), "--method=hdbscan")
    assert (answer["min_cluster_size"], answer["min_samples"]) == (14, 3)
    assert {"cluster_size_chosen", "core_samples_chosen"} <= {n["code"] for n in answer["notes"]}


def test_too_many_groups_are_refused(monkeypatch):
    monkeypatch.setattr(fit, "MOST_CLUSTERS", 10)
    with pytest.raises(Problem, match="more than 10 groups"):
        model_of(MOONS, 2, 1)


@pytest.mark.parametrize("given", [(0, 0), (20, 5)])
def test_a_few_equal_rows_beside_a_rating_change_nothing(given):
    random = np.random.default_rng(1)
    points = np.c_[random.normal(np.arange(600) % 4 * 0.6, 0.02), np.arange(600) % 3]
    labels = labels_of(np.vstack([points, points[[0] * 5]]), *given)
    assert adjusted_rand_score(np.arange(600) % 12, labels[:600]) == 1


@pytest.mark.parametrize("seed", range(4))
def test_two_groups_on_a_line_do_not_shatter(seed):
    truth = np.arange(2000) % 2
    labels = labels_of(np.random.default_rng(seed).normal(8 * truth)[:, None])
    assert labels.max() == 1
    assert adjusted_rand_score(truth, labels) > 0.95
