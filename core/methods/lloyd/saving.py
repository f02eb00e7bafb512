"""Half-steps as arrays, for a project file. docs/project-format.md describes them."""

import math
import re
from collections.abc import Sequence

import numpy as np

from ...base.parameters import MAX_K
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from .half_steps import Ending, HalfStep, Phase

# Files hold indices into these tuples, so new members go at the end.
_PHASES = Phase.START, Phase.ASSIGN, Phase.MOVE, Phase.JUMP, Phase.ROTATE
_ENDINGS = Ending.CONVERGED, Ending.TOLERANCE, Ending.LIMIT
_ORDER = re.compile(r"start assign( (move|rotate|jump|assign))*(?<=assign)")
_MOST = 2**31 - 1


def steps_as_arrays(steps: Sequence[HalfStep]) -> Arrays:
    centers, last = {id(step.centers): step.centers for step in steps}, steps[-1]
    places = {key: place for place, key in enumerate(centers)}
    refilled = [(index, *pair) for index, step in enumerate(steps) for pair in step.refilled]
    return {
        "phases": np.array([_PHASES.index(step.phase) for step in steps]),
        "iterations": np.array([step.iteration for step in steps]),
        "centers": np.array(list(centers.values())),
        "center_sets": np.array([places[id(step.centers)] for step in steps]),
        "sizes": np.array([step.sizes for step in steps]),
        "inertia": np.array([step.inertia for step in steps[1:]]),
        "changed": np.array([step.changed for step in steps]),
        "refilled": np.array(refilled, np.int64).reshape(-1, 3),
        "ending": np.array([_ENDINGS.index(last.ending or Ending.LIMIT)]),
        "tie_order": np.arange(len(last.sizes)) if last.tie_order is None else last.tie_order,
    }


def steps_from_arrays(arrays: Arrays) -> tuple[HalfStep, ...]:
    """Return the saved half-steps, or raise `DamageError` if the arrays are inconsistent."""
    phases = [_PHASES[code] for code in checked(arrays, "phases", 0, len(_PHASES) - 1, None)]
    require(_ORDER.fullmatch(" ".join(phases)), "phases")
    centers = checked(arrays, "centers", -LARGEST_FLOAT, LARGEST_FLOAT, None, None, None)
    count, (sets, k, width) = len(phases), centers.shape
    require(1 <= k <= MAX_K and width, "centers")
    sizes = checked(arrays, "sizes", 0, _MOST, count, k)
    n = int(sizes[-1].sum())
    require(sizes.sum(axis=1).tolist() == [0] + [n] * (count - 1), "sizes")
    tie_order = checked(arrays, "tie_order", 0, k - 1, k)
    require(len(set(tie_order.tolist())) == k, "tie_order")
    refills: list[list[tuple[int, int]]] = [[] for _ in phases]
    for index, center, row in checked(arrays, "refilled", 0, _MOST, None, 3).tolist():
        require(
            index < count and phases[index] is Phase.MOVE and center < k and row < n, "refilled"
        )
        refills[index].append((center, row))
    shared = list(centers)  # steps with the same centers share one array, as in a live run
    steps = [
        HalfStep._make((*fields, None, tie_order))
        for fields in zip(
            phases,
            checked(arrays, "iterations", 0, _MOST, count).tolist(),
            [shared[place] for place in checked(arrays, "center_sets", 0, sets - 1, count)],
            sizes,
            [math.nan, *checked(arrays, "inertia", 0.0, LARGEST_FLOAT, count - 1).tolist()],
            checked(arrays, "changed", 0, n, count).tolist(),
            map(tuple, refills),
            strict=True,
        )
    ]
    ending = _ENDINGS[checked(arrays, "ending", 0, len(_ENDINGS) - 1, 1)[0]]
    return (*steps[:-1], steps[-1]._replace(ending=ending))
