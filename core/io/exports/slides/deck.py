"""A 16:9 presentation with its own master, and the text on its slides. Lengths are in points."""

import re
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_SHAPE, PP_PLACEHOLDER
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.util import Pt

from ....analysis.colors import INK, PALETTE
from ..text_fitting import fitted, plain

MUTED, RULE, PANEL = "#596174", "#E1E4EA", "#F5F6F8"
INDENT = 18  # of a bullet's text
_COVER, _TEXT, _TITLE_ONLY = 0, 1, 5  # layouts of python-pptx's template
_LONGEST_PROPERTY = 255


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def lengths(self) -> list[Any]:
        return list(map(Pt, self))


PAGE = Box(0, 0, 960, 540)
BODY = Box(48, 100, 864, 372)
NOTE = Box(48, 478, 864, 30)
_TITLE = Box(48, 24, 864, 64)
_COVER_TITLE, _SUBTITLE = Box(80, 110, 800, 170), Box(80, 326, 800, 90)
_MARGINALS = {
    PP_PLACEHOLDER.FOOTER: Box(48, 512, 640, 18),
    PP_PLACEHOLDER.DATE: Box(700, 512, 140, 18),
    PP_PLACEHOLDER.SLIDE_NUMBER: Box(852, 512, 60, 18),
}


def rgb(color: str) -> Any:
    return RGBColor.from_string(color[1:])


def paint(fill: Any, color: str) -> None:
    fill.solid()
    fill.fore_color.rgb = rgb(color)


def place(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = box.lengths


def add_band(slide: Any, box: Box, color: str) -> None:
    band = slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, *box.lengths)
    paint(band.fill, color)
    band.line.fill.background()
    band.shadow.inherit = False


def write(shape: Any, texts: Sequence[str], sizes: range, *, bold: bool = False) -> None:
    """Fill a shape with paragraphs, at the first of `sizes` that fits."""
    has_bullets = shape.is_placeholder and shape.placeholder_format.type == PP_PLACEHOLDER.OBJECT
    width, frame = shape.width.pt - INDENT * has_bullets, shape.text_frame
    texts, size = fitted(texts, width, shape.height.pt, sizes, bold=bold)
    for index, text in enumerate(texts):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.space_before = Pt(size / 2 if index else 0)
        run = paragraph.add_run()
        run.text, run.font.size, run.font.bold = text, Pt(size), bold or None


def add_text(
    slide: Any, box: Box, texts: Sequence[str], size: int, *, heading: bool = False
) -> Any:
    """Add a heading, or else muted text, and return its frame."""
    shape = slide.shapes.add_textbox(*box.lengths)
    _without_margins(shape.text_frame)
    write(shape, texts, range(size, 8, -1), bold=heading)
    for paragraph in shape.text_frame.paragraphs:
        for run in paragraph.runs:
            run.font.color.theme_color = (
                MSO_THEME_COLOR.TEXT_1 if heading else MSO_THEME_COLOR.TEXT_2
            )
    return shape.text_frame


def _without_margins(frame: Any) -> None:
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE


class Deck:
    def __init__(self, title: str) -> None:
        self.file: Any = Presentation()
        self._title = plain(title)
        self.file.slide_width, self.file.slide_height = PAGE.lengths[2:]
        self.file.element.sldSz.attrib.pop("type", None)  # which says 4:3
        about = self.file.core_properties
        about.title, about.author, about.comments = self._title[:_LONGEST_PROPERTY], "", ""
        about.last_modified_by = "Centroid Lab"
        about.created = about.modified = datetime.now(UTC)
        self._layouts = list(self.file.slide_layouts)
        for index, layout in enumerate(self._layouts):
            if index not in (_COVER, _TEXT, _TITLE_ONLY):
                self.file.slide_layouts.remove(layout)
        self._style_theme()
        self._style_master()

    def add_cover(self, subtitles: Sequence[str], parts: Sequence[tuple[float, str]]) -> None:
        """Add the title slide. Its band has a part of each share and color."""
        slide = self.file.slides.add_slide(self._layouts[_COVER])
        write(slide.shapes.title, [self._title], range(40, 19, -2), bold=True)
        write(slide.placeholders[1], subtitles, range(20, 11, -1))
        left = _SUBTITLE.left
        for share, color in parts:
            add_band(slide, Box(left, 298, share * _SUBTITLE.width, 10), color)
            left += share * _SUBTITLE.width

    def add_slide(self, title: str, bullets: Sequence[str] = (), box: Box = BODY) -> Any:
        """Add a slide with a title and a number, and any bullets in `box`."""
        layout = self._layouts[_TEXT if bullets else _TITLE_ONLY]
        slide = self.file.slides.add_slide(layout)
        write(slide.shapes.title, [title], range(28, 15, -2), bold=True)
        if bullets:
            place(slide.placeholders[1], box)
            write(slide.placeholders[1], bullets, range(18, 10, -1))
        number = deepcopy(list(layout.placeholders)[-1].element)
        number.xpath(".//p:cNvPr")[0].set("id", str(len(slide.shapes) + 2))
        slide.shapes.element.append(number)
        return slide

    def _style_theme(self) -> None:
        """Give the theme the app's colors, so that what a person adds matches."""
        theme = self.file.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
        colors = {"dk1": INK, "dk2": MUTED, "lt2": PANEL}
        colors |= {f"accent{n}": color for n, color in enumerate(PALETTE[:6], 1)}
        xml = theme.blob.decode().replace('typeface="Calibri"', 'typeface="Arial"')
        for name, color in colors.items():
            xml = re.sub(
                f"(<a:{name}>).*?(</a:{name}>)", rf'\1<a:srgbClr val="{color[1:]}"/>\2', xml
            )
        flat = "<a:effectStyle><a:effectLst/></a:effectStyle>"
        theme.blob = re.sub("<a:effectStyle>.*?</a:effectStyle>", flat, xml, flags=re.S).encode()

    def _style_master(self) -> None:
        master = self.file.slide_master
        boxes = {PP_PLACEHOLDER.TITLE: _TITLE, PP_PLACEHOLDER.BODY: BODY, **_MARGINALS}
        for shape in master.placeholders:
            kind = shape.placeholder_format.type
            place(shape, boxes[kind])
            _without_margins(shape.text_frame)
            if kind in _MARGINALS:
                shape.element.xpath(".//a:lvl1pPr/a:defRPr")[0].set("sz", "1000")
            if kind == PP_PLACEHOLDER.FOOTER:
                shape.element.xpath(".//a:lvl1pPr")[0].set("algn", "l")
        title, body = (
            master.element.xpath(f".//p:{name}Style/a:lvl1pPr")[0] for name in ("title", "body")
        )
        title.set("algn", "l")
        title.find("{*}defRPr").attrib.update({"sz": "2800", "b": "1"})
        body.attrib.update({"marL": str(Pt(INDENT)), "indent": str(-Pt(INDENT))})
        for level, style in enumerate(master.element.xpath(".//p:bodyStyle/*/a:defRPr")):
            style.set("sz", "1600" if level else "1800")
        heading, subtitle = list(self._layouts[_COVER].placeholders)[:2]
        place(heading, _COVER_TITLE)
        heading.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
        place(subtitle, _SUBTITLE)
        color = subtitle.element.xpath(".//a:lvl1pPr//a:schemeClr")[0]
        color.clear()
        color.set("val", "tx2")
        subtitle.element.xpath(".//a:lvl1pPr")[0].set("algn", PP_ALIGN.LEFT.xml_value)
