"""The Compare page: every method on the data, Find the groups, and the gallery."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sklearn.metrics import adjusted_rand_score

from core.base.jobs import checkpoint
from core.base.messages import Problem, Text
from core.data.generators import GALLERY
from core.methods.table import METHODS
from core.model import comparisons
from core.model.auto import search
from core.model.trials import Choice, run_trial
from gui.pages.compare import gallery


def methods_part(person):
    person.keys("Ctrl+4")
    return person.window.compare_page.part("methods")


def tiles_of(grid):
    return {button.text(): button for button in grid.buttons}


def test_every_method_is_shown_scored_and_adopted_as_one_step(person):
    person.pick("moons")
    person.click(person.pixel(0, 0))
    before, part = person.project, methods_part(person)
    tiles, summary = tiles_of(part.methods), part.methods.summary
    assert list(tiles) == [*(str(method.title) for method in METHODS.values()), "Known classes"]
    labelings = [*(trial.result.labels for trial in summary.trials), before.table.groups]
    expected = [[adjusted_rand_score(a, b) for b in labelings] for a in labelings]
    assert summary.agreement == pytest.approx(np.array(expected))
    assert tiles["Spectral"].captions == ["2 clusters", "Agreement with the classes: 1.00"]
    assert part.table.model().index(0, 2).data() == f"{expected[0][1]:.2f}"
    assert not any(tile.isChecked() for tile in tiles.values())  # as a center is placed by hand
    person.push(tiles["Spectral"])
    assert person.scene.labels.tolist() == labelings[1].tolist()
    assert [title for title, tile in tiles.items() if tile.isChecked()] == ["Spectral"]
    assert part.methods.summary.trials is summary.trials
    for title in ("Spectral", "Known classes"):
        assert tiles[title].sketch[1].tolist() == person.scene.colors[person.scene.labels].tolist()
    assert len(person.project.other_starts["kmeans"]) == 1
    assert [figure.name for figure in person.window.compare_page.figures()] == [
        "Every method on this data"
    ]
    person.keys("Ctrl+Z")
    assert person.project is before
    tiles["k-means"].setFocus()
    person.keys("Space")
    assert (person.project.placed, tiles["k-means"].isChecked()) == (None, True)


def test_a_sample_says_so_and_odd_data_says_why(person, save, monkeypatch):
    monkeypatch.setattr(comparisons, "MOST_ROWS", 100)
    part = methods_part(person)
    assert "On a sample of 100 rows." in part.note.text()
    assert len(part.methods.buttons[0].sketch[0]) == 100
    person.open(save("x\n1\n1\n1\n2\n"))
    first = part.methods.buttons[0]
    assert (first.isEnabled(), first.placeholder) == (False, str(person.scene.problem))
    part.grab()
    person.engine.start_blank()
    person.wait()
    assert first.placeholder == "There are no rows to cluster."
    assert not person.actions["find_groups"].isEnabled()


@pytest.fixture
def scripted(monkeypatch):
    """A search that tries two settings on a sample, and waits for `gate` before it chooses."""

    def find_groups(project, space, k):
        scripted.asked.append(k)
        other = {"method": "kmeans", "k": 5}
        yield (yield from run_trial(project, space.sample(90), Text("Other"), other))
        while not scripted.gate.wait(0.005):
            checkpoint()
        best = yield from run_trial(project, space.sample(120), Text("Best"), scripted.best)
        yield best
        yield Choice(best, Text("It fits."))

    scripted = find_groups
    scripted.asked, scripted.gate = [], threading.Event()
    scripted.best = {"method": "hierarchical", "k": 2, "scale": "standard"}
    monkeypatch.setattr(search, "find_groups", find_groups)
    return scripted


def start_search(person):
    QTest.mouseClick(person.window.algorithm.finding.button, Qt.MouseButton.LeftButton)
    person.qtbot.waitUntil(person.window.compare_page.isVisible)
    part = person.window.compare_page.part("methods")
    person.qtbot.waitUntil(lambda: len(part.found.summary.trials) == 1, timeout=60_000)
    return part


def test_the_search_shows_trials_as_they_come_and_adopts_its_choice(person, scripted):
    before, part = person.project, start_search(person)
    assert (part.headline.text(), part.cancel.isVisible()) == ("Trying the methods…", True)
    scripted.gate.set()
    person.wait()
    assert (part.headline.text(), part.reason.text()) == (
        "Chosen: Best, with 2 clusters.",
        "It fits.",
    )
    assert {name: person.project.settings[name] for name in scripted.best} == scripted.best
    assert person.scene.at_end
    assert [tile.badge for tile in part.found.buttons] == ["", "In use", ""]
    person.push(part.undo)
    assert person.project is before
    person.push(part.found.buttons[1])
    person.push(part.found.buttons[0])
    assert (person.project.settings.k, person.project.settings.scale) == (5, "none")
    person.push(part.controls.keep_k)
    scripted.best = {"method": "kmeans", "k": 1}
    person.push(part.controls.button)
    assert (scripted.asked, part.headline.text()) == ([None, 5], "The rows form one group.")
    person.pick("seven")
    assert (part.card.isVisible(), part.methods.isVisible()) == (False, True)


@pytest.mark.parametrize("how", ["cancel", "edit"])
def test_cancel_or_an_edit_stops_the_search(person, scripted, how):
    part = start_search(person)
    person.push(part.cancel) if how == "cancel" else person.engine.set_setting("k", 4)
    scripted.gate.set()
    person.wait()
    assert person.project.settings.method == "kmeans"
    assert part.headline.text() == "Stopped before it chose a method."
    assert list(tiles_of(part.found)) == ["Other", "Known classes"]


def test_the_answer_follows_a_person_to_another_page(person, scripted):
    start_search(person)
    person.keys("Ctrl+1", wait=False)
    scripted.gate.set()
    person.wait()
    assert person.message == "Chosen: Best, with 2 clusters. It fits."


def test_a_search_that_fails_says_why(person, monkeypatch):
    def refuse(*_):
        raise Problem("no_rows")

    monkeypatch.setattr(search, "find_groups", refuse)
    person.keys("Ctrl+Shift+F")
    part = person.window.compare_page.part("methods")
    assert (part.reason.text(), part.cancel.isVisible()) == (str(Problem("no_rows")), False)


def test_the_real_search_finds_two_moons(person):
    person.pick("moons")
    person.actions["keep_k"].trigger()
    person.keys("Ctrl+Shift+F")
    part = person.window.compare_page.part("methods")
    assert part.headline.text().endswith("with 2 clusters.")
    assert part.found.uses(part.finder.choice.trial)


def test_a_click_in_the_gallery_opens_that_pair(person, monkeypatch):
    monkeypatch.setattr(gallery, "GALLERY", {key: GALLERY[key] for key in ("circles", "seven")})
    part = person.window.compare_page.show_part("gallery")
    person.wait()
    kmeans, spectral = part.buttons["circles"][:2]
    assert (kmeans.captions, spectral.captions) == (["0.00"], ["1.00"])
    assert len(part.as_figures()) == 1
    person.push(spectral)
    assert (person.project.recipe.key, person.project.settings.method) == ("circles", "spectral")
    assert adjusted_rand_score(person.scene.labels, person.project.table.groups) == 1
    assert person.canvas.isVisible()
