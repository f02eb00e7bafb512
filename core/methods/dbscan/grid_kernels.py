"""The kernels of `grid.py`.

`core_xs` has the x of each core point, and infinity for the others. `parents` is a disjoint-set
forest of the cells that have a core point, in which parents come first, and -1 for other cells.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from ...base.arrays import Floats, Mask
from ...base.native.compiler import inlined, kernel, signed, unsigned
from ...base.native.vectors import load, multiply_add, splat
from ..protocol import NOISE
from .traversal import TIE_FACTOR, at_most, count_bits

LANES = 16
REACH = 2  # cells, and the width of the grid's empty margin
Indices = NDArray[np.int32]


class Grid(NamedTuple):
    """Points sorted by their cells, which are numbered row by row."""

    left: float
    bottom: float
    density: float  # cells in a unit of length
    width: int
    limit: float  # the squared radius
    starts: Indices  # where each cell's points start
    order: Indices  # for each point, its place among those that were given
    xs: Floats  # with `LANES` to spare
    ys: Floats
    fullest: int  # the most points in a cell


@inlined
def _cell(grid: Grid, x: float, y: float) -> int:
    column, row = signed((x - grid.left) * grid.density), signed((y - grid.bottom) * grid.density)
    return (row + REACH) * grid.width + column + REACH


@inlined
def _start(grid: Grid, cell: int) -> int:
    return signed(grid.starts[unsigned(cell)])


@inlined
def _near(grid: Grid, xs: Floats, x: float, y: float, start: int, end: int) -> Any:
    """Return the mask of the neighbors of (x, y) among the next `LANES` points before `end`."""
    across = load(xs, start, LANES) - splat(x, LANES)
    up = load(grid.ys, start, LANES) - splat(y, LANES)
    near = at_most(multiply_add(up, up, across * across), splat(grid.limit, LANES))
    return near & ((1 << min(end - start, LANES)) - 1)


@kernel
def sort_into_cells(points: Floats, grid: Grid) -> int:
    """Fill the grid's arrays by a counting sort. Return the most points in a cell."""
    starts, fullest, total = grid.starts, 0, 0
    for point in range(len(points)):
        starts[unsigned(_cell(grid, points[point, 0], points[point, 1]) + 1)] += 1
    for cell in range(len(starts)):
        count = signed(starts[cell])
        starts[cell], total, fullest = total, total + count, max(fullest, count)
    for point in range(len(points)):
        x, y = points[point, 0], points[point, 1]
        after = unsigned(_cell(grid, x, y) + 1)
        place = unsigned(starts[after])
        starts[after] += 1
        grid.xs[place], grid.ys[place], grid.order[place] = x, y, point
    return fullest


@kernel
def find_core(
    first: int, end: int, offset: int, grid: Grid, core_xs: Floats, parents: Indices, enough: int
) -> None:
    """Fill `core_xs` for some points, and make a tree of each cell that has a core point."""
    for point in range(offset + first, offset + end):
        x, y = grid.xs[unsigned(point)], grid.ys[unsigned(point)]
        cell, count = _cell(grid, x, y), 0
        if _start(grid, cell + 1) - _start(grid, cell) >= enough:
            count = enough
        for rows in (0, -1, 1, -2, 2):
            if count >= enough:
                break
            middle = cell + rows * grid.width
            start, stop = _start(grid, middle - REACH), _start(grid, middle + REACH + 1)
            count += count_bits(_near(grid, grid.xs, x, y, start, stop))
            for later in range(start + LANES, stop, LANES):
                count += count_bits(_near(grid, grid.xs, x, y, later, stop))
        core_xs[unsigned(point)] = x if count >= enough else np.inf
        if count >= enough:
            parents[unsigned(cell)] = cell


@inlined
def _root(parents: Indices, cell: int) -> int:
    while parents[unsigned(cell)] != cell:
        above = parents[unsigned(parents[unsigned(cell)])]
        parents[unsigned(cell)] = above
        cell = signed(above)
    return cell


@inlined
def _are_linked(grid: Grid, core_xs: Floats, cell: int, other: int) -> bool:
    """Return whether a core point of one cell is a neighbor of a core point of the other."""
    start, stop = _start(grid, other), _start(grid, other + 1)
    left, bottom, right, top = -np.inf, -np.inf, np.inf, np.inf
    if stop - start > LANES:  # then its box spares comparisons, above all among repeated rows
        left, bottom, right, top = right, top, left, bottom
        for point in range(start, stop):
            x, y = grid.xs[unsigned(point)], grid.ys[unsigned(point)]
            left, bottom, right, top = min(left, x), min(bottom, y), max(right, x), max(top, y)
    for point in range(_start(grid, cell), _start(grid, cell + 1)):
        x, y = core_xs[unsigned(point)], grid.ys[unsigned(point)]
        across, up = x - min(max(x, left), right), y - min(max(y, bottom), top)
        if across**2 + up**2 > grid.limit * TIE_FACTOR:
            continue
        for some in range(start, stop, LANES):
            if _near(grid, core_xs, x, y, some, stop):
                return True
    return False


@kernel
def join_cells(
    first: int, end: int, offset: int, grid: Grid, core_xs: Floats, parents: Indices
) -> None:
    """Join the cells that start among some points to the earlier cells that they are linked to."""
    point = offset + first
    while point < offset + end:
        cell = _cell(grid, grid.xs[unsigned(point)], grid.ys[unsigned(point)])
        is_start, point = _start(grid, cell) == point, _start(grid, cell + 1)
        if not is_start or parents[unsigned(cell)] < 0:
            continue
        root = cell
        for rows in range(REACH + 1):
            for columns in (-1, -2, 0, 1, 2):
                other = cell - rows * grid.width + columns
                parent = signed(parents[unsigned(other)])
                if (other >= cell) | (parent < 0) | (parent == root):
                    continue
                parent = _root(parents, other)
                if parent != root and _are_linked(grid, core_xs, cell, other):
                    parents[unsigned(max(root, parent))] = min(root, parent)
                    root = min(root, parent)


@kernel
def number_groups(parents: Indices) -> None:
    """Replace each cell's parent with the number of its tree."""
    count = 0
    for cell in range(len(parents)):
        parent = parents[cell]
        if parent >= 0:
            parents[cell] = count if parent == cell else parents[unsigned(parent)]
            count += parent == cell


@inlined
def _nearest_core(grid: Grid, core_xs: Floats, x: float, y: float) -> int:
    """Return the nearest core point within the radius, or -1. Ties go as in `find_nearest`."""
    cell, best, least = _cell(grid, x, y), -1, np.inf
    for rows in range(-REACH, REACH + 1):
        middle = cell + rows * grid.width
        stop = _start(grid, middle + REACH + 1)
        for some in range(_start(grid, middle - REACH), stop, LANES):
            near = _near(grid, core_xs, x, y, some, stop)
            while near:
                point = some + trailing_zeros(near)
                near &= near - 1
                place = grid.xs[point], grid.ys[point]
                square = (place[0] - x) ** 2 + (place[1] - y) ** 2
                if square * TIE_FACTOR < least or (
                    square <= least * TIE_FACTOR and place < (grid.xs[best], grid.ys[best])
                ):
                    best, least = point, square
    return best


@kernel
def label_points(
    first: int,
    end: int,
    offset: int,
    grid: Grid,
    core_xs: Floats,
    groups: Indices,
    labels: Indices,
    is_core: Mask,
) -> None:
    """Give some points the group of their nearest core point. `groups` has that of each cell."""
    for point in range(offset + first, offset + end):
        row, core = unsigned(grid.order[unsigned(point)]), point
        is_core[row] = core_xs[unsigned(point)] < np.inf
        if not core_xs[unsigned(point)] < np.inf:
            core = _nearest_core(grid, core_xs, grid.xs[point], grid.ys[point])
        cell = _cell(grid, grid.xs[unsigned(max(core, 0))], grid.ys[unsigned(max(core, 0))])
        labels[row] = NOISE if core < 0 else groups[unsigned(cell)]
