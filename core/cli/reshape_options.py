"""The options that reshape a table before it is clustered or labeled."""

import argparse
import csv
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from ..base.jobs import finish
from ..base.messages import Problem
from ..data.column import Column
from ..data.table import Table

if TYPE_CHECKING:  # the steps are imported only by a command that reshapes
    from ..data.reshaping.steps import GroupBy

_GROUP_COLUMNS = {  # by the field of `GroupBy`
    "amount": ("--amount", "The column to add up."),
    "quantity": ("--quantity", "The column that multiplies the amount, if that is a unit price."),
    "date": ("--date", "The column of dates."),
    "invoice": ("--invoice", "The column whose rows with one value are one transaction."),
    "category": ("--spending-by", "Add a total for each value of this column."),
}


def add_reshape_options(parser: argparse.ArgumentParser) -> None:
    about = 'The columns for --group-by are guessed unless they are given. Give "" for none.'
    add = parser.add_argument_group("reshaping", about).add_argument
    add(
        "--group-by",
        metavar="NAME",
        help="Make one row for each value of this column: its count, total and mean amount, and "
        "the days since its last date.",
    )
    for flag, text in _GROUP_COLUMNS.values():
        add(flag, metavar="NAME", help=text)
    add("--as-of", type=_day, metavar="YYYY-MM-DD", help="Count days up to this one.")
    add("--transpose", action="store_true", help="Turn the columns into rows.")
    repeated: dict[str, Any] = {"action": "append", "default": []}
    add("--ratio", metavar="A/B", help="Add a column of A divided by B.", **repeated)
    add("--shares", metavar="A,B,C", help="Cluster these as shares of their total.", **repeated)


def _day(text: str) -> float:
    try:
        return float((date.fromisoformat(text.strip()[:10]) - date(1970, 1, 1)).days)
    except ValueError:
        raise argparse.ArgumentTypeError("give a date such as 2025-12-31") from None


def _group_choices(options: argparse.Namespace) -> dict[str, Any]:
    """Return the fields of `GroupBy` that the options give."""
    flags = {"id": "--group-by"} | {field: flag for field, (flag, _) in _GROUP_COLUMNS.items()}
    names = {field: getattr(options, flag[2:].replace("-", "_")) for field, flag in flags.items()}
    given = {field: name.strip() for field, name in names.items() if name is not None}
    return given if options.as_of is None else given | {"as_of": options.as_of}


def asks_to_reshape(options: argparse.Namespace) -> bool:
    return bool(_group_choices(options) or options.transpose or options.ratio or options.shares)


def with_reshaping(table: Table, options: argparse.Namespace) -> Table:
    """Group, transpose, and add shares and ratios. A project's own steps are not repeated."""
    from ..data.reshaping.apply import reshaped
    from ..data.reshaping.columns import find_column
    from ..data.reshaping.origins import derivations
    from ..data.reshaping.proposal import propose_transposing
    from ..data.reshaping.steps import GroupBy, Ratio, Shares, Transpose

    done, choices = table.reshapes, _group_choices(options)
    if choices and not any(isinstance(s, GroupBy) and choices == {"id": s.id} for s in done):
        table = reshaped(table, _grouping(table, choices))
    if options.transpose and not any(isinstance(step, Transpose) for step in done):
        table = reshaped(table, propose_transposing(table))
    sets = list(csv.reader((" ".join(t.split()) for t in options.shares), skipinitialspace=True))
    if sets and all(len(names) == 1 for names in sets):  # as from shares=["a", "b"] in Python
        sets = [[names[0] for names in sets]]

    def with_step(table: Table, step: Ratio | Shares) -> Table:
        def meaning(step: Ratio | Shares) -> tuple[type, list[Column | None]]:
            columns = [find_column(table, name) for name in step.inputs]
            return type(step), columns if isinstance(step, Ratio) else sorted(columns, key=id)

        is_done = meaning(step) in map(meaning, derivations(table))
        return table if is_done else reshaped(table, step)

    for names in sets:
        table = with_step(table, Shares(tuple(map(str.strip, names))))
    for text in options.ratio:
        table = with_step(table, Ratio(_two_names(table, text)))
    return table


def _grouping(table: Table, choices: dict[str, Any]) -> "GroupBy":
    from ..data.reshaping.proposal import propose_grouping

    if "id" not in choices:
        flags = ", ".join(flag for flag, _ in _GROUP_COLUMNS.values())
        raise Problem("bad_usage", reason=f"{flags} and --as-of need --group-by.")
    step = finish(propose_grouping(table, choices.pop("id"), choices.get("amount")))
    # A guess gives way if its column is given for something else.
    taken: dict[str, Any] = {f: "" for f in _GROUP_COLUMNS if getattr(step, f) in choices.values()}
    return replace(step, **taken | choices)


def _two_names(table: Table, text: str) -> tuple[str, str]:
    """Split A/B at the slash that has a column's name on each side, as names may hold slashes."""
    known = {column.name for column in table.columns}
    splits = [(text[:i].strip(), text[i + 1 :].strip()) for i, c in enumerate(text) if c == "/"]
    if not splits:
        raise Problem("bad_usage", reason="--ratio needs two columns, as in --ratio debt/income.")
    return max(splits, key=lambda pair: len(known.intersection(pair)))


def with_known_reshaping(
    table: Table, options: argparse.Namespace, known: Table, wanted: list[str]
) -> Table:
    """Reshape new rows as `known` was. The options may name another id column or day."""
    from ..data.reshaping.steps import GroupBy
    from ..io.readers.new_shapes import reshaped_like

    choices, steps = _group_choices(options), list(known.reshapes)
    for index, step in enumerate(steps):
        if isinstance(step, GroupBy):
            own = {name: choices.pop(name) for name in ("id", "as_of") if name in choices}
            steps[index] = replace(step, **own)
            choices = {name: v for name, v in choices.items() if v != getattr(step, name)}
    if choices:
        reason = "New rows are reshaped as the project’s were. Only its id and --as-of may differ."
        raise Problem("bad_usage", reason=reason)
    return finish(reshaped_like(steps, wanted, table))
