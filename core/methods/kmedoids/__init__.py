"""k-medoids: each cluster is the rows nearest to one real row, by any of three distances."""

from collections.abc import Mapping
from typing import Any

from ...base.formatting import show
from ...base.jobs import slow_imports
from ...base.messages import Message, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays
from ...data.space import Space
from ..lloyd.params import LloydParams, implied_by_lloyd, unused_by_lloyd
from ..protocol import Capability, Fitting, Method, Model
from ..start import Start
from . import templates
from .frames import STEPS
from .model import MedoidModel
from .params import MedoidParams

TEMPLATES.update(templates.TEMPLATES)


class KMedoids(Method[MedoidParams]):
    key, title, params_type = "kmedoids", Text("k-medoids"), MedoidParams
    steps = tuple(STEPS.values())
    animation = Text("The swaps"), Text("The medoids, swap by swap, from start to end.")
    objective_title = Text("COST")
    objective_note = Text("The cost after each swap: the sum of the distances to the medoids.")
    inertia_note = Text("About each cluster's mean. k-medoids lowers the cost instead.")
    hint = Text("Click a point to make it a medoid.")

    def fit(
        self,
        space: Space,
        params: MedoidParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        yield Progress(Message("compiling"))
        with slow_imports:
            from .fit import kmedoids
        return (yield from kmedoids(space, params, seed, start))

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: MedoidParams) -> Model:
        return MedoidModel.from_arrays(arrays, notes, params.k)

    def capabilities(self, params: MedoidParams) -> Capability:
        return Capability.PLACE_CENTERS

    def unused(self, params: MedoidParams, start: Start | None) -> Mapping[str, str]:
        return unused_by_lloyd(LloydParams(search=params.search), start)

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return implied_by_lloyd(given)

    def describe(self, params: MedoidParams) -> Message | None:
        if params.search == "best":
            return Text("Tries several starts, and plays the one with the lowest cost.")
        if params.search == "restarts" and params.restarts > 1:
            return Text("The timeline plays the best of {n:,} starts.", n=params.restarts)
        return None

    def summary_lines(self, summary: Mapping[str, Any]) -> list[str]:
        rows = ", ".join(map(str, summary["medoids"]))
        return [f"Medoids: rows {rows}. Cost: {show(summary['cost'], 8)}"]
