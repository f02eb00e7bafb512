"""What the columns that reshaping made were calculated from."""

from collections.abc import Collection

from ..column import Column
from ..table import Table
from .steps import Ratio, Shares

# The reasons of a grouping's columns
_COUNTS = "column_count", "column_invoices", "column_refunds"
_TOTALS = "column_total", "column_level_total", "column_rest_total"
_AVERAGES = "column_mean", "column_mean_amount", "column_recency"
_ROW_COUNT = ""  # as a source: the number of an id's rows, with which counts and totals grow
TIMES = " × "  # between a quantity and a price that are one source


def derivations(table: Table) -> list[Ratio | Shares]:
    """Return the steps that added columns to the table's present rows, in their order."""
    steps: list[Ratio | Shares] = []
    for step in table.reshapes:
        steps = [*steps, step] if isinstance(step, Ratio | Shares) else []
    return steps


def related_columns(table: Table, chosen: Collection[Column]) -> set[Column]:
    """Return the other columns that `chosen` ones were made from, or that share their sources."""
    if not table.reshapes:
        return set()
    sources = {column.name: _own_sources(column) for column in table.columns}
    folded = {name.casefold(): own for name, own in sources.items()}
    for step in derivations(table):
        inputs = (sources.get(name) or folded.get(name.casefold(), {name}) for name in step.inputs)
        used = set[str]().union(*inputs)
        sources |= dict.fromkeys(step.outputs, used)
        folded |= dict.fromkeys(map(str.casefold, step.outputs), used)
    distinct = {id(own): own for own in (sources[column.name] for column in chosen)}
    used = set[str]().union(*distinct.values())
    return {c for c in table.columns if c not in chosen and not used.isdisjoint(sources[c.name])}


def _own_sources(column: Column) -> set[str]:
    reason = column.reason
    if reason is None or reason.code not in (*_COUNTS, *_TOTALS, *_AVERAGES):
        return {column.name}
    named = str(reason.values.get("column", _ROW_COUNT)).split(TIMES)
    return {*named} if reason.code in _AVERAGES else {*named, _ROW_COUNT}


def can_be_added_up(table: Table) -> dict[str, bool]:
    """Say by name, for each calculated column, whether a sum of its values means something."""
    found = {
        column.name: column.reason.code not in _AVERAGES
        for column in table.columns
        if column.reason and column.reason.code in (*_COUNTS, *_TOTALS, *_AVERAGES)
    }
    return found | {name: False for step in derivations(table) for name in step.outputs}
