"""Repair CSV splits: rejoin decimal commas and collapse alignment tabs."""

import re
from dataclasses import replace

import numpy as np

from ....base.arrays import Mask
from ....base.jobs import Work
from ....base.messages import Message
from ....data.cells.grid import Grid, evenly_spaced, row_chunks
from ....data.cells.numbers import is_missing, is_number
from ....data.column import TEXT

_PADDED_FRACTION = re.compile(r",0\d+$")


def rejoin_numbers(grid: Grid) -> Work[Grid]:
    """Rejoin a single column of numbers such as 1,5 or 1 200 that was split at commas or spaces."""
    mark, cells, lengths = grid.found.delimiter, grid.cells, grid.lengths
    rows = evenly_spaced(np.flatnonzero(lengths), 300)
    if mark not in (",", " ") or not 1 < cells.shape[1] < 5 or len(rows) < 2:
        return grid
    first, *rest = (mark.join(cells[row, : lengths[row]].tolist()) for row in rows)
    cut = [line for line in rest if mark in line]
    odd = sum(not (is_number(line) or is_missing(line)) for line in rest)
    if not any(map(is_number, cut)) or odd > len(rest) // 10:
        return grid
    if is_number(first):  # with no header to go by, 1,5 may as well be two cells
        is_lone = len(cut) < 0.9 * len(rest) or any(map(_PADDED_FRACTION.search, cut))
    else:
        is_lone = mark not in first
    if not is_lone:
        return grid
    whole = np.empty((len(cells), 1), TEXT)
    for run in row_chunks(len(cells), 4):
        yield grid.progress(0.6)
        pairs = zip(cells[run].tolist(), lengths[run].tolist(), strict=True)
        whole[run, 0] = [mark.join(row[:length]) for row, length in pairs]
    return replace(
        grid,
        cells=whole,
        lengths=np.minimum(lengths, 1),
        found=replace(grid.found, delimiter=""),
        notes=(*grid.notes, Message("one_column", cell=next(filter(is_number, cut)))),
    )


def collapse_tabs(grid: Grid) -> Work[Grid]:
    """Remove, in place, the empty cells left by tabs that were doubled to align the columns.

    With real empty cells, rows are equally long. With doubled tabs, they have equally many values.
    """
    if grid.found.delimiter != "\t":
        return grid
    filled: Mask = np.empty(grid.cells.shape, bool)
    for run in row_chunks(*filled.shape):
        yield grid.progress(0.6)
        filled[run] = grid.cells[run].astype(bool)
    counts = filled.sum(axis=1)
    width = int(counts.max())
    full = np.flatnonzero(counts == width)
    if len(full) < 0.9 * np.count_nonzero(counts > 1) or np.ptp(grid.lengths[full]) == 0:
        return grid
    if (filled[full] == filled[full[0]]).all():
        return grid
    loose = full[~filled[full, :width].all(axis=1)]
    for run in row_chunks(len(loose), filled.shape[1]):
        yield grid.progress(0.6)
        rows = loose[run]
        kept = grid.cells[rows][filled[rows]].reshape(-1, width)
        grid.cells[rows] = ""
        grid.cells[rows, :width] = kept
    grid.lengths[full] = width
    note = Message("doubled_tabs", count=len(loose), row=int(loose[0]) + 1)
    return replace(grid, notes=(*grid.notes, note))
