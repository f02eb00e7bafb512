"""The figures of a profile.

Every array runs over the groups: the k clusters, then the noise if there is any, and last
(`OVERALL`) all of these together. Missing cells are skipped, and an undefined figure is NaN.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...data.column import Column, Role
from ...data.table import Table

OVERALL = -1
SIGNIFICANT = 0.05


class Statistics(NamedTuple):
    """Statistics of a column's numbers, by group. Quartiles are interpolated as numpy's are."""

    count: Integers  # type: ignore[assignment]
    total: Floats
    mean: Floats
    deviation: Floats  # the standard deviation, with n as its divisor
    lowest: Floats
    lower_whisker: Floats  # the lowest value within 1.5 interquartile ranges of the quartile
    lower_quartile: Floats
    median: Floats
    upper_quartile: Floats
    upper_whisker: Floats
    highest: Floats


class Significance(NamedTuple):
    """A test of whether the clusters differ in a column."""

    p: float  # corrected for the number of columns that were tested
    uncorrected: float
    is_chi_squared: bool  # or else Kruskal-Wallis
    is_rough: bool  # whether there are too few rows for the test's approximation


@dataclass(frozen=True, eq=False)
class ColumnProfile:
    """A category has only levels, a number or a date only statistics, a scale or a flag both."""

    column: Column
    is_clustered: bool
    statistics: Statistics | None
    levels: tuple[str, ...]  # in the column's own order
    level_values: tuple[float, ...]  # the number that stands for each level, unless a category
    level_counts: Integers  # (levels, groups)
    # From 0 to 1: the correlation ratio eta, or for a category Cramér's V. Noise is not counted.
    effect: float
    significance: Significance | None = None  # only for an independent column
    is_related: bool = False  # whether it shares a source with a clustered one, as with its share

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def is_independent(self) -> bool:
        """Whether it had no part in forming the clusters, so that it can confirm them."""
        return not (self.is_clustered or self.is_related)

    @property
    def may_be_chance(self) -> bool:
        """Whether it is independent, and no test shows that the clusters differ in it."""
        test = self.significance
        return self.is_independent and not (test and test.p < SIGNIFICANT)

    @property
    def counts(self) -> Integers:
        """How many rows have a value."""
        return self.statistics.count if self.statistics else self.level_counts.sum(axis=0)

    @cached_property
    def shares(self) -> Floats:
        """(levels, groups): the share of a group's rows with a value that have each level."""
        return ratio(self.level_counts, self.counts)

    @property
    def has_total(self) -> bool:
        """Whether its values can be added up, unlike dates, ids and the steps of a scale."""
        return self.statistics is not None and self.column.role in (Role.NUMBER, Role.FLAG)

    @property
    def has_ratios(self) -> bool:
        """Whether an index or a share of the total means something: no value is negative."""
        is_measured = self.statistics is not None and self.column.role.is_measured
        return bool(is_measured and self.statistics and self.statistics.lowest[OVERALL] >= 0)

    @cached_property
    def shifts(self) -> Floats:
        """How far each mean is from the overall mean, in standard deviations. 0 if unknown."""
        if (found := self.statistics) is None:
            return np.zeros(len(self.counts))
        return np.nan_to_num(ratio(found.mean - found.mean[OVERALL], found.deviation[OVERALL]))

    @cached_property
    def level_shifts(self) -> Floats:
        """(levels, groups): the same for the share of each level."""
        overall = self.shares[:, OVERALL:]
        return np.nan_to_num(ratio(self.shares - overall, np.sqrt(overall * (1 - overall))))


@dataclass(frozen=True, eq=False)
class Profile:
    table: Table
    k: int
    sizes: Integers  # of the groups
    columns: tuple[ColumnProfile, ...]  # largest effect first, and last those that may be chance

    @property
    def has_noise(self) -> bool:
        """Whether group k is the noise."""
        return len(self.sizes) > self.k + 1

    @property
    def shares(self) -> Floats:
        """Each group's share of the rows."""
        return ratio(self.sizes, self.sizes[OVERALL])

    @property
    def in_table_order(self) -> list[ColumnProfile]:
        places = {column: place for place, column in enumerate(self.table.columns)}
        return sorted(self.columns, key=lambda found: places[found.column])


@np.errstate(all="ignore")
def ratio(above: Floats | Integers, below: Floats | Integers | float) -> Floats:
    """Divide, with NaN where the result is not finite."""
    quotient = np.true_divide(above, below)
    return np.where(np.isfinite(quotient), quotient, np.nan)
