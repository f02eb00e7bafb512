"""Regenerates the pictures in docs/images: python -m docs.screenshots"""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
_SCRATCH = tempfile.TemporaryDirectory()  # so that the preferences are a new user's
os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_STATE_HOME"] = _SCRATCH.name

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from core.base.jobs import finish
from core.data.generators import Recipe
from gui.export.animations import AnimationKind, save_animation
from gui.shell.interpreter import interpreter_for_a_window
from gui.shell.main_window import MainWindow

IMAGES = Path(__file__).parent / "images"


def wait(milliseconds):
    """Unlike `QTest.qWait`, an event loop lets the workers have the GIL."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def take_all(window):
    engine, appearance = window.engine, window.context.appearance

    def then(action, *arguments):
        action(*arguments)
        while engine.jobs.is_busy:
            wait(20)
        wait(600)

    def save(name):
        window.grab().save(str(IMAGES / f"{name}.png"))

    window.banner.dismiss()
    then(appearance.choose, "light")
    for position in ([-3.6, 0.6], [-0.9, -0.4], [-1.6, 5.2]):
        then(engine.place_center, np.array(position))
    then(engine.seek, 5)
    save("window")
    finish(save_animation(AnimationKind.RUN, window.canvas.snapshot(), IMAGES / "lloyd.gif"))

    then(engine.pick, "customers")
    then(engine.run_to_end)
    save("segments")
    then(window.pages.show_page, window.segments_page)
    save("profiles")
    then(window.show_plot)

    survey = Path(__file__).parents[1] / "tests" / "cases" / "tables" / "sentinel.csv"
    then(engine.open, survey)
    then(window.pages.bar.setCurrentIndex, 1)
    window.banner.dismiss()
    then(window.update)
    save("columns")
    then(window.pages.bar.setCurrentIndex, 0)

    then(engine.pick, "blobs")
    then(engine.regenerate, Recipe("blobs", 500, 0.7, seed=3, groups=5))
    then(window.pane.setCurrentWidget, window.choosing)
    then(engine.adopt, engine.sweep.advice.k)
    save("choose-k")

    then(appearance.choose, "dark")
    then(engine.pick, "moons")
    then(engine.try_method, {"method": "spectral"})
    save("spectral")

    then(appearance.choose, "light")
    then(engine.pick, "densities")
    then(engine.try_method, {"method": "hdbscan"})
    save("hdbscan")

    then(engine.pick, "noisy_shapes")
    then(window.context.actions["find_groups"].trigger)
    save("find-the-groups")

    then(engine.try_method, {"method": "kmeans", "k": 10})
    then(engine.pick, "digits")
    then(engine.run_to_end)
    then(window.context.actions["tsne"].trigger)
    save("tsne")


if __name__ == "__main__":
    app = QApplication([])
    with interpreter_for_a_window():
        window = MainWindow()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.context.actions["pane"].setChecked(True)
        window.resize(1366, 745)
        window.show()
        IMAGES.mkdir(exist_ok=True)
        take_all(window)
        window.shut()
