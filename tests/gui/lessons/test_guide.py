"""The guide around the lessons: the offer, the learner's own work, straying, a teacher's file."""

import re

import pytest

from gui.common.preferences import open_preferences
from gui.lessons.menu import OFFERED
from tests.conftest import ROOT
from tests.gui.learner import Learner, plain


@pytest.fixture
def learner(person):
    return Learner(person)


@pytest.fixture
def teach(learner, file_dialogs, tmp_path):
    def teach(text):
        file_dialogs.append(tmp_path / "mine.toml")
        file_dialogs[0].write_text(text, "utf-8")
        learner.person.actions["open_lesson"].trigger()
        learner.settle()

    return teach


def paint(person):
    person.keys("P")
    person.click(person.pixel(0, 2))
    assert person.engine.document.is_unsaved
    return person.project


def test_the_offer_is_made_once(launch):
    open_preferences().remove(OFFERED)
    person = launch()
    person.answer("Start lesson 1")
    assert Learner(person).card.title.text() == "Lloyd by hand"
    assert launch().message == ""


def test_the_offer_goes_when_a_lesson_is_chosen_from_the_menu(launch):
    open_preferences().remove(OFFERED)
    person = launch()
    assert "Lessons" in person.message
    Learner(person).choose(3)
    assert person.message == ""


def test_unsaved_work_is_asked_about_once_and_given_back(person, learner):
    own = paint(person)
    learner.choose(6)
    person.answer("Cancel")
    assert person.project is own
    assert learner.card.isHidden()
    learner.choose(6)
    person.answer("Don't save")
    learner.skip_to(6)
    learner.press("do_it")
    learner.await_tick()
    assert person.engine.document.is_unsaved
    learner.press("back")
    learner.choose(1)
    assert learner.card.title.text() == "Lloyd by hand"
    learner.press("leave")
    assert person.project is own


def test_work_begun_during_a_lesson_is_not_replaced_unasked(person, learner):
    first = person.project
    learner.choose(4)
    person.pick("blobs")
    own = paint(person)
    learner.settle()
    assert learner.card.off_track.isVisible()
    for name in ("again", "do_it", "next"):
        learner.press(name)
        person.answer("Cancel")
    learner.press("leave")
    assert person.project is own
    person.answer("Go back to it")
    person.answer("Don't save")
    assert person.project is first


@pytest.mark.parametrize("keys", ["Ctrl+Z", "End", "Ctrl+N"])
def test_a_learner_who_strays_can_have_the_step_set_up_again(person, learner, keys):
    learner.choose(1)
    learner.press("do_it")
    learner.press("next")
    person.keys(keys)
    learner.settle()
    assert learner.card.off_track.isVisible()
    assert not learner.guide.is_done
    learner.press("again")
    assert not learner.card.off_track.isVisible()
    person.push("step")
    assert "263" in learner.await_tick()
    person.keys("End")
    learner.settle()
    assert "263" in learner.said
    learner.press("next")
    assert person.scene.state.index == 1


def test_another_setting_or_other_centers_earn_no_tick(person, learner):
    learner.choose(4)
    person.choose("scale", "None")
    person.keys("End")
    learner.settle()
    assert learner.card.off_track.isVisible()
    learner.press("do_it")
    assert "is 300" in learner.await_tick()
    learner.choose(2)
    learner.skip_to(3)
    for spot in ((0.5, 0.2), (0.5, 0.8)):
        person.click(person.pixel(*spot))
    person.keys("End")
    learner.settle()
    assert learner.card.off_track.isVisible()
    assert not learner.guide.is_done


def test_an_export_that_is_canceled_or_fails_earns_no_tick(learner, file_dialogs, tmp_path):
    learner.choose(6)
    learner.skip_to(7)
    for path in (None, tmp_path / "absent" / "out.csv"):
        file_dialogs.append(path)
        learner.press("do_it")
        learner.window.context.notices.post("Other news")
        learner.settle()
        assert not learner.guide.is_done


def test_a_new_window_goes_on_with_the_lesson(person, learner, launch):
    own = person.project
    learner.choose(1)
    learner.skip_to(3)
    other = Learner(launch())
    other.person.engine.show_document(person.engine.document, person.engine.playhead)
    other.window.lessons.resume(person.window.lessons.bookmark)
    other.settle()
    other.person.push("step")
    assert "64.833" in other.await_tick()
    other.press("leave")
    assert other.person.project is own


def test_the_example_in_the_manual_plays(learner, teach):
    manual = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    teach(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    for wanted in (
        "(6, 1), outside the four. The inertia is 340.",
        "1 point, and the inertia is only 20.0.",
    ):
        assert not learner.guide.is_done
        learner.press("do_it")
        assert learner.await_tick().endswith(wanted)
        learner.press("next")


def test_a_teachers_text_stays_text(learner, teach):
    words = "<img src='a.png'><a href='b'>c</a> &amp; {{k}}"
    teach(f"""
        title = "<b>T</b>"
        [[step]]
        data = {{ header = ["<i>**x**", "y"], rows = [[1, 2], [3, 4], [9, 5]] }}
        start = {{ frame = "end" }}
        table = "means"
        text = "{words} **{{widest_column}}** {{size_9}}"
    """)
    assert plain(learner.card.text) == words.replace("{{k}}", "{k}") + " <i>**x** …"
    assert "<i>**x** = (9) / 1" in plain(learner.card.table)
    assert learner.guide.is_done  # there is nothing to do but read


def test_a_bad_file_changes_nothing(person, teach):
    own = paint(person)
    teach('title = "T"\n[[step]]\ntext = "a"\ndata = { gallery = "irs" }')
    assert "step 1, key “data.gallery”: Choose one of" in person.message
    assert person.project is own
    assert person.window.context.documents.question is None
