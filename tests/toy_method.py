"""A method with no k and no centers, which calls some rows noise. It uses only the interface."""

from dataclasses import dataclass

import numpy as np

from core.base.messages import Message, Progress, Text
from core.base.parameters import Declared, number
from core.base.validation import checked
from core.methods.protocol import ALL, NOISE, Frame, Method, Model, Script

_SCRIPT = """
order = np.argsort(X[:, 0], kind="stable")
groups = np.empty(len(X), int)
groups[order] = np.r_[0, np.cumsum(np.diff(X[order, 0]) > {gap!r})]
is_large = np.bincount(groups) >= {least}
labels = np.where(is_large, np.cumsum(is_large) - 1, -1)[groups]
"""


@dataclass(frozen=True)
class GapParams(Declared):
    gap: float = number("Gap", 0.5, (0, 1e9), "A wider gap in the first column ends a group.")
    least: int = number("Least", 2, (1, 10**9), "Smaller groups are noise.", is_rare=True)


class GapFrame(Frame):
    def __init__(self, step, labels):
        self.step, self._labels = step, labels.astype(np.int16)

    def labels(self, space, points=ALL):
        return self._labels[points]

    def caption(self, labels):
        return self.step


class GapModel(Model):
    def __init__(self, groups, params):
        self.groups, self.params = groups, params
        is_large = np.bincount(groups) >= params.least
        labels = np.where(is_large, np.cumsum(is_large) - 1, NOISE)[groups]
        self.frames = list(map(GapFrame, Gaps.steps, (groups, labels)))

    def arrays(self):
        return {"groups": self.groups}

    def fits(self, space):
        return len(self.groups) == len(space.points)

    def script(self, space, seed):
        return Script("", _SCRIPT.format(gap=self.params.gap, least=self.params.least))


class Gaps(Method):
    key, title, params_type = "gaps", Text("Gaps"), GapParams
    steps = Text("Cut at the gaps"), Text("Drop small groups")

    def fit(self, space, params, seed, start, previous):
        yield Progress(Message("preparing"))
        values = space.points[:, 0]
        order, groups = np.argsort(values, kind="stable"), np.empty(len(values), np.int64)
        groups[order] = np.r_[0, np.cumsum(np.diff(values[order]) > params.gap)]
        return GapModel(groups, params)

    def load(self, arrays, notes, params):
        return GapModel(checked(arrays, "groups", 0, 30_000, None), params)
