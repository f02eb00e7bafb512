"""The parameters of spectral clustering."""

from dataclasses import dataclass

from ...base.parameters import choice, number
from ..lloyd.params import LloydParams
from ..protocol import WithK


@dataclass(frozen=True)
class EmbeddingParams(WithK):
    """The parameters that determine the embedding."""

    affinity: str = choice(
        "Graph",
        {"auto": "Automatic", "nearest_neighbors": "Nearest neighbors", "rbf": "RBF"},
        "For spectral clustering: which rows count as similar.",
    )
    neighbors: int = number(
        "Neighbors",
        10,
        (2, 1000),
        "How many nearest rows, itself included, each row is linked to.",
        slider=(2, 100),
    )
    gamma: float = number(
        "Gamma",
        0.0,
        (0, 10**12),
        "Links weigh exp(−gamma × distance²). 0 takes it from the data.",
        slider=(0.01, 1000),
        lowest_means="auto",
    )
    assign_labels: str = choice(
        "Labels",
        {"kmeans": "By k-means", "discretize": "By rotation"},
        "For spectral clustering: how the embedding is cut into clusters.",
    )


@dataclass(frozen=True)
class SpectralParams(LloydParams, EmbeddingParams):
    @property
    def rotates(self) -> bool:
        return self.assign_labels == "discretize"
