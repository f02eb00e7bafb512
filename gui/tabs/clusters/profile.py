"""One cluster described: its rule, its typical and outlying rows, and its columns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QGridLayout, QWidget

from core.analysis.cluster_detail import find_detail
from core.analysis.examples import EXAMPLES
from core.base.messages import Message, Progress
from core.engine.scene import Scene
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import name_of_row, say, tr
from gui.tabs.clusters.exemplar import ExemplarCard
from gui.tabs.clusters.spreads import ClusterHistograms, Spreads
from gui.widgets.basics import Line, Link, column, holder, label


def _compute_profile(scene: Scene, cluster: int) -> Iterator[ClusterHistograms | Progress]:
    clustering = scene.clustering
    assert clustering is not None
    found = yield from find_detail(clustering, cluster)
    means = yield from scene.profile_means()
    yield ClusterHistograms(scene, found, means)


class ProfileCard(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self._wanted: tuple[Scene, int] | None = None
        self.histograms: ClusterHistograms | None = None
        self.worker = BackgroundWorker("profile", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        # A drag in live mode makes results faster than they can be described.
        self.delay = self.worker.make_delay(40, self.start)
        self.title, self.rule = Line("heading"), label(role="strong", wrap=True)
        self.quality = label(role="note", wrap=True)
        self.spreads = Spreads(context)
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        self.examples = [[Link() for _ in range(EXAMPLES)] for _ in range(2)]
        for side, title in enumerate((tr("Most typical"), tr("Farthest out"))):
            grid.addWidget(label(title, "note"), 0, side)
            grid.setColumnStretch(side, 1)
            for place, link in enumerate(self.examples[side]):
                link.clicked.connect(partial(self._select, side, place))
                grid.addWidget(link, place + 1, side)
        self.exemplar = ExemplarCard(context)
        self._body = holder(
            column(
                self.exemplar,
                holder(column(self.rule, self.quality, margin=8, gap=2), "card"),
                grid,
                self.spreads,
                gap=10,
            )
        )
        self.setLayout(column(self.title, self._body))

    def set_scene(self, scene: Scene, cluster: int) -> None:
        """Start computing a cluster's profile. The last one stays, grayed, until it is ready."""
        self.setVisible(scene.at_end and 0 <= cluster < len(scene.names))
        if self.isHidden():
            self._wanted = None
            self.worker.cancel()
            self._show(None)
            return
        self.title.setText(f"{cluster + 1} · {say(scene.names[cluster])}")
        before, self._wanted = self._wanted, (scene, cluster)
        is_same = before is not None and (before[0].state, before[1]) == (scene.state, cluster)
        if not is_same:
            self.worker.cancel()
            self._body.setEnabled(False)
            self.delay.start()
        elif self.histograms and self._body.isEnabled():
            self._show(replace(self.histograms, scene=scene))

    def start(self) -> None:
        if self._wanted:
            self.worker.start(_compute_profile(*self._wanted))

    @Slot(object)
    def _take(self, histograms: ClusterHistograms | Progress) -> None:
        if isinstance(histograms, ClusterHistograms) and self._wanted:
            self._show(replace(histograms, scene=self._wanted[0]))

    def _show(self, histograms: ClusterHistograms | None) -> None:
        self.histograms = histograms
        self._body.setEnabled(True)
        self._body.setVisible(histograms is not None)
        self.spreads.set_histograms(histograms)
        if histograms is None:
            return
        self.exemplar.show_row(histograms.scene, histograms.profile.exemplar)
        rule = histograms.profile.rule
        self.rule.setText(say(rule.text if rule else Message("rule_none")))
        self.quality.setText(say(rule.quality) if rule else "")
        self.quality.setVisible(rule is not None)
        for links, rows in zip(
            self.examples, (histograms.profile.typical, histograms.profile.outlying), strict=True
        ):
            for place, link in enumerate(links):
                link.setVisible(place < len(rows))
                if place < len(rows):
                    link.show_text(name_of_row(histograms.scene.project, int(rows[place])))

    def _select(self, side: int, place: int, *_: object) -> None:
        if self.histograms:
            found = self.histograms.profile
            rows = np.zeros(len(self.histograms.scene.project.table), bool)
            rows[(found.typical, found.outlying)[side][place]] = True
            self._engine.select_rows(rows)
