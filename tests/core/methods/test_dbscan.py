"""DBSCAN: worked cases, reference results, scikit-learn, and the defaults."""

import tracemalloc

import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN
from sklearn.datasets import load_iris, make_blobs, make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from core.analysis.means import means_of
from core.base.jobs import finish
from core.base.messages import Problem
from core.base.validation import DamageError
from core.data.generators import GALLERY, generate
from core.data.space import Space
from core.data.table import Table
from core.methods.clustering import LEFT_OUT
from core.methods.table import METHODS
from core.model import edits
from core.model.settings import Settings
from tests.conftest import ROOT

METHOD = METHODS["dbscan"]
CASES = ROOT / "tests" / "cases" / "methods"


def read(name):
    return np.loadtxt(CASES / f"{name}.csv", delimiter=",", skiprows=1)[:, :-1]


def space_of(points):
    points = np.ascontiguousarray(points, float).reshape(len(points), -1)
    table = Table.of_matrix("", points, [f"x{i}" for i in range(points.shape[1])])
    return Space.as_it_is(table, tuple(range(points.shape[1])), points)


def fit(points, eps=0.0, min_samples=0, start_row=0, previous=None):
    params = METHOD.params_type(min_samples, float(eps), start_row)
    return finish(METHOD.fit(space_of(points), params, 0, None, previous))


def labels_of(*arguments):
    return fit(*arguments).flood.labels


def counts(*arguments):
    """The noise, and then each cluster's size."""
    return np.bincount(labels_of(*arguments) + 1).tolist()


def test_the_example_by_hand(command):
    flags = "--eps=1", "--min-samples=3", "--scale=none", "--columns=x,y", "--labels"
    answer = command("cluster", CASES / "hand_dbscan.csv", *flags)
    assert (answer["method"], answer["labels"]) == ("dbscan", [1] * 5 + [2] * 3 + [0] * 2)
    assert (answer["eps"], answer["min_samples"], answer["core"]) == (1, 3, 5)
    model = fit(read("hand_dbscan"), 1, 3)
    assert (np.flatnonzero(model.flood.is_core) + 1).tolist() == [1, 2, 3, 4, 7]
    assert (model.frames[-1].border + 1).tolist() == [5, 6, 8]


@pytest.mark.parametrize(
    ("eps", "expected"),
    [
        (9.99, [75]),
        (10, [12, 21, 21, 21]),
        (14.2, [0, 25, 25, 25]),
        (159, [0, 25, 25, 25]),
        (160, [0, 75]),
    ],
)
def test_eps_has_the_units_of_the_data(eps, expected):
    assert counts(read("dbscan_eps_units"), eps, 5) == expected


@pytest.mark.parametrize("offset", [0, 1000, 1e9])
def test_a_distance_of_exactly_eps_counts(offset):
    assert counts(read("dbscan_exact_eps") + offset, 0.1, 3) == [0, 10]
    assert counts(read("dbscan_exact_eps") + offset, 0.0999, 3) == [10]


@pytest.mark.parametrize("direction", [1, -1])
def test_a_border_row_joins_the_nearest_core_row(direction):
    points = read("dbscan_border")[::direction]
    assert np.array_equal(labels_of(points, 9, 4) == 0, points[:, 0] >= 15)


def test_memory_is_linear_in_the_rows():
    points = np.tile(read("dbscan_dense"), (20, 1))
    fit(points, 0.5, 5)
    tracemalloc.start()
    flood = fit(points, 0.5, 5).flood
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert flood.is_core.all() and not flood.labels.any() and peak < 5e6


def test_iris_as_in_r():
    iris = load_iris().data
    assert (counts(iris, 0.7, 5), counts(iris, 0.5, 5)) == ([3, 97, 50], [17, 84, 49])
    assert fit(iris, 0.5, 5).flood.is_core.sum() == 117


@pytest.mark.parametrize("seed", range(24))
def test_it_agrees_with_scikit_learn_in_any_order_of_the_rows(seed):
    random = np.random.default_rng(seed)
    n, d, least = random.integers(40, 700), random.choice([1, 2, 3, 9, 30]), random.integers(1, 40)
    points = make_blobs(n, d, random_state=seed)[0]
    points = (2 * points).round() if seed % 2 else points
    distances = cdist(points, points)
    reach = np.sort(distances)[:, least - 1]
    eps = 1.0001 * np.quantile(reach, random.random()) or 1.1
    model, theirs = fit(points, eps, least), DBSCAN(eps, min_samples=least).fit(points)
    flood, core = model.flood, theirs.core_sample_indices_
    assert np.array_equal(np.flatnonzero(flood.is_core), core)
    assert np.array_equal(flood.labels < 0, theirs.labels_ < 0)
    assert adjusted_rand_score(flood.labels[core], theirs.labels_[core]) == 1
    assert (np.diff(np.bincount(flood.labels + 1)[1:]) <= 0).all()
    assert np.isin(model.k_distances.round(6), reach.round(6)).all()

    order, space = random.permutation(n), space_of(points)
    assert np.array_equal(labels_of(points[order], eps, least), flood.labels[order])
    assert np.array_equal(finish(model.frames[-1].predict(space, points)), flood.labels)
    script, names = model.script(space, 0), {"X": points, "np": np}
    exec(script.imports + script.steps, names)
    assert adjusted_rand_score(names["labels"], flood.labels) == 1
    assert len(METHOD.load(model.arrays(), (), None).frames) == len(model.frames)


def test_the_flood_spreads_from_the_chosen_row_one_neighbor_at_a_time():
    points = make_moons(400, noise=0.06, random_state=1)[0]
    usual = fit(points, 0.15, 5)
    start = np.flatnonzero(usual.flood.is_core & (usual.flood.labels == 1))[0]
    model = fit(points, 0.15, 5, start + 1, usual)
    flood = model.flood
    assert flood.labels[start] == 0 and adjusted_rand_score(flood.labels, usual.flood.labels) == 1
    hops = shortest_path((cdist(points, points) <= 0.15) & flood.is_core[:, None], indices=start)
    first = flood.is_core & (flood.labels == 0)
    assert np.array_equal(flood.steps[first], hops[first])
    left = [(frame.labels(None) < 0).sum() for frame in model.frames]
    assert left == [frame.objective for frame in model.frames] == sorted(left, reverse=True)


def test_a_start_that_is_not_a_core_row_says_so():
    points = read("hand_dbscan")
    border, noise, beyond = (fit(points, 1, 3, row) for row in (6, 9, 99))
    assert border.flood.labels.tolist() == [1] * 5 + [0] * 3 + [-1] * 2
    assert "Not a core row" in str(noise.frames[0].caption(None))
    assert [note.code for note in beyond.notes] == ["start_row_unused"]


def test_new_rows_and_outliers_join_a_core_row_within_eps_or_are_noise(command, save, tmp_path):
    points = np.arange(5.0)  # 0 and 4 are border rows
    new = np.array([[3.9], [4.0], [4.1], [1e150]])
    predicted = fit(points, 1, 3).frames[-1].predict(space_of(points), new)
    assert finish(predicted).tolist() == [0, 0, -1, -1]
    rows = np.r_[np.random.default_rng(0).normal(size=(300, 2)), [[900, -900]]]
    path = save("x,y\n" + "".join(f"{x:.3f},{y:.3f}\n" for x, y in rows))
    answer = command("cluster", path, "--method=dbscan", "--labels")
    assert (answer["outliers"], answer["labels"][-1], answer["k"]) == ([301], 0, 1)


@pytest.mark.parametrize(
    "points", [[[1.0, 2]], [[1.0], [2]], np.ones((70, 3)), np.c_[np.arange(50), np.ones(50)] + 1e12]
)
def test_plain_data_is_one_cluster(points):
    assert counts(points) == [0, len(points)]


def test_too_many_clusters_are_refused():
    with pytest.raises(Problem, match="40,000 clusters"):
        fit(np.arange(40_000), 0.5, 1)


@pytest.mark.parametrize("unit", [1e-20, 2.54, 1e9])
def test_the_defaults_do_not_depend_on_units_or_on_the_order(unit):
    points, truth = make_moons(300, noise=0.06, random_state=0)
    labels = labels_of(points)
    assert adjusted_rand_score(labels, truth) > 0.95
    assert np.array_equal(labels_of(unit * points[::-1]), labels[::-1])
    assert counts(unit * read("dbscan_eps_units")) == [0, 25, 25, 25]


@pytest.mark.parametrize("shape", [(30, 2), (300, 1), (3000, 1), (300, 2), (20_000, 2), (500, 10)])
def test_one_blob_is_one_cluster(shape):
    model = fit(np.random.default_rng(3).normal(size=shape))
    assert model.flood.labels.max() == 0 and np.mean(model.flood.labels < 0) < 0.03
    assert "eps_one_group" in [note.code for note in model.notes]


def test_repeated_rows_do_not_shatter_a_group():
    assert counts(read("hdbscan_duplicates")) == [0, 150, 150]
    assert len(counts(np.random.default_rng(0).normal(size=(5000, 2)).round())) == 2
    points = make_circles(300, noise=0.04, factor=0.5, random_state=0)[0]
    assert np.array_equal(labels_of(np.tile(points, (20, 1))), np.tile(labels_of(points), 20))


@pytest.mark.parametrize("least", [0, 5])
def test_the_defaults_suit_many_rows(least):
    points, truth = make_blobs(30_000, centers=[(0, 0), (8, 0), (0, 8)], random_state=0)
    assert adjusted_rand_score(labels_of(points, 0, least), truth) > 0.97


@pytest.mark.parametrize("name", ["eps", "labels", "steps", "core", "start", "k_distances"])
def test_damaged_arrays_are_refused(name):
    arrays = fit(read("hand_dbscan"), 1, 3).arrays()
    with pytest.raises(DamageError):
        METHOD.load({**arrays, name: -1 - arrays[name][::-1]}, (), None)


def test_the_headline_counts_noise_and_no_iterations(capsys):
    from main import main

    flags = "--eps=1", "--min-samples=3", "--scale=none", "--columns=x,y"
    assert main(["cluster", str(CASES / "hand_dbscan.csv"), *flags]) == 0
    assert capsys.readouterr().out.startswith("2 clusters of 10 rows, of which 2 are noise. The")


def test_few_values_that_many_rows_share_are_split_at_a_wide_gap():
    assert counts(np.r_[np.resize([9, 10, 11], 150), np.resize(range(28, 33), 150)]) == [
        0,
        150,
        150,
    ]
    assert counts(np.resize(range(1, 6), 300)) == [0, 300]


def test_an_option_of_hdbscan_does_not_steer_it(command, save):
    flags = "cluster", save(make_blobs(200, random_state=1)[0]), "--method=dbscan", "--eps=0.2"
    assert command(*flags, "--min-cluster-size=60")["sizes"] == command(*flags)["sizes"] != []


def test_other_data_starts_with_an_automatic_radius_and_row():
    settings = Settings(method="dbscan", eps=0.15, start_row=111, seed=4)
    recipe = GALLERY["moons"].recipe
    table = generate(recipe)
    for project in edits.picked(table, recipe, settings), edits.opened(table, settings):
        assert [project.settings[name] for name in ("eps", "start_row", "seed")] == [0, 0, 4]


def test_the_gallery_has_densities_that_no_radius_suits():
    points = generate(GALLERY["densities"].recipe).values((0, 1))
    truth = np.arange(len(points)) % 3
    for eps in np.geomspace(0.05, 3, 25):
        labels = labels_of(points, eps)
        assert adjusted_rand_score(truth, labels) < 0.9 or (labels < 0).mean() > 0.1


def test_the_mean_of_all_rows_includes_noise():
    labels = np.array([0, 0, -1, LEFT_OUT], np.int16)
    means = means_of(np.array([[1.0], [3], [8], [100]]), labels, 1, np.zeros(1))
    assert means.values.tolist() == [[2], [4]]
