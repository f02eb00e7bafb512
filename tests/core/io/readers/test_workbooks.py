import random
import zipfile
from datetime import date, datetime

import numpy as np
import openpyxl
import pytest

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.column import Role
from core.data.source import ReadOptions
from core.io.readers.reading import read_table
from core.io.readers.workbooks import sheet_sizes

TABLE = [["name", "a", "b"], ["Ann", 1.5, 20], ["Bob", 2.5, 35], ["Cy", 4, 41]]
VALUES = [[1.5, 20], [2.5, 35], [4, 41]]
_ODS = (
    '<office:document-content xmlns:office="o" xmlns:table="t"><office:body><office:spreadsheet>'
    '<table:table table:name="S">{}</table:table></office:spreadsheet></office:body>'
    "</office:document-content>"
)


@pytest.fixture
def workbook(tmp_path):
    def write(corner=(1, 1), name="book.xlsx", **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for down, row in enumerate(rows, corner[0]):
                for across, value in enumerate(row, corner[1]):
                    sheet.cell(down, across, value)
        book.save(tmp_path / name)
        return tmp_path / name

    return write


def read(path, **given):
    return finish(read_table(path, ReadOptions(**given)))


def refusal_of(path, **given):
    with pytest.raises(Problem) as raised:
        read(path, **given)
    return raised.value.message.code


@pytest.mark.parametrize("ending", ["xls", "ods"])
def test_the_other_formats(cases, ending):
    table = read(cases / f"titled.{ending}")
    assert ([c.name for c in table.columns], table.numbers.tolist()) == (TABLE[0], VALUES)
    assert table.source.found.header_row == 4


def test_the_contents_decide_and_not_the_ending(workbook, save):
    assert read(workbook(name="book.csv", S=TABLE)).numbers.tolist() == VALUES
    assert read(save("a\tb\n1\t2\n", "export.xls")).numbers.tolist() == [[1, 2]]


def test_the_sheet_with_the_data_is_found_wherever_its_table_starts(workbook):
    path = workbook((5, 3), About=[["Made in", 2020], ["by us"]], Empty=[], Data=TABLE)
    table = read(path)
    assert table.numbers.tolist() == VALUES
    assert table.source.found == ReadOptions(decimal=".", header_row=5, sheet="Data")
    assert (table.source.path, table.source.sheets) == (path, ("About", "Empty", "Data"))
    assert "“Data”" in str(table.notes[0])
    assert {read(path, sheet=s).source.found.sheet for s in ("About", "about", "1")} == {"About"}
    assert refusal_of(path, sheet="Nope") == "unknown_sheet"
    assert refusal_of(path, sheet="Empty") == "file_empty"


def test_cells_of_every_type(workbook):
    rows = [
        ["ref", "day", "mixed", "amount", "paid", "exact"],
        ["007", date(2021, 3, 4), "flat", 1.234, True, 0.1],
        ["010", datetime(2021, 3, 5, 12), 12, "2,5", False, 1 / 3],
        ["011", date(2021, 3, 6), "shop", "#DIV/0!", True, 3],
    ]
    table = read(workbook(S=rows))
    ref, day, mixed, amount, paid, exact = table.columns
    assert (ref.role, ref.cells.tolist()) == (Role.ID, ["007", "010", "011"])
    assert day.cells.tolist() == ["2021-03-04", "2021-03-05 12:00:00", "2021-03-06"]
    assert (day.role, mixed.cells.tolist()) == (Role.DATE, ["flat", "12", "shop"])
    assert np.array_equal(
        table.numbers[:, amount.feature_index], [1.234, 2.5, np.nan], equal_nan=True
    )
    assert amount.cells.tolist() == ["", "2,5", "#DIV/0!"]
    assert (paid.levels, exact.cells) == (("FALSE", "TRUE"), None)


def test_two_far_corners_are_refused_but_far_formatting_is_not(workbook):
    path = workbook(S=TABLE)
    book = openpyxl.load_workbook(path)
    book["S"]["XFD1048576"].number_format = "0.0"
    book.save(path)
    assert read(path).numbers.tolist() == VALUES
    book["S"]["XFD1048576"] = 1
    book.save(path)
    assert refusal_of(path) == "sheet_sprawls"


def test_an_ods_cell_that_is_repeated_without_end_is_refused(tmp_path):
    rows = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value="1" '
        'office:value-type="float" table:number-columns-repeated="1000"/></table:table-row>'
    )
    with zipfile.ZipFile(path := tmp_path / "far.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", _ODS.format(rows))
    assert refusal_of(path) == "sheet_sprawls"


def test_an_archive_that_would_unpack_past_the_limit(workbook, monkeypatch):
    monkeypatch.setattr(sheet_sizes, "MAX_UNPACKED_MB", 1)
    with zipfile.ZipFile(path := workbook(S=TABLE), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", " " * 2_000_000)
    assert refusal_of(path) == "archive_too_large"


def test_a_locked_workbook(save):
    content = b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")
    assert refusal_of(save(content, "locked.xlsx")) == "workbook_locked"


def test_damage_gives_a_message(workbook, cases, save):
    pick = random.Random(0)
    for path in (workbook(S=TABLE), cases / "titled.xls", cases / "titled.ods"):
        data = path.read_bytes()
        for end in pick.sample(range(8, len(data) // 4), 10):
            assert refusal_of(save(data[:end], "cut" + path.suffix)) == "workbook_damaged"


@pytest.fixture
def formatted(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cust", "post", "discount", "visits"])
    for row in (
        [7, 600_042, 0.05, 1],
        [12, 1_500_001, 0.06, 1],
        [31, 600_042, 0.25, 2],
        [40, 5, 0.27, 1],
    ):
        book.active.append(row)
        for cell, pattern in zip(
            book.active[book.active.max_row], ("0000000", "000\\-0000", "0.0%"), strict=False
        ):
            cell.number_format = pattern
    book.save(tmp_path / "formatted.xlsx")
    return tmp_path / "formatted.xlsx"


def test_ids_that_a_format_pads_keep_their_zeros_and_amounts_their_format(
    formatted, command, tmp_path
):
    assert command("cluster", formatted, "-k", 2, "--out", tmp_path / "out.xlsx")["columns"] == [
        "discount",
        "visits",
    ]
    row = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2]
    assert [cell.value for cell in row[:3]] == ["0000007", "060-0042", 0.05]
    assert row[2].number_format == "0.0%"


def test_percentages_mean_the_same_in_a_workbook_and_a_text_file(
    formatted, command, save, tmp_path
):
    text, project = save("discount\n5%\n6%\n25%\n27%\n"), tmp_path / "p.centroid"
    for old, new in ((formatted, text), (text, formatted)):
        command("cluster", old, "-k", 2, "--columns", "discount", "--out", project)
        answer = command("predict", project, new)
        assert answer["labels"] == [1, 1, 2, 2]
        assert max(answer["distances"]) < 0.2
