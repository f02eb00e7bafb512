"""The bar above the profiles, which chooses what they show, and the legend below them."""

from enum import Enum, auto

import numpy as np
from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from core.analysis.profiles.measures import Line, Measure
from core.analysis.profiles.scales import scale_keys
from core.data.column import Role
from gui.common.context import Context
from gui.common.figure import Scale
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN, Theme, heat_color
from gui.pages.segments.boxes import box_legend
from gui.pages.segments.model import Options
from gui.pages.segments.segments import Segments
from gui.widgets.basics import STRETCH, label, push_button, row, segments
from gui.widgets.color_bar import ColorBar

_MOST_STEPS_AT_FIRST, _LONG_SCALE = 20, 8  # rows that all scales may add unasked, and one may not
_MOST_KEYS = 2  # of scales in words. A cell’s tooltip gives its answer too.


class View(Enum):
    TABLE = auto()
    BOXES = auto()
    LINES = auto()


_VIEWS = {View.TABLE: "Table", View.BOXES: "Box plots", View.LINES: "Lines"}
_COLUMNS = {None: "All columns", True: "Clustered", False: "Not clustered"}
_ABOUT = {
    Measure.MEAN: "Means of the values in the file, and shares of each answer.",
    Measure.MEDIAN: "Medians of the values in the file, and shares of each answer.",
    Measure.TOTAL: "Sums of the values, and counts of each answer. Dates and scales have none.",
    Measure.SHARE: "Each segment’s part of the total. Compare it with its share of the rows.",
    Measure.INDEX: "All rows are 100, so 200 is twice their mean. Negative values have no index.",
}


class Controls(QWidget):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._pane, self._is_overflowing = context.actions["pane"], False
        self._chosen_steps: bool | None = None  # until a person chooses
        group = QActionGroup(self)
        self.views = {v: QAction(tr(title), group, checkable=True) for v, title in _VIEWS.items()}
        self.views[View.TABLE].setChecked(True)
        self.measure = having(QComboBox(), accessibleName=tr("Figures to show"))
        for measure in Measure:
            self.measure.addItem(say(measure.heading))
        self.columns = having(QComboBox(), accessibleName=tr("Columns to show"))
        self.columns.addItems([tr(text) for text in _COLUMNS.values()])
        self.steps = having(QCheckBox(tr("Each answer")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.steps.setToolTip(tr("Show the share of each answer of a scale, in their order"))
        self.widen = push_button(tr("Widen"))
        self.widen.setToolTip(tr("Hide the side pane, to see more segments at once"))
        self.widen.clicked.connect(self._pane.toggle)
        views = segments(*self.views.values())
        self.setLayout(
            layout := row(views, self.measure, self.steps, STRETCH, self.widen, self.columns, gap=8)
        )
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP + 2)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for chosen in (group.triggered, self.measure.activated, self.columns.activated):
            chosen.connect(self.changed)
        self.steps.clicked.connect(self._choose_steps)

    @property
    def view(self) -> View:
        return next(view for view, action in self.views.items() if action.isChecked())

    @property
    def options(self) -> Options:
        measure, clustered = list(Measure)[self.measure.currentIndex()], list(_COLUMNS)
        has_steps, has_boxes = self.steps.isChecked(), self.view is View.BOXES
        return Options(measure, clustered[self.columns.currentIndex()], has_steps, has_boxes)

    def set_segments(self, shown: Segments) -> None:
        """Offer only the choices that make a difference to these segments."""
        columns, is_table = shown.profile.columns, self.view is View.TABLE
        steps = [len(c.levels) for c in columns if c.column.role is Role.SCALE]
        is_few = sum(steps) <= _MOST_STEPS_AT_FIRST and max(steps, default=0) < _LONG_SCALE
        self.steps.setChecked(is_few if self._chosen_steps is None else self._chosen_steps)
        self.steps.setVisible(is_table and any(steps))
        self.measure.setVisible(is_table)
        self.set_overflowing(self._is_overflowing)
        has_others = not all(column.is_clustered for column in columns)
        self.columns.setVisible(has_others)
        self.columns.setCurrentIndex(self.columns.currentIndex() * has_others)

    @Slot(bool)
    def set_overflowing(self, is_overflowing: bool) -> None:
        self._is_overflowing = is_overflowing
        self.widen.setVisible(
            is_overflowing and self._pane.isChecked() and self.view is not View.LINES
        )

    @Slot(bool)
    def _choose_steps(self, is_checked: bool) -> None:
        self._chosen_steps = is_checked
        self.changed.emit()


def _tints(theme: Theme) -> list[str]:
    return [heat_color(theme, share).name() for share in np.linspace(-1, 1, 9).tolist()]


class Legend(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.text = label(role="note", wrap=True)
        scale = Scale("", _tints, [tr("Low mean"), tr("High mean")])
        self._bar = ColorBar(context, lambda: scale)
        self._bar.setFixedWidth(self.fontMetrics().horizontalAdvance("".join(scale.labels)) + 24)
        about = tr("The tint is full at 1.5 standard deviations from the mean of all rows.")
        having(self._bar, accessibleName=about, toolTip=about)
        self.setLayout(layout := row(self.text, self._bar, gap=MARGIN))
        layout.setContentsMargins(MARGIN, 4, MARGIN, 4)

    def show_view(self, view: View, measure: Measure, lines: list[Line]) -> None:
        self._bar.setVisible(view is View.TABLE)
        if view is View.LINES:
            text = tr(
                "Each segment’s mean, in standard deviations from the mean of all rows. "
                "A hollow point lies beyond the edge. Click a point to list its rows."
            )
        else:
            text = box_legend() if view is View.BOXES else tr(_ABOUT[measure])
        has_codes = view is View.BOXES or (view is View.TABLE and measure is Measure.MEAN)
        keys = scale_keys(lines) if has_codes else []
        self.text.setText(sentences([text, *keys[:_MOST_KEYS]]))
        self.text.setToolTip(as_tooltip("\n".join(keys)) if keys else "")
