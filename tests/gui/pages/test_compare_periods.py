"""The Compare page: another file against the clustered one."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

OLD = "id,x\n001,1.5\n002,2.5\n003,3.5\n004,41.5\n005,42.5\n006,81.5\n"
NEW = "id,x\n1,2.5\n2,41.5\n4,82.5\n7,900.5\n"


def lines(model):
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


@pytest.fixture
def part(person, save, file_dialogs):
    person.open(save(OLD))
    person.engine.try_method({"scale": "none", "k": 3})
    person.wait()
    file_dialogs.append(save(NEW, "new.csv"))
    person.actions["predict"].trigger()
    person.wait()
    return person.window.compare_page.part("periods")


def test_it_follows_names_and_merges_and_lists_who_moved(person, part, file_dialogs, tmp_path):
    assert lines(part.overview.shares)[0][1:5] == ["50.0%", "25.0%", "-25.0 points", "3 → 1"]
    assert lines(part.unlike.cells)[0][:4] == ["7", "x", "900.5", "81.5"]
    part.tabs.setCurrentWidget(part.moves)
    assert "leading zeros" in part.moves.note.text()
    assert part.moves.cross.headline.text().startswith("2 of the 3 in both")
    person.push(part.moves.cross.select_moved)
    assert [line[0] for line in lines(part.moves.movers)] == ["2", "4"]
    person.engine.merge_clusters([1, 2])
    person.wait()
    person.engine.name_cluster(1, "<b>Big</b>")
    person.wait()
    assert lines(part.overview.shares)[1][:3] == ["2 · <b>Big</b>", "50.0%", "75.0%"]
    assert not part.stale.isVisible()
    person.click_cell(part.moves.cross.table, 1, 3)
    assert lines(part.moves.movers) == [[id, "2 · <b>Big</b>", "Gone"] for id in ("005", "006")]
    file_dialogs.append(out := tmp_path / "out.csv")
    person.push(part.export)
    assert out.read_text().count("<b>Big</b>") == 3
    file_dialogs.append(source := tmp_path / "new.csv")
    person.push(part.export)
    assert source.read_text() == NEW
    person.choose(part.moves.ids, "No id")
    person.wait()
    assert not part.moves.cross.isVisible()


def test_a_long_name_wraps(person, part, qtbot):
    view = part.overview.shares.view
    before = view.rowHeight(0)
    person.engine.name_cluster(0, "Families on a budget who browse a lot " * 3)
    person.wait()
    assert view.rowHeight(0) >= before + view.fontMetrics().height()
    assert view.viewport().height() >= 3 * view.rowHeight(0)
    qtbot.waitUntil(lambda: view.geometry().bottom() < part.overview.headline.y())


def test_it_says_when_the_result_has_changed(person, part, save):
    person.engine.set_setting("k", 2)
    person.wait()
    assert part.stale.isVisible()
    assert not part.export.isEnabled()
    person.push(part.again)
    assert (part.stale.isVisible(), part.overview.shares.rowCount()) == (False, 2)
    assert part.export.isEnabled()
    person.pick("blobs")
    assert part.comparison is None
    assert "drop it here" in part.empty.text()


def test_a_dropped_file_that_does_not_fit_is_explained(person, part, save):
    data, table = QMimeData(), person.project.table
    data.setUrls([QUrl.fromLocalFile(save("y\n1\n2\n"))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(part, kind(QPointF(9, 9), *how))
    person.wait()
    assert "column “x”" in part.empty.text()
    assert person.project.table is table
