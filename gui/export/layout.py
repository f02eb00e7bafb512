"""Lay out a figure on its page: the plot, its axis titles and its legend."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from gui.common.figure import Figure, paint_in, write
from gui.common.theme import Theme
from gui.export.legend import Legend
from gui.export.page import TYPE_SIZE, Page

_MARGIN, _GAP = 14, 20
_TITLE = 22
_WIDE = 1.3  # the aspect ratio above which the legend goes at the side


def draw_page(painter: QPainter, figure: Figure, page: Page) -> None:
    """Draw the background and the figure, with a painter whose units are the page's pixels."""
    painter.fillRect(QRectF(0, 0, page.width, page.height), QColor(page.theme.canvas))
    painter.scale(page.zoom, page.zoom)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    font = QFont()
    font.setPixelSize(TYPE_SIZE)
    # Hinted letters would be spaced for the layout's size, and not the page's.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setFont(font)
    inside = QRectF(QPointF(), page.layout).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN + 4)
    draw_figure(painter, inside, figure, page.theme)


def draw_figure(painter: QPainter, box: QRectF, figure: Figure, theme: Theme) -> None:
    if figure.note:
        flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        painter.setPen(QColor(theme.muted))
        painter.drawText(box, flags, figure.note)
        box = box.adjusted(0, 0, 0, -painter.boundingRect(box, flags, figure.note).height() - 4)
    plot = box.adjusted(_TITLE * bool(figure.y_title), 0, 0, -_TITLE * bool(figure.x_title))
    is_one_line = len(figure.keys) == 1 and not figure.scale
    legend, beside = None, box.width() > _WIDE * box.height() and not is_one_line
    if figure.keys or figure.scale:
        share = 0.29 if len(figure.keys) <= 20 else 0.42
        room = (
            QSizeF(share * box.width(), box.height())
            if beside
            else QSizeF(plot.width(), share * box.height())
        )
        legend = Legend(figure.keys, figure.scale, painter.font(), room)
        if beside:
            plot.setWidth(plot.width() - legend.size.width() - _GAP)
        else:
            plot.setHeight(plot.height() - legend.size.height() - _GAP / 2)
    if figure.aspect:
        height, middle = min(plot.height(), plot.width() / figure.aspect), plot.center()
        plot.setSize(QSizeF(height * figure.aspect, height))
        plot.moveCenter(middle)

    paint_in(painter, plot, figure.paint, theme)
    below = QRectF(plot.left(), plot.bottom(), plot.width(), _TITLE * bool(figure.x_title))
    write(painter, below, figure.x_title, theme.text, 0.5)
    painter.save()
    painter.translate(plot.left() - _TITLE - 4, plot.bottom())
    painter.rotate(-90)
    write(painter, QRectF(0, 0, plot.height(), _TITLE), figure.y_title, theme.text, 0.5)
    painter.restore()
    if legend:
        corner = (
            QPointF(plot.right() + _GAP, box.top())
            if beside
            else QPointF(plot.center().x() - legend.size.width() / 2, below.bottom() + _GAP / 2)
        )
        paint_in(painter, QRectF(corner, legend.size), legend.paint, theme)
