"""The pop-over with a thumbnail of each data set."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPoint, QSize, Qt, Signal, Slot
from PySide6.QtWidgets import QFrame, QListView, QListWidget, QListWidgetItem, QWidget

from core.base.jobs import finish
from core.data.generators import GALLERY, generate
from core.data.preparation.prepare import prepare
from core.data.projections.plane import Plane
from core.data.projections.projection import project, usual_view
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import GAP
from gui.widgets.basics import column
from gui.widgets.thumbnails import Sketch, thumbnail

_PICTURE = QSize(112, 78)
_ACROSS = 5


def _sketches() -> Iterator[tuple[str, Sketch]]:
    for key, entry in GALLERY.items():
        table = generate(entry.recipe)
        groups = np.zeros(len(table), np.int64) if table.groups is None else table.groups
        space = finish(prepare(table, table.default_features, entry.scale, "median"))
        plane = Plane(project(space, usual_view(len(space.feature_indices))))
        spots = plane.flatten(plane.projection.coordinates)[:, :2]
        yield key, (spots, groups)


class Gallery(QFrame):
    picked = Signal(str)

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        having(self, objectName="popover")
        self._context = context
        self._sketches: dict[str, Sketch] = {}
        self._sketcher = BackgroundWorker("gallery", context, self)
        self._sketcher.yielded.connect(self._take)
        self.list = having(QListWidget(), accessibleName=tr("Data sets"))
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setIconSize(_PICTURE)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.items: dict[str, QListWidgetItem] = {}
        for key, entry in GALLERY.items():
            self.items[key] = item = QListWidgetItem(tr(entry.title), self.list)
            item.setData(Qt.ItemDataRole.UserRole, key)
            item.setToolTip(tr(entry.about))
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.setLayout(column(self.list, margin=GAP))

    def prepare(self) -> None:
        """Work out the thumbnails, which also loads scikit-learn ahead of its first use."""
        if not self._sketches and not self._sketcher.is_busy:
            self._sketcher.start(_sketches())

    def open_at(self, corner: QPoint) -> None:
        self.prepare()
        metrics = self.fontMetrics()
        widest = max(metrics.horizontalAdvance(item.text()) for item in self.items.values())
        cell = QSize(max(_PICTURE.width(), widest) + 16, _PICTURE.height() + metrics.height() + 16)
        self.list.setGridSize(cell)
        self.list.setFixedSize(
            cell.width() * _ACROSS + 20, cell.height() * -(-len(GALLERY) // _ACROSS) + 4
        )
        for key, item in self.items.items():
            item.setSizeHint(cell - QSize(4, 4))
            item.setIcon(thumbnail(self._sketches.get(key), _PICTURE, self._context.theme))
        recipe = self._context.engine.project.recipe
        self.list.setCurrentRow(list(GALLERY).index(recipe.key) if recipe else -1)
        self.move(corner)
        self.show()
        self.list.setFocus()

    @Slot(object)
    def _take(self, sketched: tuple[str, Sketch]) -> None:
        key, sketch = sketched
        self._sketches[key] = sketch
        if self.isVisible():
            self.items[key].setIcon(thumbnail(sketch, _PICTURE, self._context.theme))

    def _pick(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # a click can be an activation as well
            self.hide()
            self.picked.emit(item.data(Qt.ItemDataRole.UserRole))
