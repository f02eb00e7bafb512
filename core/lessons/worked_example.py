"""Writes out the arithmetic of k-means' assignment and update steps, for very small data."""

from collections.abc import Iterable
from typing import NamedTuple

from ..base.formatting import show
from ..engine.scene import Scene
from ..methods.protocol import Capability
from ..model.project import Project
from .values import as_point

MOST_ROWS, MOST_K = 12, 4
_MOST_TERMS = 6  # in a line of distances. With more terms, only the sums are shown.


class Distances(NamedTuple):
    point: str
    sums: list[str]  # the squared distance to each center
    nearest: int


def fits(project: Project) -> bool:
    is_small = len(project.table) <= MOST_ROWS and project.settings.k <= MOST_K
    return is_small and project.can(Capability.LLOYD)


def distances(scene: Scene) -> list[Distances]:
    """Return the squared distances from each point to each center, in the clustered space."""
    if not (fits(scene.project) and scene.space and scene.chosen == scene.project.settings.k):
        return []
    lines = []
    for point in scene.space.points:
        gaps = abs(point - scene.centers)
        totals = (gaps**2).sum(axis=1)
        sums = [_number(total) for total in totals]
        if gaps.size <= _MOST_TERMS:
            sums = [f"{_as_sum(g, '²')} = {total}" for g, total in zip(gaps, sums, strict=True)]
        lines.append(Distances(as_point(point), sums, int(totals.argmin())))
    return lines


def means(scene: Scene) -> list[list[str]]:
    """Return, for each cluster, the calculation of each column's mean."""
    space, labels = scene.space, scene.labels
    if not (fits(scene.project) and space) or labels is None:
        return []
    return [
        [
            f"{name} = ({_as_sum(values)}) / {len(values)} = {_number(values.mean())}"
            for name, values in zip(space.names, space.points[labels == cluster].T, strict=True)
            if len(values)
        ]
        for cluster in range(len(scene.centers))
    ]


def _number(value: float) -> str:
    return show(round(value, 2) if abs(value) >= 1 else float(f"{value:.2g}"))


def _as_sum(values: Iterable[float], power: str = "") -> str:
    return "+".join(_number(value) + power for value in values).replace("+-", "-")
