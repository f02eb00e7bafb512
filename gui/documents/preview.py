"""A dialog that shows how a file was read, and lets the user correct the options."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from core.base.messages import Message, Progress
from core.data.source import ReadOptions
from core.data.table import Table
from core.io.readers.preview import FilePreview, PreviewReader
from core.io.readers.reading import is_matrix
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.documents.preview_grid import RawCells, RawView
from gui.documents.preview_options import OptionsForm
from gui.widgets.basics import Line, column, label, push_button, row

# The problems that different read options may fix.
_FIXABLE = (
    *("file_empty", "file_not_text", "unknown_encoding", "no_delimiter", "bad_delimiter"),
    *(
        "bad_quoting",
        "long_cell",
        "ragged_row",
        "header_row_too_far",
        "unknown_sheet",
        "no_numeric_column",
    ),
    "wrong_encoding",
)
_MOST_NOTES = 50


class PreviewDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._engine = context, context.engine
        self._reader: PreviewReader | None = None
        self.worker = BackgroundWorker("preview", context, self)
        self.file_preview = FilePreview()
        self.form, self.model = OptionsForm(), RawCells(context, self)
        self.grid = RawView(self.model)
        self._title, self.status = Line("caption"), Line("muted")
        self.problem = having(label(wrap=True), objectName="banner", margin=8)
        self.notes = having(QListWidget(), accessibleName=tr("Notes"), wordWrap=True)
        self.notes.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.notes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.notes.setMaximumHeight(self.fontMetrics().height() * 6)
        self.apply = having(push_button(tr("Open with these settings")), autoDefault=False)
        close = having(push_button(tr("Close")), autoDefault=False)
        right, foot = (
            column(self.problem, self.grid, self.notes),
            row(self.status, close, self.apply),
        )
        right.setStretchFactor(self.grid, 1)
        foot.setStretchFactor(self.status, 1)
        middle = row(self.form, right, gap=MARGIN)
        self.setLayout(column(self._title, middle, foot, margin=MARGIN, gap=10))
        self.setWindowTitle(tr("How the file was read"))
        self.resize(1120, 640)

        self.form.changed.connect(self._read)
        self.apply.clicked.connect(self._apply)
        close.clicked.connect(self.close)
        self.worker.yielded.connect(self._show_preview)
        context.actions["reading"].triggered.connect(self._show_current)
        self._engine.project_changed.connect(self._update_action)
        self._engine.table_read.connect(self._on_table_read)
        self._engine.reading_failed.connect(self._on_reading_failed)
        self._update_action()

    def show_file(self, path: Path, options: ReadOptions) -> None:
        self._reader = PreviewReader(path)
        self._title.setText(path.name)
        self.form.set_options(options)
        self._show_preview(FilePreview())
        self.show()
        self.raise_()
        self.activateWindow()
        self._read()

    def done(self, result: int) -> None:
        self.worker.cancel()
        self._reader = None  # it holds all of the file's cells
        super().done(result)

    @Slot()
    def _update_action(self) -> None:
        path, why_not = self._engine.project.table.source.path, ""
        if path is None:
            why_not = tr("This data did not come from a file.")
        elif is_matrix(path):
            why_not = tr("A .npy file can be read in one way only.")
        self._context.actions.allow("reading", why_not)

    @Slot()
    def _show_current(self) -> None:
        source = self._engine.project.table.source
        if source.path:
            self.show_file(source.path, source.given)

    @Slot(object)
    def _on_table_read(self, table: Table) -> None:
        if self._reader and self._reader.path != table.source.path:
            self.close()
        if not table.notes or not self._context.actions["reading"].isEnabled():
            return
        text = say(table.notes[0])
        if len(table.notes) > 1:
            text = tr(
                "“{name}” is open, with {n:,} notes on what was skipped or assumed.",
                name=table.name,
                n=len(table.notes),
            )
        # Someone who set the options has just seen the notes.
        if table.source.given == ReadOptions():
            self._context.notices.post(text, (tr("See how it was read"), self._show_current))

    @Slot(object, object, object)
    def _on_reading_failed(self, path: Path, options: ReadOptions, note: Message) -> None:
        if note.code in _FIXABLE and not is_matrix(path):
            choice = tr("Correct how it is read"), partial(self.show_file, path, options)
            self._context.notices.post(say(note), choice, alarming=True)

    @Slot()
    def _read(self) -> None:
        if self._reader:
            self.status.setText(say(Message("reading", name=self._reader.path.name)))
            self.apply.setEnabled(True)
            self.worker.start(self._reader.look(self.form.options))

    @Slot(object)
    def _show_preview(self, preview: FilePreview | Progress) -> None:
        if isinstance(preview, Progress):
            if not self.file_preview.is_whole and preview.fraction:
                self.status.setText(tr("Reading the rest: {share:.0%}", share=preview.fraction))
            return
        self.file_preview = preview
        self.form.show_detected(preview.found, preview.sheets, preview.is_declared)
        self.model.show(preview)
        self.grid.fit_columns()
        self.grid.show_start()
        self.problem.setText(say(preview.problem) if preview.problem else "")
        self.problem.setVisible(preview.problem is not None)
        self.notes.clear()
        self.notes.addItems([say(note) for note in preview.notes[:_MOST_NOTES]])
        self.notes.setVisible(bool(preview.notes))
        self.apply.setEnabled(preview.problem is None)
        rows, columns = preview.size
        size = tr("{n:,} {n:row|rows}, {m:,} {m:column|columns}", n=rows, m=columns)
        self.status.setText(size if rows and preview.is_whole else "")

    @Slot()
    def _apply(self) -> None:
        if self._reader:
            self._context.documents.before_replacing(
                partial(self._engine.open, self._reader.path, self.form.options)
            )
            self.accept()
