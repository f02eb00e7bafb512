"""From a table to named segments: the Clusters and Table tabs, the lasso, and new rows."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

SHOP = "id,who,team,visits,spend\n" + "".join(
    f"{i + 1:04},<b>P{i}</b>,{'ab'[i % 2]}team,{visits},{spend}\n"
    for i, (visits, spend) in enumerate(
        [(1, 10), (2, 12), (1, 14), (2, 9), (9, 80), (10, 84), (9, 90), (5, 200)]
    )
)


@pytest.fixture
def shopper(person, save):
    person.open(save(SHOP))
    person.keys("End")
    return person


def shown(view, column):
    model = view.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def rename(person, cluster, name):
    view = person.window.clusters
    person.click_cell(view.names, cluster, 1)
    person.push(view.rename)
    QTest.keyClicks(QApplication.focusWidget(), name)
    person.keys("Return")


def sort_by(person, place):
    header = person.window.table.table.horizontalHeader()
    person.window.table.table.scrollTo(header.model().index(0, place))
    spot = QPoint(header.sectionViewportPosition(place) + 14, 8)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    person.wait()


def test_a_result_is_described_in_the_datas_own_units(shopper):
    view = shopper.window.clusters
    assert shown(view.names, 2) == ["4", "3", "1"]
    assert shown(view.names, 1)[0].startswith("Low ")
    assert shown(view.table, 2) == ["11.2", "84.7", "200.0", "62.4"]  # the last is of all rows
    assert "100.0%" in view.profile.quality.text()
    assert view.profile.examples[0][0].accessibleName() == "<b>P1</b>"
    shopper.push(view.profile.examples[0][0])
    assert np.flatnonzero(shopper.scene.selected_rows).tolist() == [1]


def test_names_and_colors_stay_after_a_rerun_and_can_be_undone(shopper):
    run = shopper.scene.run.frames
    rename(shopper, 1, "Regulars")
    shopper.engine.color_cluster(1, 7)
    shopper.wait()
    assert shopper.scene.run.frames is run  # nothing was computed again
    shopper.engine.replay(shopper.scene.centers[::-1][[1, 0, 2]], np.arange(3))
    shopper.wait()
    shopper.canvas.setFocus()
    shopper.keys("End")
    assert (shopper.scene.names[0], shopper.scene.colors[0]) == ("Regulars", 7)
    assert shopper.scene.frame.counts[0] == 3
    shopper.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert "Regulars" not in shopper.scene.names


def test_undoing_a_stray_click_brings_the_result_back(shopper):
    shopper.keys("C")
    shopper.click(shopper.pixel(3, 100))
    assert shopper.scene.labels is None
    shopper.keys("Ctrl+Z")
    assert shopper.scene.at_end


def test_a_category_is_ticked_as_a_whole(shopper):
    columns = shopper.window.dataset.columns
    spot = columns.visualRect(columns.model().index(2)).center()
    QTest.mouseClick(columns.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    shopper.wait()
    assert shopper.scene.space.names == ["visits", "spend", "team = ateam", "team = bteam"]


def test_lassoed_rows_are_shown_in_the_table_and_left_out_with_undo(shopper):
    shopper.keys("V")
    shopper.drag(*(shopper.pixel(*at) for at in [(8, 60), (10.5, 60), (10.5, 110), (8, 110)]))
    assert shopper.window.toolbar.selection_bar.text.text() == "3 rows selected"
    table = shopper.window.table
    shopper.show_tab(table)
    shopper.choose(table.scope, "Selected")
    assert shown(table.table, 1) == ["0005", "0006", "0007"]
    shopper.push(shopper.window.toolbar.selection_bar.buttons["leave_out"])
    assert (len(shopper.project.table), len(shopper.scene.space.points)) == (8, 5)
    shopper.choose(table.scope, "Left out")
    assert shown(table.table, 0) == ["left out"] * 3
    shopper.keys("Ctrl+Z")
    assert len(shopper.scene.space.points) == 8


def test_the_table_sorts_filters_and_selects(shopper):
    table = shopper.window.table
    shopper.show_tab(table)
    sort_by(shopper, 5)
    sort_by(shopper, 5)
    assert shown(table.table, 5)[:3] == ["200", "90", "84"]
    QTest.keyClicks(table.filter, "visits < 5")
    shopper.wait()
    assert (shown(table.table, 1), table.note.text()) == (
        ["0003", "0002", "0001", "0004"],
        "4 of 8 rows",
    )
    shopper.click_cell(table.table, 0, 2)
    assert np.flatnonzero(shopper.scene.selected_rows).tolist() == [2]
    shopper.type_cells(table.table, 0, 5, 11)
    assert shopper.project.table.cell(2, shopper.project.table.columns[4]) == 11
    assert shown(table.table, 1) == ["0003", "0002", "0001", "0004"]  # no row moves while typing


def test_delete_spares_selected_rows_that_the_filter_hides(shopper):
    table = shopper.window.table
    shopper.engine.name_cluster(1, "Regulars")
    shopper.show_tab(table)
    shopper.engine.select_rows(np.arange(8) > 1)
    QTest.keyClicks(table.filter, "regul")
    shopper.wait()
    table.table.setFocus()
    shopper.keys("Del")
    assert shopper.project.table.numbers[:, 0].tolist() == [1, 2, 3, 4, 8]


def test_one_pasted_cell_never_replaces_the_table(shopper):
    shopper.show_tab(shopper.window.table)
    shopper.click_cell(shopper.window.table.table, 0, 1)
    QApplication.clipboard().setText("00077")
    shopper.keys("Ctrl+V")
    assert (len(shopper.project.table), shopper.message[:12]) == (8, "Only numbers")


def test_putting_rows_back_leaves_the_total_out(person, save):
    person.open(save("who,a,b\nA,1,2\nB,5,3\nC,9,9\nD,2,7\nTotal,17,21\n"))
    assert not person.window.dataset.put_back.isVisible()
    person.engine.select_rows(np.arange(5) == 0)
    person.keys("X")
    person.push(person.window.dataset.put_back)
    assert person.scene.space.rows.tolist() == [0, 1, 2, 3]


def test_the_table_gives_distances_and_silhouettes(shopper):
    from sklearn.metrics import silhouette_samples

    table, scene = shopper.window.table, shopper.scene
    shopper.show_tab(table)
    points, labels = scene.space.points, scene.labels
    expected = (
        np.linalg.norm(points - scene.centers[labels], axis=1),
        silhouette_samples(points, labels),
    )
    for place, values in zip((6, 7), expected, strict=True):
        assert list(map(float, shown(table.table, place)[:8])) == pytest.approx(values, rel=0.01)


def test_skewed_columns_get_logarithms_and_one_click_takes_them_off(person, save):
    person.open(save(np.random.default_rng(0).lognormal(0, 1.5, (400, 2))))
    panel = person.window.dataset
    assert panel.summary.text() == "Automatic: 2 logarithms"
    person.push(panel.details)
    person.push(person.window.columns_page.notes.buttons[0])
    assert not person.scene.space.logarithms.taken.any()
    assert "logarithm" not in panel.summary.text()


def test_a_click_labels_a_new_row_and_changes_nothing(shopper):
    project = shopper.project
    shopper.keys("Home", "N")
    shopper.click(shopper.pixel(8, 70))
    assert shopper.caption.startswith("The new row joins cluster 2: High visits")
    assert shopper.project is project
    shopper.keys("Esc")
    assert shopper.scene.probe is None


def test_a_new_row_joins_the_moon_that_it_lies_on(person):
    person.pick("moons")
    person.engine.try_method({"method": "spectral"})
    person.wait()
    tip = int(np.linalg.norm(person.scene.space.points - [0, 0.5], axis=1).argmin())
    person.keys("N")
    person.click(person.pixel(0, 0.45))  # which is nearer to the other moon's mean
    assert person.scene.probe.cluster == person.scene.labels[tip]
