"""Native tables, which continue on further slides if they are long."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from ....analysis.colors import ink_for
from ....base.messages import Message, Progress
from ..text_fitting import height_of, pages_of, shortened
from .deck import BODY, NOTE, PANEL, RULE, Deck, add_text, paint, rgb

SIDE, _ABOVE = 6, 3.5  # a cell's margins
_TALLEST_HEAD, _TALLEST_ROW, _MOST_AIR = 110, 240, 24
_NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's "No Style, No Grid"


@dataclass(frozen=True)
class Cell:
    text: str
    is_figure: bool = False
    is_bold: bool = False
    fill: str = ""


def head(text: str, *, is_figure: bool = False, fill: str = PANEL) -> Cell:
    return Cell(text, is_figure, True, fill)


def add_tables(
    deck: Deck,
    title: str,
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[float],
    size: int,
    note: str = "",
) -> Iterator[Progress]:
    """Add as many slides as the rows need. The first row is the heading of each table."""
    heads, head_height = _fit(rows[0], widths, size, _TALLEST_HEAD)
    body = [_fit(cells, widths, size, _TALLEST_ROW) for cells in rows[1:]]
    room = BODY.height - head_height
    pages = pages_of([height for _, height in body], room)
    for number, page in enumerate(pages, 1):
        yield Progress(Message("describing"))
        slide = deck.add_slide(title + f" ({number}/{len(pages)})" * (len(pages) > 1))
        own = [(heads, head_height), *body[page]]
        air = min(_MOST_AIR, (BODY.height - sum(height for _, height in own)) / len(own))
        frame = slide.shapes.add_table(len(own), len(widths), *BODY.lengths)
        frame.name, table = slide.shapes.title.text, frame.table
        table.horz_banding = False
        frame.element.xpath(".//a:tableStyleId")[0].text = _NO_STYLE
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        for row, (cells, height) in zip(table.rows, own, strict=True):
            row.height = Pt(height + air)
            for target, cell in zip(row.cells, cells, strict=True):
                _fill(target, cell, size)
        if note:
            add_text(slide, NOTE, [note], 11)


def _fit(
    cells: Sequence[Cell], widths: Sequence[float], size: int, tallest: float
) -> tuple[list[Cell], float]:
    """Return a row's cells, shortened if they must be, and its height."""
    kept, height = [], 0.0
    for cell, width in zip(cells, widths, strict=True):
        text = shortened(cell.text, width - 2 * SIDE, tallest, size, bold=cell.is_bold)
        kept.append(replace(cell, text=text))
        height = max(height, height_of(text, width - 2 * SIDE, size, bold=cell.is_bold))
    return kept, height + 2 * _ABOVE


def _fill(target: Any, cell: Cell, size: int) -> None:
    target.margin_left = target.margin_right = Pt(SIDE)
    target.margin_top = target.margin_bottom = Pt(_ABOVE)
    target.vertical_anchor = MSO_ANCHOR.MIDDLE
    paragraph = target.text_frame.paragraphs[0]
    paragraph.alignment = PP_ALIGN.RIGHT if cell.is_figure else PP_ALIGN.LEFT
    run = paragraph.add_run()
    run.text = cell.text or " "  # an empty cell would have the height of the default font
    run.font.size, run.font.bold = Pt(size), cell.is_bold
    if cell.fill:
        paint(target.fill, cell.fill)
        run.font.color.rgb = rgb(ink_for(cell.fill))
    line = f'<a:solidFill><a:srgbClr val="{RULE[1:]}"/></a:solidFill>'
    target._tc.tcPr.insert(0, parse_xml(f'<a:lnB {nsdecls("a")} w="9525">{line}</a:lnB>'))
