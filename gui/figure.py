"""What a widget offers to be exported. Any widget of the window with `figures()` is found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QColor, QPainter

from core.arrays import Integers
from core.scene import Scene
from gui.messages import say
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
    shape: str = "dot"  # or "ring", "cross", "line", "dashes" or "band"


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


@runtime_checkable
class Illustrated(Protocol):
    def figures(self) -> list[Figure]:
        """Those that can be drawn now, the one on show first. This must be quick."""


def cluster_ink(colour: int) -> Ink:
    return lambda theme: theme.clusters[colour]


def keys_of(colours: Integers, names: Sequence[str], sizes: Integers) -> list[Key]:
    return [
        Key(cluster_ink(colour), name, f"{size:,}", str(number))
        for number, (colour, name, size) in enumerate(zip(colours, names, sizes, strict=True), 1)
    ]


def cluster_keys(scene: Scene) -> list[Key]:
    """Each cluster's number, name and size. There are none before the first assignment."""
    if not (scene.frame and scene.names):
        return []
    return keys_of(scene.colours, [say(name) for name in scene.names], scene.frame.sizes)
