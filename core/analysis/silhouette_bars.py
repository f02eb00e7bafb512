"""Silhouettes arranged for drawing."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import Work, slow_imports
from ..base.messages import Message
from ..methods.clustering import Clustering
from ..methods.distances import Metric
from ..methods.protocol import NOISE, Method

EXACT_ROWS, _SAMPLE = 50_000, 4000
LEVELS = 41  # of color, from -1 to 1
_METRIC_NOTES = {
    Metric.MANHATTAN: Message("silhouette_manhattan"),
    Metric.GOWER: Message("silhouette_gower"),
}


def levels_of(values: Floats) -> Labels:
    return np.rint((np.clip(values, -1, 1) + 1) / 2 * (LEVELS - 1)).astype(np.int16)


@dataclass(frozen=True, eq=False)
class Bars:
    values: Floats  # for each point; NaN for noise
    mean: float
    sample: int | None  # how many rows the distances were measured to, if not to all
    order: Integers  # the points by cluster, and within each from the highest value down
    edges: Integers  # where each cluster begins in `order`, and then its length
    means: Floats  # for each cluster
    levels: Labels  # for each point; `LEVELS` for noise


def find_bars(clustering: Clustering, *, exact: bool = False) -> Work[Bars | Message]:
    """Work out the silhouettes of all points but noise, or say why there are none."""
    with slow_imports:
        from .silhouette import silhouettes, why_undefined
    members, counts = clustering.members, clustering.point_counts
    labels = clustering.labels[members]
    if reason := why_undefined(labels):
        return reason
    sample = len(labels) if exact or len(labels) <= EXACT_ROWS else _SAMPLE
    distance = clustering.distance
    found = yield from silhouettes(distance.points[members], labels, sample, distance=distance)
    values = np.zeros(len(clustering.labels))
    values[members] = found.values
    order = np.argsort(3.0 * clustering.codes - values)[: len(labels)]
    means = np.bincount(labels, found.values, clustering.k) / np.maximum(counts, 1)
    levels, edges = levels_of(values), np.r_[0, np.cumsum(counts)]
    if clustering.noise:
        is_noise = clustering.labels == NOISE
        values[is_noise], levels[is_noise] = np.nan, LEVELS
    return Bars(values, found.mean, found.sample, order, edges, means, levels)


def silhouette_notes(clustering: Clustering, method: Method[Any]) -> list[Message]:
    """Return what a reader of this clustering's silhouettes needs to know."""
    noise = [clustering.unscored_note] if clustering.noise else []
    notes = method.silhouette_note, _METRIC_NOTES.get(clustering.frame.metric)
    return noise + [note for note in notes if note]
