"""The views that a method adds to the window, by its key. A method need not have any."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core.model.result import Result
from gui.common.context import Context
from gui.common.figure import Figure
from gui.methods.spectral.spectrum_view import SpectrumView, advice_on_k


class MethodViews(NamedTuple):
    tab: Callable[[Context], QWidget]  # what the Choose k tab shows
    advice: Callable[[Result], tuple[str, Figure]]  # what the report says on the choice of k


VIEWS = {"spectral": MethodViews(SpectrumView, advice_on_k)}
FOR_SHAPES = {"method": "spectral"}  # the settings to offer where k-means finds no clear groups
