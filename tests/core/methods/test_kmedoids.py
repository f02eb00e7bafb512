"""k-medoids and its distances, against worked examples and plain implementations."""

import csv
import runpy
from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.metrics import adjusted_rand_score, silhouette_score

from core.base.jobs import finish
from core.base.validation import DamageError
from core.data.table import Table
from core.io.readers.reading import read_table
from core.methods.distances import Metric, distance_in
from core.methods.kmedoids import KMedoids
from core.methods.start import Start
from core.model.project import Project
from core.model.settings import Settings
from core.model.solve import solve, space_of
from tests.conftest import ROOT

CASES = ROOT / "tests" / "cases" / "methods"
METRICS = "euclidean", "manhattan", "gower"
IRIS = load_iris().data


def fit(points, k, **settings):
    table = Table.of_matrix("", np.array(points, float), [f"c{i}" for i in range(len(points[0]))])
    settings = Settings(**{"method": "kmedoids", "k": k, "scale": "none"} | settings)
    return finish(solve(Project(table, tuple(range(len(points[0]))), settings)))


def plain_distances(these, metric, those=None, categories=()):
    """From the definitions. Gower's ranges are those of `those`."""
    those = these if those is None else those
    if metric != "gower":
        return cdist(these, those, {"manhattan": "cityblock"}.get(metric, metric))
    parts = np.abs(these[:, None] - those)
    ranges = np.nanmax(those, axis=0) - np.nanmin(those, axis=0)
    for column, width in enumerate(ranges):
        part = parts[..., column]
        part[:] = np.sign(part) if column in categories else part / (width or np.inf)
    shared = np.isfinite(parts).sum(axis=2)
    return np.where(shared, np.nansum(parts, axis=2) / np.maximum(shared, 1), 1)


def gower_pairs(name, columns):
    table = finish(read_table(CASES / name))
    chosen = tuple(i for i, f in enumerate(table.features) if f.column.name in columns.split())
    distance = distance_in(finish(space_of(Project(table, chosen, Settings()))), Metric.GOWER)
    return [distance.between(a[None], b)[0] for a, b in combinations(distance.points, 2)]


@pytest.mark.parametrize(
    ("name", "columns", "expected"),
    [
        ("hand_gower.csv", "age income colour member", [7 / 16, 1 / 2, 1, 3 / 4, 13 / 16, 1 / 2]),
        ("gower_flat_and_zero_max.csv", "depth flat kind", [1 / 6, 2 / 3, 1 / 2]),
        ("gower_flat_and_zero_max.csv", "depth kind", [1 / 4, 1, 3 / 4]),
        ("gower_no_overlap.csv", "x kind", [1, 1 / 2, 1, 0, 1, 3 / 4]),  # undefined counts as 1
    ],
)
def test_gower_by_hand(name, columns, expected):
    assert gower_pairs(name, columns) == pytest.approx(expected)


def test_only_complete_rows_are_medoids(command):
    answer = command(
        "cluster", CASES / "gower_hollow_medoid.csv", "-k2", "--method=kmedoids", "--columns=x,kind"
    )
    assert (answer["metric"], answer["medoids"], answer["sizes"]) == ("gower", [3, 8], [6, 5])
    assert answer["cost"] == pytest.approx(6 / 14)
    assert "gower_gaps" in [note["code"] for note in answer["notes"]]


@pytest.mark.parametrize("k", [3, 4])
def test_rows_with_gaps_are_medoids_where_there_are_no_others(command, k):
    path = CASES / "gower_no_overlap.csv"
    answer = command("cluster", path, "-k", k, "--metric=gower", "--columns=x,kind")
    assert len(set(answer["medoids"])) == k
    assert min(answer["sizes"]) == 1
    assert "medoids_incomplete" in [note["code"] for note in answer["notes"]]


@pytest.mark.parametrize("seed", range(5))
def test_iris(command, save, seed):
    options = "cluster", save(IRIS), "-k3", "--method=kmedoids", "--scale=none", "--seed", seed
    answer = command(*options)
    assert (answer["metric"], answer["medoids"]) == ("euclidean", [79, 8, 113])
    assert answer["cost"] == pytest.approx(98.131155, abs=1e-6)
    assert command(*options, "--metric=manhattan")["cost"] == pytest.approx(162.5)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize(
    ("n", "d", "k", "search", "init"),
    [
        (9, 1, 1, "best", "kmeans++"),
        (33, 3, 33, "once", "rows"),
        (70, 2, 5, "once", "partition"),
        (300, 9, 4, "restarts", "farthest"),
        (500, 2, 40, "once", "rows"),
        (900, 4, 6, "best", "kmeans++"),
    ],
)
def test_each_swap_gains_and_none_is_left(metric, n, d, k, search, init):
    points = np.random.default_rng(n).normal(size=(n, d))
    result = fit(points, k, metric=metric, search=search, init=init)
    matrix, frames = plain_distances(points, metric), result.model.frames
    for frame in frames[1:]:
        assert frame.objective == pytest.approx(matrix[:, frame.rows].min(axis=1).sum())
        assert np.array_equal(frame.labels(result.space), matrix[:, frame.rows].argmin(axis=1))
    for before, after in pairwise(frames[1:-1]):
        assert after.objective < before.objective
        assert (after.rows != before.rows).sum() == 1
        assert after.changed == (after.labels(result.space) != before.labels(result.space)).sum()
    for cluster in range(k):
        rest = matrix[:, np.delete(result.frame.rows, cluster)].min(axis=1, initial=np.inf)
        assert np.minimum(matrix, rest).sum(axis=1).min() >= result.frame.objective * (1 - 1e-9)
    assert (np.diff(result.sizes) <= 0).all()


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("n", [40, 1000])
def test_the_order_of_the_rows_decides_no_tie(metric, n):
    random = np.random.default_rng(n)
    points = random.integers(5, size=(n, 3)) / 10
    first = fit(points, 5, metric=metric, scale="standard")
    for _ in range(3):
        order = random.permutation(n)
        other = fit(points[order], 5, metric=metric, scale="standard")
        assert np.array_equal(other.labels, first.labels[order])
        assert np.array_equal(points[order][other.frame.rows], points[first.frame.rows])


@pytest.mark.parametrize("metric", METRICS)
def test_degenerate_tables(metric):
    assert fit([[3.0]], 1, metric=metric).frame.objective == 0
    assert fit([[3.0, 1.0]] * 50, 1, metric=metric).sizes.tolist() == [50]
    line = np.array([[0, 7], [1, 7], [2, 7], [3, 7], [4, 7], [20, 7], [21, 7], [22, 7]])
    for points in (line, line + 1e12, line * 1e100, line[:, :1]):
        assert fit(points, 2, metric=metric).frame.rows.tolist() == [2, 6]


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize(("apart", "unit"), [(0, 1), (6, 1e-100), (30, 1e100), (1e9, 1)])
def test_the_quick_pass_misses_no_swap(metric, apart, unit):
    random = np.random.default_rng(2)
    points = unit * (random.normal(size=(400, 3)) + apart * random.integers(2, size=(400, 3)))
    if metric == "gower" and apart < 10:
        points[::3, 0] = np.nan
    frame, matrix = (
        fit(points, 9, metric=metric, search="once").frame,
        plain_distances(points, metric),
    )
    candidates = matrix[np.isfinite(points).all(axis=1)]
    cost = matrix[:, frame.rows].min(axis=1).sum()
    for cluster in range(9):
        rest = matrix[:, np.delete(frame.rows, cluster)].min(axis=1)
        assert np.minimum(candidates, rest).sum(axis=1).min() >= cost * (1 - 1e-9)


def test_too_few_distinct_rows_are_refused(refusal, save):
    path = save(np.array([[1.5, 2], [3, 4]] * 5))
    assert "only 2 distinct rows" in refusal("cluster", path, "-k3", "--method=kmedoids")


def test_placed_centers_become_the_nearest_rows_and_keep_their_order(command, save):
    path = save("x\n0.5\n1.5\n2.5\n10.5\n11.5\n12.5\n13.5\n14.5\n")
    answer = command("cluster", path, "--method=kmedoids", "--centers=0;0", "--steps")
    assert answer["steps"][0]["medoids"] == [1, 2]
    assert [step["phase"] for step in answer["steps"]] == ["assign", "swap", "end"]
    assert answer["medoids"] == [6, 2]


def test_improving_leaves_a_local_optimum():
    result = fit(IRIS, 3, metric="manhattan")
    params, costs = result.project.settings.params, []
    for improves in (False, True):
        start = Start(tuple(IRIS[[7, 99, 147]]), improves)  # where R's `pam` stops
        model = finish(KMedoids().fit(result.space, params, 0, start, None))
        costs.append(model.frames[-1].objective)
    assert costs == pytest.approx([164.7, 162.5])


@pytest.mark.parametrize("more", [[], ["--centers=0,0;0,0;0,0"]])
def test_large_data_is_searched_on_samples(command, save, monkeypatch, more):
    monkeypatch.setattr("core.methods.kmedoids.search._LARGE_SAMPLE", 1500)
    random = np.random.default_rng(1)
    truth = random.integers(3, size=20_001)
    points = random.normal(size=(len(truth), 2)) + 20 * truth[:, None]
    options = "-k3", "--method=kmedoids", "--scale=none", "--labels", *more
    answer = command("cluster", save(points), *options)
    assert adjusted_rand_score(answer["labels"], truth) == 1
    medoids = points[np.array(answer["medoids"]) - 1]
    assert answer["cost"] == pytest.approx(cdist(points, medoids).min(axis=1).sum())
    assert np.abs(np.sort(medoids, axis=0) - [[0], [20], [40]]).max() < 0.2
    assert "medoids_sampled" in [note["code"] for note in answer["notes"]]


def mixed(seed, n):
    """Return a table of two numbers, one of them skewed, and a category, with gaps; and its CSV."""
    random = np.random.default_rng(seed)
    values = np.c_[random.random(n), np.exp(6 * random.random(n)), random.integers(3, size=n)]
    values[np.arange(0, n, 4), random.integers(3, size=len(values[::4]))] = np.nan
    names = {"0.0": "red", "1.0": "green", "2.0": "blue"}
    lines = (f"{x},{y},{names.get(str(kind), '')}\n".replace("nan", "") for x, y, kind in values)
    return values, "x,y,kind\n" + "".join(lines)


def test_gower_reads_the_gaps_in_scores_exports_scripts_and_new_rows(
    command, save, tmp_path, capsys
):
    values, text = mixed(0, 120)
    options = "cluster", save(text), "-k4", "--method=kmedoids", "--columns=x,y,kind", "--labels"
    answer = command(*options, "--silhouette", "--all-distances", "--out", tmp_path / "out.csv")
    assert (answer["log_columns"], answer["outliers"]) == (["y"], [])
    matrix, medoids = plain_distances(values, "gower", None, [2]), np.array(answer["medoids"]) - 1
    assert answer["labels"] == (matrix[:, medoids].argmin(axis=1) + 1).tolist()
    assert answer["cost"] == pytest.approx(matrix[:, medoids].min(axis=1).sum())
    expected = silhouette_score(matrix, answer["labels"], metric="precomputed")
    assert answer["silhouette"] == pytest.approx(expected)
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))[1:]
    exported = np.array([row[5:10] for row in rows], float)
    assert exported == pytest.approx(np.c_[matrix[:, medoids].min(axis=1), matrix[:, medoids]])

    command(*options, "--out", tmp_path / "again.py")
    assert runpy.run_path(str(tmp_path / "again.py"))["labels"].tolist() == answer["labels"]
    assert float(capsys.readouterr().out.split()[1]) == pytest.approx(answer["cost"])

    command(*options, "--out", tmp_path / "a.centroid")
    new, text = mixed(1, 60)
    new = np.vstack([new, [9, 1, 3]])  # beyond the range, and of a level that is new
    path = save(text + "9,1,pink\n", "new.csv")
    found = command("predict", tmp_path / "a.centroid", path, "--out", tmp_path / "new.xlsx")
    matrix = plain_distances(new, "gower", values, [2])[:, medoids]
    assert found["labels"] == (matrix.argmin(axis=1) + 1).tolist()
    assert found["distances"] == pytest.approx(matrix.min(axis=1))


@pytest.mark.parametrize(
    "options",
    [
        ["--columns=kind"],
        ["--columns=x,y"],
        ["--columns=x,kind", "--missing=zero"],
        ["--missing=drop"],
    ],
)
def test_the_gower_script_agrees(command, save, tmp_path, capsys, options):
    path, script = save(mixed(2, 40)[1]), tmp_path / "again.py"
    answer = command(
        "cluster", path, "-k2", "--metric=gower", "--labels", "--out", script, *options
    )
    labels = runpy.run_path(str(script))["labels"].tolist()
    assert labels == [label for label in answer["labels"] if label]
    assert float(capsys.readouterr().out.split()[1]) == pytest.approx(answer["cost"])


def test_manhattan_silhouettes(command, save):
    options = "-k3", "--metric=manhattan", "--scale=none", "--labels", "--silhouette"
    answer = command("cluster", save(IRIS), *options)
    expected = silhouette_score(IRIS, answer["labels"], metric="manhattan")
    assert answer["silhouette"] == pytest.approx(expected)


@pytest.mark.parametrize("metric", METRICS)
def test_an_outlier_joins_its_nearest_medoid(metric):
    points = np.random.default_rng(3).normal(size=(100, 2)) + np.repeat([[0], [8]], 50, axis=0)
    result = fit(np.vstack([[[900, 900]], points]), 2, metric=metric, scale="auto")
    assert result.space.outliers.tolist() == [0]
    assert (result.sizes.tolist(), result.row_labels[0]) == ([51, 50], result.row_labels[-1])
    assert result.row_labels[result.frame.rows].tolist() == [0, 1]


def test_damaged_or_foreign_arrays_are_refused():
    result = fit(IRIS, 3)
    arrays, params = result.model.arrays(), result.project.settings.params
    assert KMedoids().load(arrays, (), params).fits(result.space)
    for name, values in arrays.items():
        with pytest.raises(DamageError):
            KMedoids().load(arrays | {name: values[:-1]}, (), params)
    for other in (IRIS[:100], IRIS[::-1], IRIS[:, :2]):
        assert not result.model.fits(fit(other, 3).space)
