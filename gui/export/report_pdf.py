"""Lay the report's elements out on pages, with Qt's rich text and the figures as vectors.

Qt would part a heading from what follows it, and divide a table's row. So each block is made a
document of its own, and is placed on the pages here.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import shiboken6
from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from core.base.jobs import Work
from core.base.messages import Message, Progress
from gui.common.theme import LIGHT
from gui.export.layout import draw_page
from gui.export.markup import Picture
from gui.export.report_rich_text import TYPE_SIZE, Break, breaks_of, document_of, font_of

_DPI, _MARGIN, _GAP = 96, 60, 7  # pixels
_HEADINGS = {"h2": 20, "h3": 10, "article": 12}  # the room above each
_LEAST_START = 170  # the room that a long block needs to begin on a page
_LONGEST_KEPT = 0.55  # of a page: a longer block may be divided


def as_pdf_pages(main: Element, title: str, path: Path) -> Work[bytes]:
    """Return the report's `main` element as a PDF, on the paper of the person's country."""
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, sizes = QPdfWriter(file), QPageSize.PageSizeId
    is_letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(sizes.Letter if is_letter else sizes.A4))
    writer.setResolution(_DPI)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setCreator("Centroid Lab")
    painter = QPainter(writer)
    try:
        pages, waiting = _Pages(writer, painter, title), list[Element]()
        for block in (block for section in main for block in section):
            is_note = block.tag == "p" and block.get("class")
            if block.tag in ("h1", "h2", "h3") or (waiting and is_note):
                waiting.append(block)
                continue
            for _ in pages.add(waiting, block):
                yield Progress(Message("writing", name=path.name))
            waiting = []
        if waiting:
            list(pages.add(waiting[:-1], waiting[-1]))
    finally:
        shiboken6.delete(painter)  # which ends the painting without holding the GIL
    return bytes(file.data().data())


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter, title: str) -> None:
        self._writer, self._painter, self._title = writer, painter, title
        self._width, self._height = writer.width() - 2 * _MARGIN, writer.height() - 2 * _MARGIN
        self._number, self._y = 1, 0.0
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.translate(_MARGIN, _MARGIN)
        self._draw_footer()

    def add(self, headings: list[Element], block: Element) -> Iterator[None]:
        """Add a block with the headings and notes that lead to it. Yield after each page."""
        first = [*headings, block][0]
        self._y += _HEADINGS.get(first.tag, 0) * bool(self._y)
        if first.get("class") == "part":
            self._make_room(self._height)
        if pictures := [part for part in block.iter() if isinstance(part, Picture)]:
            across = 2 if block.get("class") == "pair" else 1
            for n in range(0, len(pictures), across):
                self._add_pictures([] if n else headings, pictures[n : n + across], across)
                yield
            return
        document = document_of([*headings, block], self._width)
        height = document.size().height()
        self._make_room(height if height < _LONGEST_KEPT * self._height else _LEAST_START)
        breaks, start = [*breaks_of(document), Break(height)], Break(0)
        while True:
            self._draw_part(document, *start.header)
            limit = start.y + self._height - self._y
            fitting = (place for place in breaks if start.y < place.y <= limit)
            end = max(fitting, default=Break(min(limit, height)))
            self._draw_part(document, start.y, end.y)
            yield
            if end.y >= height:
                break
            self._turn()
            start = end if end.header[1] - end.header[0] < self._height / 2 else Break(end.y)
        self._y += _GAP

    def _add_pictures(self, headings: list[Element], pictures: list[Picture], across: int) -> None:
        width, page = self._width / across, pictures[0].page
        above = document_of(headings, self._width)
        captions = [document_of(p.findall("figcaption"), width - _GAP) for p in pictures]
        top, height = above.size().height() * bool(headings), width * page.height / page.width
        whole = top + height + max(caption.size().height() for caption in captions)
        self._make_room(whole)
        self._draw(above, 0, self._y)
        for place, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
            self._painter.save()
            self._painter.translate(place * width, self._y + top)
            self._painter.scale(width / page.width, width / page.width)
            draw_page(self._painter, picture.figure, page)
            self._painter.restore()
            self._draw(caption, place * width, self._y + top + height)
        self._y += whole + _GAP

    def _draw_part(self, document: QTextDocument, top: float, bottom: float) -> None:
        """Draw the part of a document between two heights, below what is on the page."""
        if bottom > top:
            self._draw(document, 0, self._y - top, QRectF(0, top, self._width + 1, bottom - top))
            self._y += bottom - top

    def _draw(
        self, document: QTextDocument, x: float, y: float, part: QRectF | None = None
    ) -> None:
        context, palette = QAbstractTextDocumentLayout.PaintContext(), QPalette()
        palette.setColor(QPalette.ColorRole.Text, QColor(LIGHT.text))
        context.palette = palette
        self._painter.save()
        self._painter.translate(x, y)
        if part:
            context.clip = part.adjusted(0, 2, 0, -2)  # so that no hidden neighbor is written
            self._painter.setClipRect(part)
        document.documentLayout().draw(self._painter, context)
        self._painter.restore()

    def _make_room(self, height: float) -> None:
        if self._y and self._y + height > self._height:
            self._turn()

    def _turn(self) -> None:
        self._writer.newPage()
        self._number, self._y = self._number + 1, 0
        self._draw_footer()

    def _draw_footer(self) -> None:
        painter = self._painter
        painter.setFont(font_of(TYPE_SIZE - 1))
        painter.setPen(QColor(LIGHT.muted))
        box = QRectF(0, self._height + 18, self._width, 20)
        title = painter.fontMetrics().elidedText(
            self._title, Qt.TextElideMode.ElideRight, self._width - _MARGIN
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignLeft, title)
        painter.drawText(box, Qt.AlignmentFlag.AlignRight, str(self._number))
