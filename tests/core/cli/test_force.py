"""`cluster --out` does not replace a project that holds a person's work."""

import shutil
from dataclasses import replace

import pytest

from core.base.jobs import finish
from core.io.project.project_file import read_project, write_project
from core.model import edits
from tests.conftest import ROOT
from tests.core.customers import full_result

POINTS = "x,y\n1,1\n2,1\n10,5\n11,5\n30,9\n"
WORK = {
    "names": lambda project, full: replace(project, annotations=full.annotations[:1]),
    "pins": lambda project, full: replace(project, pins=full.pins),
    "edits": lambda project, _: edits.with_table(project, project.table.with_number(0, 0, 7)),
}


@pytest.mark.parametrize("work", [*WORK, "version 1"])
def test_work_is_replaced_only_with_force(save, tmp_path, command, refusal, work):
    out = tmp_path / "mine.centroid"
    arguments = ["cluster", save(POINTS), "-k", 2, "--log", "x", "--out", out]
    command(*arguments)
    command(*arguments)  # a project that a command made is no loss
    if work in WORK:
        full = full_result(tmp_path, "kmeans").project
        finish(write_project(out, WORK[work](finish(read_project(out)), full), None))
    else:
        shutil.copy(ROOT / "tests" / "projects" / "version1-kmeans.centroid", out)
    before = out.read_bytes()
    assert "--force" in refusal(*arguments)
    assert out.read_bytes() == before
    command(*arguments, "--force")
    assert not finish(read_project(out)).holds_own_work


@pytest.mark.parametrize("name", ["out.csv", "out.centroid"])
def test_a_file_that_is_no_project_is_replaced(save, command, name):
    out = save("old", name)
    command("cluster", save(POINTS), "-k", 2, "--out", out)
    assert out.read_bytes() != b"old"
