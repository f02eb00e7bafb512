"""The parameters of hierarchical clustering, and the sizes up to which it is exact."""

from dataclasses import dataclass

from ...base.parameters import choice
from ..protocol import WithK

FEW_COLUMNS = 4  # up to which a k-d tree spares most distances, whatever the data
REPRESENTATIVES = 10_000
MOST_IN_MATRIX = 20_000  # rows, for work whose memory can grow with their square


@dataclass(frozen=True)
class HierarchicalParams(WithK):
    linkage: str = choice(
        "Linkage",
        {"ward": "Ward", "average": "Average", "complete": "Complete", "single": "Single"},
        "For hierarchical clustering: how the distance between two clusters is measured.",
    )


def exact_limit(linkage: str, columns: int) -> int:
    """Return the most distinct rows that are clustered without representatives."""
    if linkage in ("average", "complete"):
        return MOST_IN_MATRIX
    return 1_000_000 if columns <= FEW_COLUMNS else 50_000
