"""k-means, with its many starts and its start map."""

from collections.abc import Mapping
from typing import Any

from ...base.arrays import Labels
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress, Text
from ...base.validation import Arrays
from ...data.space import Space
from ..lloyd.frames import STEPS, HalfStepFrame
from ..lloyd.half_steps import HalfStep
from ..lloyd.model import LloydModel
from ..lloyd.params import LloydParams, implied_by_lloyd, unused_by_lloyd
from ..lloyd.saving import steps_from_arrays
from ..protocol import Capability, Fitting, Method, Model
from ..resampling import Resampling
from ..start import Start


class KMeans(Method[LloydParams]):
    key, title, params_type = "kmeans", Text("k-means"), LloydParams
    steps = tuple(STEPS.values())
    animation = (
        Text("Lloyd's algorithm"),
        Text("The run, half-step by half-step, from start to end."),
    )
    objective_note, inertia_note = Text("The inertia after each half-step."), None

    def fit(
        self,
        space: Space,
        params: LloydParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        placed = start.centers_in(space) if start else None
        yield Progress(Message("compiling"))
        with slow_imports:  # only now, so that bad input is refused without waiting for numba
            from ..lloyd.fit import kmeans
        steps: list[HalfStep] = []
        for item in kmeans(
            space.points, params, seed, placed, improves=bool(start and start.improves)
        ):
            if isinstance(item, HalfStep):
                if start:  # an automatic start's steps all come at the end
                    yield HalfStepFrame(item, steps[-1] if steps else item)
                steps.append(item)
            yield item.progress if isinstance(item, HalfStep) else item
        model = LloydModel(tuple(steps), params)
        return model if start else model.largest_first(space)

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: LloydParams) -> Model:
        return LloydModel(steps_from_arrays(arrays), params)

    def refit(
        self, part: Space, params: LloydParams, seed: int, model: Model, share: float
    ) -> Work[Labels]:
        if params.search != "best":
            return (yield from super().refit(part, params, seed, model, share))
        with slow_imports:
            from ..lloyd.refit import refit_kmeans
        return (yield from refit_kmeans(part.points, params.k, seed))

    def resampling(self, params: LloydParams, space: Space, k: int) -> Resampling:
        return Resampling.affordable(space.points.shape, k, cost=max(1, params.tries / 2))

    def capabilities(self, params: LloydParams) -> Capability:
        views = Capability.SWEEP_K | Capability.MANY_STARTS
        return Capability.PLACE_CENTERS | Capability.LLOYD | views

    def unused(self, params: LloydParams, start: Start | None) -> Mapping[str, str]:
        is_fixed = start and not start.improves and len(start.positions) >= params.k
        return unused_by_lloyd(params, start) | ({"seed": "centers"} if is_fixed else {})

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return implied_by_lloyd(given)

    def describe(self, params: LloydParams) -> Message | None:
        if params.search == "best":
            return Text("Also tries moving centers between clusters, and keeps the best result.")
        tries = params.tries
        return Text("The timeline plays the best of {n:,} starts.", n=tries) if tries > 1 else None
