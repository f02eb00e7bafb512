import subprocess
import sys

import numpy as np
import pytest
from sklearn import preprocessing

from core.version import VERSION
from main import main
from tests.conftest import ROOT


def codes(answer):
    return [note["code"] for note in answer["notes"]]


def test_cluster_gives_every_documented_key(command, cases):
    path, options = cases / "seven_points.csv", ["--columns", "x,y", "--scale", "none"]
    answer = command("cluster", path, *options, "--centers=11,7;3,9", "--labels", "--steps")
    steps = answer.pop("steps")
    assert answer == {
        "rows": 7,
        "columns": ["x", "y"],
        "log_columns": [],
        "k": 2,
        "method": "kmeans",
        "sizes": [3, 4],
        "noise": 0,
        "outliers": [],
        "names": ["High x, high y", "Low x, low y"],
        "centers": [[19 / 3, 7], [2, 1.75]],
        "inertia": pytest.approx(89 / 12),
        "iterations": 3,
        "converged": True,
        "labels": [2, 1, 1, 2, 1, 2, 2],
        "notes": [],
    }
    assert [step["phase"] for step in steps] == ["assign", "move", "assign", "move", "assign"]
    assert (steps[0]["centers"], steps[0]["inertia"]) == ([[11, 7], [3, 9]], 263)


@pytest.mark.parametrize(
    ("scale", "scaler"),
    [
        ("standard", preprocessing.StandardScaler),
        ("minmax", preprocessing.MinMaxScaler),
        ("robust", preprocessing.RobustScaler),
    ],
)
def test_inertia_is_in_the_scaled_space_and_centers_are_not(command, save, scale, scaler):
    data = np.random.default_rng(0).gamma(2, [1, 1000, 0.01], (2500, 3))
    answer = command("cluster", save(data), "-k", 4, "--scale", scale, "--labels")
    labels, scaled = np.array(answer["labels"]), scaler().fit_transform(data)
    groups = [labels == cluster for cluster in (1, 2, 3, 4)]
    assert answer["inertia"] == pytest.approx(sum(scaled[g].var(0).sum() * g.sum() for g in groups))
    assert np.array(answer["centers"]) == pytest.approx(np.array([data[g].mean(0) for g in groups]))


def test_placed_centers_are_in_the_datas_own_units(command, save):
    path = save("a,b\n1000,1\n1010,2\n5000,8\n5020,9\n")
    answer = command("cluster", path, "--centers=5000,9;1000,1", "--steps")
    assert np.array(answer["steps"][0]["centers"]) == pytest.approx(
        np.array([[5000, 9], [1000, 1]])
    )
    assert np.array(answer["centers"]) == pytest.approx(np.array([[5010, 8.5], [1005, 1.5]]))


def test_missing_cells_are_filled_or_their_rows_left_out(command, cases):
    arguments = ("cluster", cases / "missing.csv", "-k", 2, "--columns", "x,y", "--scale", "none")
    filled = command(*arguments, "--labels")
    assert None not in filled["labels"]
    assert "3 missing cells" in filled["notes"][0]["text"]
    dropped = command(*arguments, "--labels", "--missing", "drop")
    assert (dropped["labels"], dropped["inertia"]) == ([1, 1, None, None, 2, 2, None], 1)


def test_a_run_that_is_cut_short_or_refilled_says_so(command, cases):
    path, options = cases / "empty_cluster.csv", ["--columns", "x", "--scale", "none"]
    assert "center_refilled" in codes(command("cluster", path, *options, "--centers=1;11;100"))
    stopped = command("cluster", path, *options, "--centers=0;1", "--max-iter", 1)
    assert (stopped["converged"], stopped["iterations"]) == (False, 1)
    assert codes(stopped) == ["iteration_limit"]


def test_inspect(command, save):
    answer = command("inspect", save("id,name,age,one\n7,Ann,30,1\n9,Bo,,1\n12,,50,1\n"))
    assert answer["rows"] == 3
    keys = "name", "kind", "role", "used", "missing", "mean"
    assert [tuple(map(column.get, keys)) for column in answer["columns"]] == [
        ("id", "number", "id", False, 0, pytest.approx(28 / 3)),
        ("name", "text", "text", False, 1, None),
        ("age", "number", "number", True, 1, 40),
        ("one", "number", "number", False, 0, 1),
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "-k"),
        (["-k", "0"], "from 1 to 1,000"),
        (["-k", "1001"], "from 1 to 1,000"),
        (["-k", "two"], "two"),
        (["-k", "8"], "only 7 distinct rows"),
        (["-k", "2", "--tol", "nan"], "tol"),
        (["-k", "2", "--seed", "-1"], "seed"),
        (["-k", "2", "--max-iter", "0"], "max-iter"),
        (["-k", "2", "--scale", "log"], "log"),
        (["-k", "2", "--columns", "x,w"], "“w”"),
        (["-k", "2", "--columns", "x,x"], "twice"),
        (["-k", "2", "--columns", ""], "No column"),
        (["-k", "3", "--centers=1,1,1;2,2,2"], "-k is 3"),
        (["--centers=1,1;2,2"], "x, y, z"),
        (["--centers=1,a,1"], "1,a,1"),
        (["--centers=1,nan,1"], "1,nan,1"),
        (["--centers=1,1e300,1"], "too far"),
    ],
)
def test_bad_options_name_their_cause(refusal, cases, options, cause):
    assert cause in refusal("cluster", cases / "seven_points.csv", *options)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,b\nx,y\nz,w\n", "no numeric column"),
        ("id\n1\n2\n", "--columns"),
        ("a\n1e200\n2e200\n", "too large"),
        ("a\n1e-200\n2e-200\n", "too little"),
    ],
)
def test_data_that_cannot_be_clustered_names_its_cause(refusal, save, content, cause):
    assert cause in refusal("cluster", save(content), "-k", 1)


def test_the_report_is_readable_and_cannot_steer_a_terminal(capsys, save):
    assert main(["cluster", str(save("a\x1b[2J,b\n1,1\n2,2\n9,9\n")), "-k", "2"]) == 0
    report = capsys.readouterr().out
    assert "2 clusters of 3 rows. Converged" in report
    assert "\x1b" not in report


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"centroid-lab {VERSION}\n"


def test_commands_import_no_qt(cases):
    script = (
        f"import sys, main; main.main(['cluster', {str(cases / 'grid25.csv')!r}, '-k', '2']);"
        "sys.exit(any(name.startswith(('PySide6', 'pyqtgraph')) for name in sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "2 clusters" in done.stdout


def test_logarithms_categories_and_dates_can_be_clustered(command, refusal, save):
    path = save(
        "pay,town,day\n1,a,2020-01-01\n100,a,2020-01-03\n1e6,b,2021-01-01\n1e8,b,2021-01-03\n"
    )
    answer = command("cluster", path, "-k", 2, "--columns", "pay,town,day", "--log", "pay")
    assert answer["columns"] == ["pay", "town = a", "town = b", "day"]
    centers = np.array([[10, 1, 0, 18_263], [1e7, 0, 1, 18_629]])
    assert np.array(answer["centers"]) == pytest.approx(centers)
    assert "“town”" in refusal("cluster", path, "-k", 2, "--log", "town")


@pytest.fixture
def saved(command, cases, tmp_path):
    """A project on a run that a search would improve, and the answer that went with it."""
    path, options = tmp_path / "p.centroid", ["--columns", "x,y", "--scale", "none"]
    source = cases / "rectangle_local_min.csv"
    return path, command(
        "cluster", source, *options, "--centers=2,0;2,1", "--labels", "--out", path
    )


def test_a_project_gives_its_saved_result_to_every_command(command, saved):
    path, answer = saved
    assert command("cluster", path, "--labels") == answer
    assert command("inspect", path)["rows"] == 4
    assert command("choose-k", path, "--max-k", 2)["scores"][0]["inertia"] == 17
    assert codes(command("cluster", path, "--sheet", "a")) == ["option_unused"]


@pytest.mark.parametrize(
    ("options", "inertia"),
    [
        (["-k", 2, "--seed", 5], 16),
        (["-k", 3], 0.5),
        (["--search", "best"], 1),
        (["--centers=0,0;4,0"], 1),
        (["--scale", "minmax"], 1),
        (["--columns", "y"], 0),
        (["--method", "spectral"], 1),
    ],
)
def test_options_override_a_projects_choices(command, saved, options, inertia):
    assert command("cluster", saved[0], *options)["inertia"] == pytest.approx(inertia)


def test_a_projects_names_and_logarithms_are_used(command):
    path = ROOT / "tests" / "projects" / "version1-spectral.centroid"
    assert command("cluster", path)["names"][0] == "若い <b>"
    assert command("inspect", path)["left_out"] == [24]
    assert command("cluster", path, "--log", "")["inertia"] != command("cluster", path)["inertia"]


def test_a_bad_target_is_refused_before_the_work(refusal, saved, save, tmp_path):
    source = save("no table")
    assert ".centroid, .py" in refusal("cluster", source, "-k", 2, "--out", tmp_path / "a.txt")
    assert "Cannot write" in refusal("cluster", source, "-k", 2, "--out", tmp_path / "no" / "a.csv")
    for path in source, saved[0]:
        assert "where the data came from" in refusal("cluster", path, "-k", 2, "--out", path)


def test_a_plain_run_imports_nothing_for_saving(save):
    script = (
        f"import sys, main; main.main(['cluster', {str(save(np.eye(3)))!r}, '-k', '2']);"
        "print(*(name for name in sys.modules if name.startswith(('core.', 'xlsx'))))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "core.model.result" in done.stdout
    for name in (
        "xlsx",
        "export",
        "project_file",
        "script",
        "prediction",
        "atomic",
        "core.data.roles.guess",
    ):
        assert name not in done.stdout
