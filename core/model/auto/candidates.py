"""The settings that Find the groups tries."""

from ...base.messages import Text
from ..trials import Candidate

KMEANS, SPECTRAL = Candidate.of("kmeans"), Candidate.of("spectral")
MIXTURE, HDBSCAN = Candidate.of("mixture"), Candidate.of("hdbscan")
# For many columns, where a free mixture would follow the thinnest directions of the data.
WIDE_MIXTURE = Candidate.of("mixture", covariance="full", min_variance=0.05)
PLAIN_SPECTRAL = Candidate.of(
    "spectral",
    Text("Spectral, 15 neighbors"),
    affinity="nearest_neighbors",
    neighbors=15,
    assign_labels="discretize",
)
