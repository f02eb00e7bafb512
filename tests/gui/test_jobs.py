"""Changing things, cancelling and closing while work is under way."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.algorithms.lloyd import labels_at
from core.analysis.comparison import VARIANTS
from gui import requirements
from gui.main_window import MainWindow
from main import main


def start_long_search(person):
    person.type_in("size", 400_000)
    with person.qtbot.waitSignal(person.window.progress._delay.timeout, timeout=60_000):
        person.type_in("k", 1000, wait=False)


def test_cancel_stops_the_work_and_keeps_the_data(person):
    start_long_search(person)
    assert person.window.progress.isVisible()
    person.keys("Esc", wait=False)
    assert not person.engine.is_busy
    assert person.caption == "Cancelled. Press Play to go on"
    assert len(person.scene.projection.coordinates) == 400_000
    person.keys("Space", wait=False)
    assert person.engine.is_busy


def test_the_newest_edit_wins(person):
    start_long_search(person)
    person.type_in("k", 2)
    person.keys("End")
    assert person.scene.frame.sizes.shape == (2,)


def test_closing_in_mid_run_leaves_no_thread(person):
    start_long_search(person)
    person.keys("Ctrl+Q", wait=False)
    assert not person.window.isVisible()
    assert not person.engine.is_busy


@pytest.mark.parametrize("seed", range(4))
def test_hurried_use_leaves_the_views_true(person, seed):
    dice, canvas = random.Random(seed), person.canvas.viewport()
    keys = [
        "Right",
        "Left",
        "End",
        "Home",
        "Space",
        "Ctrl+Z",
        "Ctrl+Y",
        "Del",
        "Esc",
        *"CCSPEL123F",
    ]

    def somewhere():
        return QPoint(dice.randrange(canvas.width()), dice.randrange(canvas.height()))

    def drag():
        shown = len(person.canvas.picture.centers)
        start = person.center_pixel(dice.randrange(shown)) if shown else somewhere()
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
        for _ in range(2):
            QTest.mouseMove(canvas, somewhere())
            dice.choice([person.engine.undo, QApplication.processEvents, person.engine.step])()
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)

    def columns():
        count = len(person.project.table.numeric)
        person.engine.choose_columns(sorted(dice.sample(range(count), dice.randint(0, count))))

    moves = [
        *[lambda: person.keys(dice.choice(keys), wait=False)] * 4,
        lambda: QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=somewhere()),
        lambda: person.engine.pick(dice.choice(["blobs", "iris", "seven", "blobs3d"])),
        lambda: person.engine.set_setting("k", dice.randint(1, 12)),
        lambda: person.engine.set_setting("scale", dice.choice(["none", "standard", "robust"])),
        lambda: person.window.pane.setCurrentIndex(dice.randrange(person.window.pane.count())),
        lambda: dice.random() < 0.2 and person.engine.start_blank(),
        lambda: person.engine.preview(dice.choice([None, 1, 2, 5])),
        lambda: person.engine.adopt(dice.randint(1, 6)),
        person.actions["by_silhouette"].trigger,
        lambda: person.engine.set_setting("method", dice.choice(["kmeans", "spectral"])),
        lambda: person.engine.try_method(dice.choice(VARIANTS)),
        lambda: person.engine.seek(dice.randrange(6)),
        drag,
        columns,
    ]
    for _ in range(25):
        for _ in range(6):
            dice.choice(moves)()
            QTest.qWait(dice.choice([0, 0, 1, 10]))
        person.wait()
        person.window.context.player.run_to_end()
        person.wait()
        person.window.grab()
        scene = person.scene
        assert scene.project is person.project
        assert "went wrong" not in person.message
        assert scene.at_end or scene.problem
        if scene.at_end:
            frames = scene.run.frames
            assert scene.space.table is person.project.table
            assert len(scene.means) == person.project.settings.k
            labels = labels_at((scene.embedding or scene.space).points, frames, len(frames) - 1)
            assert np.array_equal(scene.moment.labels, labels)


def test_main_opens_a_file_and_can_be_called_twice(qapp, cases):
    titles = []

    def close_once_loaded():
        for window in qapp.topLevelWidgets():
            if isinstance(window, MainWindow) and window.isVisible() and not window.engine.is_busy:
                titles.append(window.windowTitle())
                window.close()

    timer = QTimer(interval=20)
    timer.timeout.connect(close_once_loaded)
    timer.start()
    assert (main([str(cases / "grid25.csv")]), main([])) == (0, 0)
    timer.stop()
    assert titles == ["grid25.csv[*] – Centroid Lab", "Blobs[*] – Centroid Lab"]


def test_the_window_is_built_without_the_slow_libraries():
    script = "import sys, gui.app; sys.exit(bool({'numba', 'sklearn', 'scipy'} & set(sys.modules)))"
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
        == 0
    )


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="X11 is Linux's")
def test_missing_x11_libraries_are_named(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(requirements, "_loads", lambda library: "cursor" not in library)
    assert main([]) == 2
    assert "sudo apt install libxcb-cursor0\n" in capsys.readouterr().err
