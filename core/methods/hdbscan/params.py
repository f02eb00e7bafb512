"""The parameters of HDBSCAN, and its steps."""

from dataclasses import dataclass

from ...base.messages import Text
from ...base.parameters import number, parameters_of
from ..neighbors.params import WithMinSamples

MOST_SAMPLES = int(parameters_of(WithMinSamples)["min_samples"].limits[1])
STEPS = {
    "tree": Text("Link the rows"),
    "level": Text("Raise the level"),
    "select": Text("Keep lasting groups"),
}


@dataclass(frozen=True)
class HdbscanParams(WithMinSamples):
    min_cluster_size: int = number(
        "Min. size",
        0,
        (0, 10**7),
        "The fewest rows that count as a cluster. 0 takes it from the data.",
        lowest_means="auto",
    )
