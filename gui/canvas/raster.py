"""Rasterize many points: each pixel gets its points' mean color, shaded by their density."""

import math

import numpy as np
from numpy import float32, uint16, uint32
from numpy.typing import NDArray

from core.base.arrays import Floats, Integers, Labels, Mask, Singles
from core.base.native.compiler import kernel, signed, unsigned
from core.base.native.threads import spread, thread_count
from core.base.native.vectors import aligned_zeros, load, splat, store
from core.data.projections.projection import Projection
from core.data.sampling import sample_rows
from gui.canvas.tiles import tiles_of

Pixels = NDArray[np.uint32]

_PIXEL_BUDGET = 1_200_000  # how many pixels the dots on screen may cover between them
_LARGEST_RADIUS = 3.0
_SHADES = 1024


@kernel
def _accumulate(
    top: int,
    bottom: int,
    runs: Integers,
    coordinates: Floats,
    to_pixels: Floats,
    labels: Labels,
    changed: Mask,
    colors: Singles,
    dot: Singles,
    sums: Singles,
) -> None:
    """Add points' colors (red, green, blue, 1) to a band of (height, width, 4) `sums`.

    `runs` are ranges of points. `to_pixels` is a (3, 4) affine map to x, y and weight. `colors` is
    (clusters, 2, 4), for unchanged and changed points. `labels` and `changed` may be empty.
    """
    axes, size = coordinates.shape[1], dot.shape[0]
    height, width, _ = sums.shape
    highest, lowest = max(0, top - size + 1), min(bottom, height - size + 1)
    has_labels, has_changes = labels.shape[0] > 0, changed.shape[0] > 0
    x0, x1, x2, x3 = to_pixels[0, 0], to_pixels[0, 1], to_pixels[0, 2], to_pixels[0, 3]
    y0, y1, y2, y3 = to_pixels[1, 0], to_pixels[1, 1], to_pixels[1, 2], to_pixels[1, 3]
    w0, w1, w2, w3 = to_pixels[2, 0], to_pixels[2, 1], to_pixels[2, 2], to_pixels[2, 3]
    for pixel in range(top * width, bottom * width):
        store(sums, 4 * pixel, splat(float32(0), 4))
    for run in range(runs.shape[0]):
        for row in range(unsigned(runs[run, 0]), unsigned(runs[run, 1])):
            a, b = coordinates[row, 0], coordinates[row, 1]
            c = coordinates[row, 2] if axes == 3 else 0.0
            x, y = a * x0 + b * x1 + c * x2 + x3, a * y0 + b * y1 + c * y2 + y3
            if not (0 <= x < width - size + 1 and highest <= y < lowest):
                continue
            which = 2 * signed(uint16(labels[row])) if has_labels else 0
            which += changed[row] if has_changes else 0
            color = load(colors, 4 * which, 4) * splat(float32(a * w0 + b * w1 + c * w2 + w3), 4)
            corner = 4 * (signed(y) * width + signed(x))
            if size == 1:
                store(sums, corner, load(sums, corner, 4) + color)
                continue
            for down in range(max(0, top - signed(y)), min(size, bottom - signed(y))):
                for across in range(size):
                    at = corner + 4 * (down * width + across)
                    store(
                        sums, at, load(sums, at, 4) + color * splat(dot[unsigned(down), across], 4)
                    )


@kernel
def _shade(
    first: int,
    end: int,
    sums: Singles,
    shades: Singles,
    densest: float,
    dense_color: Singles,
    image: Pixels,
) -> None:
    """Convert lines `first:end` of `sums` to premultiplied ARGB.

    `shades` holds (opacity, share of `dense_color`), indexed by the square root of density.
    """
    top, margin = shades.shape[0] - 1, (sums.shape[1] - image.shape[1]) // 2
    for y in range(unsigned(first), unsigned(end)):
        for x in range(unsigned(image.shape[1])):
            j, i = y + unsigned(margin), x + unsigned(margin)
            red, green, blue, weight = sums[j, i, 0], sums[j, i, 1], sums[j, i, 2], sums[j, i, 3]
            if weight <= 0:
                image[y, x] = 0
                continue
            level = uint32(top * math.sqrt(weight / densest if weight < densest else 1.0))
            opacity = shades[level, 0] * (weight if weight < 1 else float32(1))
            own, other = opacity * (1 - shades[level, 1]) / weight, opacity * shades[level, 1]
            image[y, x] = (
                uint32(255 * opacity) << 24
                | uint32(red * own + dense_color[0] * other) << 16
                | uint32(green * own + dense_color[1] * other) << 8
                | uint32(blue * own + dense_color[2] * other)
            )


def _dot_mask(radius: float) -> Singles:
    """Return an antialiased disc in a square with an odd side."""
    reach = max(0, math.ceil(radius - 0.6))
    offsets = np.arange(-reach, reach + 1)
    distance = np.hypot(offsets, offsets[:, None])
    return np.asarray(np.clip(radius + 0.5 - distance, 0, 1) if reach else [[1]], float32)


def _shades(densest: float) -> Singles:
    """Return the lookup table of `_shade`. Single points stay visible; dense areas are opaque."""
    density = np.linspace(0, 1, _SHADES) ** 2 * densest
    level = np.clip(np.log(np.maximum(density, 1)) / np.log(densest), 0, 1)
    faintest = np.interp(np.log(densest), np.log([4, 40]), [0.62, 0.36])
    opacity = np.minimum(1, faintest + (1 - faintest) * level * 1.35)
    return np.column_stack([opacity, 0.5 * np.clip(2 * level - 1, 0, 1) ** 1.5]).astype(float32)


class Rasterizer:
    """Draws points into images. It reuses its buffer, as allocating costs more than drawing."""

    def __init__(self) -> None:
        self._buffer = aligned_zeros((0,), float32)
        self._sorted_for: tuple[object, ...] = None, None, None
        self._sorted: tuple[Labels, Mask]  # `labels` and `changed`, in tile order

    def draw(
        self,
        projection: Projection,
        to_pixels: Floats,
        size: tuple[int, int],
        ratio: float,
        labels: Labels | None,
        changed: Mask | None,
        colors: Singles,
        dense_color: Singles,
    ) -> Pixels:
        """Return an image of (width, height) `size`. Dots are larger when fewer are in view."""
        coordinates, (width, height) = projection.coordinates, size
        n = len(coordinates)
        some = coordinates[sample_rows(n, 4000)]
        x, y = to_pixels[:2, : coordinates.shape[1]] @ some.T + to_pixels[:2, 3:]
        seen = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        on_screen = n / len(some) * max(1, int(seen.sum()))
        radius = min(_LARGEST_RADIUS, math.sqrt(_PIXEL_BUDGET / on_screen) / 5) * ratio
        dot = _dot_mask(radius)

        # A margin lets a dot hang over the edge without a test for each of its pixels.
        margin = len(dot) - 1
        shape = (height + 2 * margin, width + 2 * margin, 4)
        if len(self._buffer) < math.prod(shape):
            self._buffer = aligned_zeros((math.prod(shape),), float32)
        sums = self._buffer[: math.prod(shape)].reshape(shape)
        shifted = to_pixels.copy()
        shifted[:2, 3] += margin // 2
        tiles = tiles_of(projection)
        if any(
            old is not new
            for old, new in zip(self._sorted_for, (tiles, labels, changed), strict=True)
        ):
            self._sorted_for = tiles, labels, changed
            self._sorted = (
                np.empty(0, np.int16) if labels is None else labels.take(tiles.order),
                np.empty(0, bool) if changed is None else changed.take(tiles.order),
            )
        # Each thread has a band of the image, with about as many points as the others'.
        parts, heights = thread_count(), np.sort(np.r_[y[seen], height / 2])
        edges = [0, *(int(heights[len(heights) * i // parts]) for i in range(1, parts)), shape[0]]

        def accumulate(first: int, end: int) -> None:
            top, bottom = edges[first], edges[end]
            runs = tiles.overlapping(
                shifted, np.array([0, top - margin]), np.array([shape[1], bottom])
            )
            _accumulate(
                top, bottom, runs, tiles.coordinates, shifted, *self._sorted, colors, dot, sums
            )

        spread(accumulate, parts, 4 * n)

        # Measure density at a sample of the points, so that empty pixels do not count.
        at = np.sort(sums[y[seen].astype(int) + margin, x[seen].astype(int) + margin, 3])
        densest = max(4.0, float(at[int(0.98 * len(at))]) if len(at) else 0.0)
        image = np.empty((height, width), np.uint32)
        spread(_shade, height, 3 * image.size, sums, _shades(densest), densest, dense_color, image)
        return image
