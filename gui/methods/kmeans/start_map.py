"""The start map: each spot has the color of the outcome reached if one center starts there."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from core.base.arrays import Floats, Integers
from core.data.projections.projection import Projection
from core.engine.scene import Scene
from core.methods.kmeans.start_map import SIZE, StartMap, map_area, map_starts, starts_at
from core.methods.protocol import Capability
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure, Key
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import Theme, faded, rgb
from gui.methods.kmeans.sample_texts import sample_note, show_inertia
from gui.widgets.basics import STRETCH, Line, column, label, row
from gui.widgets.sketch import draw_centers, draw_dots
from gui.widgets.stopped import StoppedNotice


def _inks(found: StartMap, theme: Theme) -> Integers:
    """Return an RGB color for each outcome, darker where its inertia is higher."""
    hues = np.array([rgb(color) for color in theme.clusters])
    hues = hues[np.arange(len(found.inertia)) % len(hues)]
    worse = ((found.inertia - found.inertia[0]) / (np.ptp(found.inertia) or 1))[:, None]
    return np.asarray((hues + (255 - hues) * 0.6 * (1 - worse)) * (1 - 0.35 * worse), np.int64)


def _ink(found: StartMap, outcome: int, theme: Theme) -> QColor:
    return QColor(*_inks(found, theme)[outcome].tolist())


def _draw_map(found: StartMap, scene: Scene, painter: QPainter, size: QSizeF, theme: Theme) -> None:
    assert scene.projection is not None
    side = min(size.width(), size.height())

    def pixels(spots: Floats) -> Floats:
        shares = (spots - found.area[0]) / np.ptp(found.area, axis=0)
        return np.asarray(shares * [side, -side] + [0, side])

    painter.setClipRect(QRectF(0, 0, side, side))
    cells = np.ascontiguousarray(_inks(found, theme).astype(np.uint8)[found.outcomes[::-1]])
    image = QImage(cells.data, SIZE, SIZE, 3 * SIZE, QImage.Format.Format_RGB888)
    # Enlarged, since readers of SVG and PDF would blur the cells.
    painter.drawImage(QRectF(0, 0, side, side), image.scaled(6 * SIZE, 6 * SIZE))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    spots = scene.projection.coordinates[found.rows]
    draw_dots(painter, pixels(spots), faded("#000000", 0.45), 2.4)
    if (centers := _start_of(scene)) is not None:
        start = pixels(scene.projection.place(centers))
        draw_centers(painter, start, [theme.clusters[c] for c in scene.colors], theme)


class _Map(QWidget):
    pointed = Signal(object)  # (2,) shares of the area, from its low corner
    chosen = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.found: StartMap | None = None
        having(
            self,
            accessibleName=tr("Start map"),
            mouseTracking=True,
            cursor=Qt.CursorShape.CrossCursor,
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def side(self) -> int:
        return min(self.width(), self.height())

    def _shares(self, event: QMouseEvent) -> Floats | None:
        shares = np.array([event.position().x(), self.side - event.position().y()]) / self.side
        return shares if self.found and ((shares >= 0) & (shares < 1)).all() else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self._shares(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        shares = self._shares(event)
        if shares is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(shares)

    def figures(self) -> list[Figure]:
        found, scene = self.found, self._context.engine.scene
        if found is None or scene.projection is None:
            return []
        rows = len(found.rows), len(scene.projection.coordinates)
        keys = [
            Key(
                partial(_ink, found, n),
                tr("Inertia from {value}", value=show_inertia(value, *rows)),
                shape="band",
            )
            for n, value in enumerate(found.inertia.tolist())
        ]
        x, y = (say(axis.title) for axis in scene.projection.axes)
        paint = partial(_draw_map, found, scene)
        return [Figure(tr("Start map"), paint, x, y, keys, aspect=1, note=sample_note(*rows))]

    def paintEvent(self, _: QPaintEvent) -> None:
        found, scene = self.found, self._context.engine.scene
        if found and scene.projection:
            with QPainter(self) as painter:
                _draw_map(found, scene, painter, QSizeF(self.size()), self._context.theme)


class StartMapView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self._subject: tuple[Projection, Floats, int] | None = None
        self._limits: tuple[int, float] | None = None  # the iterations and tolerance of the map
        self.worker = BackgroundWorker("map", context, self, stoppable=True)
        self.center = having(QSpinBox(), minimum=1, accessibleName=tr("The center to move"))
        self.map, self.readout, self.note = (
            _Map(context),
            Line("muted"),
            label(role="note", wrap=True),
        )
        choice = row(
            label(tr("Move center")), self.center, label(tr("and hold the others")), STRETCH
        )
        self.stopped = StoppedNotice(context, self)
        self.stopped.watch(self.worker, self._restart)
        self.worker.stopped_changed.connect(self.note.clear)
        self.setLayout(column(choice, self.stopped, self.note, self.readout, self.map))
        self.worker.yielded.connect(self._take)
        self.center.valueChanged.connect(self._refresh)
        self.map.pointed.connect(self._point)
        self.map.chosen.connect(self._run)
        self._engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: object) -> None:
        self._refresh()

    def _restart(self) -> None:
        self._forget()
        self._refresh()

    def _forget(self) -> None:
        self._subject = self.map.found = None
        self.worker.cancel()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        projection = scene.projection
        if not self.isVisible() or (self._subject and self._subject[0] is not projection):
            self._forget()
        self.map.update()
        if not self.isVisible():
            return
        if why_not := _obstacle(scene):
            self._forget()
            self.note.setText(why_not)
        elif projection and not scene.is_preview and (start := _start_of(scene)) is not None:
            self.center.setMaximum(len(start))
            subject = projection, start, self.center.value() - 1
            settings = scene.project.settings.params
            limits = settings.max_iter, settings.tol
            if limits != self._limits or not self._is_mapped(*subject):
                self._subject, self._limits = subject, limits
                self.worker.start(map_starts(*subject, settings))
                self.note.setText(tr("Working…"))

    def _is_mapped(self, projection: Projection, start: Floats, center: int) -> bool:
        """Return whether the map fits this start, as it does if `center` moved within the map."""
        if (
            self._subject is None
            or self._subject[2] != center
            or self._subject[1].shape != start.shape
        ):
            return False
        spot = projection.place(start[[center]])
        low, high = map_area(projection, self._subject[1])
        if ((spot < low) | (spot > high)).any():
            return False
        moved = starts_at(projection, self._subject[1], center, spot)[0]
        return bool(np.abs(moved - start).max() <= 1e-9 * np.ptp(projection.bounds, axis=0).max())

    @Slot(object)
    def _take(self, found: object) -> None:
        if isinstance(found, StartMap) and self._subject:
            self.map.found = found
            self.map.update()
            text = tr(
                "{n:,} {n:outcome|outcomes}, each in a color. Paler is a lower "
                "inertia. Click a spot to run that start.",
                n=len(found.inertia),
            )
            note = sample_note(len(found.rows), len(self._subject[0].coordinates))
            self.note.setText(sentences(filter(None, [text, note])))

    def _point(self, shares: Floats | None) -> None:
        if shares is None or self._subject is None or (found := self.map.found) is None:
            self.readout.setText("")
            return
        x, y = (shares * SIZE).astype(int)
        rows = len(found.rows), len(self._subject[0].coordinates)
        value = show_inertia(float(found.cell_inertia[y, x]), *rows)
        self.readout.setText(
            tr("Outcome {n}: inertia {value}", n=int(found.outcomes[y, x]) + 1, value=value)
        )

    def _run(self, shares: Floats) -> None:
        if self._subject and (found := self.map.found):
            spot = found.area[0] + (np.floor(shares * SIZE) + 0.5) / SIZE * np.ptp(
                found.area, axis=0
            )
            self._engine.replay(starts_at(*self._subject, spot[None])[0], self._engine.scene.colors)
            self._context.player.play()


def _start_of(scene: Scene) -> Floats | None:
    is_mapped = scene.project.can(Capability.MANY_STARTS)
    return scene.run.frames[0].centers if scene.run and is_mapped else None


def _obstacle(scene: Scene) -> str:
    if not scene.project.can(Capability.MANY_STARTS):
        return tr("The map is for k-means.")
    if scene.problem or scene.projection is None:
        return tr("There is nothing to run yet.")
    if len(scene.projection.axes) == 3 or scene.projection.why_no_positions:
        return tr("The map needs a flat view: two clustered columns, or PCA.")
    return ""
