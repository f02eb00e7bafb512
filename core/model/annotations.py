"""Keeping a person's names and colors with their clusters when the clusters are found again.

An annotation remembers a sample of the rows in its cluster, and one of the others. It goes to the
cluster that holds much the same rows, whatever the columns, scaling and method now are.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..analysis.colors import PALETTE_SIZE
from ..base.arrays import Floats, Integers, Labels, Mask
from ..data.sampling import sample_rows
from ..data.space import Space
from .project import ClusterAnnotation

_INSIDE, _OUTSIDE = 250, 1000  # rows that an annotation remembers
# Of the rows in either cluster, the share that is in both (Jaccard's index).
_ALIKE, _THE_SAME = 0.4, 0.9
Labeler = Callable[[Integers], Labels]  # the clusters of some points


def match(
    annotations: Sequence[ClusterAnnotation], space: Space, label: Labeler, k: int
) -> list[ClusterAnnotation | None]:
    """Return the annotation that fits each cluster best. Of two that fit alike, the later wins."""
    matched: list[ClusterAnnotation | None] = [None] * k
    best = np.full(k, _ALIKE)
    for annotation in annotations if k else ():
        overlaps = overlaps_with(annotation, space, label, k)
        if overlaps[cluster := int(overlaps.argmax())] >= best[cluster]:
            matched[cluster], best[cluster] = annotation, overlaps[cluster]
    return matched


def overlaps_with(annotation: ClusterAnnotation, space: Space, label: Labeler, k: int) -> Floats:
    """Estimate each cluster's Jaccard index with the annotated rows that are still clustered."""

    def shares(serials: Integers) -> Floats:
        """Return the share of some rows in each cluster, and last in the noise."""
        points = space.points_of(space.table.rows_with(serials))
        return np.bincount(label(points) % (k + 1), minlength=k + 1) / max(1, len(serials))

    inside = annotation.share * shares(annotation.inside)
    outside = (1 - annotation.share) * shares(annotation.outside)
    return np.asarray(inside / np.maximum(inside.sum() + outside, 1e-300))[:k]


def names_of(matched: Sequence[ClusterAnnotation | None]) -> tuple[str, ...]:
    return tuple(annotation.name if annotation else "" for annotation in matched)


def recolored(colors: Integers, matched: Sequence[ClusterAnnotation | None]) -> Integers:
    """Apply the chosen colors. While the palette has enough, no two clusters share one."""
    colors = colors.copy()
    for cluster, annotation in enumerate(matched):
        if annotation and annotation.color is not None:
            if len(colors) <= PALETTE_SIZE:
                colors[colors == annotation.color] = colors[cluster]
            colors[cluster] = annotation.color
    return colors


def sample_of(space: Space, members: Mask) -> ClusterAnnotation:
    """Return a blank annotation that remembers the cluster with these points."""
    sides = []
    for mask, most in ((members, _INSIDE), (~members, _OUTSIDE)):
        points = np.flatnonzero(mask)
        points = points[sample_rows(len(points), most)]
        sides.append(space.table.serials_of(points if space.rows is None else space.rows[points]))
    return ClusterAnnotation(sides[0], sides[1], float(members.mean()))


def with_annotation_changes(
    annotations: Sequence[ClusterAnnotation],
    space: Space,
    labels: Labels,
    k: int,
    changes: dict[int, dict[str, Any]],
) -> tuple[ClusterAnnotation, ...]:
    """Change some clusters' annotations. One of other rows is kept for them."""
    kept, matched = list(annotations), match(annotations, space, labels.take, k)
    for cluster, fields in changes.items():
        new = sample_of(space, labels == cluster)
        if old := matched[cluster]:
            new = replace(new, name=old.name, color=old.color, description=old.description)
            if overlaps_with(old, space, labels.take, k)[cluster] >= _THE_SAME:
                kept.remove(old)
        kept.append(replace(new, **fields))
    return tuple(kept)
