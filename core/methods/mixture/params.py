"""The parameters of a Gaussian mixture."""

from dataclasses import dataclass

from ...base.parameters import choice, number, same_as
from ..lloyd.params import LloydParams
from ..protocol import WithK

TYPES = {"full": "Full", "tied": "Tied", "diag": "Diagonal", "spherical": "Spherical"}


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
    min_variance: float = number(
        "Least variance",
        0.0,
        (0, 1),
        "For a mixture: the least variance of a cluster in any direction, as a share of the "
        "columns' variances. About 0.05 helps where there are many columns.",
        is_rare=True,
    )
    init: str = same_as(LloydParams, "init")
    max_iter: int = same_as(LloydParams, "max_iter")

    @property
    def types(self) -> tuple[str, ...]:
        """The covariance types to choose among."""
        return tuple(TYPES) if self.covariance == "auto" else (self.covariance,)
