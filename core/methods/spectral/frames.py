"""The frames of spectral clustering that come before and after the run in the embedding."""

from typing import Any

from ...base.arrays import Integers, Labels
from ...base.messages import Message, Text
from ...data.space import Space
from ..lloyd.frames import HalfStepFrame
from ..lloyd.half_steps import Ending, HalfStep
from ..overlays import MOST_DRAWN_LINKS
from ..protocol import ALL, Frame
from .embedding import Embedding

STAGES = {
    "graph": Text("Link neighbors"),
    "spectrum": Text("Find eigenvalues"),
    "home": Text("Fly back"),
}


class StageFrame(Frame):
    """A frame in the original coordinates, at the stage "data", "graph", "spectrum" or "home"."""

    def __init__(self, name: str, embedding: Embedding, is_sample: bool, last: HalfStep) -> None:
        """`is_sample` says that the graph links all pairs, and its edges are only some of them."""
        self.name, self._embedding, self._is_sample, self._last = name, embedding, is_sample, last
        self.step = STAGES.get(name, STAGES["graph"])
        self.graph = None if name == "data" else embedding
        self.is_graph_new, self.opens_view = name == "graph", name == "spectrum"
        self.needs_pause = self.is_graph_new or self.opens_view
        self.shading = 1 if self.opens_view else None
        self.has_labels = self.keeps_labels = name == "home"
        if self.has_labels:
            self.iteration, self.objective, self.counts = last.iteration, last.inertia, last.sizes

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return HalfStepFrame(self._last, self._last, self._embedding.space).labels(space, points)

    def caption(self, labels: Labels | None) -> Message | None:
        count = len(self._embedding.edges)
        if self.name == "data":
            return Text("Press Play to link the points to their neighbors")
        if self.name == "spectrum":
            return Text("An eigenvector gives well-linked points like values")
        if labels is None and self._is_sample:
            return Text("All pairs are linked. Stronger links are more likely to be drawn")
        if labels is None:
            links = Text("{n:,} links join the points to their neighbors", n=count)
            return (
                Text("{links} (some are drawn)", links=links) if count > MOST_DRAWN_LINKS else links
            )
        if self._last.ending is Ending.LIMIT:
            return Text("Stopped at the iteration limit")
        cut = len(self._embedding.cut_by(labels))
        if self._is_sample:
            return Text(
                "The clusters cut {n:,} of the {m:,} sampled {m:link|links}", n=cut, m=count
            )
        return Text("Back from the embedding. The clusters cut {n:,} {n:link|links}", n=cut)

    def to_json(self, space: Space) -> dict[str, Any]:
        inertia = self.objective if self.has_labels else None
        return {
            "phase": self.name,
            "centers": None,
            "inertia": inertia,
            "changed": 0,
            "refilled": [],
        }
