"""Tell multiple-choice answers, such as “2,5”, from numbers with a decimal comma."""

import re
from math import prod

_LIST = re.compile(r"[1-9]\d?(?: ?[,;|] ?[1-9]\d?)+")
_CHOICE = re.compile(r"\d\d?")
_DECIMAL = re.compile(r"\d+,\d+")
_LARGEST_CHANCE = 0.02  # that decimals would look as much like lists


def choice_list_example(cells: list[str]) -> str | None:
    """Return a cell that lists several choices, if the column holds such lists."""
    written: dict[str, list[int]] = {}
    for cell in dict.fromkeys(map(str.strip, cells)):
        if _LIST.fullmatch(cell) or _CHOICE.fullmatch(cell):
            written[cell] = [int(choice) for choice in re.findall(r"\d+", cell)]
        elif re.search(r"\d", cell):
            return None
    lists = {cell: choices for cell, choices in written.items() if len(choices) > 1}
    offered = {choice for choices in written.values() for choice in choices}
    if len(lists) < 2 or max(offered) > 2 * len(offered):
        return None
    if any(len(set(choices)) < len(choices) for choices in lists.values()):
        return None
    unmistakable = [cell for cell in lists if not _DECIMAL.fullmatch(cell)]
    if unmistakable:  # one such cell may be a typing error among decimals
        are_sorted = all(choices == sorted(choices) for choices in lists.values())
        return unmistakable[0] if are_sorted or len(unmistakable) > 1 else None
    return next(iter(lists)) if _are_unlike_decimals(list(lists.values()), max(offered)) else None


def _are_unlike_decimals(pairs: list[list[int]], last_choice: int) -> bool:
    """Whether each pair is increasing and within the choices, which decimals would rarely be."""
    if any(len(set(side)) < 2 for side in zip(*pairs, strict=True)):  # as in half steps: 1,5 2,5
        return False
    fractions = max(last_choice, 9)
    chance = prod((last_choice - first) / fractions for first, _ in pairs)
    return all(first < second for first, second in pairs) and chance < _LARGEST_CHANCE
