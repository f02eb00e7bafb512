"""The card beside the pointer with the values of a row or a center."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from core.analysis.stability import Stability
from core.base.arrays import Floats
from core.base.formatting import show
from core.data.projections.projection import Projection
from core.data.space import Space
from core.engine.scene import Scene
from core.methods.protocol import NOISE
from gui.common.center_titles import center_titles
from gui.common.messages import name_of_row, say, tr
from gui.common.properties import having

_MOST_LINES = 14
_LONGEST = 32
Pairs = list[tuple[str, str]]


def describe_point(scene: Scene, projection: Projection, point: int) -> tuple[str, Pairs]:
    return _describe_row(scene, projection, projection.space.table_row(point))


def describe_outlier(scene: Scene, projection: Projection, row: int) -> tuple[str, Pairs]:
    title, pairs = _describe_row(scene, projection, row)
    return tr("Outlier") + " · " + title, pairs


def _describe_row(scene: Scene, projection: Projection, row: int) -> tuple[str, Pairs]:
    table, title = projection.space.table, name_of_row(scene.project, row)
    cluster = scene.clustering.label_of_row(row) if scene.clustering else None
    if scene.clustering and cluster == NOISE:
        title += " · " + say(scene.clustering.noise_name)
    elif cluster is not None:
        name = scene.names[cluster]
        title += " · " + (name if isinstance(name, str) else tr("cluster {c}", c=cluster + 1))
        blends, point = scene.clustering and scene.clustering.blends, projection.space.point_of(row)
        if blends and point is not None:
            title += " · " + tr("probability {p:.1%}", p=float(blends.probabilities[point]))
    found, point = scene.stability, projection.space.point_of(row)
    if scene.shows_side_changes and isinstance(found, Stability) and point is not None:
        share = float(found.changes[point])  # NaN if the point was in no resample
        title += " · " + tr("changes sides {share:.0%}", share=share) if share >= 0 else ""
    columns = list(table.columns)
    if len(columns) > _MOST_LINES:  # so the ones that say most come first
        shown = {axis.feature_index for axis in projection.axes} | {None}
        colored = scene.column_colors and scene.column_colors.column
        columns.sort(key=lambda c: (c is not colored, c.feature_index not in shown))
    cells = [(column.name, table.cell(row, column)) for column in columns[: _MOST_LINES + 1]]
    return title, [
        (n, (v if isinstance(v, str) else show(v, 7)) or tr("missing")) for n, v in cells
    ]


def describe_center(scene: Scene, projection: Projection, center: int) -> tuple[str, Pairs]:
    title = tr("Center {c}", c=center + 1)
    if scene.frame and scene.labels is not None:
        size = int(scene.sizes[center])
        title = tr("Center {c} · {n:,} {n:point|points}", c=center + 1, n=size)
    values = projection.space.to_own_units(scene.centers[center])
    return title, describe_values(projection.space, values, center_titles(projection.space))


def describe_values(space: Space, values: Floats, titles: Sequence[str] = ()) -> Pairs:
    pairs = zip(
        titles or space.names,
        space.feature_indices,
        values[: _MOST_LINES + 1].tolist(),
        strict=False,
    )
    return [(name, space.table.show(i, value)) for name, i, value in pairs]


def _safe(text: str) -> str:
    return html.escape(text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…")


class Readout(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        having(self, objectName="readout", textFormat=Qt.TextFormat.RichText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_at(self, pointer: QPoint, title: str, pairs: Pairs) -> None:
        rows = "".join(
            f"<tr><td>{_safe(name)}&nbsp;&nbsp;&nbsp;</td><td align=right>{_safe(value)}</td></tr>"
            for name, value in pairs[:_MOST_LINES]
        )
        more = "<tr><td>…</td></tr>" if len(pairs) > _MOST_LINES else ""
        self.setText(f"<b>{html.escape(title[: 2 * _LONGEST])}</b><table>{rows}{more}</table>")
        self.adjustSize()
        room = self.parentWidget().size() - self.size()  # type: ignore[union-attr]
        x = pointer.x() + 18 if pointer.x() + 18 < room.width() else pointer.x() - 18 - self.width()
        self.move(max(0, x), max(0, min(pointer.y() + 14, room.height())))
        self.show()
