"""HDBSCAN: the groups that last longest as a density level rises."""

from collections.abc import Mapping
from typing import Any

from ...base.jobs import slow_imports
from ...base.messages import Message, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays
from ...data.space import Space
from ..neighbors.params import density_resampling
from ..protocol import Fitting, Method, Model
from ..resampling import Resampling
from ..start import Start
from . import templates
from .params import MOST_SAMPLES, STEPS, HdbscanParams

TEMPLATES.update(templates.TEMPLATES)


class Hdbscan(Method[HdbscanParams]):
    key, title, params_type = "hdbscan", Text("HDBSCAN"), HdbscanParams
    silhouette_note = Text("Silhouette favors round clusters, and HDBSCAN's can have any shape.")
    steps = tuple(STEPS.values())
    animation = (
        Text("The rising density level"),
        Text("The spanning tree falls apart, and the longest-lasting groups are kept."),
    )
    objective_note = Text("The number of groups at each density level.")

    def fit(
        self,
        space: Space,
        params: HdbscanParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        yield Progress(Message("compiling"))
        with slow_imports:
            from .fit import hdbscan
        return (yield from hdbscan(space.points, params, previous))

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: HdbscanParams) -> Model:
        from .model import HdbscanModel

        return HdbscanModel.from_arrays(arrays, notes)

    def resampling(self, params: HdbscanParams, space: Space, k: int) -> Resampling:
        return density_resampling(space.points.shape)

    def unused(self, params: HdbscanParams, start: Start | None) -> Mapping[str, str]:
        return {"seed": "method"}

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """As in scikit-learn, a minimum size that is given alone is `min_samples` too."""
        size = given.get("min_cluster_size")
        return {"min_samples": min(size, MOST_SAMPLES)} if size and size > 0 else {}
