"""Reading a run of project format 1, which described its frames in JSON."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.jobs import Work
from ...base.messages import Message
from ...base.validation import require
from .archive import Unpacker
from .record import Record

_PHASES = "start", "assign", "move", "jump", "rotate"
_STAGES = "data", "graph", "spectrum", "home"
_ENDINGS = "converged", "tolerance", "limit"
_EMBEDDING = "points", "node_of", "row_of", "edges", "weights", "eigenvalues", "eigenvectors"


def model_of_version_1(
    unpacker: Unpacker, folder: str, run: Record, seed: int
) -> Work[tuple[dict[str, NDArray[Any]], tuple[Message, ...]]]:
    """Return the arrays and the notes that the run's model has today."""
    arrays, frames = {}, run.records("frames")
    for name in ("centers", "sizes", *_EMBEDDING * run.has("embedding")):
        arrays[name] = yield from unpacker.array(f"{folder}/{name}.npy", None)
    require(arrays["sizes"].ndim == 2 and len(arrays["sizes"]) == len(frames), "sizes")
    kept = [index for index, frame in enumerate(frames) if frame.text("phase") not in _STAGES]
    steps, k = [frames[index] for index in kept], arrays["sizes"].shape[1]
    require(all(step.text("phase") in _PHASES for step in steps), "phases")
    require(run.text("ending") in _ENDINGS, "ending")
    refilled = [
        (index, pair.integer("center"), pair.integer("row"))
        for index, step in enumerate(steps)
        for pair in step.records("refilled")
    ]
    integers = {
        "phases": [_PHASES.index(step.text("phase")) for step in steps],
        "iterations": [step.integer("iteration") for step in steps],
        "center_sets": [step.integer("centers") for step in steps],
        "sizes": arrays["sizes"][kept],
        "changed": [step.integer("changed") for step in steps],
        "refilled": np.reshape(refilled, (-1, 3)),
        "ending": [_ENDINGS.index(run.text("ending"))],
        "tie_order": run.indices("tie_order") if run.has("tie_order") else range(k),
        "seed": [seed],
    }
    arrays |= {name: np.array(values, np.int64) for name, values in integers.items()}
    arrays["inertia"] = np.array([step.number("inertia") for step in steps[1:]])
    return arrays, run.record("embedding").notes("notes") if run.has("embedding") else ()
