import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn import preprocessing

from core.version import VERSION
from main import main

ROOT = Path(__file__).parents[2]


def codes(answer):
    return [note["code"] for note in answer["notes"]]


def test_cluster_gives_every_documented_key(command, cases):
    path, options = cases / "seven_points.csv", ["--columns", "x,y", "--scale", "none"]
    answer = command("cluster", path, *options, "--centers=11,7;3,9", "--labels", "--steps")
    steps = answer.pop("steps")
    assert answer == {
        "rows": 7,
        "columns": ["x", "y"],
        "k": 2,
        "sizes": [3, 4],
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
    assert [tuple(column.values()) for column in answer["columns"]] == [
        ("id", "number", False, 0, pytest.approx(28 / 3)),
        ("name", "text", False, 1, None),
        ("age", "number", True, 1, 40),
        ("one", "number", False, 0, 1),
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
