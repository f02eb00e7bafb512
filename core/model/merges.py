"""Keeping a person's merges with their clusters when the clusters are found again.

A merge remembers the rows of each of its parts, as a name does. It applies while the method finds
every part again. Otherwise it is kept but not applied, so other clusters are never merged unasked.
"""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from ..analysis.stability import STABLE_FROM
from ..base.messages import Problem
from ..data.space import Space
from ..methods.clustering import Clustering
from ..methods.merging import MergedFrame
from ..methods.protocol import Frame
from .annotations import overlaps_with, sample_of
from .project import Merge


def new_merge(clustering: Clustering, clusters: Sequence[int]) -> Merge:
    if not clustering.point_counts[list(clusters)].all():
        raise Problem("merge_empty")
    return tuple(sample_of(clustering.space, clustering.labels == c) for c in clusters)


def applicable(merges: Sequence[Merge], space: Space, frame: Frame) -> dict[Merge, list[int]]:
    """Return the merges whose parts are all clusters of `frame`, each with those clusters."""
    found: dict[Merge, list[int]] = {}
    k = Clustering(space, frame).k if merges else 0
    for merge in merges if k else ():
        overlaps = [overlaps_with(part, space, partial(frame.labels, space), k) for part in merge]
        clusters = [int(each.argmax()) for each in overlaps if each.max() >= STABLE_FROM]
        if len(set(clusters)) == len(merge):
            found[merge] = clusters
    return found


def merged_frame(
    applied: Mapping[Merge, list[int]], space: Space, frame: Frame
) -> MergedFrame | None:
    """Return the frame that follows `frame` if any merges apply. Numbers keep their order."""
    if not applied:
        return None
    sizes = Clustering(space, frame).point_counts
    targets = np.arange(len(sizes))
    for clusters in applied.values():
        targets[np.isin(targets, targets[clusters])] = targets[clusters].min()
    targets = np.unique(targets, return_inverse=True)[1]
    by_size = np.argsort(-sizes, kind="stable")
    return MergedFrame(frame, targets, by_size[np.unique(targets[by_size], return_index=True)[1]])
