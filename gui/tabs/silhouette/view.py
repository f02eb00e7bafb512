"""The Silhouette tab."""

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.analysis.silhouette_bars import Bars, silhouette_notes
from core.base.messages import Message
from core.engine.score_controller import Score
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.theme import MARGIN
from gui.tabs.silhouette.chart import BarsChart
from gui.widgets.basics import STRETCH, check_box, column, label, push_button, row
from gui.widgets.stopped import StoppedNotice


class SilhouetteView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine, self._coloring = context.engine, context.actions["by_silhouette"]
        self.mean, self.note = label(role="figure"), label(role="note", wrap=True)
        self.exact = push_button(tr("Work it out exactly"))
        self.chart = BarsChart(context)
        self.selected = label(role="muted")
        self.select = push_button("")
        self.coloring = check_box(self._coloring)
        top = column(
            label(tr("MEAN SILHOUETTE"), "heading"),
            row(self.mean, STRETCH, self.exact),
            self.note,
            gap=0,
        )
        foot = row(self.selected, STRETCH, self.select)
        self.stopped = StoppedNotice(context, self, Score.SILHOUETTE)
        self.setLayout(column(self.stopped, top, self.chart, foot, self.coloring, margin=MARGIN))
        self.exact.clicked.connect(self._engine.score_exactly)
        self.select.clicked.connect(self._select_negative_or_clear)
        self._coloring.toggled.connect(self._ask)
        self._engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._ask()

    def hideEvent(self, _: QHideEvent) -> None:
        self._ask()

    def _ask(self) -> None:
        self._engine.want_score(Score.SILHOUETTE, self.isVisible() or self._coloring.isChecked())
        self._refresh()

    def _select_negative_or_clear(self) -> None:
        scene = self._engine.scene
        bars = scene.bars if scene.selection is None else None
        self._engine.select(bars.values < 0 if isinstance(bars, Bars) else None)

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene, chart = self._engine.scene, self.chart
        bars = scene.bars if isinstance(scene.bars, Bars) else None
        is_pending = scene.bars is None and scene.labels is not None
        # The last bars stay, faintly, until the next are ready.
        chart.is_stale = is_pending
        if not is_pending:
            chart.bars, chart.colors = bars, scene.colors
        chart.selection = scene.selection if bars else None
        chart.update()

        self.mean.setText(f"{bars.mean:z.4f}" if bars else "–")
        self.exact.setVisible(bool(bars and bars.sample))
        if isinstance(scene.bars, Message):
            note = say(scene.bars)
        elif bars and bars.sample:
            note = say(Message("silhouette_sampled", rows=bars.sample))
        elif bars:
            note = tr(
                "Near 1 a row is deep in its cluster, at 0 on a "
                "border, and below 0 closer to another."
            )
        elif is_pending:
            note = "" if Score.SILHOUETTE in scene.stopped_scores else tr("Working…")
        else:
            note = tr("Assign the points, or run to the end, to score them.")
        notes = silhouette_notes(scene.clustering, scene.project.method) if scene.clustering else []
        self.note.setText(sentences([note, *map(say, notes)]))
        count = 0 if scene.selection is None else int(np.count_nonzero(scene.selection))
        chosen = tr("{n:,} {n:row|rows} selected", n=count)
        self.selected.setText(chosen if count else tr("Drag over bars to select.") if bars else "")
        self.select.setText(tr("Clear") if count else tr("Select below 0"))
        self.select.setVisible(bool(count or (bars and (bars.values < 0).any())))
