"""The t-SNE map of a space, as a projection. It imports numba only to compute one."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from ....base.arrays import Floats
from ....base.jobs import slow_imports
from ....base.messages import Message, Progress
from ...space import Space
from ..projection import Axis, Projection, View, ViewKind, bounds_of, project
from .layout import MOST_POINTS, STEPS, Layout

_AXES = tuple(Axis(Message("axis_map", number=number), has_values=False) for number in (1, 2))


@dataclass(frozen=True, eq=False)
class MapProjection(Projection):
    """A view in which only rows have a place. Its `basis` is zero."""

    of_outliers: Floats
    is_finished: bool = False
    history: tuple[Layout, ...] = ()  # once it is finished, some of the steps that led to it
    problem: Message | None = None  # why it was left unfinished

    @classmethod
    def of(cls, space: Space, coordinates: Floats) -> "MapProjection":
        """Return the view with these coordinates: the points', and then the outliers'."""
        (n, d), view = space.points.shape, View(ViewKind.TSNE)
        points, basis = np.ascontiguousarray(coordinates[:n]), np.zeros((2, d))
        return cls(space, view, _AXES, points, basis, basis[0], bounds_of(points), coordinates[n:])

    @property
    def why_no_positions(self) -> Message:
        return Message("map_has_no_positions")

    @property
    def outlier_coordinates(self) -> Floats:
        return self.of_outliers

    @property
    def notes(self) -> list[Message]:
        return [*map_notes(self.space), *([self.problem] if self.problem else [])]

    def stopped(self, problem: Message | None) -> "MapProjection":
        return replace(self, problem=problem)


def map_notes(space: Space) -> list[Message]:
    """Return what a person who looks at the map should know."""
    sampled = [Message("map_sampled", count=MOST_POINTS)] if len(space.points) > MOST_POINTS else []
    return [Message("map_caution"), *sampled]


def starting_map(space: Space) -> MapProjection:
    """Return what to show until the descent begins: the principal components that it starts at."""
    flat = project(space, View(ViewKind.PCA))
    return MapProjection.of(space, np.vstack([flat.coordinates, flat.outlier_coordinates]))


def map_space(space: Space, every: int = STEPS) -> Generator[Progress | Layout, None, Floats]:
    """Return the coordinates of the points and then the outliers, as `embed` does."""
    yield Progress(Message("map_neighbors"))
    with slow_imports:
        from .embedding import embed
    return (yield from embed(space.points, space.outlier_points, every))
