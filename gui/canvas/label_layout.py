"""Place labels beside points, so that no two overlap and they cover few other points."""

import numpy as np

from core.base.arrays import Floats

_CELL = 3  # pixels
_DIAGONAL = 0.75
_SIDES = np.array([(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)], float)
_REACHES = (0, 12, 26)  # pixels beyond the point's own edge
_PER_PIXEL, _PER_SIDE, _MOST_COVERED = 0.04, 0.02, 3  # costs, where covering a point costs 1


def place_labels(
    anchors: Floats, sizes: Floats, gap: float, frame: Floats, points: Floats, blocked: Floats
) -> Floats:
    """Return a box for each of (m, 2) anchors, which is NaN where there is no room.

    Earlier labels choose first. A box is left, top, right and bottom, as are `frame` and the
    (b, 4) `blocked` ones. `points` are the (n, 2) markers, whose radius is about `gap`.
    """
    sides, reaches = np.tile(_SIDES, (len(_REACHES), 1)), np.repeat(_REACHES, len(_SIDES))
    steps = sides * ((gap + reaches) * np.where(sides.all(axis=1), _DIAGONAL, 1))[:, None]
    low = anchors[:, None] + steps + sizes[:, None] * (sides - 1) / 2
    boxes = np.concatenate([low, low + sizes[:, None]], axis=2)
    widened = boxes + _DIAGONAL * gap * np.array([-1, -1, 1, 1])
    costs = np.clip(_count_others(widened, anchors, points, frame), 0, _MOST_COVERED)
    costs = costs + _PER_PIXEL * reaches + _PER_SIDE * (np.arange(len(sides)) % len(_SIDES))
    costs[((boxes[..., :2] < frame[:2]) | (boxes[..., 2:] > frame[2:])).any(axis=2)] = np.inf

    placed, everywhere = np.full((len(anchors), 4), np.nan), boxes.reshape(-1, 4).T.copy()

    def block(left: float, top: float, right: float, bottom: float) -> None:
        lefts, tops, rights, bottoms = everywhere
        overlaps = (lefts < right) & (left < rights) & (tops < bottom) & (top < bottoms)
        costs[overlaps.reshape(costs.shape)] = np.inf

    for box in blocked.tolist():
        block(*box)
    for label, own in enumerate(costs):
        if own[best := own.argmin()] < np.inf:
            placed[label] = boxes[label, best]
            block(*placed[label].tolist())
    return placed


def _count_others(boxes: Floats, anchors: Floats, points: Floats, frame: Floats) -> Floats:
    """Count the points in each box, other than its anchor, with a summed-area table of cells."""
    shape = ((frame[2:] - frame[:2]).clip(0) // _CELL + 1).astype(np.int64)
    cells = (points - frame[:2]) // _CELL
    x, y = cells[((cells >= 0) & (cells < shape)).all(axis=1)].astype(np.int64).T
    sums = np.zeros(shape + 1)
    counts = np.bincount(x * shape[1] + y, minlength=shape.prod()).reshape(shape)
    sums[1:, 1:] = counts.cumsum(axis=0).cumsum(axis=1)
    edges = np.rint((boxes - np.tile(frame[:2], 2)) / _CELL).clip(0, np.tile(shape, 2))
    left, top, right, bottom = np.moveaxis(edges.astype(np.int64), -1, 0)
    own = ((anchors - frame[:2]) // _CELL)[:, None]
    holds_own = ((edges[..., :2] <= own) & (own < edges[..., 2:])).all(axis=2)
    inside = sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]
    return np.asarray(inside - holds_own)
