"""Categories, logarithms, left-out rows, names, rules and profiles."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.analysis.cluster_detail import find_detail
from core.analysis.rules import find_rule
from core.analysis.short_names import short_names
from core.base.jobs import finish
from core.base.messages import Problem
from core.data.changes import leaving_out
from core.data.column import Transform
from core.data.listing import find_rows, sort_rows
from core.data.preparation.prepare import prepare
from core.data.projections.plane import Plane
from core.data.projections.projection import View, ViewKind, project
from core.data.roles.changes import setting_transform
from core.data.table import Table
from core.io.readers.reading import read_pasted
from core.model import annotations, edits
from core.model.settings import Settings
from core.model.solve import solve

PEOPLE = """who,team,joined,Annual Income (k$),Spending_Score
Ann,red,2020-01-05,10,90
bob,red,2021-03-01,12,80
Cy,blue,2019-07-30,,85
Di,blue,2022-12-31,90,10
Ed,green,2020-06-15,95,12
Flo,,2020-06-15,100,8
"""


@pytest.fixture
def people():
    return finish(read_pasted(PEOPLE))


def space_of(table, feature_indices=None, scale="standard", missing="median"):
    return finish(prepare(table, tuple(feature_indices or table.default_features), scale, missing))


def solved(table, k, **more):
    start = edits.opened(table, Settings())
    return finish(
        solve(replace(start, settings=start.settings.changed(k=k, scale="standard"), **more))
    )


def matrix(values, names="xyz"):
    values = np.array(values, float).reshape(len(values), -1)
    return Table.of_matrix("t", values, names[: values.shape[1]])


def test_a_category_weighs_as_one_column(people):
    team = people.feature_indices_of(people.columns[1])
    space = space_of(people, (*people.default_features, *team))
    variances = space.points.var(axis=0)
    assert [*variances[:2], variances[2:].sum()] == pytest.approx([1, 1, 1])
    assert "2 missing cells" in str(space.notes[0])  # an income, and one team
    points = space_of(people, team, "minmax").points
    assert np.linalg.norm(points[[1, 2, 4]] - points[0], axis=1) == pytest.approx([0, 1, 1])


def test_a_logarithm_keeps_own_units():
    random = np.random.default_rng(3)
    table = matrix(np.column_stack([random.lognormal(3, 1.5, 500), random.normal(50, 5, 500)]))
    space = space_of(setting_transform([0], Transform.LOG)(table))
    logs = np.log(table.numbers[:, 0])
    assert space.points[:, 0] == pytest.approx((logs - logs.mean()) / logs.std())
    assert space.to_own_units(space.points) == pytest.approx(table.numbers)


def test_counts_with_zeros_take_the_log_of_one_more_and_negatives_keep_their_sign():
    space = space_of(setting_transform([0], Transform.LOG)(matrix([0, 1, 9, 99])), scale="none")
    assert space.points.ravel() == pytest.approx(np.log10([1, 2, 10, 100]))
    # A quarter of the sizes are at most 1, which makes it log10(1 + |x|) with the sign of x.
    space = space_of(
        setting_transform([0], Transform.LOG)(matrix([-99, -1, 0, 1, 9, 999])), scale="none"
    )
    assert space.points.ravel() == pytest.approx([-2, -np.log10(2), 0, np.log10(2), 1, 3])


def test_left_out_rows_count_for_nothing_and_follow_edits():
    table = leaving_out(np.array([0, 0, 0, 1], bool), True)(
        matrix([[1, 0], [np.nan, 1], [3, 0], [1000, 1]])
    )
    assert space_of(table, scale="minmax").points[:, 0].tolist() == [0, 0.5, 1]
    edited = table.without_rows(np.array([1, 0, 0, 0], bool)).with_rows(np.array([[7.0, 0]]))
    assert edited.left_out.tolist() == [False, False, True, False]
    assert leaving_out(None, False)(edited).left_out is None


def test_suggested_names(people):
    result = solved(people.leaving_out(np.arange(6) == 2), 2)
    named = [set(str(name).lower().split(", ")) for name in result.names]
    assert named == [
        {"high annual income", "low spending score"},
        {"low annual income", "high spending score"},
    ]


def test_suggested_names_all_differ():
    result = solved(matrix(np.random.default_rng(0).random((400, 2))), 25)
    assert len(set(map(str, result.names))) == 25
    assert not any("(" in str(name) for name in result.names)


def test_clusters_of_one_name_are_told_apart_by_degree_or_by_value():
    assert set(
        map(str, solved(matrix([-10, -10.1, 0, 0.1, 6, 6.1, 9, 9.1] + [0] * 8), 4).names)
    ) == {"Low x", "Near the average", "High x", "Very high x"}
    names = set(map(str, solved(matrix([0] * 400 + [10.04, 20, 30]), 4).names))
    assert names == {"Near the average", "x ≈ 10.0", "x ≈ 20.0", "x ≈ 30.0"}


def test_a_names_word_agrees_with_the_ordinary_means(command, save):
    def names(header, rows, *options):
        text = "\n".join([header, *(",".join(map(str, row)) for row in rows)])
        return set(command("cluster", save(text), *options)["names"])

    amounts = np.repeat([10.0, 60, 400], [50, 30, 20]) * np.random.default_rng(0).uniform(
        1, 1.2, 100
    )
    found = names("amount", amounts[:, None], "-k", 3)  # 60 is high only on the log scale
    assert found == {"Low amount", "Near the average", "High amount"}
    rows = [[30.5, 5, 5], [0.5, 9, 9], [100.5, 3, 3], [100.5, 5, 7]] * 5
    found = names("days,amount: tech,web visits", rows, "-k", 4, "--scale", "none")
    assert {"Fairly low days", "High amount (tech), high web visits"} <= {
        name.partition(", low")[0].partition(", fairly")[0] for name in found
    }


def test_rings_are_named_by_their_size(command, save):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    ring = np.c_[np.cos(angles), np.sin(angles)]
    options = "-k", 2, "--method", "hierarchical", "--linkage", "single", "--labels"
    answer = command("cluster", save(np.r_[ring, 4 * ring]), *options)
    assert [answer["names"][answer["labels"][i] - 1] for i in (0, 60)] == [
        "Inner group",
        "Outer group",
    ]


def test_survey_questions_are_shortened_and_named_by_their_answers():
    questions = (
        "Q1. I enjoy trying new restaurants with my friends",
        "How much do you agree with the following? [The staff were friendly]",
    )
    assert short_names(
        (*questions, "NumWebPurchases", "CASH_ADVANCE", "GDP", "a (m)", "a (s)")
    ) == [
        "enjoy trying new restaurants",
        "the staff were friendly",
        "web purchases",
        "cash advance",
        "GDP",
        "a (m)",
        "a (s)",
    ]
    rows = ["Agree,Disagree", "Strongly agree,Disagree", "Agree,Disagree", "Disagree,Agree"] * 3
    table = finish(read_pasted("\n".join([",".join(questions), *rows])))
    assert "The staff were friendly: Agree" in map(str, solved(table, 2).names)


def test_a_name_stays_with_its_rows_and_goes_to_no_other_cluster():
    groups = np.repeat([0.0, 10, 30, 100], [9, 8, 7, 2])
    table = matrix(np.c_[groups + np.linspace(0, 0.5, 26), np.arange(26) % 4])
    four = solved(table, 4, feature_indices=(0,))
    given = annotations.with_annotation_changes(
        (), four.space, four.labels, 4, {1: {"name": "Ten"}, 3: {"name": "Far", "color": 0}}
    )

    def names(k, rows=table, feature_indices=(0,)):
        result = solved(rows, k, annotations=given, feature_indices=feature_indices)
        own = result.space.to_own_units(result.centers)[:, 0]
        return {n: round(at) for n, at in zip(result.names, own, strict=True) if isinstance(n, str)}

    assert names(4) == names(4, table.without_rows(np.arange(26) < 7)) == {"Ten": 10, "Far": 100}
    assert names(4, table.with_rows(np.full((90, 2), 10.0))) == {"Ten": 10, "Far": 100}
    assert names(3, table.leaving_out(groups == 100)) == {"Ten": 10}
    assert names(4, feature_indices=(1,)) == {}
    assert solved(table, 4, annotations=given, feature_indices=(0,)).colors.tolist() == [3, 1, 2, 0]

    other = solved(table, 4, feature_indices=(1,))
    given = annotations.with_annotation_changes(
        given, other.space, other.labels, 4, {0: {"name": "Elsewhere"}}
    )
    assert names(4) == {"Ten": 10, "Far": 100}


@pytest.mark.parametrize("scale", ["standard", "none", "minmax"])
def test_a_rule_is_short_and_its_figures_are_those_of_its_words(scale):
    x, y = np.random.default_rng(5).integers(0, 100, (2, 20_000))
    members = (x > 20) & (x <= 60) & (y > 49)
    members[:150] = ~members[:150]
    rule = find_rule(space_of(matrix(np.column_stack([x, y])), scale=scale), members)
    assert set(str(rule.text).split(" and ")) == {"20 < x ≤ 60", "y > 49"}
    assert rule.accuracy == 1 - 150 / 20_000
    picked = (x > 20) & (x <= 60) & (y > 49)
    assert (rule.precision, rule.recall) == (members[picked].mean(), picked[members].mean())


def test_a_rule_on_a_category(people):
    space = space_of(people, people.feature_indices_of(people.columns[1]))
    assert str(find_rule(space, np.arange(5) < 2).text) == "team is “red”"


def test_a_profile_names_rows_of_the_table():
    table = matrix([np.nan, 0, 1, 2, 3, 9, 100, 101])
    result = solved(table, 2)
    found = finish(find_detail(result, 0))
    assert (found.typical.tolist(), found.outlying.tolist()) == ([4, 3, 2], [5, 1])
    kept = table.numbers[1:, 0]
    assert found.shifts[0] == pytest.approx((3 - kept.mean()) / kept.std())
    assert (found.inside.sum(), found.overall[0, -1]) == pytest.approx((1, 2 / 7))


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("BO", [1]),
        ("90", [0, 3]),
        ("income >= 90", [3, 4, 5]),
        ("income != 10", [1, 3, 4, 5]),
        ("income =", [2]),
        ("team = Red; score < 85", [1]),
        ("joined > 2020-06-15", [1, 3]),
        ("2020-06", [4, 5]),
        ("joined < 31.12.2019", [2]),
    ],
)
def test_filters(people, query, rows):
    found = finish(find_rows(people, {c.name: c for c in people.columns}, query))
    assert np.flatnonzero(found).tolist() == rows


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("in > 3", "could be"),
        ("income > x", "not a number"),
        ("joined > x", "not a date"),
        ("incame > 3", "No column"),
    ],
)
def test_filters_that_cannot_be_read(people, query, cause):
    with pytest.raises(Problem, match=cause):
        finish(find_rows(people, {c.name: c for c in people.columns}, query))


@pytest.mark.parametrize(
    ("column", "descending", "rows"),
    [
        (0, False, [0, 1, 2, 3, 4, 5]),
        (1, False, [2, 3, 4, 0, 1, 5]),
        (1, True, [0, 1, 4, 2, 3, 5]),
        (3, True, [5, 4, 3, 1, 0, 2]),
    ],
)
def test_sorting_ignores_case_and_puts_gaps_last(people, column, descending, rows):
    assert (
        finish(
            sort_rows(people, np.arange(6), people.columns[column], descending=descending)
        ).tolist()
        == rows
    )


@given(st.integers(0, 1000), st.integers(3, 12))
def test_the_lasso_agrees_with_the_angle_that_a_polygon_turns_through(seed, corners):
    random = np.random.default_rng(seed)
    points, polygon = random.random((200, 2)), random.random((corners, 2))
    plane = Plane(project(space_of(matrix(points), scale="none"), View(ViewKind.COLUMNS)))
    arms = (polygon - points[:, None]) @ [1, 1j]
    turns = np.rint(np.angle(np.roll(arms, 1, axis=1) / arms).sum(axis=1) / (2 * np.pi))
    assert np.array_equal(plane.within(polygon), turns % 2 == 1)
