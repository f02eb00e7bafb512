"""The parameter that the density methods share."""

from dataclasses import dataclass

from ...base.parameters import Declared, number

FEW_DISTINCT = 30  # under this many distinct rows, equal ones are observations and not copies


@dataclass(frozen=True)
class WithMinSamples(Declared):
    min_samples: int = number(
        "Min. samples",
        0,
        (0, 10_000),
        "How many rows, itself included, must lie near a row for it to be in a dense region. "
        "0 takes it from the data.",
        lowest_means="auto",
    )


def fewer_neighbors(count: int, share: float) -> int:
    """Return what a count of neighbors, with the row itself, becomes in a share of the rows."""
    return max(min(count, 2), round(1 + (count - 1) * share))
