import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.jobs import finish
from core.base.messages import Problem
from core.io.readers import reading
from core.io.readers.reading import read_pasted, read_table
from core.io.readers.text import delimited


@pytest.fixture
def read(save):
    return lambda content, name=None: finish(read_table(save(content, name)))


def names(table):
    return [column.name for column in table.columns]


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,2\n3,4.25\n",
        "x,y\r\n1.5,2\r\n3,4.25",
        "x,y\r1.5,2\r3,4.25\r",
        '"x","y"\n"1.5","2"\n"3","4.25"\n',
        "x, y\n1.5, 2\n3, 4.25\n",
        "x\ty\n1.5\t2\n3\t4.25\n",
        "x;y\n1,5;2\n3;4,25\n",
        "x y\n1.5 2\n3 4.25\n",
        "\nx,y,\n1.5,2,\n\n3,4.25,\n,,\n",
        "\ufeffx,y\n$1.50,2%\n３,4.25%\n",
    ],
)
def test_one_table_in_many_spellings(read, text):
    table = read(text)
    assert (names(table), table.numbers.tolist()) == (["x", "y"], [[1.5, 2], [3, 4.25]])


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("utf-8", "größe,地域"),
        ("utf-16", "größe,地域"),
        ("cp932", "都道府県の人口,世帯あたりの年間支出"),
        ("cp949", "시도별 인구수,가구당 연간 지출"),
        ("cp1252", "Größe der Wohnung,Höhe über dem Meer"),
    ],
)
def test_encodings(read, encoding, header):
    assert names(read(f"{header}\n1,2\n3,5\n".encode(encoding))) == header.split(",")


def test_european_numbers(cases):
    table = finish(read_table(cases / "european.csv"))
    used = table.numbers[:, table.default_features]
    assert used.T.tolist() == [[1.5, 2.5, 10.25], [1200.5, 1300, 980.25]]
    assert table.columns[1].cells.tolist() == ["NA", "DE", "NA"]


def test_a_column_that_reads_two_ways_says_which_was_taken(read):
    table = read('a,b\n"36,508",1.5\n950,2.5\n')
    assert table.numbers[:, 0].tolist() == [36508, 950]
    assert "“36,508” was read as 36508" in str(table.notes[0])


def test_a_bad_cell_is_named_and_leaves_its_column_numeric(read):
    table = read("a,b\n1,5\n2,oops\n4,7\n")
    assert np.array_equal(table.numbers[:, 1], [5, np.nan, 7], equal_nan=True)
    assert "“oops” in row 2" in str(table.notes[0])


@pytest.mark.parametrize(
    ("text", "expected", "rows"),
    [
        ("1.5,2,red\n3,4,blue\n", ["x1", "x2", "x3"], 2),
        ("0,1\n2,3\n5,1\n", ["x1", "x2"], 3),
        ("0,1\n0.5,1.5\n2.5,3.5\n", ["0", "1"], 2),
        ("land,2019,2020\nA,1.5,2\nB,3,4\n", ["land", "2019", "2020"], 2),
        (",a,a\nr,1,2\ns,3,4\n", ["x1", "a", "a (2)"], 2),
    ],
)
def test_headers(read, text, expected, rows):
    table = read(text)
    assert (names(table), len(table)) == (expected, rows)


@pytest.mark.parametrize(
    ("name", "cells", "used"),
    [
        ("CustomerID", range(500, 512), False),
        ("n", range(1, 13), False),
        ("ref", [f"{7 * i:04}" for i in range(12)], False),
        ("Order #", range(500, 536, 3), False),
        ("Kundennummer", range(500, 536, 3), False),
        ("Customer", range(10**5, 10**6, 70_001), False),
        ("whatever", range(100_231, 100_291, 2), False),
        ("t", range(1_700_000_000, 1_700_000_030), True),
        ("far", [*range(10**6, 10**6 + 15), *range(10**6 + 40, 10**6 + 55)], True),
        ("year", range(1990, 2020), False),
        ("salary", range(40_000, 90_000, 1250), True),
        ("paid", range(500, 524, 2), True),
        ("line", range(2, 14), False),
        ("顧客ID", [5, 9, 5, 7, 30, 12], False),
        ("Postal Code", [10115, 80331, 10115, 50667], False),
        ("NO", [23, 4, 23, 61, 8, 4], True),
        ("Lines of code", [50, 9, 68, 50], True),
        ("happiness index", range(40, 64, 2), True),
        ("part", [f"{i}_{i}" for i in range(12)], False),
    ],
)
def test_ids_are_not_features(read, name, cells, used):
    table = read(f"{name},y\n" + "".join(f"{cell},0.{i}\n" for i, cell in enumerate(cells)))
    assert (table.columns[0].reason is None) == used


def test_a_long_file_with_its_first_quote_and_accent_near_the_end(read):
    table = read("who,x\n" + "plain,1\n" * 40_000 + '"Lefèvre, Zoé\net Hélène",2\n')
    assert len(table) == 40_001
    assert table.columns[0].cells[-1] == "Lefèvre, Zoé\net Hélène"


@given(st.lists(st.tuples(*[st.floats(-1e12, 1e12)] * 2), min_size=1, max_size=20))
def test_floats_come_back_to_the_last_bit(rows):
    text = "a,b\n" + "".join(f"{a!r},{b!r}\n" for a, b in rows)
    assert finish(read_pasted(text)).numbers.tolist() == [list(row) for row in rows]


@given(st.text('ab1.,;"\t\n -e\\', max_size=40))
def test_any_text_gives_a_table_or_a_message(text):
    try:
        assert len(finish(read_pasted(text))) > 0
    except Problem as problem:
        assert "Pasted cells" in str(problem)


@pytest.mark.parametrize(
    "array",
    [
        np.arange(6).reshape(3, 2),
        np.asfortranarray(np.arange(6.0).reshape(3, 2)),
        np.arange(6, dtype=">f4").reshape(3, 2),
    ],
)
def test_npy_in_any_layout(read, array):
    table = read(array)
    assert (names(table), table.default_features) == (["x1", "x2"], (0, 1))
    assert table.numbers.tolist() == [[0, 1], [2, 3], [4, 5]]


def npy_bytes(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "name", "code"),
    [
        (b"", "t.csv", "file_empty"),
        ("x,y\n", "t.csv", "file_empty"),
        (b"PK\x03\x04\x00\x00\x01", "t.xlsx", "workbook_damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "t.csv", "file_not_text"),
        ("<html><table>", "t.xls", "unknown_format"),
        ("x,y\n1,2\n3,4\n5,6,7\n8,9\n", "t.csv", "ragged_row"),
        ('x,y\n1,2\n3,"4\n5,6\n', "t.csv", "bad_quoting"),
        (b"", "t.npy", "npy_damaged"),
        (b"x,y\n1,2\n", "t.npy", "npy_damaged"),
        (npy_bytes(np.zeros((9, 2)))[:-8], "t.npy", "npy_damaged"),
        (npy_bytes(np.array([{}])), "t.npy", "npy_damaged"),
        (np.zeros((2, 2, 2)), "t.npy", "npy_shape"),
        (np.zeros(3, complex), "t.npy", "npy_type"),
        (np.zeros((0, 2)), "t.npy", "file_empty"),
    ],
)
def test_unreadable_files_name_their_cause(read, content, name, code):
    with pytest.raises(Problem) as raised:
        read(content, name)
    assert raised.value.message.code == code


def test_a_missing_file_or_a_folder(refusal, tmp_path):
    assert "nowhere.csv" in refusal("inspect", tmp_path / "nowhere.csv")
    assert "Cannot read" in refusal("inspect", tmp_path)


def test_tables_past_the_limit_are_refused(read, monkeypatch):
    for module in (reading, delimited):
        monkeypatch.setattr(module, "MAX_CELLS", 5)
    for content in (np.zeros((3, 2)), "x,y\n1,2\n3,4\n5,6\n"):
        with pytest.raises(Problem, match="limit of 5 cells"):
            read(content)
