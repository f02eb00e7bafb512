"""A run in a project file: the result, or a pinned one. docs/project-format.md has the fields."""

from typing import Any

import numpy as np

from ...analysis.colors import PALETTE_SIZE
from ...base.jobs import Work
from ...base.validation import require
from ...data.preparation.logarithms import Logarithms
from ...data.preparation.outliers import Fence
from ...data.space import Adjustments
from ...data.table import MAX_CELLS
from ...model.project import Project, Solution
from .archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from .record import Json, Record, note_json
from .version_1 import model_of_version_1


def pack_run(packer: Packer, folder: str, run: Solution) -> Work[Json]:
    arrays = run.model.arrays()
    for name, values in arrays.items():
        kind = FLOAT if values.dtype.kind == "f" else INTEGER
        yield from packer.array(f"{folder}/model/{name}.npy", values, kind)
    if run.adjustments:
        yield from _pack_adjustments(packer, folder, run.adjustments)
    return {
        "arrays": list(arrays),
        "notes": [note_json(note) for note in run.model.notes],
        "colours": run.colors,
        "has_adjustments": run.adjustments is not None,
    }


def unpack_run(unpacker: Unpacker, folder: str, record: Record, owner: Project) -> Work[Solution]:
    """Read a run that is sound in itself. `Model.fits` says whether it belongs to some data."""
    arrays, notes = dict[str, Any](), record.notes("notes")
    if record.has("frames"):
        arrays, notes = yield from model_of_version_1(unpacker, folder, record, owner.settings.seed)
    for name in record.texts("arrays"):
        arrays[name] = yield from unpacker.array(f"{folder}/model/{name}.npy", None)
    model = owner.method.load(arrays, notes, owner.settings.params)
    colors = tuple(color % PALETTE_SIZE for color in record.indices("colours"))
    adjustments = None
    if record.flag("has_adjustments"):
        adjustments = yield from _unpack_adjustments(unpacker, folder)
    return Solution(model, colors, adjustments)


def _pack_adjustments(packer: Packer, folder: str, adjustments: Adjustments) -> Work[None]:
    (shifts, symmetric), weights, outliers, fence = adjustments
    yield from packer.array(f"{folder}/log_shifts.npy", shifts, FLOAT)
    yield from packer.array(f"{folder}/log_symmetric.npy", symmetric, FLAG)
    yield from packer.array(f"{folder}/column_weights.npy", weights, FLOAT)
    yield from packer.array(f"{folder}/outliers.npy", outliers, INTEGER)
    yield from packer.array(f"{folder}/fence.npy", np.array(fence), FLOAT)


def _unpack_adjustments(unpacker: Unpacker, folder: str) -> Work[Adjustments]:
    weights = yield from unpacker.within(f"{folder}/column_weights.npy", FLOAT, 1e-9, 1e300, None)
    shifts = yield from unpacker.array(f"{folder}/log_shifts.npy", FLOAT, len(weights))
    flags = yield from unpacker.within(f"{folder}/log_symmetric.npy", FLAG, 0, 1, len(weights))
    symmetric = flags.astype(bool)
    require(not (np.isinf(shifts) | (shifts < 0) | (symmetric & ~(shifts > 0))).any(), "log_shifts")
    outliers = yield from unpacker.within(f"{folder}/outliers.npy", INTEGER, 0, MAX_CELLS, None)
    fence = Fence(*(yield from unpacker.array(f"{folder}/fence.npy", FLOAT, 3, len(weights))))
    require(np.isfinite(fence[:2]).all() and (fence.reach > 0).all(), "fence")
    return Adjustments(Logarithms(shifts, symmetric), weights, outliers, fence)
