"""Merged, hidden and typed cells of a workbook, and the types of the cells in an export."""

import zipfile
from dataclasses import replace
from datetime import datetime, time, timedelta

import numpy as np
import openpyxl
import pytest
import xlsxwriter

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.cells.number_formats import BOOLEAN
from core.data.column import Column, Role
from core.data.table import Table
from core.io.exports.xlsx_cells import workbook_cells
from core.io.readers.reading import read_table
from tests.core.customers import texts


@pytest.fixture
def workbook(tmp_path):
    def write(rows, merged=(), formats=None):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for area in merged:
            book.active.merge_cells(area)
        for letter, pattern in (formats or {}).items():
            for cell in book.active[letter]:
                cell.number_format = pattern
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


def read(path):
    return finish(read_table(path))


def test_a_number_that_is_merged_down_is_in_each_row(cases):
    budget = read(cases / "tables" / "merged.xlsx").numbers[:, 2]
    assert budget.tolist() == np.repeat(budget[::5], 5).tolist()
    assert budget.mean() == 310


def test_merged_titles_and_headers_read_as_they_do_unmerged(workbook):
    rows = [
        ["Sales by shop"],
        [],
        ["region", "shop", "Sales", None, "staff"],
        [None, None, "Men", "Women", None],
        ["East", "a", 1.5, 20, 7],
        [None, "b", 2.5, 35, None],
        ["West", "c", 4, 41, 9],
        [None, "d", 6, 12, 3],
    ]
    plain = read(workbook(rows))
    areas = ["A1:E2", "A3:A4", "B3:B4", "C3:D3", "E3:E4", "A5:A6", "A7:A8", "E5:E6"]
    table = read(workbook(rows, areas))
    assert [c.name for c in table.columns] == [c.name for c in plain.columns]
    assert list(map(str, table.notes)) == list(map(str, plain.notes))
    assert table.columns[0].cells.tolist() == ["East", "East", "West", "West"]
    assert table.numbers[:, 2].tolist() == [7, 7, 9, 3]


def test_a_record_that_is_two_rows_tall_is_one_row(workbook):
    rows = [["name", "a"], ["Ann", 1.5], [], ["Bob", 2.5], [], ["Cy", 4]]
    assert len(read(workbook(rows, ["A2:A3", "B2:B3", "A4:A5", "B4:B5"]))) == 3


def test_hidden_rows_are_read_and_known(cases):
    path = cases / "tables" / "hidden.xlsx"
    sheet = openpyxl.load_workbook(path).active
    expected = [sheet.row_dimensions[row].hidden for row in range(2, 32)]
    assert (read(path).hidden.tolist(), sum(expected)) == (expected, 15)
    assert read(cases / "tables" / "merged.xlsx").hidden is None


def test_merged_cells_and_filtered_rows_of_ods(tmp_path):
    def cell(value, more=""):
        return f'<table:table-cell office:value-type="float" office:value="{value}" {more}/>'

    rows = [
        ("", cell(1.5) + cell(7, 'table:number-rows-spanned="2"')),
        ('table:visibility="filter"', cell(0.5) + "<table:covered-table-cell/>"),
        ("", cell(4) + cell(2)),
    ]
    body = "".join(f"<table:table-row {more}>{row}</table:table-row>" for more, row in rows)
    with zipfile.ZipFile(path := tmp_path / "book.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            '<office:document-content xmlns:office="o" xmlns:table="t"><office:body>'
            f'<office:spreadsheet><table:table table:name="A &amp; B">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    table = read(path)
    assert (table.numbers[:, 1].tolist(), table.hidden.tolist()) == ([7, 7, 2], [0, 1, 0])


def test_a_column_of_unsaved_formulas_says_so(workbook):
    rows = [[1.5, "=A2*2", None, "=A2"], [4, "=A3*2", None, "7"], [2.5, "=A4*2", None, "9"]]
    _, formulas, empty, typed = read(workbook([list("abcd"), *rows])).columns
    assert (formulas.reason.code, empty.reason.code) == ("column_formulas_unsaved", "column_empty")
    assert (typed.feature_index, typed.pattern) == (1, "")


def test_formulas_with_no_saved_values_get_a_note(cases, workbook):
    (note,) = read(cases / "tables" / "formula.xlsx").notes
    assert "30 formulas with no saved values, starting in cell D2" in str(note)
    with pytest.raises(Problem, match="no saved values"):
        read(workbook([["a", "b"], ["=1+1", "=2+2"]]))


@pytest.mark.parametrize(("saved", "is_told"), [([0, 0, 0], True), ([0, 4, 6], False)])
def test_zeros_that_stand_in_for_the_values_of_formulas(tmp_path, saved, is_told):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["a", "b"])
        for row, value in enumerate(saved, 1):
            sheet.write_number(row, 0, row / 2)
            sheet.write_formula(row, 1, "=A2*2", None, value)
    assert [note.code for note in read(path).notes] == ["formulas_unsaved"] * is_told


def test_times_durations_and_booleans_keep_their_types(workbook, command, tmp_path):
    rows = [
        ["start", "took", "paid", "x"],
        [time(9, 30), timedelta(hours=62.5), True, 1.5],
        [time(15, 15, 1), timedelta(seconds=879), False, 2.5],
        [time(0, 0), "n/a", True, 9],
    ]
    path = workbook(rows)
    table = read(path)
    assert table.numbers[0].tolist() == [9.5, 62.5, 1, 1.5]
    paid = table.columns[2]
    assert (paid.cells.tolist(), paid.pattern) == (["TRUE", "FALSE", "TRUE"], BOOLEAN)
    command("cluster", path, "-k", 2, "--out", tmp_path / "out.xlsx")
    exported = [
        list(row[:4]) for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    ]
    assert (exported, type(exported[1][2])) == (rows, bool)


def test_ids_and_timestamps_are_exported_with_their_types(workbook, command, tmp_path):
    rows = [
        ("id", "when", "x"),
        (1001, datetime(2024, 1, 2, 3, 4, 5, 250_000), 1.5),
        ("0042", datetime(2024, 1, 3, 3, 4, 5), 2.5),
        (1007, datetime(2024, 1, 4), 9),
    ]
    command("cluster", workbook(rows), "-k", "2", "--out", tmp_path / "out.xlsx")
    exported = openpyxl.load_workbook(tmp_path / "out.xlsx").worksheets[0]
    assert [row[:3] for row in exported.values] == rows


def test_a_duration_past_24_hours_in_the_format_of_a_clock(workbook):
    path = workbook([["took", "x"], [0.25, 1.5], [1.25, 2], [2.5, 7]], formats={"A": "h:mm"})
    assert read(path).numbers[:, 0].tolist() == [6, 30, 60]


def test_mixed_percentages_are_predicted_as_they_were_clustered(cases, command, tmp_path):
    source, project = cases / "tables" / "percent_mix.xlsx", tmp_path / "p.centroid"
    command("cluster", source, "-k", 3, "--out", project)
    labels = command("cluster", source, "-k", 3, "--labels")["labels"]
    assert command("predict", project, source)["labels"] == labels


@pytest.mark.parametrize(
    ("cells", "values", "about", "expected"),
    [
        (["<0.5", "1.2M", "3", ""], [0.5, 1.2e6, 3, 4], {}, ["<0.5", "1.2M", 3, 4]),
        (["57%", ""], [0.57, 0.3], {"pattern": "0%"}, ["57%", (0.3, "0%")]),
        (["12.5 p", "7*", "3"], [12.5, 7, 3], {}, ["12.5 p", "7*", 3]),
        (["00:15:00"], [0.25], {}, ["00:15:00"]),
        (["Agree", "5 (best)", "2"], [4, 5, 2], {"role": Role.SCALE}, ["Agree", "5 (best)", 2]),
        (["Yes", "1", "2"], [1, 0, 1], {"role": Role.FLAG}, ["Yes", 1, 2]),
        (["TRUE", "FALSE"], [1, 0], {"role": Role.FLAG, "pattern": BOOLEAN}, [True, False]),
        (["red", "01"], [0, 1], {"role": Role.CATEGORY}, ["red", "01"]),
        (["99", "99.0", "NA"], [np.nan] * 3, {"missing_codes": (99,)}, [99, 99, "NA"]),
        (["44966", "20230209"], [19397] * 2, {"role": Role.DATE}, [44966, "20230209"]),
    ],
)
def test_an_exported_cell_says_what_was_written(cells, values, about, expected):
    column = replace(Column("v", 0, texts(cells)), **about)
    table = Table.of("t", [column], np.array([values]).T)
    assert workbook_cells(table, column, slice(None)) == expected
