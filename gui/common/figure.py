"""Exportable figures. Any widget in the window can offer them by defining `figures()`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from core.analysis.stability import CHANGE_LEVELS
from core.base.arrays import Integers
from core.engine.scene import Scene
from core.methods.protocol import NOISE
from gui.common.messages import say, tr
from gui.common.theme import Theme, uncertainty_colors

# Draws from (0, 0) to the size, with the painter's font. The painter may be scaled and may write
# vectors. It is called later and on a worker, so it must hold values and never touch a widget.
Paint = Callable[[QPainter, QSizeF, Theme], None]
Ink = Callable[[Theme], str | QColor]


@dataclass(frozen=True)
class Key:
    """One entry of a legend."""

    ink: Ink
    text: str
    amount: str = ""
    number: str = ""
    shape: str = "dot"  # or "ring", "hollow", "cross", "x", "diamond", "line", "dashes" or "band"


@dataclass(frozen=True)
class Scale:
    """A color bar. Without colors and labels, it is the title of a legend's keys."""

    title: str
    colors: Callable[[Theme], Sequence[str]]
    labels: Sequence[str]  # evenly spread, from the first color to the last


@dataclass(frozen=True)
class Figure:
    """A plot to export. The export adds the background, margins, axis titles and legend."""

    name: str  # for the list of figures and the file. It is not drawn.
    paint: Paint
    x_title: str = ""
    y_title: str = ""
    keys: Sequence[Key] = ()
    scale: Scale | None = None
    aspect: float | None = None  # width / height, if the plot needs a fixed ratio
    note: str = ""  # a caption, drawn below the plot


@runtime_checkable
class Illustrated(Protocol):
    def figures(self) -> list[Figure]:
        """Return the figures that can be drawn now, the visible one first. This must be fast."""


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
    painter: QPainter, box: QRectF, text: str, color: str, at: float = 0, *, bold: bool = False
) -> None:
    """Draw one line of text, elided to fit. `at` aligns it, from 0 (left) to 1 (right)."""
    usual, font = painter.font(), painter.font()
    font.setBold(bold)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width() + 1)
    x = box.left() + at * (box.width() - metrics.horizontalAdvance(text))
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(QPointF(x, box.center().y() + metrics.capHeight() / 2), text)
    painter.setFont(usual)


def wrap_lines(text: str, font: QFont, width: float, most: int) -> list[str]:
    """Wrap text into at most `most` lines. The last line holds all the remaining text."""
    text = " ".join(text.split())
    layout, option, starts = QTextLayout(text, font), QTextOption(), list[int]()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while len(starts) < most and (line := layout.createLine()).isValid():
        line.setLineWidth(width + 1)
        starts.append(2 * line.textStart())
    layout.endLayout()
    units = text.encode("utf-16-le", "replace")  # Qt's text positions count UTF-16 units
    ends = [*starts[1:], len(units)]
    return [units[a:b].decode("utf-16-le") for a, b in zip(starts, ends, strict=False)] or [""]


def cluster_ink(color: int) -> Ink:
    return lambda theme: theme.clusters[color]


def keys_of(colors: Integers, names: Sequence[str], sizes: Integers) -> list[Key]:
    return [
        Key(cluster_ink(color), name, f"{size:,}", str(number))
        for number, (color, name, size) in enumerate(zip(colors, names, sizes, strict=True), 1)
    ]


def numbered_keys(colors: Integers) -> list[Key]:
    """Return legend entries with numbers only, for a figure that shows several clusterings."""
    numbered = enumerate(colors.tolist(), 1)
    return [Key(cluster_ink(color), tr("Cluster {n}", n=n)) for n, color in numbered]


def cluster_keys(scene: Scene) -> list[Key]:
    """Return each cluster's legend entry, or none before the first assignment."""
    if scene.clustering is None:
        return []
    keys = keys_of(scene.colors, [say(name) for name in scene.names], scene.sizes)
    noise = Key(
        lambda theme: theme.unassigned,
        say(scene.clustering.noise_name),
        f"{scene.clustering.noise:,}",
    )
    return [*keys, noise] if scene.clustering.noise else keys


def changes_scale() -> Scale:
    colors = partial(uncertainty_colors, levels=CHANGE_LEVELS)
    return Scale(tr("Changes sides"), colors, (tr("Never"), "25%", "≥ 50%"))


def cluster_color(scene: Scene, cluster: int, theme: Theme) -> str:
    return theme.unassigned if cluster == NOISE else theme.clusters[scene.colors[cluster]]
