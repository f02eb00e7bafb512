"""The spanning tree over the points, and the links that the last rise of the level cut."""

import numpy as np
from PySide6.QtGui import QPainter

from core.base.arrays import Floats, Integers
from core.data.projections.plane import Plane
from core.engine.scene import Scene
from core.methods.hdbscan.frames import LevelFrame
from core.methods.hdbscan.model import HdbscanModel
from core.methods.overlays import MOST_DRAWN_LINKS
from gui.canvas.edges import draw_links
from gui.canvas.layer import Layer, ViewTransform
from gui.common.figure import Key
from gui.common.messages import tr
from gui.common.theme import faded


def links_of(scene: Scene) -> tuple[Integers, Integers]:
    """Return the links that hold in the scene's frame, and those that it has just cut."""
    model, frame, none = scene.model, scene.frame, np.empty((0, 2), np.int64)
    if not (isinstance(model, HdbscanModel) and frame):
        return none, none
    edges, lengths = model.spanning.edges, model.spanning.lengths
    if not isinstance(frame, LevelFrame):
        return edges if frame.is_graph_new else none, none
    before = np.r_[np.inf, model.levels][frame.iteration - 1]
    first_cut, end = np.searchsorted(lengths, [frame.distance, before])
    return edges[:first_cut], edges[first_cut:end]


def link_keys(scene: Scene) -> list[Key]:
    held, cut = links_of(scene)
    keys = [
        Key(lambda theme: theme.muted, tr("Link of the tree"), f"{len(held):,}", shape="line"),
        Key(lambda theme: theme.cut, tr("Link just cut"), f"{len(cut):,}", shape="line"),
    ]
    return [key for key, links in zip(keys, (held, cut), strict=True) if len(links)]


class SpanningLinks(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        def longest(links: Integers) -> Floats:
            places = plane.projection.coordinates[links[-MOST_DRAWN_LINKS:]]
            return view_transform.pixels(plane.flatten(places))

        (held, cut), theme = links_of(self.picture.scene), self.picture.theme
        if len(held):
            ends = longest(held)
            ends[:, 1] = ends[:, 0] + self.picture.growth * (ends[:, 1] - ends[:, 0])
            draw_links(painter, ends, faded(theme.muted, 0.75))
        if len(cut):
            is_few = len(cut) < 30
            color = faded(theme.cut, 0.9 if is_few else 0.6)
            draw_links(painter, longest(cut), color, 2 if is_few else 1)
