"""Changing things, canceling and closing while work is under way."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from gui.shell import requirements
from gui.shell.main_window import MainWindow
from main import main
from tests.conftest import ROOT


def start_long_search(person):
    person.type_in("size", 400_000)
    with person.qtbot.waitSignal(person.window.progress._delay.timeout, timeout=60_000):
        person.type_in("k", 1000, wait=False)


def test_cancel_stops_the_work_and_keeps_the_data(person):
    start_long_search(person)
    assert person.window.progress.isVisible()
    person.keys("Esc", wait=False)
    assert not person.engine.is_busy
    assert person.caption == "Canceled. Press Play to go on"
    assert len(person.scene.projection.coordinates) == 400_000
    person.keys("Space", wait=False)
    assert person.engine.is_busy


def test_the_newest_edit_wins(person):
    start_long_search(person)
    person.type_in("k", 2)
    person.keys("End")
    assert person.scene.frame.counts.shape == (2,)


def test_closing_in_mid_run_leaves_no_thread(person):
    start_long_search(person)
    person.keys("Ctrl+Q", wait=False)
    assert not person.window.isVisible()
    assert not person.engine.is_busy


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
    script = "import sys, gui.shell.app;"
    script += "sys.exit(bool({'numba', 'sklearn', 'scipy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="X11 is Linux's")
def test_missing_x11_libraries_are_named(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(requirements, "_loads", lambda library: "cursor" not in library)
    assert main([]) == 2
    assert "sudo apt install libxcb-cursor0\n" in capsys.readouterr().err
