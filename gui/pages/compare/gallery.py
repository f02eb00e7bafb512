"""Every method against the data sets of the gallery. A click opens that pair."""

from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from core.base.messages import Message
from core.data.generators import GALLERY
from core.engine.run_controller import END
from core.model.comparisons import GalleryRow, every_method, try_gallery
from core.model.document import Document
from core.model.project import Project
from core.model.result import Result
from core.model.trial_summary import TrialSummary
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN
from gui.widgets.basics import Scroller, column, label, row
from gui.widgets.plot_button import PlotButton
from gui.widgets.stopped import StoppedNotice
from gui.widgets.thumbnails import draw_sketch
from gui.widgets.tiles import Tile, draw_tiles
from gui.widgets.trial_grid import describe_groups

_NAMES_WIDTH = 88  # pixels


class GalleryPart(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._methods = [say(method.title) for method in every_method()]
        self.summaries: dict[str, TrialSummary] = {}
        self.worker = BackgroundWorker("gallery trials", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._resume)
        self.buttons: dict[str, list[PlotButton]] = {}
        self._arrows = QButtonGroup(self, exclusive=False)  # in which the arrow keys move
        header, grid = row(gap=0), having(QGridLayout(), spacing=0)
        grid.setContentsMargins(0, 0, 0, 0)
        for title in self._methods:
            heading = having(
                label(title, "heading", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter
            )
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            header.addWidget(heading, 1)
        for down, key in enumerate(GALLERY):
            self._add_row(grid, down, key)
        self.scroller = having(Scroller(), objectName="sheet")
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.scroller.fill(grid)
        header.setContentsMargins(_NAMES_WIDTH, 0, 10, 0)
        notes = [
            tr("Each method has its default settings, and the data set's k if it needs one."),
            tr("Figures are adjusted Rand indices against the known classes."),
            tr("Gray is noise. Click a plot to open that data with that method."),
        ]
        note = label(sentences(notes), "note", wrap=True)
        self.setLayout(layout := column(note, self.stopped, header, self.scroller))
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, 0)

    def as_figures(self) -> list[Figure]:
        """Return the data sets that are in sight, against every method."""
        rows = [row for row in self.buttons.values() if not row[0].visibleRegion().isEmpty()]
        tiles = [
            Tile(partial(draw_sketch, button.sketch), button.text(), " ".join(button.captions))
            for button in chain(*rows)
        ]
        paint = partial(draw_tiles, tiles, columns=len(self._methods))
        note = tr("Figures are adjusted Rand indices against the known classes.")
        return [Figure(tr("Methods against data sets"), paint, note=note)] if tiles else []

    def showEvent(self, _: QShowEvent) -> None:
        self._resume()

    def hideEvent(self, _: QHideEvent) -> None:
        self.worker.cancel()

    def resizeEvent(self, _: QResizeEvent) -> None:
        width = (self.width() - _NAMES_WIDTH - 2 * MARGIN) / len(self._methods)
        for button in chain(*self.buttons.values()):
            button.setFixedHeight(round(0.75 * width) + button.text_height)

    def _add_row(self, grid: QGridLayout, down: int, key: str) -> None:
        name = label(tr(GALLERY[key].title), "small", wrap=True)
        name.setToolTip(as_tooltip(tr(GALLERY[key].about)))
        name.setFixedWidth(_NAMES_WIDTH)
        grid.addWidget(name, down, 0)
        self.buttons[key] = [PlotButton(self._context, 1, has_title=False) for _ in self._methods]
        for index, button in enumerate(self.buttons[key]):
            button.set_content(self._title(key, index), None, [], "…", "")
            button.clicked.connect(partial(self._open, key, index))
            self._arrows.addButton(button)
            grid.addWidget(button, down, index + 1)
            grid.setColumnStretch(index + 1, 1)

    def _title(self, key: str, index: int) -> str:
        return f"{tr(GALLERY[key].title)} · {self._methods[index]}"

    def _resume(self) -> None:
        done = {key for key, row in self.summaries.items() if len(row.trials) == len(self._methods)}
        self.worker.start(try_gallery([key for key in GALLERY if key not in done]))

    @Slot(object)
    def _take(self, item: object) -> None:
        if not isinstance(item, GalleryRow):
            return
        key, summary = item
        self.summaries[key], index = summary, len(summary.trials) - 1
        button, title = self.buttons[key][index], self._title(key, index)
        if isinstance(problem := summary.trials[index].result, Message):
            button.set_content(title, None, [], say(problem), "")
        elif preview := summary.previews[index]:
            score = summary.agreement[index, -1]
            caption = f"k = {preview.k}" if np.isnan(score) else f"{score:z.2f}"
            hint = "\n".join([describe_groups(preview), tr("Click to open it.")])
            button.set_content(title, preview[:2], [caption], "", hint)

    def _open(self, key: str, index: int, *_: object) -> None:
        trials = self.summaries[key].trials
        if index < len(trials) and isinstance(result := trials[index].result, Result):
            self._context.documents.before_replacing(partial(self._show, result.project))

    def _show(self, project: Project) -> None:
        self._context.engine.show_document(Document(replace(project, document_id=object())), END)
        self._context.actions["page_plot"].trigger()
