"""What a widget offers to be exported. Any widget of the window with `figures()` is found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from core.arrays import Integers
from core.scene import Scene
from gui.messages import say, tr
from gui.theme import Theme

# Draws from (0, 0) to the size, with the painter's font. The painter may be scaled and may write
# vectors. It is called later and on a worker, so it must hold values and never touch a widget.
Paint = Callable[[QPainter, QSizeF, Theme], None]
Ink = Callable[[Theme], str | QColor]


@dataclass(frozen=True)
class Key:
    """One line of a legend."""

    ink: Ink
    text: str
    amount: str = ""
    number: str = ""
    shape: str = "dot"  # or "ring", "cross", "diamond", "line", "dashes" or "band"


@dataclass(frozen=True)
class Scale:
    """A legend for shades."""

    title: str
    colours: Callable[[Theme], Sequence[str]]
    labels: Sequence[str]  # evenly spread, from the first colour to the last


@dataclass(frozen=True)
class Figure:
    """The export adds the background, the margins, the axis titles and the legend."""

    name: str  # for the list of figures and the file. It is not drawn.
    paint: Paint
    x_title: str = ""
    y_title: str = ""
    keys: Sequence[Key] = ()
    scale: Scale | None = None
    aspect: float | None = None  # the width over the height, if it cannot fill any shape
    note: str = ""  # what a reader must know to read it rightly. It is drawn below.


@runtime_checkable
class Illustrated(Protocol):
    def figures(self) -> list[Figure]:
        """Those that can be drawn now, the one on show first. This must be quick."""


def paint_in(
    painter: QPainter, box: QRectF, paint: Paint, theme: Theme, *, clipped: bool = False
) -> None:
    painter.save()
    if clipped:
        painter.setClipRect(box)
    painter.translate(box.topLeft())
    paint(painter, box.size(), theme)
    painter.restore()


def write(
    painter: QPainter, box: QRectF, text: str, colour: str, at: float = 0, *, bold: bool = False
) -> None:
    """One line, cut short where it does not fit. `at` is 0 for the left, and 1 for the right."""
    usual, font = painter.font(), painter.font()
    font.setBold(bold)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width() + 1)
    x = box.left() + at * (box.width() - metrics.horizontalAdvance(text))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(x, box.center().y() + metrics.capHeight() / 2), text)
    painter.setFont(usual)


def cluster_ink(colour: int) -> Ink:
    return lambda theme: theme.clusters[colour]


def keys_of(colours: Integers, names: Sequence[str], sizes: Integers) -> list[Key]:
    return [
        Key(cluster_ink(colour), name, f"{size:,}", str(number))
        for number, (colour, name, size) in enumerate(zip(colours, names, sizes, strict=True), 1)
    ]


def numbered_keys(colours: Integers) -> list[Key]:
    """For several clusterings in one figure, which share colours but not names or sizes."""
    numbered = enumerate(colours.tolist(), 1)
    return [Key(cluster_ink(colour), tr("Cluster {n}", n=n)) for n, colour in numbered]


def cluster_keys(scene: Scene) -> list[Key]:
    """Each cluster's number, name and size. There are none before the first assignment."""
    if not (scene.frame and scene.names):
        return []
    return keys_of(scene.colours, [say(name) for name in scene.names], scene.sizes)
