"""The parameter that the density methods share."""

from dataclasses import dataclass

from ...base.parameters import Declared, number
from ..resampling import Resampling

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


def density_resampling(shape: tuple[int, ...]) -> Resampling:
    """Return the resampling for a search of neighbors, which is quick only in few columns."""
    columns = shape[1]
    return Resampling.affordable(shape, 0, 2 + min(columns, 16), 20_000 if columns <= 4 else 6500)
