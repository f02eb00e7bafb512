"""Write a GIF frame by frame, with one palette, storing only the pixels that change."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from core.base.arrays import Integers
from core.base.jobs import Work
from core.base.messages import Message, Progress
from core.io.atomic import replacing
from gui.common.figure import Figure
from gui.common.theme import Theme, rgb
from gui.export.page import Page
from gui.export.pictures import as_pillow

Indices = NDArray[np.uint8]

_EXACT, _QUANTIZED = 40, 71  # palette entries: the commonest colors, and the rest quantized
_TONES = 8  # blends of each text color with the background, for antialiasing
_TRANSPARENT = _EXACT + _QUANTIZED + 2 * _TONES  # the index that leaves a pixel as it was
_SAMPLES = 7
_SHORTEST_MS = 20  # browsers slow a shorter frame down


class Shot(NamedTuple):
    """One frame of an animation."""

    figure: Callable[[], Figure]  # called on the worker, since it may have rows to label
    milliseconds: float


def _packed(image: Image.Image) -> Integers:
    return np.asarray(np.asarray(image.convert("RGBX")).view("<i4")[..., 0] & 0xFFFFFF)


def _channels(packed: Integers) -> Integers:
    return np.asarray(packed[:, None] >> np.array([0, 8, 16]) & 255)


class _Palette:
    """Maps colors to the nearest palette entry. Pillow's approximate match tints backgrounds."""

    def __init__(self, samples: Sequence[Integers], theme: Theme) -> None:
        colors, counts = np.unique(np.concatenate(samples, axis=None), return_counts=True)
        order = np.argsort(-counts)
        self.colors, rest = np.split(_channels(colors[order]), [_EXACT])
        for color in (theme.text, theme.muted):  # text covers too few pixels to be common
            tones = np.linspace(rgb(color), rgb(theme.canvas), _TONES, endpoint=False, dtype=int)
            self.colors = np.r_[self.colors, tones]
        if len(rest):
            strip = Image.fromarray(rest.astype(np.uint8)[None]).quantize(_QUANTIZED)
            self.colors = np.r_[self.colors, np.reshape(strip.getpalette() or [], (-1, 3))]
        self._known = np.full(1 << 24, _TRANSPARENT, np.uint8)

    def indices(self, pixels: Integers) -> Indices:
        new = np.unique(pixels[self._known[pixels] == _TRANSPARENT])
        for some in np.array_split(new, 1 + len(new) // 4000):
            distances = (self.colors**2).sum(axis=1) - 2 * _channels(some) @ self.colors.T
            self._known[some] = distances.argmin(axis=1)
        return np.asarray(self._known[pixels])

    def image(self, indices: Indices) -> Image.Image:
        image = Image.fromarray(indices)
        image.putpalette(
            self.colors.astype(np.uint8).tobytes().ljust(3 * (_TRANSPARENT + 1), b"\0")
        )
        return image


def _difference(now: Indices, before: Indices) -> tuple[Indices, tuple[int, int]]:
    """Return the bounding box of the changed pixels, others transparent, and its corner."""
    changed = now != before
    changed[0, 0] |= not changed.any()  # a frame needs a pixel
    (left, *_, right), (top, *_, bottom) = (
        np.flatnonzero(changed.any(axis=axis))[[0, -1]].tolist() for axis in (0, 1)
    )
    return np.where(changed, now, _TRANSPARENT)[top : bottom + 1, left : right + 1], (left, top)


def write_gif(shots: Sequence[Shot], path: Path, page: Page) -> Work[Path]:
    note, samples = Message("writing", name=path.name), []
    for index in np.unique(np.linspace(0, len(shots) - 1, _SAMPLES).astype(int)):
        yield Progress(note, 0)
        samples.append(_packed(as_pillow(shots[index].figure(), page))[::2, ::2])
    palette, before = (
        _Palette(samples, page.theme),
        np.full((page.height, page.width), _TRANSPARENT, np.uint8),
    )
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(GifImagePlugin.getheader(palette.image(before), info={"loop": 0})[0])
        for index, shot in enumerate(shots):
            yield Progress(note, index / len(shots))
            now = palette.indices(_packed(as_pillow(shot.figure(), page)))
            patch, corner = _difference(now, before)
            options = {"transparency": _TRANSPARENT} if index else {}
            duration = max(_SHORTEST_MS, round(shot.milliseconds, -1))
            file.writelines(
                GifImagePlugin.getdata(
                    palette.image(patch), corner, duration=duration, disposal=1, **options
                )
            )
            before = now
        file.write(b";")
        yield Progress(note, 1)
    return path
