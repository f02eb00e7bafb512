"""k-medoids in the window: picking medoids, its tab, and the row that stands for a cluster."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.methods.kmedoids.view import MedoidView
from tests.method_cases import GROUPS, POINTS


def start(person, path, **settings):
    person.open(path)
    person.engine.try_method({"method": "kmedoids", "scale": "none", "k": 3} | settings)
    person.wait()
    person.canvas.setFocus()
    person.keys("End")


def test_a_click_picks_the_nearest_row_and_each_swap_is_a_step(person, save):
    start(person, save("x,y\n0.5,0.5\n1.5,1\n2.5,0.5\n10.5,5.5\n11.5,6\n12.5,5.5\n"), k=2)
    person.keys("C")
    person.engine.start_by_hand()
    person.wait()
    for x in (0.5, 2.5):
        person.click(person.pixel(x, 0.5) + QPoint(3, -18))
    assert [center.position.tolist() for center in person.project.placed] == [
        [0.5, 0.5],
        [2.5, 0.5],
    ]
    person.keys("Right")
    assert person.caption == "Each point joined its nearest medoid"
    person.keys("Right")
    assert person.caption == "Row 5 replaced row 1 as medoid 1"
    person.keys("End")
    assert person.scene.frame.rows.tolist() == [4, 1]
    person.drag(person.center_pixel(0), person.pixel(12, 5.5), person.pixel(12.4, 5.3))
    assert person.project.placed[0].position.tolist() == [12.5, 5.5]


def test_its_tab_advises_on_k_and_lists_the_medoids(person, save):
    start(person, save(GROUPS), k=5, metric="manhattan")
    view = person.window.findChild(MedoidView)
    person.show_tab(view.parent())
    assert view.card.advice.text().startswith("k\xa0=\xa03 is clear")
    assert view.costs.series.values[4] == pytest.approx(person.scene.frame.objective)
    person.push(view.card.offers[0])
    assert person.project.settings.k == 3
    person.click_cell(view.table, 1, 0)
    person.wait()
    assert np.flatnonzero(person.scene.selected_rows) == person.scene.frame.rows[1]
    view.grab()
    spot = QPoint(round(view.costs.x_of(2)), 30)
    QTest.mouseClick(view.costs, Qt.MouseButton.LeftButton, pos=spot)
    person.wait()
    assert person.project.settings.k == view.table.model().rowCount() == 2


def test_the_profile_table_and_report_use_the_medoid(person, save, tmp_path, file_dialogs):
    start(person, save(GROUPS), metric="manhattan")
    person.show_tab(person.window.clusters)
    card, row = person.window.clusters.profile.exemplar, int(person.scene.frame.rows[0])
    assert card.link.text() == f"Row {row + 1}"
    assert str(POINTS[row, 1]) in card.cells.text()
    person.push(card.link)
    assert np.flatnonzero(person.scene.selected_rows).tolist() == [row]

    person.show_tab(person.window.table)
    cells = person.window.table.table.model()
    distance = float(cells.index(0, 3).data(Qt.ItemDataRole.EditRole))
    assert distance == pytest.approx(np.abs(POINTS[0] - POINTS[row]).sum())

    file_dialogs.append(tmp_path / "a.html")
    person.save_report()
    person.wait()
    report = (tmp_path / "a.html").read_text("utf-8")
    assert report.count("Represented by") == 3
    assert "k = 3 is clear" in report


def test_with_gower_a_click_passes_over_a_row_with_a_gap(person, save):
    rows = "0.5,0.5\n1.5,1\n,3\n7.5,4.5\n11.5,6\n12.5,5.5\n"
    start(person, save("x,y\n" + rows), k=2, metric="gower")
    person.keys("C")
    person.engine.start_by_hand()
    person.wait()
    person.click(person.pixel(7.5, 3))  # where the row with the filled median is drawn
    assert [center.position.tolist() for center in person.project.placed] == [[7.5, 4.5]]
