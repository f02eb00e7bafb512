"""A run in a project file: the result, or a pinned one. docs/project-format.md has the fields."""

import math
import re

import numpy as np

from ...analysis.colors import PALETTE_SIZE
from ...analysis.scores import distances_to_own
from ...base.arrays import Floats, Integers
from ...base.jobs import Work, slow_imports
from ...base.parameters import MAX_K, Settings
from ...data.preparation.logarithms import Logarithms
from ...data.preparation.outliers import Fence
from ...data.space import LARGEST, Adjustments, Space
from ...data.table import MAX_CELLS
from ...methods.lloyd.frames import Ending, Frame, Phase
from ...methods.spectral.embedding import Embedding
from ...model.project import Solution
from .archive import FLAG, FLOAT, INTEGER, Packer, Unpacker
from .record import LARGEST_FLOAT, Json, Record, note_json, require

_FINITE = FLOAT, -LARGEST_FLOAT, LARGEST_FLOAT
_LLOYD = r"start assign( (move|rotate|jump|assign))*(?<=assign)"
_PHASES = {False: re.compile(_LLOYD), True: re.compile(f"data graph spectrum {_LLOYD} home")}
_EMBEDDING = {
    "points": FLOAT,
    "node_of": INTEGER,
    "row_of": INTEGER,
    "edges": INTEGER,
    "weights": FLOAT,
    "eigenvalues": FLOAT,
    "eigenvectors": FLOAT,
}


def pack_run(packer: Packer, folder: str, run: Solution) -> Work[Json]:
    centers: list[Floats] = []
    frames = []
    for frame in run.frames:
        if not centers or frame.centers is not centers[-1]:
            centers.append(frame.centers)
        frames.append(
            {
                "phase": frame.phase.value,
                "iteration": frame.iteration,
                "centers": len(centers) - 1,
                "inertia": frame.inertia if math.isfinite(frame.inertia) else None,
                "changed": frame.changed,
                "refilled": [{"center": center, "row": row} for center, row in frame.refilled],
            }
        )
    yield from packer.array(f"{folder}/centers.npy", np.array(centers), FLOAT)
    yield from packer.array(f"{folder}/sizes.npy", np.array([f.sizes for f in run.frames]), INTEGER)
    for name, kind in _EMBEDDING.items() if run.embedding else ():
        yield from packer.array(f"{folder}/{name}.npy", getattr(run.embedding, name), kind)
    if run.adjustments:
        yield from _pack_adjustments(packer, folder, run.adjustments)
    last = run.frames[-1]
    return {
        "has_adjustments": run.adjustments is not None,
        "frames": frames,
        "ending": last.ending,
        "tie_order": None if last.tie_order is None else last.tie_order.tolist(),
        "colours": run.colors,
        "embedding": run.embedding and {"notes": [note_json(n) for n in run.embedding.notes]},
    }


def unpack_run(unpacker: Unpacker, folder: str, record: Record) -> Work[Solution]:
    """A run that is sound in itself. `fits` says whether it belongs to some data."""
    described = record.records("frames")
    phases = " ".join(about.text("phase") for about in described)
    require(_PHASES[record.has("embedding")].fullmatch(phases), "frames")
    centers = yield from unpacker.within(f"{folder}/centers.npy", *_FINITE, None, None, None)
    _, k, width = centers.shape
    require(1 <= k <= MAX_K and width, "centers")
    sizes = yield from unpacker.within(f"{folder}/sizes.npy", INTEGER, 0, 2**31, len(described), k)
    n = int(sizes[-1].sum())
    tie_order = np.array(record.indices("tie_order", k)) if record.has("tie_order") else None
    require(tie_order is None or sorted(tie_order) == list(range(k)), "tie_order")
    shared = list(centers)  # frames with the same centers share one array, as in a live run
    frames = [
        _frame(about, shared, counts, n)._replace(tie_order=tie_order)
        for about, counts in zip(described, sizes, strict=True)
    ]
    frames[-1] = frames[-1]._replace(ending=record.choice("ending", Ending))
    colors = tuple(color % PALETTE_SIZE for color in record.indices("colours"))
    require(len(colors) in (0, k), "colours")
    embedding = None
    if record.has("embedding"):
        embedding = yield from _embedding(unpacker, folder, record.record("embedding"), n, width)
    adjustments = None
    if record.flag("has_adjustments"):
        adjustments = yield from _unpack_adjustments(unpacker, folder)
    return Solution(tuple(frames), embedding, colors, adjustments)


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


def fits(run: Solution, settings: Settings, space: Space) -> bool:
    """Whether these points give the sizes and the inertia that were saved.

    They may not if the file has been edited, or if another release prepares the data differently.
    """
    with slow_imports:
        from ...methods.lloyd.iterations import labels_at
    last, points = run.frames[-1], (run.embedding or space).points
    n, k = len(space.points), settings.k
    if (
        (run.embedding is not None) != (settings.method == "spectral")
        or not k <= n == len(points) == last.sizes.sum()
        or last.centers.shape != (k, points.shape[1])
        or max(np.abs(frame.centers).max() for frame in run.frames) > LARGEST
    ):
        return False
    labels = labels_at(points, run.frames, len(run.frames) - 1)
    distances = distances_to_own(points, labels, last.centers)
    slack = 1e-9 * n if run.embedding else 0  # a rotation's inertia is a difference of sums
    is_close = math.isclose(distances @ distances, last.inertia, rel_tol=1e-6, abs_tol=slack)
    return is_close and np.array_equal(np.bincount(labels, minlength=k), last.sizes)


def _frame(record: Record, centers: list[Floats], sizes: Integers, n: int) -> Frame:
    phase = record.choice("phase", Phase)
    require(sizes.sum() == n * phase.has_labels, "sizes")
    inertia = record.number("inertia") if record.has("inertia") else math.nan
    refilled = tuple(
        (pair.integer("center", 0, len(sizes) - 1), pair.integer("row", 0, n - 1))
        for pair in record.records("refilled")
    )
    require(phase is Phase.MOVE or not refilled, "refilled")
    require(record.has("inertia") == phase.has_labels, "inertia")
    own = centers[record.integer("centers", 0, len(centers) - 1)]
    changed = record.integer("changed", 0, n)
    return Frame(phase, record.integer("iteration"), own, sizes, inertia, changed, refilled)


def _embedding(
    unpacker: Unpacker, folder: str, record: Record, n: int, width: int
) -> Work[Embedding]:
    take, bounded = unpacker.within, (FLOAT, -LARGEST, LARGEST)
    points = yield from take(f"{folder}/points.npy", *bounded, n, width)
    row_of = yield from take(f"{folder}/row_of.npy", INTEGER, 0, n - 1, None)
    nodes = len(row_of)
    node_of = yield from take(f"{folder}/node_of.npy", INTEGER, 0, nodes - 1, n)
    edges = yield from take(f"{folder}/edges.npy", INTEGER, 0, nodes - 1, None, 2)
    weights = yield from take(f"{folder}/weights.npy", FLOAT, 0, 1, len(edges))
    values = yield from take(f"{folder}/eigenvalues.npy", *bounded, None)
    require(2 <= len(values) <= nodes, "eigenvalues")
    vectors = yield from take(f"{folder}/eigenvectors.npy", *bounded, nodes, len(values))
    notes = record.notes("notes")
    return Embedding(points, node_of, row_of, edges, weights, values, vectors, notes)
