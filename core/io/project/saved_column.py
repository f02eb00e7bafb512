"""A column's record in a project file. docs/project-format.md describes the fields."""

from dataclasses import replace

import numpy as np

from ...base.messages import Message
from ...base.validation import require
from ...data.column import Column, Fill, Role, Transform, Use
from .record import Json, Record, are_distinct, note_json

_MOST_LEVELS = 1000
_ROLES_OF_VERSION_1 = {"numbers": Role.NUMBER, "ids": Role.ID, "dates": Role.DATE}


def column_json(column: Column) -> Json:
    return {
        "name": column.name,
        "role": column.role,
        "use": column.use,
        "reason": column.reason and note_json(column.reason),
        "has_numbers": column.feature_index is not None,
        "has_cells": column.cells is not None,
        "levels": column.levels,
        "steps": column.steps,
        "transform": column.transform,
        "missing_codes": column.missing_codes,
        "fill": column.fill,
        "pattern": column.pattern,
    }


def read_column(record: Record, feature_index: int) -> Column:
    """Return the column without its cells. It takes `feature_index` if it has numbers."""
    role, has_numbers = record.choice("role", Role), record.flag("has_numbers")
    levels, steps = _levels(record), _finite(record, "steps")
    require(has_numbers or role in (Role.CATEGORY, Role.ID, Role.TEXT), "role")
    require(len(steps) == len(levels) * has_numbers, "steps")
    require(levels or role is not Role.CATEGORY, "levels")
    return Column(
        record.text("name"),
        feature_index if has_numbers else None,
        reason=_note(record, "reason"),
        role=role,
        use=record.choice("use", Use),
        levels=levels,
        steps=steps,
        transform=record.choice("transform", Transform),
        missing_codes=_finite(record, "missing_codes"),
        fill=record.choice("fill", Fill) if record.has("fill") else None,
        pattern=record.text("pattern"),
    )


def read_column_of_version_1(record: Record, feature_index: int) -> Column:
    """Return the record that gives the same features and values as version 1 did."""
    name, holds, levels = record.text("name"), record.text("holds"), _levels(record)
    reason = _note(record, "unused_because")
    if holds == "text":
        return Column(name, levels=levels).with_role(Role.CATEGORY if levels else Role.TEXT, reason)
    require(holds in _ROLES_OF_VERSION_1, "holds")
    require(not levels, "levels")
    role = _ROLES_OF_VERSION_1[holds]
    column = Column(name, feature_index, pattern=record.text("pattern"))
    column = column.with_role(role, reason, Use.IGNORE if reason and role.is_measured else None)
    return replace(column, transform=Transform.LOG) if record.flag("is_logged") else column


def _levels(record: Record) -> tuple[str, ...]:
    levels = record.texts("levels")
    require(all(levels) and are_distinct(levels) and len(levels) <= _MOST_LEVELS, "levels")
    return levels


def _finite(record: Record, key: str) -> tuple[float, ...]:
    values = record.floats(key)
    require(np.isfinite(values).all(), key)
    return tuple(values.tolist())


def _note(record: Record, key: str) -> Message | None:
    return record.record(key).as_note() if record.has(key) else None
