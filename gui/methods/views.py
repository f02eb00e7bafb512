"""What a method can add to the window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core.engine.scene import Scene
from core.model.result import Result
from gui.canvas.layer import Layer
from gui.canvas.tools import CenterTool
from gui.common.context import Context
from gui.common.figure import Figure, Key


class MethodViews(NamedTuple):
    tab: Callable[[Context], QWidget] | None = None  # what the second tab shows
    tab_title: str = "Choose k"
    view_title: str = "Method"  # on the switch between that view and the sweep over k
    advice: Callable[[Result], tuple[str, Figure]] | None = None  # for the report's choice of k
    layer: type[Layer] | None = None  # drawn over the points, on screen and in exports
    keys: Callable[[Scene], Sequence[Key]] = lambda _: ()  # the layer's entries in a legend
    tool: type[CenterTool] = CenterTool  # what the Centers tool does
