"""Spectral clustering: a similarity graph, its eigenvectors, and clusters in their embedding."""

import math
from collections.abc import Mapping
from typing import Any

from ...base.arrays import Floats
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays
from ...data.space import Space
from ..lloyd.frames import STEPS
from ..lloyd.params import implied_by_lloyd, unused_by_lloyd
from ..protocol import Capability, Fitting, Method, Model, Rating
from ..resampling import Resampling
from ..start import Start
from . import templates
from .frames import STAGES
from .model import SpectralModel
from .params import SpectralParams

TEMPLATES.update(templates.TEMPLATES)
_FINER = 0.3  # times log k, since a few clusters are tighter in an embedding than many
_GRAPH_OF = {"neighbors": "nearest_neighbors", "gamma": "rbf"}  # that each parameter is for


class Spectral(Method[SpectralParams]):
    key, title, params_type = "spectral", Text("Spectral"), SpectralParams
    steps = (*STAGES.values(), *STEPS.values())
    start_frame = 3  # after the data, the graph and the spectrum
    animation = Text("The spectral stages"), Text("The graph, the embedding, and the way back.")
    objective_note = Text("The inertia after each half-step.")
    inertia_note = Text("About each cluster's mean. Spectral clustering does not try to lower it.")
    silhouette_note = Message("silhouette_misleads")
    hint = Text("Point at a row to see its neighbors.")

    def fit(
        self,
        space: Space,
        params: SpectralParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        yield Progress(Message("compiling"))
        with slow_imports:
            from .fit import embed, label
        if isinstance(previous, SpectralModel) and previous.has_embedding_for(params, seed):
            embedding = previous.embedding
        else:
            embedding = yield from embed(space.points, params, seed)
        placed = start.centers_in(embedding.space) if start else None
        steps = yield from label(embedding, params, seed, placed)
        model = SpectralModel(tuple(steps), params, embedding, seed)
        return model if start else model.largest_first(space)

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: SpectralParams) -> Model:
        return SpectralModel.from_arrays(arrays, notes, params)

    def resampling(self, params: SpectralParams, space: Space, k: int) -> Resampling:
        most_rows = 1300 if params.affinity == "rbf" else 3200
        return Resampling.affordable(space.points.shape, k, 50, most_rows, setup=1500)

    def rate_each_k(self, points: Floats, most: int, seed: int) -> Work[Mapping[int, Rating]]:
        with slow_imports:
            from .auto import cuts_by_k
        return {
            k: Rating(
                sum(cut.merit for cut in cuts) / len(cuts) + _FINER * math.log(k / 2),
                [cut.labels for cut in sorted(cuts, key=lambda cut: -cut.merit)],
            )
            for k, cuts in (yield from cuts_by_k(points, most, seed)).items()
        }

    def capabilities(self, params: SpectralParams) -> Capability:
        return Capability.NONE if params.rotates else Capability.PLACE_ON_STAGE

    def why_no_centers(self, params: SpectralParams) -> Message:
        return Text("Labeling by rotation has no centers to place. Choose labels by k-means.")

    def unused(self, params: SpectralParams, start: Start | None) -> Mapping[str, str]:
        graph = {name: "affinity" for name, kind in _GRAPH_OF.items() if kind != params.affinity}
        if params.rotates:
            return graph | dict.fromkeys(("init", "search", "restarts", "tol"), "assign_labels")
        return graph | unused_by_lloyd(params, start)

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        graph = next((kind for name, kind in _GRAPH_OF.items() if name in given), None)
        return implied_by_lloyd(given) | ({"affinity": graph} if graph else {})
