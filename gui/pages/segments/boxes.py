"""Box plots of one column by segment, in the table's cells and as a figure."""

from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.analysis.profiles.measures import Line, Measure, Unit, show_figures
from core.analysis.profiles.records import OVERALL
from core.base.arrays import Floats
from core.base.formatting import round_values
from gui.common.figure import Figure, write
from gui.common.messages import tr
from gui.common.theme import Theme, faded
from gui.pages.segments.segments import Segments

_WIDEST_BOX = 34


def box_legend() -> str:
    return tr(
        "A box holds the middle half of the values, with a line at the median and a diamond at the "
        "mean. Whiskers reach the farthest value within 1.5 box heights. "
        "The dashes are the median of all rows."
    )


def box_range(line: Line, groups: list[int]) -> Floats:
    """Return the lowest and highest value that the groups' box plots draw."""
    found = line.column.statistics
    assert found is not None
    ends = np.r_[found.lower_whisker[groups], found.upper_whisker[groups], found.mean[groups]]
    ends = ends[np.isfinite(ends)]
    return np.array([ends.min(), ends.max()]) if len(ends) else np.full(2, np.nan)


def plot_area(cell: QRectF) -> QRectF:
    return cell.adjusted(0, 10, 0, -9)


def _height_of(value: float, ends: Floats, area: QRectF) -> float:
    low, high = (ends / 2).tolist()
    share = (value / 2 - low) / (high - low) if high > low else 0.5
    return float(area.bottom() - share * area.height())


def paint_box(
    painter: QPainter, area: QRectF, line: Line, group: int, ends: Floats, color: str, theme: Theme
) -> None:
    found = line.column.statistics
    if found is None or not found.count[OVERALL]:
        return
    y = partial(_height_of, ends=ends, area=area)
    painter.setPen(QPen(QColor(theme.faint), 1, Qt.PenStyle.DashLine))
    usual = y(found.median[OVERALL])
    painter.drawLine(QLineF(area.left(), usual, area.right(), usual))
    if not found.count[group]:
        return
    x, half = area.center().x(), min(_WIDEST_BOX, 0.6 * area.width()) / 2
    low, high = y(found.lower_quartile[group]), y(found.upper_quartile[group])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(color), 1.4))
    for start, end in ((low, y(found.lower_whisker[group])), (high, y(found.upper_whisker[group]))):
        painter.drawLines([QLineF(x, start, x, end), QLineF(x - half / 2, end, x + half / 2, end)])
    painter.setBrush(faded(color, 0.35))
    painter.drawRect(QRectF(x - half, high, 2 * half, low - high))
    painter.setPen(QPen(QColor(theme.text), 2))
    painter.drawLine(QLineF(x - half, y(found.median[group]), x + half, y(found.median[group])))
    if np.isfinite(mean := found.mean[group]):
        painter.setPen(QPen(QColor(theme.text), 1))
        painter.setBrush(QColor(theme.canvas))
        corners = (0, -3.5), (3.5, 0), (0, 3.5), (-3.5, 0)
        painter.drawPolygon([QPointF(x + dx, y(mean) + dy) for dx, dy in corners])
    painter.restore()


def box_figure(segments: Segments, line: Line) -> Figure:
    name, keys = tr("Box plots of {column}", column=line.title), map(segments.key, segments.groups)
    paint = partial(_paint_figure, segments, line)
    return Figure(name, paint, y_title=line.title, keys=list(keys), note=box_legend())


def _paint_figure(
    segments: Segments, line: Line, painter: QPainter, size: QSizeF, theme: Theme
) -> None:
    groups, step = segments.groups, painter.fontMetrics().height()
    ends = box_range(line, groups)
    ticks, texts = round_values(float(ends[0]), float(ends[1]), size.height() / step / 3)
    if line.unit(Measure.MEAN) is Unit.DATE:
        texts = show_figures(np.array(ticks), Unit.DATE)
    left = max(map(painter.fontMetrics().horizontalAdvance, texts), default=0) + 8
    area = QRectF(left, step / 2, size.width() - left, size.height() - 2 * step)
    for tick, text in zip(ticks, texts, strict=True):
        y = _height_of(tick, ends, area)
        painter.fillRect(QRectF(left, y - 0.5, area.width(), 1), QColor(theme.line))
        write(painter, QRectF(0, y - step / 2, left - 6, step), text, theme.muted, 1)
    width = area.width() / len(groups)
    for place, group in enumerate(groups):
        own = QRectF(left + place * width, area.top(), width, area.height())
        paint_box(painter, own, line, group, ends, segments.color(group, theme), theme)
        text = str(group + 1) if segments.is_cluster(group) else segments.name(group)
        write(painter, QRectF(own.left(), size.height() - step, width, step), text, theme.text, 0.5)
