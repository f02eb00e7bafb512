"""Lesson files: what is refused and why, and claims that must hold for any learner's clicks."""

import re

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.generators import GALLERY, generate
from core.engine.scene import Scene
from core.io.project.project_file import write_project
from core.lessons import keys, values
from core.lessons.conditions import unmet, with_conditions
from core.lessons.lesson import built_in, texts_of
from core.lessons.reading import MAX_BYTES, read_lesson
from core.lessons.staging import prepare_lesson
from core.lessons.window_snapshot import WindowSnapshot
from core.model.solve import solve
from tests.conftest import ROOT

FIRST = 'title = "T"\n[[step]]\ndata = { gallery = "seven" }\ntext = "One"\n'
SECOND = FIRST + '[[step]]\ntext = "Two"\n'
GOAL = SECOND + 'task = "Do"\ndone = "Done"\ngoal = '


@pytest.fixture
def lesson_of(tmp_path):
    def lesson_of(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return finish(prepare_lesson(tmp_path / "mine.toml"))

    return lesson_of


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title = ", "cannot be read as a lesson"),
        ("title = " + "[" * 5000, "cannot be read as a lesson"),
        ("#" * (MAX_BYTES + 1), "larger than"),
        ('title = "T"', "key “step”: This key is needed"),
        ('title = "T"\nstep = [1]', "key “step”: Begin each step"),
        ('title = "T"\n[[step]]\ntext = "a"', "step 1, key “data”: This key is needed"),
        (SECOND + 'txet = "a"', "step 2, key “txet”: There is no such key"),
        (SECOND + 'task = "a"', "step 2, key “goal”: This key is needed"),
        (SECOND + "goal = { k = 2 }", "step 2, key “task”: This key is needed"),
        (SECOND + "start = { export = true }", "step 2, key “start.export”: There is no such"),
        (GOAL + "{ k = 2.5 }", "step 2, key “goal.k”: Give a whole number"),
        (GOAL + "{ k = true }", "step 2, key “goal.k”: Give a whole number"),
        (GOAL + "{ k = 5000 }", "step 2, key “goal.k”: .*5,?000"),
        (GOAL + "{ gamma = nan }", "key “goal.gamma”: Give a number"),
        (GOAL + '{ tab = ["a"] }', "key “goal.tab”: Choose one of clusters"),
        (GOAL + "{ frame = -1 }", "key “goal.frame”"),
        (GOAL + "{ within = 1 }", "key “goal.within”: This key goes with “centers”"),
        (GOAL + "{ centers = [[1, 2], [3]] }", "key “goal.centers”: Give lists"),
        (GOAL + "{ centers = [[1, 2, 3]] }", "key “goal.centers”: Give 2 values"),
        (GOAL + "{ new_row = [1] }", "key “goal.new_row”: Give 2 values"),
        (GOAL + '{ columns = ["x", "w"] }', "key “goal.columns”: The data has no column “w”"),
        (GOAL + "{ profile = 3 }", "key “goal.profile”: There is no cluster 3"),
        (SECOND + 'data = { gallery = "iris" }\ntable = "means"', "step 2, key “table”"),
        (SECOND + 'data = { gallery = "iris", file = "a.csv" }', "key “data”: Give exactly one"),
        (SECOND + 'data = { rows = [[1]], header = ["a", "b"] }', "key “data”: Give 2 values"),
        (SECOND + 'data = { file = "absent.csv" }', "step 2, key “data”: .*absent.csv"),
        (SECOND + 'data = { file = "../a.csv" }', "key “data.file”: .* own folder"),
        (SECOND + "data = { file = 'C:a.csv' }", "key “data.file”: .* own folder"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_is_refused_with_its_step_and_key(lesson_of, text, words):
    with pytest.raises(Problem, match=f"“mine.toml”.*{words}"):
        lesson_of(text)


@pytest.mark.parametrize(
    "field",
    [
        *("{k.real}", "{name[0]}", "{k!r}", "{}", "{0}", "{k:{rows}}", "{k:999999999}", "{nope}"),
        *("{name:|<99}", "{inertia:a|b}", "{center_0}", "{k", "{k:**a|b**}"),
    ],
)
def test_a_field_is_only_a_known_name_with_a_plain_format(lesson_of, field):
    with pytest.raises(Problem, match="step 1, key “text”"):
        lesson_of(FIRST.replace("One", field))


def test_data_can_be_a_table_or_a_project_beside_the_lesson(lesson_of, tmp_path):
    (tmp_path / "a.csv").write_text("p,q\n1,5\n2,9\n7,3\n4,4\n")
    project = lesson_of(FIRST + "start = { k = 4 }").steps[0].project
    finish(write_project(tmp_path / "b.centroid", project, None))
    steps = (f'[[step]]\ntext = "a"\ndata.file = "{name}"\n' for name in ("a.csv", "b.centroid"))
    table, saved = (stage.project for stage in lesson_of('title = "T"\n' + "".join(steps)).steps)
    assert table.table.numbers.tolist() == [[1, 5], [2, 9], [7, 3], [4, 4]]
    assert (len(saved.table), saved.settings.k) == (7, 4)


def test_every_text_is_offered_for_translation():
    for path in built_in():
        written = re.findall(r'\b(?:title|text|task|done|name) = "(.*?)"', path.read_text("utf-8"))
        assert sorted(texts_of(read_lesson(path))) == sorted(written)


def test_the_manual_names_every_key_and_value():
    manual = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    named = {re.sub(r"_\d$", "", word) for word in re.findall(r"`(\w+)`", manual)}
    known = {*keys.STEP, *keys.DATA, *keys.GOAL, *keys.TABS, *GALLERY}
    assert {*known, *values.PLAIN, *values.NUMBERED} - named == set()


def ends_of_lesson_2(step, reach):
    """Where k-means ends from random clicks that the step accepts."""
    stage, random = finish(prepare_lesson(built_in()[1])).steps[step - 1], np.random.default_rng(0)
    wanted = np.array(stage.step.goal["centers"])
    while True:
        clicks = random.permutation(wanted + random.uniform(-reach, reach, wanted.shape))
        project = with_conditions(stage.project, {"centers": clicks.tolist()})
        if "centers" not in unmet(stage.step.goal, WindowSnapshot(Scene(project))):
            yield finish(solve(project))


@pytest.mark.parametrize(("step", "reach"), [(1, 2.5), (5, 2.5)])
def test_any_accepted_clicks_find_the_discs_and_the_three_groups(step, reach):
    ends = ends_of_lesson_2(step, reach)
    first = next(ends)
    best = KMeans(len(first.sizes), n_init=20, tol=0, random_state=0).fit(first.space.points)
    assert [next(ends).inertia for _ in range(150)] == pytest.approx([best.inertia_] * 150)


@pytest.mark.parametrize(("step", "axis"), [(3, 0), (4, 1)])
def test_any_accepted_clicks_cut_the_cloud_as_the_text_says(step, axis):
    ends = ends_of_lesson_2(step, 0.15)
    for _ in range(150):
        gap = np.ptp(next(ends).centers, axis=0)
        assert gap[axis] > 2 * gap[1 - axis]


def test_two_clicks_wanted_in_one_group_are_not_met_by_one():
    stage = finish(prepare_lesson(built_in()[1])).steps[5]
    project = with_conditions(stage.project, {"centers": [[8, 8], [-1, 2], [-2, 2]]})
    assert "centers" in unmet(stage.step.goal, WindowSnapshot(Scene(project)))


@pytest.mark.parametrize("labels", ["kmeans", "discretize"])
@pytest.mark.parametrize(("graph", "ari"), [("rbf", 0), ("nearest_neighbors", 1)])
def test_the_labeling_makes_no_difference_on_the_circles(graph, ari, labels):
    project = finish(prepare_lesson(built_in()[4])).steps[-1].project
    result = finish(solve(with_conditions(project, {"affinity": graph, "assign_labels": labels})))
    assert adjusted_rand_score(project.table.groups, result.labels) == pytest.approx(ari, abs=0.01)


def test_the_customers_show_their_groups_only_when_scaled():
    table = generate(GALLERY["customers"].recipe)
    numbers = table.values(table.default_features)
    assert numbers.shape == (300, 4)
    assert np.isnan(numbers).sum(axis=0).tolist() == [0, 6, 0, 0]
    raw = np.where(np.isnan(numbers), np.nanmedian(numbers, axis=0), numbers)
    plain, scaled = (
        adjusted_rand_score(table.groups, KMeans(4, n_init=10, random_state=0).fit_predict(points))
        for points in (raw, raw / raw.std(axis=0))
    )
    assert plain < 0.3 < 0.95 < scaled
