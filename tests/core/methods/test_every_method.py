"""What every method in the table must do, through the commands and files."""

import csv
import queue
import re
import runpy
import subprocess
import sys

import numpy as np
import openpyxl
import pytest
from sklearn.metrics import adjusted_rand_score, silhouette_score

from core.base.jobs import Failed, Finished, Worker, finish
from core.base.parameters import parameters_of
from core.io.project.project_file import read_project
from core.io.readers.reading import read_table
from core.methods.table import METHODS
from core.model.project import Project
from core.model.settings import Settings, all_parameters
from core.model.solve import solve
from tests.conftest import ROOT
from tests.method_cases import ALL_NOISE, GROUPS, POINTS, SIZES, TRUTH, flags_for, settings_for


@pytest.fixture
def path(save):
    return save(GROUPS)


@pytest.fixture(params=["groups", "one", "noise"])
def case(request, each_method):
    """The flags for a result, and its labels from 1."""
    if request.param == "noise" and each_method not in ALL_NOISE:
        pytest.skip("this method has no noise")
    labels = {"groups": TRUTH + 1, "one": TRUTH * 0 + 1, "noise": TRUTH * 0}[request.param]
    return flags_for(each_method, request.param), labels.tolist()


def test_it_finds_plain_groups_and_their_figures(each_method, command, path):
    flags = [*flags_for(each_method), "--scale=none", "--labels", "--silhouette", "--steps"]
    answer = command("cluster", path, *flags, *["--gap=5"] * (each_method == "gaps"))
    means = np.array([POINTS[cluster == TRUTH].mean(axis=0) for cluster in range(3)])
    assert (answer["method"], answer["k"], answer["sizes"]) == (each_method, 3, SIZES)
    assert adjusted_rand_score(answer["labels"], TRUTH) == 1
    assert np.array(answer["centers"]) == pytest.approx(means)
    assert answer["inertia"] == pytest.approx(((POINTS - means[TRUTH]) ** 2).sum())
    assert answer["silhouette"] == pytest.approx(silhouette_score(POINTS, TRUTH))
    assert answer["steps"]


def test_it_stops_when_it_is_canceled(each_method, path):
    table, messages = finish(read_table(path)), queue.SimpleQueue()
    work = solve(Project(table, table.default_features, Settings(**settings_for(each_method))))
    steps = len(list(work))
    work = solve(Project(table, table.default_features, Settings(**settings_for(each_method))))
    worker = Worker("test", messages.put)

    def interrupted_at_its_last_step():
        for step, progress in enumerate(work, 1):
            if step == steps:
                worker.interrupt()
            yield progress

    worker.start(interrupted_at_its_last_step())
    while not isinstance(outcome := messages.get().content, Failed | Finished):
        pass
    worker.close()
    assert outcome.message.code == "canceled"


def test_a_project_opens_with_its_result_and_labels_new_rows(case, command, path, monkeypatch):
    (flags, labels), saved = case, path.with_suffix(".centroid")
    first = command("cluster", path, *flags, "--labels", "--steps", "--out", saved)
    assert (first["labels"], first["noise"]) == (labels, labels.count(0))
    monkeypatch.setattr(type(METHODS[first["method"]]), "fit", None)  # so nothing is fitted again
    assert command("cluster", saved, "--labels", "--steps") == first
    assert finish(read_project(saved)).saved_solution is not None
    assert command("predict", saved, path, "--out", path.with_suffix(".xlsx"))["labels"] == labels


def test_tables_are_exported(case, command, path, tmp_path):
    flags, labels = case
    for name in ("out.csv", "out.xlsx"):
        answer = command("cluster", path, *flags, "--all-distances", "--out", tmp_path / name)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [int(row["cluster"]) for row in rows] == labels
    assert [row["cluster name"] for row in rows] == [["Noise", *answer["names"]][n] for n in labels]
    profiles = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["Profiles"].values)[1:]
    sizes = {row[0]: row[2] for row in profiles if row[0] is not None}
    assert sizes == {label: labels.count(label) for label in labels}


def test_its_script_finds_the_same_clusters(case, command, path):
    flags, labels = case
    command("cluster", path, *flags, "--out", path.with_name("again.py"))
    found = runpy.run_path(str(path.with_name("again.py")))["labels"]
    assert adjusted_rand_score(found, labels) == 1
    assert (found == 0).sum() == labels.count(0)


def test_the_text_report_is_printed(case, path, capsys):
    from main import main

    flags, labels = case
    assert main(["cluster", str(path), *flags, "--labels", "--silhouette", "--steps"]) == 0
    assert f"labels: {' '.join(map(str, labels))}" in capsys.readouterr().out


def test_noise_is_in_no_size_center_or_score(toy, command, save):
    path = save("x\n0.5\n1.5\n10.5\n20.5\n22.5\n")
    options = "--gap=3", "--scale=none", "--labels", "--silhouette", "-k4"
    answer = command("cluster", path, *options)
    assert (answer["labels"], answer["sizes"], answer["noise"]) == ([1, 1, 0, 2, 2], [2, 2], 1)
    assert (answer["centers"], answer["inertia"]) == ([[1], [21.5]], 2.5)
    expected = silhouette_score([[0.5], [1.5], [20.5], [22.5]], [0, 0, 1, 1])
    assert answer["silhouette"] == pytest.approx(expected)
    assert [note["code"] for note in answer["notes"]] == ["option_unused", "noise_unscored"]


def test_the_table_of_methods_loads_no_slow_library():
    script = "import sys, core.methods.table; print({'numba', 'scipy', 'sklearn'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"set()"


def test_no_other_file_names_a_method():
    named = re.compile("|".join(f"[\"']{key}[\"']|is_{key}" for key in METHODS))
    files = [file for part in ("core", "gui") for file in ROOT.glob(f"{part}/**/*.py")]
    outside = [file for file in files if not {"methods", "auto"} & {*file.relative_to(ROOT).parts}]
    assert [file.name for file in outside if named.search(file.read_text("utf-8"))] == []


def test_methods_that_share_a_parameter_declare_it_alike():
    shared = all_parameters()
    for method in METHODS.values():
        own = parameters_of(method.params_type)
        assert own == {name: shared[name] for name in own}


def test_its_script_labels_outliers_as_it_does(each_method, command, save):
    points = np.repeat(POINTS, 3, axis=0) + np.random.default_rng(0).normal(0, 0.3, (180, 2))
    path = save(np.vstack([points, [[-90_000, 40]]]))
    script = path.with_name("again.py")
    answer = command("cluster", path, *flags_for(each_method), "--labels", "--out", script)
    found, labels = runpy.run_path(str(script))["labels"], np.array(answer["labels"])
    assert answer["outliers"] == [181]
    assert (found[-1] == 0) == (labels[-1] == 0)
    assert not labels[-1] or np.array_equal(found == found[-1], labels == labels[-1])


def test_its_script_keeps_the_column_weights_for_outliers(each_method, command, save):
    points = np.repeat(POINTS, 3, axis=0) + np.random.default_rng(0).normal(0, 0.3, (180, 2))
    rows = [f"{x},{y},{'no' if i % 20 else 'yes'}" for i, (x, y) in enumerate(points)]
    path = save("\n".join(["x,y,member", *rows, "-90000,40,no"]))
    script = path.with_name("again.py")
    answer = command("cluster", path, *flags_for(each_method), "--out", script)
    assert answer["outliers"] == [181]
    assert len(runpy.run_path(str(script))["labels"]) == 181


@pytest.mark.parametrize(
    ("flags", "known"),
    [
        (["--min-samples=5"], "dbscan, hdbscan"),
        (["-k3", "--linkage=average", "--metric=manhattan"], "kmedoids, hierarchical"),
    ],
)
def test_options_of_two_methods_ask_for_one(refusal, path, flags, known):
    assert f"--method: {known}." in refusal("cluster", path, *flags)


@pytest.mark.parametrize("method", ["hierarchical", "dbscan", "hdbscan"])
def test_a_method_of_one_pass_reports_no_iterations(command, path, method):
    assert command("cluster", path, *flags_for(method))["iterations"] == 0
