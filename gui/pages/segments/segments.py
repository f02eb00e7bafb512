"""What the page's views show: a profile, with the names, colors and stability of its groups."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.analysis.profiles.findings import Finding
from core.analysis.profiles.measures import show_share
from core.analysis.profiles.records import Profile
from core.analysis.stability import Stability
from core.base.arrays import Mask
from core.base.messages import Message
from core.engine.scene import Scene
from core.methods.clustering import LEFT_OUT
from core.methods.protocol import NOISE
from gui.common.figure import Key
from gui.common.messages import say, tr
from gui.common.theme import Theme

MOST_SEGMENTS = 100


@dataclass(frozen=True, eq=False)
class Segments:
    """A group is an index into the profile's arrays: a cluster, the noise, or all rows."""

    scene: Scene
    profile: Profile
    findings: dict[int, list[Finding]]  # of the groups on show, but for all rows

    @property
    def overall(self) -> int:
        return len(self.profile.sizes) - 1

    @cached_property
    def clusters(self) -> list[int]:
        """The clusters on show, which are the largest if there are very many."""
        by_size = np.argsort(-self.profile.sizes[: self.profile.k], kind="stable")
        return sorted(by_size[:MOST_SEGMENTS].tolist())

    @cached_property
    def groups(self) -> list[int]:
        """All rows, then the clusters on show, then any noise."""
        return [self.overall, *self.clusters, *[self.profile.k] * self.profile.has_noise]

    def is_cluster(self, group: int) -> bool:
        return group < self.profile.k

    def name(self, group: int) -> str:
        if self.is_cluster(group):
            return say(self.scene.names[group])
        return tr("All rows") if group == self.overall else say(Message("noise"))

    def title(self, group: int) -> str:
        return f"{group + 1} · {self.name(group)}" if self.is_cluster(group) else self.name(group)

    def size(self, group: int) -> str:
        share = show_share(float(self.profile.shares[group]))
        return f"{self.profile.sizes[group]:,}" + ("" if group == self.overall else f" · {share}")

    def color(self, group: int, theme: Theme) -> str:
        if self.is_cluster(group):
            return theme.clusters[int(self.scene.colors[group])]
        return theme.muted if group == self.overall else theme.unassigned

    def key(self, group: int) -> Key:
        number = str(group + 1) if self.is_cluster(group) else ""
        size = f"{self.profile.sizes[group]:,}"
        return Key(lambda theme: self.color(group, theme), self.name(group), size, number)

    @property
    def stability(self) -> Stability | None:
        found = self.scene.stability
        return found if isinstance(found, Stability) and found.is_informative else None

    def verdict(self, group: int) -> str:
        """Return a cluster's stability in a word and a figure, once it is known."""
        if not ((found := self.stability) and self.is_cluster(group)):
            return ""
        return f"{say(found.verdicts[group].word)} {found.figure_of(group)}".strip()

    def rows(self, group: int) -> Mask:
        """Return which rows of the table are in a group."""
        assert self.scene.clustering is not None
        labels = self.scene.clustering.row_labels
        if group == self.overall:
            return np.asarray(labels != LEFT_OUT)
        return np.asarray(labels == (group if self.is_cluster(group) else NOISE))
