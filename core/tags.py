"""Keeping a person's names and colours with their clusters when the clusters are found again.

A tag remembers a sample of the rows in its cluster, and one of the others. It goes to the cluster
that holds much the same rows, whatever the columns, scaling and method have become.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .arrays import Floats, Integers, Labels
from .colours import PALETTE_SIZE
from .data.sampling import sample_rows
from .data.space import Space
from .project import Tag

_INSIDE, _OUTSIDE = 250, 1000  # rows that a tag remembers
# Of the rows in either cluster, the share that is in both (Jaccard's index).
_ALIKE, _THE_SAME = 0.4, 0.9
Labeller = Callable[[Integers], Labels]  # the clusters of some points


def match(tags: Sequence[Tag], space: Space, label: Labeller, k: int) -> list[Tag | None]:
    """For each cluster, the tag that fits it best. Of two that fit alike, the later."""
    matched: list[Tag | None] = [None] * k
    best = np.full(k, _ALIKE)
    for tag in tags:
        overlaps = _overlaps(tag, space, label, k)
        if overlaps[cluster := int(overlaps.argmax())] >= best[cluster]:
            matched[cluster], best[cluster] = tag, overlaps[cluster]
    return matched


def _overlaps(tag: Tag, space: Space, label: Labeller, k: int) -> Floats:
    """Rows that have been deleted or left out count for nothing, and nor do new ones."""

    def shares(serials: Integers) -> Floats:
        points = space.points_of(space.table.rows_with(serials))
        return (
            np.bincount(label(points), minlength=k) / len(serials) if len(points) else np.zeros(k)
        )

    inside, outside = tag.share * shares(tag.inside), (1 - tag.share) * shares(tag.outside)
    return np.asarray(inside / np.maximum(inside.sum() + outside, 1e-300))


def names_of(matched: Sequence[Tag | None]) -> tuple[str, ...]:
    return tuple(tag.name if tag else "" for tag in matched)


def recoloured(colours: Integers, matched: Sequence[Tag | None]) -> Integers:
    """While the palette has enough, a cluster that has the chosen colour gives it up."""
    colours = colours.copy()
    for cluster, tag in enumerate(matched):
        if tag and tag.colour is not None:
            if len(colours) <= PALETTE_SIZE:
                colours[colours == tag.colour] = colours[cluster]
            colours[cluster] = tag.colour
    return colours


def retagged(
    tags: Sequence[Tag], space: Space, labels: Labels, k: int, changes: dict[int, dict[str, Any]]
) -> tuple[Tag, ...]:
    """With some clusters' fields changed. A tag that was given to other rows is kept for them."""
    kept, matched = list(tags), match(tags, space, labels.take, k)
    for cluster, fields in changes.items():
        sides = []
        for mask, most in ((labels == cluster, _INSIDE), (labels != cluster, _OUTSIDE)):
            points = np.flatnonzero(mask)
            points = points[sample_rows(len(points), most)]
            sides.append(
                space.table.serials_of(points if space.rows is None else space.rows[points])
            )
        new = Tag(sides[0], sides[1], float(np.mean(labels == cluster)))
        if old := matched[cluster]:
            new = replace(new, name=old.name, colour=old.colour)
            if _overlaps(old, space, labels.take, k)[cluster] >= _THE_SAME:
                kept.remove(old)
        kept.append(replace(new, **fields))
    return tuple(kept)
