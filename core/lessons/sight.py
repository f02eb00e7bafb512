"""What a lesson can see of the window."""

from dataclasses import dataclass

from ..analysis.start_map import StartMap
from ..analysis.starts import Tally
from ..analysis.steps import Sweep
from ..scene import Scene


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
