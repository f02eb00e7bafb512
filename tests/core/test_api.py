"""The Python interface: its functions, and the package beside a user's own modules."""

import csv
import doctest
import os
import pickle
import subprocess
import sys
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import numpy as np
import pytest

from core import api
from core.api import InputError, choose_k, cluster, open_project
from core.cli.runner import command_parser
from core.io.readers.formats import building, values

ROOT = Path(__file__).parents[2]


class NAType:
    """Stands in for pandas' NA."""


class Series:
    def __init__(self, cells, dtype=None):
        self._cells, self.dtype = cells, dtype

    def __array__(self, dtype=None, copy=None):
        return np.asarray(self._cells)


class Frame:
    """Stands in for a polars data frame."""

    def __init__(self, **columns):
        self._columns, self.columns = columns, list(columns)

    def __len__(self):
        return len(self[self.columns[0]])

    def __getitem__(self, name):
        return self._columns[name]


@pytest.fixture
def points():
    random = np.random.default_rng(0)
    return np.repeat([[0, 0], [9, 1], [4, 20]], [50, 40, 30], axis=0) + random.normal(size=(120, 2))


@pytest.fixture
def customers(points):
    columns = {
        "id": list(range(1001, 1121)),
        "x": points[:, 0].tolist(),
        "y": points[:, 1].tolist(),
        "town": ["Bern", "Basel", "Chur"] * 40,
        "member": [True] * 50 + [False] * 70,
        "joined": [date(2020, 1, 1) + timedelta(3 * day) for day in range(120)],
    }
    for row, name in enumerate(["x", "town", "member", "joined"]):
        columns[name][row] = None
    return columns


def from_zero(labels):
    return [-1 if label is None else label - 1 for label in labels]


def test_an_array_gives_the_answer_of_its_file(points, save, command):
    answer = command("cluster", save(points), "-k", 3, "--labels", "--silhouette")
    labels = from_zero(answer.pop("labels"))
    for data in points, points.tolist(), np.asfortranarray(points), save(points), str(save(points)):
        result = cluster(data, k=3, silhouette=True)
        assert result.labels.tolist() == labels
        assert {key: np.array(getattr(result, key)).tolist() for key in answer} == answer
    assert repr(result).startswith("3 clusters of 120 rows.")
    assert (
        choose_k(points, max_k=5).scores == command("choose-k", save(points), "--max-k=5")["scores"]
    )


@pytest.mark.parametrize("columns", [None, "x,town,member,joined"])
@pytest.mark.parametrize("missing", ["median", "drop"])
def test_a_frame_gives_the_answer_of_its_file(customers, tmp_path, command, columns, missing):
    with (path := tmp_path / "customers.csv").open("w", newline="") as file:
        csv.writer(file).writerows([customers, *zip(*customers.values(), strict=True)])
    flags = ["--columns", columns] if columns else []
    answer = command("cluster", path, "-k", 3, "--labels", "--missing", missing, *flags)
    typed = customers | {
        "x": np.array(customers["x"], float),
        "y": [Decimal(repr(y)) for y in customers["y"]],
        "member": [NAType() if cell is None else np.bool_(cell) for cell in customers["member"]],
        "joined": np.array(customers["joined"], "M8[ns]"),
    }
    for data in customers, Frame(**typed):
        result = cluster(data, k=3, missing=missing, columns=columns and columns.split(","))
        assert result.labels.tolist() == from_zero(answer["labels"])
        assert result.columns == answer["columns"]
        np.testing.assert_allclose(result.centers, answer["centers"])
        assert (result.predict(data) == result.labels).all()
        assert (-1 in result.labels) == (missing == "drop")


def test_an_ordered_category_is_a_scale():
    dtype = SimpleNamespace(ordered=True, categories=["tin", "silver", "gold"])
    result = cluster({"tier": Series(["gold"] * 3 + ["tin"] * 2 + ["silver"], dtype)}, k=3)
    assert result.centers.ravel() == pytest.approx([3, 1, 2])


def test_missing_cells_of_an_array():
    rows = np.array([[1.0], [2], [-200], [8], [9]])
    masked, listed = np.ma.masked_equal(rows, -200), [1, 2, None, 8, 9]
    for data, options in (masked, {}), (listed, {}), (rows, {"missing_code": [-200, -99]}):
        result = cluster(data, centers=[[1], [9]], missing="drop", **options)
        assert result.labels.tolist() == result.predict(data).tolist() == [0, 0, -1, 1, 1]


def test_numbers_are_copied_and_never_become_text(points, monkeypatch):
    monkeypatch.setattr(values, "from_objects", None)
    monkeypatch.setattr(building, "all_exact", None)
    for as_data in np.asarray, lambda array: {"a": array[:, 0], "b": array[:, 1]}:
        mine = points.copy()
        result = cluster(as_data(mine), k=3, scale="none", method="spectral")
        assert (mine == points).all()
        labels = result.labels.copy()
        mine[:] = result.labels[:] = result.centers[:] = result.sizes[:] = 0
        assert (result.predict(points) == labels).all()


def test_options_are_the_commands_flags(points):
    data = {"a, b": points[:, 0], "c": points[:, 1], "zip": np.arange(120) % 3}
    start = np.array([[-1, 0.1], [9, 1]])
    result = cluster(data, columns=["a, b", "c"], centers=start, steps=True, log=[], tol=None)
    np.testing.assert_allclose(result.steps[0]["centers"], start)
    result = cluster(data, np.int64(2), role={"zip": "category"}, columns="zip")
    assert result.columns == ["zip = 0", "zip = 1", "zip = 2"]
    with pytest.raises(InputError, match="max_iter") as raised:
        cluster(points, k=2, n_init=3)
    flags = {action.dest for action in command_parser("cluster")._actions}
    assert all(flag in str(raised.value) for flag in flags - {"help", "json", "file"})


def test_a_project_predicts_as_the_command_does(customers, tmp_path, save, command):
    result = cluster(customers, k=3, columns=["y", "x"], out=(path := tmp_path / "a.centroid"))
    project, new = open_project(path), save("x,y\n0,0\n4,20\n9,1\n9,\n")
    assert (project.labels == result.labels).all()
    answer = command("predict", path, new)
    for data in new, {"x": [0, 4, 9, 9], "y": [0, 20, 1, None]}:
        assert project.predict(data).tolist() == from_zero(answer["labels"])
    by_position = np.array([customers[name] for name in project.columns], float).T
    for rows in by_position, list(zip(*customers.values(), strict=True)):
        assert (project.predict(rows) == result.labels).all()
    report = project.predict_report(new, out=tmp_path / "new.csv")
    assert (report.distances.tolist(), report.notes) == (answer["distances"], answer["notes"])
    assert (tmp_path / "new.csv").exists()
    with pytest.raises(InputError, match="lacks"):
        project.predict([[1, 2, 3]])


@pytest.mark.parametrize(
    "options", [{}, {"k": 0}, {"k": 2.5}, {"k": 2, "scale": "big"}, {"k": 2, "columns": "z"}]
)
def test_a_bad_option_has_the_commands_message(points, save, refusal, options):
    flags = [f"{'-' if name == 'k' else '--'}{name}={value}" for name, value in options.items()]
    with pytest.raises(ValueError) as raised:
        cluster(points, **options)
    assert refusal("cluster", save(points), *flags) == f"centroid-lab: {raised.value}\n"
    assert pickle.loads(pickle.dumps(raised.value)).code == raised.value.code


@pytest.mark.parametrize(
    "data",
    [
        *(None, 3, object(), b"1,2", "absent.csv", [], [[]], {}, {"a": []}, [{"a": 1}]),
        *([[1, 2], [3]], {"a": [1, 2], "b": [1]}, [["a"], ["b"]], [None, None], {"a": [1j, 2]}),
        *(np.zeros((2, 2, 2)), np.zeros((0, 2)), np.ones((3, 2), complex), np.full(3, np.nan)),
    ],
)
def test_bad_data_is_refused(data):
    for call in lambda: cluster(data, k=2), lambda: open_project(data):
        with pytest.raises(InputError):
            call()


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "centroid_lab", api)
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8")
    assert tried and not failed


@pytest.fixture
def notebook(tmp_path):
    """Runs Python in a folder that has the package, and a user's `core`, `gui` and `resources`."""
    try:
        (tmp_path / "centroid_lab").symlink_to(ROOT, target_is_directory=True)
    except OSError:
        pytest.skip("This user may not make links")
    (tmp_path / "core").mkdir()
    for name in "core/__init__.py", "core/data.py", "gui.py", "resources.py":
        (tmp_path / name).write_text("MINE = True")
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "STATE", "DATA")}

    def run(script, *arguments):
        command = [sys.executable, *(["-c", dedent(script)] if script else []), *arguments]
        options = {"cwd": tmp_path, "env": os.environ | folders, "timeout": 300}
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("first", ["pass", "import core.data, gui, resources"])
def test_the_package_leaves_a_users_modules_alone(notebook, cases, first):
    script = f"""
        import sys
        {first}
        before = list(sys.path), list(sys.meta_path)
        import centroid_lab
        assert "numpy" not in sys.modules and centroid_lab.__version__
        import centroid_lab.core.engine, centroid_lab.core.lessons.lesson
        from centroid_lab.main import main
        assert len(centroid_lab.cluster(sys.argv[1], k=2).labels) == 30
        assert main(["cluster", sys.argv[1], "-k", "2"]) == 0
        assert "PySide6" not in sys.modules and before == (sys.path, sys.meta_path)
        import core.data, gui, resources
        assert core.MINE and core.data.MINE and gui.MINE and resources.MINE
        assert "core.cli" not in sys.modules
    """
    notebook(script, cases / "tables/table.parquet")


def test_the_package_runs_as_a_module(notebook):
    assert notebook(None, "-m", "centroid_lab", "--version").startswith("centroid-lab ")


def test_numba_is_left_as_it_was(notebook):
    notebook("""
        import sys, numba, numpy as np, centroid_lab
        before = numba.config.CACHE_DIR
        centroid_lab.cluster(np.eye(3), k=2)
        assert numba.config.CACHE_DIR == before and "scipy.linalg" not in sys.modules
        assert numba.np.arraymath._HAVE_BLAS
        assert numba.njit(lambda a: np.dot(a, a))(np.ones(3)) == 3
    """)


def test_kernels_are_cached_under_both_names(notebook):
    script = """
        import sys, importlib, numba
        sys.path.insert(0, sys.argv[2])
        importlib.import_module(sys.argv[1] + ".api").cluster([1, 2, 8, 9], k=2)
        modules = [m for name, m in sys.modules.items() if name.startswith(sys.argv[1])]
        kernels = [k for m in modules for k in vars(m).values() if numba.extending.is_jitted(k)]
        print(any(k.stats.cache_hits for k in kernels), any(k.stats.cache_misses for k in kernels))
    """
    printed = [notebook(script, *name) for name in [("core", ROOT), ("centroid_lab.core", "")] * 2]
    assert printed[2:] == ["True False\n"] * 2


def test_show_opens_the_window_again_and_again(notebook, cases):
    script = """
        import signal, sys, core, numpy as np, centroid_lab
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QApplication
        app, before = QApplication([]), list(sys.path)

        def look():
            for window in app.topLevelWidgets():
                if hasattr(window, "engine") and len(window.engine.project.table) == rows:
                    timer.stop()
                    print(window.engine.project.is_pasted)
                    signal.raise_signal(signal.SIGINT) if rows == 4 else window.shut()

        timer = QTimer(interval=50, timeout=look)
        for data, rows in (np.eye(5), 5), (sys.argv[1], 7), ({"a": [1.5, 2, 8, 9]}, 4):
            timer.start()
            try:
                centroid_lab.show(data)
            except KeyboardInterrupt:
                print("interrupted")
            assert sys.modules["core"] is core and "gui" not in sys.modules and sys.path == before
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
        for data in "absent.csv", []:
            try:
                centroid_lab.show(data)
            except centroid_lab.InputError as error:
                print(error.code)
    """
    printed = notebook(script, cases / "seven_points.csv").split()
    assert printed == ["True", "False", "True", "interrupted", "file_unreadable", "file_empty"]
