"""The settings with which DBSCAN looks for the same dense regions among fewer rows."""

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...data.sampling import sample_rows
from ..resampling import DISTINCT_SHARE
from .model import DbscanModel
from .params import DbscanParams
from .search import build_index, k_distances

_FEWEST_NEIGHBORS = 5  # with the row itself. Fewer say little about the density.
_QUERIES = 400


def thinned_params(points: Floats, model: DbscanModel, share: float) -> Work[DbscanParams]:
    """Keep eps, and shrink min_samples with the `share` of the rows that `points` has.

    Where a small sample would leave too few neighbors, eps grows instead, as the k-distances do.
    """
    eps, usual = model.clusters.eps, model.clusters.min_samples

    def thinned(share: float) -> int:
        return max(min(usual, 2), round(1 + (usual - 1) * share))

    least = min(thinned(DISTINCT_SHARE), _FEWEST_NEIGHBORS)
    if share > 0.5 or thinned(share) >= least:
        return DbscanParams(min_samples=thinned(share), eps=eps)
    index = yield from build_index(points)
    distances = yield from k_distances(index, points[sample_rows(len(points), _QUERIES)], least)
    before = float(np.median(model.k_distances))
    growth = max(1, float(np.median(distances)) / before) if before else 1
    return DbscanParams(min_samples=least, eps=eps * growth)
