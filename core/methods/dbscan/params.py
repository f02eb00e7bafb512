"""The parameters of DBSCAN."""

from dataclasses import dataclass

from ...base.parameters import number
from ...data.space import LARGEST
from ..neighbors.params import WithMinSamples


@dataclass(frozen=True)
class DbscanParams(WithMinSamples):
    eps: float = number(
        "Radius, ε",
        0.0,
        (0, LARGEST),
        "Rows at most this far apart, after scaling, are neighbors. 0 takes it from the data.",
        lowest_means="auto",
    )
    start_row: int = number(
        "Start at row",
        0,
        (0, 2**31 - 1),
        "The row that DBSCAN looks at first. It changes the order of the clusters, and not "
        "their rows. 0 starts in the largest cluster.",
        lowest_means="auto",
    )
