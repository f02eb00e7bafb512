"""What every method in the table must do in the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from core.base.jobs import finish
from core.methods.table import METHODS
from gui.common.theme import LIGHT
from gui.export.animations import AnimationKind, save_animation
from gui.export.page import Page
from gui.export.pictures import as_image
from tests.method_cases import ALL_NOISE, GROUPS, TRUTH, settings_for

SMALL = Page(400, 300)


def look_at_everything(person):
    window = person.window
    for index in range(window.pane.count()):
        person.show_tab(window.pane.widget(index))
        window.grab()
        for figure in window.figure_exports.figures():
            assert not as_image(figure, SMALL).isNull()
    person.show_tab(window.clusters)


@pytest.mark.parametrize("result", ["groups", "one", "noise"])
def test_a_method_is_chosen_played_shown_saved_and_exported(
    each_method, launch, result, save, tmp_path, file_dialogs
):
    if result == "noise" and each_method not in ALL_NOISE:
        pytest.skip("this method has no noise")
    person, expected = launch(), {"groups": TRUTH, "one": 0 * TRUTH, "noise": 0 * TRUTH - 1}[result]
    person.open(save(GROUPS))
    person.choose("method", str(METHODS[each_method].title))
    for name, value in settings_for(each_method, result).items():
        if name != "method":
            person.window.algorithm.more.setChecked(True)
            person.type_in(name, value)
    person.canvas.setFocus()
    person.keys("Home")
    while not person.scene.at_end:
        assert person.caption
        person.window.grab()
        person.keys("Right")
    assert np.array_equal(person.scene.labels, expected)
    person.show_tab(person.window.clusters)
    assert person.window.clusters.names.model().rowCount() == expected.max() + 1
    person.engine.name_cluster(0, "Mine")
    person.engine.probe(person.scene.space.points[0])
    person.wait()
    assert person.scene.probe.cluster == expected[0]
    look_at_everything(person)
    finish(
        save_animation(AnimationKind.RUN, person.canvas.snapshot(), tmp_path / "a.gif", SMALL, 4)
    )

    for action, name in (
        ("export_report", "a.html"),
        ("export_table", "a.xlsx"),
        ("save", "a.centroid"),
    ):
        file_dialogs.append(tmp_path / name)
        person.save_report() if action == "export_report" else person.actions[action].trigger()
        person.wait()
        assert (tmp_path / name).exists(), person.message
    other = launch()
    other.open(tmp_path / "a.centroid")
    assert np.array_equal(other.scene.labels, expected)
    assert other.scene.names[:1] == ["Mine"] * (result != "noise")


@pytest.mark.parametrize("copies", [1, 2000])
def test_noise_is_gray_counted_and_named(toy, launch, save, qtbot, copies):
    person = launch()
    rows = ["0.5,1.5", "1.5,2.5", "20.5,1.5", "22.5,2.5"] * copies
    person.open(save("\n".join(["x,y", "10.5,2", *rows])))
    person.engine.try_method({"method": "gaps", "scale": "none", "gap": 3.0})
    person.wait()
    window = person.window
    assert [window.findChild(QWidget, name).isVisible() for name in ("k", "gap")] == [False, True]
    assert person.scene.sizes.tolist() == [2 * copies] * 2
    style = person.canvas.picture.style
    assert style.palette[style.lookup[style.codes[0]]] == LIGHT.unassigned
    assert [(key.text, key.amount) for key in person.canvas.figures()[0].keys][-1] == ("Noise", "1")
    QTest.mouseMove(person.canvas.viewport(), person.pixel(10.5, 2))
    person.engine.choose_classes(1)
    look_at_everything(person)
    assert window.table.table.model().index(0, 0).data() == "Noise"
    person.show_tab(window.silhouette)
    chart = window.silhouette.chart
    QTest.mousePress(chart, Qt.MouseButton.LeftButton, pos=QPoint(50, 0))
    QTest.mouseMove(chart, QPoint(50, chart.height() - 1))
    QTest.mouseRelease(chart, Qt.MouseButton.LeftButton)
    person.wait()
    assert person.scene.selection.tolist() == [False] + [True] * len(rows)
    person.show_tab(window.table)
    window.table.filter.setText("noise")
    person.wait()
    assert window.table.table.rows.listing.rows.tolist() == [0]
    assert person.actions["centers"].toolTip() == "This method has no centers to place."
