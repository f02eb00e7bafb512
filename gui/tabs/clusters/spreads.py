"""Histograms of each column in one cluster, drawn over those of all rows."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core.analysis.cluster_detail import BINS, ClusterDetail
from core.analysis.means import Means
from core.base.messages import Message
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.figure import Figure, Key, cluster_keys
from gui.common.messages import say, tr
from gui.common.theme import Theme, faded

_MOST_IN_A_FIGURE = 8
_MOST_COLUMNS = 300
_LINES_PER_COLUMN = 3.3  # height, in lines of text
_Align = Qt.AlignmentFlag


@dataclass(frozen=True, eq=False)
class ClusterHistograms:
    scene: Scene
    profile: ClusterDetail
    means: Means  # of the clustered columns


class Spreads(QWidget):
    """One histogram for each column, with the most distinctive columns first."""

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("The spread of each column"))
        self._context = context
        self._histograms: ClusterHistograms | None = None

    def set_histograms(self, histograms: ClusterHistograms | None) -> None:
        self._histograms = histograms
        count = min(_MOST_COLUMNS, len(histograms.profile.shifts)) if histograms else 0
        self.setFixedHeight(count * self._step)
        self.update()

    @property
    def _step(self) -> int:
        return round(_LINES_PER_COLUMN * self.fontMetrics().height())

    def figures(self) -> list[Figure]:
        if (histograms := self._histograms) is None:
            return []
        cluster = histograms.profile.cluster
        keys = [
            cluster_keys(histograms.scene)[cluster],
            Key(lambda theme: theme.edge, tr("All rows"), shape="band"),
        ]
        return [
            Figure(
                tr("Profile of cluster {n}", n=cluster + 1), partial(_paint, histograms), keys=keys
            )
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._histograms is None:
            return
        with QPainter(self) as painter:
            for place, index in enumerate(self._histograms.profile.order[:_MOST_COLUMNS].tolist()):
                box = QRectF(0, place * self._step, self.width(), self._step - 8)
                if box.intersects(QRectF(event.rect())):
                    _paint_column(painter, box, self._histograms, index, self._context.theme)


def _paint(histograms: ClusterHistograms, painter: QPainter, size: QSizeF, theme: Theme) -> None:
    fitting = max(1, int(size.height() / _LINES_PER_COLUMN / painter.fontMetrics().height()))
    order = histograms.profile.order[: min(fitting, _MOST_IN_A_FIGURE)].tolist()
    step = size.height() / len(order)
    for place, index in enumerate(order):
        _paint_column(
            painter, QRectF(0, place * step, size.width(), 0.86 * step), histograms, index, theme
        )


def _title(name: str, is_logged: bool) -> str:
    return say(Message("heading_logarithm", column=name)) if is_logged else name


def _paint_column(
    painter: QPainter, box: QRectF, histograms: ClusterHistograms, index: int, theme: Theme
) -> None:
    scene, profile, space = histograms.scene, histograms.profile, histograms.scene.space
    assert space is not None
    metrics, feature_index = painter.fontMetrics(), space.feature_indices[index]
    inside, overall = histograms.means.values[[profile.cluster, -1], index]
    # A long tail makes a real difference small in standard deviations, so the center counts too.
    shifts = histograms.means.shifts[profile.cluster, index], profile.shifts[index]
    is_apart = shifts[0] != 0 and max(map(abs, shifts)) > 0.2
    values = {
        "arrow": ("▲" if inside > overall else "▼") if is_apart else "≈",
        "own": space.table.show(feature_index, inside) or "–",
        "all": space.table.show(feature_index, overall),
    }
    figures = tr("{arrow} {own} against {all}", **values)
    room = int(box.width()) - metrics.horizontalAdvance(figures) - 10
    painter.setPen(QColor(theme.text))
    is_logged = space.logarithms.taken[index]
    room -= metrics.horizontalAdvance(_title("", is_logged))  # only the name may be elided
    name = space.table.features[feature_index].name
    name = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)
    painter.drawText(box, _Align.AlignTop, _title(name, is_logged))
    painter.setPen(QColor(theme.muted))
    painter.drawText(box, _Align.AlignTop | _Align.AlignRight, figures)

    chart = box.adjusted(0, metrics.height() + 2, 0, 0)
    ends = [
        space.table.show(feature_index, end) for end in space.to_own_units(profile.ends.T)[:, index]
    ]
    side = max(metrics.horizontalAdvance("00000"), *map(metrics.horizontalAdvance, ends)) + 6
    painter.setPen(QColor(theme.faint))
    for text, alignment in zip(ends, (_Align.AlignLeft, _Align.AlignRight), strict=True):
        painter.drawText(chart, alignment | _Align.AlignBottom, text)
    chart.adjust(side, 0, -side, -2)
    color, width = theme.clusters[scene.colors[profile.cluster]], chart.width() / BINS
    tallest = max(profile.inside[index].max(), profile.overall[index].max())
    for shares, fill, inset in (
        (profile.overall, QColor(theme.edge), 0.04),
        (profile.inside, faded(color, 0.85), 0.2),
    ):
        for place in np.flatnonzero(shares[index]).tolist():
            height = max(1, chart.height() * shares[index, place] / tallest)
            left = chart.left() + (place + inset) * width
            painter.fillRect(
                QRectF(left, chart.bottom() - height, width * (1 - 2 * inset), height), fill
            )
    painter.setPen(QPen(QColor(theme.edge), 1))
    painter.drawLine(QLineF(chart.bottomLeft(), chart.bottomRight()))
