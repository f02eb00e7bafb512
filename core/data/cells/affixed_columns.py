"""Decide whether the cells of a column that have text around a number are amounts.

They are if the text is used in the same way all down the column: one unit, one label for each step
of a scale, multipliers, or limits beside exact numbers.
"""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Progress
from ..column import MOST_LEVELS, Texts
from ..roles.answers import is_no_answer, step_of
from .affixes import LARGEST_STEP, Parts, split
from .grid import evenly_spaced, row_chunks
from .numbers import BAD

_FEWEST_STEPS = 3
_LEAST_CORRELATION = 0.7  # between a scale's numbers and the rough ranks of its labels
_SAMPLE = 2000  # plain numbers
_RANGE = re.compile(r"\d\D{0,6}(?:[-–—~〜～]| to )\D{0,3}\d")


@dataclass(frozen=True, eq=False)
class Affixed:
    """What was read from the cells with text around a number."""

    values: Floats  # of the whole column, with BAD where a cell is still unreadable
    example: tuple[str, float] | None = None  # a cell that was read, and its value
    mixed_units: tuple[str, ...] = ()  # two cells in different units; none is then read


@dataclass(frozen=True, eq=False)
class _Cells:
    """The parsed cells of one column, with their counts and a sample of its plain numbers."""

    parts: dict[str, Parts]  # of each different cell that has text around a number
    counts: Counter[str]  # of the cells that are not plain numbers
    plain: Floats  # a sample of the plain numbers
    plain_count: int
    decimal_comma: bool
    is_forced: bool

    def count(self, cells: dict[str, Parts]) -> int:
        return sum(self.counts[cell] for cell in cells)

    def distinct_values(self, cells: dict[str, Parts]) -> set[float]:
        return {parts.value(self.decimal_comma) for parts in cells.values()}

    def has_far_larger_numbers(self, values: list[float]) -> bool:
        """Whether the plain numbers are too large to be in the same unit as `values`."""
        if not len(self.plain):
            return False
        return bool(np.median(np.abs(self.plain)) > 100 * np.median(np.abs(values)))


def read_affixed(
    cells: Texts, values: Floats, decimal_comma: bool, progress: Progress, is_forced: bool = False
) -> Work[Affixed]:
    """Read the cells that are BAD in `values`, where the column shows them to be amounts.

    With `is_forced`, the column is known to hold amounts. It then needs no evidence, and of several
    units the most frequent is read.
    """
    rows = np.flatnonzero(values == BAD)
    counts: Counter[str] = Counter()
    parts: dict[str, Parts] = {}
    for run in row_chunks(len(rows), 16):
        yield progress
        texts = cells[rows[run]].tolist()
        for cell in dict.fromkeys(texts):
            if cell not in counts and (found := split(cell)) and found.value(decimal_comma) != BAD:
                parts[cell] = found
        counts.update(texts)
    if not parts:
        return Affixed(values)
    plain = values[np.isfinite(values)]
    sample = evenly_spaced(plain, _SAMPLE)
    column = _Cells(parts, counts, sample, len(plain), decimal_comma, is_forced)
    if not is_forced and _has_bins(column):
        return Affixed(values)

    answers = _answers(column)
    rest = {c: p for c, p in parts.items() if c not in answers and (p.unit or not p.label)}
    amounts, mixed_units = _in_one_unit(column, _resolve_letters(column, rest))
    if not (is_forced or _limits_are_amounts(column, amounts | answers)):
        return Affixed(values)
    accepted = amounts | answers
    read = {cell: found.value(decimal_comma) for cell, found in accepted.items()}
    values = values.copy()
    for run in row_chunks(len(rows), 4):
        yield progress
        values[rows[run]] = [read.get(cell, BAD) for cell in cells[rows[run]].tolist()]
    cell = max(read, key=lambda c: (bool(accepted[c].limit), accepted[c].factor > 1), default=None)
    return Affixed(values, None if cell is None else (cell, read[cell]), mixed_units)


def _has_bins(column: _Cells) -> bool:
    """Whether the column has few values and some are ranges, so that 65+ beside 25-34 is a bin."""
    if len(column.counts) + len(np.unique(column.plain)) > MOST_LEVELS:
        return False
    return any(_RANGE.search(cell) for cell in column.counts if cell not in column.parts)


def _answers(column: _Cells) -> dict[str, Parts]:
    """Return the labeled cells that are steps of a scale, or remarks among plain numbers."""
    labeled = {cell: parts for cell, parts in column.parts.items() if parts.label}
    if labeled and _is_scale(column, labeled):
        return labeled
    remarks = {c: p for c, p in labeled.items() if p.is_label_marked and not p.is_label_first}
    return remarks if column.is_forced or column.plain_count > column.count(labeled) else {}


def _is_scale(column: _Cells, labeled: dict[str, Parts]) -> bool:
    """Whether each label belongs to one number, and the numbers are a run of small integers."""
    numbers = column.distinct_values(labeled)
    pairs = {(parts.value(column.decimal_comma), parts.label) for parts in labeled.values()}
    if not len(pairs) == len(numbers) == len({label for _, label in pairs}):
        return False
    plain = set(column.plain.tolist())
    steps = {n for n in numbers | plain if n % 1 == 0 and abs(n) <= LARGEST_STEP}
    if 2 * len((numbers | plain) - steps) >= len(steps):  # a few may be codes for no answer
        return False
    if column.is_forced:
        return True
    span = max(steps) - min(steps) + 1
    if len(steps) < 2 or steps in ({0, 1}, {1, 2}):  # those are the codes of two categories
        return False
    if not (plain or _are_ordered(pairs)):  # numbered names, such as "1 - North"
        return False
    if all(parts.is_label_marked for parts in labeled.values()):
        return bool(plain) or (2 * len(steps) >= span and column.count(labeled) > len(numbers))
    # Without punctuation, "Pixel 7" and "2 Mill Road" have the form of an answer too.
    if len(steps) < _FEWEST_STEPS:
        return False
    if plain:
        return numbers <= steps - plain
    is_complete = len(numbers) == span and min(steps) <= 1
    is_number_first = not any(parts.is_label_first for parts in labeled.values())
    return is_complete and is_number_first and column.count(labeled) >= 2 * len(numbers)


def _are_ordered(pairs: set[tuple[float, str]]) -> bool:
    """Whether at least half of the labels are answers of one scale, in their numbers' order."""
    steps = {number: step_of(label) for number, label in sorted(pairs) if not is_no_answer(label)}
    for family in {step.family for step in steps.values()}:
        ranks = {n: step.rank for n, step in steps.items() if step.family in (family, "")}
        if 2 * len(ranks) >= len(steps) and len(set(ranks.values())) > 1:
            correlation = np.corrcoef(list(ranks), list(ranks.values()))[0, 1]
            if abs(correlation) >= _LEAST_CORRELATION:
                return True
    return False


def _resolve_letters(column: _Cells, cells: dict[str, Parts]) -> dict[str, Parts]:
    """Decide whether a letter after the numbers is a multiplier, a unit or part of a code.

    m and t are units, and B and T are codes, unless the column shows that they multiply.
    """
    multiplied = [parts for parts in cells.values() if parts.multiplier]
    letters = {parts.multiplier.lower() for parts in multiplied}
    if len(letters) != 1 or any(parts.has_currency for parts in multiplied):
        is_coded = letters == {"b", "t"} and not any(parts.has_currency for parts in multiplied)
        return {c: p for c, p in cells.items() if not (is_coded and p.multiplier)}
    letter = multiplied[0].multiplier
    written = [parts._replace(factor=1).value(column.decimal_comma) for parts in multiplied]
    # Beside 950000, 1.2m is more likely to be millions than meters.
    is_shortened = column.has_far_larger_numbers(written)
    is_beside_units = any(p.unit and not p.multiplier for p in cells.values())
    is_beside_units = is_beside_units and not any(parts.unit for parts in multiplied)
    if letter == "t" or (letter == "m" and not is_shortened) or (letter == "B" and is_beside_units):
        return {
            cell: p._replace(multiplier="", factor=1, unit=f"{p.multiplier} {p.unit}".strip())
            for cell, p in cells.items()
        }
    if letter == "b" or (letter in ("B", "T") and not any(number % 1 for number in written)):
        return {cell: parts for cell, parts in cells.items() if not parts.multiplier}
    return cells


def _in_one_unit(
    column: _Cells, cells: dict[str, Parts]
) -> tuple[dict[str, Parts], tuple[str, ...]]:
    """Return the cells that are in the column's unit, or else two whose units differ."""
    by_unit: dict[str, dict[str, Parts]] = {}
    keys = {unit: _unit_key(unit) for unit in {parts.unit for parts in cells.values()}}
    for cell, parts in cells.items():
        by_unit.setdefault(keys[parts.unit], {})[cell] = parts
    bare = by_unit.pop("", {})
    groups = sorted(by_unit.values(), key=column.count, reverse=True)
    if not groups:
        return bare, ()
    # Beside 1 yr, the M of 6M is a unit.
    lettered = {c: p for c, p in bare.items() if p.multiplier and p.multiplier.isascii()}
    if not any(parts.multiplier for parts in groups[0].values()) and lettered:
        groups = sorted([*groups, lettered], key=column.count, reverse=True)
    unmultiplied = {cell: parts for cell, parts in bare.items() if cell not in lettered}
    if column.is_forced:
        return groups[0] | (unmultiplied if len(groups) > 1 else bare), ()
    with_unit = sum(map(column.count, by_unit.values()))
    if 4 * with_unit <= column.plain_count + column.count(bare):
        return bare, ()  # among ages in years, "6 months" is not 6
    if len(groups) > 1:
        return {}, (next(iter(groups[0])), next(iter(groups[1])))
    # Beside 800, the text of "1.2 km" or "1.2 mil" changes the size of its number.
    is_rescaled = column.has_far_larger_numbers(list(column.distinct_values(groups[0])))
    return (groups[0] | bare if with_unit >= column.plain_count and not is_rescaled else bare), ()


def _unit_key(unit: str) -> str:
    """Return a unit without the differences of spacing, case and plural."""
    key = re.sub(r"[ .]", "", unit).lower()
    return key.removesuffix("s") if len(key) > 2 else key


def _limits_are_amounts(column: _Cells, cells: dict[str, Parts]) -> bool:
    """Whether limits such as <5 can be read as amounts. Alone, <=50K and >50K are two classes."""
    limits = {cell: parts for cell, parts in cells.items() if parts.limit}
    exact = column.distinct_values({c: p for c, p in cells.items() if not p.limit})
    if not limits or len(exact | set(column.plain.tolist())) > 1:
        return True
    are_rounded_down = all(parts.limit == "+" for parts in limits.values())
    return are_rounded_down and len(column.distinct_values(limits)) >= _FEWEST_STEPS
