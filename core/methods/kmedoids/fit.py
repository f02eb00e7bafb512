"""Running k-medoids on a space."""

import numpy as np

from ...base.arrays import Integers
from ...base.jobs import Work
from ...base.messages import Message
from ...data.space import Space
from ..clustering import count_labels
from ..distances import Metric, distance_in
from ..start import Start
from .assignment import nearest_medoids, tie_order
from .frames import EXACT_ROWS, History
from .model import MedoidModel
from .params import MedoidParams
from .search import improve, search
from .starts import nearest_candidates, ordered_rows
from .swaps import Rows, SwapRun


def kmedoids(
    space: Space, params: MedoidParams, seed: int, start: Start | None
) -> Work[MedoidModel]:
    distance = distance_in(space, params.metric_in(space))
    rows, random = (yield from ordered_rows(distance, params.k)), np.random.default_rng(seed)
    placed = None
    if start is not None:
        centers = start.centers_in(space)[: params.k]
        places = distance.coordinates(centers, space.to_own_units(centers))
        placed = yield from nearest_candidates(rows, places)
    run = yield from search(rows, params, random, placed)
    if start is not None and start.improves:
        yield from improve(run, params, random)
    order = np.arange(params.k) if start else (yield from _largest_first(run))
    clusters, entering, changed = np.array(run.swaps, np.int64).reshape(-1, 3).T
    points = np.r_[run.start[order], entering]
    history = History(
        distance.metric,
        points,
        points if space.rows is None else space.rows[points],
        space.points[points],
        np.argsort(order)[clusters],
        changed,
        np.array(run.costs),
    )
    return MedoidModel(history, _notes(rows))


def _largest_first(run: SwapRun) -> Work[Integers]:
    """Return the clusters by their sizes, outliers included."""
    distance = run.rows.distance
    centers = distance.points[run.medoids]
    labels = yield from nearest_medoids(distance, distance.points, centers)
    outliers = yield from nearest_medoids(distance, distance.outlier_points, centers)
    labels[run.medoids] = np.arange(len(centers))
    sizes, order = count_labels(np.r_[labels, outliers]), tie_order(centers)
    return order[np.argsort(-sizes[order], kind="stable")]


def _notes(rows: Rows) -> tuple[Message, ...]:
    notes = []
    if rows.distance.metric is Metric.GOWER:
        notes.append(Message("gower_used"))
        gaps = np.isnan(rows.distance.points).sum(axis=1)
        if most := int(gaps[rows.candidates].max()):
            notes.append(Message("medoids_incomplete", count=most))
        elif gaps.any():
            notes.append(Message("gower_gaps"))
    if len(rows.points) > EXACT_ROWS:
        notes.append(Message("medoids_sampled", limit=EXACT_ROWS))
    return tuple(notes)
