"""The default preparation, and the result that it leads to."""

import csv
import runpy

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.metrics import adjusted_rand_score

from core.base.jobs import finish
from core.data.preparation import prepare
from core.data.preparation.logarithms import Logarithms
from core.data.table import Table
from tests.nuisances import NUISANCES, as_csv


def space_of(values, scale="auto"):
    table = Table.of_matrix("t", values, [f"x{i}" for i in range(values.shape[1])])
    return finish(prepare.prepare(table, table.default_features, scale, "median"))


@pytest.fixture
def random():
    return np.random.default_rng(5)


@pytest.mark.parametrize("nuisance", NUISANCES)
def test_planted_groups_are_found_and_repeated_everywhere(command, save, tmp_path, nuisance):
    values, groups = NUISANCES[nuisance](np.random.default_rng(101))
    path, k = save(as_csv(values)), groups.max() + 1
    project, script = tmp_path / "a.centroid", tmp_path / "a.py"
    answer = command("cluster", path, "-k", k, "--labels", "--out", project)
    labels = np.array(answer["labels"])
    assert adjusted_rand_score(groups[groups >= 0], labels[groups >= 0]) > 0.95
    assert answer["sizes"] == np.bincount(labels)[1:].tolist() == sorted(answer["sizes"])[::-1]
    assert set(answer["outliers"]) <= set(np.flatnonzero(groups < 0) + 1)
    assert command("cluster", project, "--labels", "--out", script)["labels"] == answer["labels"]
    predicted = command("predict", project, path)
    assert (predicted["labels"], predicted["outliers"]) == (answer["labels"], answer["outliers"])
    assert runpy.run_path(str(script))["labels"].tolist() == answer["labels"]


@pytest.mark.parametrize("n", [30, 300, 20_000])
def test_plain_data_is_standardized_exactly(random, n):
    groups = np.array([20, 50, 80])[random.choice(3, (n, 1), p=[0.6, 0.3, 0.1])]
    plain = np.c_[random.normal(size=(n, 3)), random.random((n, 2)), random.normal(groups, 5)]
    for values in plain, load_iris().data, load_wine().data:
        assert np.array_equal(space_of(values).points, space_of(values, "standard").points)


def test_skewed_amounts_take_a_logarithm_that_suits_their_sign(random):
    amounts = random.lognormal(4, 1.2, (500, 4))
    amounts[::4, 1] = 0
    amounts[::10, 2] *= -1
    amounts[:, 3] *= -1
    space = space_of(np.c_[amounts, random.normal(50, 5, 500)])
    assert space.logarithms.taken.tolist() == [True] * 4 + [False]
    assert space.logarithms.symmetric.tolist() == [False, False, True, True, False]
    assert (space.logarithms.shifts[0], len(space.outliers)) == (0, 0)
    assert space.to_own_units(space.points)[:, :4] == pytest.approx(amounts, abs=1e-9)


def test_the_symmetric_logarithm_by_hand():
    logarithms = Logarithms(np.array([2.0, 1, np.nan]), np.array([True, False, False]))
    values = np.array([[-18.0, 9, -3], [198, 0, 4]])
    assert logarithms.apply(values) == pytest.approx(np.array([[-1, 1, -3], [2, 0, 4]]))
    assert logarithms.invert(logarithms.apply(values)) == pytest.approx(values)


def test_a_rare_yes_lies_close_to_no(random):
    space = space_of(np.c_[random.normal(size=500), np.arange(500) < 10, np.arange(500) % 2])
    # Standardized, they would lie 1 / sqrt(0.02 * 0.98) apart. The weight is 0.02 / 0.25.
    assert np.ptp(space.points[:, 1:], axis=0) == pytest.approx([0.08 / 0.14, 2])


def test_an_outlier_changes_nothing_for_the_other_rows(random):
    values = random.normal(50, 5, (200, 3))
    space = space_of(np.insert(values, 7, [50, 5000, 50], axis=0))
    assert space.outliers.tolist() == [7]
    assert space.points == pytest.approx(space_of(values, "standard").points)


@pytest.mark.parametrize(("n", "far", "outliers"), [(100, 3, 0), (400, 4, 4), (10_000, 60, 0)])
def test_far_rows_are_a_group_if_they_are_many(random, n, far, outliers):
    values = random.normal(50, 1, (n, 3)) + 40 * (np.arange(n) < far)[:, None]
    assert len(space_of(values).outliers) == outliers


def test_a_far_group_does_not_flatten_the_other_rows(command, save, random):
    groups = np.repeat([0, 1, 2, 3], [130, 130, 128, 12])
    values = random.normal(np.array([(20, 20), (50, 60), (80, 20), (9000, 40)])[groups], 5)
    assert command("cluster", save(values), "-k", 4)["sizes"] == [130, 130, 128, 12]


@pytest.mark.parametrize("scale", ["standard", "minmax", "robust", "none"])
def test_the_other_scalings_adjust_nothing(random, scale):
    values = np.c_[random.lognormal(0, 2, 300), np.arange(300) < 5, np.r_[1e6, random.random(299)]]
    logarithms, weights, outliers, _ = space_of(values, scale).adjustments
    assert (logarithms.taken.any(), weights.tolist(), len(outliers)) == (False, [1, 1, 1], 0)


@pytest.mark.parametrize("method", ["kmeans", "spectral"])
def test_an_outlier_is_labeled_and_marked_in_the_export(command, cases, tmp_path, method):
    path, out = cases / "tables" / "outlier.csv", tmp_path / "out.csv"
    answer = command("cluster", path, "-k", 3, "--method", method, "--labels", "--out", out)
    assert (answer["outliers"], answer["sizes"] == [51, 50, 49], sum(answer["sizes"])) == (
        [8],
        True,
        150,
    )
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [int(row["cluster"]) for row in rows] == answer["labels"]
    assert [i + 1 for i, row in enumerate(rows) if row["outlier"] == "yes"] == [8]
    assert command("cluster", out, "-k", 3)["columns"] == ["spend", "visits"]


def test_a_project_keeps_its_adjustments_when_the_rules_change(
    command, save, tmp_path, monkeypatch
):
    values, _ = NUISANCES["Log-normal amounts"](np.random.default_rng(1))
    values[5, 0] *= 1e9
    saved = command("cluster", save(values), "-k", 3, "--labels", "--out", tmp_path / "a.centroid")
    assert saved["outliers"] == [6]
    for rule in "choose_logarithms", "find_outliers":
        monkeypatch.delattr(prepare, rule)
    assert command("cluster", tmp_path / "a.centroid", "--labels") == saved


def test_log_names_the_only_logarithms(command, save, random):
    path = save(random.lognormal(0, 1.5, (300, 2)))
    for options, codes in (((), ["logarithms_taken"]), (("--log", "x1"), [])):
        notes = command("cluster", path, "-k", 1, *options)["notes"]
        assert [note["code"] for note in notes if "log" in note["code"]] == codes


def test_new_rows_are_read_as_the_clustered_ones_were(command, save, cases, tmp_path):
    """Alone, these rows would show neither the whole scale nor that 99 is a code."""
    project = tmp_path / "a.centroid"
    for name, rows in (
        ("likert_words", [0, 1]),
        ("sentinel", None),
        ("pivot", [2]),
        ("yes_no", [0]),
    ):
        path = cases / "tables" / f"{name}.csv"
        labels = command("cluster", path, "-k", 3, "--labels", "--out", project)["labels"]
        header, *lines = path.read_text().splitlines()
        rows = rows or [next(i for i, line in enumerate(lines) if ",99" in line)]
        new = save("\n".join([header, *(lines[row] for row in rows)]))
        alone, whole = (command("predict", project, file) for file in (new, path))
        assert alone["labels"] == [labels[row] for row in rows]
        assert alone["distances"] == pytest.approx([whole["distances"][row] for row in rows])


@pytest.mark.parametrize(("n", "typos"), [(50, 3), (100, 3), (400, 12)])
def test_scattered_typos_in_one_column_are_no_group(random, n, typos):
    values = random.normal(np.array([(20, 20), (50, 60), (80, 20)])[np.arange(n) % 3], 4)
    values[:typos, 0] *= np.resize([100, 1000, 30, 300], typos)
    assert space_of(values).outliers.tolist() == list(range(typos))


def test_new_codes_are_missing_and_new_typos_are_marked(command, save, cases, tmp_path):
    project = tmp_path / "a.centroid"
    command("cluster", cases / "tables" / "sentinel.csv", "-k", 3, "--out", project)
    rows = "".join(f"1,{q2},1,1,1\n" for q2 in ("", 99, 999, 40))  # q2 had no code before
    answer = command("predict", project, save("q1,q2,q3,q4,q5\n" + rows))
    assert (len(set(answer["distances"][:3])), answer["outliers"]) == (1, [4])
