"""Random use of two windows, beside a model of what the person has made.

Each name, pin, typed cell and typed center is a piece with a value of its own. A piece must stay in
a window, a file or a recovery copy until the person does one of the things that give it up.

For a long run: CENTROID_LAB_ACTIONS=2000 pytest tests/gui/documents/test_random_work.py
"""

import os
import random
import shutil
from itertools import count

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.base.jobs import finish
from core.data.changes import leaving_out
from core.io.project.project_file import read_project
from gui.common.file_dialogs import FileDialogs
from gui.common.preferences import state_folder
from gui.documents import recovery

ACTIONS = int(os.environ.get("CENTROID_LAB_ACTIONS", "70"))  # for each seed
ROWS = 30


def pieces_in(project):
    starts = (project.placed or (), *project.other_starts.values())
    return {
        *(("name", annotation.name) for annotation in project.annotations),
        *(("pin", pin.settings.seed) for pin in project.pins),
        *(("cell", value) for value in project.table.numbers[:, 0].tolist() if value % 1 == 1 / 8),
        *(("center", center.position[0]) for start in starts for center in start[:1]),
    }


def pieces_at(path):
    return pieces_in(finish(read_project(path, may_be_split=True))) if path.exists() else set()


class Worker:
    """A person who makes pieces of work, and the set of those that have not been given up."""

    def __init__(self, launch, qtbot, dice, folder):
        self.launch, self.qtbot, self.dice, self.folder = launch, qtbot, dice, folder
        self.owed, self.numbers, self.people = set(), count(1), [launch()]
        self.open(folder / "table.csv")

    @property
    def person(self):
        return self.people[0]

    @property
    def on_screen(self):
        return pieces_in(self.person.project)

    @property
    def in_files(self):
        return set().union(*map(pieces_at, self.folder.glob("*.centroid")))

    def check(self):
        copies = (state_folder() / "recovery").glob("crashed*/work.centroid")
        found = self.in_files.union(*map(pieces_at, copies))
        assert self.owed <= found.union(*(pieces_in(person.project) for person in self.people))

    def answer_questions(self):
        """Return whether the command went on."""
        self.person.wait()
        while question := self.person.window.context.documents.question:
            answer = self.dice.choice(question.buttons()).text().replace("&", "")
            if answer == "Don't save":
                self.owed -= self.on_screen - self.in_files
            elif answer == "Replace it":
                self.owed -= pieces_at(self.person.engine.document.path) - self.on_screen
            self.person.answer(answer)
            if answer == "Cancel":
                return False
        return True

    def leave(self, command):
        """Centers alone are not asked about, so a person who leaves them has given them up."""
        engine = self.person.engine
        document, centers = engine.document, {p for p in self.on_screen if p[0] == "center"}
        is_asked = document.path is not None
        command()
        self.answer_questions()
        if (engine.document is not document or self.person.window.isHidden()) and not is_asked:
            self.owed -= centers - self.in_files

    # Making pieces

    def finish_typing(self, piece):
        """With Enter, or by a command that must take the text with it."""
        self.owed.add(piece)
        self.dice.choice([lambda: self.person.keys("Return"), self.save, self.quit, self.open])()

    def name(self):
        person = self.person
        person.actions["end"].trigger()
        person.show_tab(person.window.clusters)
        unnamed = [i for i, name in enumerate(person.scene.names) if not isinstance(name, str)]
        if unnamed and person.scene.result:
            person.window.clusters.names.choose(self.dice.choice(unnamed))
            person.window.clusters.names.rename()
            QTest.keyClicks(QApplication.focusWidget(), text := f"N{next(self.numbers)}")
            self.finish_typing(("name", text))

    def pin(self):
        engine = self.person.engine
        if engine.project.settings.method != "spectral" and len(engine.project.pins) < 6:
            engine.set_setting("seed", seed := next(self.numbers))
            self.person.wait()
            self.person.actions["pin"].trigger()
            self.owed.add(("pin", seed))

    def type_cell(self):
        person, view = self.person, self.person.window.table.table
        person.show_tab(person.window.table)
        row, table = self.dice.randrange(ROWS), person.project.table
        self.owed.discard(("cell", table.numbers[row, 0]))
        person.click_cell(view, row, view.model().titles.index(table.columns[0].name))
        value = next(self.numbers) + 1 / 8
        for character in str(value):
            QTest.keyClicks(QApplication.focusWidget(), character)
        self.finish_typing(("cell", value))

    def type_center(self):
        if self.person.project.settings.method != "spectral":
            self.owed -= {piece for piece in self.on_screen if piece[0] == "center"}
            self.person.engine.type_center(0, 0, value := next(self.numbers) / 64)
            self.owed.add(("center", value))

    # Commands that must lose nothing

    def change_choices(self):
        engine, dice = self.person.engine, self.dice
        some = np.arange(len(engine.project.table)) == dice.randrange(ROWS)
        dice.choice(
            [
                lambda: engine.choose_columns(dice.choice([[0], [0, 1]])),
                lambda: engine.set_setting("scale", dice.choice(["auto", "none", "robust"])),
                lambda: engine.set_setting("method", dice.choice(["kmeans", "spectral"])),
                lambda: engine.set_setting("k", dice.randint(2, 5)),
                lambda: engine.change_table(leaving_out(some, True), engine.project),
                lambda: engine.change_table(leaving_out(None, False), engine.project),
            ]
        )()

    def undo(self):
        before, document = self.on_screen, self.person.engine.document
        self.person.actions["undo"].trigger()
        assert self.person.engine.document is document
        assert len(before - self.on_screen) <= 1
        self.owed -= before - self.on_screen

    def save(self):
        self.person.actions["save"].trigger()
        self.answer_questions()

    def open(self, path=None):
        path = path or self.dice.choice(sorted(self.folder.glob("*.c*")))
        self.leave(lambda: self.person.window.context.documents.open(path))

    def pick(self):
        self.leave(lambda: self.person.window.dataset.gallery.picked.emit("moons"))

    def quit(self):
        self.leave(self.person.window.close)
        if self.person.window.isHidden():
            self.people[0] = self.launch()

    def crash(self):
        copier, root = self.person.window.recovery, state_folder() / "recovery"
        self.qtbot.waitUntil(lambda: not (copier.delay.isActive() or copier.worker.is_busy))
        if has_copy := copier._own.folder.exists():
            shutil.copytree(copier._own.folder, root / f"crashed{next(self.numbers)}")
        before = self.on_screen
        self.person.window.shut()
        self.people[0] = self.launch()
        self.check()
        if has_copy:
            self.person.answer("Recover it")
            assert self.on_screen == before

    def use_other_window(self):
        if len(self.people) == 1:
            self.people.append(self.launch())
        path = self.person.engine.document.path
        self.people.reverse()
        self.person.window.activateWindow()
        self.qtbot.waitUntil(self.person.window.isActiveWindow)
        if path and self.dice.random() < 0.7:
            self.open(path)

    def act(self):
        making = self.name, self.pin, self.type_cell, self.type_center
        others = self.undo, self.undo, self.save, self.save, self.use_other_window
        rare = self.open, self.pick, self.quit, self.crash
        self.dice.choice(
            [*making * 2, *[self.change_choices] * 5, *others, self.dice.choice(rare)]
        )()
        self.person.wait()


@pytest.mark.parametrize("seed", range(3))
def test_no_work_is_lost_unless_it_is_given_up(launch, qtbot, seed, tmp_path, monkeypatch):
    dice, files = random.Random(seed), count()
    monkeypatch.setattr(FileDialogs, "save", lambda *_: tmp_path / f"{next(files)}.centroid")
    monkeypatch.setattr(recovery, "_DELAY_MS", 0)
    rows = (f"{dice.gauss(i % 3 * 20, 3):.2f},{dice.gauss(i % 2 * 9, 1):.2f}" for i in range(ROWS))
    (tmp_path / "table.csv").write_text("\n".join(["a,b", *rows]))
    worker = Worker(launch, qtbot, dice, tmp_path)
    for _ in range(ACTIONS):
        worker.act()
        worker.check()
    assert {kind for kind, _ in worker.owed} & {"name", "pin", "cell"}
