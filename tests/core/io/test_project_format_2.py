"""Saving the columns' records and the adjustments, which version 2 of the format added."""

import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.column import Fill, Transform, Use
from core.data.roles import changes
from core.io.project.project_file import read_project
from core.io.readers.reading import read_table
from core.model import edits
from core.model.settings import Settings
from core.model.solve import solve
from tests.core.io.test_project_files import as_npy, plain, reopened, zipped


@pytest.fixture
def result(save):
    random, n = np.random.default_rng(0), 120
    columns = {
        "spend": random.lognormal(3, 1.5, n).round(2),
        "age": np.r_[4000, random.normal(40, 9, n - 1)].round(),
        "rating": random.choice([1, 2, 3, 4, 5, 99], n),
        "agrees": random.choice(["Disagree", "Neutral", "Agree", "agree"], n),
        "member": random.choice(["Yes", "No", ""], n, p=[0.1, 0.8, 0.1]),
        "Region": random.choice([1, 2, 3], n),
        "size": random.choice(["S", "M", "L"], n),
        "class": random.choice(["a", "b"], n),
    }
    lines = [columns, *zip(*columns.values(), strict=True)]
    table = finish(read_table(save("".join(",".join(map(str, line)) + "\n" for line in lines))))
    project = edits.opened(replace(table, hidden=np.arange(n) < 5), Settings())
    for change in (
        changes.setting_order([6], ["S", "M", "L"]),
        changes.setting_fill([4], Fill.ZERO),
        changes.setting_transform([1], Transform.NONE),
    ):
        project = edits.with_table(project, change(project.table))
    project = edits.with_use(edits.with_use(project, [5], Use.CLUSTER), [3], Use.IGNORE)
    return finish(solve(project))


def test_every_record_and_adjustment_comes_back(result, tmp_path):
    project = reopened(tmp_path / "a.centroid", result.project, result.to_save())
    assert plain(project) == plain(result.project)
    again = finish(solve(project))
    assert again.solution is project.saved[1]
    assert (again.space.outliers.tolist(), again.space.logarithms.taken[0]) == ([0], True)
    assert np.array_equal(again.space.points, result.space.points)
    assert (again.sizes.tolist(), project.classes) == (result.sizes.tolist(), 7)


def damaged_copies(contents):
    document = json.loads(contents["project.json"])
    records = [*document["tables"][0]["columns"], document["uses"], document["current"]["run"]]
    for record in records:
        for key, kept in list(record.items()):
            for record[key] in (None, -1, "category", "cluster", [], [1, 1], ["a"], True):
                yield contents | {"project.json": json.dumps(document)}
            record[key] = kept
    for name in "log_shifts", "log_symmetric", "column_weights", "outliers", "fence":
        kept = np.lib.format.read_array(io.BytesIO(contents[f"result/adjustments/{name}.npy"]))
        for values in kept[:0], np.tile(kept, 200), np.zeros_like(kept), np.full_like(kept, 200):
            yield contents | {f"result/adjustments/{name}.npy": as_npy(values)}


@pytest.mark.filterwarnings("ignore:invalid value")
def test_any_damage_gives_a_message_or_a_project_that_runs(result, tmp_path):
    path, outcomes = tmp_path / "a.centroid", set()
    reopened(path, result.project, result.to_save())
    with zipfile.ZipFile(path) as file:
        contents = {name: file.read(name) for name in file.namelist()}
    for damaged in damaged_copies(contents):
        try:
            project = finish(read_project(zipped(path, damaged)))
            assert finish(solve(project)).sizes.sum() <= 120
            assert len(project.describing_columns) <= 8
            outcomes.add("opened")
        except Problem as problem:
            outcomes.add(problem.message.code)
    assert {"opened", "project_part_damaged"} <= outcomes
