"""Merged clusters in results, prediction, files, scripts and scores."""

import csv
import runpy
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import silhouette_score

from core.base.jobs import finish
from core.data.table import Table
from core.io.project.project_file import write_project
from core.model import edits
from core.model.annotations import with_annotation_changes
from core.model.edits import with_trial
from core.model.merges import new_merge
from core.model.project import Project
from core.model.settings import Settings
from core.model.solve import solve
from core.model.trials import Candidate
from tests.core.io.test_export import sheet_rows

GROUPS = np.repeat([0, 1, 2, 3], [40, 30, 20, 10])
CENTERS = np.array([[0, 0], [10, 0], [0, 20], [30, 30]])
POINTS = CENTERS[GROUPS] + np.random.default_rng(0).normal(0, 0.5, (100, 2))
MERGED = np.array([0, 1, 1, 2])[GROUPS]


def merged(points=POINTS, **settings):
    """Return the result in which groups 1 and 2 are one cluster."""
    table = Table.of_matrix("t", points, ["x", "y"])
    project = Project(table, (0, 1), Settings(**{"k": 4, "scale": "none", **settings}))
    plain = finish(solve(project))
    merge = new_merge(plain, plain.row_labels[[40, 70]].tolist())
    return finish(solve(replace(project, merges=(merge,))))


def is_same(a, b):
    return len(set(zip(a, b, strict=True))) == len(set(a)) == len(set(b))


@pytest.mark.parametrize("method", ["kmeans", "hierarchical", "kmedoids", "mixture"])
def test_a_merge_is_followed_everywhere(method, command, save, tmp_path, capsys):
    result, path = merged(method=method), tmp_path / "p.centroid"
    assert is_same(result.labels, MERGED)
    assert len(result.names) == len(set(result.colors)) == result.k == 3
    finish(write_project(path, result.project, result.to_save()))
    answer = command("cluster", path, "--labels", "--silhouette", "--out", tmp_path / "a.py")
    assert answer["labels"] == (result.labels + 1).tolist()
    assert answer["silhouette"] == pytest.approx(silhouette_score(POINTS, MERGED), abs=1e-5)
    inertia = sum(POINTS[g == MERGED].var(axis=0).sum() * (g == MERGED).sum() for g in range(3))
    assert answer["inertia"] == pytest.approx(inertia)
    assert "merged" in [note["code"] for note in answer["notes"]]
    script = runpy.run_path(str(tmp_path / "a.py"))
    assert is_same(script["labels"], MERGED)
    assert script["inertia"] == pytest.approx(inertia)
    capsys.readouterr()
    # New rows join their nearest part: (6, 0) is far from the merged cluster's mean.
    new = save("x,y\n4,0\n6,0\n0,19\n", "new.csv")
    command("predict", path, new, "--out", tmp_path / "new-out.csv")
    rows = csv.DictReader((tmp_path / "new-out.csv").read_text("utf-8-sig").splitlines())
    assert [int(row["cluster"]) - 1 for row in rows] == result.labels[[0, 40, 40]].tolist()


def test_the_script_merges_beside_outliers(command, tmp_path):
    result = merged(np.r_[POINTS, [[10, 5000]]], scale="auto")
    assert result.space.outliers.tolist() == [100]
    finish(write_project(tmp_path / "p.centroid", result.project, result.to_save()))
    command("cluster", tmp_path / "p.centroid", "--out", tmp_path / "a.py")
    script = runpy.run_path(str(tmp_path / "a.py"))
    assert script["labels"].tolist() == (result.row_labels + 1).tolist()
    assert script["inertia"] == pytest.approx(result.inertia)


def test_a_trial_shows_its_own_clusters_and_adopting_it_ends_the_merges():
    result = merged()
    trial = finish(Candidate.of("hierarchical").run(result.project, result.space))
    assert is_same(trial.result.labels, GROUPS)
    assert finish(solve(with_trial(result.project, trial.settings))).k == 4


def test_noise_stays_noise():
    result = merged(np.r_[POINTS, [[50, 0]]], method="dbscan", eps=2.0, min_samples=3)
    assert (result.labels[-1], result.k, result.noise) == (-1, 3, 1)


def test_a_merged_cluster_is_as_stable_as_its_parts():
    assert finish(merged().stability(4)).jaccard.tolist() == [1, 1, 1]


def test_a_merge_applies_while_its_parts_are_found():
    project = merged().project

    def rerun(project, **settings):
        return finish(solve(edits.with_settings(project, settings)))

    assert rerun(project, k=5).k == 4  # group 0 splits, and the parts stay
    assert is_same(rerun(project, method="hierarchical").labels, MERGED)
    fewer = edits.with_table(project, project.table.without_rows(np.arange(100) < 10))
    assert is_same(rerun(fewer).labels, MERGED[10:])
    other = rerun(project, k=3)  # groups 0 and 1 are one
    assert (other.k, [note.code for note in other.merge_notes]) == (3, ["merges_unused"])
    assert is_same(rerun(other.project, k=4).labels, MERGED)


def test_a_description_is_saved_and_exported_as_text(command, tmp_path):
    result, path = merged(), tmp_path / "p.centroid"
    notes = with_annotation_changes((), result.space, result.labels, 3, {1: {"description": "=1"}})
    notes = with_annotation_changes(notes, result.space, result.labels, 3, {1: {"name": "Mine"}})
    finish(write_project(path, replace(result.project, annotations=notes), result.to_save()))
    answer = command("cluster", path, "--out", tmp_path / "a.xlsx")
    assert (answer["descriptions"], answer["names"][1]) == (["", "=1", ""], "Mine")
    assert sheet_rows(tmp_path / "a.xlsx", 1)[2][-1] == "=1"
