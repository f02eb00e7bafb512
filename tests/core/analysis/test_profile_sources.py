"""Blanks that stand for 0, and columns that were calculated from others, worked by hand."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from core.analysis.means import table_means
from core.analysis.periods.drift import column_drift
from core.analysis.profiles.findings import findings
from core.analysis.profiles.measures import Line
from core.analysis.profiles.profile import profile_table
from core.base.jobs import finish
from core.data.column import Fill
from core.data.reshaping.apply import reshaped
from core.data.reshaping.derived import recalculated
from core.data.reshaping.origins import related_columns
from core.data.reshaping.steps import GroupBy, Ratio, Shares
from core.data.roles.changes import setting_fill
from core.data.table import Table
from core.io.exports.summary import Segment, Summary
from core.io.readers.reading import read_pasted
from core.model import edits
from core.model.settings import Settings
from core.model.write_up import WriteUp

NAN = np.nan
HALVES = np.array([0, 0, 1, 1], np.int16)
ORDERS = """customer,order,date,quantity,price,total_price,shipping,aisle
a,o1,2024-01-01,1,10.5,31.5,4.5,tea
a,o1,2024-01-01,1,21,31.5,4.5,jam
a,o2,2024-02-01,2,3,6,1.5,tea
b,o3,2024-03-01,1,2,10,2.5,tea
b,o3,2024-03-01,1,8,10,2.5,tea
b,o4,2024-09-01,1,7,7,0.5,jam
"""
BY_ORDER = GroupBy("customer", "total_price", date="date", invoice="order")


def read(text):
    return finish(read_pasted(text))


def by_name(table):
    return {c.name: table.numbers[:, c.feature_index].tolist() for c in table.numeric}


def gappy():
    numbers = np.array([[4, 4, 2], [NAN, NAN, 2], [NAN, 1, 4], [8, 8, 4]])
    return Table.of_matrix("t", numbers, "abc")


def test_a_blank_is_zero_only_where_the_column_says_so():
    table = setting_fill([0], Fill.ZERO)(gappy())
    profile = finish(profile_table(table, table.columns, table.columns, HALVES, 2))
    a, b, _ = profile.in_table_order
    assert (a.statistics.mean.tolist(), b.statistics.mean[:2].tolist()) == ([2, 4, 3], [4, 4.5])
    assert [Line(profile, column).rows().sum() for column in (a, b)] == [4, 3]
    assert_allclose(finish(table_means(table, [0, 1], HALVES, 2)).values[:2], [[2, 4], [4, 4.5]])
    (drift,) = column_drift(a.column, [], table.numbers[:, :1], np.array([[NAN], [2]]))
    assert (drift.then, drift.now) == (3, 1)


def test_a_ratio_follows_the_blanks_of_its_first_table():
    plain = reshaped(gappy(), Ratio(("a", "c")))
    assert_array_equal(plain.numbers[:, 3], [2, NAN, NAN, 2])
    direct = reshaped(setting_fill([0], Fill.ZERO)(gappy()), Ratio(("a", "c")))
    for table in (direct, recalculated(plain, setting_fill([0], Fill.ZERO)(plain))):
        for own in (table, reshaped(gappy(), table.reshapes[0])):
            assert_array_equal(own.numbers[:, 3], [2, 0, 0, 2])


def test_an_order_total_counts_once_and_keeps_out_of_the_name_of_the_price():
    table = reshaped(read(ORDERS), replace(BY_ORDER, category="aisle"))
    expected = {
        "total spending": [37.5, 17],
        "mean spending": [18.75, 8.5],
        "spending: jam": [15.75, 7],
        "total shipping": [6, 3],
        "mean shipping": [3, 1.5],
        "total quantity": [4, 3],
        "mean price": [11.5, 17 / 3],
    }
    assert {name: by_name(table)[name] for name in expected} == expected
    assert {"grouped_once", "grouped_evenly"} <= {note.code for note in table.notes}
    each = reshaped(read(ORDERS.replace("21,31.5", "21,21")), BY_ORDER)
    assert by_name(each)["total spending"] == [58.5, 27]


@pytest.mark.parametrize(
    ("rows", "days"),
    [(slice(0, 6), [29, 0]), (slice(0, 3), [29]), (slice(5, 6), [0]), (slice(2, 6), [213, 0])],
)
def test_a_chosen_day_holds_only_for_its_own_period(rows, days):
    head, *lines = ORDERS.splitlines()
    day = float(np.datetime64("2024-03-01").astype(int))
    (step,) = reshaped(read(ORDERS), replace(BY_ORDER, as_of=day)).reshapes
    assert by_name(reshaped(read("\n".join([head, *lines[rows]])), step))["days since last"] == days


def test_grouping_keeps_the_write_up():
    project = edits.with_write_up(edits.opened(read(ORDERS), Settings()), WriteUp("Q3", "Hello"))
    assert edits.with_table(project, reshaped(project.table, BY_ORDER)).write_up == project.write_up


def test_columns_that_share_a_source_are_related():
    table = reshaped(reshaped(read(ORDERS), BY_ORDER), Ratio(("MEAN PRICE", "days since last")))
    columns = {column.name: column for column in table.columns}

    def related(name):
        return {column.name for column in related_columns(table, [columns[name]])}

    assert related(table.columns[-1].name) == {"mean price", "days since last"}
    assert related("mean shipping") == {"total shipping"}
    assert related("total quantity") == {"mean quantity", "total spending", "total shipping"}


def test_neither_the_inputs_of_shares_nor_chance_confirm_segments():
    numbers = np.random.default_rng(0).uniform(10, 100, (200, 3))
    table = reshaped(Table.of_matrix("t", numbers, "abc"), Shares(("a", "b")))
    labels = (table.numbers[:, 3] > 0.5).astype(np.int16)
    profile = finish(profile_table(table, table.columns, table.columns[3:], labels, 2))
    assert [column.name for column in profile.columns if column.significance] == ["c"]
    profile = replace(profile, columns=profile.columns[:1] + profile.columns[-1:])
    segments = [Segment(group, "", "", "", 100, 0.5) for group in range(2)]
    summary = Summary(None, profile, None, None, segments, str)
    assert summary.key_points[0] == "The segments differ most in a share."
    assert [len(summary.strongest_lines(segments[0], most)) for most in (5, None)] == [1, 2]


def test_only_sums_are_added_up_whatever_their_names():
    titles = {
        "title_recency": "経過日数",
        "title_mean": "平均 {column}",
        "title_total": "per {column}",
    }
    table = reshaped(read(ORDERS.replace("7,7,", "7,700,")), replace(BY_ORDER, titles=titles))
    for name, count in {"経過日数": 0, "平均 spending": 0, "per spending": 1}.items():
        columns = [column for column in table.columns if column.name == name]
        profile = finish(profile_table(table, columns, columns, HALVES[1:3], 2))
        assert sum("account for" in str(f.text) for f in findings(profile, 0)) == count
        untested = finish(profile_table(replace(table, reshapes=()), columns, (), HALVES[1:3], 2))
        assert len(findings(untested, 0)) == 1


def test_a_project_gets_its_ratio_and_shares_once(command, save, tmp_path):
    path, table = tmp_path / "p.centroid", save("a,b\n1.5,2.5\n3.5,1.5\n9.5,4.5\n2.5,7.5\n")
    first = command("cluster", table, "-k", 2, "--ratio", "a/b", "--shares", "a,b", "--out", path)
    again = command("cluster", path, "--ratio", "A/b", "--shares", "b,a")
    assert again["columns"] == first["columns"]
    assert len(command("cluster", path, "--ratio", "b/a")["columns"]) == len(first["columns"]) + 1
