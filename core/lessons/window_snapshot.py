"""The state of the window, as a lesson reads it."""

from dataclasses import dataclass

from ..analysis.choose_k.records import Sweep
from ..engine.scene import Scene
from ..methods.kmeans.many_starts import StartsSummary
from ..methods.kmeans.start_map import StartMap


@dataclass(frozen=True, eq=False)
class WindowSnapshot:
    scene: Scene
    sweep: Sweep | None = None
    tab: str = ""
    curve: str = ""
    tally: StartsSummary | None = None  # once all its starts have ended
    start_map: StartMap | None = None
    profile: int | None = None  # the cluster whose profile is shown, counting from 1
    has_exported: bool = False
