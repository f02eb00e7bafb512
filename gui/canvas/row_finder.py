"""The field that finds a row by its name."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal, Slot
from PySide6.QtWidgets import QCompleter, QLineEdit

from core.base.arrays import Integers
from core.data.name_search import find_named_rows
from core.engine.scene import Scene
from core.methods.clustering import LEFT_OUT
from core.methods.protocol import NOISE
from core.model.project import Project
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import name_of_row, say, tr
from gui.common.properties import having

_MOST_LISTED = 9
_LONGEST = 40  # characters
_DELAY_MS = 80


def _search(project: Project, text: str) -> Iterator[object]:
    names = None if project.captions is None else project.table.columns[project.captions]
    yield (yield from find_named_rows(project.table, names, text))


def _describe(scene: Scene, row: int) -> str:
    name = name_of_row(scene.project, row)[:_LONGEST]
    if scene.clustering is None:
        return name
    if (cluster := scene.clustering.label_of_row(row)) == LEFT_OUT:
        return name + " · " + tr("Left out")
    is_noise = cluster == NOISE
    where = say(scene.clustering.noise_name) if is_noise else tr("cluster {c}", c=cluster + 1)
    return name + " · " + where


class RowFinder(QLineEdit):
    """Lists the matches as a person types. A click or Enter selects one, or all of them."""

    found = Signal(object)  # the rows that were selected

    def __init__(self, context: Context) -> None:
        super().__init__()
        having(self, accessibleName=tr("Find a row"), objectName="filter", clearButtonEnabled=True)
        self.setPlaceholderText(tr("Find a row"))
        self._engine, self._project = context.engine, context.engine.project
        self._rows: Integers | None = None  # None until the search has ended
        self._takes_first = False
        self._lines = QStringListModel(self)
        self.matches = QCompleter(self._lines, self)
        self.matches.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.matches.setMaxVisibleItems(_MOST_LISTED + 1)
        self.matches.setWidget(self)
        self.matches.activated[QModelIndex].connect(lambda index: self._take(index.row()))  # type: ignore[index]
        self._worker = BackgroundWorker("find a row", context, self)
        self._worker.yielded.connect(self._list)
        self._delay = self._worker.make_delay(_DELAY_MS, self._start)
        self.textEdited.connect(self._on_edited)
        self.returnPressed.connect(self._on_return)
        context.engine.project_changed.connect(self._on_project_changed)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        has_names = project.captions is not None
        by_name = tr("Type part of a row's name, or its number")
        self.setToolTip(by_name if has_names else tr("Type a row's number"))
        if project.document_id is not self._project.document_id:
            self._project = project
            self.clear()

    @Slot()
    def _on_edited(self) -> None:
        self._worker.cancel()
        self._rows, self._takes_first = None, False
        self._delay.start()

    @Slot()
    def _on_return(self) -> None:
        if self._rows is None or not self._popup_is_open:
            self._takes_first = True
            self._start()

    @property
    def _popup_is_open(self) -> bool:
        return (popup := self.matches.popup()) is not None and popup.isVisible()

    def _start(self) -> None:
        self._delay.stop()
        self._rows, self._project = None, self._engine.scene.project
        if self.text().strip():
            self._worker.start(_search(self._project, self.text()))
        elif popup := self.matches.popup():
            popup.hide()

    @Slot(object)
    def _list(self, rows: object) -> None:
        scene, popup = self._engine.scene, self.matches.popup()
        if not isinstance(rows, np.ndarray) or scene.project.table is not self._project.table:
            return
        self._rows = rows
        if self._takes_first and len(rows):
            self._take(0)
        elif self.hasFocus() and popup:
            lines = [_describe(scene, row) for row in rows[:_MOST_LISTED].tolist()]
            lines += [tr("Select all {n:,} matches", n=len(rows))] * (len(rows) > 1)
            self._lines.setStringList(lines or [tr("No row matches.")])
            width = max(self.width(), popup.sizeHintForColumn(0) + 24)
            popup.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.matches.complete(self.rect().adjusted(self.width() - width, 0, 0, 0))
            popup.setCurrentIndex(popup.model().index(0, 0))

    def _take(self, line: int) -> None:
        rows, table = self._rows, self._engine.scene.project.table
        if rows is None or not len(rows) or table is not self._project.table:
            return
        if line < min(len(rows), _MOST_LISTED):
            rows = rows[line : line + 1]
        selected = np.zeros(len(table), bool)
        selected[rows] = True
        if popup := self.matches.popup():
            popup.hide()
        self._engine.select_rows(selected)
        self.found.emit(np.sort(rows))
