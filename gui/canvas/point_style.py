"""The color of each point, and which points stand out. Markers and the raster both draw this."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.analysis.classes import Agreement
from core.analysis.silhouette_bars import LEVELS, Bars, levels_of
from core.analysis.stability import CHANGE_LEVELS
from core.base.arrays import Integers, Labels, Mask
from core.engine.scene import Scene
from core.methods.blends import UNCERTAINTY_LEVELS, Blends
from gui.canvas.column_key import column_palette
from gui.common.theme import Theme, rgb, signed_colors, silhouette_colors, uncertainty_colors

_MOST_MARKS = 400  # among more points than can be markers; any more would hide the picture


@dataclass(frozen=True, eq=False)
class PointStyle:
    """A point has the color `palette[lookup[codes[point]]]`. With no codes, all have code 0."""

    palette: tuple[str, ...]
    lookup: Integers
    codes: Labels | None
    marks: Mask | None
    crossed: bool  # whether marks are crosses, for rows outside their class, or rings, for changes
    shows_clusters: bool = False

    @cached_property
    def has_few_marks(self) -> bool:
        return self.marks is None or bool(np.count_nonzero(self.marks) <= _MOST_MARKS)

    def is_like(self, other: "PointStyle") -> bool:
        same_rows = self.codes is other.codes and self.marks is other.marks
        return (
            same_rows
            and self.palette == other.palette
            and np.array_equal(self.lookup, other.lookup)
        )


def _blended(blends: Blends, colors: Integers, theme: Theme) -> tuple[tuple[str, ...], Integers]:
    """Return the distinct colors of the blends, and the index of each blend's."""
    own, other = np.array([rgb(color) for color in theme.clusters])[colors[blends.pairs.T]]
    mixed = np.rint(own + blends.shares[:, None] * (other - own)).astype(np.int64)
    values, lookup = np.unique(mixed @ [1 << 16, 1 << 8, 1], return_inverse=True)
    return tuple(f"#{value:06X}" for value in values.tolist()), lookup


def point_style_of(scene: Scene, theme: Theme, by_silhouette: bool) -> PointStyle:
    clustering, shows_clusters = scene.clustering, False
    codes: Labels | None
    if by_column := scene.column_colors:
        palette, codes = column_palette(by_column, theme), by_column.codes
        lookup = np.arange(len(palette))
    elif (codes := scene.side_changes) is not None:
        palette = (*uncertainty_colors(theme, CHANGE_LEVELS), theme.line)
        lookup = np.arange(len(palette))
    elif scene.shading:
        codes = levels_of(scene.shading.values)
        palette, lookup = signed_colors(theme, LEVELS), np.arange(LEVELS)
    elif scene.shades is not None:
        palette, lookup, codes = silhouette_colors(theme, LEVELS), np.arange(LEVELS), scene.shades
    elif scene.uncertainties is not None and not by_silhouette:
        palette, codes = uncertainty_colors(theme, UNCERTAINTY_LEVELS), scene.uncertainties
        lookup = np.arange(UNCERTAINTY_LEVELS)
    elif by_silhouette and isinstance(scene.bars, Bars):
        palette, lookup = (
            (*silhouette_colors(theme, LEVELS), theme.unassigned),
            np.arange(LEVELS + 1),
        )
        codes = scene.bars.levels
    elif clustering is None or by_silhouette:
        palette, lookup, codes = (theme.unassigned,), np.zeros(1, np.int64), None
    elif blends := clustering.blends:
        (palette, lookup), codes = _blended(blends, scene.colors, theme), blends.codes
        shows_clusters = True
    else:  # noise takes the color after the clusters'
        palette, codes, shows_clusters = (*theme.clusters, theme.unassigned), clustering.codes, True
        lookup = np.r_[scene.colors[: clustering.k], len(theme.clusters)]
    agreement = scene.agreement if isinstance(scene.agreement, Agreement) else None
    marks = agreement.strays if agreement else scene.state.changed
    chosen = scene.selection if scene.highlight is None else scene.highlight
    if chosen is not None:  # the other rows fade
        codes = np.where(chosen, np.int16(0) if codes is None else codes, np.int16(len(lookup)))
        palette, lookup = (*palette, theme.line), np.r_[lookup, len(palette)]
        is_few = np.count_nonzero(chosen) <= _MOST_MARKS
        return PointStyle(palette, lookup, codes, chosen if is_few else None, False, shows_clusters)
    return PointStyle(palette, lookup, codes, marks, agreement is not None, shows_clusters)
