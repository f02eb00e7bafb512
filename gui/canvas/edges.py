"""A frame's graph over the points, and at the end the links that the clusters cut."""

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from core.base.arrays import Floats, Integers
from core.data.projections.plane import Plane
from core.data.sampling import sample_rows
from core.methods.overlays import MOST_DRAWN_LINKS
from gui.canvas.layer import Layer, Picture, ViewTransform
from gui.common.figure import Key
from gui.common.messages import tr
from gui.common.theme import faded

_SHADES = 5
_MOST_COVER = 0.15  # of the frame; links that would cover more are all drawn fainter


def draw_links(painter: QPainter, ends: Floats, color: QColor, width: float = 1) -> None:
    """Draw lines between (e, 2, 2) `ends`, in pixels."""
    painter.setPen(QPen(color, width))
    if len(ends):
        painter.drawLines([QLineF(*line) for line in ends.reshape(-1, 4).tolist()])


def _cut_links(picture: Picture) -> Integers:
    """Return the links between clusters, unless the points' colors stand for something else."""
    frame, labels = picture.scene.frame, picture.scene.labels
    if frame is None or frame.graph is None or labels is None or not picture.style.shows_clusters:
        return np.empty(0, np.int64)
    return frame.graph.cut_by(labels)


def edge_keys(picture: Picture) -> list[Key]:
    if picture.scene.frame is None or picture.scene.frame.graph is None:
        return []
    cut = Key(lambda theme: theme.cut, tr("Link between clusters"), shape="line")
    link = Key(lambda theme: theme.faint, tr("Link"), shape="line")
    return [cut, link] if len(_cut_links(picture)) else [link]


class Edges(Layer):
    def draw(self, painter: QPainter, plane: Plane, view_transform: ViewTransform) -> None:
        picture, frame = self.picture, self.picture.scene.frame
        if frame is None or (graph := frame.graph) is None:
            return

        def ends_of(edges: Integers) -> Floats:
            rows = graph.row_of[graph.edges[edges]]
            return view_transform.pixels(plane.flatten(plane.projection.coordinates[rows]))

        shown = sample_rows(len(graph.edges), MOST_DRAWN_LINKS)
        ends, theme = ends_of(shown), picture.theme
        length = (
            np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
            .clip(max=view_transform.frame.width())
            .sum()
        )
        room = _MOST_COVER * view_transform.frame.width() * view_transform.frame.height()
        opacity = float(np.clip(room / max(length, 1), 0.25, 1))
        ends[:, 1] = ends[:, 0] + picture.growth * (ends[:, 1] - ends[:, 0])
        shades = np.minimum(graph.weights[shown] ** 0.35 * _SHADES, _SHADES - 1).astype(int)
        strength = opacity * (0.7 if frame.is_graph_new else 0.3)
        for shade in range(_SHADES):
            draw_links(
                painter,
                ends[shades == shade],
                faded(theme.muted, strength * (shade + 0.7) / _SHADES),
            )
        if len(cut := _cut_links(picture)):
            draw_links(
                painter,
                ends_of(cut[sample_rows(len(cut), MOST_DRAWN_LINKS)]),
                faded(theme.cut, 0.8 if len(cut) < 300 else 0.8 * opacity),
                1.5 if len(cut) < 300 else 1,
            )
