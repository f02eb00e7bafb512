"""Render a figure as an image, SVG or PDF. This needs no window, and may run on a worker."""

import io
import re
from pathlib import Path

import shiboken6
from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from core.base.jobs import Work
from core.base.messages import Message, Progress
from core.io.atomic import replacing
from gui.common.figure import Figure
from gui.export.layout import draw_page
from gui.export.page import SLIDE, Page

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_image(figure: Figure, page: Page = SLIDE, shrink: float = 1) -> QImage:
    size = int(page.width * shrink), int(page.height * shrink)
    image = QImage(*size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(shrink, shrink)
        draw_page(painter, figure, page)
    return image


def as_pillow(figure: Figure, page: Page) -> Image.Image:
    image = as_image(figure, page)
    size, bits = (page.width, page.height), image.constBits()
    return Image.frombytes("RGB", size, bits, "raw", "BGRX")


def as_png(figure: Figure, page: Page = SLIDE) -> bytes:
    file = io.BytesIO()
    as_pillow(figure, page).save(file, "PNG", dpi=(page.dpi, page.dpi))
    return file.getvalue()


def as_svg(figure: Figure, page: Page = SLIDE) -> bytes:
    file = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # 1.1 supports clipping
    generator.setOutputDevice(file)
    generator.setResolution(page.dpi)
    generator.setSize(QSize(page.width, page.height))
    generator.setViewBox(QRect(0, 0, page.width, page.height))
    generator.setTitle(figure.name)
    generator.setDescription("Centroid Lab")
    with QPainter(generator) as painter:
        draw_page(painter, figure, page)
    text = _NOT_IN_XML.sub("\ufffd", bytes(file.data().data()).decode())
    # Qt writes a group for each change of style, even with nothing in it.
    text = re.sub(r"<g [^<>]*>\s*</g>\s*", "", text)
    # Add a fallback font, or a viewer that lacks ours would use a serif one.
    return re.sub(r'(<[^<>]* font-family="[^"]*)"', r'\1, sans-serif"', text).encode()


def as_pdf(figure: Figure, page: Page = SLIDE) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, inches = QPdfWriter(file), QSizeF(page.width, page.height) / page.dpi
    writer.setResolution(page.dpi)
    writer.setPageSize(
        QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    writer.setTitle(figure.name)
    writer.setCreator("Centroid Lab")
    painter = QPainter(writer)
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        draw_page(painter, figure, page)
    finally:
        # This ends the painting, which compresses the page. Unlike `end`, it releases the GIL.
        shiboken6.delete(painter)
    return bytes(file.data().data())


FORMATS = {".png": as_png, ".svg": as_svg, ".pdf": as_pdf}


def save_figure(figure: Figure, path: Path, page: Page = SLIDE) -> Work[Path]:
    """Write a figure in the format given by the suffix of `path`."""
    progress = Progress(Message("writing", name=path.name))
    yield progress
    content = FORMATS[path.suffix.lower()](figure, page)
    yield progress
    with replacing(path) as draft:
        draft.write_bytes(content)
    return path
