"""What the window shows when a file is opened: the result, its outliers, and what describes it."""

import pytest
from PySide6.QtCore import QPointF

from gui.canvas.outliers import outlier_pixels


def checked(person):
    names = "centers", "select", "lines", "trails"
    return [name for name in names if person.actions[name].isChecked()]


@pytest.fixture
def analyst(person, cases):
    person.open(cases / "tables" / "outlier.csv")
    return person


def test_a_file_opens_on_its_result_and_a_click_selects_a_row(analyst):
    assert (analyst.scene.at_end, checked(analyst)) == (True, ["select"])
    analyst.click(analyst.pixel(27, 18))
    assert (analyst.scene.selected_rows.nonzero()[0].tolist(), analyst.project.placed) == (
        [0],
        None,
    )
    analyst.keys("C")
    analyst.click(analyst.pixel(40, 40))
    assert (len(analyst.project.placed), checked(analyst)) == (1, ["centers", "lines", "trails"])


def test_gallery_data_starts_at_the_start_with_the_centers_tool(analyst):
    analyst.engine.pick("moons")
    analyst.wait()
    assert (analyst.scene.state.index, checked(analyst)) == (0, ["centers", "lines", "trails"])


def test_stepping_back_brings_the_trails_back(analyst):
    analyst.keys("Home")
    assert checked(analyst) == ["select", "lines", "trails"]


def test_an_outlier_is_counted_drawn_at_the_edge_and_listed(analyst):
    canvas, table = analyst.canvas, analyst.window.table
    assert (analyst.scene.sizes.sum(), analyst.scene.frame.counts.sum()) == (150, 149)
    (pixel,) = outlier_pixels(canvas.picture, canvas.picture.plane, canvas.view_transform)
    assert canvas.view_transform.frame.contains(QPointF(*pixel))
    analyst.click(QPointF(*pixel).toPoint())
    assert analyst.scene.selected_rows.nonzero()[0].tolist() == [7]
    analyst.show_tab(table)
    analyst.choose(table.scope, "Outliers")
    model = table.table.model()
    assert (model.rowCount(), model.table_row(0)) == (1, 7)
    assert model.index(0, 0).data() == f"{analyst.scene.clustering.row_labels[7] + 1}, outlier"


def test_the_offer_on_opening_covers_no_row(person, cases):
    person.open(cases / "tables" / "hidden.xlsx")
    canvas, banner = person.canvas, person.window.banner
    assert banner.isVisible()
    assert (
        canvas.mapTo(person.window, canvas.rect().bottomLeft()).y()
        < banner.mapTo(person.window, banner.rect().topLeft()).y()
    )
