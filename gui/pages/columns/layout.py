"""Lay out the sections of a line on the Columns page for the available width."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from heapq import nlargest

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QFontMetrics

from gui.common.messages import tr
from gui.common.theme import MARGIN
from gui.pages.columns.line import ROLE_NAMES, USE_NAMES
from gui.pages.columns.model import CHOICE_SECTIONS, TITLES, Section

PADDING = 6  # pixels, at either side of a cell's text
ARROW = 12  # pixels, for the arrow of a choice
_NAMES_MEASURED = 30  # the longest, by their number of characters
_LEAST_REASON = 330  # pixels, for the reason to have a section of its own
_EDGE = 4  # pixels, above and below a line's text


class Arrangement(Enum):
    WIDE = auto()  # every part has its own section, and text wraps in it
    COMPACT = auto()  # the reason runs under the name and the choices
    STACKED = auto()  # long names also run above the choices


def smaller(font: QFont) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() - 1)
    return result


def bolder(font: QFont) -> QFont:
    result = QFont(font)
    result.setWeight(QFont.Weight.Medium)
    return result


def widest_name(names: Sequence[str], font: QFont) -> int:
    measure = QFontMetrics(bolder(font)).horizontalAdvance
    return max((measure(name[:500]) for name in nlargest(_NAMES_MEASURED, names, len)), default=0)


@dataclass(frozen=True)
class LineLayout:
    arrangement: Arrangement
    widths: tuple[int, ...]  # by section; 0 for one that is hidden
    text_height: int

    @classmethod
    def fitting(cls, width: int, name_width: int, font: QFont) -> "LineLayout":
        """Return the layout for lines of `width` pixels, whose longest name takes `name_width`."""
        text_height, name_width = QFontMetrics(font).height() + 3, name_width + MARGIN + PADDING
        widths = _section_widths(font, is_wide=True)
        room = width - sum(widths.values())
        # A name can wrap once, but seldom at its very middle.
        name = max(140, min(name_width, max(room - _LEAST_REASON, round(0.6 * name_width))))
        if room - name >= _LEAST_REASON:
            arrangement = Arrangement.WIDE
            widths |= {Section.NAME: name, Section.REASON: room - name}
        else:
            widths = _section_widths(font, is_wide=False)
            room = width - sum(widths.values())
            arrangement = Arrangement.COMPACT if name_width <= room else Arrangement.STACKED
            spare = min(max(0, room - max(name_width, 260)) // 4, 50)
            for section in (Section.TRANSFORM, Section.BEFORE, Section.AFTER):
                widths[section] += spare
            widths[Section.NAME] = max(60, room - 3 * spare)
        return cls(arrangement, tuple(widths.get(section, 0) for section in Section), text_height)

    @property
    def height(self) -> int:
        text_lines = 3 if self.arrangement is Arrangement.STACKED else 2
        return text_lines * self.text_height + 2 * _EDGE

    def rect(self, section: Section) -> QRect:
        """Return where a part is drawn, in a line whose top left corner is at (0, 0)."""
        left, width, step = sum(self.widths[:section]), self.widths[section], self.text_height
        is_stacked = self.arrangement is Arrangement.STACKED
        if section in (Section.BEFORE, Section.AFTER):
            return QRect(left + PADDING, self.height // 2 - 14, width - 2 * PADDING, 28)
        if self.arrangement is Arrangement.WIDE:
            if section in CHOICE_SECTIONS:
                return QRect(left, _EDGE, width - 2, 2 * step)
            indent = MARGIN if section is Section.NAME else PADDING
            return QRect(left + indent, _EDGE, width - indent - PADDING, 2 * step)
        if section in CHOICE_SECTIONS:
            return QRect(left, _EDGE + is_stacked * step, width - 2, step)
        across = sum(self.widths[: Section.BEFORE]) - MARGIN
        if section is Section.REASON:
            return QRect(MARGIN, self.height - _EDGE - step, across, step)
        return QRect(MARGIN, _EDGE, across if is_stacked else width - MARGIN - PADDING, step)


def _section_widths(font: QFont, *, is_wide: bool) -> dict[Section, int]:
    """Return the widths of the choices and the histograms, from the texts that they must hold."""
    measure = QFontMetrics(smaller(font)).horizontalAdvance
    texts = {
        Section.MISSING: [f"{'9,999' if is_wide else '99%'}: {tr('median')}"],
        Section.ROLE: [tr(name) for name in ROLE_NAMES.values()],
        Section.USE: [tr(name) for name in USE_NAMES.values()],
        Section.TRANSFORM: [tr("Auto: {steps}", steps=tr("logarithm") if is_wide else tr("log"))],
    }
    widths = {
        section: max(map(measure, own)) + 2 * PADDING + ARROW + (10 if is_wide else 2)
        for section, own in texts.items()
    }
    widths |= dict.fromkeys((Section.BEFORE, Section.AFTER), 104 if is_wide else 66)
    return {
        section: max(width, measure(tr(TITLES[section])) + 2 * PADDING + 2)
        for section, width in widths.items()
    }
