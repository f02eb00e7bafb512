"""Reshaping in the window: the offer, the dialogs, undo, saving, and labeling new rows."""

import csv
from functools import partial

import numpy as np
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.data.reshaping.apply import reshaped
from core.data.reshaping.steps import Ratio, Shares
from core.data.roles.conversion import with_codes
from gui.pages.columns.reshape.dialog import ReshapeDialog
from tests.transactions import write_transactions

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SPENDING = "shop,tea,jam,ham\nA,1.5,3,0\nB,2,2.5,4\nC,9.5,1,2\nD,0,0,0\nE,4,4.5,8"


def names(person):
    return [column.name for column in person.project.table.columns]


def clustered(person):
    return person.scene.space.names


def open_dialog(person, text):
    person.keys("Ctrl+2")
    menu = person.window.columns_page.bar.reshape.menu()
    menu.popup(QPoint())
    action = next(a for a in menu.actions() if a.text().startswith(text))
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    return shown_dialog(person)


def shown_dialog(person):
    person.wait()
    return next(
        w for w in QApplication.topLevelWidgets() if isinstance(w, ReshapeDialog) and w.isVisible()
    )


def accept(person, dialog):
    person.push(dialog.ok)
    person.window.activateWindow()
    person.wait()


def test_transactions_from_the_offer_to_next_months_labels(person, tmp_path, file_dialogs, command):
    random = np.random.default_rng(0)
    path = write_transactions(tmp_path / "shop.csv", random, 900, 40)
    person.open(path)
    assert "“CustomerID” repeats" in person.message
    person.engine.pin()
    person.answer("One row for each")
    usual = command("cluster", path, "--group-by", "CustomerID", "-k", 3)
    assert clustered(person) == usual["columns"]
    assert person.scene.clustering.sizes.tolist() == usual["sizes"]
    assert "are left out" in person.message
    person.engine.pin()
    for tab in range(person.window.pane.count()):
        person.window.pane.setCurrentIndex(tab)
        person.wait()
    person.keys("Ctrl+Z", "Ctrl+Z")
    assert len(person.project.table) == 900
    person.engine.redo()
    person.wait()
    later = write_transactions(tmp_path / "later.csv", random, 600, 30, "2024-02-01")
    file_dialogs += [project := tmp_path / "shop.centroid", later, out := tmp_path / "out.csv"]
    for action in ("save", "predict"):
        person.actions[action].trigger()
        person.wait()
    person.push(person.window.compare_page.part("periods").export)
    rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [int(row["cluster"]) for row in rows] == command("predict", project, later)["labels"]


def test_choosing_how_to_group(person, tmp_path):
    person.open(write_transactions(tmp_path / "shop.csv", np.random.default_rng(0), 600, 30))
    person.answer("Choose how…")
    dialog = shown_dialog(person)
    assert dialog.step().inputs == (
        "CustomerID",
        "UnitPrice",
        "Quantity",
        "InvoiceDate",
        "InvoiceNo",
    )
    person.choose(dialog.category, "Department")
    person.push(dialog.to_last)
    dialog.day.setDate(QDate(2020, 1, 1))
    person.wait()
    assert not dialog.ok.isEnabled() and "No row is as early" in dialog.notes.text()
    dialog.day.setDate(QDate(2025, 1, 1))
    person.wait()
    assert "up to 2025-01-01" in dialog.notes.text()
    titles = dialog.preview.model().titles
    accept(person, dialog)
    assert names(person) == titles
    assert "spending: Toys" in clustered(person)


def test_ratio_shares_and_transposing(person, save):
    person.open(save(SPENDING))
    dialog = open_dialog(person, "Ratio")
    person.push(dialog.swap)
    assert dialog.preview.model().index(0, 0).data().startswith("2.0")
    accept(person, dialog)
    assert clustered(person) == ["tea", "jam", "ham", "jam / tea"]
    assert "“tea” is 0 in 1 row" in person.message

    dialog = open_dialog(person, "Shares")
    assert not dialog.ok.isEnabled()
    for row in range(3):
        spot = dialog.list.visualItemRect(dialog.list.item(row))
        QTest.mouseClick(dialog.list.viewport(), LEFT, PLAIN, QPoint(10, spot.center().y()))
    accept(person, dialog)
    assert clustered(person) == ["jam / tea", "tea share", "jam share", "ham share"]
    person.answer("Undo")
    person.keys("Ctrl+Z")
    assert names(person) == ["shop", "tea", "jam", "ham"]

    accept(person, open_dialog(person, "Transpose"))
    assert names(person) == ["name", *"ABCDE"]
    assert person.project.table.numbers[:, 2].tolist() == [9.5, 1, 2]
    assert person.window.columns_page.model.names == names(person)


def test_generated_data_can_be_reshaped_any_way(person):
    for text in ("Ratio", "One row", "Transpose"):
        before = person.project.table
        accept(person, open_dialog(person, text))
        assert len(person.project.table.reshapes) == 1
        assert person.scene.project is person.project
        person.keys("Ctrl+Z")
        assert person.project.table is before


def test_ratios_and_shares_follow_an_edit_of_their_columns(person, save):
    def change(edit):
        person.engine.change_table(edit, person.project)
        person.wait()
        return person.project.table.numbers[:, 2:]

    person.open(save("a,b\n1.5,4.5\n2.5,7.5\n3.5,0.5\n"))
    for step in (Shares(("a", "b")), Ratio(("a share", "b share"))):
        before = change(partial(reshaped, step=step))
    used = clustered(person)
    after = change(lambda table: table.with_number(0, 0, 18))
    assert after.tolist() == [[0.8, 0.2, 4], *before[1:].tolist()]
    after = change(lambda t: t.with_columns({1: with_codes(t, t.columns[1], [0.5])}))
    assert after[2, :2].tolist() == [1, 0]
    assert person.project.table.reshapes[0].codes == {"b": (0.5,)}
    assert change(lambda table: table.with_number(3, 1, 2))[3].tolist() == [0, 1, 0]
    assert clustered(person) == used
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert person.project.table.numbers[:, 2:].tolist() == before.tolist()
