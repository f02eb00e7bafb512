"""What a lesson can see of the window."""

from dataclasses import dataclass

from core.analysis.start_map import StartMap
from core.analysis.starts import Tally
from core.analysis.steps import Sweep
from core.scene import Scene


@dataclass(frozen=True, eq=False)
class Sight:
    scene: Scene
    sweep: Sweep | None = None
    tab: str = ""
    curve: str = ""
    tally: Tally | None = None  # once all its starts have ended
    start_map: StartMap | None = None
    profile: int | None = None  # the cluster whose profile is on show, from 1
    has_exported: bool = False
