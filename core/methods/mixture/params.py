"""The parameters of a Gaussian mixture."""

from dataclasses import dataclass, field
from typing import Any

from ...base.parameters import choice, parameters_of
from ..lloyd.params import LloydParams
from ..protocol import WithK

TYPES = {"full": "Full", "tied": "Tied", "diag": "Diagonal", "spherical": "Spherical"}


def _as_in_lloyd(name: str) -> Any:
    parameter = parameters_of(LloydParams)[name]
    return field(default=parameter.default, metadata={"is": parameter})


@dataclass(frozen=True)
class MixtureParams(WithK):
    k_by: str = choice(
        "Choose k",
        {"hand": "By hand", "bic": "By BIC"},
        "For a mixture: whether k is the number given, or the one with the lowest BIC. "
        "A command with no -k uses BIC.",
    )
    covariance: str = choice(
        "Covariance",
        {"auto": "By BIC", **TYPES},
        "For a mixture: the shapes that clusters may have. Full: any ellipse. Tied: one ellipse "
        "for all. Diagonal: ellipses along the axes. Spherical: circles.",
    )
    init: str = _as_in_lloyd("init")
    max_iter: int = _as_in_lloyd("max_iter")

    @property
    def types(self) -> tuple[str, ...]:
        """The covariance types to choose among."""
        return tuple(TYPES) if self.covariance == "auto" else (self.covariance,)
