import ast
import runpy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_moons

from core.base.jobs import finish
from core.data.table import Revision, Table
from core.io.exports.script import export_script
from core.methods.lloyd.half_steps import Phase
from core.model.project import Center, Project
from core.model.settings import Settings
from core.model.solve import solve
from tests.core.customers import customers, plain_result


def result_of(points, start=None, **settings):
    table = Table.of_matrix("t", points, [f"x{i}" for i in range(points.shape[1])])
    placed = start and tuple(Center(np.array(at, float), i) for i, at in enumerate(start))
    settings = Settings(**({"scale": "none"} | ({"k": len(start)} if start else {}) | settings))
    return finish(solve(Project(table, table.default_features, settings, placed=placed)))


@pytest.fixture
def check(tmp_path):
    """Exports a result, runs the script and compares. It returns the script's text."""

    def run(result):
        finish(export_script(tmp_path / "a.py", result))
        found = runpy.run_path(str(tmp_path / "a.py"))
        assert found["labels"].tolist() == (result.labels + 1).tolist()
        assert found["inertia"] == pytest.approx(result.inertia, rel=1e-9)
        return (tmp_path / "a.py").read_text("utf-8")

    return run


@pytest.mark.parametrize("scale", ["standard", "minmax", "robust", "none"])
@pytest.mark.parametrize("missing", ["median", "drop"])
def test_logarithms_categories_dates_and_missing_cells(check, scale, missing):
    check(plain_result(k=5, scale=scale, missing=missing))


def test_the_best_search_starts_from_its_last_jump(check):
    result = result_of(np.random.default_rng(0).normal(size=(600, 2)), k=20)
    assert Phase.JUMP in [frame.phase for frame in result.model.steps]
    assert "KMeans(" in check(result)


@pytest.mark.parametrize("settings", [{"max_iter": 2}, {"tol": 0.1}, {"init": "partition"}])
def test_runs_that_stop_early_or_lose_a_center(check, settings):
    check(
        result_of(np.random.default_rng(0).normal(size=(600, 2)), k=12, search="once", **settings)
    )


@pytest.mark.parametrize(
    ("name", "start", "settings"),
    [
        ("seven_points", [(11, 7, 5), (3, 9, 11)], {}),
        ("empty_cluster", [(1, 0), (11, 0), (100, 0)], {}),
        ("rectangle_local_min", [(2, 0), (2, 1)], {}),
        ("two_scales", None, {"k": 4}),
        ("offset_epoch_ms", None, {"k": 3}),
        ("constant_columns", None, {"k": 2, "scale": "standard"}),
        ("square_tie", None, {"k": 2}),
        ("all_same", None, {"k": 1}),
    ],
)
def test_placed_centers_ties_and_lost_digits(check, case, name, start, settings):
    check(result_of(case(name)[0], start, **settings))


def test_answers_from_1_to_5_which_are_full_of_ties(check):
    for seed in range(12):
        points = np.random.default_rng(seed).integers(1, 6, (200, 3)).astype(float)
        check(result_of(points, k=6, search="once", seed=seed))


@pytest.mark.parametrize("assign_labels", ["kmeans", "discretize"])
@pytest.mark.parametrize(
    "graph",
    [{"affinity": "nearest_neighbors"}, {"affinity": "rbf", "gamma": 1.0}, {"affinity": "rbf"}],
)
def test_each_classic_spectral_setting(check, graph, assign_labels):
    moons = make_moons(300, noise=0.05, random_state=0)[0]
    blobs = make_blobs(300, centers=4, cluster_std=2.5, random_state=1)[0]
    for points, k in (moons, 2), (blobs, 6):
        settings = graph | {"scale": "standard", "assign_labels": assign_labels}
        check(result_of(points, k=k, method="spectral", **settings))


def test_the_automatic_graph_says_that_it_has_no_equivalent(tmp_path, capsys):
    finish(export_script(tmp_path / "a.py", plain_result(method="spectral")))
    assert len(runpy.run_path(str(tmp_path / "a.py"))["labels"]) == 23
    assert "no equivalent" in capsys.readouterr().out


def test_it_runs_alone_and_users_text_stays_text(tmp_path):
    table, text = customers(), '"""\nraise SystemExit(7) # {0}'
    table = replace(
        table.with_columns({2: Revision(replace(table.columns[2], name=f"={text}"))}), name=text
    )
    path, result = tmp_path / "it's {a} 表.py", plain_result(table)
    finish(export_script(path, result))
    done = subprocess.run(
        [sys.executable, "-I", path], capture_output=True, text=True, cwd=tmp_path.parent
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert float(done.stdout.removeprefix("Inertia:")) == pytest.approx(result.inertia)
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    imports = [n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
    modules = {getattr(n, "module", n.names[0].name).split(".")[0] for n in imports}
    assert modules - sys.stdlib_module_names == {"numpy", "sklearn"}
    assert next(tmp_path.glob("*.csv")).read_text("utf-8-sig").startswith("\"'=")


def test_the_csv_replaces_no_file_and_is_not_repeated(check, save, tmp_path):
    other = save("mine", "a-data.csv")
    check(plain_result(k=2))
    check(plain_result(k=3))
    check(plain_result(feature_indices=(1, 2)))
    assert other.read_text("utf-8") == "mine"
    assert {p.name for p in tmp_path.glob("*.csv")} == {
        "a-data.csv",
        "a-data-2.csv",
        "a-data-3.csv",
    }
