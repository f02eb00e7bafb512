"""Apply any step to a table."""

from ...base.jobs import Work, checkpoint, finish
from ..table import Table
from .derived import add_ratio, add_shares
from .grouping import group
from .steps import GroupBy, Ratio, Shares, Step, Transpose
from .transposing import transpose


def reshape(table: Table, step: Step) -> Work[Table]:
    """Return the reshaped table. Its last step is this one, with what the table decided."""
    match step:
        case GroupBy():
            return group(table, step)
        case Transpose():
            return transpose(table, step)
        case Ratio():
            return add_ratio(table, step)
        case Shares():
            return add_shares(table, step)


def reshaped(table: Table, step: Step) -> Table:
    """Do as `reshape` does, in code that cannot yield. A job that runs it can still be canceled."""
    return finish(reshape(table, step), lambda _: checkpoint())
