import csv
import datetime
import zipfile
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.escape import unescape

from core.base.jobs import finish
from core.base.messages import Message, Problem
from core.data.column import Column, Role
from core.data.source import ReadOptions, Source
from core.data.table import Revision, Table
from core.io.exports.formula_escape import escape_formula
from core.io.exports.table_export import export_table
from core.io.project.project_file import read_project, write_project
from core.io.readers.reading import read_table
from core.model.solve import solve
from tests.core.customers import customers, full_result, plain_result, texts


def csv_rows(path, delimiter=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def sheet_rows(path, index=0):
    return [list(row) for row in openpyxl.load_workbook(path).worksheets[index].values]


def exported(path, result, **options):
    finish(export_table(path, result, **options))
    return path


def test_european_numbers_are_read_and_every_cell_is_exported_unchanged(command, cases, tmp_path):
    source = cases / "european.csv"
    table = finish(read_table(source))
    numbers = {c.name: table.numbers[:, c.feature_index].tolist() for c in table.numeric}
    assert (numbers["größe"], numbers["preis"]) == ([1.5, 2.5, 10.25], [1200.5, 1300, 980.25])
    for ending in "csv", "xlsx":
        command("cluster", source, "-k", 2, "--out", tmp_path / f"a.{ending}")
    rows = csv_rows(tmp_path / "a.csv", ";")
    assert [row[:4] for row in rows] == csv_rows(source, ";")
    assert [row[4] for row in rows] == ["cluster", "1", "1", "2"]
    assert rows[1][6].startswith("0,")
    assert [row[:5] for row in sheet_rows(tmp_path / "a.xlsx")[1:]] == [
        ["007", "NA", 1.5, 1200.5, 1],
        ["008", "DE", 2.5, 1300, 1],
        ["9007199254740993", "NA", 10.25, 980.25, 2],
    ]


def test_missing_cells_are_flagged_or_their_rows_stay_with_no_cluster(command, cases, tmp_path):
    out, source = tmp_path / "a.csv", cases / "missing.csv"
    arguments = "cluster", source, "-k", 2, "--columns", "x,y", "--scale", "none", "--out", out
    assert "3 missing cells" in str(command(*arguments)["notes"])
    assert [row[-1] for row in csv_rows(out)] == ["filled cells", "", "", "x", "y", "", "", "x"]
    assert command(*arguments, "--missing", "drop", "--all-distances")["inertia"] == 1
    rows = csv_rows(out)
    assert [",".join(row[:3]) for row in rows] == source.read_text().split()
    assert rows[0][3:-1] == [
        "cluster",
        "cluster name",
        "distance",
        "distance to 1",
        "distance to 2",
    ]
    assert [row[3] for row in rows[1:]] == ["1", "1", "", "", "2", "2", ""]
    assert (rows[1][5:], rows[3][3:]) == (["0.5", "0.5", "10.5", ""], [""] * 5 + ["missing: x"])


@pytest.mark.parametrize(
    "cell", ["=1+1", " =A1", "\t@SUM(1)", "+cmd|x", "-2+3", "＝1", '="007"', "-5\n*x"]
)
def test_what_a_spreadsheet_would_run_gets_an_apostrophe(cell):
    assert escape_formula(cell) == "'" + cell


@pytest.mark.parametrize(
    "cell", ["-5", "+3", "-1.200,50", "-1e-5", "-$5", "-5%", "-", "-inf", "", "a=b"]
)
def test_numbers_and_plain_text_do_not(cell):
    assert escape_formula(cell) == cell


def test_headers_names_and_cells_stay_text(tmp_path):
    result = full_result(tmp_path, "kmeans")
    annotation = replace(result.project.annotations[0], name="=HYPERLINK(1)")
    table = result.space.table
    table = table.with_columns({2: Revision(replace(table.columns[2], name="@age"))})
    result = finish(solve(replace(plain_result(table).project, annotations=(annotation,))))
    rows = csv_rows(exported(tmp_path / "a.csv", result), ";")
    assert (rows[0][2], rows[4][1], rows[4][-2]) == ("'@age", '\'=客 "3"\n', "'@age")
    assert "'=HYPERLINK(1)" in {row[7] for row in rows}
    book = openpyxl.load_workbook(exported(tmp_path / "a.xlsx", result))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "d"}
    assert b"hyperlink" not in zipfile.ZipFile(tmp_path / "a.xlsx").read("xl/worksheets/sheet1.xml")


def test_an_export_can_be_exported_again_with_no_name_repeated(command, save, tmp_path):
    source = save("x,Cluster,distance\n1,a,5\n2,a,6\n9,b,7\n")
    command("cluster", source, "-k", 2, "--columns", "x", "--out", tmp_path / "a.csv")
    command("cluster", tmp_path / "a.csv", "-k", 2, "--columns", "x", "--out", tmp_path / "b.csv")
    added = ["cluster (2)", "cluster name", "distance (2)", "cluster (3)", "cluster name (2)"]
    assert csv_rows(tmp_path / "b.csv")[0] == ["x", "Cluster", "distance", *added, "distance (3)"]


@pytest.mark.parametrize(
    ("content", "delimiter", "first"),
    [
        ("a    b\n1.50  20\n2.5   31\n9     47\n", ",", ["1.50", "20"]),
        ("a\tb\n1,5\tx y\n2,5\tz\n9\tw\n", "\t", ["1,5", "x y"]),
        ("a\n1,5\n2,25\n9,75\n", ";", ["1,5", "1"]),
        (np.array([[0.1 + 0.2, 1], [2, 3], [9, 9]]), ",", ["0.30000000000000004", "1"]),
    ],
)
def test_the_delimiter_is_the_sources(command, save, tmp_path, content, delimiter, first):
    command("cluster", save(content), "-k", 2, "--out", tmp_path / "a.csv")
    assert csv_rows(tmp_path / "a.csv", delimiter)[1][:2] == first


def test_a_workbook_keeps_its_dates_and_a_csv_its_signs(command, save, tmp_path):
    book, day = openpyxl.Workbook(), datetime.datetime(2024, 2, 29)
    rows = [["when", "x"], [day, 1.5], [day.replace(hour=13), 2.5], [day.replace(day=1), 9]]
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "in.xlsx")
    command("cluster", tmp_path / "in.xlsx", "-k", 2, "--out", tmp_path / "a.xlsx")
    assert [row[:2] for row in sheet_rows(tmp_path / "a.xlsx")] == rows
    source = save("price,share,day\n$5,12%,1/2/2020\n$7,NA,1/3/2020\n$90,3%,1/30/2020\n")
    command("cluster", source, "-k", 2, "--out", tmp_path / "a.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert [(cell.value, cell.number_format) for cell in sheet[2][:3]] == [
        (5, '"$"General'),
        (12, 'General"%"'),
        ("1/2/2020", "General"),
    ]
    assert sheet["B3"].value == "NA"


def test_the_profiles_and_the_settings(command, save, tmp_path):
    source, out = save("x;y\n1;10\n2;20\n3;30\n20;20\n24;20\n"), tmp_path / "a.xlsx"
    command("cluster", source, "-k", 2, "--scale", "none", "--out", out)
    book = openpyxl.load_workbook(out)
    assert book.sheetnames == ["Rows", "Profiles", "Settings", "Segments"]
    assert all(sheet.freeze_panes == "A2" and sheet["A1"].font.bold for sheet in book)
    assert book.active.auto_filter.ref == "A1:E6"
    headings, low, high, overall = sheet_rows(out, 1)
    assert headings[:6] == ["cluster", "cluster name", "size", "share", "x", "y"]
    apart = "x is lower: 2 on average, against 10 overall."
    apart += " These 60% of the rows account for 12% of x."
    assert low == [1, "Low x", 3, 0.6, 2, 20, apart, "x ≤ 10", 1, 1, 1]
    assert (high[4:6], overall[1:6]) == ([22, 20], ["All clustered rows", 5, 1, 10, 20])
    about = sheet_rows(out, 2)
    for row in ["Delimiter", ";"], ["Clustered column", "y"], ["Scaling", "none"], ["Inertia", 210]:
        assert row in about


def test_our_words_are_translated_and_the_users_are_not(tmp_path):
    def say(note):
        return f"«{note}»" if isinstance(note, Message) else note

    path = exported(tmp_path / "a.xlsx", full_result(tmp_path, "spectral"), say=say)
    assert openpyxl.load_workbook(path).sheetnames[:2] == ["«Rows»", "«Profiles»"]
    rows = sheet_rows(path)
    assert (rows[0][5:7], rows[1][7], rows[2][7]) == (
        ["region", "«cluster»"],
        "若い <b>",
        "«north»",
    )


def test_what_no_sheet_holds_is_refused_and_not_cut(refusal, save, tmp_path):
    out = tmp_path / "a.xlsx"
    assert "1,048,576 rows" in refusal(
        "cluster", save(np.zeros(2**20, bool)), "-k", 2, "--out", out
    )
    assert "16,385 columns" in refusal("cluster", save(np.eye(2, 16_382)), "-k", 2, "--out", out)
    table = customers()
    long = replace(table.columns[1], cells=texts([""] * 23 + ["😀" * 16_384]))
    with pytest.raises(Problem, match=r"名前.*32,767 characters"):
        exported(out, plain_result(table.with_columns({1: Revision(long)})))
    assert not out.exists()


ANY_TEXT = st.text(max_size=8) | st.sampled_from(
    ["=1+1", "-x", "007", "NA", " a ", "a\r\nb", '"', "<r>x</r>", "_x000D_", "http://a.b", "1,5"]
)
ANY_NUMBER = st.floats(-1e100, 1e100) | st.integers(-9, 9).map(float) | st.just(np.nan)


@st.composite
def tables(draw):
    """The first column can always be clustered."""
    n = draw(st.integers(2, 6))

    def column_of(cells):
        return st.lists(cells, min_size=n, max_size=n)

    numbers = [np.arange(n) * 1.5 + 0.25, *draw(st.lists(column_of(ANY_NUMBER), max_size=2))]
    words = draw(st.lists(column_of(ANY_TEXT), max_size=2))
    names = [f"c{i}{draw(ANY_TEXT)}" for i in range(len(numbers) + len(words))]
    columns = [Column(names.pop(), i) for i in range(len(numbers))]
    columns += [Column(names.pop(), None, texts(cells), role=Role.TEXT) for cells in words]
    delimiter, decimal = draw(st.sampled_from([",.", ";,", ";.", "\t.", "\t,", "|.", ",,"]))
    source = Source(found=ReadOptions(delimiter=delimiter, decimal=decimal))
    return replace(Table.of("t", columns, np.column_stack(numbers)), source=source)


@settings(max_examples=60)
@given(table=tables())
def test_any_table_survives_export_and_import(tmp_path_factory, table):
    folder, found, width = tmp_path_factory.mktemp("any"), table.source.found, len(table.numeric)
    result = plain_result(table, (0,), k=2)
    names = [column.name for column in table.columns]
    words = [column.cells.tolist() for column in table.columns[width:]]

    header, *rows = csv_rows(exported(folder / "a.csv", result), found.delimiter)
    columns = list(zip(*rows, strict=True))
    assert header[: len(names)] == names
    numbers = [[float(cell.replace(",", ".") or "nan") for cell in c] for c in columns[:width]]
    np.testing.assert_array_equal(np.transpose(numbers), table.numbers)
    for cells, written in zip(words, columns[width:], strict=False):
        assert all(new in (old, "'" + old) for old, new in zip(cells, written, strict=True))
        assert not any(cell.lstrip().startswith(("=", "@", "-x")) for cell in written)

    header, *rows = sheet_rows(exported(folder / "a.xlsx", result))
    columns = list(zip(*rows, strict=True))
    assert list(map(unescape, header[: len(names)])) == names
    np.testing.assert_array_equal(np.array(columns[:width], float).T, table.numbers)
    assert [[unescape(cell or "") for cell in c] for c in columns[width : len(names)]] == words

    for path in folder / "a.csv", folder / "a.xlsx":  # by our own reader
        if path.suffix == ".csv" and b"\0" in path.read_bytes():
            continue  # which it refuses as not being text
        again = finish(
            read_table(path, ReadOptions(sheet="Rows" if path.suffix == ".xlsx" else None))
        )
        assert (len(again), len(again.columns)) == (len(table), len(header))
        for old, new in zip(table.numbers.T, again.columns, strict=False):
            values = (
                np.full(len(old), np.nan)
                if new.feature_index is None
                else again.numbers[:, new.feature_index]
            )
            np.testing.assert_array_equal(values, old)

    finish(write_project(folder / "a.centroid", result.project, result.solution))
    again = finish(read_project(folder / "a.centroid")).table
    np.testing.assert_array_equal(again.numbers, table.numbers)
    assert [column.cells.tolist() for column in again.columns[width:]] == words
