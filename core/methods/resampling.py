"""How much resampling a test of stability can afford. It depends on sizes, and never on time."""

import math
from typing import NamedTuple

DISTINCT_SHARE = 1 - 1 / math.e  # of the rows, in a bootstrap resample
_BUDGET = 2.4e8  # 100 resamples of 10,000 x 15, for k-means with 12 clusters
_FEWEST_RESAMPLES, _FEWEST_ROWS, _FEWEST_IN_A_CLUSTER = 20, 600, 10


class Resampling(NamedTuple):
    """How many resamples test a result's stability, and the most rows that each may have."""

    resamples: int = 100
    most_rows: int = 6500  # so that data of up to 10,000 rows is not sampled

    @classmethod
    def affordable(
        cls, shape: tuple[int, ...], k: int, cost: float = 1, most_rows: int = 6500, setup: int = 0
    ) -> "Resampling":
        """Fit the work into the budget: first with fewer resamples, and then with smaller ones.

        `cost` is that of a fit, as a multiple of k-means's, on up to `most_rows` of (n, d) points.
        `setup` is the part that does not shrink with the data, as a number of rows.
        """
        n, d = shape
        all_rows = _BUDGET / (cost * (d + 8) * (k + 4))
        resamples = int(all_rows / min(max(1, setup, n * DISTINCT_SHARE), most_rows))
        rows = min(most_rows, max(_FEWEST_ROWS, int(all_rows / _FEWEST_RESAMPLES) // 100 * 100))
        resamples = min(cls().resamples, max(_FEWEST_RESAMPLES, resamples // 10 * 10))
        return cls(resamples, max(rows, _FEWEST_IN_A_CLUSTER * k))

    def is_sampled(self, n: int) -> bool:
        """Return whether a bootstrap resample of n rows would have too many distinct ones."""
        return n * DISTINCT_SHARE > self.most_rows
