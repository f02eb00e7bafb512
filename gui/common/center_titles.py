"""The titles over a center's coordinates, where there is little room."""

from core.base.messages import Message
from core.data.space import Space
from gui.common.messages import say

_LONGEST_NAME = 16  # characters


def center_titles(space: Space) -> list[str]:
    """Return the columns' names. One marked as on a log scale is cut short to keep its mark."""

    def marked(name: str) -> str:
        half = _LONGEST_NAME // 2
        short = name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"
        return say(Message("heading_logarithm", column=short))

    pairs = zip(space.names, space.logarithms.taken.tolist(), strict=True)
    return [marked(name) if is_logged else name for name, is_logged in pairs]
