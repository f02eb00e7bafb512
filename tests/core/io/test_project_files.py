import io
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from core.base.jobs import finish
from core.base.messages import Message, Problem
from core.data.column import Column, Role
from core.data.generators import Recipe, blank_table, generate
from core.data.source import Source
from core.data.table import Table
from core.io.exports.script import export_script
from core.io.exports.table_export import export_table
from core.io.project import archive
from core.io.project.project_file import holds_own_work, read_project, write_project
from core.model import edits
from core.model.project import Project
from core.model.settings import Settings
from core.model.solve import solve
from tests.conftest import ROOT
from tests.core.customers import customers, full_result, plain_result, texts

# Files in a released format. They are never written again.
KEPT = ROOT / "tests" / "projects"
METHODS = ["kmeans", "spectral"]


def plain(value):
    """As nested lists that compare by value."""
    if isinstance(value, Message):
        return [value.code, {name: plain(v) for name, v in value.values.items()}]
    if is_dataclass(value):
        return {
            f.name: plain(getattr(value, f.name)) for f in fields(value) if f.name not in UNSAVED
        }
    if isinstance(value, np.ndarray | tuple | list):
        return [plain(item) for item in value]
    return "NaN" if value != value else value


UNSAVED = ("saved", "document_id")


def reopened(path, project, solution=None):
    finish(write_project(path, project, solution))
    return finish(read_project(path))


@cache
def members(method="kmeans", version=2):
    """The members of a released file, or of the same project saved by this release."""
    path = KEPT / f"version1-{method}.centroid"
    with tempfile.TemporaryDirectory() as folder:
        if version == 2:
            old, path = finish(read_project(path)), Path(folder, "a.centroid")
            finish(write_project(path, old, finish(solve(old)).to_save()))
        with zipfile.ZipFile(path) as file:
            return {name: file.read(name) for name in file.namelist()}


def as_npy(values):
    file = io.BytesIO()
    np.save(file, values)
    return file.getvalue()


def zipped(path, contents, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as file:
        for name, data in contents.items():
            file.writestr(name, data)
    return path


def edited(folder, way, value, version=2):
    contents = members(version=version)
    parent = document = json.loads(contents["project.json"])
    for key in way[:-1]:
        parent = parent[key]
    parent[way[-1]] = value
    return zipped(folder / "edited.centroid", contents | {"project.json": json.dumps(document)})


def problem_of(path):
    with pytest.raises(Problem) as raised:
        finish(read_project(path))
    return raised.value.message


@pytest.mark.parametrize("method", METHODS)
def test_everything_comes_back_and_nothing_is_computed_again(tmp_path, method):
    result = full_result(tmp_path, method)
    project = reopened(tmp_path / "a.centroid", result.project, result.solution)
    assert plain(project) == plain(result.project)
    assert plain(project.saved_solution.colors) == plain(result.solution.colors)
    assert plain([*project.saved_solution.model.arrays().items()]) == plain(
        [*result.model.arrays().items()]
    )
    assert finish(solve(project)).solution is project.saved[1]
    assert (project.improves, len(project.pins)) == (method == "kmeans", 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"k": 1},
        {"k": 23},
        {"k": 9, "init": "partition", "search": "once"},
        {"k": 7, "max_iter": 1},
        {"k": 6, "tol": 0.5, "scale": "robust", "missing": "drop"},
        {"method": "spectral", "k": 1},
        {"method": "spectral", "k": 4, "assign_labels": "discretize"},
        {"method": "spectral", "affinity": "rbf", "gamma": 1e6},
        {"method": "spectral", "affinity": "rbf", "assign_labels": "discretize", "max_iter": 1},
    ],
)
def test_every_kind_of_run_is_kept(tmp_path, settings):
    result = plain_result(**settings)
    project = reopened(tmp_path / "a.centroid", result.project, result.solution)
    assert plain(project.saved_solution) == plain(result.solution)


def test_a_project_with_no_rows_or_no_columns_chosen_is_kept(tmp_path):
    for project in (
        edits.blank(blank_table(), Settings()),
        Project(customers(tmp_path), (), Settings()),
    ):
        assert plain(reopened(tmp_path / "a.centroid", project)) == plain(project)


def test_many_and_long_cells_are_kept(tmp_path):
    cells = texts([f"{i}\0" for i in range(40_000)] + ["long" * 400_000] * 3)
    table = Table.of(
        "t", [Column("a", None, cells, role=Role.TEXT), Column("b", 0)], np.ones((len(cells), 1))
    )
    again = reopened(tmp_path / "a.centroid", Project(table, (0,), Settings())).table
    assert again.columns[0].cells.tolist() == cells.tolist()


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table,
        lambda table: table.with_number(0, 1, 99),
        lambda table: table.leaving_out(np.arange(len(table)) == 3),
        lambda table: table.without_rows(np.arange(len(table)) == 3),
    ],
)
def test_a_pin_is_saved_with_its_own_rows_and_columns(tmp_path, change):
    project = full_result(tmp_path, "kmeans").project
    later = edits.with_columns(edits.with_table(project, change(project.table)), [1, 2])
    again = reopened(tmp_path / "a.centroid", later)
    assert plain(again.pins) == plain(project.pins)
    assert plain(again.table) == plain(later.table)
    assert (
        again.annotations[0].inside.tolist()
        == later.table.serials_of(later.table.rows_with(project.annotations[0].inside)).tolist()
    )


def test_rows_that_are_only_left_out_are_not_saved_twice(tmp_path):
    project = full_result(tmp_path, "kmeans").project
    reopened(tmp_path / "a.centroid", edits.with_table(project, project.table.leaving_out(None)))
    with zipfile.ZipFile(tmp_path / "a.centroid") as file:
        assert [name for name in file.namelist() if "numbers" in name] == ["tables/0/numbers.npy"]


def test_a_result_that_the_data_does_not_bear_out_is_not_shown(tmp_path):
    contents = members()
    numbers = np.load(io.BytesIO(contents["tables/0/numbers.npy"]))
    numbers[0, 1] = 70
    path = zipped(tmp_path / "a.centroid", contents | {"tables/0/numbers.npy": as_npy(numbers)})
    project = finish(read_project(path))
    assert (project.saved, project.pins, project.table.notes[-1].code) == (None, (), "result_stale")
    assert project.table.numbers[0, 1] == 70


@pytest.mark.parametrize(
    "note",
    [
        {"code": "forgotten", "values": {}},
        {"code": "skewed", "values": {"renamed": "a"}},
        {"code": "missing_filled", "values": {"count": "three"}},
        {"code": "skewed", "values": {"column": "a", "code": 1}},
    ],
)
def test_a_note_that_is_no_longer_known_keeps_its_words(tmp_path, note):
    path = edited(tmp_path, ["tables", 0, "notes"], [note | {"text": "Once {said}."}])
    assert list(map(str, finish(read_project(path)).table.notes)) == ["Once {said}."]


def test_unknown_fields_absent_settings_and_a_forgotten_recipe_do_no_harm(tmp_path):
    assert finish(read_project(edited(tmp_path, ["later"], [1]))).saved_solution
    path = edited(tmp_path, ["current", "settings"], {"later": 1})
    assert finish(read_project(path)).settings == Settings()
    assert not finish(read_project(edited(tmp_path, ["other_starts"], {"later": []}))).other_starts
    for key in "forgotten", "blobs":  # blobs have other columns
        assert finish(read_project(edited(tmp_path, ["recipe"], {"key": key}))).recipe is None


def test_the_source_is_named_without_its_whole_path_and_is_still_guarded(tmp_path):
    source = tmp_path / "private" / "customers.csv"
    source.parent.mkdir()
    source.write_text("original")
    result = plain_result(customers(source.parent))
    project = reopened(tmp_path / "a.centroid", result.project)
    assert tmp_path.name.encode() not in zipfile.ZipFile(tmp_path / "a.centroid").read(
        "project.json"
    )
    (tmp_path / "elsewhere").mkdir()
    moved = finish(
        read_project((tmp_path / "a.centroid").rename(tmp_path / "elsewhere" / "a.centroid"))
    )
    for opened in project, moved:
        with pytest.raises(Problem, match="where the data came from"):
            finish(export_table(source, finish(solve(opened))))
    assert source.read_text() == "original"

    far = replace(project.table, source=Source(Path(tmp_path.anchor, "home-of", "ann", "a.csv")))
    again = reopened(tmp_path / "b.centroid", Project(far, (1,), Settings()))
    assert again.table.source.path == tmp_path / "a.csv"


@pytest.mark.parametrize(
    ("way", "value", "part"),
    [
        (["format"], "other", "format"),
        (["version"], "2", "version"),
        (["tables"], [], "tables"),
        (["tables", 0], {"rows": 1}, "name"),
        (["tables", 0, "cells_of"], 0, "cells_of"),
        (["tables", 0, "columns", 0, "role"], "magic", "role"),
        (["tables", 0, "columns", 2, "missing_codes"], [float("nan")], "missing_codes"),
        (["tables", 0, "source", "found", "decimal"], "", "decimal"),
        (["current", "feature_indices"], [1, 7], "feature_indices"),
        (["current", "feature_indices"], [1, 1], "feature_indices"),
        (["current", "feature_indices"], [-1], "feature_indices"),
        (["current", "feature_indices"], [1], "placed"),
        (["current", "settings", "k"], 2.5, "k"),
        (["current", "settings", "k"], True, "k"),
        (["current", "settings", "tol"], float("nan"), "tol"),
        (["current", "settings", "method"], 1, "method"),
        (["placed", 0, "position", 0], float("inf"), "position"),
        (["uses"], {"one": "ignore"}, "uses"),
        (["uses"], {"6": "ignore"}, "uses"),
        (["captions"], 6, "captions"),
        (["annotations", 0, "inside"], [24], "inside"),
        (["tables", 0, "rows"], 10**12, "rows"),
        (["tables", 0, "rows"], 25, "tables/0/cells.jsonl"),
        (["tables", 0, "columns", 0, "name"], "age", "columns"),
        (["current", "run", "arrays"], ["absent"], "result/model/absent.npy"),
        (["current", "run", "colors"], [1], "colors"),
        (["pins", 0, "run"], None, "pins"),
    ],
)
def test_a_wrong_field_is_named(tmp_path, way, value, part):
    note = problem_of(edited(tmp_path, way, value))
    assert (note.code, note.values["part"]) == ("project_part_damaged", part)


@pytest.mark.parametrize("owner", [["current"], ["pins", 0]])
def test_an_unknown_method_asks_for_an_update_and_its_file_is_not_replaced(tmp_path, owner):
    path = edited(tmp_path, [*owner, "settings", "method"], "magic")
    assert "“magic”, which this Centroid Lab does not have. Update" in str(problem_of(path))
    assert finish(holds_own_work(path, blank_table()))


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names that are not UTF-8")
def test_a_lone_surrogate_is_replaced_in_names_and_kept_in_the_path(tmp_path):
    name = "caf\udce9.csv"
    notes = [Message("column_unused", column=name, reason=Message("column_id"))]
    table = Table.of(name, [Column(name, 0)], np.ones((3, 1)), notes)
    table = replace(table, source=Source(tmp_path / name))
    again = reopened(tmp_path / "a.centroid", Project(table, (0,), Settings())).table
    assert again.name == again.columns[0].name == again.notes[0].values["column"] == "caf?.csv"
    assert again.source.path == tmp_path / name


@pytest.mark.parametrize(
    "code",
    [
        "import gui.shell.app, gui.shell.main_window, gui.lessons.guide",
        "import main; main.main(['cluster', sys.argv[1], '-k', '2', '--out', sys.argv[2]])",
    ],
)
def test_msgspec_is_not_imported_until_a_project_is_used(save, tmp_path, code):
    script = f"import sys; {code}; sys.exit('msgspec' in sys.modules)"
    files = save("x,y\n1,1\n2,1\n10,5\n11,5\n"), tmp_path / "out.xlsx"
    subprocess.run([sys.executable, "-c", script, *files], cwd=ROOT, check=True)
    assert files[1].exists() == ("cluster" in code)


def test_files_that_are_no_project_or_newer_or_oversized_say_so(tmp_path, save, monkeypatch):
    whole = (KEPT / "version1-kmeans.centroid").read_bytes()
    for content in b"", b"a,b\n1,2\n", whole[:-30], whole[:200] + b"x" + whole[201:]:
        assert "damaged" in str(problem_of(save(content, "a.centroid")))
    pickled = members() | {"tables/0/numbers.npy": as_npy(np.full((24, 4), None))}
    assert "tables/0/numbers.npy" in str(problem_of(zipped(tmp_path / "a.centroid", pickled)))
    assert "damaged" in str(
        problem_of(zipped(tmp_path / "a.centroid", members(), zipfile.ZIP_BZIP2))
    )
    assert problem_of(tmp_path / "absent.centroid").code == "file_unreadable"
    assert "newer Centroid Lab, in format 3" in str(problem_of(edited(tmp_path, ["version"], 3)))

    with zipfile.ZipFile(tmp_path / "a.centroid", "w") as file:
        file.writestr("project.json", "{}")
        file.getinfo("project.json").file_size = 10**11
    assert "limit of 8,000 MB" in str(problem_of(tmp_path / "a.centroid"))
    monkeypatch.setattr(archive, "MOST_MB", 0)
    with pytest.raises(Problem, match="limit"):  # it could not be opened again
        finish(
            write_project(
                tmp_path / "b.centroid", Project(generate(Recipe("blobs")), (0,), Settings()), None
            )
        )


ODD = [None, True, -1, 0, 1, 2, 5, 23, 2**70, 0.5, -1e308, float("inf"), "", "\ud800", "text"]
ODD += ["dates", "spectral", "move", "=1\0", [], [0], [[]], {}, [{}]]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoiled(path, contents, dice):
    kind, name = dice.random(), dice.choice(sorted(contents))
    if kind < 0.6:
        document = json.loads(contents["project.json"])
        parent, key = dice.choice(list(places(document)))
        parent[key] = dice.choice(ODD)
        if dice.random() < 0.15:
            del parent[key]
        return zipped(path, contents | {"project.json": json.dumps(document)})
    if kind < 0.8 and name.endswith(".npy"):
        values = np.load(io.BytesIO(contents[name]))
        odd = [np.nan, np.inf, 1e300, -1e140, 0] if values.dtype.kind == "f" else [-2, 0, 1, 99]
        if values.size:
            cell = np.array(dice.choice(odd)).astype(values.dtype)
            values.flat[dice.randrange(values.size)] = cell
        values = dice.choice([values] * 6 + [values[1:], values.T, values[None], values[..., :0]])
        return zipped(path, contents | {name: as_npy(values)})
    data = bytearray(contents[name] if kind < 0.9 else zipped(path, contents, 8).read_bytes())
    data[dice.randrange(len(data))] = dice.randrange(256)
    if kind < 0.9:
        return zipped(path, contents | {name: bytes(data)})
    path.write_bytes(data)
    return path


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("version", [1, 2])
def test_a_spoiled_file_is_refused_or_is_a_project_that_works(tmp_path, method, version, tries=250):
    dice, contents, outcomes = random.Random(0), members(method, version), []
    for _ in range(tries):
        try:
            project = finish(read_project(spoiled(tmp_path / "a.centroid", contents, dice)))
            result = finish(solve(project))
        except Problem as problem:
            outcomes.append(problem.message.code)
            continue
        outcomes.append("worked")
        assert np.bincount(result.labels, minlength=len(result.sizes)).tolist() == list(
            result.sizes
        )
        assert len(result.colors) == len(list(map(str, result.names)))
        assert all(isinstance(str(note), str) for note in project.table.notes)
        assert reopened(tmp_path / "b.centroid", project, result.solution).saved_solution
        finish(export_table(tmp_path / "a.csv", result))
        finish(export_table(tmp_path / "a.xlsx", result))
        finish(export_script(tmp_path / "a.py", result))
    assert min(outcomes.count("worked"), outcomes.count("project_part_damaged")) > tries / 10
