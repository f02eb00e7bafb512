"""Totals are found by their sums, and ordinary rows are never taken for them."""

import numpy as np
import pytest

from core.base.jobs import finish
from core.io.readers.reading import read_pasted, read_table
from tests.conftest import ROOT
from tests.core.random_tables import LAYOUTS, ORDINARY, totals_in, with_totals

CASES = ROOT / "tests/cases/tables"


def left_out(table):
    return [] if table.left_out is None else np.flatnonzero(table.left_out).tolist()


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("subtotal.csv", [9, 18, 27, 36, 37]),
        ("subtotal_rates.csv", [9, 18, 27, 36]),
        ("panel_total.csv", [1, 15, 29]),
    ],
)
def test_the_cases(name, rows):
    table = finish(read_table(CASES / name))
    assert [row + 1 for row in left_out(table)] == rows
    assert [note.code for note in table.notes] == ["total_rows"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_totals_without_labels(layout):
    for seed in range(3):
        values, expected = with_totals(np.random.default_rng(seed), **LAYOUTS[layout])
        assert totals_in(values) == expected


@pytest.mark.parametrize("count", [12, 20, 24, 38])
def test_evenly_spaced_values_that_cancel_are_not_totals(count):
    x = np.r_[-np.linspace(4, 6, count), np.linspace(4, 6, count), 0]
    assert totals_in(np.column_stack([x, np.arange(len(x)) % 2 / 10])) == []


@pytest.mark.parametrize("place", [0, 4, -1])
@pytest.mark.parametrize("shape", [(12, 3, 1), (12, 5, 2), (2000, 4, 1)])
def test_interleaved_blocks(place, shape):
    values = np.random.default_rng(0).integers(100, 9000, (*shape, 2)).astype(float)
    values[place] = values.sum(axis=0) - values[place]
    area, year, sex = np.indices(shape).reshape(3, -1)
    found = totals_in(values.reshape(-1, 2), area, year, sex)
    assert found == np.flatnonzero(area == place % shape[0]).tolist()


@pytest.mark.parametrize("count", [20, 20_000])
@pytest.mark.parametrize("place", [0, 7, -1])
def test_a_grand_total_anywhere(count, place):
    values = np.random.default_rng(0).integers(100, 9000, (count, 2)).astype(float)
    values[place] = values.sum(axis=0) - values[place]
    assert totals_in(values) == [place % count]


def test_a_total_that_does_not_add_up_is_known_by_the_label_of_the_others():
    values, expected = with_totals(np.random.default_rng(0))
    values[expected[2]] *= 1.1
    labels = ["yhteensä" if row in expected else f"kunta {row}" for row in range(len(values))]
    assert totals_in(values, labels) == expected


def test_a_block_of_totals_over_two_blocks_of_parts():
    values = np.random.default_rng(0).integers(100, 9000, (3, 20, 2)).astype(float)
    values[0] = values[1] + values[2]
    sex, area = np.indices((3, 20)).reshape(2, -1)
    assert totals_in(values.reshape(-1, 2), sex, area) == list(range(20))


def test_named_totals_listed_apart_from_their_parts():
    values = np.random.default_rng(0).integers(100, 9000, (12, 2)).astype(float)
    values = np.r_[values, [values[::2].sum(axis=0), values[1::2].sum(axis=0)]]
    assert totals_in(values, [*"abcdefghijkl", "East total", "West total"]) == [12, 13]


@pytest.mark.parametrize("terms", [3, 4])
def test_prices_for_one_two_and_three_months_are_no_totals(terms):
    prices = np.random.default_rng(0).integers(100, 999, 15)
    rows = (f"plan {p}\t{p * n}\t{(p + n * n) % 17}\n" for p in prices for n in range(1, terms + 1))
    assert left_out(finish(read_pasted("plan\tprice\tusers\n" + "".join(rows)))) == []


def test_two_equal_rows_among_blocks_are_no_total():
    values, expected = with_totals(np.random.default_rng(0))
    assert totals_in(np.r_[values, [[150, 120], [333, 444], [333, 444]]]) == expected


def test_the_world_among_countries_and_their_overlapping_regions():
    values = np.random.default_rng(0).integers(100, 9000, (80, 3)).astype(float)
    values[60] = values.sum(axis=0) // 3
    assert totals_in(values, ["World" if row == 60 else f"c{row}" for row in range(80)]) == [60]


def test_a_subtotal_of_averages_is_known_by_its_label():
    table = finish(read_pasted("who,a\nA,1.5\nB,2.5\nSubtotal,2\nC,7\nD,9\nSubtotal,8\nE,3\n"))
    assert left_out(table) == [2, 5]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_rows_are_not_totals(kind):
    rng = np.random.default_rng(0)
    for rows in (10, 15, 30, 100, 1000, 10_000):
        for columns in (1, 2, 5, 20):
            values = ORDINARY[kind](rng, (rows, columns)).astype(float)
            assert totals_in(values, rng.choice(list("abc"), rows)) == [], (rows, columns)


@pytest.mark.parametrize("kind", ["ratings", "counts", "lognormal"])
def test_products_named_total_are_not_totals(kind):
    rng = np.random.default_rng(0)
    for rows in (10, 30, 300) * 5:
        labels = [f"Total care {row}" if rng.random() < 0.2 else f"b{row}" for row in range(rows)]
        assert totals_in(ORDINARY[kind](rng, (rows, 3)).astype(float), labels) == []


@pytest.mark.parametrize("kind", ["ratings", "mostly zeros", "signed", "pareto"])
def test_a_million_ordinary_rows(kind):
    assert totals_in(ORDINARY[kind](np.random.default_rng(0), (10**6, 3)).astype(float)) == []
