"""Getting data in: the gallery, files, painting and typing."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.datasets import make_blobs

from core.data.generators import GALLERY

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PEOPLE = "name,age,income\nAnn,30,1000\nBo,32,1100\nCy,60,9000\nDi,,9100\n"


def test_every_entry_of_the_gallery_runs_and_only_mixed_units_are_standardized(person):
    for key, entry in GALLERY.items():
        person.pick(key)
        person.keys("End")
        assert person.project.table.name == entry.title
        assert person.caption.startswith("Converged")
        assert person.project.settings.scale == (
            "standard" if key in ("wine", "customers") else "none"
        )


def test_the_controls_of_a_generator_update_the_plot(person):
    person.type_in("size", 150)
    person.type_in("noise", 0.5)
    expected = make_blobs(150, centers=3, cluster_std=0.5, random_state=0)[0]
    assert np.array_equal(person.scene.projection.coordinates, expected)
    slider = person.window.dataset.recipe_fields["size"].slider
    QTest.keyClick(slider, Qt.Key.Key_PageUp)
    person.wait()
    assert len(person.scene.projection.coordinates) > 150


def test_a_file_from_the_dialog_is_scaled_and_the_panel_says_so(person, save, file_dialogs):
    file_dialogs.append(save(PEOPLE))
    person.keys("Ctrl+O")
    assert person.scene.space.names == ["age", "income"]
    assert person.scene.space.points.std(axis=0) == pytest.approx([1, 1])
    panel = person.window.dataset
    assert "standardized" in panel.summary.text()
    assert panel.details.text() == "1 note on the Columns page"
    person.push(panel.details)
    assert "1 missing cell was filled" in person.window.columns_page.notes.labels[0].text()


def test_dropping_a_file_opens_it(person, save):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(save(np.eye(5))))])
    copy, window = Qt.DropAction.CopyAction, person.window
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(600, 300), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(window, QDropEvent(QPointF(600, 300), copy, data, LEFT, PLAIN))
    person.wait()
    assert person.scene.space.points.shape == (5, 5)


def test_pasting_cells_opens_them(person):
    QApplication.clipboard().setText("a\tb\n1\t2\n3\t5\n8\t9\n")
    person.keys("Ctrl+V")
    assert person.project.table.numbers.tolist() == [[1, 2], [3, 5], [8, 9]]


@pytest.mark.parametrize(
    ("content", "cause"), [("a,b\nx,y\n", "no numeric column"), (b"\0\1\2", "not a text table")]
)
def test_a_bad_file_gets_a_message_and_loses_nothing(person, save, content, cause):
    person.click(person.pixel(0, 0))
    before = person.project
    person.open(save(content))
    assert cause in person.message
    assert person.project is person.scene.project is before


def test_too_many_clusters_get_a_message_until_k_is_lowered(person, cases):
    person.open(cases / "three_distinct.csv")
    person.type_in("k", 5)
    assert "only 3 distinct rows" in person.message
    assert not person.actions["play"].isEnabled()
    assert len(person.scene.projection.coordinates) == len(person.project.table)
    person.type_in("k", 3)
    assert (person.message, person.actions["play"].isEnabled()) == ("", True)


def test_clicking_columns_chooses_them(person):
    person.pick("seven")
    columns = person.window.dataset.columns
    chosen = []
    for row, x in ((2, 10), (0, 100), (1, 10), (2, 100)):  # on the box, or on the name
        spot = QPoint(x, columns.visualRect(columns.model().index(row)).center().y())
        QTest.mouseClick(columns.viewport(), LEFT, PLAIN, spot)
        person.wait()
        chosen.append(person.scene.space and person.scene.space.names)
    assert chosen == [["x", "y", "z"], ["y", "z"], ["z"], None]
    assert "No column is chosen" in person.message


def test_paint_on_a_blank_sheet_erase_and_undo(person):
    person.push("blank")
    assert (person.actions["spray"].isChecked(), person.message) == (True, "")
    left, right = person.pixel(2, 5), person.pixel(8, 5)
    person.drag(left, person.pixel(2, 7))
    sprayed = len(person.project.table)
    assert sprayed > 6
    assert np.abs(person.project.table.numbers[:, 0] - 2).max() < 1
    person.push("point")
    person.click(right)
    assert person.project.table.numbers[-1] == pytest.approx([8, 5], abs=0.03)
    person.push("erase")
    person.drag(person.pixel(2, 4), person.pixel(2, 8))
    assert len(person.project.table) < 3
    person.keys("Ctrl+Z")
    assert len(person.project.table) == sprayed + 1


def test_painting_on_a_standardized_file_lands_in_its_own_units(person, save):
    person.open(save(PEOPLE))
    person.keys("P")
    person.click(person.pixel(45, 5000))
    assert person.project.table.numbers[-1] == pytest.approx([45, 5000], rel=0.01)
    assert person.project.table.columns[0].cells.tolist() == ["Ann", "Bo", "Cy", "Di", ""]


def test_type_edit_and_delete_rows_in_the_table(person):
    person.push("blank")
    person.show_tab(person.window.table)
    cells = person.window.table.table
    person.type_cells(cells, 0, 1, 1, 2, 3, 4.5, -5, 6)
    assert person.project.table.numbers.tolist() == [[1, 2], [3, 4.5], [-5, 6]]
    person.type_cells(cells, 1, 2, "abc")
    assert person.message == "“abc” is not a number."
    person.type_cells(cells, 1, 2, 7)
    person.click_cell(cells, 0, 1)
    person.keys("Del")
    assert person.scene.projection.coordinates.tolist() == [[3, 7], [-5, 6]]


def test_users_text_stays_text(person, save):
    person.open(save("<b>a</b>,=1+1\n1,2\n3,5\n8,9\n"))
    assert "<b>a</b>" in person.canvas.axes[0].label.toPlainText()
    first = person.window.dataset.columns.model().index(0)
    assert "&lt;b&gt;" in first.data(Qt.ItemDataRole.ToolTipRole)
    person.keys("Ctrl+C")
    assert QApplication.clipboard().text().startswith("Cluster\tSize\t<b>a</b>\t'=1+1\t")


def test_pasting_into_a_cell_changes_that_cell_and_backspace_deletes_no_row(person):
    person.show_tab(person.window.table)
    person.click_cell(person.window.table.table, 4, 1)
    QApplication.clipboard().setText("1\t2\n3\t4\n")
    person.keys("Ctrl+V", "Backspace")
    assert len(person.project.table) == 300
    assert person.project.table.numbers[4:6].tolist() == [[1, 2], [3, 4]]


def test_space_plays_after_the_focused_control_has_gone(person, save):
    person.window.dataset.recipe_fields["noise"].slider.setFocus()
    person.open(save(PEOPLE))
    person.keys("Home")
    person.keys("Space")
    assert (person.scene.space.names, person.scene.state.index) == (["age", "income"], 1)


def test_a_message_does_not_cover_the_canvas(person):
    person.type_in("k", 301)
    assert "only 300 distinct rows" in person.message
    canvas, banner = person.canvas, person.window.banner
    bottom = canvas.mapToGlobal(canvas.rect().bottomLeft()).y()
    assert bottom < banner.mapToGlobal(banner.rect().topLeft()).y()
