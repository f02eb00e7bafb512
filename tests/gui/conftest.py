"""A real window, and a person who uses it with mouse and key events."""

import gc
import threading

import numpy as np
import platformdirs
import pytest

from gui.shell.requirements import what_is_missing

if advice := what_is_missing():
    pytest.exit(advice, 1)

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from core.engine import map_controller
from core.engine.stability_controller import StabilityController
from gui.common import messages
from gui.common.background import BackgroundWorker
from gui.common.file_dialogs import FileDialogs
from gui.common.languages import NAMES
from gui.common.preferences import open_preferences
from gui.lessons.menu import OFFERED
from gui.shell import main_window
from tests.translations import ROOT, has_words, sources

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
TIMEOUT = 120_000  # ms; the first test may have to compile the kernels


class Person:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.engine, self.canvas = window.engine, window.canvas
        self.actions = window.context.actions

    @property
    def scene(self):
        return self.engine.scene

    @property
    def project(self):
        return self.engine.project

    @property
    def caption(self):
        return self.window.iteration.caption.text()

    @property
    def message(self):
        banner = self.window.banner
        return banner.text.text() if banner.isVisible() else ""

    @property
    def runs_in_step(self):
        return self.window.compare_page.part("runs")

    def wait(self):
        def is_idle():
            QApplication.processEvents()
            for animation in (self.canvas.glide, self.canvas.transitions.animation):
                if animation.state() == animation.State.Running:
                    animation.setCurrentTime(animation.duration())
            return not self.engine.jobs.is_busy

        self.qtbot.waitUntil(is_idle, timeout=TIMEOUT)

    def pixel(self, *own):
        """Where the point with these values, in the data's own units, is on the canvas."""
        plane = self.canvas.picture.plane
        projection = plane.projection
        spot = plane.flatten(
            projection.place(projection.space.from_own_units(np.array(own, float)))
        )
        return QPoint(*np.round(self.canvas.view_transform.pixels(spot[:2])).astype(int).tolist())

    def center_pixel(self, index):
        return self.pixel(*self.scene.stage.space.to_own_units(self.scene.centers[index]))

    def click(self, pixel, button=LEFT):
        QTest.mouseClick(self.canvas.viewport(), button, PLAIN, pixel)
        self.wait()

    def hold(self, *pixels, button=LEFT):
        QTest.mousePress(self.canvas.viewport(), button, PLAIN, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(self.canvas.viewport(), pixel)
            self.wait()

    def drag(self, *pixels, button=LEFT):
        self.hold(*pixels, button=button)
        QTest.mouseRelease(self.canvas.viewport(), button, PLAIN, pixels[-1])
        self.wait()

    def keys(self, *sequences, wait=True):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget() or self.window, sequence)
            if wait:
                self.wait()

    def push(self, button):
        """Click a button, or the one that stands for the action of this name."""
        if isinstance(button, str):
            buttons = self.window.findChildren(QToolButton)
            button = next(b for b in buttons if b.defaultAction() is self.actions[button])
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(8, button.height() // 2))
        self.wait()

    def type_in(self, name, text, wait=True):
        box = self.window.findChild(QWidget, name)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, str(text))
        self.keys("Return", wait=wait)

    def choose(self, box, text):
        box = self.window.findChild(QWidget, box) if isinstance(box, str) else box
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self._refocus()

    def pick(self, key):
        gallery = self.window.dataset.gallery
        QTest.mouseClick(self.window.dataset.source, LEFT)
        spot = gallery.list.visualItemRect(gallery.items[key]).center()
        QTest.mouseClick(gallery.list.viewport(), LEFT, PLAIN, spot)
        self._refocus()

    def open(self, path):
        self.engine.open(path)
        self.wait()

    def save_report(self, ending=".html"):
        self.actions["export_report"].trigger()
        self.window.figure_exports.report_dialog.buttons[ending].click()

    def answer(self, text):
        """Press a button of the question on show, or of the banner."""
        question = self.window.context.documents.question
        buttons = question.buttons() if question else self.window.banner.buttons
        next(b for b in buttons if b.text().replace("&", "") == text).click()
        self._refocus()

    def show_tab(self, view):
        pane = self.window.pane
        spot = pane.tabBar().tabRect(pane.indexOf(view)).center()
        QTest.mouseClick(pane.tabBar(), LEFT, PLAIN, spot)
        self.wait()

    def click_cell(self, view, row, column):
        index = view.model().index(row, column)
        view.scrollTo(index)
        view.setFocus()
        QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(index).center())

    def type_cells(self, view, row, column, *texts):
        """Type into a cell and the ones after it, with Tab between them."""
        self.click_cell(view, row, column)
        for index, text in enumerate(texts):
            for character in str(text):
                QTest.keyClicks(QApplication.focusWidget(), character)
            self.keys("Tab" if index < len(texts) - 1 else "Return")

    def _refocus(self):
        self.window.activateWindow()
        self.canvas.setFocus()
        self.wait()


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """Use temporary preferences, collect garbage on this thread only, and catch leaked threads."""
    for folder in ("config", "state"):
        own = tmp_path / folder
        monkeypatch.setattr(platformdirs, f"user_{folder}_path", lambda *_, own=own, **__: own)
    monkeypatch.setattr(StabilityController, "resamples", 4)  # as every result on show is tested
    monkeypatch.setattr(map_controller, "LEAST_SECONDS", 0.2)
    open_preferences().setValue(OFFERED, True)
    gc.disable()
    yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()
    spared = ("MainThread", "kernel")
    assert [t.name for t in threading.enumerate() if not t.name.startswith(spared)] == []


@pytest.fixture(scope="session", autouse=True)
def _every_text_is_known_to_the_translators():
    """Fail if `tr` was given a text that `tests.translations` does not extract."""
    asked, translate = set(), messages.translate
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(messages, "translate", lambda *both: asked.add(both[1]) or translate(*both))
        yield
    code = "".join(
        path.read_text("utf-8") for part in ("gui", "core") for path in ROOT.glob(f"{part}/**/*.py")
    )
    assert {
        text
        for text in asked - set(sources()) - {*NAMES.values(), "2-D", "PCA", "3-D", "t-SNE"}
        if f'"{text}"' in code and has_words(text)
    } == set()


@pytest.fixture
def file_dialogs(monkeypatch):
    """A list of the paths that the next file dialogs give."""
    answers = []
    for method in ("open", "save"):
        monkeypatch.setattr(FileDialogs, method, lambda *_: answers.pop(0))
    yield answers
    assert answers == []


@pytest.fixture
def person(launch):
    return launch()


@pytest.fixture
def launch(qtbot, _isolated, monkeypatch):
    """A function that opens a window and returns a `Person` who uses it."""
    people, failures = [], []
    monkeypatch.setattr(BackgroundWorker, "_report_failure", lambda _, why: failures.append(why))

    def launch():
        people.append(_launch(qtbot))
        return people[-1]

    yield launch
    for person in people:
        person.window.shut()
        person.window.deleteLater()
    assert failures == []


def _launch(qtbot):
    window = main_window.MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.context.actions["pane"].setChecked(True)
    window.resize(1366, 745)
    with qtbot.waitActive(window):
        window.show()
    person = Person(qtbot, window)
    person.wait()
    return person
