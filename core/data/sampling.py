"""Some of the rows. Every n-th would not do: data often repeats its groups in a cycle."""

from functools import lru_cache

import numpy as np

from ..base.arrays import Integers


@lru_cache(16)
def sample_rows(n: int, most: int, seed: int = 0) -> Integers:
    """All of n rows, or `most` at random, in order. The result is shared, so it is read-only."""
    rows = (
        np.arange(n) if n <= most else np.sort(np.random.default_rng(seed).choice(n, most, False))
    )
    rows.flags.writeable = False
    return rows
