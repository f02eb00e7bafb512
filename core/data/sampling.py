"""Sample rows at random. Taking every n-th would be biased where groups repeat in a cycle."""

from functools import lru_cache

import numpy as np

from ..base.arrays import Integers


@lru_cache(16)
def sample_rows(n: int, most: int, seed: int = 0) -> Integers:
    """Return up to `most` of n row indices, random but sorted. The cached array is read-only."""
    rows = (
        np.arange(n) if n <= most else np.sort(np.random.default_rng(seed).choice(n, most, False))
    )
    rows.flags.writeable = False
    return rows
