"""Source that checks the medoids and labels the rows with scipy. It has no k-medoids of its own."""

import numpy as np

from ...base.formatting import exact
from ...base.source_code import literal
from ...data.space import Space
from ..distances import Gower, Metric, distance_in
from ..protocol import Script
from .assignment import tie_order
from .frames import MedoidFrame

_MOST_ROWS_CHECKED = 5000
_PLAIN = """
candidates = range(len(X))


def distances_to(rows):
    return cdist(X, X[rows], {name!r})

"""
_GOWER = """
# The Gower distance reads the table's own cells, so the preparation is undone.
cells = X * {scale} + {offset}
{undoing}cells.flat[{gaps}] = np.nan  # the missing cells
numbers = cells[:, {numbers}]
ranges = np.nanmax(numbers, axis=0) - np.nanmin(numbers, axis=0)
numbers = numbers / np.where(ranges > 0, ranges, np.inf)
categories = [cells[:, levels] for levels in {categories}]
gaps = np.isnan(np.column_stack([numbers, *(levels[:, 0] for levels in categories)])).sum(axis=1)
candidates = np.flatnonzero(gaps <= {most_gaps})


def distances_to(rows):
    \"\"\"The mean difference over the columns that both rows have, or 1 if there are none.\"\"\"
    parts = [cdist(line[:, None], line[rows, None], "cityblock") for line in numbers.T]
    parts += [np.minimum(cdist(levels, levels[rows], "cityblock"), 1) for levels in categories]
    shared = np.isfinite(parts).sum(axis=0)
    return np.where(shared, np.nansum(parts, axis=0) / np.maximum(shared, 1), 1)

"""
_MEDOIDS = """
# The medoids that Centroid Lab found, as rows of X. Any other start may be put here.
medoids = {medoids}
"""
_SWAPS = """
# PAM: swap a medoid for another row for as long as that lowers the cost.
is_better = True
while is_better:
    is_better = False
    for cluster in range(len(medoids)):
        known = distances_to(medoids)
        rest = np.delete(known, cluster, axis=1).min(axis=1, initial=np.inf)
        costs = [np.minimum(rest, distances_to([row])[:, 0]).sum() for row in candidates]
        if min(costs) < known.min(axis=1).sum() * (1 - 1e-9):
            medoids[cluster], is_better = candidates[np.argmin(costs)], True
"""
_LABELS = """
# Each row joins its nearest medoid. Of equally near ones, it takes the first in `order`.
distances, order = distances_to(medoids), {order}
nearest = distances.min(axis=1, keepdims=True)
labels = order[(distances[:, order] <= nearest * (1 + 1e-11)).argmax(axis=1)]
labels[medoids] = np.arange(len(medoids))
print("Cost:", float(nearest.sum()))
"""


def medoid_script(space: Space, frame: MedoidFrame) -> Script:
    distance = distance_in(space, frame.metric)
    if isinstance(distance, Gower):
        steps = _gower_steps(space, distance, frame)
    else:
        steps = _PLAIN.format(name="cityblock" if frame.metric is Metric.MANHATTAN else "euclidean")
    steps += _MEDOIDS.format(medoids=literal(frame.exemplars))
    steps += _SWAPS if len(space.points) <= _MOST_ROWS_CHECKED else ""
    steps += _LABELS.format(order=literal(tie_order(distance.points[frame.exemplars])))
    return Script("from scipy.spatial.distance import cdist\n", steps)


def _gower_steps(space: Space, distance: Gower, frame: MedoidFrame) -> str:
    cells = space.for_points(space.table.values(space.feature_indices))
    gaps = np.flatnonzero(~np.isfinite(cells) & ~distance.is_zeroed)
    undoing = ""
    for index in np.flatnonzero(space.logarithms.taken & ~distance.logarithms.taken).tolist():
        x, shift = f"cells[:, {index}]", exact(space.logarithms.shifts[index])
        if space.logarithms.symmetric[index]:
            undoing += f"{x} = np.sign({x}) * (10 ** np.abs({x}) - 1) * {shift}\n"
        else:
            undoing += f"{x} = 10 ** {x} - {shift}\n"
    columns = list(zip(distance.dimensions, distance.is_category, strict=True))
    return _GOWER.format(
        scale=literal(space.scale),
        offset=literal(space.offset),
        undoing=undoing,
        gaps=literal(gaps) if len(gaps) else "[]",
        numbers=[own[0] for own, is_category in columns if not is_category],
        categories=[own for own, is_category in columns if is_category],
        most_gaps=np.isnan(distance.points[frame.exemplars]).sum(axis=1).max(),
    )
