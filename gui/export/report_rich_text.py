"""Turn the report's elements into Qt's rich text, and find where it may break across pages."""

import math
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache
from string import Template
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from core.io.exports.text_fitting import words_of
from gui.common.theme import LIGHT
from gui.export.markup import tag
from resources import FOLDER

TYPE_SIZE = 11  # pixels, as are all lengths here
_PADDING, _ABOVE = 15, 3  # beside a cell's text in all, and above it
_TRACK = 120, 9
_WIDEST_WISH = 420  # beyond it, a longer text gains its column no more room
_SPACE = "\N{NO-BREAK SPACE}" * 2
_RENAMED = {"article": "div", "bdi": "span", "a": "span", "figcaption": "p.note"}


class Break(NamedTuple):
    """A place where a new page may begin."""

    y: float
    header: tuple[float, float] = 0, 0  # the top and bottom of a table's heading, to repeat


def font_of(size: int, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _style_sheet() -> str:
    return Template((FOLDER / "report_pdf.css").read_text("utf-8")).substitute(asdict(LIGHT))


def document_of(blocks: list[Element], width: float) -> QTextDocument:
    document, option = QTextDocument(), QTextOption()
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    document.setDefaultTextOption(option)
    document.setDefaultFont(font_of(TYPE_SIZE))
    document.setDefaultStyleSheet(_style_sheet())
    document.setDocumentMargin(0)
    body = tag("body", *(_simplified(block, document, width) for block in blocks))
    document.setHtml(tostring(body, "unicode", method="html"))
    document.setTextWidth(width)
    return document


def breaks_of(document: QTextDocument) -> Iterator[Break]:
    """Yield the top of each line, or within a table of each row but the first under its heading."""
    layout, block = document.documentLayout(), document.begin()
    above = below = math.inf  # the heading of the document's one table that has a heading
    while block.isValid():
        top, table = layout.blockBoundingRect(block).top(), QTextCursor(block).currentTable()
        if table is None:
            lines = block.layout()
            yield from (Break(top + lines.lineAt(n).y()) for n in range(lines.lineCount()))
        else:
            cell, has_header = table.cellAt(block.position()), table.format().headerRowCount()
            if has_header and cell.row() == 0:
                above = min(above, top - _ABOVE)
            elif has_header and cell.row() == 1:
                below = min(below, top - _ABOVE)
            elif cell.column() == 0:
                yield Break(top - _ABOVE, (above, below)) if has_header else Break(top)
        block = block.next()


def _simplified(element: Element, document: QTextDocument, width: float) -> Element:
    """Return a copy in the HTML that Qt lays out: lists of terms as tables, and bars as images."""
    kind = element.get("class")
    if kind == "track":
        name = element[0].attrib["style"].encode().hex()
        document.addResource(QTextDocument.ResourceType.ImageResource, name, _bar(element[0]))
        return tag("img", src=name, width=str(_TRACK[0]), height=str(_TRACK[1]))
    if element.tag == "dl":
        rows = (
            tag("tr", tag("td.term", term.text, width="22%"), tag("td.value", value.text))
            for term, value in element
        )
        return tag("table", *rows, width="100%", cellspacing="0")
    copy = tag(_RENAMED.get(element.tag, element.tag), element.text, **element.attrib)
    for child in element:
        copy.append(_simplified(child, document, width))
        copy[-1].tail = child.tail
    if kind == "badge":
        copy.text = f"{_SPACE}{element.text}{_SPACE}"
    if element.tag == "table":
        _size_columns(copy, width)
    return copy


def _size_columns(table: Element, room: float) -> None:
    """Give each column room for its longest word, in smaller type if need be, as Qt does not."""
    columns = list(zip(*table.iter("tr"), strict=True))
    metrics = [QFontMetricsF(font_of(TYPE_SIZE, bold=bold)) for bold in (False, True)]

    def widest(cells: tuple[Element, ...], split: Callable[[str], list[str]]) -> float:
        widths = [0.0]
        for cell in cells:
            own = metrics[cell.tag == "th" or cell.find(".//b") is not None]
            parts = (part for text in cell.itertext() for part in split(text))
            widths += [own.horizontalAdvance(part.rstrip(" ")) for part in parts]
            widths += [_TRACK[0]] * (cell.find("img") is not None)
        return max(widths)

    least = [widest(cells, words_of) for cells in columns]
    wished = [min(_WIDEST_WISH, widest(cells, lambda text: [text])) for cells in columns]
    room -= _PADDING * len(columns)
    size = max(6, min(TYPE_SIZE, math.floor(TYPE_SIZE * room / (sum(least) or 1))))
    extra = [max(1, a - b) for a, b in zip(wished, least, strict=True)]
    least = [width * size / TYPE_SIZE for width in least]
    if sum(extra) + sum(least) < room:  # every text fits on a line, so all columns share the rest
        extra = [own + (room - sum(extra) - sum(least)) / len(extra) for own in extra]
    spare = max(0, room - sum(least)) / sum(extra)
    widths = [a + spare * b + _PADDING for a, b in zip(least, extra, strict=True)]
    for cells, width in zip(columns, widths, strict=True):
        cells[0].set("width", f"{100 * width / sum(widths):.2f}%")
    table.attrib |= {"width": "100%", "cellspacing": "0", "style": f"font-size:{size}px"}


def _bar(bar: Element) -> QImage:
    style = dict(part.split(":") for part in bar.attrib["style"].split(";"))
    left, width = (2 * float(style[name].rstrip("%")) for name in ("margin-left", "width"))
    image = QImage(200, 1, QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.panel))
    with QPainter(image) as painter:
        painter.fillRect(QRectF(left, 0, width, 1), QColor(style["background"]))
    return image
