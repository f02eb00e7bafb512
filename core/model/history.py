"""Undo and redo, as lists of earlier and later projects."""

from collections.abc import Hashable
from typing import Any

from numpy.typing import NDArray

from .project import Project

MAX_BYTES = 1 << 30
MAX_STEPS = 500


def _weights(project: Project) -> dict[int, int]:
    """Return the size of each of the project's large arrays, by its id."""
    arrays: list[NDArray[Any] | None] = [pin.space.points for pin in project.pins]
    for table in project.tables:
        arrays += (table.numbers, table.left_out, *(column.cells for column in table.columns))
    return {id(array): array.nbytes for array in arrays if array is not None}


class History:
    def __init__(self, project: Project, max_bytes: int = MAX_BYTES) -> None:
        self.project = project
        self._earlier: list[Project] = []
        self._later: list[Project] = []
        self._gesture: Hashable | None = None
        self._max_bytes = max_bytes

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def push(self, project: Project, gesture: Hashable | None = None) -> None:
        """Make `project` current. Successive changes with the same `gesture` are one undo step."""
        if gesture is None or gesture != self._gesture:
            self._earlier.append(self.project)
        self.project, self._gesture = project, gesture
        self._later.clear()
        self._forget_oldest()

    def undo(self) -> None:
        self._shift(self._earlier, self._later)

    def redo(self) -> None:
        self._shift(self._later, self._earlier)

    def _shift(self, source: list[Project], target: list[Project]) -> None:
        if source:
            target.append(self.project)
            self.project, self._gesture = source.pop(), None

    def _forget_oldest(self) -> None:
        """Drop the oldest steps over the limits, but never the last. Shared arrays count once."""
        counted, weight = set(_weights(self.project)), 0
        later = self.project
        for kept, project in enumerate(reversed(self._earlier)):
            if project.table is not later.table or project.pins is not later.pins:
                later, weights = project, _weights(project)
                weight += sum(size for key, size in weights.items() if key not in counted)
                counted.update(weights)
            if kept and (weight > self._max_bytes or kept == MAX_STEPS):
                del self._earlier[:-kept]
                return
