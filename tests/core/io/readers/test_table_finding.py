"""Tables as people and statistics offices lay them out."""

import random

import numpy as np
import pytest

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.source import ReadOptions
from core.io.readers.reading import read_pasted, read_table
from tests.conftest import ROOT

BODY = "Ann,1.5,20\nBob,2.5,35\nCy,4,41\nDi,8.25,57\n"
HEAD = "name,a,b\n"
VALUES = [[1.5, 20], [2.5, 35], [4, 41], [8.25, 57]]


@pytest.fixture
def read(save):
    return lambda text, **given: finish(read_table(save(text), ReadOptions(**given)))


def names(table):
    return [column.name for column in table.columns]


def codes(table):
    return [note.code for note in table.notes]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (HEAD + BODY, []),
        ((HEAD + BODY).replace("\n", "\r\r\n"), []),
        ("".join(f",,{line},\n" for line in (HEAD + BODY).split()), []),
        ("Sales by person\n" + HEAD + BODY, ["skipped_above"]),
        ("Sales by person,,\n,,\n" + HEAD + BODY, ["skipped_above"]),
        ("Table 3. Sales, by person, 2023\nUnit: euros\n\n" + HEAD + BODY, ["skipped_above"]),
        ("Station,Oslo\nLatitude,59.9\nYear,2023\n" + HEAD + BODY, ["skipped_above"]),
        ("# made by a logger\n# version 2, build 7\n" + HEAD + BODY, ["skipped_above"]),
        ("sep=,\n" + HEAD + BODY, ["skipped_above"]),
        ("# " + HEAD + BODY, []),
        ("who,p,q\nAnn,1,2\n\n" + HEAD + BODY, ["skipped_above"]),
        (HEAD + BODY + "\nwho,p,q\nAnn,1,2\n", ["skipped_below"]),
        (HEAD + ",kg,%\n" + BODY, ["header_below"]),
        (HEAD + ",(kg),(m)\n" + BODY, ["header_below"]),
        (HEAD + ",,(kg)\n" + BODY, ["skipped_above"]),
        (HEAD + "(1),(2),(3)\n" + BODY, ["header_below"]),
        (HEAD + ",-,-\n" + BODY, ["skipped_above"]),
        (HEAD + "text,,EUR\n" + BODY, ["header_below"]),
        (HEAD + ",1000 t,2015=100\n" + BODY, ["header_below"]),
        (HEAD + "Name of the person,Weight at birth,Age today\n" + BODY, ["header_below"]),
        ("K0,A1101,A1102\n" + HEAD + BODY, ["header_above"]),
        (",Sales,Sales\n" + HEAD + BODY, ["header_above"]),
        ("name,2016,2016\n" + HEAD + BODY, ["header_above"]),
        ("name,Sales,\n,a,b\n" + BODY, ["header_above"]),
        (HEAD + "----,---,---\n" + BODY, ["skipped_above"]),
        (HEAD + BODY + "Source: a survey,,\n", ["skipped_below"]),
        (HEAD + BODY + "Source: a survey, 2020, page 3\n", ["skipped_below"]),
        (HEAD + BODY + ",,\nProvisional,,\n1,Without tips,\n", ["skipped_below"]),
        (HEAD + BODY + "注：速報値,,\n", ["skipped_below"]),
        (HEAD + BODY.replace("Cy", HEAD + "Cy"), ["skipped_inside"]),
        (HEAD + BODY.replace("Cy", "\n" + HEAD + "Cy"), ["skipped_inside"]),
        (HEAD + BODY.replace("Cy", "# a pause\nCy"), ["skipped_inside"]),
        (HEAD + BODY.replace("Cy", "\nCy"), []),
        ((HEAD + BODY).replace(",", "\t").replace("y\t", "y\t\t"), ["doubled_tabs"]),
        ("name   a    b\nAnn  1.5   20\nBob  2.5   35\n Cy    4   41\n Di 8.25   57 \n", []),
        ("name    a    b\nA n   1.5   20\nBob   2.5   35\nC y     4   41\nDi   8.25   57\n", []),
        ("# " + (HEAD + BODY).replace(",", " "), []),
        ("The sales of four people\n" + (HEAD + BODY).replace(",", " "), ["skipped_above"]),
        (
            "Umsatz je Person\n\n" + (HEAD + BODY).replace(",", ";").replace(".", ","),
            ["skipped_above"],
        ),
    ],
)
def test_one_table_in_many_layouts(read, text, told):
    table = read(text)
    assert (names(table), table.numbers.tolist(), codes(table)) == (
        ["name", "a", "b"],
        VALUES,
        told,
    )


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("", ["x1", "x2", "x3"]),
        ("A title\n\n", ["x1", "x2", "x3"]),
        ("a,b\n", ["x1", "a", "b"]),
        (",0,1\n", ["x1", "0", "1"]),
        ("name,2020,2019\n", ["name", "2020", "2019"]),
        ("name,2020,change\n", ["name", "2020", "change"]),
        ("name,1/22/20,1/23/20\n", ["name", "1/22/20", "1/23/20"]),
        ("Source,Bank\n\nUpdated,2024-01-31\n\nname,1960,1961\n", ["name", "1960", "1961"]),
        (",Men,Women\nname,mean,mean\n", ["name", "Men", "Women"]),
        ('name,"two\nlines", x \n', ["name", "two lines", "x"]),
    ],
)
def test_names(read, head, expected):
    table = read(head + BODY)
    assert (names(table), table.numbers.tolist()) == (expected, VALUES)


@pytest.mark.parametrize(
    "head", ["s,1,2,3,4", "s,400.5,402,404.7,409", "s,202011,202012,202101,202102"]
)
def test_columns_named_by_rising_numbers(read, head):
    table = read(head + "\n" + "a,3,1,4,1\nb,5,2,2,4\nc,1,3,5,2\n" * 2)
    assert (names(table), len(table)) == (head.split(","), 6)


def test_numbers_in_no_order_among_the_names():
    table = finish(read_table(ROOT / "tests" / "cases/tables/numeric_header.csv"))
    assert (len(table), names(table)[:4]) == (40, ["Probe name", "1", "flag", "2"])


@pytest.mark.parametrize(
    ("first", "row", "is_header"),
    [
        ("gene,10,5,20", "g{},1.5,2.25,0.75", True),
        ("gene,3,1,4,2", "g{},350,1200,870,990", True),
        ("who,7,call,3,call", "p{},31,P,12,A", True),
        ("gene,10.0,5.0,20.0", "g{},1.5,2.25,0.75", True),
        ("1.0,2.0,3.0", "4.5,{}.25,0.75", True),
        ("0.0,1.0", "0.{}1,0.75", False),
        ("iris,5.0,3.0,1.0", "iris,4.{}1,3.25,1.5", False),
        ("gene,0,0,0", "g{},1.5,2.25,0.75", False),
        ("Tuvalu,11,26,3,150", "c{},350,1200,870,990", False),
        ("Ann,7,Q,3,A", "p{},31,P,12,A", False),
    ],
)
def test_a_first_row_unlike_all_its_columns_is_the_header(read, first, row, is_header):
    table = read("\n".join([first, *map(row.format, range(12))]))
    assert len(table) == 13 - is_header


def test_classes_under_the_names_are_no_data(read):
    assert len(read("town,young,old\n,<18,65+\nOslo,120,95\nBergen,55,41\nBodø,12,9\n")) == 3


def test_under_names_a_row_of_rising_numbers_is_data(read):
    assert len(read("a,,c\n0,1,2\n3.5,1.5,2.5\n0.5,7.5,1.5\n")) == 3


def test_a_bad_cell_in_the_first_row_is_no_second_header(read):
    table = read("name,age\nAl,teen\nBo,20\nCy,31\nDi,45\n")
    assert (len(table), codes(table)) == (4, ["bad_cells"])


def test_groups_tell_repeated_names_apart(read):
    table = read("Area,2019,,2020,\n,Men,Women,Men,Women\nA,1,2,3,4\nB,5,7,6,9\n")
    assert names(table) == ["Area", "2019 Men", "2019 Women", "2020 Men", "2020 Women"]


@pytest.mark.parametrize(
    "row", ["Ed,,", "Ed,NA,NA", "Ed,x,x", "Ed,,3", "Ed,oops,3", "#1,2,3", ",5,"]
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_row_with_few_values_is_still_a_row(read, row, place):
    lines = BODY.split()
    lines.insert(place, row)
    table = read(HEAD + "\n".join(lines))
    assert table.columns[0].cells.tolist() == [line.split(",")[0] for line in lines]


def test_a_shifted_row_among_lines_that_end_with_a_delimiter(read):
    table = read((HEAD + BODY * 50).replace("\n", ",\n") + "Ed,1,5,20\n")
    assert (len(table), codes(table), table.notes[0].values["row"]) == (201, ["long_rows"], 202)


def test_empty_cells_between_tabs_stay_in_their_columns(read):
    table = read("1\t\t3\n4\t5\t\n7\t8\t9\n")
    assert np.array_equal(table.numbers, [[1, np.nan, 3], [4, 5, np.nan], [7, 8, 9]], True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("price\n1,5\n2,25\n3,75\n", [[1.5], [2.25], [3.75]]),
        ("1,5\n2\n3,75\n4,5\n", [[1.5], [2], [3.75], [4.5]]),
        ("price\n1,200.5\n12,300.25\n", [[1200.5], [12300.25]]),
        ("unit price\n1.5\n2\n7\n", [[1.5], [2], [7]]),
        ("1,5\n2,25\n3,75\n", [[1, 5], [2, 25], [3, 75]]),
    ],
)
def test_a_lone_column(read, text, expected):
    assert read(text).numbers.tolist() == expected


def test_remarks_in_the_middle_of_a_long_file(read):
    table = read(HEAD + BODY * 500 + "Page 2\n" + HEAD + BODY * 500 + "\nEnd of report\n")
    assert table.numbers.tolist() == VALUES * 1000
    assert "2 rows of remarks or repeated names inside the table, from row 2,002" in str(
        table.notes[0]
    )


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (BODY + "Total,16.25,153\n", [4]),
        (BODY + "\nTotal:,16.25,153\n", [4]),
        (BODY + ",16.25,153\n", [4]),
        ("Ruritania,16.25,153\n" + BODY, [0]),
        ("全国,4.1,38\n" + BODY, [0]),
        (BODY + "Total,16.25,153\nAverage,4.06,38.25\n", [4, 5]),
        ("A,1,2\nB,3,5\nEast total,4,7\nC,2,2\nD,6,1\nWest total,8,3\n合計,12,10\n", [2, 5, 6]),
        (BODY + "Total,16.25,153\nAverage,4.06,38.25\nMax,9,60\nMin,1,2\n", [4, 5, 6, 7]),
        (BODY + "Max,9,60\n", []),
        ("Shell,5,9\nTotal,4,7\nBP,3,8\nEni,2,2\n", []),
        (BODY + "Total Corn Flakes,3,30\n", []),
        ("Good,1,2\nPoor,5,3\nGood,2,9\nPoor,4,4\nAverage,9,1\n", []),
        ("National,1,2\nAmerican,2,1\nAmerican,3,4\nNational,4,3\n", []),
        ("A,1,1\nB,2,2\nC,3,3\n", []),
    ],
)
def test_totals_stay_in_the_table_and_out_of_the_clustering(read, text, left_out):
    table = read(HEAD + text)
    assert len(table) == len([line for line in text.split("\n") if line])
    assert ([] if table.left_out is None else np.flatnonzero(table.left_out).tolist()) == left_out
    assert all(f"ow {row + 1}" in str(table.notes[0]) for row in left_out[:1])


def test_a_group_of_totals_is_labeled_on_its_first_row_only(read):
    table = read("area,sex,n\nTotal,M,9\n,F,12\nA,M,4\n,F,5\nB,M,5\n,F,7\n")
    assert np.flatnonzero(table.left_out).tolist() == [0, 1]


def test_a_total_does_not_make_a_feature_of_a_constant(read):
    table = read("name,a,b\nA,1,2\nB,1,5\nC,1,4\nTotal,3,11\n")
    assert table.default_features == (1,)


def test_options_overrule_what_is_found(read, command, save):
    assert names(read("1,2\n3,4\n5,7\n", header_row=1)) == ["1", "2"]
    assert len(read(HEAD + BODY, header_row=0)) == 5
    assert names(read(HEAD + "who,kg,cm\n" + BODY, header_row=2)) == ["who", "kg", "cm"]
    assert read("a:b\n1:2\n", delimiter=":").numbers.tolist() == [[1, 2]]
    assert read("1,5\n2,5\n", delimiter="").numbers.tolist() == [[1.5], [2.5]]
    assert read("a;b\n1.200;1\n2.500;2\n", decimal=".").numbers[:, 0].tolist() == [1.2, 2.5]
    assert names(read("é,b\n1,2\n".encode("cp850"), encoding="cp850")) == ["é", "b"]
    path = save("a;b\n-200,0;1,5\n4;-200\n6;2,5\n")
    answer = command("inspect", path, "--missing-code=-200")
    assert [(c["missing"], c["mean"]) for c in answer["columns"]] == [(1, 5), (1, 2)]
    assert (answer["reading"]["delimiter"], answer["reading"]["decimal"]) == (";", ",")


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"encoding": "klingon"}, "unknown_encoding"),
        ({"encoding": "zip"}, "unknown_encoding"),
        ({"delimiter": '"'}, "bad_delimiter"),
        ({"header_row": 99}, "header_row_too_far"),
    ],
)
def test_impossible_options_are_named(read, given, code):
    with pytest.raises(Problem) as raised:
        read(HEAD + BODY, **given)
    assert raised.value.message.code == code


CELLS = (
    *("", "", "", " ", "1", "2", "0", "007", "2019", "2020", "1.5", "1,5", "1.200,50", "-3e400"),
    *("1e308", "-1e308", "(4)", "$", "5%", "NA", "x", "...", "1_0", "²", "٣", "9" * 30, "9" * 500),
    *("name", "a b", "Total", "合計", "Mean", "kg", "#", "# a", "Source: x", "---", ",,", '"', "'"),
    *("2020-01-31", "1/2/03", "31.02.2020", "0000-00-00", "20200101", "9999-12-31 23:59"),
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(4))
def test_any_grid_gives_a_table_or_a_message(read, seed):
    pick = random.Random(seed)
    for _ in range(150):
        mark, width = pick.choice(",;\t "), pick.randint(1, 5)
        pools = [pick.sample(CELLS, pick.choice((1, 3, 20))) for _ in range(width)]
        rows = [
            [pick.choice(pool) for pool in pools]
            if pick.random() < 0.7
            else pick.choices(CELLS, k=pick.randint(0, width + 1))
            for _ in range(pick.randint(1, 12))
        ]
        text = "\n".join(map(mark.join, rows))
        given = {
            "header_row": pick.choice((None, None, 0, 1, 3)),
            "delimiter": pick.choice((None, mark)),
        }
        try:
            table = read(text, **given) if seed else finish(read_pasted(text))
        except Problem:
            continue
        assert 0 < len(table) <= len(rows), text
        assert len(set(names(table))) == len(table.columns) > 0, text
        assert all(len(column.cells) == len(table) for column in table.columns), text
        assert not np.isinf(table.numbers).any() and all(map(str, table.notes)), text
