"""The plot itself: axes and layers that follow the engine's scene, with centers that glide."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QSize, Qt, QTimer, QVariantAnimation, Slot
from PySide6.QtGui import QResizeEvent

from core.base.arrays import Floats
from core.engine.scene import Scene
from gui.canvas.axes import OwnUnitsAxis
from gui.canvas.camera import Camera
from gui.canvas.cloud import Cloud
from gui.canvas.layer import LayerItem, Picture, ViewTransform, between
from gui.canvas.markers import Markers
from gui.canvas.pointer import Pointer
from gui.canvas.regions import LiveRegions
from gui.canvas.snapshot import OPTIONAL, CanvasSnapshot, center_covariances, center_places, stack
from gui.canvas.transitions import Transitions, starting_pixels
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import tr

_WAIT_FOR_CLOUD_MS = 25


class Plot(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._is_in_use = False  # from a press on the plot until the pointer leaves it
        self._awaits_fit, self._window_size = False, QSize()
        self.setAccessibleName(tr("Canvas"))
        self.setMinimumSize(480, 320)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)  # it pans and removes
        # Left to Qt, one change of the range is painted three times.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.picture = picture = Picture(context.engine.scene, context.theme)

        self.box = pg.ViewBox(lockAspect=True, enableMouse=False, enableMenu=False)
        self.box.disableAutoRange()
        self.axes = OwnUnitsAxis("bottom"), OwnUnitsAxis("left")
        layout = pg.GraphicsLayout()
        layout.setContentsMargins(6, 2, 12, 4)
        layout.setSpacing(0)
        layout.addItem(self.axes[1], 0, 0)
        layout.addItem(self.box, 0, 1)
        layout.addItem(self.axes[0], 1, 1)
        for axis in self.axes:
            axis.linkToView(self.box)
        self.setCentralItem(layout)
        self.camera = Camera(self.box, picture)

        self._waiting = QTimer(self, singleShot=True, interval=_WAIT_FOR_CLOUD_MS)
        self._waiting.timeout.connect(self.viewport().update)
        self.regions = LiveRegions(context, picture, self)
        self.cloud, self.pointer = Cloud(context, picture, self, self.box), Pointer(picture)
        self.cloud.worker.yielded.connect(self._waiting.stop)
        for name, layer in stack(
            picture, self.regions, self.cloud, Markers(picture), self.pointer
        ).items():
            item = LayerItem(layer)
            self.box.addItem(item, ignoreBounds=True)
            if name in OPTIONAL:
                context.actions[name].toggled.connect(item.setVisible)
                context.actions[name].toggled.connect(self.redraw)

        context.actions["by_silhouette"].toggled.connect(self._color_by_silhouette)
        context.actions["arrows"].toggled.connect(self._show_arrows)

        self._from = self._to = picture.centers
        self._covariances: tuple[Floats | None, Floats | None] = None, None  # from and to
        self.glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.glide.valueChanged.connect(self._glide_to)

        self.transitions = Transitions(picture, self)
        self.transitions.moved.connect(self.viewport().update)

        self.box.sigRangeChanged.connect(self.redraw)
        self.box.sigResized.connect(self._resized)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.appearance.changed.connect(self._restyle)
        self._restyle()

    @property
    def view_transform(self) -> ViewTransform:
        transform = self.box.childTransform() * self.box.deviceTransform(self.viewportTransform())
        return ViewTransform.of(transform, self.box.viewRect())

    def snapshot(self) -> CanvasSnapshot | None:
        """Return what is on show, without any motion."""
        picture, actions = self.picture, self._context.actions
        if picture.plane is None or not len(picture.plane.projection.coordinates):
            return None
        return CanvasSnapshot(
            picture.scene,
            picture.plane,
            tuple(name for name in OPTIONAL if not actions[name].isChecked()),
            np.transpose(self.box.viewRange()) if self.camera.is_steered else None,
            picture.by_silhouette,
            has_arrows=picture.has_arrows,
        )

    def figures(self) -> list[Figure]:
        snapshot = self.snapshot()
        return [snapshot.figure()] if snapshot else []

    def redraw(self) -> None:
        """Repaint, after a short wait for a new image of the points if one is on its way."""
        if not self.cloud.refresh():
            self.viewport().update()
        elif not self._waiting.isActive():
            self._waiting.start()

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        picture = self.picture
        before = picture.scene
        changes_stage = (scene.stage is scene.projection) != (before.stage is before.projection)
        flies = changes_stage and scene.space is before.space
        left = (
            starting_pixels(picture, picture.plane, self.view_transform)
            if picture.plane and flies
            else None
        )
        picture.scene = scene
        self.camera.set_scene(scene)
        if scene.stage is not before.stage:
            self.transitions.stop()
            self._restyle()
        if left is not None:
            self.transitions.fly(left, 2 * self._context.player.glide_ms)
        elif scene.frame and scene.frame.is_graph_new and before.frame and not before.frame.graph:
            self.transitions.grow(2 * self._context.player.glide_ms)
        stepped_on = scene.project is before.project and scene.state.index != before.state.index
        if stepped_on or (scene.project.placed is None and not scene.state.index):
            picture.selected = None

        projection, target = scene.stage, center_places(scene)
        covariances = center_covariances(scene)
        same_run = before.run and scene.run and before.run.identity is scene.run.identity
        if not (same_run and projection is before.stage and len(target) == len(self._to)):
            self.glide.stop()
            picture.centers = self._to = target
            picture.covariances, self._covariances = covariances, (None, covariances)
        elif not np.array_equal(target, self._to) or not np.array_equal(
            covariances,  # type: ignore[arg-type]
            self._covariances[1],  # type: ignore[arg-type]
        ):
            self.glide.stop()
            self._covariances = picture.covariances, covariances
            self._from, self._to = picture.centers, target
            stepped = abs(scene.state.index - before.state.index) == 1
            self.glide.setDuration(self._context.player.glide_ms if stepped else 120)
            self.glide.start()
        self.redraw()

    def _color_by_silhouette(self, on: bool) -> None:
        self.picture.by_silhouette = on
        self.redraw()

    def _show_arrows(self, on: bool) -> None:
        self.picture.has_arrows = on
        self.redraw()

    def _glide_to(self, share: float) -> None:
        self.picture.centers = (
            self._to if share == 1 else self._from + share * (self._to - self._from)
        )
        self.picture.covariances = between(*self._covariances, share)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """Hold the plot still if a banner or a note changes its height while it is in use."""
        if event is None:  # pyqtgraph's own call
            super().resizeEvent(event)
            return
        is_same_window = self._window_size == self.window().size()
        self._window_size = self.window().size()
        is_same_width = event.oldSize().width() == event.size().width()
        if is_same_window and is_same_width and (self._is_in_use or self.camera.is_steered):
            self._awaits_fit = True
            with self.camera.anchored():
                super().resizeEvent(event)
                self.centralWidget.layout.activate()
        else:
            super().resizeEvent(event)

    def _end_use(self) -> None:
        if self._awaits_fit:
            self._resized()
        self._is_in_use = self._awaits_fit = False

    def _resized(self) -> None:
        if not self.camera.is_steered:
            self.camera.fit()
        self.redraw()

    @Slot()
    def _restyle(self) -> None:
        theme = self.picture.theme = self._context.theme
        self.setBackground(theme.canvas)
        plane = self.picture.plane
        for index, item in enumerate(self.axes):
            item.setVisible(plane is not None and not plane.is_3d)
            if plane and not plane.is_3d:
                item.show_axis(plane.projection.axes[index], theme)
        self.redraw()
