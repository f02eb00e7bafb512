"""What every panel and view is given."""

from dataclasses import dataclass

from core.engine import Engine
from gui.actions import Actions
from gui.player import Player
from gui.theme import Appearance, Theme


@dataclass(frozen=True)
class Context:
    engine: Engine
    player: Player
    actions: Actions
    appearance: Appearance

    @property
    def theme(self) -> Theme:
        return self.appearance.theme
