"""Ways in which work could be lost: open editors, a second window, Undo, and slow openings."""

import shutil
import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from core.base.jobs import finish
from core.data.changes import leaving_out
from core.engine import opening_controller
from core.io.atomic import replacing
from core.io.project import project_file
from core.io.project.project_file import read_project
from core.lessons.lesson import built_in
from gui.common.preferences import state_folder

POINTS = "x,y,z\n0,0,1\n1,0,2\n10,5,3\n11,5,5\n30,9,8\n31,8,9\n"


def saved(path):
    return finish(read_project(path))


def names_in(project):
    return [annotation.name for annotation in project.annotations]


def name(person, cluster, text):
    person.keys("End")
    person.engine.name_cluster(cluster, text)
    person.wait()


def begin_name(person, text):
    person.window.clusters.names.choose(0)
    person.window.clusters.names.rename()
    QTest.keyClicks(QApplication.focusWidget(), text)


def begin_cell(person, text):
    person.show_tab(person.window.table)
    view = person.window.table.table
    person.click_cell(view, 0, view.model().titles.index("x"))
    for character in text:
        QTest.keyClicks(QApplication.focusWidget(), character)


def begin_k(person, text):
    person.window.findChild(QWidget, "k").setFocus()
    QApplication.focusWidget().selectAll()
    QTest.keyClicks(QApplication.focusWidget(), text)


EDITORS = {
    "name": (begin_name, "Mine", lambda project: names_in(project) == ["Mine"]),
    "cell": (begin_cell, "77", lambda project: project.table.numbers[0, 0] == 77),
    "field": (begin_k, "2", lambda project: project.settings.k == 2),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "work.centroid"


@pytest.fixture
def owner(person, save, file_dialogs, path):
    """A person with a saved project."""
    person.open(save(POINTS))
    file_dialogs.append(path)
    person.keys("Ctrl+S")
    return person


@pytest.fixture
def slow_disk(monkeypatch):
    """Tables are read only once this event is set."""
    gate, read = threading.Event(), opening_controller.read_table
    monkeypatch.setattr(
        opening_controller, "read_table", lambda *both: gate.wait(60) and read(*both)
    )
    yield gate
    gate.set()


@pytest.mark.parametrize("editor", EDITORS)
def test_what_is_being_typed_is_saved_before_a_quick_quit(owner, path, editor, qtbot):
    begin, text, holds = EDITORS[editor]
    begin(owner, text)
    owner.keys("Ctrl+S", "Ctrl+Q", wait=False)
    qtbot.waitUntil(owner.window.isHidden, timeout=20_000)
    assert holds(saved(path))


@pytest.mark.parametrize("editor", EDITORS)
def test_what_is_being_typed_is_asked_about(owner, path, editor):
    begin, text, holds = EDITORS[editor]
    begin(owner, text)
    owner.window.close()
    owner.wait()
    owner.answer("Save")
    assert holds(saved(path))


@pytest.mark.parametrize("editor", ["name", "cell"])
def test_what_is_being_typed_is_exported(owner, editor, file_dialogs, tmp_path):
    begin, text, _ = EDITORS[editor]
    begin(owner, text)
    file_dialogs.append(tmp_path / "out.csv")
    owner.keys("Ctrl+E")
    assert text in (tmp_path / "out.csv").read_text("utf-8-sig").replace("\n", ",").split(",")


@pytest.mark.parametrize(
    ("answer", "kept"), [("Cancel", "First"), ("Save a copy…", "First"), ("Replace it", "Second")]
)
def test_a_second_window_asks_before_it_overwrites(owner, launch, path, file_dialogs, answer, kept):
    other = launch()
    other.open(path)
    name(other, 0, "First")
    other.keys("Ctrl+S")
    owner.engine.name_cluster(1, "Second")
    owner.actions["save"].trigger()
    owner.wait()
    assert "changed by another window" in owner.window.context.documents.question.text()
    file_dialogs += [path.with_stem("copy")] * ("copy" in answer)
    owner.answer(answer)
    assert names_in(saved(path)) == [kept]
    assert owner.window.isWindowModified() == (answer == "Cancel")
    assert "copy" not in answer or names_in(saved(path.with_stem("copy"))) == ["Second"]


def test_own_saves_and_a_touched_file_raise_no_question(owner, path):
    path.write_bytes(path.read_bytes())
    for text in "AB":
        owner.engine.name_cluster(0, text)
        owner.actions["save"].trigger()
    owner.wait()
    assert (owner.window.context.documents.question, names_in(saved(path))) == (None, ["B"])


def test_undo_stops_where_the_data_was_opened(person, save):
    person.click(person.pixel(0, 2))
    person.open(save(POINTS))
    name(person, 0, "Mine")
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (person.project.table.name, person.actions["undo"].isEnabled()) == ("table.csv", False)
    person.actions["go_back"].trigger()
    assert (person.project.table.name, len(person.project.placed)) == ("Blobs", 1)


def test_recovered_work_outlasts_undo_and_remembers_its_file(owner, launch, path, qtbot):
    name(owner, 0, "Mine")
    heir = after_a_crash(owner, launch, qtbot)
    heir.keys("Ctrl+Z")
    wait_for_recovery(heir, qtbot)
    assert (names_in(heir.project), heir.window.isWindowModified()) == (["Mine"], True)
    assert len(list((state_folder() / "recovery").glob("*/work.centroid"))) == 1
    heir.keys("Ctrl+S")
    assert names_in(saved(path)) == ["Mine"]


def wait_for_recovery(person, qtbot):
    recovery = person.window.recovery
    qtbot.waitUntil(
        lambda: not (recovery.delay.isActive() or recovery.worker.is_busy), timeout=20_000
    )


def after_a_crash(person, launch, qtbot):
    wait_for_recovery(person, qtbot)
    root = state_folder() / "recovery"
    shutil.copytree(next(root.glob("*/")), root / "crashed")
    person.window.shut()
    heir = launch()
    heir.answer("Recover it")
    return heir


def test_a_recovery_copy_of_the_last_release_is_offered(launch):
    folder = state_folder() / "recovery" / "old"
    folder.mkdir(parents=True)
    shutil.copy("tests/projects/version1-kmeans.centroid", folder / "work.centroid")
    (folder / "title.txt").write_text("customers.csv")
    heir = launch()
    heir.answer("Recover it")
    assert names_in(heir.project) == ["若い <b>"]


def test_a_change_of_settings_does_not_copy_the_table_again(owner, launch, qtbot, monkeypatch):
    owner.type_in("k", 2)
    wait_for_recovery(owner, qtbot)
    with monkeypatch.context() as patch:
        patch.delattr(project_file, "pack_tables")
        owner.type_in("k", 4)
        wait_for_recovery(owner, qtbot)
    assert after_a_crash(owner, launch, qtbot).project.settings.k == 4


def test_a_pasted_table_is_work(person, launch, qtbot):
    person.engine.paste(POINTS)
    person.wait()
    assert not person.window.close()
    person.answer("Cancel")
    assert after_a_crash(person, launch, qtbot).project.table.numbers[5].tolist() == [31, 8, 9]


@pytest.mark.parametrize("answer", ["Cancel", "Don't save"])
@pytest.mark.parametrize("work", ["name", "paint"])
def test_work_done_during_an_opening_is_asked_about(person, save, slow_disk, qtbot, work, answer):
    person.keys("End", "P")
    person.engine.open(save(POINTS))
    if work == "name":
        begin_name(person, "Mine")
    else:
        QTest.mouseClick(
            person.canvas.viewport(), Qt.MouseButton.LeftButton, pos=person.pixel(0, 2)
        )
        qtbot.waitUntil(lambda: len(person.project.table) == 301)
    slow_disk.set()
    person.wait()
    if work == "name":  # a question would take the keys that are being typed
        assert person.window.context.documents.question is None
        person.keys("Return")
    qtbot.waitUntil(lambda: person.window.context.documents.question is not None)
    person.answer(answer)
    assert person.project.table.name == ("Blobs" if answer == "Cancel" else "table.csv")
    assert person.engine.document.is_unsaved == (answer == "Cancel")


def test_work_that_was_given_up_is_asked_about_once(person, save):
    name(person, 0, "Mine")
    person.window.context.documents.open(save(POINTS))
    person.answer("Don't save")
    assert (person.window.context.documents.question, len(person.project.table)) == (None, 6)


def test_each_method_keeps_its_placed_centers(owner, path):
    owner.engine.type_center(0, 0, 12.5)
    owner.choose("method", "Spectral")
    owner.engine.choose_columns([0, 2])
    owner.keys("Ctrl+S")
    assert owner.project.placed is None
    owner.open(path)
    owner.choose("method", "k-means")
    assert (owner.project.placed[0].position[0], len(owner.project.placed[0].position)) == (12.5, 2)


def test_pins_keep_their_own_columns_scaling_and_rows(owner, path):
    engine = owner.engine
    for change in (
        lambda: engine.choose_columns([0, 1]),
        lambda: engine.set_setting("scale", "none"),
        lambda: engine.change_table(leaving_out(np.arange(6) == 0, True), engine.project),
        lambda: engine.change_table(leaving_out(None, False), engine.project),
    ):
        owner.keys("Ctrl+P")
        change()
        owner.wait()
    owner.keys("Ctrl+S")
    owner.open(path)
    owner.keys("Ctrl+Shift+R")
    dialog = owner.runs_in_step
    assert [plot.framing.points.shape for plot in dialog.plots] == [(6, 3), (6, 2), (6, 2), (5, 2)]
    assert dialog.plots[2].framing.points[5].tolist() == [31, 8]
    assert dialog.note.text() == "They disagree on 0 of the 5 rows that they share"
    assert dialog.caveat.isVisible()
    assert len(dialog.as_figures()) == 2


def test_runs_on_data_that_was_generated_afresh_share_no_rows(person):
    person.keys("Ctrl+P")
    person.type_in("data_seed", 9)
    person.keys("Ctrl+P", "Ctrl+Shift+R")
    assert person.runs_in_step.note.text() == "They have no rows in common"


def test_a_replayed_run_is_titled_as_one(person):
    person.engine.replay(person.scene.space.points[:3], np.arange(3))
    person.wait()
    person.keys("Ctrl+Shift+R")
    texts = [line.text() for line in person.runs_in_step.findChildren(QLabel)]
    assert "Run 1: Replayed from the Starts tab" in texts


def test_compare_shows_starting_centers_that_lie_beyond_the_data(person):
    person.pick("seven")
    person.engine.replay(np.array([[11.0, 7], [3, 9]]), np.arange(2))
    person.wait()
    person.keys("Ctrl+Shift+R")
    plot = person.runs_in_step.plots[0]
    for x, y in plot.pixels(plot.run.frame(0).centers):
        assert plot.rect().contains(round(x), round(y))


def test_later_pins_that_agree_get_the_same_colors(person, save):
    person.open(
        save("x,y\n" + "".join(f"{x},{y}\n" for x in (2, 3, 20, 21) for y in (2, 3, 20, 21)))
    )
    for start in ([[-1, 0], [1, 0]], [[0, -1], [0, 1]], [[0, 1], [0, -1]]):
        person.engine.replay(np.array(start, float), np.arange(2))
        person.wait()
        person.keys("Ctrl+P")
    person.keys("Ctrl+Shift+R")
    _, second, third = person.runs_in_step.aligned_runs
    assert second.colors.tolist() == third.colors.tolist()[::-1]
    assert person.runs_in_step.note.text() == "They disagree on 8 of 16 rows"


def test_pins_on_equal_data_are_compared_as_such(owner):
    engine = owner.engine
    owner.keys("Ctrl+P")
    for rows, out in ((np.arange(6) == 0, True), (None, False)):
        engine.change_table(leaving_out(rows, out), engine.project)
        owner.wait()
    owner.keys("Ctrl+P", "Ctrl+Shift+R")
    assert (len(owner.runs_in_step.plots), owner.runs_in_step.caveat.isVisible()) == (2, False)


@pytest.mark.parametrize("is_late", [False, True])
def test_cancel_tells_the_truth_about_queued_files(person, tmp_path, is_late):
    gate, reached = threading.Event(), threading.Event()

    def write(name):
        with replacing(tmp_path / name):
            if not is_late:
                reached.set()
                gate.wait(60)
        reached.set()
        gate.wait(60)
        yield from ()

    for name in "ab":
        person.engine.run_task(write(name), lambda _: None)
    reached.wait(60)
    person.actions["cancel"].trigger()
    gate.set()
    person.wait()
    assert [(tmp_path / name).exists() for name in "ab"] == [is_late, False]
    assert ("too late" if is_late else "No file was changed") in person.message


def test_a_lesson_does_not_reset_or_drop_a_learners_work(person, file_dialogs, path):
    person.window.lessons.open(built_in()[2])
    person.wait()
    card = person.window.lessons.guide.card
    person.type_in("k", 3)
    person.canvas.setFocus()
    name(person, 0, "Saved")
    file_dialogs.append(path)
    person.keys("Ctrl+S")
    name(person, 1, "Unsaved")
    card.again.click()
    person.answer("Save")
    assert (person.engine.document.path, names_in(saved(path))) == (None, ["Saved", "Unsaved"])
    name(person, 0, "Last")
    card.leave.click()
    assert (names_in(person.project), person.engine.document.is_unsaved) == (["Last"], True)
