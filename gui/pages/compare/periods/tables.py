"""The tables of a comparison of two periods."""

from typing import Any, ClassVar

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from core.analysis.cross_table import Labeling
from core.analysis.periods.drift import LARGE, points
from core.analysis.periods.moves import ABSENT
from core.base.arrays import Integers
from core.base.formatting import show
from core.io.periods import PeriodComparison
from gui.common.context import Context
from gui.common.figure import wrap_lines
from gui.common.messages import as_tooltip, say, tr
from gui.widgets.cells import Cells, Index, ItemRole, swatch
from gui.widgets.cells_view import CellDelegate, CellsView
from gui.widgets.flow_diagram import group_color, group_title

_BARS = ItemRole.UserRole  # a cell's bars, each a length from 0 to 1 and a color
_MEASURED_ROWS, _LEAST_WIDTH = 30, 70
_MOST_LINES, _BESIDE_NAME = 3, 36  # of a name that wraps, and the pixels of its swatch and margins


class _BarDelegate(CellDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bars, box = index.data(_BARS) or (), QRectF(option.rect).adjusted(10, 4, -6, -3)
        for place, (length, color) in enumerate(bars):
            height = box.height() / len(bars)
            bar = QRectF(box.left(), box.top() + place * height, length * box.width(), height - 1)
            painter.fillRect(bar, QColor(color))


class PeriodCells(Cells):
    """A table that is made a line at a time. Subclasses implement `layout_of` and `line`."""

    texts: ClassVar[tuple[int, ...]] = (0,)  # the columns that are flush left
    flexible: ClassVar[tuple[int, ...]] = (0,)  # those that give or take the spare width
    found: PeriodComparison

    def __init__(self, context: Context, name: str) -> None:
        self.view = _View(name)
        super().__init__(self.view)
        self.context = context
        self.view.setModel(self)
        self.view.setItemDelegate(_BarDelegate(self.view))
        self.refused.connect(context.notices.post_problem)

    def show_comparison(self, found: PeriodComparison) -> None:
        self.reshape(0, [])
        self.found, result = found, found.labeled.result
        self.groups = Labeling(found.labeled.labels, result.names, result.colors)
        self.reshape(*self.layout_of(found))
        self.view.fit_columns()

    def layout_of(self, found: PeriodComparison) -> tuple[int, list[str]]:
        """Return the number of rows, and the titles."""
        raise NotImplementedError

    def line(self, row: int) -> list[str]:
        raise NotImplementedError

    def decoration(self, row: int, column: int, role: int) -> Any:
        return None

    def cell(self, row: int, column: int, role: int) -> Any:
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return self.line(row)[column]
        if role == ItemRole.ToolTipRole:
            return as_tooltip(self.line(row)[column])
        return self.decoration(row, column, role)

    def is_text(self, column: int) -> bool:
        return column in self.texts

    def color_of(self, groups: Labeling, label: int) -> str:
        return group_color(groups, label % (len(groups.names) + 1), self.context.theme)

    def title_of(self, groups: Labeling, label: int) -> str:
        return group_title(groups, label % (len(groups.names) + 1))


class _View(CellsView):
    def fit_columns(self) -> None:
        """Give every figure its width, and the flexible columns the rest, in which they wrap."""
        model, width = self.model(), self.fontMetrics().horizontalAdvance
        if not (isinstance(model, PeriodCells) and model.titles):
            return
        lines = [model.titles, *map(model.line, range(min(model.rowCount(), _MEASURED_ROWS)))]
        widths = np.array([max(map(width, texts)) + 20.0 for texts in zip(*lines, strict=True)])
        own = list(model.flexible)
        widths[own] = np.maximum(widths[own] + 20, _LEAST_WIDTH)
        if (spare := self.viewport().width() - widths.sum()) >= 0:
            widths[own] += spare / len(own)
        else:  # cut the widest first
            caps = np.arange(_LEAST_WIDTH, widths[own].max() + 1)
            saved = np.maximum(widths[own] - caps[:, None], 0).sum(axis=1)
            widths[own] = np.minimum(widths[own], caps[saved >= -spare].max(initial=_LEAST_WIDTH))
        self.set_widths(widths.astype(int).tolist())
        names = {(line[place], widths[place] - _BESIDE_NAME) for line in lines[1:] for place in own}
        counts = (len(wrap_lines(name, self.font(), room, _MOST_LINES)) for name, room in names)
        height = max([1, *counts]) * self.fontMetrics().lineSpacing()
        self.setWordWrap(True)
        self.verticalHeader().setDefaultSectionSize(height + 6)


class ShareCells(PeriodCells):
    texts = 0, 5

    def layout_of(self, found: PeriodComparison) -> tuple[int, list[str]]:
        titles = tr("Segment"), tr("Then"), tr("Now"), tr("Change"), tr("Rows")
        return found.sizes.shape[1], [*titles, tr("Then (gray), now")]

    def line(self, row: int) -> list[str]:
        then, now = self.found.shares[:, row].tolist()
        rows = " → ".join(f"{size:,}" for size in self.found.sizes[:, row])
        shares = f"{then:.1%}", f"{now:.1%}", say(points(now - then))
        return [self.title_of(self.groups, row), *shares, rows, ""]

    def decoration(self, row: int, column: int, role: int) -> Any:
        if role == ItemRole.DecorationRole and column == 0:
            return swatch(self.color_of(self.groups, row))
        if role == _BARS and column == 5:
            then, now = (self.found.shares[:, row] / self.found.shares.max()).tolist()
            return (then, self.context.theme.edge), (now, self.color_of(self.groups, row))
        return None


class DriftCells(PeriodCells):
    texts, flexible = (0, 5, 6), (0, 6)

    def layout_of(self, found: PeriodComparison) -> tuple[int, list[str]]:
        titles = tr("Mean or share"), tr("Then"), tr("Now"), tr("Change"), tr("Effect size")
        return len(found.drifts), [*titles, "", ""]

    def line(self, row: int) -> list[str]:
        drift = self.found.drifts[row]
        effect = f"{drift.effect:+z.2f}".replace("inf", "∞")
        return [*map(say, (drift.title, *drift.figures, effect, drift.size_name)), ""]

    def decoration(self, row: int, column: int, role: int) -> Any:
        drift, theme = self.found.drifts[row], self.context.theme
        if role == ItemRole.ForegroundRole and column and not drift.has_drifted:
            return QColor(theme.muted)
        if role == ItemRole.FontRole and column == 0 and drift.has_drifted:
            font = QFont()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        if role == _BARS and column == 6:
            length = min(1, abs(drift.effect) / (2 * LARGE))
            return ((length, theme.muted if drift.has_drifted else theme.edge),)
        return None


class UnlikeCells(PeriodCells):
    texts, flexible = (0, 1, 5), (1, 5)

    def layout_of(self, found: PeriodComparison) -> tuple[int, list[str]]:
        name = found.matches.columns[1].name if found.matches else tr("Row")
        titles = tr("Farthest out in"), tr("Value"), tr("Nearest row has"), tr("× the limit")
        return len(found.unlike.places), [name, *titles, tr("Labeled as")]

    def line(self, row: int) -> list[str]:
        own, matches = self.found.unlike_row(row), self.found.matches
        name = self.found.labeled.table.text(own.row, matches.columns[1]) if matches else ""
        ratio = f"{own.ratio:.1f}" if own.ratio < 100 else show(own.ratio, 3)
        figures = own.column, own.value, own.nearest_value, ratio
        name = name or tr("Row {n:,}", n=own.row + 1)
        return [name, *figures, self.title_of(self.groups, own.label)]

    def decoration(self, row: int, column: int, role: int) -> Any:
        if role == ItemRole.DecorationRole and column == 5:
            return swatch(self.color_of(self.groups, self.found.unlike_row(row).label))
        return None


class MoverCells(PeriodCells):
    """The ids in the cells of the cross-table that a person has picked."""

    texts, flexible = (0, 1, 2), (1, 2)
    picked: Integers = np.empty(0, np.int64)

    def layout_of(self, found: PeriodComparison) -> tuple[int, list[str]]:
        assert found.matches is not None
        return len(self.picked), [found.matches.columns[0].name, tr("Then"), tr("Now")]

    def line(self, row: int) -> list[str]:
        matches, labeled, place = self.found.matches, self.found.labeled, self.picked[row]
        assert matches is not None
        if matches.now[place] == ABSENT:
            name = labeled.result.space.table.text(matches.then[place], matches.columns[0])
        else:
            name = labeled.table.text(matches.now[place], matches.columns[1])
        return [name, *(self.title_of(*self._group(row, column)) for column in (1, 2))]

    def decoration(self, row: int, column: int, role: int) -> Any:
        if role == ItemRole.DecorationRole and column:
            return swatch(self.color_of(*self._group(row, column)))
        return None

    def _group(self, row: int, column: int) -> tuple[Labeling, int]:
        assert self.found.moves is not None
        groups = self.found.moves[0].first if column == 1 else self.found.moves[0].second
        return groups, int(groups.labels[self.picked[row]])
