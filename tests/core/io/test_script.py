import ast
import json
import os
import re
import runpy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import load_iris, make_blobs, make_moons

from core.base.jobs import finish
from core.base.source_code import MOST_TRIAL_ROWS, import_lines
from core.data.table import Revision, Table
from core.io.exports.script import export_script
from core.methods.lloyd.half_steps import Phase
from core.model.project import Center, Project
from core.model.settings import Settings
from core.model.solve import solve
from tests.core.customers import customers, plain_result

MOONS = make_moons(300, noise=0.05, random_state=0)[0]
PYPLOT = """
import json, types

cm = types.SimpleNamespace(turbo=float)

def __getattr__(name):
    return lambda *args, **options: print(json.dumps([name, args, options], default=plain))

def plain(value):
    return value.tolist()
"""


def skewed():
    """Return a table with a skewed column, missing cells and two outliers."""
    random = np.random.default_rng(0)
    values = np.c_[random.lognormal(8, 1.2, 400), random.normal(40, 10, (400, 2))].round(1)
    values[::30, 1], values[[7, 91], 2] = np.nan, (9000, -7000)
    return values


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
        assert (
            found["labels"].tolist() == (result.row_labels[result.space.labeled_rows] + 1).tolist()
        )
        assert found["inertia"] == pytest.approx(result.inertia, rel=1e-9)
        return (tmp_path / "a.py").read_text("utf-8")

    return run


@pytest.mark.parametrize("scale", ["auto", "standard", "minmax", "robust", "none"])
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
    blobs = make_blobs(300, centers=4, cluster_std=2.5, random_state=1)[0]
    for points, k in (MOONS, 2), (blobs, 6):
        settings = graph | {"scale": "standard", "assign_labels": assign_labels}
        check(result_of(points, k=k, method="spectral", **settings))


def test_the_automatic_graph_says_when_it_has_no_equivalent(tmp_path, capsys):
    points = np.random.default_rng(0).normal(size=(300, 2))
    finish(
        export_script(tmp_path / "a.py", result_of(points, k=9, method="spectral", scale="auto"))
    )
    assert not capsys.readouterr().out
    assert len(runpy.run_path(str(tmp_path / "a.py"))["labels"]) == 300
    assert "no equivalent" in capsys.readouterr().out
    assert "StandardScaler()" in (tmp_path / "a.py").read_text("utf-8")


@pytest.mark.parametrize(
    ("scale", "scaler"),
    [("auto", "StandardScaler"), ("minmax", "MinMaxScaler"), ("robust", "RobustScaler")],
)
def test_iris_is_under_50_lines_with_a_scaler_and_rounded_centers(check, scale, scaler):
    text = check(result_of(load_iris().data, k=3, scale=scale))
    assert len(text.splitlines()) < 50
    assert f"scaler = {scaler}()" in text
    assert "init=scaler.transform(start)" in text
    assert not re.search(r"\.\d{5}", text)


def test_gaps_logarithms_and_outliers_are_under_75_lines(check):
    text = check(result_of(skewed(), k=4, scale="auto"))
    assert len(text.splitlines()) < 75
    assert all(
        part in text for part in ("SimpleImputer(", "log10", "is_outlier", "StandardScaler(")
    )


@pytest.mark.parametrize("assign_labels", ["kmeans", "discretize"])
@pytest.mark.parametrize("affinity", ["auto", "nearest_neighbors", "rbf"])
def test_moons_are_under_60_lines_with_the_plain_estimator(check, affinity, assign_labels):
    settings = {"affinity": affinity, "assign_labels": assign_labels, "scale": "auto"}
    text = check(result_of(MOONS, k=2, method="spectral", **settings))
    assert len(text.splitlines()) < 60
    assert "SpectralClustering(" in text


def test_large_data_is_exported_without_a_spectral_trial(check, monkeypatch):
    points = make_moons(MOST_TRIAL_ROWS + 1, noise=0.1, random_state=0)[0]
    result = result_of(points, k=2, method="spectral", affinity="nearest_neighbors", scale="auto")
    monkeypatch.setattr("sklearn.cluster.SpectralClustering", lambda **_: pytest.fail("a trial"))
    assert "spectral_embedding(" in check(result)


def test_ties_survive_scaling(check):
    for seed in range(8):
        points = np.random.default_rng(seed).integers(1, 6, (200, 3)).astype(float)
        check(result_of(points, k=6, search="once", seed=seed, scale="standard", max_iter=seed + 1))


def test_imports_are_merged_and_sorted():
    source = "from b import (\n y,\n)\nimport numpy as np\nimport os\nfrom b import x, y"
    assert import_lines(source) == "import os\n\nimport numpy as np\nfrom b import x, y\n"


@pytest.fixture
def draw(tmp_path):
    """Runs a result's script with no terminal, and returns its calls to a stand-in for pyplot."""
    package = tmp_path / "site" / "matplotlib"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "pyplot.py").write_text(PYPLOT)

    def run(result):
        finish(export_script(tmp_path / "a.py", result))
        files, environment = (
            set(tmp_path.iterdir()),
            os.environ | {"PYTHONPATH": str(package.parent)},
        )
        output = subprocess.check_output([sys.executable, "a.py"], cwd=tmp_path, env=environment)
        assert set(tmp_path.iterdir()) == files
        calls = {}
        for name, arguments, options in map(json.loads, output.splitlines()[1:]):
            calls.setdefault(name, []).append((arguments, options))
        assert calls["show"] == [([], {"block": False})]
        return calls

    return run


def test_two_columns_are_drawn_in_their_units_and_their_names_stay_text(draw):
    table = Table.of_matrix("t", MOONS, ["$a_b$", "y"])
    result = finish(solve(Project(table, table.default_features, Settings(k=2))))
    calls = draw(result)
    for cluster, (xy, options) in enumerate(calls["scatter"]):
        assert (xy, options["label"]) == (MOONS[result.labels == cluster].T.tolist(), cluster + 1)
    assert len({options["color"] for _, options in calls["scatter"]}) == 2
    assert calls["xlabel"] == [(["$a_b$"], {"parse_math": False})]


@pytest.mark.parametrize(("columns", "title"), [(1, "Row"), (3, "Principal component 2")])
def test_one_column_and_many_are_drawn_without_outliers(draw, columns, title):
    result = result_of(skewed()[:, :columns], k=3, scale="auto")
    calls = draw(result)
    assert [len(x) for (x, _), _ in calls["scatter"]] == np.bincount(result.labels).tolist()
    assert calls["ylabel"][0][0] == [title]
    assert ("xscale" in calls) == (columns == 1)


def test_noise_is_drawn_in_gray(draw, toy):
    points = np.array([[0.5], [1.5], [10.5], [20.5], [22.5]])
    table = Table.of_matrix("t", points, ["x"])
    settings = Settings(method="gaps", gap=3, scale="none")
    calls = draw(finish(solve(Project(table, table.default_features, settings))))
    assert calls["scatter"][0] == ([[10.5], [3]], {"s": 12, "color": "gray", "label": "Noise"})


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
    nodes = ast.parse(path.read_text("utf-8")).body  # matplotlib is imported only under an `if`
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
