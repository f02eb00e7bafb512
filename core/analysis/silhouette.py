"""Silhouettes (Rousseeuw, 1987), from float64 differences and with no matrix of distances."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import Work
from ..base.messages import Message, Progress
from ..base.native.compiler import kernel
from ..base.native.threads import spread, thread_count
from ..base.native.vectors import (
    LANES,
    aligned_zeros,
    if_less,
    load,
    multiply_add,
    splat,
    sqrt,
    store,
)
from ..methods.distances import Distance
from ..methods.tile_distances import EUCLIDEAN, tile_distances

_LEAST_FROM_A_CLUSTER = 20
_NANOSECONDS_AT_ONCE = 5e7


@kernel
def _mean_distances(
    first: int,
    end: int,
    tiles: Floats,
    clusters: Floats,
    others: Floats,
    edges: Integers,
    metric: int,
    caps: Floats,
    out: Floats,
) -> None:
    """Measure distances from (tiles, d, LANES) rows, whose labels are (tiles, LANES) `clusters`.

    `others` are sorted by cluster and cut at `edges`. `out[tile]` gets the sum of the distances to
    the row's own cluster, and then the least mean distance to another.
    """
    d = others.shape[1]
    zero = splat(0.0, LANES)
    for tile in range(first, end):
        mine = load(clusters, tile * LANES, LANES)
        own, nearest = zero, splat(np.inf, LANES)
        for cluster in range(edges.shape[0] - 1):
            start, stop = edges[cluster], edges[cluster + 1]
            if start == stop:
                continue
            sums = zero
            if metric != EUCLIDEAN:
                for other in range(start, stop):
                    sums = sums + tile_distances(tiles, tile, others, other, metric, caps)
            for other in range(start, stop if metric == EUCLIDEAN else start, 2):
                # Two at a time keep the adders busy. An odd one out is counted once.
                paired = other + 1 < stop
                first_squares = second_squares = zero
                for column in range(d):
                    x = load(tiles, (tile * d + column) * LANES, LANES)
                    gap = x - splat(others[other, column], LANES)
                    first_squares = multiply_add(gap, gap, first_squares)
                    gap = x - splat(others[other + paired, column], LANES)
                    second_squares = multiply_add(gap, gap, second_squares)
                sums = sums + sqrt(first_squares)
                if paired:
                    sums = sums + sqrt(second_squares)
            apart = mine - splat(float(cluster), LANES)
            mean = if_less(zero, apart * apart, sums / splat(float(stop - start), LANES), nearest)
            nearest = if_less(mean, nearest, mean, nearest)
            own = if_less(zero, apart * apart, own, sums)
        store(out, 2 * tile * LANES, own)
        store(out, (2 * tile + 1) * LANES, nearest)


@dataclass(frozen=True, eq=False)
class Silhouettes:
    values: Floats  # for each row that was scored
    mean: float
    sample: int | None  # how many rows the distances were measured to, if not to all


def why_undefined(labels: Labels) -> Message | None:
    clusters = np.count_nonzero(np.bincount(labels))
    if clusters < 2:
        return Message("one_cluster" if clusters else "no_clusters")
    return Message("all_alone") if clusters == len(labels) else None


def sample_of_every_cluster(labels: Labels, size: int, seed: int) -> Integers:
    """Return a stratified sample of about `size` rows, sorted by cluster, with a few of each."""
    order = np.argsort(labels, kind="stable")
    if size >= len(labels):
        return order
    sizes, random = np.bincount(labels), np.random.default_rng(seed)
    quotas = np.minimum(sizes, np.maximum(_LEAST_FROM_A_CLUSTER, sizes * size // len(labels)))
    starts = np.cumsum(sizes) - sizes
    drawn = zip(starts, sizes, quotas, strict=True)
    chosen: Integers = order[
        np.concatenate([at + random.choice(n, quota, replace=False) for at, n, quota in drawn])
    ]
    return chosen


def silhouettes(
    points: Floats,
    labels: Labels,
    sample: int,
    *,
    every_row: bool = True,
    seed: int = 0,
    distance: Distance | None = None,
) -> Work[Silhouettes]:
    """Compute silhouettes, exactly if `sample` covers all rows. Check `why_undefined` first.

    Otherwise distances are measured to a sample, either from every row or from the sample alone.
    A row that is alone in its cluster scores 0.

    With a `distance`, the points are in its coordinates.
    """
    n, d = points.shape
    sizes = np.bincount(labels)
    drawn = sample_of_every_cluster(labels, sample, seed)
    others, quotas = points.take(drawn, axis=0), np.bincount(labels[drawn], minlength=len(sizes))
    edges = np.r_[0, np.cumsum(quotas)]
    is_drawn = np.zeros(n, bool)
    is_drawn[drawn] = True
    rows = np.arange(n) if every_row else drawn

    values = np.empty(len(rows))
    metric, caps = (int(distance.metric), distance.caps) if distance else (EUCLIDEAN, np.empty(0))
    cost = len(drawn) * (0.3 + d / 50) * (1 + metric)  # nanoseconds for a row
    batch = LANES * thread_count() * max(1, min(512, int(_NANOSECONDS_AT_ONCE / cost / LANES)))
    for start in range(0, len(rows), batch):
        yield Progress(Message("scoring"), start / len(rows))
        some = rows[start : start + batch]
        filled = np.resize(some, -(-len(some) // LANES) * LANES).reshape(-1, LANES)
        tiles = aligned_zeros((len(filled), d, LANES), np.float64)
        tiles[:] = points[filled].transpose(0, 2, 1)
        out = np.empty((len(filled), 2, LANES))
        arguments = tiles, labels[filled].astype(float), others, edges, metric, caps, out
        spread(_mean_distances, len(filled), cost * len(some), *arguments)
        own, nearest = out.transpose(1, 0, 2).reshape(2, -1)[:, : len(some)]
        own = own / np.maximum(1, quotas[labels[some]] - is_drawn[some])
        larger = np.maximum(own, nearest)
        scored = (sizes[labels[some]] > 1) & (larger > 0)
        values[start : start + batch] = np.where(scored, nearest - own, 0) / np.where(
            scored, larger, 1
        )

    # Small clusters are over-represented in a sample, so each cluster's mean counts by its size.
    totals = np.bincount(labels[rows], values, len(sizes))
    mean = (
        float(totals @ (sizes / np.maximum(1, np.bincount(labels[rows], minlength=len(sizes))))) / n
    )
    return Silhouettes(values, mean, len(drawn) if len(drawn) < n else None)
