"""Two pinned results against each other, on the rows that both have clustered."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..analysis.cross_table import CrossTable, Labeling, cross_tabulate, matched_colors
from ..base.arrays import Integers
from ..base.jobs import checkpoint
from ..data.shared_rows import shared_rows
from ..data.table import Table
from .project import Pin, Solution
from .result import Result


@dataclass(frozen=True, eq=False)
class PinComparison:
    cross: CrossTable  # in which the first result has the colors of the second
    table: Table  # the present one
    rows: Integers  # for each compared row, its row of `table`, or -1 if that has lost it
    unshared: int  # how many rows only one of the two has clustered


def result_of(pin: Pin) -> Result:
    return Result(pin.project, pin.space, Solution(pin.model, pin.colors))


def compare_pins(first: Pin, second: Pin, table: Table) -> Iterator[PinComparison]:
    results = result_of(first), result_of(second)
    parts = [(result.space.table, result.space.labeled_rows) for result in results]
    shared = [own[places] for (_, own), places in zip(parts, shared_rows(parts), strict=True)]
    labelings = []
    for result, rows in zip(results, shared, strict=True):
        checkpoint()
        labelings.append(Labeling(result.row_labels[rows], result.names, result.colors))
    checkpoint()
    cross = cross_tabulate(*labelings)
    if len(cross.partners) == results[0].k:  # unless small clusters were pooled
        colors = matched_colors(results[0].centers, cross.partners, cross.second.colors.tolist())
        cross = replace(cross, first=cross.first._replace(colors=colors))
    checkpoint()
    places, present = shared_rows([(second.table, shared[1]), (table, np.arange(len(table)))])
    rows = np.full(len(shared[1]), -1)
    rows[places] = present
    yield PinComparison(cross, table, rows, sum(len(own) - len(rows) for _, own in parts))
