"""Placing centers and watching the run."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.cluster import KMeans

RIGHT = Qt.MouseButton.RightButton
CORNERS = [(-3, 0), (-1, -0.5), (-2, 5)]


def place(person, spots=CORNERS):
    for spot in spots:
        person.click(person.pixel(*spot))


def placed(person):
    return np.array([center.position for center in person.project.placed])


def test_the_first_launch_shows_data_and_a_hint(person):
    assert "Centroid Lab" in person.window.windowTitle()
    assert person.caption == "Click to place the starting centers, or press Play"
    assert len(person.scene.projection.coordinates) == 300
    assert person.actions["centers"].isChecked()
    assert not person.actions["live"].isChecked()


def test_click_three_centers_and_play_to_scikit_learns_result(person):
    place(person)
    assert placed(person) == pytest.approx(np.array(CORNERS), abs=0.02)
    assert person.scene.state.index == 0
    person.choose(person.window.iteration.speed, "16×")
    seen = []
    person.engine.scene_changed.connect(lambda scene: seen.append(scene.state.index))
    person.keys("Space")
    person.qtbot.waitUntil(lambda: person.scene.at_end)
    peer = KMeans(3, init=placed(person), n_init=1, tol=0).fit(person.project.table.numbers)
    assert np.array_equal(person.scene.labels, peer.labels_)
    assert person.caption == f"Converged after {peer.n_iter_} iterations"
    assert list(dict.fromkeys(seen)) == list(range(1, 2 * peer.n_iter_))  # stability repeats one
    assert person.actions["play"].text() == "Play"


def test_the_seven_points_step_by_step_from_typed_centers(person):
    person.pick("seven")
    person.choose("init", "Placed by hand")
    person.type_cells(person.window.algorithm.starts, 0, 1, 11, 7, 3, 9)
    assert placed(person).tolist() == [[11, 7], [3, 9]]
    story = []
    for _ in range(5):
        button = person.window.iteration.buttons["step"].text()
        person.push("step")
        story.append((button, person.caption, person.window.clusters.inertia.text()))
    assert story == [
        ("Assign points", "Each point joined its nearest center", "263"),
        ("Move centers", "Each center moved to the mean of its points", "64.833333"),
        ("Assign points", "2 points changed cluster", "28.111111"),
        ("Move centers", "Each center moved to the mean of its points", "7.4166667"),
        ("Assign points", "Converged after 3 iterations", "7.4166667"),
    ]
    person.push(person.window.clusters.copy_button)
    assert QApplication.clipboard().text().splitlines()[:3] == [
        "Cluster\tSize\tx\ty\tName",
        f"1\t3\t{19 / 3}\t7\tHigh x, high y",
        "2\t4\t2\t1.75\tLow x, low y",
    ]


def test_empty_slots_are_filled_a_further_click_raises_k_and_removing_lowers_it(person):
    place(person, CORNERS[:1])
    assert (len(person.scene.centers), person.scene.chosen) == (3, 1)
    place(person, [*CORNERS[1:], (4, 4)])
    assert person.window.algorithm.fields["k"].value == 4
    colors = person.scene.colors.tolist()
    person.click(person.center_pixel(0), RIGHT)
    assert (person.project.settings.k, person.scene.colors.tolist()) == (3, colors[1:])
    person.click(person.center_pixel(1))
    person.keys("Del")
    assert placed(person) == pytest.approx(np.array([CORNERS[1], (4, 4)]), abs=0.02)


def test_dragging_in_mid_run_restarts_from_there_and_is_one_undo_step(person):
    place(person)
    first = placed(person)
    person.keys("Right", "Right")
    shown = person.scene.centers
    person.drag(person.center_pixel(1), person.pixel(3, 2), person.pixel(4, 3))
    assert person.scene.state.index == 0
    assert placed(person)[[0, 2]].tolist() == shown[[0, 2]].tolist()
    assert placed(person)[1] == pytest.approx([4, 3], abs=0.03)
    person.keys("Ctrl+Z")
    assert np.array_equal(placed(person), first)
    person.keys("Ctrl+Shift+Z")
    assert placed(person)[1] == pytest.approx([4, 3], abs=0.03)


def test_in_live_mode_the_result_follows_the_drag(person):
    person.pick("square")
    person.push(person.window.algorithm.live)
    person.hold(person.center_pixel(0), person.pixel(0.1, 0.1))
    assert person.scene.at_end
    peer = KMeans(2, init=placed(person), n_init=1, tol=0).fit(person.project.table.numbers)
    assert np.array_equal(person.scene.labels, peer.labels_)
    QTest.mouseRelease(person.canvas.viewport(), Qt.MouseButton.LeftButton)


def test_a_click_in_the_pca_view_lands_among_the_nearest_rows(person):
    person.pick("iris")
    assert person.actions["pca"].isChecked()
    flower = person.project.table.numbers[:50].mean(axis=0)
    pixel = person.pixel(*flower)
    person.click(pixel)
    assert placed(person)[0] == pytest.approx(flower, abs=0.15)
    assert person.center_pixel(0) == pixel


def test_keys_and_the_timeline_move_the_playhead(person):
    place(person)
    last = len(person.scene.run.frames) - 1
    visited = []
    for key in ("End", "Left", "Home", "Left", "Right"):
        person.keys(key)
        visited.append(person.scene.state.index)
    assert visited == [last, last - 1, 0, 0, 1]
    timeline = person.window.iteration.timeline
    QTest.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(int(timeline.x_of(3)), 20))
    person.wait()
    assert person.scene.state.index == 3
    assert person.scene.state.changed.sum() == person.scene.frame.changed > 0


def test_the_run_keys_work_after_typing_a_number(person):
    person.type_in("k", 5)
    person.keys("End")
    assert (person.scene.at_end, len(person.scene.centers)) == (True, 5)
    person.keys("Ctrl+Z")
    assert person.window.algorithm.fields["k"].value == 3


def test_an_empty_cluster_and_the_iteration_limit_are_told(person):
    place(person, [(-2, 3), (1, 3), (5, -1)])
    person.type_cells(person.window.algorithm.starts, 2, 1, 500)
    person.canvas.setFocus()
    person.keys("Right", "Right")
    assert person.caption == "Center 3 lost its points and moved"
    person.push(person.window.algorithm.more)
    person.type_in("max_iter", 1)
    person.keys("End")
    assert person.caption == "Stopped at the iteration limit"


def test_the_window_and_the_command_agree(person, command, save):
    path = save(np.random.default_rng(3).random((700, 4)) * [1, 10, 100, 1000])
    person.open(path)
    person.type_in("k", 6)
    person.choose("init", "Random rows")
    person.keys("End")
    answer = command("cluster", path, "-k", 6, "--init", "rows", "--labels")
    assert (person.scene.labels + 1).tolist() == answer["labels"]
    assert person.scene.frame.objective == answer["inertia"]


def test_clusters_keep_their_colors_across_reruns(person):
    person.keys("End")
    before = person.scene.colors[person.scene.labels]
    person.type_in("k", 4)
    assert person.scene.at_end
    assert (person.scene.colors[person.scene.labels] == before).mean() > 0.75


def test_a_center_that_is_not_there_cannot_be_removed(person):
    project = person.project
    for index in (-1, 3):
        person.engine.remove_center(index)
    assert person.project is project


def test_end_after_a_run_leaves_the_focused_choice_alone(person):
    person.window.algorithm.fields["method"].setFocus()
    person.keys("End", "End", "Right")
    assert (person.scene.at_end, person.project.settings.method) == (True, "kmeans")
