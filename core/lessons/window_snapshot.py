"""The state of the window, as a lesson reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis.choose_k.records import Sweep
from ..engine.scene import Scene


@dataclass(frozen=True, eq=False)
class WindowSnapshot:
    scene: Scene
    sweep: Sweep | None = None
    tab: str = ""
    curve: str = ""
    outcome_counts: Sequence[int] = ()  # of many starts that have all ended, the best one's first
    map_outcomes: int | None = None  # how many the start map has
    profile: int | None = None  # the cluster whose profile is shown, counting from 1
    has_exported: bool = False
