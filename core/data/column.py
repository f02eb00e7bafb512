"""The record of one column: what it holds, what it is for, and how it is prepared."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Floats
from ..base.messages import Message

MOST_LEVELS = 30  # of a text column that is taken for a category
Texts = NDArray[Any]  # of numpy's StringDType
TEXT = np.dtypes.StringDType()


class Use(StrEnum):
    CLUSTER = "cluster"
    DESCRIBE = "describe"
    IGNORE = "ignore"


class Role(StrEnum):
    NUMBER = "number"
    SCALE = "scale"  # ordered answers, held as the numbers of their steps
    FLAG = "flag"  # yes or no, held as 1 or 0
    CATEGORY = "category"
    DATE = "date"  # held as days since 1970-01-01
    ID = "id"
    TEXT = "text"

    @property
    def is_measured(self) -> bool:
        """Whether a mean of its values makes sense as a number."""
        return self in (Role.NUMBER, Role.SCALE, Role.FLAG)

    @property
    def usual_use(self) -> Use:
        if self.is_measured:
            return Use.CLUSTER
        return Use.DESCRIBE if self in (Role.CATEGORY, Role.DATE) else Use.IGNORE


class Transform(StrEnum):
    AUTO = "auto"  # automatic scaling decides; under any other scaling there is none
    NONE = "none"
    LOG = "log"


class Fill(StrEnum):
    MEDIAN = "median"
    ZERO = "zero"
    DROP = "drop"


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    feature_index: int | None = None  # its place in `Table.numbers`; None if it holds only text
    # The text as written. A numeric column may have None, or blanks where the number is enough.
    cells: Texts | None = None
    reason: Message | None = None  # why it has its role and use; None for plain numbers
    role: Role = Role.NUMBER
    use: Use = Use.CLUSTER  # when the table is opened; `Project.use_of` gives the present one
    # The values of a category, or the answers of a scale or a flag: stripped, and in their order.
    levels: tuple[str, ...] = ()
    steps: tuple[float, ...] = ()  # in a numeric column, the number that stands for each level
    transform: Transform = Transform.AUTO
    # Numbers that mean "no answer". Such a cell is NaN in `Table.numbers`, and keeps its text.
    missing_codes: tuple[float, ...] = ()
    fill: Fill | None = None  # None follows the setting `missing`
    pattern: str = ""  # the format of its numbers in a workbook

    @property
    def categories(self) -> tuple[str, ...]:
        """The levels, without those that are another spelling of an earlier one."""
        if not self.steps:
            return self.levels
        return tuple(self.level_of_step.values())

    @property
    def level_of_step(self) -> dict[float, str]:
        """The first spelling of each step, in their order."""
        levels: dict[float, str] = {}
        for step, level in zip(self.steps, self.levels, strict=False):
            levels.setdefault(step, level)
        return levels

    @property
    def holds_amounts(self) -> bool:
        """Whether its cells are numbers to calculate with, and not words, codes, ids or dates."""
        return self.feature_index is not None and self.role.is_measured and not self.levels

    @property
    def blank_is_zero(self) -> bool:
        """Whether a missing cell stands for 0, as in a pivot table or a box that is not ticked."""
        return self.fill is Fill.ZERO and self.role.is_measured

    @property
    def holds_classes(self) -> bool:
        return self.reason is not None and self.reason.code == "column_classes"

    @property
    def is_excluded_by_file(self) -> bool:
        """Whether its file says that it is not to be clustered. Guessing never overrides this."""
        return self.holds_classes or (
            self.reason is not None and self.reason.code == "column_set_aside"
        )

    @property
    def can_describe(self) -> bool:
        """Whether it has a mean or shares to describe a cluster with, unlike an id or text."""
        return self.role.usual_use is not Use.IGNORE

    @property
    def can_be_logged(self) -> bool:
        return self.feature_index is not None and (self.role.is_measured or self.role is Role.ID)

    def with_role(self, role: Role, reason: Message | None, use: Use | None = None) -> "Column":
        """Return it with another role, and with that role's usual use unless one is given."""
        return replace(self, role=role, reason=reason, use=use or role.usual_use)


def blanks_as_zero(values: Floats, is_zeroed: bool | list[bool]) -> Floats:
    """Return one column's or (rows, columns) values, with 0 for the gaps of those `is_zeroed`."""
    return np.where(~np.isfinite(values) & is_zeroed, 0.0, values) if np.any(is_zeroed) else values


class Feature(NamedTuple):
    """One dimension that can be clustered: a column's numbers, or one level of a category."""

    name: str
    column: Column
    level: str | None = None
