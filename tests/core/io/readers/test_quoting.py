"""Stray quotes lose no rows, quoted lines are split, and true quoted cells stay whole."""

import csv
import io
import random
from itertools import combinations

import pytest

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.source import ReadOptions
from core.io.readers.preview import PreviewReader, RowStatus
from core.io.readers.reading import read_table
from tests.conftest import ROOT

CASES = ROOT / "tests/cases/tables"


@pytest.fixture
def read(save):
    return lambda text: finish(read_table(save(text)))


def shops(count):
    rows = ([f"shop {n}", str(100 + n * 37 % 61), f"{n % 7}.5", "open"] for n in range(count))
    return [["shop", "sales", "rating", "state"], *rows]


def joined(rows, mark=","):
    return "".join(mark.join(row) + "\n" for row in rows)


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def codes(table):
    return [note.code for note in table.notes]


@pytest.mark.parametrize(
    ("name", "mean", "code"),
    [("stray_quote.csv", 578.933, "stray_quotes"), ("line_quoted.csv", 576.133, "quoted_lines")],
)
def test_the_cases(name, mean, code):
    table = finish(read_table(CASES / name))
    assert (len(table), round(table.summary.mean[0], 3), codes(table)) == (30, mean, [code])


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize("place", [0, 3])
def test_two_stray_quotes_that_pair_up(read, mark, place):
    for first, second in combinations((1, 2, 3, 7, 12), 2):
        rows = shops(12)
        rows[first][place] = '"' + rows[first][place]
        rows[second][place] += '"'
        table = read(joined(rows, mark))
        assert table.columns[place].cells.tolist() == [row[place] for row in rows[1:]]


@pytest.mark.parametrize("row", [1, 499, 500, 20_000, 30_000])
def test_a_quote_that_never_closes_in_a_long_file(read, row):
    rows = shops(30_000)
    rows[row][0] = '"Big'
    table = read(joined(rows))
    assert (len(table), table.notes[0].values) == (30_000, {"count": 1, "line": row + 1})


def test_a_stray_quote_among_quoted_cells(read):
    rows = [[*row[:3], '"open, late"'] for row in shops(9)]
    rows[4][0] = '"Big'
    table = read(joined(rows))
    assert (table.text(3, table.columns[0]), table.text(3, table.columns[3])) == (
        '"Big',
        "open, late",
    )


def test_a_quote_that_cannot_be_repaired_is_refused_with_its_line(read):
    with pytest.raises(Problem, match=r"Line 4 .* quotation mark"):
        read(joined(shops(2)) + '"Big, or small\n' + joined(shops(9)[3:]))


@pytest.mark.parametrize("mark", ",;\t")
def test_stray_quotes_anywhere_lose_no_row_in_silence(read, mark):
    pick = random.Random(0)
    for _ in range(150):
        width = pick.choice((2, 3, 4))
        rows = [row[:width] for row in shops(8)]
        for _ in range(pick.randint(1, 3)):
            row, place = pick.choice(rows), pick.randrange(width)
            row[place] = pick.choice(('"{}', '{}"')).format(row[place])
        try:
            table = read(joined(rows, mark))
        except Problem:
            continue
        assert len(table) == 8 or table.notes, rows


@pytest.mark.parametrize("place", [0, 3])
@pytest.mark.parametrize(
    "cell", ["two\nlines", "1 Main St,\nApt 4, Floor 2,\nOslo", 'a "b"\r\n\r\nc', "a,1,2\nb,3,4\nc"]
)
@pytest.mark.parametrize("step", [1, 700])
def test_cells_of_several_lines_stay_whole(read, place, cell, step):
    rows = shops(1500)
    for row in rows[1::step]:
        row[place] = cell
    table = read(written(rows))
    assert table.columns[place].cells.tolist() == [row[place] for row in rows[1:]]


@pytest.mark.parametrize(
    "row",
    [
        ["12.5", "3", "good\nfast, cheap, friendly\n\nthanks"],
        ["12.5", "3", "12 Main St\nSpringfield, IL, 62704"],
        ["12.5", "Springfield, IL, 62704\nAustin, TX", "3", "7"],
        ["Agree", "Neutral", "good\nfast, cheap, friendly\nthanks"],
    ],
)
def test_the_lines_of_a_cell_may_have_as_many_commas_as_a_row(read, row):
    table = read(written([list("abcd")[: len(row)], *[row] * 30]))
    assert (len(table), [table.text(29, column) for column in table.columns]) == (30, row)


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize("quoted", [range(13), range(1, 13), [0], [1], [12], [3, 4, 9]])
def test_whole_lines_in_quotes(read, mark, padding, quoted):
    rows = shops(12)
    rows[4][0] = f"Smith{mark} Ltd"
    lines = written(rows, delimiter=mark).splitlines()
    for row in quoted:
        lines[row] = '"' + lines[row].replace('"', '""') + '"' + mark * padding
    table = read("\n".join(lines))
    assert [column.name for column in table.columns] == rows[0]
    assert table.columns[0].cells.tolist() == [row[0] for row in rows[1:]]
    assert (codes(table), table.notes[0].values["count"]) == (["quoted_lines"], len(quoted))


def test_a_quoted_title_and_a_column_of_quoted_numbers_are_not_split(read):
    table = read('"Sales, by shop, 2023, final"\n' + joined(shops(5)))
    assert (len(table), codes(table)) == (5, ["skipped_above"])
    assert read('price\n"1,5"\n"2,25"\n"3,75"\n').numbers.tolist() == [[1.5], [2.25], [3.75]]


def test_the_preview_shows_the_line_with_a_cell_that_is_too_long(save):
    path = save(joined(shops(20)) + "x" * 200_000 + ",1\n")
    *_, last = PreviewReader(path).look(ReadOptions())
    assert last.problem.code == "long_cell"
    assert [row.number for row in last.rows if row.status is RowStatus.FAULTY] == [22]
