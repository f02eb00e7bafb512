"""The parts of the Segments page, and the work that fills them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from core.analysis.profiles.findings import Finding, findings_of
from core.analysis.profiles.measures import Line
from core.analysis.profiles.profile import find_profile
from core.analysis.profiles.records import Profile
from core.base.arrays import Mask
from core.base.messages import Progress
from core.engine.scene import Scene
from core.engine.score_controller import Score
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.pages.segments.boxes import box_figure
from gui.pages.segments.card import SegmentCard
from gui.pages.segments.controls import Controls, Legend, View
from gui.pages.segments.line_chart import LineChart, LineDrawing
from gui.pages.segments.segments import MOST_SEGMENTS, Segments
from gui.pages.segments.table import ProfileTable
from gui.widgets.basics import STRETCH, column, holder, label, push_button, row
from gui.widgets.stopped import StoppedNotice


def _profile_job(scene: Scene) -> Iterator[Progress | Segments]:
    assert scene.clustering is not None
    profile = yield from find_profile(scene.clustering, scene.project.describing_columns)
    groups = Segments(scene, profile, {}).groups[1:]
    yield Segments(scene, profile, (yield from findings_of(profile, groups)))


def _rows_job(segments: Segments, group: int, line: Line | None) -> Iterator[Mask]:
    yield segments.rows(group) & (line.rows() if line else True)


class SegmentsContent(QWidget):
    """It does no work while it is hidden. The last profile stays, disabled, until the next."""

    rows_selected = Signal(object)  # the Column of the cell that was clicked, or None

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self.segments: Segments | None = None
        self._asked: object = None  # what the profile that is wanted depends on
        self._findings: dict[int, list[Finding]] = {}
        self._profile: Profile | None = None  # that profile, once it is ready
        self._group = 0
        self._clicked: Line | None = None
        self.worker = BackgroundWorker("profiles", context, self, stoppable=True)
        self._row_finder = BackgroundWorker("profile rows", context, self)
        self.controls, self.legend = Controls(context), Legend(context)
        self.table, self.chart = ProfileTable(context), LineChart(context)
        self.card, self._views = SegmentCard(context), QStackedWidget()
        self._views.addWidget(self.table)
        self._views.addWidget(self.chart)
        self.notes = having(label(role="note", wrap=True), margin=MARGIN // 2, indent=MARGIN // 2)
        layout = column(self.controls, self.notes, self._views, self.legend, self.card, gap=0)
        layout.setStretchFactor(self._views, 1)
        self._body = holder(layout)
        self.waiting = having(
            label(role="muted", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.finish = push_button(tr("Run to the end"))
        finishing = row(STRETCH, self.finish, STRETCH)
        self._empty = holder(column(STRETCH, self.waiting, finishing, STRETCH, margin=MARGIN))
        self.stopped = StoppedNotice(context, self, Score.STABILITY)
        self.stopped.setContentsMargins(MARGIN, MARGIN // 2, MARGIN, 0)
        self.stopped.watch(self.worker, self._start)
        self.preview = having(label(role="strong", wrap=True), margin=MARGIN)
        self.setLayout(layout := column(self.stopped, self._empty, self._body, self.preview, gap=0))
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)

        self.finish.clicked.connect(engine.run_to_end)
        self.worker.yielded.connect(self._take)
        self._row_finder.yielded.connect(self._select)
        self.controls.changed.connect(self._show)
        for part in (self.table, self.chart, self.card):
            part.group_chosen.connect(self._choose)
        for asked in (self.table.rows_asked, self.chart.plot.clicked, self.card.rows_asked):
            asked.connect(self._find_rows)
        self.table.overflow_changed.connect(self.controls.set_overflowing)
        self.table.rename_asked.connect(self.card.rename)
        engine.scene_changed.connect(self._refresh)
        context.appearance.changed.connect(self._show)

    def as_figures(self) -> list[Figure]:
        """Return the line chart, and the box plots of the current column or else the first."""
        if (segments := self.segments) is None or not segments.clusters:
            return []
        drawing = LineDrawing.of(segments, self.controls.options, None)
        lines = self.table.cells.lines[max(0, self.table.currentIndex().row()) :]
        lines = [line for line in lines if line.column.statistics and not line.is_share]
        lines = lines if self.controls.view is not View.LINES else []
        boxes = list(map(partial(box_figure, segments), lines[:1]))
        figures = [drawing.figure()] if drawing.lines else []
        return boxes + figures if self.controls.view is View.BOXES else figures + boxes

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_score(Score.STABILITY, True, self)
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self._engine.want_score(Score.STABILITY, False, self)
        if self.worker.is_busy:
            self.worker.cancel()
            self._asked = None

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene = self._engine.scene
        is_final = scene.at_end and scene.clustering is not None and not scene.is_preview
        asked = (scene.clustering, scene.project.describing_columns) if is_final else None
        if asked != self._asked:
            self._asked, self._profile = asked, None
            self._start()
        is_coming = is_final or (scene.run is None and self._engine.is_busy) or scene.is_preview
        is_coming |= self._engine.is_busy and self._engine.playhead > scene.state.index
        old = self.segments
        if self._profile:
            self.segments = Segments(scene, self._profile, self._findings)
        elif not (is_coming and old and old.scene.project.document_id is scene.project.document_id):
            self.segments = None
        self.finish.setVisible(not (is_coming or scene.problem))
        self.preview.setVisible(scene.is_preview)
        if scene.is_preview and scene.clustering:
            note = tr(
                "The preview of k = {k} is on the Plot page. Click that k to see it here.",
                k=scene.clustering.k,
            )
            self.preview.setText(note)
            self.waiting.clear()
        elif scene.problem:
            self.waiting.setText(say(scene.problem))
        elif is_coming:
            self.waiting.setText(tr("Working…"))
        else:
            self.waiting.setText(tr("The segments are compared here once the run has ended."))
        self._show()

    def _start(self) -> None:
        self._row_finder.cancel()
        if self._asked:
            self.worker.start(_profile_job(self._engine.scene))
        else:
            self.worker.cancel()

    @Slot(object)
    def _take(self, found: Segments | Progress) -> None:
        if isinstance(found, Segments):
            self._profile, self._findings = found.profile, found.findings
            self._refresh()

    @Slot()
    def _show(self) -> None:
        segments = self.segments
        if self._profile is None and self._body.isAncestorOf(self.window().focusWidget() or self):
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocus()  # which keeps the focus on the page while the body is disabled
        self._empty.setVisible(segments is None)
        self._body.setVisible(segments is not None)
        self._body.setEnabled(self._profile is not None)
        if segments is None or self._profile is None:
            return
        if self._group not in segments.groups[1:] and self._group != -1:
            self._group = segments.groups[min(1, len(segments.groups) - 1)]
        group = segments.overall if self._group == -1 else self._group
        self.controls.set_segments(segments)
        options, view = self.controls.options, self.controls.view
        shown = self.chart if view is View.LINES else self.table
        self._views.setCurrentWidget(shown)
        has_focus = self.window().focusWidget() is self
        self.setFocusProxy(shown)
        shown.show_segments(segments, options, group)
        self.legend.show_view(view, options.measure, self.table.cells.lines)
        self.card.show_segment(segments, group)
        result, k = segments.scene.result, segments.profile.k
        notes = [say(note) for note in result.merge_notes] if result else []
        if k > MOST_SEGMENTS:
            notes.append(tr("The {n:,} largest of {k:,} segments are shown.", n=MOST_SEGMENTS, k=k))
        if not k:
            notes.append(tr("Every row is noise. Change the method’s settings to find segments."))
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        if has_focus:
            shown.setFocus()

    @Slot(int)
    def _choose(self, group: int) -> None:
        self.card.commit()
        self._group = -1 if self.segments and group == self.segments.overall else group
        self._show()

    @Slot(int, object)
    def _find_rows(self, group: int, line: Line | None) -> None:
        self._choose(group)
        if self.segments and self._profile and (line is None or line.profile is self._profile):
            self._clicked = line
            self._row_finder.start(_rows_job(self.segments, group, line))

    @Slot(object)
    def _select(self, rows: Mask) -> None:
        self._engine.select_rows(rows)
        self.rows_selected.emit(self._clicked and self._clicked.column.column)
