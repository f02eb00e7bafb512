"""A table of numeric and text columns, which is never changed in place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Floats, Integers, Mask, places_in
from ..base.formatting import NOISE, all_exact, show_date, show_within, without_noise
from ..base.messages import Message
from .column import TEXT, Column, Feature, Role, Use
from .columnwise import Summary, summarize
from .preparation.quantiles import Quantiles
from .sampling import sample_rows
from .source import Source

if TYPE_CHECKING:
    from .reshaping.steps import Step

MAX_CELLS = 300_000_000
GENERATED = -1  # in place of a column's index: the groups that a generator drew from
COLUMN_NOTES = "codes_missing", "blanks_are_zero"  # derived from the columns' records
_SAMPLE_ROWS = 500  # rows


class Revision(NamedTuple):
    """A column's new record, and its new numbers if they change."""

    column: Column
    values: Floats | None = None


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    numbers: Floats  # C-contiguous (rows, numeric columns). A cell that is not finite is missing.
    summary: Summary
    notes: tuple[Message, ...] = ()
    groups: Integers | None = None  # what a generator drew each row from; -1 for an added row
    left_out: Mask | None = None  # rows that stay in the table but are not clustered
    source: Source = Source()
    totals: Mask | None = None  # rows that sum up others, left out when the table is read
    hidden: Mask | None = None  # rows that the workbook does not show
    serials: Integers | None = None  # increasing ids that rows keep when others are deleted
    reshapes: tuple["Step", ...] = ()  # the steps that made it of its source

    @classmethod
    def of(
        cls, name: str, columns: Sequence[Column], numbers: Floats, notes: Sequence[Message] = ()
    ) -> "Table":
        numbers = np.ascontiguousarray(numbers, np.float64)
        return cls(name, tuple(columns), numbers, summarize(numbers), tuple(notes))

    @classmethod
    def of_matrix(cls, name: str, numbers: Floats, names: Sequence[str]) -> "Table":
        return cls.of(name, [Column(title, index) for index, title in enumerate(names)], numbers)

    def __len__(self) -> int:
        return len(self.numbers)

    @cached_property
    def numeric(self) -> tuple[Column, ...]:
        """The columns that are stored in `numbers`, in that order."""
        return tuple(column for column in self.columns if column.feature_index is not None)

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        """All features by index: first the columns of `numbers`, then each category's levels."""
        categories = (column for column in self.columns if column.role is Role.CATEGORY)
        levels = [Feature(f"{c.name} = {v}", c, v) for c in categories for v in c.categories]
        return (*(Feature(column.name, column) for column in self.numeric), *levels)

    @cached_property
    def default_features(self) -> tuple[int, ...]:
        """The features of the columns to cluster, or of other measured ones if there are none."""
        used = [column for column in self.columns if column.use is Use.CLUSTER]
        for use in (Use.DESCRIBE, Use.IGNORE):
            used = used or [c for c in self.numeric if c.role.is_measured and c.use is use]
        return tuple(index for column in used for index in self.feature_indices_of(column))

    @cached_property
    def _level_features(self) -> dict[Column, list[int]]:
        indices: dict[Column, list[int]] = {}
        for index in range(len(self.numeric), len(self.features)):
            indices.setdefault(self.features[index].column, []).append(index)
        return indices

    @cached_property
    def kept_summary(self) -> Summary:
        """The summary of the rows that are not left out."""
        return self.summary if self.left_out is None else summarize(self.numbers[~self.left_out])

    def kept_numbers(self, column: Column) -> Floats:
        """Return a column's numbers in the rows that are not left out."""
        rows = slice(None) if self.left_out is None else ~self.left_out
        return self.numbers[rows, column.feature_index]

    def kept_sample(self, most: int) -> Integers:
        """Return a sample of up to `most` rows, without those that are left out."""
        rows = sample_rows(len(self), most)
        return rows if self.left_out is None else rows[~self.left_out[rows]]

    def columns_of(self, feature_indices: Sequence[int]) -> set[Column]:
        return {self.features[index].column for index in feature_indices}

    @cached_property
    def set_aside(self) -> int:
        """How many rows are left out, other than totals."""
        out = self.left_out
        if out is None:
            return 0
        return int(np.count_nonzero(out if self.totals is None else out & ~self.totals))

    def feature_indices_of(self, column: Column) -> tuple[int, ...]:
        """Return a column's features: one for numbers, one per level of a category, else none."""
        if column.role is Role.CATEGORY:
            return tuple(self._level_features.get(column, ()))
        index = column.feature_index
        return () if index is None or column.role is Role.TEXT else (index,)

    @cached_property
    def _level_codes(self) -> dict[Column, NDArray[np.int16]]:
        return {}

    def level_codes(self, column: Column) -> NDArray[np.int16]:
        """Return each row's index in the column's `categories`, or -1."""
        if column not in self._level_codes:
            self._level_codes[column] = self._find_level_codes(column).astype(np.int16)
        return self._level_codes[column]

    def _find_level_codes(self, column: Column) -> Integers:
        if column.feature_index is not None:
            steps = np.array(list(dict.fromkeys(column.steps)))
            order, line = np.argsort(steps), self.numbers[:, column.feature_index]
            codes = order[np.minimum(np.searchsorted(steps[order], line), len(steps) - 1)]
            return np.where(steps[codes] == line, codes, -1)
        places = {level: place for place, level in enumerate(column.levels)}
        cells = (
            cell
            for start in range(0, len(self), 1 << 15)
            for cell in self.texts(column, slice(start, start + (1 << 15)))
        )
        return np.fromiter((places.get(cell.strip(), -1) for cell in cells), np.int64, len(self))

    def values(self, feature_indices: Sequence[int], rows: Integers | None = None) -> Floats:
        """Return (rows, features) values. A level is 1 or 0, or NaN if its category is missing."""
        width, numbers = len(self.numeric), self.numbers if rows is None else self.numbers[rows]
        if max(feature_indices) < width:
            whole = tuple(feature_indices) == tuple(range(width))
            return numbers if whole else numbers.take(feature_indices, axis=1)
        values = np.empty((len(numbers), len(feature_indices)))
        for line, feature_index in zip(values.T, feature_indices, strict=True):
            _, column, level = self.features[feature_index]
            if level is None:
                line[:] = numbers[:, feature_index]
            else:
                codes = self.level_codes(column)[slice(None) if rows is None else rows]
                line[:] = np.where(codes < 0, np.nan, codes == column.categories.index(level))
        return values

    def texts(self, column: Column, rows: slice) -> list[str]:
        """Return the cells as they were written. A number with no text gets all its digits."""
        cells = None if column.cells is None else column.cells[rows].tolist()
        if cells is not None and (column.feature_index is None or "" not in cells):
            return list(cells)
        values = self.numbers[rows, column.feature_index].tolist()
        if column.role is Role.DATE:
            spelled = list(map(show_date, values))
        else:
            spelled = all_exact(values, self.source.found.decimal or ".")
        return spelled if cells is None else [a or b for a, b in zip(cells, spelled, strict=True)]

    def text(self, row: int, column: Column) -> str:
        return self.texts(column, slice(row, row + 1))[0]

    def cell(self, row: int, column: Column) -> str | float:
        """Return a cell as a number if it holds an amount, and as text otherwise."""
        if column.holds_amounts:
            value = float(self.numbers[row, column.feature_index])
            if np.isfinite(value):
                return value
        return self.text(row, column)

    def show(self, feature_index: int, value: float) -> str:
        """Format a feature's value, such as a center's coordinate, with the digits that matter."""
        _, column, level = self.features[feature_index]
        value = float(without_noise(value, self.noise_limits[feature_index]))
        if level is not None or column.role is Role.FLAG:
            return f"{value:z.0%}" if np.isfinite(value) else ""
        if column.role is Role.DATE:
            return show_date(np.round(value) if self._spans[feature_index] > 30 else value)
        # In a skewed column, the whole span would leave the small values no digits.
        span, low = self._spans[feature_index], float(self.summary.low[feature_index])
        size = max(abs(value), abs(value - low))
        return show_within(value, min(span, 100 * size) if size > 1e-9 * span else span)

    @cached_property
    def noise_limits(self) -> Floats:
        """For each feature, the size below which a mean or a center is only rounding noise.

        It follows the median size of the values, so that neither tiny units nor a wild value
        hide real figures. It is 0 for a column that stays on one side of zero.
        """
        limits = np.full(len(self.features), NOISE)
        if len(self) and self.numeric:
            sizes = np.abs(self.numbers[sample_rows(len(self), _SAMPLE_ROWS)])
            usual = Quantiles.of(np.where(sizes > 0, sizes, np.nan)).at(np.array([0.5]))[:, 0]
            low, high = self.summary.low, self.summary.high
            usual = np.where(np.isnan(usual), np.maximum(-low, high), usual)
            limits[: len(usual)] = np.where((low <= 0) & (high >= 0), NOISE * usual, 0)
        return limits

    @cached_property
    def _spans(self) -> list[float]:
        """The range of each numeric column, or that of its middle 96 % if the ends lie far out."""
        if not len(self):
            return [np.nan] * len(self.numeric)
        sample = Quantiles.of(self.numbers[sample_rows(len(self), _SAMPLE_ROWS)])
        with np.errstate(all="ignore"):
            usual = np.diff(sample.at(np.array([0.02, 0.98])))[:, 0]
            whole = self.summary.high - self.summary.low
            return np.where((usual > 0) & (whole > 3 * usual), usual, whole).tolist()  # type: ignore[no-any-return]

    def has_columns_of(self, other: "Table") -> bool:
        """Whether this is the same data set, whatever has happened to its rows."""
        if self.columns is other.columns:
            return self.name == other.name
        mine, theirs = (
            [(c.name, c.feature_index, c.role is Role.CATEGORY and c.levels) for c in table.columns]
            for table in (self, other)
        )
        return self.name == other.name and mine == theirs

    def has_rows_like(self, other: "Table") -> bool:
        """Whether its rows stand for the same things: it was not grouped or transposed since."""
        mine, theirs = ([s for s in t.reshapes if not s.keeps_rows] for t in (self, other))
        return mine == theirs

    def serials_of(self, rows: Integers) -> Integers:
        return rows if self.serials is None else self.serials[rows]

    def rows_with(self, serials: Integers) -> Integers:
        """Return the rows that have these serial numbers, skipping any that were deleted."""
        if self.serials is None:
            return serials[serials < len(self)]
        return places_in(self.serials, serials)

    def with_columns(self, changed: Mapping[int, "Revision"]) -> "Table":
        """Return a copy with columns replaced by index, and the feature indices renumbered."""
        revisions = [changed.get(i) or Revision(column) for i, column in enumerate(self.columns)]
        numeric = [
            r for r in revisions if r.column.feature_index is not None or r.values is not None
        ]
        indices = {revision.column: index for index, revision in enumerate(numeric)}
        columns = tuple(
            c if c.feature_index == indices.get(c) else replace(c, feature_index=indices[c])
            for c, _ in revisions
        )
        if all(revision.values is None for revision in numeric):
            return replace(self, columns=columns)
        numbers = np.empty((len(self), len(numeric)))
        if self.numeric:
            self.numbers.take([r.column.feature_index or 0 for r in numeric], 1, numbers, "clip")
        for feature_index, revision in enumerate(numeric):
            if revision.values is not None:
                numbers[:, feature_index] = revision.values
        return replace(self, columns=columns, numbers=numbers, summary=summarize(numbers))

    @property
    def _column_notes(self) -> tuple[Message, ...]:
        """The notes that still hold after the rows have been edited."""
        return tuple(note for note in self.notes if note.code in COLUMN_NOTES)

    def leaving_out(self, rows: Mask | None) -> "Table":
        return replace(self, left_out=rows if rows is not None and rows.any() else None)

    def with_rows(self, numbers: Floats) -> "Table":
        """Return a copy with more rows at the end, whose text cells are empty."""

        def longer(old: Any, blank: object) -> Any:
            return old if old is None else np.r_[old, np.full(len(numbers), blank, old.dtype)]

        columns = [replace(c, cells=longer(c.cells, "")) for c in self.columns]
        table = Table.of(self.name, columns, np.concatenate([self.numbers, numbers]))
        groups, left_out = longer(self.groups, -1), longer(self.left_out, False)
        table = replace(table, groups=groups, left_out=left_out, totals=longer(self.totals, False))
        table = replace(table, hidden=longer(self.hidden, False), reshapes=self.reshapes)
        if self.serials is not None:  # far past those of any rows that were deleted
            new = self.serials.max(initial=0) + MAX_CELLS + np.arange(len(numbers))
            table = replace(table, serials=np.r_[self.serials, new])
        return replace(table, source=self.source, notes=self._column_notes)

    def without_rows(self, gone: Mask) -> "Table":
        if not gone.any():
            return self

        def kept(old: Any) -> Any:
            return old if old is None else np.compress(~gone, old, axis=0)

        columns = [replace(c, cells=kept(c.cells)) for c in self.columns]
        table = Table.of(self.name, columns, kept(self.numbers))
        table = replace(
            table, groups=kept(self.groups), totals=kept(self.totals), source=self.source
        )
        serials = self.serials_of(np.flatnonzero(~gone))
        table = replace(table, serials=serials, hidden=kept(self.hidden), notes=self._column_notes)
        return replace(table, reshapes=self.reshapes).leaving_out(kept(self.left_out))

    def with_number(self, row: int, feature_index: int, value: float) -> "Table":
        """Return a copy with one cell changed. A `row` past the last adds a new row."""
        if row >= len(self):
            blank = np.full((1, self.numbers.shape[1]), np.nan)
            return self.with_rows(blank).with_number(len(self), feature_index, value)
        numbers, column = self.numbers.copy(), self.numeric[feature_index]
        is_code = value in column.missing_codes
        numbers[row, feature_index] = np.nan if is_code else value
        table = replace(self, numbers=numbers, summary=summarize(numbers), notes=self._column_notes)
        if column.cells is None and not is_code:
            return table
        cells = np.full(len(self), "", TEXT) if column.cells is None else column.cells.copy()
        cells[row] = all_exact([value], self.source.found.decimal or ".")[0] if is_code else ""
        return table.with_columns(
            {self.columns.index(column): Revision(replace(column, cells=cells))}
        )


def is_constant(low: Floats, high: Floats) -> Mask:
    """Whether the values between `low` and `high` differ by no more than rounding."""
    return high / 2 - low / 2 <= 2 * np.finfo(float).eps * np.maximum(np.abs(low), np.abs(high))
