"""Keeping a person's names and colours with their clusters when the clusters are found again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core.algorithms.matching import rough_distances
from core.arrays import Floats, Integers
from core.colours import PALETTE_SIZE
from core.data.space import Space
from core.project import Tag


def match(tags: Sequence[Tag], space: Space, centers: Floats) -> list[Tag | None]:
    """For each center, the tag that is nearest to it, if it is also the nearest to that tag."""
    own = np.array([tag.anchor[list(space.slots)] for tag in tags]).reshape(-1, len(space.slots))
    shared = ~np.isnan(own).any(axis=0)
    if not (tags and shared.any()):
        return [None] * len(centers)
    distances = rough_distances(centers[:, shared], space.from_own_units(own)[:, shared])
    wanted = distances.argmin(axis=0)
    return [tags[t] if wanted[t] == c else None for c, t in enumerate(distances.argmin(axis=1))]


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
    tags: Sequence[Tag], space: Space, centers: Floats, changes: dict[int, dict[str, Any]]
) -> tuple[Tag, ...]:
    """A tag for every cluster, with some fields changed, so that none takes another's name later.

    A name that is on no cluster now is kept, for when its cluster comes back.
    """
    anchors = np.full((len(centers), len(space.table.features)), np.nan)
    anchors[:, space.slots] = space.to_own_units(centers)
    matched = match(tags, space, centers)
    current = [
        replace(tag or Tag(anchor), anchor=anchor, **changes.get(cluster, {}))
        for cluster, (tag, anchor) in enumerate(zip(matched, anchors, strict=True))
    ]
    resting = [
        tag
        for tag in tags
        if tag.name and tag not in matched and not np.isnan(tag.anchor[list(space.slots)]).any()
    ]
    return (*current, *resting)
