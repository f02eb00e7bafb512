"""Files of version 1, which releases up to 0.2.0 wrote, open whole."""

import json

import pytest

from core.base.jobs import finish
from core.data.generators import Recipe
from core.data.table import GENERATED
from core.io.project.project_file import holds_own_work, read_project
from core.model.settings import Settings
from core.model.solve import solve
from tests.core.io.test_project_files import KEPT, METHODS, edited, plain, problem_of, reopened

# What release 0.2.0 gave for each of the files that it wrote in that folder.
RESULTS = json.loads((KEPT / "0.2.0" / "results.json").read_text())


@pytest.mark.parametrize("method", METHODS)
def test_version_1_opens(method):
    project = finish(read_project(KEPT / f"version1-{method}.centroid"))
    result, table = finish(solve(project)), project.table
    assert result.solution is project.saved[1]
    assert (result.labels.tolist(), result.inertia) == (
        [0, 1, 2] * 7 + [0, 1],
        pytest.approx(2.29969165),
    )
    assert (result.names[0], result.colors.tolist()) == ("若い <b>", [5, 1, 8])
    row = [table.texts(column, slice(3, 4))[0] for column in table.columns]
    assert row == ["004", '=客 "3"\n', "k. A.", "0,030000000000000027", "2019-04-17", "east"]
    assert [c.transform == "log" for c in table.numeric] == [False, False, True, False]
    assert (table.left_out.nonzero()[0].tolist(), table.groups[:3].tolist()) == ([23], [0, 1, 2])
    assert (table.totals.nonzero()[0].tolist(), table.numeric[1].pattern) == ([23], "0.0")
    assert (table.source.path, table.source.found.delimiter) == (KEPT / "customers.csv", ";")
    assert (project.classes, project.captions, project.settings.seed) == (5, 1, 7)
    assert [pin.colors for pin in project.pins] == [(4, 7)]
    assert (project.improves, project.settings.method == "spectral") == (
        method == "kmeans",
        method == "spectral",
    )


def test_version_1_opens_with_a_recipe_and_adopted_centers():
    project = finish(read_project(KEPT / "version1-generated.centroid"))
    assert (project.recipe, project.classes) == (Recipe("blobs", 12, 0.5, 4, 2), GENERATED)
    assert [center.color for center in project.adopted] == [2, 3]
    assert project.saved_solution.model.frames[-1].objective == pytest.approx(4.69419798)


@pytest.mark.parametrize("name", RESULTS)
def test_it_has_the_labels_that_its_release_gave_and_can_be_saved_again(tmp_path, name):
    old = finish(read_project(KEPT / "0.2.0" / f"{name}.centroid"))
    new = reopened(tmp_path / "a.centroid", old, finish(solve(old)).to_save())
    assert plain(new.table.columns) == plain(old.table.columns)
    for project in old, new:
        result = finish(solve(project))
        assert result.solution is project.saved[1]
        assert "".join(map(str, result.labels)) == RESULTS[name]["labels"]
        assert result.inertia == pytest.approx(RESULTS[name]["inertia"])
        assert len(result.model.frames) == RESULTS[name]["frames"]
        assert len(result.model.arrays()["refilled"]) == RESULTS[name]["refilled"]


def test_an_absent_scale_is_standard(tmp_path):
    project = finish(read_project(edited(tmp_path, ["settings"], {}, version=1)))
    assert project.settings == Settings(scale="standard")
    assert project.pins[0].start_kind == "placed"


def test_any_difference_in_its_table_counts_as_work(tmp_path):
    path = KEPT / "0.2.0" / "logs.centroid"
    project = finish(read_project(path))
    other = project.table.with_number(0, 1, 7)
    assert not finish(holds_own_work(path, project.table))
    assert finish(holds_own_work(path, other))
    reopened(tmp_path / "a.centroid", project)
    assert not finish(holds_own_work(tmp_path / "a.centroid", other))


@pytest.mark.parametrize(
    ("way", "value", "part"),
    [
        (["slots"], [1, 7], "feature_indices"),
        (["tags", 0, "inside"], [24], "inside"),
        (["table", "rows"], 10**12, "rows"),
        (["table", "columns", 0, "holds"], "magic", "holds"),
        (["result", "tie_order"], [0, 0, 1], "tie_order"),
        (["result", "frames", 1, "phase"], "move", "phases"),
        (["result", "frames", 1, "inertia"], None, "inertia"),
        (["result", "frames", 2, "refilled"], [{"center": 0, "row": 23}], "refilled"),
        (["result", "frames", 2, "centers"], -1, "centers"),
    ],
)
def test_a_wrong_field_is_named(tmp_path, way, value, part):
    note = problem_of(edited(tmp_path, way, value, version=1))
    assert (note.code, note.values["part"]) == ("project_part_damaged", part)
