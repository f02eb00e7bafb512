from datetime import date

import numpy as np
import pytest

from core.base.jobs import finish
from core.data.column import Role
from core.io.readers.reading import read_pasted


def pasted(*cells, name="v"):
    return finish(
        read_pasted(f"{name}\ty\n" + "".join(f"{c}\t0.{i}\n" for i, c in enumerate(cells)))
    )


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ((" $5", "$1,200.50", "-$3"), [5, 1200.5, -3]),
        (("1.200,50 €", "3,5 €", "7"), [1200.5, 3.5, 7]),
        (("1\u202f200,5", "1'000", "12"), [1200.5, 1000, 12]),
        (("(1,200)", "△5", "7-", "−2"), [-1200, -5, -7, -2]),
        (("１２．５", "３００円", "1,23,456"), [12.5, 300, 123456]),
        (("12.5 p", "3*", "4.5%", "1E3"), [12.5, 3, 4.5, 1000]),
        (("1.5", ":", "…", "－", "(D)", "n.a.", "X"), [1.5, *[np.nan] * 6]),
    ],
)
def test_numbers_are_read_and_their_cells_kept(cells, expected):
    table = pasted(*cells)
    assert np.array_equal(table.numbers[:, 0], expected, equal_nan=True)
    assert table.texts(table.columns[0], slice(None)) == list(cells)


def test_a_raised_digit_is_not_one_more_digit():
    table = pasted("1.5", "10²", "3")
    assert np.isnan(table.numbers[1, 0])
    assert "“10²” in row 2 (row 3 of the file)" in str(table.notes[0])


@pytest.mark.parametrize("odd", ["007", "9007199254740993"])
def test_one_cell_that_a_float_would_spoil_makes_ids(odd):
    cells = [str(5 + 3 * i) for i in range(3000)]
    cells[1501] = odd
    table = pasted(*cells)
    assert (table.columns[0].role, table.cell(1501, table.columns[0])) == (Role.ID, odd)


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        (("2021-03-04", "2021-04-05"), None),
        (("2021/3/4", "2021年4月5日"), None),
        (("4 Mar 2021", "April 5, 2021"), None),
        (("2021-03-04T01:00:00+01:00", "2021-04-05 12:00 AM"), None),
        (("20210304", "20210405"), None),
        (("04/03/2021", "05/04/2021", "13/04/2021"), None),
        (("3/4/21", "4/5/21", "4/13/21"), None),
        (("03/04/2021", "04/05/2021"), "month first"),
        (("04.03.2021", "05.04.2021"), "day first"),
    ],
)
def test_dates_are_days_and_no_features(cells, told):
    table = pasted(*cells)
    days = [(day - date(1970, 1, 1)).days for day in (date(2021, 3, 4), date(2021, 4, 5))]
    assert table.numbers[:2, 0].tolist() == days
    assert (table.columns[0].role, table.default_features) == (Role.DATE, (1,))
    assert [told in str(note) for note in table.notes] == ([True] if told else [])


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        (("red", " blue", "red", "NA", ""), ("blue", "red")),
        (("DE", "NA", "NA", "FR"), ("DE", "FR", "NA")),
        (("M", "F", "NA", "F"), ("F", "M")),
        (("None", "Mild", "None"), ("Mild", "None")),
        (("Ann", "Bob", "Cy"), ()),
        (("same", "same"), ()),
        ([f"w{i % 31}" for i in range(99)], ()),
    ],
)
def test_categories(cells, levels):
    assert pasted(*cells).columns[0].levels == levels


def test_inspect_gives_the_reasons(command, save):
    answer = command("inspect", save("id,day,a\n4,2020-01-01,1.5\n9,,2\n"))
    assert [(c["kind"], c["missing"]) for c in answer["columns"]] == [
        ("number", 0),
        ("text", 1),
        ("number", 0),
    ]
    assert [(u["column"], u["code"]) for u in answer["unused"]] == [
        ("id", "column_id"),
        ("day", "column_date"),
    ]


def test_a_dash_beside_a_currency_is_zero_and_alone_is_missing():
    assert np.array_equal(
        pasted("$ 5.00", " $ -   ", "- €", "-").numbers[:, 0], [5, 0, 0, np.nan], equal_nan=True
    )
