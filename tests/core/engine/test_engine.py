"""The engine through its slots and signals, with an event loop and no window.

A process has one Qt application, and pytest-qt's is a `QApplication` for the sake of the window
tests. So the last test uses a child process to run the engine under a plain `QCoreApplication`.
"""

import gc
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from core.base.job_registry import JobKind
from core.base.jobs import Finished
from core.base.messages import Message, Problem, Progress
from core.data.changes import leaving_out
from core.engine.engine import Engine
from core.engine.opening_controller import open_pasted
from core.engine.score_controller import Score
from tests.conftest import ROOT

TIMEOUT = 120_000  # ms; the first test may have to compile the kernels
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
# Three unit squares. Each adds 2 to the inertia.
SQUARES = np.concatenate([CORNERS + shift for shift in ([0, 0], [20, 0], [0, 20])]) + 0.5
CSV = "x,y\n" + "".join(f"{x},{y}\n" for x, y in SQUARES)


@pytest.fixture
def wait(qtbot):
    return lambda engine: qtbot.waitUntil(lambda: not engine.jobs.is_busy, timeout=TIMEOUT)


@pytest.fixture
def engine(wait, save):
    """An engine at the end of a run with k = 3 on the squares."""
    gc.disable()  # a collection on a worker thread could destroy Qt objects
    engine = Engine()
    engine.start()
    engine.open(save(CSV))
    wait(engine)
    engine.try_method({"k": 3, "scale": "none"})
    wait(engine)
    yield engine
    engine.close()
    engine.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()


@pytest.fixture
def problems(engine):
    codes = []
    engine.problem_raised.connect(lambda message: codes.append(message.code))
    return codes


def endless():
    while True:
        threading.Event().wait(0.005)
        yield Progress(Message("preparing"))


def returning(value):
    yield Progress(Message("preparing"))
    return value


def test_a_file_is_opened_and_clustered(engine):
    scene = engine.scene
    assert scene.at_end
    assert scene.result is not None
    assert scene.sizes.tolist() == [4, 4, 4]
    assert scene.inertia == pytest.approx(6)
    assert sorted(scene.centers.round(6).tolist()) == [[1, 1], [1, 21], [21, 1]]


def test_a_file_that_cannot_be_read_changes_nothing(engine, wait, problems, tmp_path):
    before, failed = engine.project, []
    engine.reading_failed.connect(lambda path, *_: failed.append(path))
    engine.open(tmp_path / "absent.csv")
    wait(engine)
    assert (len(problems), failed) == (1, [tmp_path / "absent.csv"])
    assert engine.project is before


def test_the_newest_request_to_open_wins(engine, wait):
    engine.open_with(endless())
    engine.paste(CSV + "5.5,5.5\n")
    wait(engine)
    assert len(engine.project.table) == 13


def test_opening_waits_for_confirmation_and_cancel_withdraws_it(engine, wait):
    before, asked = engine.project, []
    engine.opening.confirm = lambda replace, _: asked.append(replace)
    engine.open_with(open_pasted(CSV))
    wait(engine)
    engine.cancel()
    asked.pop()()
    assert engine.project is before
    engine.open_with(open_pasted(CSV))
    wait(engine)
    asked.pop()()
    assert engine.project is not before


def test_an_edit_is_undone_and_redone(engine, wait):
    engine.set_setting("k", 2)
    for command, k in ((lambda: None, 2), (engine.undo, 3), (engine.redo, 2)):
        command()
        wait(engine)
        assert (engine.scene.at_end, len(engine.scene.sizes)) == (True, k)


def test_one_gesture_is_one_undo_step(engine):
    before = engine.project
    for k in (4, 5, 6):
        engine.set_setting("k", k, gesture="drag")
    engine.undo()
    assert engine.project is before


def test_a_refused_edit_is_reported_and_changes_nothing(engine, problems):
    before = engine.project
    engine.set_setting("k", 0)
    assert len(problems) == 1
    assert engine.project is before


def test_a_cluster_is_named(engine, wait):
    engine.name_cluster(1, "Mine")
    wait(engine)
    assert engine.scene.names[1] == "Mine"


def test_table_edits_accumulate_before_a_waiting_command(engine, wait):
    left_out = []
    for row in (0, 4):
        engine.change_table(leaving_out(np.arange(12) == row, True), engine.project)
    engine.after_edits(lambda: left_out.append(engine.project.table.left_out.sum()))
    assert left_out == []
    wait(engine)
    assert left_out == [2]
    assert sorted(engine.scene.sizes) == [3, 3, 4]


def test_undo_takes_back_a_pending_table_edit(engine, wait):
    before = engine.project
    engine.change_table(leaving_out(np.arange(12) == 0, True), before)
    engine.undo()
    wait(engine)
    assert engine.project is before


def test_seeking_changes_the_frame_and_not_the_result(engine, wait):
    engine.seek(0)
    wait(engine)
    assert (engine.playhead, engine.scene.at_end) == (0, False)
    assert np.bincount(engine.scene.result.labels).tolist() == [4, 4, 4]
    engine.step()
    assert engine.playhead == 1
    engine.run_to_end()
    wait(engine)
    assert engine.scene.at_end


def test_a_canceled_run_can_be_resumed(engine, wait):
    engine.set_setting("k", 2)
    engine.cancel()
    assert not engine.is_busy
    assert engine.scene.result is None
    engine.run_to_end()
    wait(engine)
    assert len(engine.scene.sizes) == 2


def test_regenerating_changes_the_size(engine, wait):
    engine.pick("blobs")
    wait(engine)
    engine.regenerate(replace(engine.project.recipe, size=123))
    wait(engine)
    engine.run_to_end()
    wait(engine)
    assert engine.scene.sizes.sum() == 123


def test_tasks_run_in_order_and_outlast_a_failure(engine, wait, problems):
    def failing():
        yield from ()
        raise Problem("out_of_memory")

    done = []
    for work in (returning(1), failing(), returning(2)):
        engine.run_task(work, done.append)
    wait(engine)
    assert (done, problems, engine.has_tasks) == ([1, 2], ["out_of_memory"], False)


def test_cancel_stops_the_running_task_and_drops_the_rest(engine, wait, problems):
    done = []
    engine.run_task(endless(), done.append)
    engine.run_task(returning(1), done.append)
    engine.cancel()
    wait(engine)
    assert (done, problems, engine.has_tasks) == ([], ["canceled"], False)


def test_a_score_is_computed_once_it_is_wanted(engine, wait):
    assert not engine.is_busy
    before = engine.scene
    engine.want_score(Score.SILHOUETTE, True)
    assert engine.is_busy
    wait(engine)
    assert engine.scene is not before
    engine.want_score(Score.SILHOUETTE, True)
    assert not engine.is_busy


def test_a_canceled_score_waits_to_be_resumed(engine):
    engine.want_score(Score.SILHOUETTE, True)
    engine.cancel()
    engine.want_score(Score.SILHOUETTE, True)
    assert not engine.is_busy
    engine.resume_scores()
    assert engine.is_busy


def test_a_step_of_the_sweep_is_previewed_and_adopted(engine, wait):
    engine.want_sweep(True)
    wait(engine)
    assert engine.sweep.steps[2].inertia == pytest.approx(6)
    engine.preview(2)
    wait(engine)
    assert (len(engine.scene.sizes), engine.scene.result) == (2, None)
    engine.adopt(2)
    wait(engine)
    assert sorted(engine.scene.sizes) == [4, 8]
    assert engine.scene.result is not None


@pytest.mark.parametrize("kind", [JobKind.BACKGROUND, JobKind.AUTOSAVE])
def test_other_jobs_show_no_progress_and_outlast_cancel(engine, qtbot, kind):
    received, progress = [], []
    engine.progress_changed.connect(progress.append)
    worker = engine.jobs.add("other", received.append, kind=kind)
    worker.start(returning(1))
    engine.cancel()
    assert (engine.is_busy, engine.jobs.is_busy) == (False, kind is JobKind.BACKGROUND)
    qtbot.waitUntil(lambda: not worker.is_busy, timeout=TIMEOUT)
    assert (received[-1].content, progress) == (Finished(1), [None])


def test_cancel_stops_a_stoppable_background_job(engine):
    worker = engine.jobs.add("view", lambda _: None, lambda: worker.cancel(), JobKind.BACKGROUND)
    worker.start(endless())
    engine.cancel()
    assert not engine.jobs.is_busy


def test_closing_leaves_no_thread(engine):
    engine.jobs.add("other", lambda _: None, kind=JobKind.AUTOSAVE).start(endless())
    engine.run_task(endless(), print)
    engine.open_with(endless())
    engine.want_sweep(True)
    engine.close()
    engine.run_to_end()
    assert not engine.jobs.is_busy
    shared = ("MainThread", "kernel")  # the kernels' pool belongs to the process
    assert [t.name for t in threading.enumerate() if not t.name.startswith(shared)] == []


def test_the_engine_runs_without_the_widget_libraries():
    script = """
import sys
from PySide6.QtCore import QCoreApplication
from core.engine.engine import Engine
app, engine = QCoreApplication([]), Engine()
engine.scene_changed.connect(lambda scene: scene.at_end and app.quit())
engine.start()
engine.run_to_end()
app.exec()
engine.close()
sys.exit(bool({"gui", "PySide6.QtWidgets", "PySide6.QtGui"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=300).returncode == 0


def test_stability_is_worked_out_once_when_wanted_and_can_be_canceled(engine, wait):
    assert engine.scene.stability is None
    engine.want_score(Score.STABILITY, True)
    engine.cancel()
    assert (engine.scene.stability, engine.scene.stopped_scores) == (None, {Score.STABILITY})
    engine.resume_scores()
    wait(engine)
    found = engine.scene.stability
    assert (found.jaccard > 0.9).tolist() == [True] * 3
    assert not engine.scene.stopped_scores
    engine.seek(1)
    wait(engine)
    assert engine.scene.stability is None
    engine.run_to_end()
    wait(engine)
    assert engine.scene.stability is found
    engine.try_method({"k": 2})
    wait(engine)
    assert len(engine.scene.stability.jaccard) == 2
