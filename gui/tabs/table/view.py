"""The rows of the data, to be sorted, filtered, selected and typed in."""

from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelection, QSignalBlocker, Qt, Slot
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSizePolicy, QWidget

from core.base.arrays import Mask
from core.base.messages import Message
from core.data.column import Column
from core.engine.scene import Scene
from core.engine.score_controller import Score
from core.methods.protocol import NOISE
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.tabs.table.query import SCOPES, Query, list_rows
from gui.tabs.table.rows import Listing, Rows
from gui.widgets.basics import column, label, row
from gui.widgets.cells import swatch
from gui.widgets.cells_view import CellsView
from gui.widgets.stopped import StoppedNotice


class _RowsView(CellsView):
    """The view of the rows. Qt's selection only picks them; the model draws the shared one."""

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Rows of the data"), row_numbers=True)
        self._engine, self._actions = context.engine, context.actions
        self._picked: Mask | None = None
        self._is_following = False
        self.rows = Rows(context, self)
        self.rows.refused.connect(context.notices.post_problem)
        self.setModel(self.rows)
        having(self.horizontalHeader(), sortIndicatorShown=True, sortIndicatorClearable=True)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.horizontalHeader().sectionPressed.disconnect()  # a click sorts, and selects nothing
        self.horizontalHeader().sectionEntered.disconnect()

    def refresh(self, listing: Listing | None = None) -> None:
        before, self._is_following = self.rows.scene.selected_rows, True
        self.rows.refresh(listing)
        now = self.rows.scene.selected_rows
        is_foreign = now is not before and now is not self._picked
        if (is_foreign or listing) and self.state() == self.State.NoState:
            self.selectionModel().clearSelection()
        self._is_following = False
        if is_foreign and now is not None:
            order = self.rows.listing.rows
            listed = now
            if order is not None:
                listed = now[order] if len(now) == self.rows.listing.length else now[:0]
            if listed.any():
                self.verticalScrollBar().setValue(max(0, int(listed.argmax()) - 2))

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._is_following and self.rows.scene.project.table is self.rows.project.table:
            self._picked = self._picked_rows()
            self._engine.select_rows(self._picked)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, place = QMenu(self), self.currentIndex().column()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sort = self.horizontalHeader().setSortIndicator
        menu.addAction(
            tr("Sort up by this column"), partial(sort, place, Qt.SortOrder.AscendingOrder)
        )
        menu.addAction(
            tr("Sort down by this column"), partial(sort, place, Qt.SortOrder.DescendingOrder)
        )
        menu.addAction(tr("Do not sort"), partial(sort, -1, Qt.SortOrder.AscendingOrder))
        menu.addSeparator()
        menu.addActions(
            [self._actions[name] for name in ("copy", "leave_out", "put_back", "delete")]
        )
        menu.popup(event.globalPos())

    def delete_selection(self) -> None:
        project, gone = self.rows.project, self._picked_rows()
        shared = self.rows.scene.selected_rows
        if shared is not None and len(shared) == len(gone):
            listed = slice(None) if self.rows.listing.rows is None else self.rows.listing.rows
            gone[listed] |= shared[listed]
        self.clearSelection()
        self._engine.change_table(
            lambda table: table.without_rows(gone) if len(table) == len(gone) else table, project
        )

    def _picked_rows(self) -> Mask:
        picked, order = np.zeros(len(self.rows.project.table), bool), self.rows.listing.rows
        for block in self.selected_blocks():
            lines = slice(block.top(), block.bottom() + 1)
            picked[lines if order is None else order[lines]] = True
        return picked


class TableView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self._asked: tuple[object, ...] = ()
        self._document = context.engine.project.document_id
        self._scopes: object = None
        self._wanted: Column | None = None  # to scroll to, once the rows are listed
        self.table = _RowsView(context)
        self.filter = having(
            QLineEdit(), accessibleName=tr("Filter"), clearButtonEnabled=True, objectName="filter"
        )
        self.filter.setPlaceholderText(tr("Find text, or type: x > 5"))
        self.filter.setToolTip(tr("Compare a column with >, <, = or !=. Put ; between conditions."))
        self.scope = having(QComboBox(), accessibleName=tr("Rows to list"), maxVisibleItems=20)
        self.scope.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.note = label(role="note", wrap=True)
        self.worker = BackgroundWorker("listing", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        self.delay = self.worker.make_delay(120, self._ask)
        top = row(self.filter, self.scope)
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        self.stopped = StoppedNotice(context, self, Score.SILHOUETTE)
        self.stopped.watch(self.worker, self._ask_again)
        self.worker.stopped_changed.connect(self.note.clear)
        self.setLayout(column(top, self.stopped, self.table, self.note, margin=MARGIN))
        self.filter.textChanged.connect(lambda: self.delay.start())
        self.scope.activated.connect(self._ask)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._ask)
        context.engine.project_changed.connect(self._refresh)
        context.engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_score(Score.SILHOUETTE, True, self)
        self._refresh()

    def hideEvent(self, _: QHideEvent) -> None:
        self._engine.want_score(Score.SILHOUETTE, False, self)
        self.table.rows.was_typed_in = False

    @Slot(object)
    def show_column(self, wanted: Column | None) -> None:
        """Scroll to a column, and again when the rows that are being listed have set the widths."""
        self._wanted = wanted if self.worker.is_busy else None
        rows, header = self.table.rows, self.table.horizontalHeader()
        for place in range(len(rows.titles)) if wanted else ():
            if rows.column_at(place) is wanted:
                self.table.updateGeometries()
                spare = max(0, self.table.viewport().width() - header.sectionSize(place))
                self.table.horizontalScrollBar().setValue(
                    header.sectionPosition(place) - spare // 2
                )

    @Slot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        project, shown = self._engine.project, self.table.rows.scene
        if project.document_id is not self._document:
            self._document = project.document_id
            with QSignalBlocker(self.table.horizontalHeader()):
                self.table.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            self.filter.clear()
            self.scope.setCurrentIndex(0)
            self.table.refresh(Listing(len(project.table)))
        self.table.refresh()
        scene = self._engine.scene
        if (scene.project, scene.state, scene.bars) != (shown.project, shown.state, shown.bars):
            self.table.fit_columns()
        self._list_scopes(scene)
        self._ask()

    def _list_scopes(self, scene: Scene) -> None:
        listed = scene.run, len(scene.names), self._context.theme
        if listed == self._scopes:
            return
        self._scopes, chosen = listed, self.scope.currentData()
        self.scope.clear()
        for key, text in SCOPES.items():
            self.scope.addItem(tr(text), key)
        for cluster in range(len(scene.colors) if scene.run else scene.project.settings.k):
            self.scope.addItem(tr("Cluster {n}", n=cluster + 1), cluster)
            if cluster < len(scene.names):
                color = self._context.theme.clusters[scene.colors[cluster]]
                self.scope.setItemIcon(self.scope.count() - 1, swatch(color))
        if scene.clustering and scene.clustering.noise:
            self.scope.addItem(say(scene.clustering.noise_name), NOISE)
        self.scope.setCurrentIndex(max(0, self.scope.findData(chosen)))

    def _ask_again(self) -> None:
        self._asked = ()
        self._ask()

    @Slot()
    def _ask(self) -> None:
        """List the rows again if needed, but keep those that the user is selecting or editing."""
        rows, header = self.table.rows, self.table.horizontalHeader()
        scene = rows.scene
        if scene.project.table is not rows.project.table:
            return
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        sort_by = (
            header.sortIndicatorSection()
            if header.sortIndicatorSection() < len(rows.titles)
            else -1
        )
        query = Query(
            tuple(rows.titles),
            self.filter.text(),
            "all" if (scope := self.scope.currentData()) is None else scope,
            sort_by,
            descending,
        )
        by_table = query.scope == "all" and not query.text and rows.column_at(sort_by)
        scores = () if query.is_plain or by_table else (scene.state, scene.bars, scene.space)
        asked = query, scene.project.table, *scores
        if query.scope == "selected" and not self.table.selected_blocks():
            asked += (id(scene.selected_rows),)
        elif query.scope == "selected" and asked == self._asked[:-1]:
            return
        # As in a spreadsheet, typing moves no row until the list is asked for again.
        stays = rows.was_typed_in and rows.listing.rows is not None and self._asked[:1] == (query,)
        if asked == self._asked or stays:
            return
        self._asked, rows.was_typed_in = asked, False
        self.worker.cancel()
        if query.is_plain:
            self._take(Listing(len(scene.project.table)))
        else:
            self.note.setText(tr("Working…"))
            self.worker.start(list_rows(scene, query))

    @Slot(object)
    def _take(self, outcome: object) -> None:
        if isinstance(outcome, Message):
            self.note.setText(say(outcome))
        elif isinstance(outcome, Listing) and outcome.rows is None:
            self.table.refresh(outcome if self.table.rows.listing.rows is not None else None)
            self.note.setText(
                tr(
                    "Click a title to sort. Type to change a number. The last row "
                    "adds a point, and Delete removes rows."
                )
            )
        elif isinstance(outcome, Listing) and outcome.rows is not None:
            self.table.refresh(outcome)
            self.show_column(self._wanted)
            self._wanted = None
            self.note.setText(
                tr("{n:,} of {total:,} {total:row|rows}", n=len(outcome.rows), total=outcome.length)
            )
