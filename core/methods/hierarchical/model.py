"""A finished hierarchical clustering: the whole tree, and its cut into k clusters."""

from functools import cached_property
from typing import Any

import numpy as np

from ...base.messages import Message
from ...base.validation import Arrays
from ...data.space import Space
from ..protocol import Model, Script
from .frames import CutFrame, cut_into, frames_to
from .params import MOST_IN_MATRIX, REPRESENTATIVES, HierarchicalParams
from .tree import TIE, Tree

_REPORTED_HEIGHTS = 100
_IMPORT = "from sklearn.cluster import AgglomerativeClustering"
_MODEL = """
# Where distances tie, scikit-learn's merges depend on the order of the rows, and can differ.
model = AgglomerativeClustering(n_clusters={k}, linkage="{linkage}")
"""
_ON_ALL = "labels = model.fit_predict(X) if len(X) > 1 else np.zeros(1, int)\n"
_ON_SAMPLE = """\
# This table is too large for scikit-learn to merge whole. A sample gives similar clusters.
sample = X[np.random.default_rng(0).choice(len(X), {count}, replace=False)]
labels = KNeighborsClassifier(1).fit(sample, model.fit_predict(sample)).predict(X)
"""


class HierarchicalModel(Model):
    is_iterative = False

    def __init__(self, tree: Tree, params: HierarchicalParams, notes: tuple[Message, ...]) -> None:
        self.tree, self.params, self.notes = tree, params, notes

    @cached_property
    def last_frame(self) -> CutFrame:
        return cut_into(self.tree, self.params.k)

    @cached_property
    def frames(self) -> list[CutFrame]:  # type: ignore[override]
        return frames_to(self.last_frame)

    @property
    def warnings(self) -> list[Message]:
        k, height_at = self.params.k, self.tree.height_at
        is_tied = k > 1 and height_at(k - 1) <= height_at(k) * (1 + TIE)
        return [Message("cut_at_tie", k=k)] if is_tied else []

    def summary(self, space: Space) -> dict[str, Any]:
        """Give the last heights as scipy does, in which equal rows merge at 0."""
        count = min(_REPORTED_HEIGHTS, len(space.points) - 1)
        heights = self.tree.heights[-_REPORTED_HEIGHTS:]
        return {"heights": np.r_[np.zeros(count - len(heights)), heights].tolist()}

    def arrays(self) -> Arrays:
        tree = self.tree
        return {"leaf_of": tree.leaf_of, "boundaries": tree.boundaries, "heights": tree.heights}

    def fits(self, space: Space) -> bool:
        return len(self.tree.leaf_of) == len(space.points)

    def script(self, space: Space, seed: int) -> Script:
        model = _MODEL.format(k=self.params.k, linkage=self.params.linkage)
        if len(space.points) <= MOST_IN_MATRIX:
            return Script(_IMPORT, model + _ON_ALL)
        imports = _IMPORT + "\nfrom sklearn.neighbors import KNeighborsClassifier"
        return Script(imports, model + _ON_SAMPLE.format(count=REPRESENTATIVES))
