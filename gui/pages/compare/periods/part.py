"""Label another file, compare it with the clustered one, and export it."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from core.base.job_registry import JobKind
from core.base.jobs import Work
from core.base.messages import Message, Problem
from core.data.source import ReadOptions
from core.io.exports.table_export import ENDINGS, check_target, write_labeled
from core.io.periods import PeriodComparison, compare_periods, following, matched_by
from core.io.prediction import label_table
from core.io.readers.new_rows import read_like
from core.model.project import Project
from core.model.result import Result
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.file_dialogs import dropped_file, table_kinds
from gui.common.messages import name_of_table, say, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.pages.compare.periods.views import MovesView, Overview, UnlikeView
from gui.widgets.basics import STRETCH, Line, button, column, holder, label, push_button, row
from gui.widgets.stopped import StoppedNotice


def _compare(path: Path, work: Work[Result], match_by: str | None) -> Work[PeriodComparison]:
    result = yield from work
    table = yield from read_like(result.space.table, path, ReadOptions())
    found = yield from compare_periods((yield from label_table(result, table)), "")
    is_possible = not match_by or any(column.name == match_by for column in found.possible_ids)
    return (yield from matched_by(found, match_by if is_possible else None))


def _update(
    found: PeriodComparison, work: Work[Result], match_by: str | None
) -> Work[PeriodComparison]:
    found = yield from following(found, (yield from work))
    if match_by not in (None, found.matches.columns[0].name if found.matches else ""):
        found = yield from matched_by(found, match_by)
    return found


def _shown(work: Work[PeriodComparison]) -> Iterator[object]:
    """Yield the comparison with all that the views ask of it, or else why there is none."""
    try:
        found = yield from work
    except Problem as problem:
        yield problem.message
    else:
        _ = found.shares, found.labeled.result.names, found.labeled.result.colors
        yield found


def _columns_of(project: Project) -> object:
    return project.table, project.column_uses


class PeriodsPart(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(acceptDrops=True)
        self._context, self._engine = context, context.engine
        self.comparison: PeriodComparison | None = None
        self._path: Path | None = None
        self._match_by: str | None = None
        self._asked = self._engine.project  # for which the last job was started
        self.worker = BackgroundWorker(
            "periods", context, self, stoppable=True, kind=JobKind.FOREGROUND
        )
        self.worker.yielded.connect(self._take)
        self.worker.ended.connect(self._refresh)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._compare_again)
        self.files, self.export = Line("strong"), push_button(tr("Export the labeled rows…"))
        top = row(self.files, button(context.actions["predict"], role="outlined"), self.export)
        top.setStretch(0, 1)
        self.again = push_button(tr("Compare again"))
        changed = tr("The result has changed. These figures are of the earlier result.")
        self.stale = holder(notice := row(label(changed, "caution", wrap=True), self.again))
        notice.setStretch(0, 1)
        self.overview, self.unlike = Overview(context), UnlikeView(context)
        self.moves, self.tabs = MovesView(context), QTabWidget()
        self.tabs.setAccessibleName(tr("Another file"))
        self.tabs.addTab(self.overview, tr("Shares and drift"))
        self.tabs.addTab(self.unlike, "")
        self.tabs.addTab(self.moves, tr("Who moved"))
        for view in (self.overview.widget(), self.unlike, self.moves.widget()):
            assert view is not None
            view.setContentsMargins(0, GAP + 2, 0, 0)
        self.empty = having(label(role="muted", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        choose = row(STRETCH, button(context.actions["predict"], role="primary"), STRETCH)
        self._invitation = holder(column(STRETCH, self.empty, choose, STRETCH, gap=MARGIN))
        self._found = holder(column(top, self.stale, self.tabs))
        self.setLayout(layout := column(self.stopped, self._found, self._invitation))
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP)
        self.again.clicked.connect(self._compare_again)
        self.export.clicked.connect(lambda: context.documents.after_edits(self._export))
        self.moves.id_chosen.connect(self._match)
        self._engine.scene_changed.connect(self._refresh)
        self._forget()

    def compare_with(self, path: Path) -> None:
        if self._asked.document_id is not self._engine.project.document_id:
            self._forget()
        self._path = path
        self._compare_again()

    def as_figures(self) -> list[Figure]:
        note = f"{self.files.text()}\n{self.moves.cross.headline.text()}"
        return self.moves.cross.flows.as_figures(note) if self.comparison else []

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a table. A project, or a table with no result to label it, is for the window."""
        path = dropped_file(event.mimeData())
        if path and path.suffix.lower() != ".centroid" and not self._engine.scene.problem:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self._context.documents.after_edits(lambda: self.compare_with(path))

    def _forget(self) -> None:
        self.worker.cancel()
        self._path = self._match_by = None
        self._show_none(
            tr(
                "Choose next month’s file, or drop it here. Its rows get these segments, and this "
                "page shows what has changed: the shares, the columns, and who moved."
            )
        )

    def _show_none(self, why: str) -> None:
        self.comparison = None
        self.empty.setText(why)
        self._found.hide()
        self._invitation.show()

    @Slot()
    def _compare_again(self) -> None:
        if self._path:
            self._show_none(tr("Labeling the rows of “{name}”…", name=self._path.name))
            self._context.player.run_to_end()
            self._start(_compare(self._path, self._engine.result(), self._match_by))

    @Slot(str)
    def _match(self, name: str) -> None:
        self._match_by = name
        if self.comparison and self._is_current:
            self._start(_update(self.comparison, self._engine.result(), name))
        else:
            self._compare_again()

    def _start(self, work: Work[PeriodComparison]) -> None:
        self._asked = self._engine.project
        self.worker.start(_shown(work))
        self._refresh()

    @property
    def _is_current(self) -> bool:
        project, asked = self._engine.project, self._asked
        return project.shares_run_with(asked) and _columns_of(project) == _columns_of(asked)

    @Slot()
    def _refresh(self) -> None:
        project, asked = self._engine.project, self._asked
        if self._path and project.document_id is not asked.document_id:
            self._forget()
        if not (self.comparison and self.isVisible()):
            return
        is_current = self._is_current
        is_edited = (project.merges, project.annotations) != (asked.merges, asked.annotations)
        if is_current and is_edited:
            self._start(_update(self.comparison, self._engine.result(), self._match_by))
            return
        why = tr("Working…") if self.worker.is_busy or self.worker.is_stopped else ""
        why = why if is_current else tr("The result has changed. Compare again first.")
        self.stale.setVisible(not is_current)
        having(self.export, enabled=not why, toolTip=why)

    @Slot(object)
    def _take(self, found: PeriodComparison | Message) -> None:
        if isinstance(found, Message):
            self._show_none(say(found))
            return
        self.comparison, labeled = found, found.labeled
        then, now = name_of_table(labeled.result.space.table), labeled.table.name
        self.files.setText(tr("Then: {then} · Now: {now}", then=then, now=now))
        self.tabs.setTabText(1, tr("Unlike any segment ({n:,})", n=len(found.unlike.places)))
        self._invitation.hide()
        self._found.show()
        for view in (self.overview, self.unlike, self.moves):
            view.show_comparison(found)
        self._refresh()

    def _export(self) -> None:
        if not (self.comparison and (source := self._path)):
            return
        labeled, context = self.comparison.labeled, self._context
        stem = tr("{name} clusters", name=source.stem)
        if not (path := context.files.save(tr("Save the labeled rows"), stem, table_kinds())):
            return
        every = context.actions["all_distances"].isChecked()

        def work() -> Work[None]:
            check_target(path, ENDINGS, source, labeled.result.space.table.source.path)
            yield from write_labeled(path, labeled, say=say, all_distances=every)

        wrote = tr("Wrote “{name}”.", name=path.name)
        self._engine.run_task(work(), lambda _: context.notices.post(wrote))
