"""The Segments page, used with the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtTest import QTest

from gui.common.theme import LIGHT
from gui.pages.segments.controls import View
from tests.gui.conftest import LEFT, PLAIN

GROUPS = np.repeat([0, 1, 2], [30, 20, 10])
X = np.array([0, 10, 30])[GROUPS] + np.tile([-0.5, 0.5], 30)
ROWS = [
    f"{x},{x * 2 + i % 3},{'<b>north' if g == 0 and i % 3 else 'south'},{1960 + 10 * g + i % 7}"
    for i, (g, x) in enumerate(zip(GROUPS, X, strict=True))
]


@pytest.fixture
def analyst(person, save):
    person.open(save("\n".join(["x,y,shop,birth year", *ROWS])))
    assert person.window.segments_page.content is None
    person.keys("Ctrl+3")
    person.page = person.window.segments_page.content
    return person


def cells(person, title):
    model = person.page.table.cells
    row = [line.title for line in model.lines].index(title)
    return row, [model.index(row, place).data() for place in range(model.columnCount())]


def click_header(person, place):
    header = person.page.table.top
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionPosition(place) + 9, 20))
    person.wait()


def show(person, view):
    person.page.controls.views[view].trigger()
    person.wait()


def type_in(person, field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


def test_the_table_compares_the_segments_and_lists_a_cells_rows(analyst):
    page = analyst.page
    assert cells(analyst, "x")[1] == ["8.3", "0.0", "10.0", "30.0", "1.00", ""]
    assert cells(analyst, "birth year")[1][-1] == "<0.001"
    assert page.segments.size(1) == "20 · 33%"
    assert page.segments.stability.jaccard.tolist() == [1, 1, 1]
    row, shares = cells(analyst, "shop = <b>north")
    assert shares[:4] == ["33%", "67%", "0%", "0%"]
    analyst.click_cell(page.table, row, 1)
    analyst.wait()
    assert analyst.scene.selected_rows.tolist() == ["north" in text for text in ROWS]
    assert analyst.window.pane.currentWidget() is analyst.window.table
    assert "“<b>north” for 67%, against 33% overall" in page.card.findings.text()
    analyst.keys("Right", "Down", "Return")
    assert analyst.scene.selected_rows.tolist() == (GROUPS == 1).tolist()
    assert page.card.name.text() == str(analyst.scene.names[1])
    analyst.keys("Ctrl+C")
    assert "shop = south\t" in QGuiApplication.clipboard().text()
    analyst.choose(page.controls.measure, "Total")
    assert cells(analyst, "x")[1][:4] == ["500", "0", "200", "300"]
    analyst.choose(page.controls.columns, "Not clustered")
    assert {line.column.name for line in page.table.cells.lines} == {"shop", "birth year"}


def test_a_cells_column_is_scrolled_into_sight(person, save):
    rows = [",".join(str(x + place / 7) for place in range(16)) for x in X]
    person.open(save("\n".join([",".join(f"amount {c}" for c in "abcdefghijklmnop"), *rows])))
    person.keys("Ctrl+3")
    person.page = person.window.segments_page.content
    person.click_cell(person.page.table, cells(person, "amount j")[0], 1)
    person.wait()
    table = person.window.table.table
    left = table.columnViewportPosition(10)
    assert 0 <= left <= table.viewport().width() - table.columnWidth(10)


def test_a_preview_says_why_the_page_waits(analyst):
    analyst.window.pane.setCurrentIndex(1)
    analyst.wait()
    analyst.engine.preview(5)
    analyst.wait()
    assert analyst.page.preview.isVisible() and "k = 5" in analyst.page.preview.text()
    analyst.engine.preview(None)
    analyst.wait()
    assert not analyst.page.preview.isVisible()


def test_the_charts_draw_and_a_point_lists_its_rows(analyst):
    page = analyst.page
    for view in View:
        show(analyst, view)
        assert not page.grab().isNull()
    spot = page.chart.plot.points()[0, 2].round().astype(int).tolist()
    QTest.mouseClick(page.chart.plot, LEFT, PLAIN, QPoint(*spot))
    analyst.wait()
    assert analyst.scene.selected_rows.tolist() == (GROUPS == 2).tolist()
    show(analyst, View.BOXES)
    boxes, lines = analyst.window.segments_page.figures()
    for figure in (boxes, lines):
        image = QImage(500, 300, QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            figure.paint(painter, QSizeF(500, 300), LIGHT)
        assert len(np.unique(np.frombuffer(image.constBits(), np.uint32))) > 10


def test_names_descriptions_and_merges_are_undone_and_saved(analyst, tmp_path, file_dialogs):
    card = analyst.page.card
    click_header(analyst, 3)
    type_in(analyst, card.name, "Far & away")
    click_header(analyst, 1)  # which commits the name to the segment that it was typed for
    assert analyst.scene.names[2] == "Far & away"
    card.menu.aboutToShow.emit()
    card.menu.actions()[0].trigger()
    analyst.wait()
    assert (analyst.scene.sizes.tolist(), analyst.scene.names[1]) == ([50, 10], "Far & away")
    assert cells(analyst, "x")[1][:3] == ["8.33", "4.00", "30.00"]
    assert analyst.page.table.hasFocus()
    assert "3 clusters make 2" in analyst.page.notes.text()
    analyst.keys("Ctrl+Z")
    assert analyst.scene.sizes.tolist() == [30, 20, 10]
    analyst.engine.redo()
    analyst.wait()
    type_in(analyst, card.description, "Most of them")
    file_dialogs.append(path := tmp_path / "p.centroid")
    analyst.keys("Ctrl+S")
    analyst.open(path)
    assert (analyst.scene.sizes.tolist(), card.description.text()) == ([50, 10], "Most of them")
    analyst.push(card.split)
    assert analyst.scene.sizes.tolist() == [30, 20, 10]


def test_a_trial_ends_merges_and_says_so(analyst):
    engine, posted = analyst.engine, []
    analyst.page.card._context.notices.posted.connect(posted.append)
    engine.merge_clusters([0, 1])
    for _ in range(2):
        analyst.wait()
        engine.adopt_trial({"method": "kmeans"})
    assert ["apart again" in notice.text for notice in posted] == [True]
    engine.undo()
    analyst.wait()
    assert analyst.scene.sizes.tolist() == [50, 10]


@pytest.mark.parametrize("method", ["kmeans", "hierarchical", "kmedoids", "mixture", "hdbscan"])
def test_a_merge_is_a_last_step_that_every_view_can_draw(person, method):
    person.engine.try_method({"method": method})
    person.wait()
    k, window = len(person.scene.sizes), person.window
    person.engine.merge_clusters([0, 1])
    person.wait()
    assert (len(person.scene.sizes), person.scene.at_end) == (k - 1, True)
    assert "Merged by hand" in person.caption
    for tab in (window.clusters, window.table, window.silhouette, window.choosing)[
        : 3 + (method != "kmeans")
    ]:
        person.show_tab(tab)
        window.grab()
    person.engine.step(-1)
    person.wait()
    assert len(person.scene.sizes) == k


def test_it_waits_for_the_end_of_the_run_and_follows_k(person):
    person.keys("Ctrl+3")
    page = person.window.segments_page.content
    assert not page.table.isVisible()
    person.push(page.finish)
    person.type_in("k", 15)
    assert page.table.cells.groups == [15, *range(15)]
    header = page.table.top
    for place in range(1, 16):  # no name is cut, or broken within a word
        lines = header.name_lines(place, header.sectionSize(place))
        assert " ".join(lines) == page.segments.name(place - 1)
    person.push(page.controls.widen)
    assert not person.window.pane.isVisible()
