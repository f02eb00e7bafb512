"""The Compare page: two pinned results against each other."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sklearn.metrics import adjusted_rand_score

from core.data.changes import leaving_out
from core.methods.table import METHODS
from gui.export.pictures import as_svg

# Three groups along x, of 4, 3 and 2 rows. The last two are nearer each other. y halves the rows.
ROWS = "x,y\n0.1,0.5\n0.2,9.5\n0.3,0.5\n0.4,9.5\n50.1,0.5\n50.2,9.5\n50.3,0.5\n70.1,9.5\n70.2,0.5\n"


def change(person, **settings):
    person.engine.try_method(settings)
    person.wait()


def titles(side):
    return [side.choice.itemText(n) for n in range(side.choice.count())]


def selected(person):
    rows = person.scene.selected_rows
    return [] if rows is None else np.flatnonzero(rows).tolist()


@pytest.fixture
def part(person, save):
    person.open(save(ROWS))
    change(person, scale="none", k=2)
    person.keys("Ctrl+R")
    return person.window.compare_page.part("pins")


def test_a_pin_against_the_present_result_and_clicks_that_select(person, part):
    view, model = part.view, part.view.table.model()
    assert titles(part.sides[0]) == ["1. k-means · k = 2", "The present result"]
    assert "same result" in part.note.text()
    assert not view.select_moved.isEnabled()
    change(person, k=3)
    score = adjusted_rand_score([0] * 4 + [1] * 5, [0] * 4 + [1] * 3 + [2] * 2)
    assert view.headline.text() == f"2 of 9 rows move (22.2%).\nAdjusted Rand index {score:.2f}"
    cells = [[model.index(r, c).data() for c in range(1, 5)] for r in range(3)]
    assert sorted(cells[2]) == ["2", "3", "4", "9"]
    person.push(view.select_moved)
    assert (selected(person), view.picked.text()) == ([7, 8], "2 rows selected")
    assert part.sides[1].plot.marked == 2
    row = [line[3] for line in cells].index("5")
    person.click_cell(view.table, row, cells[row].index("3") + 1)
    assert selected(person) == [4, 5, 6]
    person.click_cell(view.table, row, 0)
    assert selected(person) == [4, 5, 6, 7, 8]
    widest = view.flows.shapes[0].path.boundingRect().center().toPoint()
    QTest.mouseClick(view.flows, Qt.MouseButton.LeftButton, pos=widest)
    assert (selected(person), view.table.currentIndex().data()) == ([0, 1, 2, 3], "4")
    person.push(view.listing)
    assert person.window.table.table.isVisible()
    assert "2 of 9 rows move" in as_svg(person.window.compare_page.figures()[0]).decode()
    person.keys("Esc")
    assert (selected(person), view.picked.text()) == ([], "")


def test_titles_say_what_differs_and_names_are_saved(person, part, tmp_path, file_dialogs):
    person.engine.name_cluster(0, "<b>Mine")
    for settings in ({"method": "hierarchical"}, {"linkage": "single"}):
        change(person, **settings)
        person.keys("Ctrl+P")
    person.engine.choose_columns([1])
    person.engine.change_table(leaving_out(np.arange(9) == 0, True), person.project)
    person.wait()
    person.keys("Ctrl+P")
    side = part.sides[0]
    assert titles(side)[1::2] == [
        "2. Hierarchical · 2 columns · 9 rows · Linkage: Ward",
        "4. Hierarchical · without x · 8 rows · Linkage: Single",
    ]
    assert part.note.text() == "1 row is in only one of the two, and not compared."
    assert part.view.headline.text().startswith("3 of 8 rows move")
    person.push(side.rename)
    QTest.keyClicks(side.name, "No")
    person.keys("Esc")
    assert (side.name.isVisible(), side.pin.name) == (False, "")
    person.push(side.rename)
    QTest.keyClicks(side.name, "<i>A & B")
    file_dialogs.append(path := tmp_path / "a.centroid")
    person.keys("Ctrl+S")  # which takes the name that is being typed
    person.open(path)
    assert side.choice.currentText() == "3. <i>A & B"
    assert "<b>Mine" in part.comparison.cross.first.names
    person.push(side.unpin)
    assert len(person.project.pins) == 3


def test_a_pin_keeps_its_merges(person, part, tmp_path, file_dialogs):
    change(person, k=3)
    person.engine.merge_clusters(person.scene.labels[[0, 8]].tolist())
    person.wait()
    person.keys("Ctrl+P")
    file_dialogs.append(path := tmp_path / "a.centroid")
    person.keys("Ctrl+S")
    person.open(path)
    person.choose(part.sides[0].choice, titles(part.sides[0])[0])
    person.choose(part.sides[1].choice, "2. Merged by hand")
    assert sorted(part.comparison.cross.counts.sum(axis=0)) == [0, 3, 6]


def test_every_method_can_be_pinned_and_opened_again(person, part, tmp_path, file_dialogs):
    person.push(part.sides[0].unpin)
    assert part.empty.text().startswith("Pin this run")
    labels = []
    for key in list(METHODS)[1:]:
        change(person, method=key, eps=0.01, min_samples=2)  # so that DBSCAN finds only noise
        person.keys("Ctrl+P")
        labels.append(person.scene.labels.tolist())
    file_dialogs.append(path := tmp_path / "a.centroid")
    person.keys("Ctrl+S")
    person.open(path)
    assert [-1] * 9 in labels
    for index, expected in enumerate(labels):
        person.choose(part.sides[0].choice, titles(part.sides[0])[index])
        assert part.comparison.cross.first.labels.tolist() == expected
        part.grab()
    person.keys("Ctrl+Shift+R")
    assert person.runs_in_step.plots == []


def test_rows_of_other_data_are_not_selected(person):
    for k in (2, 3):
        change(person, k=k)
        person.keys("Ctrl+P")
    person.type_in("data_seed", 9)
    person.keys("Ctrl+R")
    part = person.window.compare_page.part("pins")
    assert part.empty.text() == "They have no rows in common"
    person.choose(part.sides[1].choice, "1. k = 2")
    assert part.note.text().startswith("300 rows are no longer in the data")
    person.push(part.view.select_moved)
    assert selected(person) == []
