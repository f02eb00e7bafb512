"""Gaussian mixtures, fitted by expectation-maximization and chosen by BIC."""

from collections.abc import Mapping
from typing import Any

from ...base.formatting import show
from ...base.jobs import slow_imports
from ...base.messages import Message, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays
from ...data.space import Space
from ..protocol import Capability, Fitting, Method, Model
from ..resampling import Resampling
from ..start import Start
from . import templates
from .frames import E_STEP, M_STEP
from .params import MixtureParams

TEMPLATES.update(templates.TEMPLATES)


class Mixture(Method[MixtureParams]):
    key, title, params_type = "mixture", Text("Gaussian mixture"), MixtureParams
    steps = E_STEP, M_STEP
    animation = Text("The EM algorithm"), Text("Each E step and M step, from start to end.")
    objective_note = Text("The log-likelihood after each step. Higher is better.")
    objective_title = Text("LOG-LIKELIHOOD")
    inertia_note = Text("About each cluster's mean. A mixture does not try to lower it.")

    def fit(
        self,
        space: Space,
        params: MixtureParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        placed = start.centers_in(space) if start else None
        yield Progress(Message("compiling"))
        with slow_imports:
            from .fit import fit
        return (yield from fit(space, params, seed, placed))

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: MixtureParams) -> Model:
        from .model import MixtureModel

        return MixtureModel.from_arrays(arrays, notes)

    def resampling(self, params: MixtureParams, space: Space, k: int) -> Resampling:
        return Resampling.affordable(space.points.shape, k, cost=2 + space.points.shape[1] / 6)

    def capabilities(self, params: MixtureParams) -> Capability:
        return Capability.PLACE_CENTERS

    def unused(self, params: MixtureParams, start: Start | None) -> Mapping[str, str]:
        if start is None:
            return {"k": "k_by"} if params.k_by == "bic" else {}
        is_fixed = len(start.positions) >= params.k and params.covariance != "auto"
        return dict.fromkeys(("k_by", "seed") if is_fixed else ("k_by",), "centers")

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"k_by": "hand"} if "k" in given else {}

    def without_k(self) -> Mapping[str, Any]:
        return {"k_by": "bic"}

    def describe(self, params: MixtureParams) -> Message | None:
        return Text("The timeline plays the best of several starts.")

    def summary_lines(self, summary: Mapping[str, Any]) -> list[str]:
        likelihood, bic = show(summary["log_likelihood"], 8), show(summary["bic"], 8)
        return [f"Log-likelihood: {likelihood}. BIC: {bic}."]
