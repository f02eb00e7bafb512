"""Whatever stops a save or an export, the file that was there stays whole."""

import os
import queue
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from core.base.jobs import Failed, Finished, Worker, finish
from core.base.messages import Problem
from core.io.exports.script import export_script
from core.io.exports.table_export import export_table
from core.io.project.project_file import write_project
from tests.conftest import ROOT
from tests.core.customers import customers, plain_result

WRITERS = {
    "a.centroid": lambda path, result: write_project(path, result.project, result.solution),
    "a.csv": export_table,
    "a.xlsx": export_table,
    "a.py": export_script,
}
each_writer = pytest.mark.parametrize("name", WRITERS)
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, users and links")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_kill_during_a_save(save):
    path = save("old", "a.centroid")
    script = (
        "import sys; from pathlib import Path;"
        "from core.io.project.project_file import write_project;"
        "from tests.core.customers import *;"
        "work = write_project(Path(sys.argv[1]), Project(customers(), SLOTS, Settings()), None);"
        "[next(work) for _ in range(4)]; print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], cwd=ROOT, **pipes) as child:
        child.stdout.readline()
        child.kill()
    assert (path.read_text(), len(contents(path.parent))) == ("old", 2)  # the draft was begun
    finish(WRITERS[path.name](path, plain_result()))
    assert list(contents(path.parent)) == [path.name]


def test_only_old_drafts_of_other_files_are_removed(save, tmp_path):
    old, _, mine = (save("", f".{n}.part.csv") for n in ("0123456789ab", "ba9876543210", "notes"))
    for path in old, mine:
        os.utime(path, (0, 0))
    finish(export_table(tmp_path / "a.csv", plain_result()))
    assert set(contents(tmp_path)) == {"a.csv", ".ba9876543210.part.csv", ".notes.part.csv"}


@each_writer
def test_a_cancel_is_reported_exactly_when_no_file_changed(save, tmp_path, name):
    """The job is interrupted after each of its steps in turn, and after its last."""
    result, letters = plain_result(), queue.SimpleQueue()
    worker = Worker("errand", letters.put)

    def interrupted(work, after):
        for step, progress in enumerate(work):
            yield progress
            if step == after:
                worker.interrupt()
        worker.interrupt()
        yield progress

    with tempfile.TemporaryDirectory() as other:
        steps = len(list(WRITERS[name](Path(other, name), result)))
    for after in (0, steps - 1, steps):
        path = save("old", name)
        worker.start(interrupted(WRITERS[name](path, result), after))
        while not isinstance(outcome := letters.get().content, Failed | Finished):
            pass
        assert (contents(tmp_path) == {name: b"old"}) == (after < steps)
        assert isinstance(outcome, Finished) == (after == steps)
    worker.close()


@each_writer
def test_canceling_at_any_step(save, tmp_path, name):
    path, result = save("old", name), plain_result()
    with tempfile.TemporaryDirectory() as other:
        steps = len(list(WRITERS[name](Path(other, name), result)))
    for step in (0, steps // 2, steps - 1):
        work = WRITERS[name](path, result)
        for _ in range(step + 1):
            next(work)
        work.close()
        assert contents(tmp_path) == {name: b"old"}


@posix
@each_writer
@pytest.mark.parametrize("room", [100, 1000])
def test_a_full_disk(save, tmp_path, name, room):
    import resource

    path, result = save("old", name), plain_result()
    with tempfile.TemporaryDirectory() as other:  # so that nothing is compiled under the limit
        finish(WRITERS[name](Path(other, name), result))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(Problem, match="Cannot write"):
            finish(WRITERS[name](path, result))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == "old"
    assert not list(tmp_path.glob(".*"))


@posix
@each_writer
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_folder_or_file_that_is_protected(name, folder_mode, file_mode):
    result, user = plain_result(), os.geteuid()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        finish(WRITERS[name](path, result))
        path.write_text("old")
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        os.seteuid(user or 65534)  # nothing is protected from root
        try:
            with pytest.raises(Problem, match="Permission denied"):
                finish(WRITERS[name](path, result))
        finally:
            os.seteuid(user)
        assert path.read_text() == "old"


@posix
@each_writer
def test_the_source_is_refused_by_any_link_or_spelling(save, tmp_path, name):
    source, result = save("old", "customers.csv"), plain_result(customers(tmp_path))
    (tmp_path / "sub").mkdir()
    (tmp_path / name).symlink_to(source)
    (tmp_path / "sub" / name).hardlink_to(source)
    for path in tmp_path / name, tmp_path / "sub" / name, tmp_path / "sub" / ".." / source.name:
        with pytest.raises(Problem, match="where the data came from"):
            finish(WRITERS[name](path, result))
    assert source.read_text() == "old"


@each_writer
def test_a_folder_in_the_way_or_an_absent_one(tmp_path, name):
    (tmp_path / name).mkdir()
    for path in tmp_path / name, tmp_path / "absent" / name:
        with pytest.raises(Problem, match="Cannot write"):
            finish(WRITERS[name](path, plain_result()))
