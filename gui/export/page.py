"""The size and background of a figure."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from gui.common.theme import LIGHT, Theme

TYPE_SIZE = 13  # the font size in layout units, which correspond to screen pixels
SMALLEST, LARGEST = 300, 4000  # pixels, for a side
_USUAL_AREA = 800 * 480
_LEAST_LAYOUT = 380, 250


@dataclass(frozen=True)
class Page:
    width: int = 1920
    height: int = 1080
    theme: Theme = LIGHT
    dpi: int = 144  # which gives the size on paper
    points: float = 0  # the printed font size; 0 scales it with the page

    @property
    def zoom(self) -> float:
        """The number of pixels per layout unit."""
        grown = max(1, math.sqrt(self.width * self.height / _USUAL_AREA))
        wanted = self.points / 72 * self.dpi / TYPE_SIZE or grown
        return min(wanted, self.width / _LEAST_LAYOUT[0], self.height / _LEAST_LAYOUT[1])

    @property
    def layout(self) -> QSizeF:
        return QSizeF(self.width, self.height) / self.zoom


SLIDE, MEDIUM = Page(), Page(800, 500)
FIGURE_PAGES = {
    "Slide, 16:9": SLIDE,
    "Slide, 4:3": Page(1440, 1080),
    "Square": Page(1200, 1200),
    "Paper, one column (85 mm)": Page(1004, 1004, dpi=300, points=7),
    "Paper, full width (180 mm)": Page(2126, 1240, dpi=300, points=8),
}
ANIMATION_PAGES = {
    "Medium, 800 × 500": MEDIUM,
    "Small, 560 × 380": Page(560, 380),
    "Slide, 1280 × 720": Page(1280, 720),
    "Square, 720 × 720": Page(720, 720),
}
