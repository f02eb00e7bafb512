"""Draw one line of the page."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout

from core.analysis.histograms import Histogram
from core.data.column import Use
from gui.common.messages import tr
from gui.common.theme import Theme, faded, round_pen
from gui.pages.columns.layout import ARROW, PADDING, Arrangement, LineLayout, bolder, smaller
from gui.pages.columns.line import ROLE_NAMES, USE_NAMES, ColumnLine
from gui.pages.columns.model import CHOICE_SECTIONS, Section

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WIDEST_BAR = 16  # pixels
_LONGEST_TEXT = 600  # characters, which is more than any line has room for


class LinePainter:
    """Draws lines with their top left corner at the painter's origin."""

    def __init__(self, painter: QPainter, layout: LineLayout, theme: Theme, font: QFont) -> None:
        self._painter, self._layout, self._theme = painter, layout, theme
        self._name_font, self._small_font = bolder(font), smaller(font)

    def draw(
        self, line: ColumnLine, is_selected: bool, hovered: Section | None, focused: Section | None
    ) -> None:
        painter, layout, theme = self._painter, self._layout, self._theme
        whole = QRect(0, 0, sum(layout.widths), layout.height)
        if is_selected or hovered is not None:
            painter.fillRect(whole, faded(theme.tint, 0.7) if is_selected else QColor(theme.panel))
        painter.fillRect(0, whole.bottom(), whole.width(), 1, QColor(theme.line))
        if hovered in CHOICE_SECTIONS:
            self._draw_frame(layout.rect(hovered), theme.edge, theme.field)
        if focused is not None:
            grown = 0 if focused in CHOICE_SECTIONS else 3
            self._draw_frame(layout.rect(focused).adjusted(-grown, 0, grown, 0), theme.accent)

        ink = theme.muted if line.use is Use.IGNORE else theme.text
        painter.setFont(self._name_font)
        self._draw_text(layout.rect(Section.NAME), [line.name], ink)
        painter.setFont(self._small_font)
        reason = line.reason
        if layout.arrangement is Arrangement.STACKED:
            under_name = layout.rect(Section.NAME).translated(0, layout.text_height)
            under_name.setRight(layout.widths[Section.NAME] - PADDING)
            self._draw_text(under_name, [line.range_text], theme.muted)
            reason = line.reason_without_range or tr("It holds plain numbers.")
        self._draw_text(layout.rect(Section.REASON), [reason], theme.muted)
        self._draw_choices(line, ink, shows_arrows=is_selected or hovered is not None)
        self._draw_histogram(layout.rect(Section.BEFORE), line.before, theme.faint)
        self._draw_histogram(layout.rect(Section.AFTER), line.after, theme.clusters[0])

    def _draw_choices(self, line: ColumnLine, ink: str, *, shows_arrows: bool) -> None:
        theme, missing = self._theme, line.missing_texts
        if line.codes_text and self._layout.arrangement is Arrangement.WIDE:
            missing = [f"{text}\u2028{line.codes_text}" for text in missing]
        is_plain = line.transform_texts[0] in (tr("Auto: none"), "–")
        for section, texts, color in (
            (Section.MISSING, missing, ink if line.missing.cells else theme.muted),
            (Section.ROLE, [tr(ROLE_NAMES[line.column.role])], ink),
            (
                Section.USE,
                [tr(USE_NAMES[line.use])],
                theme.link if line.use is Use.CLUSTER else ink,
            ),
            (Section.TRANSFORM, line.transform_texts, theme.muted if is_plain else ink),
        ):
            rect = self._layout.rect(section).adjusted(PADDING, 0, -ARROW - PADDING + 2, 0)
            end = rect.left() + self._draw_text(rect, texts, color)
            if section is Section.TRANSFORM and not line.column.can_be_logged:
                continue
            tip = QPointF(end + 8, QRectF(rect).center().y() + 2)
            self._painter.setPen(round_pen(theme.muted if shows_arrows else theme.edge, 1.3))
            self._painter.drawPolyline([tip + QPointF(-3, -3), tip, tip + QPointF(3, -3)])

    def _draw_frame(self, rect: QRect, edge: str, fill: str | None = None) -> None:
        self._painter.setPen(QColor(edge))
        self._painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self._painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)

    def _draw_text(self, rect: QRect, wordings: Sequence[str], color: str) -> int:
        """Draw the first wording that fits, or else the last one cut short. Return its width."""
        painter, metrics = self._painter, self._painter.fontMetrics()
        for wording in wordings:
            lines = [wording[:_LONGEST_TEXT]]
            if rect.height() >= 2 * self._layout.text_height:
                lines = _wrapped_once(lines[0], painter.font(), rect.width())
            if (width := max(map(metrics.horizontalAdvance, lines))) <= rect.width():
                break
        else:
            lines = [
                metrics.elidedText(t, Qt.TextElideMode.ElideRight, rect.width()) for t in lines
            ]
        painter.setPen(QColor(color))
        painter.drawText(rect, _LEFT, "\n".join(lines))
        return min(width, rect.width())

    def _draw_histogram(self, rect: QRect, histogram: Histogram | None, color: str) -> None:
        if histogram is None or not histogram.counts.any():
            return
        painter, counts = self._painter, histogram.counts
        step = min(rect.width() / len(counts), _WIDEST_BAR)
        gap = 0 if step < 4 else 2 if histogram.is_discrete and step > 7 else 1
        floor = rect.bottom()
        painter.fillRect(rect.left(), floor, rect.width(), 1, QColor(self._theme.edge))
        start = rect.left() + (rect.width() - step * len(counts) + gap) / 2
        for place, share in enumerate((counts / counts.max()).tolist()):
            if share:
                left, right = round(start + place * step), round(start + (place + 1) * step)
                height = max(2, round(share * (rect.height() - 1)))
                width = max(1, right - left - gap)
                painter.fillRect(left, floor - height, width, height, QColor(color))


def _wrapped_once(text: str, font: QFont, width: int) -> list[str]:
    """Return what fits on a first line of `width`, and the rest if there is any."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    first = layout.createLine()
    first.setLineWidth(width)
    cut = 2 * first.textLength()  # Qt counts UTF-16 units
    layout.endLayout()
    units = text.encode("utf-16-le", "replace")
    parts = (part.decode("utf-16-le", "ignore").strip() for part in (units[:cut], units[cut:]))
    return [part for part in parts if part] or [""]
