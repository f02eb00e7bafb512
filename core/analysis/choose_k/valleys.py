"""Test whether the density dips between two neighboring clusters.

The rows in a tube from one center to the other are counted along it. A tube is convex, so in data
with a single log-concave hump (a Gaussian, or any convex patch of even density) the counts cannot
dip in the middle. The rows of the two clusters alone would dip, because their cells narrow towards
the border between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...base.arrays import Floats, Labels

_NEIGHBORS = 4
# Intervals along the tube, with one center at 0 and the other at 1.
_PEAKS = np.array([(at - h, at + h) for h in (0.03, 0.07, 0.14, 0.24) for at in (-0.1, 0, 0.1)])
_DIPS = np.array(
    [(a, b) for a in np.arange(2, 15) / 20 for b in np.arange(6, 19) / 20 if b - a > 0.09]
)
_NO_OVERLAP = _DIPS[:, None, 0] >= _PEAKS[:, 1], _DIPS[:, None, 1] <= 1 - _PEAKS[:, 1]


@dataclass(frozen=True)
class Valley:
    z_score: float  # z-score of the dip below the lower peak
    depth: float  # the share of the lower peak's density that is missing in the dip


def jitter(points: Floats, random: np.random.Generator) -> tuple[Floats, float]:
    """Add uniform noise one step wide to discrete columns. Return the points and added variance.

    Whole-number answers have a gap between any two values, and those gaps are not valleys.
    """
    jittered, jitter_variance = points.copy(), 0.0
    for column in jittered.T:
        values, places = np.unique(column, return_inverse=True)
        if 1 < len(values) <= 0.6 * len(column):
            gaps = np.diff(values)
            step = np.median(gaps[gaps <= 1.5 * np.quantile(gaps, 0.25, method="lower")])
            # The logarithms of small counts have steps that widen smoothly toward the least.
            is_widening = (gaps[:-1] > gaps[1:]) & (gaps[:-1] < 2 * gaps[1:])
            wide = np.logical_and.accumulate(np.r_[is_widening, False])
            steps = np.where(wide, np.maximum(gaps, step), step)
            below, above = np.r_[steps[0], steps][places] / 2, np.r_[steps, step][places] / 2
            column += (below + above) * random.random(len(column)) - below
            jitter_variance += float(np.mean((below + above) ** 2)) / 12
    return jittered, jitter_variance


def find_valleys(
    points: Floats, centers: Floats, labels: Labels, most: int = 600
) -> Iterator[Valley]:
    """Measure the valleys between near centers with no third between them, the nearest first.

    Of more than `most` pairs, about that many are measured.
    """
    apart = np.array([((centers - center) ** 2).sum(axis=1) for center in centers])
    members = [np.flatnonzero(labels == cluster) for cluster in range(len(centers))]
    nearest = np.argsort(apart, axis=1)
    pairs = {
        (min(a, b), max(a, b))
        for a in range(len(centers))
        for b in nearest[a, 1 : 1 + _NEIGHBORS].tolist()
        if (apart[a] + apart[b] >= apart[a, b]).all() and len(members[a]) and len(members[b])
    }
    for a, b in sorted(sorted(pairs)[:: max(1, len(pairs) // most)], key=lambda pair: apart[pair]):
        around = sorted({*nearest[a, : 3 * _NEIGHBORS], *nearest[b, : 3 * _NEIGHBORS]} - {a, b})
        rows = np.concatenate([members[cluster] for cluster in (a, b, *around)])
        sizes = len(members[a]), len(members[b])
        yield Valley(*_measure(_along_tube(points[rows], *sizes)))


def _along_tube(points: Floats, first: int, second: int) -> Floats:
    """Return the rows' sorted positions along the tube. `points` lists the two clusters first."""
    own = first + second
    start = points[:first].mean(axis=0)
    offsets, way = points - start, points[first:own].mean(axis=0) - start
    length = float(way @ way) or 1.0
    along = offsets @ way / length
    aside = np.einsum("ij,ij->i", offsets, offsets) - along**2 * length
    # Each row has pulled its center towards itself. With many columns and few rows, that alone
    # would open a gap.
    along[:first] += aside[:first] / length / max(1, first - 1)
    along[first:own] -= aside[first:own] / length / max(1, second - 1)
    width = max(np.quantile(aside[:first], 0.85), np.quantile(aside[first:own], 0.85))
    return np.sort(along[aside <= width + 1e-9 * length])


def _measure(along: Floats) -> tuple[float, float]:
    """Return the z-score and depth of the most significant dip."""

    def count(intervals: Floats) -> Floats:
        return np.abs(np.diff(np.searchsorted(along, intervals), axis=1))[:, 0].astype(float)

    dip, dip_width = count(_DIPS)[:, None], np.diff(_DIPS, axis=1)
    peak_width, sides = np.diff(_PEAKS, axis=1)[:, 0], []
    for peak, allowed in zip((count(_PEAKS), count(1 - _PEAKS)), _NO_OVERLAP, strict=True):
        # The likelihood-ratio test of two Poisson rates.
        rate = (dip + peak) / (dip_width + peak_width) + 1e-300
        ratio = sum(
            n * np.log(np.maximum(n, 1) / (rate * w))
            for n, w in ((dip, dip_width), (peak, peak_width))
        )
        depth = 1 - dip / dip_width / (np.maximum(peak, 1e-9) / peak_width)
        z_score = np.where(allowed & (depth > 0), np.sqrt(2 * np.maximum(ratio, 0)), 0)
        best = z_score.argmax(axis=1)[:, None]
        sides.append([np.take_along_axis(figure, best, 1)[:, 0] for figure in (z_score, depth)])
    z_score, depth = np.min(sides, axis=0)
    surest = int(z_score.argmax())
    return float(z_score[surest]), max(0.0, float(depth[surest]))
