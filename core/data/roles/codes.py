"""Find the numbers that stand for "no answer", such as 99 on a scale of 1 to 5.

A code lies beyond all the true values of its column, across a gap. It is also spelled like a code,
or is one negative number that comes again and again.
"""

import re
from collections.abc import Collection

import numpy as np

from ...base.arrays import Floats, Integers, Mask
from ...base.formatting import exact

_SPELLING = re.compile(r"-[1-9]|[789]|-?(?:9+[5-9]|([5-8])\1+|9{2,}\.9+)")
_MOST_CODES = 4  # at either end
_FEWEST_ROWS = 30  # with fewer, no lone value is treated as a typo
MOST_STEPS = 11  # of a scale


def is_spelled_like_code(value: float) -> bool:
    return _SPELLING.fullmatch(exact(value)) is not None


@np.errstate(invalid="ignore")
def may_be_codes(values: Floats) -> Mask:
    """Return a mask of the values that could be codes, as a quick test before `find_codes`."""
    digits = np.abs(np.trunc(values))
    has_code_digits = (digits % 10 >= 5) & ((values % 1 == 0) | (digits % 100 == 99))
    return np.asarray(has_code_digits | ((values < 0) & (values % 1 == 0)))


@np.errstate(over="ignore")
def find_codes(values: Floats, counts: Integers, known: Collection[float] = ()) -> list[float]:
    """Return the codes among a column's sorted distinct `values`, given how often each occurs.

    Codes that are `known` from other columns need less evidence.
    """
    values, counts = _without_typos(values, counts)
    # Leave out possible high codes for now: they would hide that the rest is a short scale.
    end = len(values) - sum(v > 10 and is_spelled_like_code(v) for v in values[2:][-_MOST_CODES:])
    sizes = range(min(_MOST_CODES, end - 2), 0, -1)
    low = next((n for n in sizes if _are_low_codes(values[:end], counts[:end], n, known)), 0)
    rest, sizes = slice(low, None), range(min(_MOST_CODES, len(values) - low - 2), 0, -1)
    high = next((n for n in sizes if _are_high_codes(values[rest], counts[rest], n, known)), 0)
    return [*values[:low].tolist(), *values[len(values) - high :].tolist()]


def _without_typos(values: Floats, counts: Integers) -> tuple[Floats, Integers]:
    """Drop the lone values that would hide a code: the outermost, or any among a few steps."""
    if counts.sum() < _FEWEST_ROWS:
        return values, counts
    is_lone = counts == 1
    is_lone[1:] &= (np.diff(values) > 1) | (values[1:] > MOST_STEPS)  # not the tail of a count
    if np.count_nonzero(is_lone) > _MOST_CODES:
        is_lone[2:-2] = False
    is_lone[is_lone] = [not is_spelled_like_code(value) for value in values[is_lone].tolist()]
    return values[~is_lone], counts[~is_lone]


def _are_steps(values: Floats, counts: Integers) -> bool:
    """Whether the values are most of a short run of whole numbers, and repeat."""
    run = values[-1] - values[0] + 1
    is_short = run <= min(MOST_STEPS, 2 * len(values)) and not (values % 1).any()
    return bool(is_short and counts.sum() >= 2 * len(values))


def _stands_apart(gap: float, rest: Floats, share_of_range: float) -> bool:
    return bool(gap > max(share_of_range * (rest[-1] - rest[0]), 3 * np.diff(rest).max()))


def _are_low_codes(values: Floats, counts: Integers, n: int, known: Collection[float]) -> bool:
    codes, rest = values[:n].tolist(), values[n:]
    if codes[-1] >= 0 or codes[0] == -rest[-1]:  # the latter is a scale such as -2, -1, 1, 2
        return False
    gap, are_spelled = rest[0] - codes[-1], all(map(is_spelled_like_code, codes))
    are_known = all(code in known for code in codes)
    # A code occurs more often than its neighbors, whereas the tail of a measurement thins out.
    repeats = counts[:n].max() > max(1, np.median(counts[n : n + 5]))
    if _are_steps(rest, counts[n:]) or _stands_apart(gap, rest, 1):
        repeats = counts[:n].sum() > 1
    repeats = repeats and counts.sum() >= _FEWEST_ROWS // 3
    if not (are_known or repeats or (are_spelled and codes[-1] <= -99)):
        return False
    if rest[0] >= 0 and (are_spelled or are_known):
        return bool(gap > 1.5 * np.diff(rest).min() and gap >= 1)
    is_round = are_spelled or (n == 1 and codes[0] % 10 == 0 and counts[0] > 2)
    return (is_round or are_known) and _stands_apart(gap, rest, 1)


def _are_high_codes(values: Floats, counts: Integers, n: int, known: Collection[float]) -> bool:
    codes, rest = values[-n:].tolist(), values[:-n]
    if codes[0] <= 0 or not all(map(is_spelled_like_code, codes)):
        return False
    gap, are_steps = codes[0] - rest[-1], _are_steps(rest, counts[:-n])
    are_known = all(code in known for code in codes)
    repeats = counts[-n:].max() > 1 or are_known
    if codes[0] < 10 and are_known and counts[-n:].sum() > 1:
        return bool(are_steps and gap >= 2)
    if codes[0] < 10:
        # Counts thin out toward 9 too. A scale has all its steps, and ends abruptly.
        is_whole_scale = are_steps and rest[0] in (0, 1) and rest[-1] - rest[0] == len(rest) - 1
        ends_abruptly = counts[-n - 1] >= max(3, 0.03 * counts.sum())
        return bool(is_whole_scale and ends_abruptly and repeats and gap >= 2 and codes[-1] >= 9)
    if are_steps:
        return bool(gap > 2 * (rest[-1] - rest[0]))
    are_prices = np.mean(np.floor(rest) % 10 == 9) > 0.5
    has_nines = are_known or codes[-1] >= 99
    return bool(repeats and has_nines and not are_prices and _stands_apart(gap, rest, 0.25))
