"""Migrate a project file of version 1, which releases up to 0.2.0 wrote, to version 2.

Only the fields that it reads are declared here. The rest pass through and are checked later.
"""

from typing import Any, Literal

import numpy as np
from msgspec import Struct

from ...base.jobs import Work
from ...base.parameters import MAX_K, MAX_SEED
from ...base.validation import require
from ...data.table import Table
from ...model.edits import MOST_PINS
from ...model.project import Project
from .archive import INTEGER, Unpacker
from .schema import Finite, Index, Json, decode

_PHASES = "start", "assign", "move", "jump", "rotate"
_STAGES = "data", "graph", "spectrum", "home"  # a spectral model now adds these frames itself
_ENDINGS = "converged", "tolerance", "limit"
_EMBEDDING = "points", "node_of", "row_of", "edges", "weights", "eigenvalues", "eigenvectors"


class _Column(Struct):
    holds: Literal["numbers", "ids", "dates", "text"]
    levels: list[str]
    is_logged: bool
    unused_because: Json | None


class _Refill(Struct):
    center: Index
    row: Index


class _Frame(Struct):
    phase: str
    iteration: Index
    centers: Index
    inertia: Finite | None
    changed: Index
    refilled: list[_Refill]


class _Run(Struct):
    frames: list[_Frame]
    ending: str
    tie_order: list[Index] | None
    colours: Any
    embedding: Json | None


class _Clustering(Struct):
    slots: Any
    settings: Json
    by_hand: bool = False
    run: _Run | None = None


class _Project(_Clustering, kw_only=True):
    table: Json
    placed: list[Json] | None
    adopted: list[Json] | None
    improves: bool
    tags: list[Json]
    pins: list[_Clustering]
    result: _Run | None


def migrate(unpacker: Unpacker, document: Json) -> Work[Json]:
    """Return the document as version 2's, and have `unpacker` give version 2's members."""
    old = decode(document, _Project)
    old.run, pins = old.result, []
    for index, pin in enumerate(old.pins[:MOST_PINS]):
        pins.append((yield from _clustering(unpacker, f"pins/{index}", pin)))
    current = yield from _clustering(unpacker, "result", old)
    return document | {
        "tables": [_table(unpacker, old.table)],
        "placed": _recolored(old.placed),
        "adopted": _recolored(old.adopted),
        "annotations": _recolored(old.tags),
        "current": current | {"start": "improved"} if old.improves else current,
        "pins": pins,
    }


def may_hide_edits(version: int, saved: Project, table: Table) -> bool:
    """Return whether a file may hold edits that it does not declare, and that `table` lacks.

    Version 1 does not say whether its table was edited, so any difference counts.
    """
    if version != 1 or saved.recipe:
        return False
    is_same = np.array_equal(table.numbers, saved.table.numbers, equal_nan=True)
    return saved.table.set_aside > 0 or not is_same


def _recolored(items: list[Json] | None) -> list[Json] | None:
    return items and [item | {"color": item.get("colour")} for item in items]


def _table(unpacker: Unpacker, table: Json) -> Json:
    flags = {name: f"has_{name}" for name in ("groups", "left_out", "totals")}
    arrays = [name for name, flag in flags.items() if decode(table.get(flag), bool, flag)]
    for member in ("cells.jsonl", "numbers.npy", *(f"{name}.npy" for name in arrays)):
        unpacker.stored_as[f"tables/0/{member}"] = f"table/{member}"
    columns = decode(table.get("columns"), list[Json], "columns")
    return table | {"arrays": arrays, "columns": [c | _column(decode(c, _Column)) for c in columns]}


def _column(old: _Column) -> Json:
    """Return the fields that give the same features and values as version 1 did."""
    role, use = {
        "numbers": ("number", "ignore" if old.unused_because else "cluster"),
        "ids": ("id", "ignore"),
        "dates": ("date", "describe"),
        "text": ("category", "describe") if old.levels else ("text", "ignore"),
    }[old.holds]
    has_numbers = old.holds != "text"
    return {
        "role": role,
        "use": use,
        "reason": old.unused_because,
        "has_numbers": has_numbers,
        "transform": "log" if old.is_logged and has_numbers else "auto",
    }


def _clustering(unpacker: Unpacker, folder: str, old: _Clustering) -> Work[Json]:
    seed = decode(old.settings.get("seed", 0), int, "seed")
    require(0 <= seed <= MAX_SEED, "seed")
    return {
        "feature_indices": old.slots,
        "settings": {"scale": "standard"} | old.settings,
        "start": "placed" if old.by_hand else "automatic",
        "run": (yield from _run(unpacker, folder, old.run, seed)) if old.run else None,
    }


def _run(unpacker: Unpacker, folder: str, run: _Run, seed: int) -> Work[Json]:
    """Turn a run's frames, which were JSON, into its model's arrays."""
    sizes = yield from unpacker.array(f"{folder}/sizes.npy", INTEGER, len(run.frames), None)
    require(sizes.shape[1] <= MAX_K, "sizes")
    kept = [index for index, frame in enumerate(run.frames) if frame.phase not in _STAGES]
    steps = [run.frames[index] for index in kept]
    require(all(step.phase in _PHASES for step in steps), "phases")
    require(run.ending in _ENDINGS, "ending")
    refilled = [(i, r.center, r.row) for i, step in enumerate(steps) for r in step.refilled]
    integers = {
        "phases": [_PHASES.index(step.phase) for step in steps],
        "iterations": [step.iteration for step in steps],
        "center_sets": [step.centers for step in steps],
        "sizes": sizes[kept],
        "changed": [step.changed for step in steps],
        "refilled": np.reshape(refilled, (-1, 3)),
        "ending": [_ENDINGS.index(run.ending)],
        "tie_order": range(sizes.shape[1]) if run.tie_order is None else run.tie_order,
        "seed": [seed],
    }
    arrays: Json = {name: np.array(values, np.int64) for name, values in integers.items()}
    arrays["inertia"] = np.array([step.inertia for step in steps[1:]], np.float64)
    stored = ["centers", *(() if run.embedding is None else _EMBEDDING)]
    unpacker.computed |= {f"{folder}/model/{name}.npy": arrays[name] for name in arrays}
    unpacker.stored_as |= {f"{folder}/model/{name}.npy": f"{folder}/{name}.npy" for name in stored}
    notes = (run.embedding or {}).get("notes", [])
    return {"arrays": [*arrays, *stored], "notes": notes, "colors": run.colours}
