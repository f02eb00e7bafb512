"""Labels, buttons and layouts, made the same way everywhere."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.common.theme import GAP

STRETCH = None
_Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Return a plain-text label. `role` selects a rule of the style sheet."""
    widget = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(1)  # or a long word would widen its panel
    return widget


def field_label(text: str) -> QLabel:
    """Return a form label. All share a minimum width, so that separate forms line up."""
    widget = label(text)
    widget.setMinimumWidth(widget.fontMetrics().horizontalAdvance(tr("Clusters, k")))
    return widget


class Line(QLabel):
    """A one-line label that elides its text and never widens its window."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, _: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        self.setToolTip("" if shown == self.text() else as_tooltip(self.text()))
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Link(QPushButton):
    """A button that looks like a link and elides its text."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        having(
            self,
            objectName="link",
            focusPolicy=Qt.FocusPolicy.TabFocus,
            cursor=Qt.CursorShape.PointingHandCursor,
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setToolTip(as_tooltip(text))
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, self.width() - 4)
        self.setText(shown.replace("&", "&&"))

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.show_text(self.accessibleName())


class Scroller(QScrollArea):
    """A scroll area that scrolls only vertically."""

    def __init__(self) -> None:
        super().__init__()
        having(self, widgetResizable=True, objectName="side", frameShape=QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, layout: QLayout) -> None:
        self.setWidget(holder(layout))


def button(action: QAction, *, text: bool = False, role: str = "") -> QToolButton:
    widget = having(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus, iconSize=QSize(18, 18))
    widget.setDefaultAction(action)
    widget.setAccessibleName(action.iconText())
    widget.setProperty("role", role)
    if action.icon().isNull():
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    elif text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


def push_button(text: str) -> QPushButton:
    """Return a button that takes no focus on a click, so that Space still starts playback."""
    return having(QPushButton(text), focusPolicy=Qt.FocusPolicy.TabFocus)


def check_box(action: QAction) -> QCheckBox:
    """Return a check box that stays in sync with a checkable action."""
    box = having(QCheckBox(action.iconText()), focusPolicy=Qt.FocusPolicy.TabFocus)
    box.toggled.connect(action.setChecked)
    action.toggled.connect(box.setChecked)
    return box


def _fill(layout: QBoxLayout, parts: tuple[_Part, ...], margin: int, gap: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: _Part, margin: int = 0, gap: int = GAP) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, margin, gap)
    return layout


def column(*parts: _Part, margin: int = 0, gap: int = GAP) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, margin, gap)
    return layout


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def holder(layout: QLayout, name: str = "") -> QWidget:
    widget = having(QWidget(), objectName=name)
    widget.setLayout(layout)
    return widget


def segments(*actions: QAction) -> QWidget:
    """Return a segmented control, with one button for each of the exclusive actions."""
    return holder(
        row(*(button(action, text=True) for action in actions), margin=2, gap=0), "segments"
    )
