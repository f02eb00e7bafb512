"""Compute the profile of a table's clusters."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.formatting import exact
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.native.threads import spread, thread_count
from ...data.column import MOST_LEVELS, Column, Role, blanks_as_zero
from ...data.reshaping.origins import related_columns
from ...data.table import Table
from ...methods.clustering import LEFT_OUT, Clustering
from ...methods.protocol import NOISE
from . import significance
from .records import ColumnProfile, Profile, Statistics
from .statistics import gather, group_statistics

_CELLS_AT_ONCE = 20_000_000
_CELLS_IN_A_PART = 1 << 19
_NS_PER_PART = 5e6


def find_profile(clustering: Clustering, describing: Sequence[Column]) -> Work[Profile]:
    """Profile the clustered and the `describing` columns. Outliers count in their clusters."""
    space = clustering.space
    yield Progress(Message("describing"))
    columns = [*space.dimensions, *describing]
    labels, k = clustering.row_labels, clustering.k
    return (yield from profile_table(space.table, columns, space.dimensions, labels, k))


def profile_table(
    table: Table, columns: Sequence[Column], clustered: Collection[Column], labels: Labels, k: int
) -> Work[Profile]:
    """Profile some columns of a table. Each row has a label, which may be noise or `LEFT_OUT`."""
    profiler = _Profiler(table, clustered, labels, k)
    numeric = [column for column in columns if column.role is not Role.CATEGORY]
    numeric.sort(key=lambda column: column.feature_index or 0)
    found: list[ColumnProfile] = []
    step = max(1, _CELLS_AT_ONCE // max(len(table), 100_000))
    for start in range(0, len(numeric), step):
        progress = Progress(Message("describing"), len(found) / len(columns))
        found += yield from profiler.numbers(numeric[start : start + step], progress)
    for column in columns:
        if column.role is Role.CATEGORY:
            yield Progress(Message("describing"), len(found) / len(columns))
            found.append(profiler.category(column))
    tests = {place: each.significance for place, each in enumerate(found) if each.significance}
    corrected = significance.holm([test.p for test in tests.values()])
    for (place, test), p in zip(tests.items(), corrected, strict=True):
        found[place] = replace(found[place], significance=test._replace(p=p))
    found.sort(key=lambda each: (each.may_be_chance, -round(each.effect, 12)))
    sizes = np.diff(profiler.edges)
    return Profile(table, k, np.r_[sizes, sizes.sum()], tuple(found))


class _Profiler:
    """Holds the rows in the order of their groups, for all the columns."""

    def __init__(self, table: Table, clustered: Collection[Column], labels: Labels, k: int) -> None:
        self._table, self._clustered, self._k = table, clustered, k
        self._related = related_columns(table, clustered)
        groups = np.where(labels == NOISE, k, np.where(labels == LEFT_OUT, k + 1, labels))
        sizes = np.bincount(groups, minlength=k + 2)
        self.edges: Integers = np.r_[0, sizes[: k + bool(sizes[k])].cumsum()]
        self._rows = np.argsort(groups.astype(np.int16), kind="stable")[: self.edges[-1]]

    def category(self, column: Column) -> ColumnProfile:
        levels, groups = column.categories, len(self.edges) - 1
        codes = self._table.level_codes(column)[self._rows].astype(np.int64) + 1
        cells = codes * groups + np.repeat(np.arange(groups), np.diff(self.edges))
        counts = np.bincount(cells, minlength=(len(levels) + 1) * groups)
        counts = counts.reshape(len(levels) + 1, groups)[1:]
        is_clustered, inside = column in self._clustered, counts[:, : self._k]
        is_related = column in self._related
        test = None if is_clustered or is_related else significance.chi_squared_test(inside)
        counts, effect = np.c_[counts, counts.sum(axis=1)], significance.cramers_v(inside)
        return ColumnProfile(
            column, is_clustered, None, levels, (), counts, effect, test, is_related
        )

    def numbers(self, columns: list[Column], progress: Progress) -> Work[list[ColumnProfile]]:
        indices, n = [column.feature_index or 0 for column in columns], len(self._rows)
        lines, limits = np.empty((len(columns), n)), self._table.noise_limits[indices]
        is_zeroed = [column.blank_is_zero for column in columns]
        found: dict[Column, ColumnProfile] = {}

        def fill(rows: slice) -> None:
            gather(self._table.numbers, self._rows[rows], indices, lines[:, rows])
            if any(is_zeroed):
                lines[:, rows] = blanks_as_zero(lines[:, rows].T, is_zeroed).T

        def describe(own: slice) -> None:
            statistics, ordered = group_statistics(lines[own], self.edges, limits[own])
            profiles = map(self._number, columns[own], statistics, lines[own], ordered)
            found.update(zip(columns[own], profiles, strict=True))

        yield from _in_parts(fill, n, len(columns), progress)
        yield from _in_parts(describe, len(columns), n, progress)
        return [found[column] for column in columns]

    def _number(
        self, column: Column, found: Statistics, line: Floats, ordered: Floats
    ) -> ColumnProfile:
        k, ordered = self._k, ordered[: found.count[-1]]
        spans = zip(self.edges[:-1].tolist(), found.count.tolist(), strict=False)
        groups = [line[start : start + count] for start, count in spans]
        levels = _levels(column, ordered)
        counts = np.empty((0, len(found.count)), np.int64)
        if steps := tuple(levels):
            counts = np.column_stack(
                [g.searchsorted(steps, "right") - g.searchsorted(steps) for g in (*groups, ordered)]
            )
        is_clustered, is_related = column in self._clustered, column in self._related
        if is_clustered or is_related:
            test = None
        elif column.role is Role.FLAG:
            test = significance.chi_squared_test(counts[:, :k])
        else:
            inside = np.sort(np.concatenate(groups[:k])) if 0 < k < len(groups) else ordered
            test = significance.kruskal_wallis_test(groups[:k], inside)
        names, effect = tuple(levels.values()), significance.correlation_ratio(found, k)
        return ColumnProfile(
            column, is_clustered, found, names, steps, counts, effect, test, is_related
        )


def _in_parts(
    work: Callable[[slice], None], count: int, cells_each: int, progress: Progress
) -> Work[None]:
    """Call `work` on slices that cover `count` items, on all threads, and yield in between."""
    step = max(1, _CELLS_IN_A_PART // max(1, cells_each))
    parts = [slice(start, start + step) for start in range(0, count, step)]

    def run(first: int, end: int, batch: list[slice]) -> None:
        for part in batch[first:end]:
            work(part)

    for start in range(0, len(parts), 2 * thread_count()):
        yield progress
        batch = parts[start : start + 2 * thread_count()]
        spread(run, len(batch), _NS_PER_PART * len(batch), batch)


def _levels(column: Column, ordered: Floats) -> dict[float, str]:
    """Return the answers of a scale or a flag by their numbers, which name them if nothing does."""
    if column.role not in (Role.SCALE, Role.FLAG):
        return {}
    steps = np.unique(ordered).tolist()
    unnamed = {step: exact(step) for step in steps} if len(steps) <= MOST_LEVELS else {}
    return dict(sorted((unnamed | column.level_of_step).items()))
