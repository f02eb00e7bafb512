"""Write and read the runs of a project file: its result and its pins."""

from dataclasses import replace

import numpy as np

from ...analysis.colors import PALETTE_SIZE
from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.validation import Arrays, DamageError, checked, require
from ...data.preparation.logarithms import Logarithms
from ...data.preparation.outliers import Fence
from ...data.preparation.prepare import prepare
from ...data.space import Adjustments, Space
from ...data.table import MAX_CELLS, Table
from ...methods.clustering import Clustering
from ...model.edits import MOST_PINS
from ...model.project import Pin, Project, Solution, space_key
from .archive import Packer, Unpacker
from .saved_choices import read_annotations, read_setup, write_annotations
from .schema import SavedClustering, SavedProject, SavedRun

_ADJUSTMENTS = "log_shifts", "log_symmetric", "column_weights", "outliers", "fence"


def pack_runs(
    packer: Packer, saved: SavedProject, project: Project, solution: Solution | None
) -> Work[None]:
    """Write the arrays of the result and the pins, and describe them in `saved`."""

    def described(owner: Project | Pin, run: SavedRun | None) -> SavedClustering:
        table, settings = project.tables.index(owner.table), owner.settings.values
        return SavedClustering(table, owner.feature_indices, settings, owner.start_kind, run)

    for index, pin in enumerate(project.pins):
        run = Solution(pin.model, pin.colors, pin.space.adjustments)
        saved.pins += (described(pin, (yield from _pack_run(packer, f"pins/{index}", run))),)
        saved.pins[-1].name = pin.name
        write_annotations(saved.pins[-1], pin)
    result = (yield from _pack_run(packer, "result", solution)) if solution else None
    saved.current = described(project, result)


def unpack_runs(
    unpacker: Unpacker, saved: SavedProject, project: Project, tables: list[Table]
) -> Work[Project]:
    """Add the result and the pins to a project. One that does not fit its data leaves a note."""
    spaces, solution, pins, is_stale = dict[object, Space](), None, [], False
    if saved.current.run:
        solution = yield from _unpack_run(unpacker, "result", saved.current.run, project)
        if not (yield from _space_that_fits(solution, project, spaces)):
            solution, is_stale = None, True
    for index, pin in enumerate(saved.pins[:MOST_PINS]):
        owner = read_setup(pin, tables)
        if pin.run is None:
            raise DamageError("pins")
        run = yield from _unpack_run(unpacker, f"pins/{index}", pin.run, owner)
        if space := (yield from _space_that_fits(run, owner, spaces)):
            require(len(run.colors) == Clustering(space, run.model.frames[-1]).k, "pins")
            about = space, owner.settings, pin.start, run.model, run.colors, pin.name
            pins.append(Pin(*about, **read_annotations(pin, owner.table)))
        is_stale |= space is None
    project = replace(project, pins=tuple(pins))
    project = _with_stale_note(project) if is_stale else project
    return project if solution is None else replace(project, saved=(project, solution))


def _pack_run(packer: Packer, folder: str, run: Solution) -> Work[SavedRun]:
    names = yield from packer.arrays(f"{folder}/model", run.model.arrays())
    saved = SavedRun(names, run.model.notes, run.colors)
    if run.adjustments:
        logarithms, weights, outliers, fence = run.adjustments
        values = *logarithms, weights, outliers, np.array(fence)
        arrays = dict(zip(_ADJUSTMENTS, values, strict=True))
        saved.adjustments = yield from packer.arrays(f"{folder}/adjustments", arrays)
    return saved


def _unpack_run(unpacker: Unpacker, folder: str, saved: SavedRun, owner: Project) -> Work[Solution]:
    """Read a run and check that it is consistent, without comparing it with the data."""
    arrays = yield from unpacker.arrays(f"{folder}/model", saved.arrays)
    model = owner.method.load(arrays, saved.notes, owner.settings.params)
    arrays = yield from unpacker.arrays(f"{folder}/adjustments", saved.adjustments)
    colors = tuple(color % PALETTE_SIZE for color in saved.colors)
    return Solution(model, colors, _adjustments(arrays) if arrays else None)


def _adjustments(arrays: Arrays) -> Adjustments:
    weights = checked(arrays, "column_weights", 1e-9, 1e300, None)
    symmetric = checked(arrays, "log_symmetric", 0, 1, len(weights)).astype(bool)
    shifts = arrays.get("log_shifts", symmetric)  # `checked` would refuse NaN, which means no log
    require(shifts.dtype == np.float64 and shifts.shape == weights.shape, "log_shifts")
    require(not (np.isinf(shifts) | (shifts < 0) | (symmetric & ~(shifts > 0))).any(), "log_shifts")
    fence = Fence(*checked(arrays, "fence", -np.inf, np.inf, 3, len(weights)))
    require(np.isfinite(fence[:2]).all() and (fence.reach > 0).all(), "fence")
    outliers = checked(arrays, "outliers", 0, MAX_CELLS, None)
    return Adjustments(Logarithms(shifts, symmetric), weights, outliers, fence)


def _space_that_fits(
    run: Solution, owner: Project, spaces: dict[object, Space]
) -> Work[Space | None]:
    """Return the space of `owner` if it gives the saved run. `spaces` is a cache."""
    key, saved = space_key(owner), run.adjustments
    if saved and (
        len(saved.weights) != len(owner.feature_indices)
        or 2 * len(saved.outliers) > len(owner.table)
    ):
        return None
    try:
        spaces[key] = spaces.get(key) or (yield from prepare(*key, saved))
    except Problem:
        return None
    with np.errstate(over="ignore"):
        if not run.model.fits(spaces[key]):
            return None
    require(len(run.colors) in (0, Clustering(spaces[key], run.model.last_frame).k), "colors")
    return spaces[key]


def _with_stale_note(project: Project) -> Project:
    table = replace(project.table, notes=(*project.table.notes, Message("result_stale")))
    pins = (
        replace(pin, space=replace(pin.space, table=table)) if pin.table is project.table else pin
        for pin in project.pins
    )
    return replace(project, table=table, pins=tuple(pins))
