"""The heat map of the rows, which stands beside the dendrogram."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.base.arrays import Floats
from gui.common.figure import Scale, write
from gui.common.messages import tr
from gui.common.theme import Theme, heat_color

_LEVELS = 41
_FULLEST = 2  # standard deviations
_LEAST_TITLE = 9  # pixels of width, for a column to be named


@cache
def heat_colors(theme: Theme) -> tuple[str, ...]:
    return tuple(heat_color(theme, share).name() for share in np.linspace(-1, 1, _LEVELS).tolist())


def heat_scale() -> Scale:
    return Scale(tr("Standard deviations"), heat_colors, ("−2", "0", "+2"))


def draw_heat(painter: QPainter, box: QRectF, scores: Floats, shown: Floats, theme: Theme) -> None:
    """Fill the box with the lines of `scores` between two shares of their height."""
    zoom = max(2.0, painter.transform().m11())
    width, height = (max(1, round(zoom * side)) for side in (box.width(), box.height()))
    lines = (np.linspace(shown[0], shown[1], 2 * height + 1)[1::2] * len(scores)).astype(int)
    columns = np.arange(width) * scores.shape[1] // width
    shares = scores[lines.clip(0, len(scores) - 1)].clip(-_FULLEST, _FULLEST) / _FULLEST
    levels = np.rint((shares + 1) / 2 * (_LEVELS - 1)).astype(int)
    palette = np.array([QColor(color).rgb() for color in heat_colors(theme)], np.uint32)
    pixels = np.ascontiguousarray(palette[levels][:, columns])
    painter.drawImage(box, QImage(pixels.data, width, height, QImage.Format.Format_RGB32).copy())


def has_titles(width: float, columns: int) -> bool:
    return width / columns >= _LEAST_TITLE


def draw_titles(painter: QPainter, box: QRectF, titles: Sequence[str], theme: Theme) -> None:
    """Write the columns' names upward from the bottom of the box, or else only their number."""
    if not has_titles(box.width(), len(titles)):
        write(painter, box, tr("{n:,} {n:column|columns}", n=len(titles)), theme.muted, 0.5)
        return
    step, font = box.width() / len(titles), painter.font()
    font.setPixelSize(min(painter.fontInfo().pixelSize(), int(step)))
    painter.save()
    painter.setFont(font)
    painter.translate(box.bottomLeft())
    painter.rotate(-90)
    for index, title in enumerate(titles):
        write(painter, QRectF(4, index * step, box.height() - 4, step), title, theme.muted)
    painter.restore()
