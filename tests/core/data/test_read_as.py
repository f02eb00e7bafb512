"""Codes for missing values, and reading a column again in a role that a person asks for."""

import numpy as np
import pytest

from core.base.jobs import finish
from core.data.cells.column_reading import read_as
from core.data.column import Role
from core.data.source import ReadOptions
from core.io.readers.reading import read_table


@pytest.fixture
def again(save):
    def read(cells, role, **given):
        text = "v;y\n" + "".join(f"{cell};{row},5\n" for row, cell in enumerate(cells))
        table = finish(read_table(save(text), ReadOptions(header_row=1, **given)))
        return finish(read_as(table, table.columns[0], role))

    return read


def test_the_codes_are_the_parts_between_commas():
    assert ReadOptions(missing_code="-200, k. A.,,-200").missing_codes == ("-200", "k. A.")
    assert ReadOptions().missing_codes == ()


@pytest.mark.parametrize(
    "options",
    [
        ["--missing-code", "-200,-99,refused"],
        ["--missing-code=-200,-99,refused"],
        ["--missing-code", "-200", "--missing-code", "-99,refused"],
    ],
)
def test_codes_may_be_repeated_or_listed(command, save, options):
    path = save("a,b\n1,x\n-200.0,y\n-99,refused\n3,x\nrefused,y\n")
    answer = command("inspect", path, *options)
    assert [(c["missing"], c["mean"]) for c in answer["columns"]] == [(3, 2), (1, None)]
    assert answer["reading"]["missing_code"] == "-200,-99,refused"


def test_any_number_of_cells_may_be_unreadable(again):
    values = again(["red", "1.200", "blue", "-9", "2,5", "green"], Role.NUMBER, missing_code="-9")
    np.testing.assert_array_equal(values, [np.nan, 1200, np.nan, np.nan, 2.5, np.nan])
    assert np.isnan(again(["red", "blue"], Role.NUMBER)).all()


def test_dates_among_words(again):
    values = again(["soon", "02/01/1970", "never", "13/01/1970", "later"], Role.DATE)
    np.testing.assert_array_equal(values, [np.nan, 1, np.nan, 12, np.nan])


def test_dates_that_are_numbers_too(again):
    assert again(["19700102", "19700105"], Role.NUMBER).tolist() == [19700102, 19700105]
    np.testing.assert_array_equal(again(["19700102", "7", "8"], Role.DATE), [1, np.nan, np.nan])
