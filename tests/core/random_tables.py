"""Seeded random tables, with and without totals."""

import numpy as np

from core.base.jobs import finish
from core.base.messages import Message, Progress
from core.data.column import TEXT, Column, Role
from core.data.table import Table
from core.io.readers.layout.totals import find_totals


def _orders(rng, shape):
    quantity = rng.integers(1, 4, shape[0])
    price = np.sort(rng.choice(rng.integers(100, 9999, shape[0] // 4 + 1), shape[0])) / 100
    return np.c_[quantity, np.outer(quantity * price, rng.uniform(0.1, 1, shape[1] - 1)).round(2)]


def _fibonacci(rng, shape):
    values = rng.integers(1, 9, shape).astype(float)
    for row in range(2, min(shape[0], 40)):
        values[row] = values[row - 1] + values[row - 2]
    return values


def _lucky(rng, shape):
    values = rng.integers(1, 30, shape).astype(float)
    row = rng.integers(2, shape[0])
    values[row, :2] = values[row - 2 : row, :2].sum(axis=0)
    return values


def _sizes(rng, shape):
    return (rng.lognormal(3, 2, (shape[0], 1)) * rng.lognormal(0, 0.1, shape)).round()


ORDINARY = {
    "small whole numbers": lambda rng, shape: rng.integers(0, 10, shape),
    "ratings": lambda rng, shape: rng.integers(1, 6, shape),
    "yes or no": lambda rng, shape: rng.integers(0, 2, shape),
    "mostly zeros": lambda rng, shape: rng.integers(1, 50, shape) * (rng.random(shape) < 0.15),
    "counts": lambda rng, shape: rng.negative_binomial(1, 0.05, shape),
    "round prices": lambda rng, shape: rng.choice([5, 10, 15, 20, 25, 50, 100, 250, 500], shape),
    "signed": lambda rng, shape: rng.normal(0, 20, shape).round(),
    "lognormal": lambda rng, shape: rng.lognormal(3, 2, shape).round(2),
    "pareto": lambda rng, shape: np.ceil(rng.pareto(0.8, shape)),
    "ranked": lambda rng, shape: -np.sort(-np.ceil(10 * rng.pareto(1, shape)), axis=0),
    "running sums": lambda rng, shape: rng.poisson(2, shape).cumsum(axis=0),
    "missing": lambda rng, shape: np.where(rng.random(shape) < 0.4, np.nan, rng.poisson(4, shape)),
    "correlated": _sizes,
    "orders": _orders,
    "fibonacci": _fibonacci,
    "one lucky row": _lucky,
}


def totals_in(values, *labels):
    """Return the rows that are taken for totals."""
    text = Message("column_text", cell="")
    columns = [Column("", None, np.array(c, TEXT)).with_role(Role.TEXT, text) for c in labels]
    columns += [
        Column(f"x{feature_index}", feature_index) for feature_index in range(values.shape[1])
    ]
    work = find_totals(Table.of("t", columns, values), Progress(Message("reading", name="t")))
    return np.flatnonzero(finish(work)[0]).tolist()


def with_totals(
    rng,
    blocks=(6,),
    sizes=(2, 12),
    sums=2,
    rates=0,
    low=100,
    high=9000,
    before=False,
    grand=None,
    rounded=False,
    missing=0.0,
):
    """Return nested blocks with their totals, and the rows of the totals.

    `blocks` has the count at each level, and `grand` is "first", "last" or None.
    """

    def total_of(parts):
        return np.r_[parts[:, :sums].sum(axis=0), parts[:, sums:].mean(axis=0), 1]

    def build(levels):
        if not levels:
            count = rng.integers(sizes[0], sizes[1] + 1)
            amounts = rng.uniform(low, high, (count, sums))
            shares = rng.uniform(1, 60, (count, rates))
            return np.c_[amounts if rounded else amounts.round(), shares, np.zeros(count)]
        return np.vstack([add_total(build(levels[1:]), before) for _ in range(levels[0])])

    def add_total(rows, is_first):
        return np.vstack([rows, total_of(rows[rows[:, -1] == 0, :-1])][:: -1 if is_first else 1])

    rows = add_total(build(blocks), grand == "first") if grand else build(blocks)
    values, is_total = rows[:, :-1].round(1), rows[:, -1] == 1
    values[(rng.random(values.shape) < missing) & ~is_total[:, None]] = np.nan
    return values, np.flatnonzero(is_total).tolist()


LAYOUTS = {
    "after": {},
    "before": {"before": True},
    "grand total last": {"grand": "last"},
    "grand total first": {"grand": "first"},
    "before, grand total last": {"before": True, "grand": "last"},
    "nested": {"blocks": (3, 3), "grand": "last"},
    "nested before": {"blocks": (2, 3, 2), "before": True, "grand": "first"},
    "two blocks": {"blocks": (2,)},
    "only a grand total": {"blocks": (), "sizes": (8, 60), "grand": "last"},
    "blocks of one row": {"blocks": (10,), "sizes": (1, 6), "grand": "last"},
    "rounded": {"rounded": True, "low": 1, "high": 90, "grand": "last"},
    "one column": {"sums": 1, "grand": "last"},
    "one sum among rates": {"sums": 1, "rates": 4, "grand": "last"},
    "one sum among many rates": {"sums": 1, "rates": 40},
    "missing cells": {"sums": 3, "missing": 0.05, "grand": "last"},
    "one sum, missing cells": {"sums": 1, "rates": 3, "missing": 0.03, "blocks": (10,)},
    "small counts": {"sums": 4, "low": 0, "high": 9, "sizes": (4, 12), "grand": "last"},
    "signed": {"low": -5000, "high": 5000, "grand": "last"},
    "many blocks": {"blocks": (800,), "grand": "last"},
    "long blocks": {"blocks": (3,), "sizes": (4000, 6000), "grand": "last"},
    "long blocks, rounded": {"blocks": (5,), "sizes": (500, 3000), "rounded": True},
}
