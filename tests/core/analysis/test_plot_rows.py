"""Colors by a column, finding rows, the outliers' review, and why a row has no cluster."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from core.analysis.column_colors import SHADES, color_by
from core.analysis.outlier_review import OutlierReview
from core.base.jobs import finish
from core.data.column import TEXT, Column, Role
from core.data.name_search import find_named_rows
from core.data.preparation.prepare import prepare
from core.data.roles.names import exported_columns
from core.data.table import Table
from core.io.exports.labeled_table import ExportLayout, LabeledTable
from core.model import edits
from core.model.settings import Settings
from core.model.solve import solve, space_of

NAN = np.nan


def colors_of(values, left_out=None, **record):
    x = np.arange(len(values), dtype=float)
    if isinstance(values[0], str):
        column, numbers = Column("v", None, np.array(values, TEXT), **record), x[:, None]
    else:
        column, numbers = Column("v", 1, **record), np.column_stack([x, values])
    table = Table.of("t", [Column("x", 0), column], numbers).leaving_out(left_out)
    return finish(color_by(finish(prepare(table, (0,), "none", "median")), column))


def test_numbers_take_even_shades_and_gaps_their_own_code():
    colors = colors_of([*range(SHADES + 1), NAN])
    assert colors.codes.tolist() == [*range(SHADES), SHADES - 1, SHADES + 1]
    assert colors.ticks == ("0", "24", "48")


def test_a_far_value_leaves_the_others_their_shades():
    colors = colors_of([*range(100), 1e9])
    assert colors.ticks == ("0", "49", "≥ 98")
    assert len(set(colors.codes.tolist())) == SHADES


@pytest.mark.parametrize(
    ("values", "listed", "codes"),
    [([5, 1, 5, NAN], ("1", "5"), [1, 0, 1, 3]), ([7], ("7",), [0]), ([NAN, NAN], (), [1, 1])],
)
def test_few_numbers_are_listed(values, listed, codes):
    colors = colors_of(values)
    assert (colors.values, colors.codes.tolist(), colors.is_ordered) == (listed, codes, True)


def test_a_scale_keeps_its_order_and_rows_left_out_do_not_count():
    record = {"role": Role.SCALE, "levels": ("low", "mid", "high"), "steps": (1, 2, 3)}
    colors = colors_of([3, 1, 3, 2], np.array([1, 0, 0, 0], bool), **record)
    assert (colors.values, colors.is_ordered) == (("low", "mid", "high"), True)
    assert (colors.codes.tolist(), colors.counts.tolist()) == ([0, 2, 1], [1, 1, 1, 0, 0])


@pytest.mark.parametrize("role", [Role.CATEGORY, Role.TEXT])
def test_the_ten_commonest_values_have_colors(role):
    levels = tuple("abcdefghijkl") * (role is Role.CATEGORY)
    colors = colors_of([*"ab", *"cdefghijkl" * 2, ""], role=role, levels=levels)
    assert colors.values == tuple("cdefghijkl")
    assert colors.counts.tolist() == [2] * 10 + [2, 1]


@pytest.mark.parametrize(
    ("text", "rows"),
    [("YORK", [2, 1, 0]), ("sao  p", [3]), ("2", [4, 1]), ("9", []), (" ", []), ("²", [4, 1])],
)
def test_rows_are_found_by_name_and_number(text, rows):
    names = Column("n", None, np.array(["New York", "Yorktown", "York", "São Paulo", "A2"], TEXT))
    table = Table.of("t", [names, Column("x", 0)], np.zeros((5, 1)))
    assert finish(find_named_rows(table, names, text)).tolist() == rows


def test_outliers_are_listed_farthest_first_with_their_column():
    numbers = np.random.default_rng(0).normal(50, 1, (300, 2))
    numbers[7, 1], numbers[20, 0] = 500, -5000
    table = Table.of_matrix("t", numbers, ["a", "b"])
    review = OutlierReview(finish(prepare(table, (0, 1), "auto", "median")))
    assert review.rows.tolist() == [20, 7]
    assert [review.column(i).name for i in range(2)] == ["a", "b"]
    assert float(review.usual_value(0)) == pytest.approx(np.median(numbers[:, 0]), abs=0.01)


def test_an_export_says_why_a_row_has_no_cluster():
    numbers = np.array([[1.0, 2], [3, 4], [5, 6], [7, 8], [9, 1], [NAN, NAN]])
    row = np.eye(6, dtype=bool)
    table = Table.of_matrix("t", numbers, ["a", "b"])
    table = replace(table, left_out=row[:3].any(axis=0), totals=row[1], hidden=row[2])
    project = edits.opened(table, Settings())
    project = edits.with_settings(project, {"k": 2})
    result = finish(solve(project, finish(space_of(project))))
    layout = ExportLayout(LabeledTable.of(result), str, False)
    assert layout.headings[-1] == "why no cluster"
    assert exported_columns(layout.headings) == list(range(2, len(layout.headings)))
    assert layout.added(slice(1, 6))[-1] == [
        "a total of other rows",
        "hidden in the workbook",
        "",
        "",
        "every clustered cell is missing",
    ]
    assert layout.added(slice(0, 1))[-1] == ["left out by hand"]


def test_rows_dropped_for_gaps_name_their_columns(command, save, tmp_path):
    data = save("a,b,c\n1.5,2.5,1.1\n2.5,,3.2\n9.5,8.5,2.3\n,,4.4\n3.5,7.5,6.5\n")
    project, outs = tmp_path / "p.centroid", [tmp_path / "own.csv", tmp_path / "new.csv"]
    for out in (project, outs[0]):
        command("cluster", data, "-k", 2, "--missing", "drop", "--out", out)
    command("predict", project, data, "--out", outs[1])
    for out in outs:
        rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
        assert [r["why no cluster"] for r in rows] == ["", "missing: b", "", "missing: a, b", ""]
