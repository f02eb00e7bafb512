"""Arrange small plots in a grid, as one figure."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from core.data.projections.projection import Projection
from gui.common.figure import Figure, Key, Paint, paint_in, wrap_lines, write
from gui.common.messages import say
from gui.common.theme import Theme

_GAP = 10
_MOST_LINES = 3  # of each caption
_ASPECT_RATIO = 1.25  # the width over the height that suits most data


class Tile(NamedTuple):
    paint: Paint
    above: str
    below: str


def tiled(
    name: str, tiles: Sequence[Tile], projection: Projection, keys: Sequence[Key] = ()
) -> Figure:
    x, y = (say(axis.title) if len(projection.axes) == 2 else "" for axis in projection.axes[:2])
    return Figure(name, partial(draw_tiles, tiles), x, y, keys)


def draw_tiles(
    tiles: Sequence[Tile], painter: QPainter, size: QSizeF, theme: Theme, columns: int = 0
) -> None:
    """Draw the tiles in this many `columns`, or else in as many as make them largest."""
    line = painter.fontMetrics().height() + 2

    def cell_size(columns: int) -> tuple[float, float]:
        rows = math.ceil(len(tiles) / columns)
        return (size.width() + _GAP) / columns, (size.height() + _GAP) / rows

    def plot_height(columns: int) -> float:
        return min(cell_size(columns)[0] / _ASPECT_RATIO, cell_size(columns)[1] - 2 * line)

    columns = columns or max(range(1, len(tiles) + 1), key=plot_height)
    width, height = cell_size(columns)
    bold, most = painter.font(), max(1, min(_MOST_LINES, int(height / 5 / line)))
    bold.setBold(True)
    above = [wrap_lines(tile.above, bold, width - _GAP, most) for tile in tiles]
    below = [wrap_lines(tile.below, painter.font(), width - _GAP, most) for tile in tiles]
    top, bottom = line * max(map(len, above)), height - _GAP - line * max(map(len, below))
    for index, tile in enumerate(tiles):
        box = QRectF(index % columns * width, index // columns * height, width - _GAP, line)
        for n, text in enumerate(above[index]):
            write(painter, box.translated(0, n * line), text, theme.text, bold=True)
        for n, text in enumerate(below[index]):
            write(painter, box.translated(0, bottom + n * line), text, theme.muted)
        plot = QRectF(box.left(), box.top() + top, box.width(), max(1, bottom - top))
        paint_in(painter, plot, tile.paint, theme, clipped=True)
