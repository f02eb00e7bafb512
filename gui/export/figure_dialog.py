"""The dialog that exports a figure: which one, its size and format, and a preview."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSizeF, Qt, Slot
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QSpinBox, QWidget

from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.export.choices import Choice, backgrounds, dialog_button
from gui.export.page import FIGURE_PAGES, LARGEST, SMALLEST, TYPE_SIZE, Page
from gui.widgets.basics import STRETCH, column, form, holder, label, row

_PREVIEW = 1400  # pixels, at most, on the longer side


def formats() -> dict[str, str]:
    return {".png": tr("PNG image"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}


def _preview(figure: Figure, page: Page) -> Iterator[QImage]:
    from gui.export.pictures import as_image

    yield as_image(figure, page, min(1, _PREVIEW / max(page.width, page.height)))


class _Preview(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.image = context, QImage()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(360, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @Slot(object)
    def set_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        theme, ratio = self._context.theme, self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.hover))
            if self.image.isNull():
                return
            room = (QSizeF(self.width() - 24, self.height() - 24) * ratio).toSize()
            image = self.image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
            sheet = QRectF(QPointF(), image.deviceIndependentSize())
            sheet.moveCenter(QRectF(self.rect()).center())
            painter.fillRect(sheet.adjusted(-1, -1, 1, 1), QColor(theme.edge))
            painter.drawImage(sheet.topLeft(), image)


class FigureDialog(QDialog):
    def __init__(self, context: Context, worker: BackgroundWorker, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export a figure"))
        self._worker = worker
        self.which = Choice(tr("Figure"), {})
        self.format = Choice(tr("Format"), {text: ending for ending, text in formats().items()})
        pages = {tr(name): page for name, page in FIGURE_PAGES.items()}
        self.preset = Choice(tr("Size"), {**pages, tr("Custom"): None})
        self.sides = [
            having(
                QSpinBox(),
                minimum=SMALLEST,
                maximum=LARGEST,
                singleStep=100,
                keyboardTracking=False,
                accessibleName=name,
            )
            for name in (tr("Width in pixels"), tr("Height in pixels"))
        ]
        self.background, self.preview = backgrounds(), _Preview(context)
        self._print_size = label(role="note", wrap=True)
        self.save, self.copy = dialog_button(tr("Save…"), default=True), dialog_button(tr("Copy"))
        close = dialog_button(tr("Close"))

        fields, sides = form(), row(self.sides[0], label("×"), self.sides[1])
        for stretched in (0, 2):
            sides.setStretch(stretched, 1)
        for choice in (self.which, self.format, self.background, self.preset):
            fields.addRow(choice.accessibleName(), choice)
        fields.addRow(tr("Pixels"), sides)
        hint = label(tr("A tab's plots join the list once it has drawn them."), "note", wrap=True)
        side = holder(
            column(
                fields,
                self._print_size,
                STRETCH,
                hint,
                row(self.save, self.copy, close),
                gap=MARGIN,
            )
        )
        side.setFixedWidth(max(320, side.minimumSizeHint().width()))
        self.setLayout(row(side, self.preview, margin=MARGIN, gap=MARGIN))
        self.resize(1040, 520)

        worker.yielded.connect(self.preview.set_image)
        self.preset.currentIndexChanged.connect(self._apply_preset)
        for box in self.sides:
            box.valueChanged.connect(self._select_custom_size)
        for choice in (self.which, self.background):
            choice.currentIndexChanged.connect(self._redraw)
        close.clicked.connect(self.reject)
        self._apply_preset()

    @property
    def page(self) -> Page:
        page: Page = self.preset.value or Page(self.sides[0].value(), self.sides[1].value())
        return replace(page, theme=self.background.value)

    def present(self, figures: Sequence[Figure]) -> None:
        with QSignalBlocker(self.which):
            self.which.offer({figure.name: figure for figure in figures})
        self.preview.set_image(QImage())
        self.open()
        self.which.setFocus()
        self._redraw()

    def done(self, result: int) -> None:
        """Close the dialog and drop the figures, which would keep their data in memory."""
        super().done(result)
        self._worker.cancel()
        self.which.offer({})

    def _apply_preset(self) -> None:
        if page := self.preset.value:
            for box, side in zip(self.sides, (page.width, page.height), strict=True):
                with QSignalBlocker(box):
                    box.setValue(side)
        self._redraw()

    def _select_custom_size(self) -> None:
        with QSignalBlocker(self.preset):
            self.preset.setCurrentIndex(self.preset.count() - 1)
        self._redraw()

    def _redraw(self) -> None:
        page = self.page
        self._print_size.setText(
            tr(
                "{width:.0f} × {height:.0f} mm at {dpi} dpi, with type of {points:.0f} pt",
                width=25.4 * page.width / page.dpi,
                height=25.4 * page.height / page.dpi,
                dpi=page.dpi,
                points=72 * TYPE_SIZE * page.zoom / page.dpi,
            )
        )
        if self.which.count():
            self._worker.start(_preview(self.which.value, page))
