"""The options that correct what was guessed about a table's columns and rows."""

import argparse
import csv
from dataclasses import replace

from ..base.messages import Message, Problem
from ..base.text import listed
from ..data.changes import leaving_out
from ..data.column import Column, Role, Transform
from ..data.roles import changes
from ..data.space import Space
from ..data.table import Table
from ..model.edits import with_columns, with_table
from ..model.project import Project
from .reshape_options import (
    add_reshape_options,
    asks_to_reshape,
    with_known_reshaping,
    with_reshaping,
)


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("columns and rows").add_argument
    add(
        "--role",
        type=_name_and_role,
        action="append",
        default=[],
        metavar="NAME=ROLE",
        help=f"What a column holds: {', '.join(Role)}. May be repeated.",
    )
    add(
        "--keep-codes",
        action="store_true",
        help="Read numbers that look like codes for “no answer”, such as 99, as plain numbers.",
    )
    add("--skip-hidden", action="store_true", help="Leave out the rows that a workbook hides.")
    add_reshape_options(parser)


def _name_and_role(text: str) -> tuple[str, Role]:
    name, _, role = text.rpartition("=")
    if not name or role.strip() not in list(Role):
        raise argparse.ArgumentTypeError(f"give NAME=ROLE, with one of {', '.join(Role)}")
    return name, Role(role.strip())


def with_table_options(
    table: Table, options: argparse.Namespace, like: Space | None = None
) -> Table:
    """Correct the table and reshape it: by the options, or `like` that of a clustered space.

    `--role` may name a column from before the reshaping, or one that it makes.
    """
    follows = like is not None and bool(like.table.reshapes)
    if not (follows or asks_to_reshape(options)):
        return _corrected(table, options, options.role)
    names = {column.name for column in table.columns}
    table = _corrected(table, options, [r for r in options.role if r[0].strip() in names])
    if like and follows:
        wanted = [column.name for column in like.dimensions]
        table = with_known_reshaping(table, options, like.table, wanted)
    else:
        table = with_reshaping(table, options)
    return _corrected(table, options, [r for r in options.role if r[0].strip() not in names])


def _corrected(table: Table, options: argparse.Namespace, roles: list[tuple[str, Role]]) -> Table:
    """Apply `--keep-codes`, the roles and `--skip-hidden`."""
    if options.keep_codes:
        coded = [i for i, column in enumerate(table.columns) if column.missing_codes]
        table = changes.setting_codes(coded, ())(table)
    for name, role in roles:
        table = changes.setting_role([_place(table, name)], role)(table)
    if options.skip_hidden and table.hidden is not None:
        table = leaving_out(table.hidden, True)(table)
    return table


def with_project_options(
    project: Project, options: argparse.Namespace, notes: list[Message]
) -> Project:
    """Apply `--columns` and `--log`, and let `--missing` overrule the columns' own fills."""
    if options.columns is not None:
        project = _with_named_columns(project, _places(project.table, options.columns), notes)
    table = project.table
    if options.log is not None:
        logged = _places(table, options.log)
        for column in (table.columns[place] for place in logged):
            if column.feature_index not in project.feature_indices or not column.can_be_logged:
                raise Problem("log_not_clustered", column=column.name)
        others = set(range(len(table.columns))) - set(logged)
        if options.scale not in (None, "auto") or project.settings.scale != "auto":
            others = {i for i in others if table.columns[i].transform is Transform.LOG}
        table = changes.setting_transform(logged, Transform.LOG)(table)
        table = changes.setting_transform(others, Transform.NONE)(table)
    if options.missing is not None:  # a blank among ticks stays a "no"
        filled = [i for i, c in enumerate(table.columns) if c.fill and c.role is not Role.FLAG]
        table = changes.setting_fill(filled, None)(table)
    return on_table(project, table)


def on_table(project: Project, table: Table) -> Project:
    """Return the project on a changed table, ready for a command to run."""
    changed = with_table(project, table)
    if changed is not project:  # the options can be given again, so they are no work to protect
        changed = replace(changed, is_edited=project.is_edited)
    return _without_empty_start(project, changed)


def _without_empty_start(old: Project, new: Project) -> Project:
    """Return `new` with an automatic start if an edit left it no placed center."""
    return old if new is old else replace(new, placed=new.placed or None)


def _with_named_columns(project: Project, places: list[int], notes: list[Message]) -> Project:
    """Cluster these columns. Numbers that were only guessed to be a category become numbers."""
    table = project.table
    guessed = [place for place in places if _is_guessed_category(project, table.columns[place])]
    notes += [Message("category_as_number", column=table.columns[place].name) for place in guessed]
    project = on_table(project, changes.setting_role(guessed, Role.NUMBER)(table))
    feature_indices: list[int] = []
    for column in (project.table.columns[place] for place in places):
        if not (own := project.table.feature_indices_of(column)):
            reason = column.reason or Message("column_empty")
            raise Problem("column_not_numeric", column=column.name, reason=reason)
        feature_indices += own
    return _without_empty_start(project, with_columns(project, feature_indices))


def _is_guessed_category(project: Project, column: Column) -> bool:
    is_coded = column.role is Role.CATEGORY and column.feature_index is not None
    guesses = "column_coded", "column_classes", "column_exported"
    is_guessed = is_coded and column.reason is not None and column.reason.code in guesses
    return is_guessed and project.table.feature_indices_of(column)[0] not in project.feature_indices


def _places(table: Table, names: str) -> list[int]:
    """Return the indices of the columns that a comma-separated list names."""
    known = {column.name: place for place, column in enumerate(table.columns)}
    split = next(csv.reader([" ".join(names.split())], skipinitialspace=True), [])
    places: dict[str, int] = {}
    for name in [names] if names in known else map(str.strip, split):
        if name in places:
            raise Problem("repeated_column", column=name)
        places[name] = known[name] if name in known else _place(table, name)
    return list(places.values())


def _place(table: Table, name: str) -> int:
    names = [column.name for column in table.columns]
    if name.strip() not in names:
        raise Problem("unknown_column", column=name, known=listed(names))
    return names.index(name.strip())
