"""Nothing covers the points or moves them under the pointer, and every line has a legend."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.canvas.arrows import arrow_pixels, label_boxes
from gui.canvas.cluster_numbers import number_boxes
from gui.common.notices import Notice
from tests.gui.canvas.test_plot_rows_view import labels_of


@pytest.fixture
def wide(person, save):
    """Twelve columns make PC1, and nine make PC2, in which each therefore weighs more."""
    random = np.random.default_rng(0)
    factors = random.normal(size=(150, 2))
    points = factors[:, [0] * 12 + [1] * 9] + 0.2 * random.normal(size=(150, 21))
    lines = [f"Town {i}," + ",".join(f"{x:.3f}" for x in row) for i, row in enumerate(points)]
    person.open(
        save("\n".join(["town," + ",".join(f"m{c}" for c in "abcdefghijklmnopqrstu"), *lines]))
    )
    person.canvas.setFocus()
    person.keys("End", "2")
    return person


def keys_of(person):
    return [key.text for key in person.canvas.line_keys.keys]


def test_a_banner_moves_no_point_between_clicks_or_under_a_drag(person):
    def places():
        return [person.pixel(-3, 1), person.pixel(2, 4)]

    def post():
        person.window.context.notices.posted.emit(Notice("News"))
        person.wait()

    post()
    before, height = places(), person.canvas.height()
    person.click(before[0])
    assert (person.message, places()) == ("", before)
    assert person.canvas.height() > height
    person.hold(before[0], before[1])
    post()
    assert (person.canvas.height(), places()) == (height, before)
    person.window.banner.dismiss()
    assert person.window.banner.isHidden()
    QTest.mouseRelease(person.canvas.viewport(), Qt.MouseButton.LeftButton, pos=before[1])
    person.wait()
    assert places() == before


def test_the_plot_is_fitted_to_its_new_height_once_the_pointer_leaves(person):
    person.click(person.pixel(-3, 1))
    person.window.context.notices.posted.emit(Notice("News"))
    person.wait()
    held = person.canvas.box.viewRange()
    QApplication.sendEvent(person.canvas, QEvent(QEvent.Type.Leave))
    assert person.canvas.box.viewRange()[1][0] < held[1][0]


def test_neither_names_nor_a_bar_cover_a_large_selection(wide):
    size, bar = wide.canvas.size(), wide.window.toolbar.selection_bar
    for count, named in ((3, 3), (100, 0)):
        wide.engine.select_rows(np.arange(150) < count)
        wide.wait()
        assert len(labels_of(wide)) == named
    boxes = [QRect(part.mapToGlobal(QPoint()), part.size()) for part in (bar, wide.canvas)]
    assert bar.isVisible() and not boxes[0].intersects(boxes[1])
    assert wide.canvas.size() == size


def test_arrows_follow_the_formulas_and_their_labels_cover_no_center_or_name(wide):
    wide.push(wide.window.toolbar.arrows)
    wide.choose(wide.window.plot_page.bar.names, "All rows")
    canvas = wide.canvas
    view = canvas.picture.plane, canvas.view_transform
    leading = np.argsort(-np.abs(view[0].projection.basis), axis=1)[:, :4]
    assert {wide.scene.space.names[i] for i in leading.ravel()} <= set(arrow_pixels(*view)[0])
    assert keys_of(wide) == ["The 10 heaviest of 21 columns"]
    boxes = label_boxes(canvas.picture, *view, canvas.fontMetrics()).values()
    centers = view[1].pixels(canvas.picture.center_spots())
    others = [QRectF(*(at - 13), 26, 26) for at in centers] + [n.box for n in labels_of(wide)]
    assert len(boxes) == 10 and len(others) > 20
    assert not any(box.intersects(other) for box in boxes for other in others)


def test_links_have_a_legend_and_a_map_keeps_its_numbers_in_any_colors(wide):
    wide.engine.try_method({"method": "spectral"})
    wide.wait()
    wide.keys("End")
    wide.actions["tsne"].trigger()
    wide.wait()
    assert keys_of(wide) == ["Link between clusters", "Link"]
    wide.choose(wide.window.plot_page.bar.colors, "ma")
    assert keys_of(wide) == ["Link"]
    canvas = wide.canvas
    view = canvas.picture.plane, canvas.view_transform, canvas.fontMetrics()
    assert len(number_boxes(canvas.picture, *view)) == wide.scene.clustering.k


def test_in_a_short_window_news_borrows_the_room_of_the_formulas(wide):
    window = wide.window
    assert window.height() < 800 and window.view_notes.isVisible()
    window.context.notices.post("News")
    assert not window.view_notes.isVisible()
    window.banner.dismiss()
    assert window.view_notes.isVisible()
