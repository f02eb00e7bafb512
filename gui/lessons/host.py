"""The interface through which a lesson reads and operates the window."""

from typing import Any, Protocol

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from core.lessons.lesson import Conditions
from core.lessons.window_snapshot import WindowSnapshot

Place = tuple[QWidget, QRect]  # a control, and the part of it to highlight


class LessonHost(Protocol):
    """What the window offers to a lesson. Keys and values are those of `core.lessons.keys`."""

    @property
    def is_settled(self) -> bool:
        """Whether everything shown is up to date with the project."""

    def snapshot(self) -> WindowSnapshot: ...

    def prepare_step(self, view_state: Conditions, *, reset: bool) -> None:
        """Set up the views for a step. Without `reset`, a rotated view keeps its rotation."""

    def apply(self, key: str, value: Any) -> None:
        """Satisfy a condition that is not stored in the project, such as the current tab."""

    def place_of(self, key: str, goal: Conditions) -> Place | None:
        """Return the control that the user should use next to satisfy `key` of the goal."""

    def add_card(self, card: QWidget) -> None:
        """Put the lesson's card into the window's layout."""

    def make_room(self, for_card: bool) -> None:
        """Hide secondary charts if the window is too short for them and the card, or show them."""

    def show_plot(self) -> None: ...

    def focus_plot(self) -> None: ...

    def fit_plot(self) -> None:
        """Zoom the plot to show the data and all placed centers."""

    def reveal_profile(self) -> None:
        """Scroll to the profile of the selected cluster."""
