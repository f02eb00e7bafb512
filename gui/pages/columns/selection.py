"""The selected columns, and which of them each change can apply to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.base.jobs import finish
from core.base.messages import Message, Problem
from core.data.changes import Change
from core.data.column import Column, Role, Use
from core.data.roles import conversion
from core.data.roles.changes import setting_role
from core.data.table import Table
from core.model.project import Project

_UNCODED_ROLES = (Role.DATE, Role.TEXT)
_ORDERED_ROLES = (Role.CATEGORY, Role.SCALE, Role.FLAG)


def can_be_clustered(column: Column) -> bool:
    if column.role is Role.CATEGORY:
        return bool(column.levels)
    return column.feature_index is not None and column.role is not Role.TEXT


def can_describe(column: Column) -> bool:
    return column.can_describe


def can_be_transformed(column: Column) -> bool:
    return column.can_be_logged


def can_have_codes(column: Column) -> bool:
    return column.feature_index is not None and column.role not in _UNCODED_ROLES


def can_be_ordered(column: Column) -> bool:
    return bool(column.levels) and column.role in _ORDERED_ROLES


@dataclass(frozen=True, eq=False)
class ColumnSelection:
    """The selected columns, as indices into the project's table."""

    project: Project
    indices: Sequence[int]

    def columns(self, indices: Sequence[int]) -> list[Column]:
        columns = self.project.table.columns
        return [columns[index] for index in indices]

    def where(self, applies: Callable[[Column], bool]) -> list[int]:
        columns = self.project.table.columns
        return [index for index in self.indices if applies(columns[index])]

    def has(self, applies: Callable[[Column], bool]) -> bool:
        columns = self.project.table.columns
        return any(applies(columns[index]) for index in self.indices)

    def usable_as(self, use: Use) -> Sequence[int]:
        if use is Use.IGNORE:
            return self.indices
        return self.where(can_be_clustered if use is Use.CLUSTER else can_describe)

    def merged_categories(self) -> list[str] | None:
        """Return the values of all orderable columns, or None if there are too many to order.

        Each column's own order is kept as far as it can be.
        """
        merged: list[str] = []
        columns = self.columns(self.where(can_be_ordered))
        distinct = {(column.levels, column.steps): column for column in columns}.values()
        for categories in sorted((c.categories for c in distinct), key=len, reverse=True):
            shared = (merged.index(value) for value in categories if value in merged)
            place = next(shared, len(merged))
            for value in categories:
                if value not in merged:
                    merged.insert(place, value)
                place = merged.index(value) + 1
            if len(merged) > conversion.MOST_CHOSEN_LEVELS:
                return None
        return merged


def setting_role_where_possible(indices: Sequence[int], role: Role) -> Change:
    """Return a change that gives the role to the columns that allow it. It fails if none does."""

    def can_take_role(table: Table, index: int) -> bool:
        try:
            finish(
                conversion.with_role(table, table.columns[index], role, Message("column_chosen"))
            )
        except Problem:
            return False
        return True

    def change(table: Table) -> Table:
        try:
            return setting_role(indices, role)(table)
        except Problem:
            possible = [index for index in indices if can_take_role(table, index)]
            if not possible:
                raise
            return setting_role(possible, role)(table)

    return change
