"""From a grid of cells to a table: its header, and what each column holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.data.table import TEXT, Column, Table, Texts, is_constant
from core.files import numbers
from core.files.numbers import Reading
from core.jobs import Work
from core.problems import Note, Problem, Progress

_GLANCE = 200  # rows that decide whether a column is worth reading in full
_ID_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uid|code)$|^id[\W_]|^(?:no|nr|idx|index|key|row|rownames?|#)\.?$"
    r"|^unnamed|(?:customer|user|client|order|row|account|serial)[\W_]?(?:id|no\.?|number)$)"
    r"|[a-z]I[Dd]$|番号|編號|编号|번호"
)


def table_from_grid(blocks: list[Texts], name: str, commas_likely: bool) -> Work[Table]:
    """`blocks` are runs of rows of equal width. The first holds the first row alone."""
    glance = np.concatenate([block[:_GLANCE] for block in blocks[:8]])[:_GLANCE]
    header, notes = glance[0].tolist(), []
    if _is_header(header, glance[1:]):
        blocks, glance = blocks[1:], glance[1:]
    else:
        header, notes = [""] * len(header), [Note("no_header")]
    if not blocks:
        raise Problem("file_empty", name=name)
    commas_likely = _uses_decimal_commas(glance, commas_likely)

    columns: list[Column] = []
    values: list[Floats] = []
    for index, title in enumerate(_distinct_names(header)):
        progress = Progress(Note("reading", name=name), 0.7 + 0.3 * index / len(header))
        cells = [block[:, index] for block in blocks]
        reading = yield from _read_column(cells, title, commas_likely, notes, progress)
        if reading is None:
            texts = np.concatenate(cells)
            word = next(c for c in texts if not (numbers.is_number(c) or numbers.is_missing(c)))
            columns.append(Column(title, None, texts, Note("column_text", cell=word[:40])))
        elif not np.isnan(reading.values).all():
            is_id = _is_id(header[index].strip(), reading.values, glance[:, index].tolist())
            columns.append(Column(title, len(values), None, Note("column_id") if is_id else None))
            values.append(reading.values)
        elif header[index].strip():
            columns.append(Column(title, None, np.concatenate(cells), Note("column_empty")))

    matrix = np.column_stack(values) if values else np.empty((sum(map(len, blocks)), 0))
    return _with_defaults(Table.of(name, columns, matrix, notes))


def _is_header(first: list[str], below: Texts) -> bool:
    """It is, unless it holds numbers wherever the rows below do."""
    over_numbers = [
        cell
        for cell, column in zip(first, below.T.tolist(), strict=True)
        if 2 * sum(map(numbers.is_number, column)) > sum(not numbers.is_missing(c) for c in column)
    ] or first
    if not all(numbers.is_number(c) or numbers.is_missing(c) for c in over_numbers):
        return True
    # Columns may be named by number: years, or 0, 1, 2 as pandas writes them.
    named = [cell.strip() for cell in over_numbers if cell.strip()]
    if len(named) < 2 or not all(cell.isdecimal() and len(cell) < 5 for cell in named):
        return not any(map(numbers.is_number, over_numbers))
    counted = [int(cell) for cell in named]
    in_a_run = counted == list(range(counted[0], counted[0] + len(counted)))
    years = all(1800 <= n <= 2200 for n in counted) and counted == sorted(set(counted))
    plain = [c.strip() for row in below.tolist() for c in row if numbers.is_number(c)]
    if years:
        return not all(c.isdecimal() and len(c) == 4 for c in plain[: 4 * len(named)])
    return in_a_run and counted[0] == 0 and 2 * sum(c.isdecimal() for c in plain) <= len(plain)


def _distinct_names(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for index, cell in enumerate(header):
        name = base = " ".join(cell.split()) or f"x{index + 1}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)


def _uses_decimal_commas(glance: Texts, otherwise: bool) -> bool:
    """By the cells that can be read one way only."""
    point, comma = (
        numbers.join([read(glance.ravel())]).bad
        for read in (numbers.read_block, numbers.read_block_with_commas)
    )
    votes = np.count_nonzero(point & ~comma) - np.count_nonzero(comma & ~point)
    return bool(votes > 0) if votes else otherwise


def _read_column(
    cells: list[Texts], title: str, commas_likely: bool, notes: list[Note], progress: Progress
) -> Work[Reading | None]:
    """The column's numbers, or None for text. Doubts are added to `notes`."""

    def read(reader: Callable[[Texts], Floats], blocks: Sequence[Texts]) -> Work[Reading]:
        values = []
        for block in blocks:
            yield progress
            values.append(reader(block))
        return numbers.join(values)

    def cell_at(row: int) -> str:
        return str(np.concatenate(cells)[row])

    usual, other = numbers.read_block, numbers.read_block_with_commas
    if commas_likely:
        usual, other = other, usual
    step = max(1, sum(map(len, cells)) // _GLANCE)
    spread = np.concatenate([block[::step] for block in cells], dtype=TEXT)
    glances = [numbers.join([reader(spread)]) for reader in (usual, other)]
    if all(2 * glance.bad.sum() > len(spread) for glance in glances):
        return None

    reading = yield from read(usual, cells)
    if reading.bad.any():
        second = yield from read(other, cells)
        reading = min(reading, second, key=lambda r: int(r.bad.sum()))
    elif not glances[1].bad.any():
        for index in np.flatnonzero(np.abs(glances[0].values - glances[1].values) > 0)[:1]:
            value = float(glances[0].values[index])
            notes.append(Note("two_readings", column=title, cell=spread[index], value=value))
    if not reading.is_numeric:
        return None
    if reading.bad.any():
        row, count = int(reading.bad.argmax()), int(reading.bad.sum())
        notes.append(
            Note("bad_cells", column=title, count=count, cell=cell_at(row)[:40], row=row + 1)
        )
    return reading


def _is_id(name: str, values: Floats, cells: list[str]) -> bool:
    """Whole numbers that are named like an id, count the rows, or are spelled like a code."""
    values = values[~np.isnan(values)]
    if (values != np.floor(values)).any():
        return False
    if _ID_NAME.search(name):
        return True
    if len(values) >= 10 and values[0] in (0, 1) and (np.diff(values) == 1).all():
        return True
    padded = any(len(cell) > 2 and cell[0] == "0" and cell.isdecimal() for cell in cells)
    return padded and len(set(cells)) == len(cells)


def _with_defaults(table: Table) -> Table:
    constant = is_constant(table.summary.low, table.summary.high)
    columns = [
        replace(column, unused_because=Note("column_constant"))
        if column.slot is not None and constant[column.slot]
        else column
        for column in table.columns
    ]
    return replace(table, columns=tuple(columns))
