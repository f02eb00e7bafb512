"""The window's controls as a lesson knows them: to look at, to work, and to point to."""

from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, QRect, Slot
from PySide6.QtWidgets import QToolButton, QWidget

from core.data.projections.projection import FAMILIES, View, usual_view
from core.lessons.keys import LEEWAY
from core.lessons.lesson import Conditions
from core.lessons.window_snapshot import WindowSnapshot
from gui.common.messages import tr

if TYPE_CHECKING:
    from gui.shell.main_window import MainWindow

_STARTS_PAGES = ("many_starts", "start_map")
# The tab that holds the control for a key.
_HOMES = {
    "curve": "choose_k",
    "classes": "classes",
    "try_starts": "many_starts",
    "profile": "clusters",
    "name": "clusters",
    "export": "clusters",
}
_ROOMY = 880  # pixels
Place = tuple[QWidget, QRect]


class Controls(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._context, self._engine = window, window.context, window.engine
        self._tabs: dict[str, QWidget] = {
            "clusters": window.clusters,
            "choose_k": window.choosing,
            "silhouette": window.silhouette,
            **dict.fromkeys(_STARTS_PAGES, window.starts),
            "classes": window.classes,
            "table": window.table,
        }
        self._has_exported = False
        window.exports.table_written.connect(self._hear_of_export)

    @property
    def is_settled(self) -> bool:
        """Whether all that is on show belongs to the project as it is now."""
        starts, scene = self._window.starts, self._engine.scene
        is_busy = self._engine.is_busy or starts.many.worker.is_busy or starts.map.worker.is_busy
        return not (is_busy or scene.is_preview) and scene.project is self._engine.project

    def snapshot(self) -> WindowSnapshot:
        window, tally = self._window, self._window.starts.many.tally
        portrait, chosen = window.clusters.profile.portrait, window.clusters.names.currentIndex()
        return WindowSnapshot(
            self._engine.scene,
            self._engine.sweep,
            self._tab,
            window.choose_k.curve.currentData(),
            tally if tally and tally.steadiness is not None else None,
            window.starts.map.map.found,
            chosen.row() + 1 if portrait and portrait.profile.cluster == chosen.row() else None,
            self._has_exported,
        )

    def arrange(self, looks: Conditions, *, afresh: bool) -> None:
        """For a step to begin. Unless it begins afresh, a view that was turned stays so."""
        actions, engine = self._context.actions, self._engine
        self._has_exported = False
        self.show_plot()
        actions["pane"].setChecked(True)
        actions["live"].setChecked(False)
        actions["centers"].setChecked(True)
        engine.probe(None)
        engine.select_rows(None)
        if afresh:
            self._window.starts.many.forget()
            self._window.clusters.names.choose(0)
            engine.look(usual_view(len(engine.project.feature_indices)))
        self._window.clusters.verticalScrollBar().setValue(0)
        for key, value in looks.items():
            if afresh or key != "view" or not actions[value].isChecked():
                self.work(key, value)

    def work(self, key: str, value: Any) -> None:
        """Make a fact true that is not one of the project's."""
        window, engine, space = self._window, self._engine, self._engine.scene.space
        if key in _HOMES and key != "curve":
            self.work("tab", _HOMES[key])
        match key:
            case "view":
                engine.look(View(FAMILIES[value]))
            case "tab":
                if value in _STARTS_PAGES:
                    window.starts.page.setCurrentIndex(_STARTS_PAGES.index(value))
                window.pane.setCurrentWidget(self._tabs[value])
            case "curve":
                window.choose_k.curve.setCurrentIndex(window.choose_k.curve.findData(value))
            case "frame" if value == "end":
                self._context.player.run_to_end()
            case "frame":
                self._context.player.seek(value)
            case "new_row" if space:
                self._context.actions["probe"].setChecked(True)
                engine.probe(space.from_own_units(np.array(value, float)))
            case "try_starts":
                window.starts.many.go.click()
            case "profile":
                window.clusters.names.choose(value - 1)
            case "name":
                engine.name_cluster(max(0, window.clusters.names.currentIndex().row()), tr(value))
            case "export":
                self._context.actions["export_table"].trigger()

    def show_plot(self) -> None:
        self._window.show_plot()

    def make_room(self, for_card: bool) -> None:
        """In a low window the charts keep their height, and what is under them gives way."""
        is_cramped = for_card and self._window.height() < _ROOMY
        self._window.choosing.set_compact(is_cramped)

    def fit(self) -> None:
        """With the placed centers in view. In 3-D, fitting alone holds only the data."""
        canvas, placed = self._window.canvas, self._engine.scene.placed
        canvas.camera.fit()
        plane = canvas.picture.plane
        if plane and plane.is_3d and placed is not None and len(placed):
            pixels = canvas.view_transform.pixels(
                plane.flatten(plane.projection.place(placed))[:, :2]
            )
            half = np.array([canvas.width(), canvas.height()]) / 2
            canvas.camera.zoom(1 / max(1, 1.1 * np.abs(pixels / half - 1).max()))

    def reveal_profile(self) -> None:
        clusters = self._window.clusters
        clusters.verticalScrollBar().setValue(clusters.profile.y())

    def place_of(self, key: str, goal: Conditions) -> Place | None:
        """Where to go next, to make this key of the goal true."""
        pane, tab = self._window.pane, goal["tab"] if key == "tab" else _HOMES.get(key)
        if tab and pane.currentWidget() is not self._tabs[tab]:
            return pane.tabBar(), pane.tabBar().tabRect(pane.indexOf(self._tabs[tab]))
        control = self._window.starts.page if tab and tab != self._tab else self._control(key, goal)
        plot, pages = self._window.plot_page, self._window.pages
        if control and plot.isAncestorOf(control) and pages.current is not plot:
            return pages.bar, pages.bar.tabRect(0)
        return (control, control.rect()) if control else None

    @property
    def _tab(self) -> str:
        shown, starts = self._window.pane.currentWidget(), self._window.starts
        if shown is starts:
            return _STARTS_PAGES[starts.page.currentIndex()]
        return next((name for name, tab in self._tabs.items() if tab is shown), "")

    def _control(self, key: str, goal: Conditions) -> QWidget | None:
        window = self._window
        match "centers" if key in LEEWAY else key:
            case "centers" if self._tab == "start_map":
                return window.starts.map.map
            case "centers" if goal.get("within"):
                return window.canvas
            case "centers":
                typing = window.algorithm.starts
                return typing if typing.isVisible() else window.algorithm.fields["init"]
            case "frame":
                return window.iteration.buttons["play" if goal[key] == "end" else "step"]
            case "view":
                return self._tool(goal[key])
            case "new_row":
                is_in_hand = self._context.actions["probe"].isChecked()
                return window.canvas if is_in_hand else self._tool("probe")
        others: dict[str, QWidget] = {
            **window.dataset.fields,
            **window.algorithm.fields,
            "columns": window.dataset.columns,
            "classes": window.classes.source,
            "curve": window.choose_k.curve,
            "try_starts": window.starts.many.go,
            "profile": window.clusters.names,
            "name": window.clusters.rename,
            "export": window.clusters.export,
        }
        control = others.get(key)
        is_folded = key in window.algorithm.fields and control and not control.isVisible()
        return window.algorithm.more if is_folded else control

    def _tool(self, name: str) -> QWidget:
        buttons = self._window.toolbar.findChildren(QToolButton)
        return next(b for b in buttons if b.defaultAction() is self._context.actions[name])

    @Slot()
    def _hear_of_export(self) -> None:
        self._has_exported = True
