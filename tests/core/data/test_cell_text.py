"""Numbers with text around them, lists of choices, durations and timestamps."""

from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.jobs import finish
from core.data.cells import dates
from core.data.cells.column_reading import read_as
from core.data.column import Role, Use
from core.data.source import ReadOptions
from core.io.readers.reading import read_pasted, read_table

NAN = np.nan


def pasted(cells):
    return finish(read_pasted("v\ty\n" + "".join(f"{c}\t0.{i}\n" for i, c in enumerate(cells))))


@pytest.mark.parametrize(
    ("name", "column", "mean", "code"),
    [
        ("suffix.csv", "followers", 122_949.775, "number_in_text"),
        ("suffix_wan.csv", "likes", 27_683.775, "number_in_text"),
        ("limit.csv", "nitrate", 17.1425, "number_in_text"),
        ("likert_ends.csv", "q1", 3.35, "number_in_text_alike"),
        ("units.csv", "area", 97.775, "number_in_text"),
        ("duration.xlsx", "hours", 48.025, "read_as_hours"),
        ("percent_mix.xlsx", "margin", 0.347, "percent_as_fraction"),
    ],
)
def test_the_cases(cases, name, column, mean, code):
    table = finish(read_table(cases / "tables" / name))
    found = next(c for c in table.columns if c.name == column)
    assert table.numbers[:, found.feature_index].mean() == pytest.approx(mean)
    assert found.use is Use.CLUSTER
    assert code in [note.code for note in table.notes]
    assert finish(read_as(table, found, Role.NUMBER)).mean() == pytest.approx(mean)


@pytest.mark.parametrize("copies", [2, 150])
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("950|1.1k|2M|3 bn|1.2 B|4 million", [950, 1100, 2e6, 3e9, 1.2e9, 4e6]),
        ("$1.2m|-$3m|($2m)|$40", [1.2e6, -3e6, -2e6, 40]),
        ("1.2m|500k|NA", [1.2e6, 5e5, NAN]),
        ("1.2m|950000|420000", [1.2e6, 950_000, 420_000]),
        ("1.2M|3.4M|12M", [1.2e6, 3.4e6, 12e6]),
        ("1.2B|3B", [1.2e9, 3e9]),
        ("1.2 m|3.4m|12 m", [1.2, 3.4, 12]),
        ("1,2 Mio. €|3 Mrd. €|1.500 €", [1.2e6, 3e9, 1500]),
        ("7万|1.5億|3,000万円|1億2000万|△5千", [7e4, 1.5e8, 3e7, 1.2e8, -5000]),
        ("3만 5천원|2억|1억 2천만|900", [35_000, 2e8, 1.2e8, 900]),
        ("1.2M views|532 views|3K views|1 view", [1.2e6, 532, 3000, 1]),
        ("3.5万人|800人", [35_000, 800]),
        ("<0.5|< 0.1|>100|≤2|3.5|7", [0.5, 0.1, 100, 2, 3.5, 7]),
        ("<0,5|1,25|7", [0.5, 1.25, 7]),
        ("0|1|2|10+", [0, 1, 2, 10]),
        ("1|2|5 or more|less than 1|8以上", [1, 2, 5, 1, 8]),
        ("1,000+|50+|10k+", [1000, 50, 10_000]),
        ("< 1 year|1 year|3 years|10+ years", [1, 1, 3, 10]),
        ("<0.5 mg/L|2.5 mg/L|3 mg/l", [0.5, 2.5, 3]),
        ("77 m²|81m2|90 ㎡|100", [77, 81, 90, 100]),
        ("77,5 m²|1.200 m²", [77.5, 1200]),
        ("-3 °C|21.5°C", [-3, 21.5]),
        ("1,200 Sq. Ft.|950 sq ft", [1200, 950]),
        ("5 Years|12 Years", [5, 12]),
        ("1 star|2 stars|3 stars", [1, 2, 3]),
        ("12 m/s|3 m/s", [12, 3]),
        ("1 - Not at all|2|3|4|5 (very likely)", [1, 2, 3, 4, 5]),
        ("1 Not at all|2|3|4|Very likely 5", [1, 2, 3, 4, 5]),
        ("I hate it!-5|-2|0|+1|+2|+4|I love it!+5", [-5, -2, 0, 1, 2, 4, 5]),
        ("2 - Disagree|3 - Neutral|4 - Agree|5 - Strongly agree", [2, 3, 4, 5]),
        ("4 - Agree|5 - Strongly agree", [4, 5]),
        ("Poor (1)|Fair (2)|Good (3)", [1, 2, 3]),
        ("(1) Poor|(2) Fair|(3) Good", [1, 2, 3]),
        ("1 - Very happy|2 - Happy|3 - Meh|4 - Unhappy", [1, 2, 3, 4]),
        ("$1.2MM|$3 mm|$500K|$900", [1.2e6, 3e6, 5e5, 900]),
        ("1.2 (million)|950000|420000", [1.2e6, 950_000, 420_000]),
        ("0.4%|3.5%|6%|0.8%|0.021|0.05", [0.004, 0.035, 0.06, 0.008, 0.021, 0.05]),
        ("12%|57%|0.31|1.4|0.2", [0.12, 0.57, 0.31, 1.4, 0.2]),
        ("1 poor|2 fair|3 good", [1, 2, 3]),
        ("1=Low|2=OK|3=High", [1, 2, 3]),
        ("1：不満|2：普通|3：満足", [1, 2, 3]),
        ("0 (never)|7|8|10 (always)", [0, 7, 8, 10]),
        ("12.5 (estimate)|340|18", [12.5, 340, 18]),
        ("0.31|57%|0.05|12%", [0.31, 0.57, 0.05, 0.12]),
        ("0|57%|12", [0, 57, 12]),
        ("0.5|0.7%|1.2%", [0.5, 0.7, 1.2]),
        ("00:15:00|62:30:00|-0:45:00|1 day, 2:00:00|0", [0.25, 62.5, -0.75, 26, 0]),
        ("1:30|0:45", [1.5, 0.75]),
        ("45:00|1:30:00", [0.75, 1.5]),
    ],
)
def test_amounts(cells, expected, copies):
    cells = cells.split("|") * copies
    table = pasted(cells)
    column = table.columns[0]
    assert (column.feature_index, column.use) == (0, Use.CLUSTER)
    np.testing.assert_array_equal(table.numbers[:, 0], expected * copies)
    assert table.texts(column, slice(None)) == cells
    np.testing.assert_array_equal(finish(read_as(table, column, Role.NUMBER)), expected * copies)


@pytest.mark.parametrize("copies", [1, 3, 150])
@pytest.mark.parametrize(
    "cells",
    [
        "User 1|User 2|User 3",
        "Group (1)|Group (2)|Group (3)",
        "1 - Male|2 - Female",
        "1 - North|2 - South|3 - East|4 - West",
        "1 Sales|2 Marketing|3 Finance",
        "1 (Single)|2 (Married)|3 (Widowed)|9 (Refused)",
        "1=Yes|2=No|3=Maybe",
        "1号店|2号店|3号店",
        "5-Jan|12-Feb|3-Mar|4-Apr",
        "5 May|12 May|20 May",
        "1.2 km|3 km|2.5 km|800|650",
        "1.2 mil|3 mil|950000",
        "Q1|Q2|Q3|Q4",
        "A12|A13|A14",
        "n00x|n01x|n02x",
        "12A|14A|15A",
        "12|14|12B|221B",
        "12 High St|14 High St|7 High St",
        "1 High St|2 Mill Road|4 Broadway",
        "12 high street|14 high street",
        "iPhone 8|Pixel 7|Galaxy 9",
        "3 Series|5 Series|7 Series",
        "3M|7 Eleven|4Runner",
        "4G|5G|3G",
        "4th|5th|6th",
        "18-24|25-34|65+|65+|65+|65+|65+|65+|65+|65+",
        "Under 18|18 to 64|65 or older",
        "0|0|1|1|2|2|3-5|6+",
        "<=50K|>50K",
        "555-1234|555-9876|+1 555 123 4567",
        "1.2.3|1.10.0|2.0.1",
        "v1.2|v1.3|v2.0",
        "1.0 beta|2.0 beta",
        "1995年|2000年|2005年",
        "1980s|1990s",
        "1月|2月|3月",
        "16:9|4:3",
    ],
)
def test_what_is_no_amount(cells, copies):
    column = pasted(cells.split("|") * copies).columns[0]
    assert (column.feature_index, column.reason.code) == (None, "column_text")


@pytest.mark.parametrize("copies", [2, 150])
@pytest.mark.parametrize(
    "cells",
    [
        "5 kg|300 g|2 kg",
        "5 d|3 h|2 d|4 h",
        "800 m|1.2 km|3 km",
        "512 B|3 KB|4 KB",
        "1 day|2 weeks|3 months",
        "12 USD|14 EUR|$3",
        "$1.2M|€3M",
    ],
)
def test_mixed_units_stay_text_and_say_why(cells, copies):
    column = pasted(cells.split("|") * copies).columns[0]
    assert (column.feature_index, column.reason.code) == (None, "column_mixed_units")


@pytest.mark.parametrize("cell", ["6 months", "6 (months)", "3-May"])
def test_a_rare_unit_or_a_day_is_not_one_of_the_plain_numbers(cell):
    table = pasted(["34", "45", cell, "21", "58", "40"])
    assert np.isnan(table.numbers[2, 0])
    assert table.notes[0].code == "bad_cells"


@pytest.mark.parametrize(
    ("cell", "value"),
    [("4 - Agree", 4), ("I love it!+5", 5), ("<0.5", 0.5), ("1.2M", 1.2e6), ("Q3", NAN)],
)
def test_one_row_is_enough_when_the_role_is_given(cell, value):
    table = pasted([cell])
    np.testing.assert_array_equal(finish(read_as(table, table.columns[0], Role.NUMBER)), [value])


def test_first_rows_full_of_such_cells_are_data():
    top = [f"top{i}\t{9 - i}.5M\t<0.5\t5 (best)\n" for i in range(8)]
    rest = [f"n{i}\t{900 - 7 * i}\t{i}.5\t{i % 4 + 1}\n" for i in range(30)]
    table = finish(read_pasted("".join(["name\tfans\tlevel\trating\n", *top, *rest])))
    assert [column.name for column in table.columns] == ["name", "fans", "level", "rating"]
    assert (len(table), table.numbers[0].tolist()) == (38, [9.5e6, 0.5, 5])


def test_a_list_of_choices_is_no_number_and_no_sign_of_a_decimal_comma(cases):
    path = cases / "tables" / "multi_select.csv"
    table = finish(read_table(path))
    assert (table.columns[-1].feature_index, table.columns[-1].reason.code) == (
        None,
        "column_choice_lists",
    )
    assert table.source.found.decimal == "."
    assert finish(read_table(path, ReadOptions(decimal=","))).numbers[0, -1] == 2.5


@pytest.mark.parametrize(
    ("cells", "are_lists"),
    [
        ("1|2|3|1,2|1,3|2,3", True),
        ("1|2|3|4|4,1|2,1|3,2|1,2|3|4|2|1,3,4|4,2,1", True),
        ("1,2|1,2,3|2,5|3,7|4,1|1,8|5", False),
        ("1|2|3|4|1|2|3|4|1|2, 4|1, 3", True),
        ("1|1,5|2|2,5|3|3,5|4|4,5|5", False),
        ("1|1,3|1,7|2|2,3|2,7", False),
        ("1,2|1,3|1,4|1,5|1,6", False),
        ("1,25|1,5|2,75|3", False),
        ("2,5|4,6|5,1|3,3|1,2", False),
        ("1,5|2,6", False),
    ],
)
def test_lists_and_decimal_commas(cells, are_lists):
    assert (pasted(cells.split("|")).columns[0].feature_index is None) == are_lists


@pytest.mark.parametrize("cells", ["9:30 AM|3:15 PM", "09:30:00|15:15:00", "오전 9:30|오후 3:15"])
def test_times_of_day_describe(cells):
    table = pasted(cells.split("|"))
    assert (table.numbers[:, 0].tolist(), table.columns[0].use) == ([9.5, 15.25], Use.DESCRIBE)


@pytest.mark.parametrize(
    ("cell", "hour", "minute"),
    [
        ("2024-01-01 오후 3:20:00", 15, 20),
        ("2024. 1. 1. 오전 9:05", 9, 5),
        ("2024. 1. 1 오전 12:05:00", 0, 5),
        ("2024년 1월 1일 월요일 오후 3시 20분", 15, 20),
        ("2024/1/1 下午 03:20:00", 15, 20),
        ("2024年1月1日下午3:20", 15, 20),
        ("2024/01/01 午後0:20", 12, 20),
        ("2024年1月1日(月) 15時20分", 15, 20),
        ("2024/01/01 3:20:00 午後 GMT+9", 6, 20),
        ("2024-01-01T15:20:00+0530", 9, 50),
        ("2024-01-01 15:20+10", 5, 20),
    ],
)
def test_timestamps(cell, hour, minute):
    days = (datetime(2024, 1, 1, hour, minute) - datetime(1970, 1, 1)) / timedelta(days=1)
    assert dates.readings(cell) == (days, days)
    assert pasted([cell] * 3).columns[0].role is Role.DATE


@given(st.lists(st.text("0159.,:-+<()$% kmMBe万億²a", min_size=1, max_size=7), min_size=1))
def test_any_cells_can_be_read_in_any_role(cells):
    table = pasted(["1", *cells])
    for role in Role.NUMBER, Role.DATE:
        assert not np.isinf(finish(read_as(table, table.columns[0], role))).any()
