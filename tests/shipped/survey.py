"""Prints where the controls are that no key leads to, so that a new layout breaks no check.

It opens the checkout's own window on the same file and screen as the program will have.
"""

import json
import sys
import time
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.shell.interpreter import interpreter_for_a_window
from gui.shell.main_window import MainWindow


def spot(widget, across, down):
    return widget.mapToGlobal(QPoint(int(widget.width() * across), int(widget.height() * down)))


def settle(window, is_done):
    """Layouts take a few turns of the event loop to follow a change."""
    calm = 0
    while calm < 10:
        time.sleep(0.02)
        QApplication.processEvents()
        calm = calm + 1 if is_done() and not window.engine.is_busy else 0


def survey(path):
    window = MainWindow(path)
    window.show()
    engine = window.engine
    settle(window, lambda: engine.scene.project.table.name == path.name and window.isActiveWindow())
    window.context.actions["centers"].trigger()
    shares = (0.35, 0.5), (0.5, 0.7), (0.65, 0.55)  # below any banner
    centers = [spot(window.canvas, *share) for share in shares]
    for at in centers:
        QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=window.mapFromGlobal(at))
    settle(window, lambda: len(engine.scene.project.placed or ()) == len(centers))
    method = spot(window.algorithm.fields["method"], 0.5, 0.5)  # placing centers moves it
    window.shut()
    return {"centers": [at.toTuple() for at in centers], "method": method.toTuple()}


if __name__ == "__main__":
    app = QApplication()
    with interpreter_for_a_window():
        print(json.dumps(survey(Path(sys.argv[1]))))
