"""Any two pinned results against each other, or one against the present result."""

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.base.arrays import Mask
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from core.engine.scene_edits import as_pin
from core.model.pin_comparison import PinComparison, compare_pins
from core.model.project import Pin
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import say, sentences, tr
from gui.common.pin_titles import differences
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.pages.compare.pin_side import PinSide
from gui.widgets.basics import column, holder, label, row
from gui.widgets.cross_view import CrossView
from gui.widgets.stopped import StoppedNotice
from gui.widgets.thumbnails import MOST_DOTS

_MOST_MARKED = MOST_DOTS // 4


class PinsPart(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self.comparison: PinComparison | None = None
        self._subject: object = None
        self._is_same = False  # whether both sides are one result
        self._drawn_in: object = None
        self._chosen: tuple[int, list[int]] | None = None  # by a person, among so many pins
        self._picked: Mask | None = None  # of the compared rows
        self._selected: Mask | None = None  # the same, of the table's rows
        self.worker = BackgroundWorker("pins", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._restart)
        self.sides = PinSide(context, tr("From")), PinSide(context, tr("To"))
        self._sides = holder(row(*self.sides, gap=MARGIN))
        self.view, self.note = CrossView(context), label(role="muted", wrap=True)
        self.empty = having(label(role="muted", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            layout := column(self.stopped, self._sides, self.note, self.view, self.empty)
        )
        self._layout = layout
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP)
        for part, stretch in ((self._sides, 3), (self.view, 7), (self.empty, 7)):
            layout.setStretchFactor(part, stretch)
        for side in self.sides:
            side.choice.activated.connect(self._on_chosen)
        self.view.rows_picked.connect(self._select)
        self._engine.scene_changed.connect(self._refresh)

    def as_figures(self) -> list[Figure]:
        titles = " → ".join(side.choice.currentText() for side in self.sides)
        return self.view.flows.as_figures(f"{titles}\n{self.view.headline.text()}")

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def _restart(self) -> None:
        self._subject = None
        self._refresh()

    @Slot()
    def _on_chosen(self) -> None:
        indices = [side.choice.currentIndex() for side in self.sides]
        self._chosen = len(self._engine.scene.project.pins), indices
        self._refresh()

    def _indices(self, pins: tuple[Pin, ...], present: Pin | None) -> list[int]:
        """Return the person's choice, or else the last pin against the present result."""
        if self._chosen and self._chosen[0] == len(pins):
            return self._chosen[1]
        self._chosen = None
        is_pinned = len(pins) > 1 and present is not None and present.has_clusters_of(pins[-1])
        return [len(pins) - 1 - is_pinned, len(pins) - is_pinned]

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene = self._engine.scene
        pins, present = scene.project.pins, as_pin(scene)
        self._sides.setVisible(bool(pins))
        for side, index in zip(self.sides, self._indices(pins, present), strict=True):
            side.set_pins(pins, index)
        first, second = (side.pin or present for side in self.sides)
        if not (pins and first and second):
            advice = tr(
                "Pin this run, and then change the method, k or the columns. "
                "This page shows which rows move."
            )
            self._subject = None
            self.worker.cancel()
            self._show_none(say(scene.problem or tr("Working…")) if pins else advice)
            return
        for side, pin in zip(self.sides, (first, second), strict=True):
            side.details.setText(" · ".join(differences(pin, (first, second))))
        about = [(pin.model, pin.colors, pin.annotations, pin.merges) for pin in (first, second)]
        if (subject := (about, scene.project.table)) != self._subject:
            self._subject, self._is_same = subject, first.has_clusters_of(second)
            self._show_none(tr("Working…"))
            self.worker.start(compare_pins(first, second, scene.project.table))
        if self._selected is not None and scene.selected_rows is not self._selected:
            self._picked = self._selected = None
            self.view.forget_picked()
            self._draw()
        elif scene.projection is not self._drawn_in:
            self._draw()

    def _show_none(self, why: str) -> None:
        self.comparison = self._picked = self._selected = None
        self.view.set_table(None)
        self.view.hide()
        self.note.hide()
        self.empty.setText(why)
        self.empty.show()
        self._draw()

    @Slot(object)
    def _take(self, comparison: PinComparison) -> None:
        if not len(comparison.rows):
            self._show_none(tr("They have no rows in common"))
            return
        self.comparison, notes = comparison, []
        if self._is_same:
            notes.append(tr("Both sides are the same result. Change the method, k or the columns."))
        if n := comparison.unshared:
            notes.append(
                tr("{n:,} {n:row is|rows are} in only one of the two, and not compared.", n=n)
            )
        if n := int(np.count_nonzero(comparison.rows < 0)):
            notes.append(
                tr(
                    "{n:,} {n:row is|rows are} no longer in the data, "
                    "and cannot be shown or selected.",
                    n=n,
                )
            )
        self.note.setText(sentences(notes))
        self.note.setVisible(bool(notes))
        self.empty.hide()
        self.view.show()
        self.view.set_table(comparison.cross)
        # Many clusters need more of the height.
        self._layout.setStretchFactor(self.view, min(14, 3 + max(comparison.cross.counts.shape)))
        self._draw()

    @Slot(object)
    def _select(self, picked: Mask | None) -> None:
        if (comparison := self.comparison) is None:
            return
        rows = np.zeros(len(comparison.table), bool)
        if picked is not None:
            rows[comparison.rows[picked & (comparison.rows >= 0)]] = True
        n = int(np.count_nonzero(rows))
        self._picked, self._selected = (picked, rows) if n else (None, None)
        self.view.show_picked(tr("{n:,} {n:row|rows} selected", n=n) if n else "")
        self._engine.select_rows(self._selected)
        self._draw()

    def _draw(self) -> None:
        """Plot some rows where the canvas has them, and last some of the selected ones."""
        comparison, projection = self.comparison, self._engine.scene.projection
        self._drawn_in = projection
        for side in self.sides:
            side.plot.sketch = None
            side.plot.update()
        if not (comparison and projection and projection.space.table is comparison.table):
            return
        marked = np.empty(0, np.int64) if self._picked is None else np.flatnonzero(self._picked)
        marked = marked[sample_rows(len(marked), _MOST_MARKED)]
        drawn = np.r_[sample_rows(len(comparison.rows), MOST_DOTS - _MOST_MARKED), marked]
        found = [
            None if row < 0 else projection.space.point_of(row)
            for row in comparison.rows[drawn].tolist()
        ]
        is_found = np.array([point is not None for point in found])
        points = np.array([point for point in found if point is not None], np.int64)
        spots = Plane(projection).flatten(projection.coordinates[points])[:, :2]
        for side, (labels, _, colors) in zip(
            self.sides, (comparison.cross.first, comparison.cross.second), strict=True
        ):
            side.plot.sketch = spots, np.r_[colors, -1][labels[drawn[is_found]]]
            side.plot.marked = int(is_found[len(drawn) - len(marked) :].sum())
