"""The colors of the column that colors the points, and their legend."""

from functools import partial

from core.analysis.column_colors import ColumnColors
from gui.common.figure import Key, Scale
from gui.common.messages import tr
from gui.common.theme import Theme, sequential_colors

_LONGEST_TICKS = 20  # characters, of three that fit side by side


def column_palette(colors: ColumnColors, theme: Theme) -> tuple[str, ...]:
    """Return the color of each code."""
    own = sequential_colors(theme, colors.size) if colors.is_ordered else theme.clusters
    return *own[: colors.size], theme.unassigned, theme.edge


def column_scale(colors: ColumnColors) -> Scale:
    """Return the color bar of a range. For other columns it has no colors, and is only a title."""
    if not colors.ticks:
        return Scale(colors.column.name, lambda _: (), ())
    ticks = colors.ticks if len("".join(colors.ticks)) <= _LONGEST_TICKS else colors.ticks[::2]
    return Scale(colors.column.name, partial(sequential_colors, levels=colors.size), ticks)


def column_keys(colors: ColumnColors) -> list[Key]:
    """Return an entry for each value that occurs, for the rarer ones, and for missing cells."""
    texts = dict(enumerate(colors.values))
    texts |= {colors.size: tr("Other values"), colors.size + 1: tr("Missing")}
    return [
        Key(partial(_ink, colors, code), text[:200], f"{colors.counts[code]:,}")
        for code, text in texts.items()
        if colors.counts[code]
    ]


def _ink(colors: ColumnColors, code: int, theme: Theme) -> str:
    return column_palette(colors, theme)[code]
