"""The ways to reshape a table. A table lists those that made it, so that new rows can follow.

Steps name their columns, because the next file may have them in another order.
"""

from dataclasses import dataclass, field
from typing import ClassVar

Codes = dict[str, tuple[float, ...]]  # the missing codes of some columns, by name


@dataclass(frozen=True)
class FirstGrouping:
    """What the first table that was grouped decided. Later tables get the same columns."""

    kept: tuple[str, ...] = ()  # columns that have one value for each id
    summed: tuple[str, ...] = ()  # other columns of amounts, which get a total and a mean
    levels: tuple[str, ...] = ()  # the values of the category that have their own column
    has_rest: bool = False  # whether there is a column for its other values
    has_refunds: bool = False
    period: tuple[float, float] | None = None  # its first and last date, in days since 1970
    reference_day: float | None = None  # up to which it counted days
    day_first: bool | None = None  # how its dates were written
    codes: Codes = field(default_factory=dict)
    zeroed: tuple[str, ...] = ()  # columns of amounts in which a blank stands for 0
    per_invoice: tuple[str, ...] = ()  # those that repeat an invoice's amount on each of its rows


@dataclass(frozen=True)
class GroupBy:
    """One row for each value of the column `id`. The other columns may be "" for none."""

    keeps_rows: ClassVar[bool] = False
    id: str
    amount: str = ""
    quantity: str = ""  # multiplies the amount, which is then the price of one unit
    date: str = ""
    invoice: str = ""  # rows that share its value are one transaction
    category: str = ""  # splits the total
    as_of: float | None = None  # the day up to which days are counted; None for the last date
    titles: dict[str, str] = field(default_factory=dict)  # translated `title_` templates
    first: FirstGrouping | None = None

    @property
    def inputs(self) -> tuple[str, ...]:
        names = self.id, self.amount, self.quantity, self.date, self.invoice, self.category
        return tuple(filter(None, names))


@dataclass(frozen=True)
class Transpose:
    """Columns of numbers become rows. The column `header`, if any, names the new columns."""

    keeps_rows: ClassVar[bool] = False
    header: str = ""
    titles: dict[str, str] = field(default_factory=dict)
    skipped: tuple[str, ...] = ()  # the first table's columns that did not become rows

    @property
    def inputs(self) -> tuple[str, ...]:
        return (self.header,) if self.header else ()


@dataclass(frozen=True)
class Ratio:
    """A new column: the first of `inputs` divided by the second."""

    keeps_rows: ClassVar[bool] = True
    inputs: tuple[str, str]
    outputs: tuple[str, ...] = ()  # the new column's name; chosen on first use if there is none
    codes: Codes | None = None
    zeroed: tuple[str, ...] = ()  # the inputs in which a blank stands for 0


@dataclass(frozen=True)
class Shares:
    """A new column for each of `inputs`: its share of their total in that row."""

    keeps_rows: ClassVar[bool] = True
    inputs: tuple[str, ...]
    outputs: tuple[str, ...] = ()
    codes: Codes | None = None
    titles: dict[str, str] = field(default_factory=dict)
    zeroed: tuple[str, ...] = ()


Step = GroupBy | Transpose | Ratio | Shares
