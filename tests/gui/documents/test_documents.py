"""Saving, exporting, the question before work is lost, and recovery."""

import csv
import shutil

import numpy as np
import pytest

from gui.common.preferences import state_folder

POINTS = "id,x,y\n007,0,0\n008,1,0\n009,10,5\n010,11,5\n011,30,9\n"


@pytest.fixture
def painter(person):
    person.keys("P")
    person.click(person.pixel(0, 2))
    assert len(person.project.table) == 301
    return person


def test_a_saved_project_opens_as_it_was(person, launch, save, file_dialogs, tmp_path):
    person.open(save(POINTS))
    person.keys("End", "Ctrl+P")
    person.engine.name_cluster(2, "Far & away")
    person.wait()
    assert person.window.isWindowModified()
    file_dialogs.append(tmp_path / "work.centroid")
    person.keys("Ctrl+S")
    assert not person.window.isWindowModified()
    before = person.scene
    assert person.window.close()

    again = launch()
    recent = again.window.recent.actions()
    assert [action.text().split()[1] for action in recent[:2]] == ["work.centroid", "table.csv"]
    recent[0].trigger()
    again.wait()
    assert (again.scene.names[2], len(again.project.pins)) == ("Far & away", 1)
    assert np.array_equal(again.scene.labels, before.labels)
    assert np.array_equal(again.scene.colors, before.colors)
    again.type_in("k", 2)
    assert again.window.isWindowModified()
    again.keys("Ctrl+S")  # with no dialog
    assert not again.window.isWindowModified()


def test_a_damaged_project_leaves_the_open_one_alone(person, save):
    project = person.project
    person.open(save(b"PK not really", "broken.centroid"))
    assert person.project is project
    assert "broken.centroid" in person.message


def test_placed_centers_alone_close_with_no_question(person):
    person.click(person.pixel(0, 2))
    assert person.window.close()


@pytest.mark.parametrize("keys", ["Ctrl+Q", "Ctrl+N"])
def test_cancel_keeps_painted_work(painter, keys):
    painter.keys(keys)
    painter.answer("Cancel")
    assert painter.window.isVisible()
    assert len(painter.project.table) == 301


def test_work_is_saved_before_other_data_replaces_it(painter, file_dialogs, tmp_path, command):
    painter.pick("moons")
    file_dialogs.append(tmp_path / "mine.centroid")
    painter.answer("Save")
    assert painter.project.table.name == "Moons"
    assert command("inspect", tmp_path / "mine.centroid")["rows"] == 301


def test_a_failed_save_keeps_the_window_open(painter, file_dialogs, tmp_path):
    painter.keys("Ctrl+Q")
    file_dialogs.append(tmp_path / "nowhere" / "mine.centroid")
    painter.answer("Save")
    assert painter.window.isVisible()
    assert "Cannot write" in painter.message


def test_unsaved_work_comes_back_after_a_crash(painter, launch, qtbot):
    root, recovery = state_folder() / "recovery", painter.window.recovery
    qtbot.waitUntil(
        lambda: any(root.glob("*/work.centroid")) and not recovery.worker.is_busy, timeout=20_000
    )
    assert "not saved" not in launch().message  # the first window still has it
    shutil.copytree(next(root.glob("*/")), root / "crashed")
    painter.window.shut()

    heir = launch()
    assert "“Blobs” was not saved" in heir.message
    heir.answer("Recover it")
    assert np.array_equal(heir.project.table.numbers, painter.project.table.numbers)
    heir.keys("Ctrl+Q")

    heir.answer("Don't save")
    assert list(root.glob("*/")) == []


def test_export_and_label_another_file(person, save, file_dialogs, tmp_path):
    def rows(path):
        return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))

    person.open(save(POINTS))
    person.keys("End")
    person.engine.name_cluster(2, "Far")
    person.keys("Home")
    file_dialogs.append(tmp_path / "out.csv")
    person.keys("Ctrl+E")
    assert "out.csv" in person.message
    assert person.scene.at_end
    assert [row["id"] for row in rows(tmp_path / "out.csv")][:2] == ["007", "008"]

    file_dialogs += [save("y,x\n9,28\n", "new.csv"), tmp_path / "labeled.csv"]
    person.actions["predict"].trigger()
    person.wait()
    person.push(person.window.compare_page.part("periods").export)
    assert "Far" in rows(tmp_path / "labeled.csv")[0].values()
