"""Describe a cluster by the columns that were not clustered."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.arrays import Integers
from core.data.column import Column, Role
from core.data.table import Table
from core.jobs import Work
from core.problems import Note, Progress

MOST_COLUMNS = 200


class Description(NamedTuple):
    """A column's mean, or the share of the one level that marks the cluster out most."""

    slot: int  # of the feature: the column, or that level
    inside: float  # in the cluster
    overall: float
    shift: float  # their difference, in standard deviations


def describe(
    table: Table, columns: Sequence[Column], members: Integers, rows: Integers
) -> Work[list[Description]]:
    """Compare the rows `members` with all `rows`, without their missing cells.

    The column that differs most comes first.
    """
    found = []
    for column in columns[:MOST_COLUMNS]:
        yield Progress(Note("describing"))
        compare = _compare_shares if column.role is Role.CATEGORY else _compare_means
        if description := compare(table, column, members, rows):
            found.append(description)
    return sorted(found, key=lambda description: -abs(description.shift))


@np.errstate(over="ignore", invalid="ignore")
def _compare_means(
    table: Table, column: Column, members: Integers, rows: Integers
) -> Description | None:
    assert column.slot is not None
    lines = (table.numbers[some, column.slot] for some in (members, rows))
    inside, overall = (line[np.isfinite(line)] for line in lines)
    if not len(inside):
        return None
    shift = (inside.mean() - overall.mean()) / (overall.std() or 1)
    return Description(column.slot, float(inside.mean()), float(overall.mean()), float(shift))


def _compare_shares(
    table: Table, column: Column, members: Integers, rows: Integers
) -> Description | None:
    codes, slots = table.level_codes(column), table.slots_of(column)
    inside, overall = (
        np.bincount(codes[some] + 1, minlength=len(slots) + 1)[1:] for some in (members, rows)
    )
    if not inside.any():
        return None
    own, usual = inside / inside.sum(), overall / overall.sum()
    level = int(np.argmax(own - usual + 1e-9 * own))
    shift = (own[level] - usual[level]) / (np.sqrt(usual[level] * (1 - usual[level])) or 1)
    return Description(slots[level], float(own[level]), float(usual[level]), float(shift))
