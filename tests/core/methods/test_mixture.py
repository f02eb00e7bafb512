"""Gaussian mixtures: the traps, the step by hand, the references, and scikit-learn's EM."""

import csv
import runpy
import warnings

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from core.base.jobs import finish
from core.base.validation import DamageError
from core.data.generators import GALLERY, generate
from core.data.table import Table
from core.methods.mixture.model import MixtureModel
from core.methods.mixture.params import TYPES
from core.model.project import Project
from core.model.settings import Settings
from core.model.solve import solve
from tests.conftest import ROOT

CASES = ROOT / "tests" / "cases" / "methods"
IRIS = load_iris()


def fitted(points, k=None, **settings):
    table = Table.of_matrix("", points, [f"x{i}" for i in range(points.shape[1])])
    settings |= {"k": k} if k else {"k_by": "bic"}
    settings = Settings(method="mixture", scale="none", **settings)
    return finish(solve(Project(table, tuple(range(points.shape[1])), settings)))


def read(name):
    values = np.loadtxt(CASES / f"gmm_{name}.csv", delimiter=",", skiprows=1, ndmin=2)
    return (values[:, :-1].copy(), values[:, -1]) if values.shape[1] > 1 else (values, None)


def likelihood(result):
    return result.frame.objective


def blobs(seed, n, d, k=3, apart=3):
    random = np.random.default_rng(seed)
    groups = random.integers(k, size=n)
    shapes = np.eye(d) + random.normal(0, 0.4 / d**0.5, (k, d, d))
    offsets = np.einsum("nij,nj->ni", shapes[groups], random.normal(size=(n, d)))
    return random.normal(0, apart, (k, d))[groups] + offsets


def as_csv(points):
    lines = [[f"x{i}" for i in range(points.shape[1])], *points.tolist()]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def test_a_column_that_is_the_sum_of_others_is_left_out():
    points, truth = read("total_column")
    result = fitted(points, 2, covariance="full")
    assert adjusted_rand_score(result.labels, truth) == 1
    assert likelihood(result) == pytest.approx(-6021.9294, abs=1e-4)
    assert result.centers[:, 2] == pytest.approx(result.centers[:, :2].sum(axis=1))
    assert [note.code for note in result.model.notes] == ["dependent_columns"]


def test_rounded_answers_are_one_cluster():
    result = fitted(read("likert")[0])
    assert result.k == 1
    assert (likelihood(result), result.model.bic) == pytest.approx((-1183.5127, 2418.3594))
    many = np.random.default_rng(0).normal(3, 0.9, (4000, 2)).round().clip(0, 6)
    assert fitted(many, covariance="diag").k == 1


@pytest.mark.parametrize(("factor", "expected"), [(1, 2609.7544), (1e4, -705.9682)])
def test_small_units_do_not_matter(factor, expected):
    points, truth = read("small_units")
    result = fitted(points * factor, covariance="full")
    assert (result.k, adjusted_rand_score(result.labels, truth)) == (3, 1)
    assert likelihood(result) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_the_start_ignores_units(seed):
    points, truth = read("stripes")
    result = fitted(points, 2, covariance="full", seed=seed)
    assert adjusted_rand_score(result.labels, truth) == 1
    assert likelihood(result) == pytest.approx(-1621.0814, abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_it_does_not_stop_early(seed):
    result = fitted(read("early_stop")[0], 2, covariance="full", seed=seed)
    assert result.model.is_converged
    assert result.model.result.weights == pytest.approx([0.815, 0.185], abs=1e-3)
    assert likelihood(result) == pytest.approx(-494.5885, abs=1e-4)
    assert np.diff([frame.objective for frame in result.model.frames]).min() > -1e-9


def test_one_step_by_hand(command):
    flags = "--covariance=full", "--centers=1;3", "--max-iter=1", "--scale=none", "--steps"
    answer = command("cluster", CASES / "hand_em.csv", *flags)
    e, m, _ = answer["steps"]
    assert (e["phase"], m["phase"]) == ("e", "m")
    assert np.ravel(e["variances"]) == pytest.approx([1, 1])
    assert e["log_likelihood"] == pytest.approx(-7.15818698)
    assert np.ravel(answer["centers"]) == pytest.approx([0.65517534, 3.34482466])
    assert np.ravel(m["variances"]) == pytest.approx([0.69144664] * 2)
    assert answer["weights"] == pytest.approx([0.5, 0.5])
    assert answer["log_likelihood"] == pytest.approx(-6.46185630)
    assert (answer["converged"], answer["notes"][-1]["code"]) == (False, "iteration_limit")


@pytest.mark.parametrize("seed", range(5))
def test_iris_in_three(seed):
    result = fitted(IRIS.data, 3, covariance="full", seed=seed)
    assert (likelihood(result), result.sizes.tolist()) == (pytest.approx(-180.185477), [55, 50, 45])
    assert adjusted_rand_score(result.labels, IRIS.target) == pytest.approx(0.903874)


def test_with_no_k_bic_chooses_and_a_later_k_holds(command, save, refusal):
    path = save(as_csv(IRIS.data))
    saved = path.with_suffix(".centroid")
    answer = command("cluster", path, "--method=mixture", "--scale=none", "--out", saved)
    assert (answer["k"], answer["covariance"]) == (2, "full")
    assert answer["bic"] == pytest.approx(574.017832)
    assert command("cluster", saved)["k"] == 2
    assert command("cluster", saved, "-k4")["k"] == 4
    refusal("cluster", path)


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize(("n", "d"), [(130, 1), (256, 2), (700, 7), (9000, 3)])
def test_each_step_is_scikit_learns(kind, n, d):
    points = blobs(n, n, d)
    result = fitted(points, 3, covariance=kind, max_iter=6)
    model = result.model
    _, weights, means, covariances = model.states[0].gaussians
    precisions = np.linalg.inv(covariances) if covariances.ndim == 3 else 1 / covariances
    precisions = {"tied": precisions[0], "spherical": precisions[:, 0]}.get(kind, precisions)
    start = {"weights_init": weights, "means_init": model.coordinates.expand(means)}
    steps = {"max_iter": len(model.states) - 1, "tol": 0, "reg_covar": 0, "init_params": "random"}
    peer = GaussianMixture(3, covariance_type=kind, precisions_init=precisions, **start, **steps)
    with warnings.catch_warnings(action="ignore"):
        peer.fit(points)
    assert result.centers == pytest.approx(peer.means_)
    assert model.bic == pytest.approx(peer.bic(points), rel=1e-10)
    assert np.array_equal(result.labels, peer.predict(points))
    assert result.blends.probabilities == pytest.approx(peer.predict_proba(points).max(axis=1))


@pytest.mark.parametrize("n", [200, 6000])
def test_row_order_units_and_offsets_do_not_matter(n):
    points, order = blobs(1, n, 3), np.random.default_rng(0).permutation(n)
    first = fitted(points, 3, covariance="full")
    moved = fitted(points[order] * [1e-6, 1, 1e6] + [0, 1e9, 0], 3, covariance="full")
    assert np.array_equal(first.labels[order], moved.labels)
    assert likelihood(moved) == pytest.approx(likelihood(first))


@pytest.mark.parametrize(
    "points", [[[1.5, 2]], [[1.5, 2]] * 9, [[0.5], [2.5]], np.eye(4, 9), [[0, 7.5], [1, 7.5]] * 9]
)
@pytest.mark.parametrize("kind", ["auto", *TYPES])
def test_degenerate_tables_have_a_result(points, kind):
    result = fitted(np.array(points, float), covariance=kind)
    assert np.isfinite([result.model.bic, *result.centers.ravel()]).all()
    assert result.sizes.sum() == len(points)
    assert MixtureModel.from_arrays(result.model.arrays(), ()).fits(result.space)


def test_a_constant_column_changes_nothing():
    points = blobs(2, 100, 2)
    wider = fitted(np.column_stack([np.full(100, 0.1), points]), 3)
    assert likelihood(wider) == pytest.approx(likelihood(fitted(points, 3)))
    assert "dependent_columns" not in [note.code for note in wider.model.notes]


def test_a_mean_far_from_all_rows_is_an_empty_cluster(command, save):
    flags = "--method=mixture", "--scale=none", "--centers=0,0;1,1;1e6,1e6"
    assert command("cluster", save(as_csv(blobs(3, 90, 2))), *flags)["sizes"][2] == 0


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize("limit", [2, 300])
def test_exports_have_the_probabilities_of_the_script(command, save, tmp_path, kind, limit):
    path = save(as_csv(blobs(4, 120, 2, apart=2)))
    flags = "-k3", f"--covariance={kind}", f"--max-iter={limit}", "--labels", "--out"
    for name in ("a.centroid", "a.csv", "a.py"):
        answer = command("cluster", path, *flags, tmp_path / name)
    command("predict", tmp_path / "a.centroid", path, "--out", tmp_path / "new.csv")
    script = runpy.run_path(str(tmp_path / "a.py"))
    assert script["labels"].tolist() == answer["labels"]
    for name in ("a.csv", "new.csv"):
        rows = csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines())
        found = [float(row["probability"]) for row in rows]
        assert found == pytest.approx(script["probabilities"].max(axis=1), abs=1e-3)


def test_damaged_arrays_and_other_data_are_refused():
    result = fitted(blobs(5, 80, 2), 2, covariance="full")
    arrays = result.model.arrays()
    for name, values in arrays.items():
        for damaged in (values[None], np.full(values.shape, np.nan)):
            with pytest.raises(DamageError):
                MixtureModel.from_arrays({**arrays, name: damaged}, ())
    assert not result.model.fits(fitted(blobs(6, 80, 2), 2).space)


def test_it_finds_the_gallerys_overlapping_ellipses():
    table = generate(GALLERY["ellipses"].recipe)
    result = fitted(table.values([0, 1]))
    assert (result.k, result.model.result.kind) == (3, "full")
    assert adjusted_rand_score(result.labels, table.groups) > 0.7
