"""A finished spectral clustering: its embedding, and the half-steps that clustered that."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ...base.arrays import Integers
from ...base.messages import Message, Text
from ...base.parameters import parameters_of
from ...base.validation import Arrays, checked, require
from ...data.space import LARGEST, Space
from ..lloyd.frames import HalfStepFrame
from ..lloyd.model import LloydModel
from ..lloyd.saving import steps_from_arrays
from ..overlays import Shading
from ..protocol import Frame, Script
from .embedding import Embedding
from .frames import StageFrame
from .params import EmbeddingParams, SpectralParams


@dataclass(frozen=True, eq=False)
class SpectralModel(LloydModel):
    params: SpectralParams
    embedding: Embedding
    seed: int  # that the embedding was made with

    @classmethod
    def from_arrays(
        cls, arrays: Arrays, notes: tuple[Message, ...], params: SpectralParams
    ) -> "SpectralModel":
        steps = steps_from_arrays(arrays)
        n, width = int(steps[-1].sizes.sum()), steps[-1].centers.shape[1]
        row_of = checked(arrays, "row_of", 0, n - 1, None)
        edges = checked(arrays, "edges", 0, len(row_of) - 1, None, 2)
        values = checked(arrays, "eigenvalues", -LARGEST, LARGEST, None)
        require(2 <= len(values) <= len(row_of), "eigenvalues")
        embedding = Embedding(
            row_of,
            edges,
            checked(arrays, "weights", 0.0, 1.0, len(edges)),
            checked(arrays, "points", -LARGEST, LARGEST, n, width),
            checked(arrays, "node_of", 0, len(row_of) - 1, n),
            values,
            checked(arrays, "eigenvectors", -LARGEST, LARGEST, len(row_of), len(values)),
            notes,
        )
        return cls(steps, params, embedding, int(checked(arrays, "seed", 0, 2**32, 1)[0]))

    @cached_property
    def frames(self) -> tuple[Frame, ...]:  # type: ignore[override]
        last = self.steps[-1]
        steps = (*self.steps[:-1], last._replace(ending=None))
        pairs = zip(steps, (steps[0], *steps), strict=False)
        stages = [
            StageFrame(name, self.embedding, self._links_all_pairs, last)
            for name in ("data", "graph", "spectrum", "home")
        ]
        run = (HalfStepFrame(*pair, self.embedding.space) for pair in pairs)
        return (*stages[:3], *run, stages[3])

    @property
    def notes(self) -> tuple[Message, ...]:  # type: ignore[override]
        return self.embedding.notes

    @property
    def stage_inertia(self) -> float:  # type: ignore[override]
        return self.steps[-1].inertia

    def has_embedding_for(self, params: SpectralParams, seed: int) -> bool:
        names = parameters_of(EmbeddingParams)
        return seed == self.seed and all(
            getattr(params, n) == getattr(self.params, n) for n in names
        )

    def arrays(self) -> Arrays:
        own = {
            f.name: getattr(self.embedding, f.name) for f in fields(Embedding) if f.name != "notes"
        }
        return {**super().arrays(), **own, "seed": np.array([self.seed])}

    def fits(self, space: Space) -> bool:
        points = self.embedding.points
        slack = 1e-9 * len(points)  # a rotation's inertia is a difference of sums
        return len(points) == len(space.points) and self._gives_last_step(points, slack)

    def script(self, space: Space, seed: int) -> Script:
        from .script import spectral_script

        return spectral_script(space.points, self.embedding, self.steps, self.params, seed)

    def shading(self, index: int) -> Shading | None:
        if index >= len(self.embedding.eigenvalues):
            return None
        values = self.embedding.eigenvectors[:, index]
        shares = values / (np.quantile(np.abs(values), 0.95) or 1)
        return Shading(Text("Eigenvector {n}", n=index + 1), shares[self.embedding.node_of])

    def neighbors(self, space: Space, point: int) -> Integers:
        if self._links_all_pairs:
            return self.embedding.nearest_rows(point, space.points)
        return self.embedding.neighbors(point)

    @property
    def _links_all_pairs(self) -> bool:
        return self.params.affinity == "rbf" or any(n.code == "kernel_chosen" for n in self.notes)
