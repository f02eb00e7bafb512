"""The window, used with a real mouse and keyboard. Needs an empty X display, openbox and xdotool.

Nothing waits for a fixed time. Keys reach the window in order, and each step waits for its outcome.
"""

import csv
import json
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import Image
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

from core.data.generators import GALLERY

ROOT = Path(__file__).parents[2]
PATIENCE = 240  # seconds


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.strip()


def until(outcome):
    deadline = time.monotonic() + PATIENCE
    while not (value := outcome()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


@pytest.fixture(scope="module", autouse=True)
def window_manager():
    with subprocess.Popen(["openbox", "--sm-disable"]) as process:
        try:
            until(lambda: xdotool("get_num_desktops"))
            yield
        finally:
            process.terminate()


class User:
    def __init__(self, program):
        self.program, self.process, self.window = program, None, ""
        self.printed = program.home / "printed.txt"

    def open(self, name):
        with self.printed.open("w") as file:
            self.process = self.program.start(name, stdout=file, stderr=file)
        self.find_window(name)

    def find_window(self, name):
        self.window = self.wait(lambda: name in self.title and self.active)

    @property
    def active(self):
        return xdotool("getactivewindow")

    @property
    def title(self):
        return xdotool("getactivewindow", "getwindowname")

    def assert_no_errors(self):
        assert "Traceback" not in (printed := self.printed.read_text()), printed
        assert list(self.program.home.rglob("errors.log")) == []

    def wait(self, outcome):
        def checked():
            self.assert_no_errors()
            assert self.process.poll() is None, self.printed.read_text()
            return outcome()

        return until(checked)

    def press(self, keys):
        xdotool("key", *keys.split())

    def click(self, spot):
        xdotool("mousemove", *spot, "click", 1)

    def ask(self, keys):
        """Press keys that open a dialog, and wait for it."""
        before = self.active
        self.press(keys)
        self.wait(lambda: self.active not in ("", before))

    def save(self, keys, name):
        self.ask(keys)
        return self.name_file(name)

    def name_file(self, name):
        self.press("ctrl+a")
        xdotool("type", name + "\r")
        self.wait((path := self.program.folder / name).exists)  # it appears whole
        shown = "search", "--onlyvisible", "--pid", self.process.pid
        self.wait(lambda: xdotool(*shown).split() == [self.window])
        # When two dialogs close at once, the window manager may give the focus to neither window.
        self.wait(lambda: self.active == self.window or xdotool("windowactivate", self.window))
        return path

    def wait_for_result(self):
        """The export is disabled until the data is on show, and its file comes after the run."""
        self.wait(lambda: self.active not in ("", self.window) or self.press("ctrl+e"))
        self.name_file("first.csv").unlink()

    def quit(self):
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE) == 0
        self.assert_no_errors()


@pytest.fixture
def user(program):
    yield (user := User(program))
    if user.process:
        user.process.kill()
        user.process.wait()


def survey(program, name):
    home = program.home.with_name("surveyor")
    environment = program.environment | {"HOME": str(home), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, Path(__file__).with_name("survey.py"), program.folder / name]
    return json.loads(subprocess.check_output(command, env=environment, timeout=PATIENCE))


def test_a_whole_visit(user, program, rings):
    (points, ring), spots = rings, survey(program, "rings.xlsx")
    user.open("rings.xlsx")
    user.wait_for_result()

    user.press("c")  # a file opens with the Select tool
    for spot in spots["centers"]:
        user.click(spot)
    user.press("End")
    with user.save("ctrl+e", "k-means.csv").open(encoding="utf-8-sig") as file:
        labels = [int(row["cluster"]) for row in csv.DictReader(file)]
    with zipfile.ZipFile(user.save("ctrl+s", "placed.centroid")) as project:
        placed = [
            center["position"] for center in json.loads(project.read("project.json"))["placed"]
        ]
    assert len(placed) == 3
    scale = points.std(axis=0)
    lloyd = KMeans(3, init=np.array(placed) / scale, n_init=1, tol=0).fit(points / scale)
    assert labels == list(lloyd.labels_ + 1)

    user.click(spots["method"])
    user.press("Down Return End")
    rows = list(openpyxl.load_workbook(user.save("ctrl+e", "spectral.xlsx"))["Rows"].values)
    assert adjusted_rand_score(ring, [row[2] for row in rows[1:]]) == 1

    user.press("ctrl+s")
    user.wait(lambda: "placed.centroid –" in user.title)  # with no star
    user.ask("alt+g Down Down Return")  # the system's, English, Japanese
    user.find_window("placed.centroid")
    preferences = program.home / ".config" / "centroid-lab" / "window.ini"
    user.wait(lambda: preferences.exists() and "language=ja" in preferences.read_text("utf-8"))
    user.quit()


def test_pictures_and_the_report(user, rings):
    user.open("rings.xlsx")
    user.wait_for_result()
    user.press("2")  # PCA
    for name, mark in {"a.png": b"\x89PNG", "a.svg": b"</svg>", "a.pdf": b"%PDF"}.items():
        user.ask("ctrl+shift+e")
        assert mark in user.save("Return", name).read_bytes()
    user.ask("alt+f i")
    with Image.open(user.save("Return", "a.gif")) as animation:
        assert animation.n_frames > 2
    user.ask("alt+f p")
    assert "横" in user.save("Return", "a.html").read_text("utf-8")
    user.ask("alt+f p")
    assert b"ppt/charts/" in user.save("alt+s", "a.pptx").read_bytes()
    user.quit()


def test_every_set_of_the_gallery(user, rings):
    user.open("rings.xlsx")
    for place, entry in enumerate(GALLERY.values()):
        user.press("ctrl+g Home" + " Right" * place + " Return")
        user.find_window(entry.title)
    user.wait_for_result()
    user.quit()


def test_a_lesson_opens(user, rings):
    user.open("rings.xlsx")
    user.press("alt+l Return")
    user.wait(lambda: user.title.endswith("Centroid Lab") and "rings" not in user.title)
    user.quit()
