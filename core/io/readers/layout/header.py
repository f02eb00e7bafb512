"""Get the columns' names from a header of one row or several."""

import re
from collections.abc import Callable

import numpy as np

from ....data.cells import affixes
from ....data.cells.numbers import plain, read_number
from .row_classifier import JUNK, CellKind, RowClassifier, kind_of

_UNIT = re.compile(
    r"[(\[].*[)\]]|.*[%‰°$€£¥].{0,6}|(?:in|per) .+|\w{1,5}/\w{1,5}|-+"
    r"|[kcmμn]?(?:m[23]?|g|l|s|w|wh|j|pa|hz|v)|t|ha|h|min|ft|in|lbs?|mph|hpa|ppm|usd|eur|gbp"
    r"|\w*(?:joule|metre|meter|gram|tonne|litre|liter|watt)s?|years|days|persons|percent|number"
    r"|dollars|euros?|thousands?|millions?|units?|[千万百億]*[人円元戸件歳]|世帯|[천만백억]*[명원]"
)
_CODE = re.compile(r"[A-Za-z#]{1,6}[_-]?\d[\w-]*", re.A)


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    written = [cell for cell in cells if cell]
    return 2 * sum(bool(test(cell)) for cell in written) > len(written)


def is_units(cells: list[str]) -> bool:
    return _mostly(lambda cell: _UNIT.fullmatch(plain(cell)), cells)


def is_complete(cells: list[str]) -> bool:
    """Whether the cells are all filled and distinct, so that they can name their columns."""
    return all(cells) and len(set(cells)) == len(cells)


def without_data_rows(classifier: RowClassifier, rows: list[int]) -> list[int]:
    """Drop the rows below a complete header that hold only values such as “1.2M” or “<0.5”.

    A row with no label, such as the classes “<18” and “65+” under their names, stays in the header.
    """
    for place in range(1, len(rows)):
        words = [c for c in classifier.value_cells(rows[place]) if kind_of(c) is CellKind.WORD]
        has_label = 0 in classifier.valued or classifier.texts(rows[place])[0].strip()
        is_data = has_label and words and all(map(affixes.is_value, words))
        if is_data and is_complete(classifier.value_cells(rows[place - 1])):
            return rows[:place]
    return rows


@np.errstate(all="ignore")
def names_by_number(classifier: RowClassifier, row: int, is_top: bool) -> bool:
    """Whether a row with numbers names its columns: by year, or 0, 1, 2 as pandas does."""
    cells = classifier.value_cells(row)
    places = [place for place, cell in enumerate(cells) if kind_of(cell) is CellKind.NUMBER]
    named = np.array([read_number(cells[place]) for place in places], float)
    others = [classifier.value_cells(r) for r in classifier.sample[classifier.sample > row][:30]]
    below = np.array([[read_number(cells[p]) for p in places] for cells in others], float)
    if not (below.size and np.isfinite(named).all() and np.isfinite(below).any()):
        return False
    steps, known = np.diff(named), below[np.isfinite(below)]
    words = sum(kind_of(cell) is CellKind.WORD for cell in cells)
    # pandas writes whole numbers as 1.0 if they are floats. Data often starts with 0.0, 1.0 too.
    ending = ".0" if len(places) > 2 and all(cells[p].endswith(".0") for p in places) else ""
    are_digits = all(cells[place].removesuffix(ending).isdecimal() for place in places)
    are_years = all(re.fullmatch(r"(18|19|20|21)\d\d(\.\d\d?)?", cells[place]) for place in places)
    if are_years and (are_digits or len(named) > 2) and np.mean(abs(known - 2000) < 500) < 0.5:
        is_ordered = (steps >= 0).all() or (steps <= 0).all() or len(set(named)) < len(named)
        return bool(
            is_ordered if len(named) > 1 else is_top and len(classifier.columns) > len(cells)
        )
    if not is_top:
        return False
    if words:
        return words >= len(named) or bool(are_digits and (steps > 0).all())
    if are_digits and len(set(named)) == len(named) and _is_unlike_its_columns(classifier, row):
        return True
    if len(named) < 2 or (steps <= 0).any():
        return False
    is_even, counts = np.allclose(steps, steps[0]), are_digits and (steps == 1).all()
    are_unlike = are_digits and np.mean(known % 1 != 0) >= 0.5
    if counts and named[0] == 0 and (are_unlike or not classifier.texts(row)[0].strip()):
        return True
    if len(named) < 3 or (np.diff(below) > 0).all(axis=1).mean() > 0.5:
        return False  # rising from left to right is then nothing special
    is_apart = named[0] > 2 * known.max() - known.min() and len(below) > 4
    has_label = len(classifier.columns) > len(cells)
    is_run = counts and has_label and (are_years or (named[0] == 1 and len(named) > 3))
    return bool(is_apart or is_run or (is_even and (are_unlike or len(named) > 6)))


def _is_unlike_its_columns(classifier: RowClassifier, row: int) -> bool:
    """Whether a row of words and whole numbers breaks every pattern of the columns below it.

    The patterns are a few repeated words, fractions, and numbers too large to be column numbers.
    """
    below = [classifier.texts(other) for other in classifier.sample[classifier.sample > row]]
    texts, breaks = classifier.texts(row), list[bool]()
    if len(below) < 8 or len(classifier.valued) == len(texts):
        return False
    numbers = [read_number(texts[place]) or 0 for place in classifier.valued]
    are_small = len(numbers) > 3 and max(numbers) <= 2 * len(texts)
    for place, cells in enumerate(zip(*below, strict=True)):
        if place in classifier.valued:
            values = np.array([read_number(cell) for cell in cells], float)
            if np.mean(values % 1 > 0) > 0.75:
                breaks.append(True)
            elif are_small:
                breaks.append(np.mean(np.abs(values) > 10 * len(texts)) > 0.75)
        elif 4 * len(set(cells)) <= len(cells):
            is_new = kind_of(texts[place]) is CellKind.WORD and texts[place] not in cells
            breaks += [is_new] * min(texts.count(texts[place]), 2)  # a name that recurs tells more
    return len(breaks) > 2 and all(breaks)


def naming_row(classifier: RowClassifier, rows: list[int]) -> int:
    """Return the header row that names the columns best."""
    rows = rows[:1] + [row for row in rows[1:] if not is_units(classifier.value_cells(row))]
    rows = [row for row in rows if not classifier.texts(row)[0].startswith("#")] or rows
    whole = [row for row in rows if is_complete(classifier.value_cells(row))]
    # A stray title or group above the names leaves the columns of labels unnamed.
    counts = {row: sum(bool(cell.strip()) for cell in classifier.texts(row)) for row in whole}
    whole = [row for row in whole if 3 * counts[row] > 2 * max(counts.values())]
    worded = [row for row in whole if not _mostly(_CODE.fullmatch, classifier.value_cells(row))]
    return (worded or whole or rows[-1:])[0]


def merged(header: list[list[str]], main: int) -> list[str]:
    """Return the names in header row `main`, using the other rows to fill blanks and repeats."""
    header = [[" ".join(c.split()) if c.strip(JUNK) else "" for c in row] for row in header]
    names = header[main]
    for row in [*header[:main][::-1], *header[main + 1 :]]:
        names = [name or cell for name, cell in zip(names, row, strict=True)]
    for row in header[:main][::-1]:
        written, group = [name for name in names if name], ""
        for index, name in enumerate(names) if not is_complete(written) else ():
            group = row[index] or group  # a merged cell is written in its first column only
            if name and group not in ("", name):
                names[index] = f"{group} {name}"
    return names
