"""Estimate the room that text takes in a file, which cannot ask the program that will show it.

Lengths are in points. The widths are a little more than those of Arial.
"""

import re
from collections.abc import Sequence

from ...base.text import text_width

LINE = 1.22  # the height of a line, over the font size
_WIDE_LINE = 1.48  # the same in East Asian fonts
_EMS = {
    **dict.fromkeys(" \N{NO-BREAK SPACE}.,:;!'|/()[]-*ijlftrI", 0.32),
    **dict.fromkeys("mwMW%@…", 0.95),
}
_BOLD = 1.08
_WORDS = re.compile(r"[\u2e80-\ua4cf\uff00-\uffef] *|[^ \u2e80-\ua4cf\uff00-\uffef]+ *")
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    """Return text on one line, with a space for each character that XML cannot hold."""
    return _NOT_IN_XML.sub(" ", text)


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    ems = (
        _EMS.get(c) or (1.03 if text_width(c) > 1 else 0.73 if c.isupper() else 0.57) for c in text
    )
    return sum(ems) * size * (_BOLD if bold else 1)


def words_of(text: str) -> list[str]:
    """Split text where a line may break: after spaces, and after a Han or kana character."""
    return _WORDS.findall(text)


def widest_word(text: str, size: float, *, bold: bool = False) -> float:
    return max((width_of(w.strip(), size, bold=bold) for w in words_of(text)), default=0)


def wrapped(text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """Split text into lines between words, or within a word that is longer than a line."""
    lines, used = [""], 0.0
    for word in words_of(plain(text)):
        is_long = width_of(word.rstrip(" "), size, bold=bold) > width
        if is_long and used:
            used = width
        for part in word if is_long else [word]:
            if used and used + width_of(part.rstrip(" "), size, bold=bold) > width:
                lines.append("")
                used = 0
            lines[-1] += part
            used += width_of(part, size, bold=bold)
    return lines


def line_height(text: str, size: float) -> float:
    return size * (_WIDE_LINE if text_width(text) > len(text) else LINE)


def height_of(text: str, width: float, size: float, *, bold: bool = False) -> float:
    return len(wrapped(text, width, size, bold=bold)) * line_height(text, size)


def shortened(text: str, width: float, height: float, size: float, *, bold: bool = False) -> str:
    """Return as much of the text as fits a box, with an ellipsis if that is not all."""
    lines = wrapped(text, width, size, bold=bold)
    most = max(1, int(height / line_height(text, size) + 1e-6))
    if len(lines) <= most:
        return plain(text)
    return "".join(lines[:most]).rstrip()[:-2].rstrip() + "…"


def fitted(
    paragraphs: Sequence[str], width: float, height: float, sizes: range, *, bold: bool = False
) -> tuple[list[str], int]:
    """Return the paragraphs and the first of `sizes` at which they fit, half a line apart.

    Sizes that keep every word whole come first. If none fits, long paragraphs are shortened.
    """
    word = max(widest_word(text, 1, bold=bold) for text in paragraphs)
    for size in [size for size in sizes if word * size <= width] or sizes:
        room = height - size / 2 * (len(paragraphs) - 1)
        heights = [height_of(text, width, size, bold=bold) for text in paragraphs]
        if sum(heights) <= room:
            return list(map(plain, paragraphs)), size
    limit = max(heights)
    while limit > size and sum(min(own, limit) for own in heights) > room:
        limit = min(limit - size / 2, room)
    return [shortened(text, width, limit, size, bold=bold) for text in paragraphs], size


def pages_of(heights: Sequence[float], room: float) -> list[slice]:
    """Split items of these heights or widths about evenly among the fewest pages."""

    def split(limit: float) -> list[slice]:
        starts, used = [0], 0.0
        for index, height in enumerate(heights):
            if used and used + height > limit:
                starts.append(index)
                used = 0
            used += height
        return [slice(a, b) for a, b in zip(starts, [*starts[1:], len(heights)], strict=True)]

    fewest = len(split(room))
    limits = (room * (percent / 100) for percent in range(50, 101, 2))
    return next(pages for limit in limits if len(pages := split(limit)) == fewest)
