"""Locate the table in a grid: its header, its data rows and its columns."""

from dataclasses import dataclass

import numpy as np

from ....base.arrays import Integers, Mask
from ....base.jobs import Work
from ....base.messages import Message, Problem
from ....data.cells.grid import Grid, evenly_spaced, row_chunks
from . import header
from .row_classifier import JUNK, CellKind, RowClassifier, RowRole, kind_of

_EDGE = 400  # rows at each end that are always classified; the others only if they look odd
_MOST_ODD = 2000
_TALLEST_HEADER = 6


@dataclass(frozen=True, eq=False)
class TableLayout:
    """Where the table lies. Rows and columns are indices into the grid."""

    header: tuple[int, ...]
    naming_row: int  # the row of `header` that gave the names, or -1
    rows: Integers
    columns: tuple[int, ...]
    names: tuple[str, ...]  # as written, so some may be empty or repeated
    notes: tuple[Message, ...]


def find_table(grid: Grid, header_row: int | None) -> Work[TableLayout]:
    filled = yield from _filled(grid)
    counts = filled.sum(axis=1)
    written = np.flatnonzero(counts)
    rows = written[written >= (header_row or 0)]
    if not len(rows):
        if header_row and len(written):
            raise Problem("header_row_too_far", name=grid.name, row=header_row)
        raise Problem("file_empty", name=grid.name)
    classifier = RowClassifier(grid, filled, rows)
    roles = yield from _roles(classifier, counts, rows, header_row is None)
    tables = _split_tables(classifier, roles, rows)
    if len(tables) > 1:
        sizes = [counts[table][roles[table] <= RowRole.SPARSE].sum() for table in tables]
        rows = tables[np.argmax(sizes) if header_row is None else 0]
        classifier = RowClassifier(grid, filled, rows)
        roles = yield from _roles(classifier, counts, rows, header_row is None)
    rows = rows[roles[rows] != RowRole.BLANK]
    if not len(rows):
        raise Problem("file_empty", name=grid.name)

    top, main, start = _find_header(classifier, roles, rows, header_row)
    body = rows[(rows >= start) & (rows < _data_end(roles, counts, rows))]
    body = body[(roles[body] != RowRole.REMARK) & ~(yield from _repeated_headers(grid, top))[body]]
    if not len(body):
        raise Problem("file_empty", name=grid.name)
    names = _names(classifier, filled, top, main, body)
    notes = _skipped_notes(grid, written, top, main, body)
    notes += _check_lengths(classifier, filled, top, body)
    used = filled[body].any(axis=0)
    columns = [index for index, name in enumerate(names) if name or used[index]]
    named = tuple(names[index] for index in columns)
    return TableLayout(tuple(top), main, body, tuple(columns), named, tuple(notes))


def _filled(grid: Grid) -> Work[Mask]:
    filled: Mask = np.empty_like(grid.cells, bool)
    sample = evenly_spaced(grid.cells, 20)
    # Stripping is slow, so it is kept for the columns that may hold nothing but stray marks.
    suspect = np.flatnonzero(np.strings.strip(sample, JUNK).astype(bool).mean(axis=0) < 0.5)
    for run in row_chunks(len(filled), filled.shape[1]):
        yield grid.progress(0.6)
        filled[run] = grid.cells[run].astype(bool)
        filled[run, suspect] = np.strings.strip(grid.cells[run, suspect], JUNK).astype(bool)
    return filled


def _after_gaps(rows: Integers) -> Integers:
    """Return the indices in `rows` that follow a blank row; none if the file is double-spaced."""
    places = np.flatnonzero(np.diff(rows) > 1) + 1
    return places[: 0 if len(places) > max(3, 0.8 * len(rows)) else _MOST_ODD // _TALLEST_HEADER]


def _roles(
    classifier: RowClassifier, counts: Integers, rows: Integers, seek_names: bool
) -> Work[Integers]:
    roles = np.zeros(len(counts), np.int64)
    roles[rows] = RowRole.RECORD
    starts = _after_gaps(rows)
    near = np.minimum(starts[:, None] + np.arange(_TALLEST_HEADER), len(rows) - 1).ravel()
    is_odd = (counts[rows] == 1) | (classifier.grid.lengths[rows] != classifier.length)
    odd = rows[is_odd][:_MOST_ODD]
    for row in {*np.r_[rows[:_EDGE], rows[-_EDGE:], rows[near], odd].tolist()}:
        yield classifier.grid.progress(0.6)
        roles[row] = classifier.role(row)
    first = int(np.argmax(roles[rows] == RowRole.RECORD))
    for start in [0, *starts.tolist()] if seek_names else []:
        yield classifier.grid.progress(0.6)
        lead = rows[start : max(start, first) + _TALLEST_HEADER]
        _mark_numbered_names(classifier, roles, counts, lead, rows[first])
    return roles


def _mark_numbered_names(
    classifier: RowClassifier, roles: Integers, counts: Integers, rows: Integers, first: int
) -> None:
    """Mark as NAMES those of the `rows` above the data whose numbers are column names."""
    is_named = False
    for row in rows.tolist():
        if roles[row] in (RowRole.RECORD, RowRole.SPARSE) and counts[row] > 1:
            is_top = row == first or (row == first - 1 and counts[row] == classifier.usual - 1)
            if header.names_by_number(classifier, row, is_top and not is_named):
                roles[row] = RowRole.NAMES
        if roles[row] == RowRole.RECORD:
            return
        if roles[row] == RowRole.NAMES:
            if header.is_complete(classifier.value_cells(row)) and counts[row] >= classifier.usual:
                return
            is_named |= 2 * counts[row] > classifier.usual


def _split_tables(classifier: RowClassifier, roles: Integers, rows: Integers) -> list[Integers]:
    """Split `rows` into tables, wherever a blank row and a new header follow some values."""
    cuts = [0]
    seen: list[list[str]] = []
    valued = np.cumsum(np.isin(roles[rows], (RowRole.RECORD, RowRole.SPARSE)))
    for start in [0, *_after_gaps(rows).tolist()]:
        lead = rows[start : start + _TALLEST_HEADER]
        row = next((row for row in lead if roles[row] in (RowRole.NAMES, RowRole.RECORD)), None)
        if row is None or roles[row] != RowRole.NAMES:
            continue
        texts, words = classifier.texts(row), set(classifier.value_cells(row)) - {""}
        is_new = texts not in seen and len(words) >= (
            1 if start < 20 and len(classifier.valued) < 2 else 2
        )
        if start and is_new and valued[start - 1] > (valued[cuts[-1] - 1] if cuts[-1] else 0):
            cuts.append(start)
            seen = []
        seen.append(texts)
    return np.split(rows, cuts[1:])


def _find_header(
    classifier: RowClassifier, roles: Integers, rows: Integers, header_row: int | None
) -> tuple[list[int], int, int]:
    """Return the header's rows, the one that gives the names, and the first row of data."""
    first = int(np.argmax(roles[rows] == RowRole.RECORD))
    if header_row == 0:
        return [], -1, int(rows[np.argmax(roles[rows] != RowRole.REMARK)])
    if header_row is not None:
        main = header_row - 1
        above = range(main - 1, max(main - _TALLEST_HEADER, -1), -1)
        top = [main]
        for row in above if not header.is_complete(classifier.value_cells(main)) else ():
            if classifier.role(row) in (RowRole.BLANK, RowRole.REMARK):
                break
            top.insert(0, row)
        top += [int(row) for row in rows[:first][:1] if roles[row] == RowRole.NAMES]
        return top, main, top[-1] + 1
    if not classifier.valued:
        return [int(rows[first])], int(rows[first]), int(rows[first]) + 1

    lead = rows[: first if roles[rows[first]] == RowRole.RECORD else 1]
    top = header.without_data_rows(
        classifier, [int(row) for row in lead if roles[row] == RowRole.NAMES]
    )
    if classifier.grid.found.delimiter == " ":  # the words of a title fall into cells too
        lengths = classifier.grid.lengths - (classifier.grid.cells[:, 0] == "#")
        top = [row for row in top if 0 <= classifier.length - lengths[row] <= 1]
    if not top:
        is_short = classifier.grid.lengths[lead] < classifier.length
        is_short &= roles[lead] != RowRole.RECORD
        remarks = lead[np.isin(roles[lead], (RowRole.REMARK, RowRole.NAMES)) | is_short]
        return [], -1, int(remarks[-1]) + 1 if len(remarks) else 0
    # Of several runs of such rows, the last is the header, unless it holds only the units.
    parts = [part.tolist() for part in np.split(top, np.flatnonzero(np.diff(top) > 1) + 1)]
    is_apart = len(parts) > 1 and _is_double_spaced_or_units(classifier, rows, parts[-1])
    top = (top if is_apart else parts[-1])[-_TALLEST_HEADER:]
    if classifier.usual == 1 or classifier.grid.found.delimiter == " ":
        top = top[-2 if header.is_units(classifier.value_cells(top[-1])) else -1 :]
    main = header.naming_row(classifier, top)
    if len(classifier.valued) == 1 and top[-1] != main:
        texts = classifier.texts(top[-1])
        if all(texts) and not header.is_units(classifier.value_cells(top[-1])):
            top.pop()  # one word is too little to tell a second header from a bad cell
    return top, main, top[-1] + 1


def _is_double_spaced_or_units(classifier: RowClassifier, rows: Integers, last: list[int]) -> bool:
    is_double_spaced = bool((np.diff(rows[:_EDGE]) > 1).all())
    return is_double_spaced or (len(last) == 1 and header.is_units(classifier.value_cells(last[0])))


def _data_end(roles: Integers, counts: Integers, rows: Integers) -> int:
    """Return the row after the data. Sparse rows count as data until a remark or a blank row."""
    records = np.flatnonzero(roles[rows] == RowRole.RECORD)
    gaps = set(_after_gaps(rows).tolist())
    for place in range(records[-1] + 1, len(rows)) if len(records) else ():
        row = int(rows[place])
        has_values = roles[row] == RowRole.SPARSE and counts[row] > 1
        if roles[row] == RowRole.REMARK or (place in gaps and not has_values):
            return row
    return int(rows[-1]) + 1


def _repeated_headers(grid: Grid, top: list[int]) -> Work[Mask]:
    """Find the rows that repeat the header, as in a paged report or in concatenated files."""
    repeats = np.zeros(len(grid.cells), bool)
    for names in grid.cells[top]:
        words = [index for index, cell in enumerate(names[:50]) if kind_of(cell) is CellKind.WORD]
        for run in row_chunks(len(repeats)) if words else ():
            yield grid.progress(0.6)
            alike = np.flatnonzero(grid.cells[run, words[-1]] == names[words[-1]]) + run.start
            repeats[alike] |= (
                np.strings.strip(grid.cells[alike], JUNK) == np.strings.strip(names, JUNK)
            ).all(axis=1)
    return repeats


def _names(
    classifier: RowClassifier, filled: Mask, top: list[int], main: int, body: Integers
) -> list[str]:
    grid, last = classifier.grid, classifier.length - 1
    if not top:
        return [""] * filled.shape[1]
    names = header.merged(grid.cells[top].tolist(), top.index(main))
    if names[0] == "#" and grid.lengths[main] == classifier.length + 1:
        return [*names[1:], ""]
    if grid.lengths[main] == last and filled[body, last].mean() > 0.5:
        labels = [cell.strip() for cell in grid.cells[body[:_EDGE], 0].tolist()]
        if header.is_complete(labels) and all(
            c.isdecimal() or kind_of(c) > CellKind.NUMBER for c in labels
        ):
            return ["", *names[:-1]]  # R writes no name over its row names
    if names[0].startswith("# ") and not names[0].startswith("# of "):
        names[0] = names[0][2:]  # numpy writes its header as a comment
    return names


def _skipped_notes(
    grid: Grid, written: Integers, top: list[int], main: int, body: Integers
) -> list[Message]:
    is_kept = np.zeros(len(grid.cells), bool)
    is_kept[body] = is_kept[top] = True
    rest = written[~is_kept[written]]
    groups = {
        "skipped_above": rest[rest < body[0]],
        "header_above": [row for row in top if row < main],
        "header_below": [row for row in top if row > main],
        "skipped_inside": rest[(rest > body[0]) & (rest < body[-1])],
        "skipped_below": rest[rest > body[-1]],
    }
    notes = [] if top else [Message("no_header")]
    for code, rows in groups.items():
        texts = ((row, " ".join(" ".join(grid.cells[row].tolist()).split())) for row in rows)
        for row, text in texts:
            if text.strip(JUNK):
                text = text[:40] + "…" * (len(text) > 40)
                notes.append(Message(code, count=len(rows), row=int(row) + 1, text=text))
                break
    return notes


def _check_lengths(
    classifier: RowClassifier, filled: Mask, top: list[int], body: Integers
) -> list[Message]:
    """Refuse a row with extra cells, and return notes on rows that are too short or too long.

    Extra cells most likely mean that a delimiter inside a cell has shifted the row.
    """
    name, lengths = classifier.grid.name, classifier.grid.lengths
    named = [int(np.flatnonzero(filled[row]).max(initial=-1)) + 1 for row in top]
    width = max([classifier.length, *named])
    for row in body[filled[body, width:].any(axis=1)][:1].tolist():
        found = int(lengths[row])
        raise Problem("ragged_row", name=name, row=row + 1, found=found, expected=width)
    is_used = filled[classifier.sample, : classifier.length].any(axis=0)
    width = int(np.flatnonzero(is_used).max(initial=-1)) + 1
    short = body[lengths[body] < width]
    # Where every line ends with a delimiter, a shifted row is no longer than the others.
    long = body[filled[body, max(named, default=filled.shape[1]) :].any(axis=1)]
    is_rare = classifier.grid.found.delimiter and 100 * len(long) <= len(body)
    odd = {"short_rows": short, "long_rows": long if is_rare else long[:0]}
    return [
        Message(c, count=len(rows), row=int(rows[0]) + 1) for c, rows in odd.items() if len(rows)
    ]
