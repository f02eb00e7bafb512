import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from gui.export.pictures import as_svg
from gui.methods.kmeans.sample_texts import show_inertia

LEFT = Qt.MouseButton.LeftButton


def test_improve_climbs_out_of_a_local_minimum(person, cases):
    person.open(cases / "rectangle_local_min.csv")
    person.choose("scale", "None")
    person.type_in("k", 2)
    person.choose("init", "Placed by hand")
    person.type_cells(person.window.algorithm.starts, 0, 1, 2, 0, 2, 1)
    person.canvas.setFocus()
    person.keys("End")
    assert person.scene.inertia == 16
    person.push("improve")
    assert person.window.iteration.buttons["step"].text() == "Jump centers"
    person.keys("Right")
    assert person.caption == "Centers jumped, and the inertia fell by 94 %"
    person.keys("End")
    assert (person.scene.inertia, person.actions["improve"].isEnabled()) == (1, False)


def test_many_starts_fill_in_and_a_click_replays_one(person):
    person.pick("square")
    person.show_tab(person.window.starts)
    view = person.window.starts.many
    person.push(view.go)
    person.qtbot.waitUntil(view.coloring.isEnabled, timeout=60_000)
    assert view.list.count() == len(view.tally.outcomes) > 1
    assert "The clusters change a lot" in view.steadiness.text()
    QTest.mouseClick(
        view.list.viewport(), LEFT, pos=view.list.visualItemRect(view.list.item(1)).center()
    )
    person.wait()
    assert person.window.context.player.is_playing
    assert person.scene.run.frames[-1].objective == pytest.approx(view.tally.outcomes[1].inertia)
    person.push(view.coloring)
    assert person.canvas.picture.style.codes is person.scene.shades is not None


def test_a_click_on_the_map_runs_that_start_and_keeps_the_map(person):
    person.pick("square")
    person.show_tab(person.window.starts)
    person.choose(person.window.starts.page, "Start map")
    view = person.window.starts.map
    person.qtbot.waitUntil(lambda: bool(view.map.found and not view.worker.is_busy), timeout=60_000)
    found, side = view.map.found, view.map.side
    QTest.mouseClick(
        view.map, LEFT, pos=QPoint(int(side * 20.5 / 128), int(side * (1 - 90.5 / 128)))
    )
    person.wait()
    person.window.grab()
    assert person.scene.run.frames[-1].objective == pytest.approx(found.cell_inertia[90, 20])
    assert (view.map.found, view.worker.is_busy) == (found, False)


def try_many(person):
    view = person.window.starts.many
    person.show_tab(person.window.starts)
    person.push(view.go)
    person.qtbot.waitUntil(lambda: view.coloring.isEnabled(), timeout=60_000)
    return view


@pytest.mark.parametrize(("name", "value"), [("max_iter", 1), ("tol", 0.5), ("scale", "standard")])
def test_each_tile_has_the_inertia_of_its_replay_even_with_ties(person, cases, name, value):
    person.open(cases / "grid25.csv")
    view = try_many(person)
    person.engine.set_setting(name, value)
    person.wait()
    assert view.list.count() == 0
    try_many(person)
    for place, outcome in enumerate(view.tally.outcomes[:12]):
        view.list.itemActivated.emit(view.list.item(place))
        person.wait()
        assert person.scene.run.frames[-1].objective == pytest.approx(outcome.inertia)


def test_a_tile_of_a_sample_estimates_the_inertia_of_all_rows(person, tmp_path):
    points = np.random.default_rng(0).normal(size=(30_000, 2)) + [[0, 0], [9, 9], [0, 20]] * 10_000
    np.savetxt(tmp_path / "many.csv", points, delimiter=",", header="x,y", comments="")
    person.open(tmp_path / "many.csv")
    person.choose("scale", "None")
    person.type_in("k", 3)
    view = try_many(person)
    estimate = float(view.list.item(0).text().split("≈")[1].replace(",", ""))
    assert estimate == pytest.approx(2 * 30_000, rel=0.02)  # a variance of 1 in two columns
    assert "sample of 20,000 rows" in view.figures()[0].note in view.steadiness.text()


def test_the_map_follows_the_iteration_limit_and_holds_far_centers(person):
    person.pick("square")
    person.show_tab(person.window.starts)
    person.choose(person.window.starts.page, "Start map")
    view = person.window.starts.map
    person.engine.replay(person.scene.run.frames[0].centers + np.diag([9, 0]), np.arange(2))
    person.engine.set_setting("max_iter", 1)
    person.wait()
    person.qtbot.waitUntil(lambda: not view.worker.is_busy, timeout=60_000)
    found, start = view.map.found, person.scene.projection.place(person.scene.placed)
    assert ((found.area[0] < start) & (start < found.area[1])).all()
    view.map.chosen.emit(np.array([20.5, 64.5]) / 128)
    person.wait()
    assert person.scene.run.frames[-1].objective == pytest.approx(found.cell_inertia[64, 20])


def test_pinned_runs_play_in_step_with_linked_zoom_and_a_filmstrip(person):
    person.pick("square")
    for spots in ([(0.3, 0.5), (0.7, 0.5)], [(0.5, 0.3), (0.5, 0.7)]):
        person.engine.start_by_hand()
        person.wait()
        for spot in spots:
            person.click(person.pixel(*spot))
        person.keys("Ctrl+P")
    person.keys("Ctrl+Shift+R")
    dialog = person.runs_in_step
    dialog.grab()
    first, second = dialog.plots
    assert 0.3 < first.marked.mean() < 0.55
    dialog.slider.setValue(1)
    assert (first.step, second.step) == (1, 1)
    assert [plot.step for plot in dialog.strip][:3] == [0, 2, 4]
    before = second.pixels(np.zeros(2))
    QTest.mousePress(first, LEFT, pos=QPoint(50, 50))
    QTest.mouseMove(first, QPoint(80, 50))
    QTest.mouseRelease(first, LEFT)
    assert second.pixels(np.zeros(2)) - before == pytest.approx([30, 0], abs=1)
    person.engine.undo()
    person.wait()
    assert len(dialog.plots) == 1


def test_an_estimate_has_three_significant_digits():
    found = [show_inertia(inertia, 1, 2) for inertia in (11_712, 617_283, 0.61728)]
    assert found == ["≈ 23,400", "≈ 1,230,000", "≈ 1.23"]


def test_captions_of_many_starts_are_not_clipped(person, tmp_path):
    points = 1e6 * np.random.default_rng(0).random((60, 2))
    np.savetxt(tmp_path / "wide.csv", points, delimiter=",", header="x,y", comments="")
    person.open(tmp_path / "wide.csv")
    person.choose("scale", "None")
    tiles = try_many(person).list
    for item in map(tiles.item, range(tiles.count())):
        needed, box = tiles.fontMetrics().size(0, item.text()), tiles.visualItemRect(item)
        assert needed.width() < box.width() <= tiles.gridSize().width()
        assert needed.height() + tiles.iconSize().height() <= box.height()


def test_compare_names_only_the_columns_that_set_a_pin_apart(person):
    person.pick("iris")
    names = person.scene.space.names
    for features in ((0, 1, 2), (0, 1, 2, 3), (0, 1)):
        person.engine.choose_columns(features)
        person.wait()
        person.keys("Ctrl+P")
    person.keys("Ctrl+Shift+R")
    labels = {label.text(): label for label in person.runs_in_step.findChildren(QLabel)}
    assert {"3 columns", f"with {names[3]}", f"without {names[2]}"} <= set(labels)
    assert sum(text.startswith(f"Centers in {names[0]}: from ") for text in labels) == 2
    assert all(label.wordWrap() for text, label in labels.items() if text.startswith("Run "))
    assert len({plot.geometry().top() for plot in person.runs_in_step.plots}) == 1
    assert "…" not in as_svg(person.runs_in_step.as_figures()[0]).decode()
