"""A button that shows a small plot under a title, and a grid of such buttons."""

import math

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from gui.common.context import Context
from gui.common.figure import wrap_lines, write
from gui.common.messages import as_tooltip
from gui.common.properties import having
from gui.common.theme import Theme
from gui.widgets.thumbnails import Sketch, draw_sketch

_PADDING = 4
_LEAST_PLACES = 6  # of a grid, so that the first plots to arrive are not huge
_Key = Qt.Key
_PRESSING = _Key.Key_Space, _Key.Key_Return, _Key.Key_Enter
_OWN_KEYS = *_PRESSING, _Key.Key_Left, _Key.Key_Right


class PlotButton(QAbstractButton):
    """Its text is the title. It is checked by its owner, and not by a click."""

    def __init__(self, context: Context, caption_lines: int, *, has_title: bool = True) -> None:
        super().__init__()
        having(self, checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._context, self._lines, self._has_title = context, caption_lines, has_title
        self.sketch: Sketch | None = None
        self.captions: list[str] = []
        self.placeholder = self.badge = ""
        self._picture: tuple[tuple[Theme, QSize], QPixmap] | None = None

    def set_content(
        self, title: str, sketch: Sketch | None, captions: list[str], placeholder: str, hint: str
    ) -> None:
        """Show a plot, or the `placeholder` in its place. Only a plot with a `hint` is clicked."""
        self.sketch, self.captions, self.placeholder = sketch, captions, placeholder
        self._picture = None
        self.setText(title)
        self.setEnabled(bool(sketch and hint))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        told = list(filter(None, [title, *captions, hint if sketch else placeholder]))
        having(self, accessibleName=title, accessibleDescription="\n".join(told[1:]))
        self.setToolTip(as_tooltip("\n".join(told)))
        self.update()

    @property
    def text_height(self) -> int:
        """The height of all but the plot."""
        return (self._lines + self._has_title) * (self.fontMetrics().height() + 1) + 2 * _PADDING

    def nextCheckState(self) -> None:
        pass

    def event(self, event: QEvent) -> bool:
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()  # or it would go to the playback's shortcut
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.click() if event.key() in _PRESSING else super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        theme, line = self._context.theme, self.fontMetrics().height() + 1
        inside = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        plot = inside.adjusted(0, line * self._has_title, 0, -line * self._lines)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_background(painter, theme)
            if self._has_title:
                title = QRectF(inside.left() + 2, inside.top() - 1, inside.width() - 4, line)
                write(painter, title, self.text(), theme.text, bold=self._lines > 1)
            painter.drawPixmap(plot.topLeft(), self._plot(plot.size().toSize(), theme))
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() - 1)
            painter.setFont(font)
            for n, text in enumerate(self.captions):
                box = QRectF(plot.left() + 2, plot.bottom() + 1 + n * line, plot.width() - 4, line)
                write(painter, box, text, theme.muted, 0 if self._has_title else 0.5)
            if self.sketch is None:
                most = max(1, int(plot.height() // line))
                lines = wrap_lines(self.placeholder, font, plot.width() - 12, most)
                for n, text in enumerate(lines):
                    top = plot.center().y() + (n - len(lines) / 2) * line
                    box = QRectF(plot.left() + 6, top, plot.width() - 12, line)
                    write(painter, box, text, theme.muted, 0.5)
            elif self.badge:
                width = painter.fontMetrics().horizontalAdvance(self.badge) + 12
                box = QRectF(plot.right() - width - 3, plot.top() + 3, width, line - 2)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent))
                painter.drawRoundedRect(box, 7, 7)
                write(painter, box, self.badge, "#FFFFFF", 0.5)

    def _paint_background(self, painter: QPainter, theme: Theme) -> None:
        is_hovered = self.underMouse() and self.isEnabled()
        fill = theme.tint if self.isChecked() else theme.hover if is_hovered else "transparent"
        painter.setPen(QPen(QColor(theme.accent if self.hasFocus() else "transparent"), 1.5))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.75, 0.75, -0.75, -0.75), 8, 8)

    def _plot(self, size: QSize, theme: Theme) -> QPixmap:
        if self._picture is None or self._picture[0] != (theme, size):
            pixmap = QPixmap(size.expandedTo(QSize(1, 1)) * self.devicePixelRatioF())
            pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_sketch(self.sketch, painter, QSizeF(size), theme)
            self._picture = (theme, size), pixmap
        return self._picture[1]


class PlotGrid(QWidget):
    """Lays out its buttons in as many columns as make their plots largest."""

    def __init__(self, context: Context, caption_lines: int, least: QSize) -> None:
        """`least` is the size of the smallest plot."""
        super().__init__()
        self._context, self._caption_lines, self._least = context, caption_lines, least
        self.group = QButtonGroup(self, exclusive=False)  # in which the arrow keys move
        self._all: list[PlotButton] = []
        self.buttons: list[PlotButton] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_count(self, count: int) -> None:
        while len(self._all) < count:
            added = PlotButton(self._context, self._caption_lines)
            added.setParent(self)
            self.setTabOrder(self._all[-1] if self._all else self, added)
            self.group.addButton(added, len(self._all))
            self._all.append(added)
        for index, button in enumerate(self._all):
            button.setVisible(index < count)
        self.buttons = self._all[:count]
        self._arrange()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not self.buttons:
            return
        count = max(len(self.buttons), _LEAST_PLACES)
        text, most = self.buttons[0].text_height, max(1, self.width() // self._least.width())
        self.setMinimumHeight(math.ceil(count / most) * (self._least.height() + text))

        def plot_height(columns: int) -> float:
            spare = self.height() / math.ceil(count / columns) - text
            return min(0.85 * self.width() / columns, spare)

        columns = max(range(1, most + 1), key=plot_height)
        width, height = self.width() // columns, int(plot_height(columns)) + text
        for index, button in enumerate(self.buttons):
            button.setGeometry(index % columns * width, index // columns * height, width, height)
