"""The main window's implementation of `LessonHost`, which maps lesson keys to widgets."""

from typing import Any, Protocol

import numpy as np
from PySide6.QtWidgets import QTabWidget, QToolButton, QWidget

from core.data.projections.projection import FAMILIES, View, usual_view
from core.lessons.keys import TOLERANCES
from core.lessons.lesson import Conditions
from core.lessons.window_snapshot import WindowSnapshot
from gui.canvas.canvas import Canvas
from gui.canvas.plot_page import PlotPage
from gui.canvas.toolbar import Toolbar
from gui.common.context import Context
from gui.common.messages import tr
from gui.documents.exports import Exports
from gui.lessons.host import Place
from gui.methods.kmeans.starts_view import StartsView
from gui.methods.tab import MethodTab
from gui.pages.tabs import PageTabs
from gui.panels.algorithm import AlgorithmPanel
from gui.panels.dataset import DatasetPanel
from gui.panels.iteration import IterationPanel
from gui.tabs.choose_k.view import ChooseKView
from gui.tabs.classes import ClassesView
from gui.tabs.clusters.view import ClustersView
from gui.tabs.silhouette.view import SilhouetteView
from gui.tabs.table.view import TableView

_STARTS_PAGES = ("many_starts", "start_map")
# The tab that holds the control for a key.
_TAB_OF_KEY = {
    "curve": "choose_k",
    "classes": "classes",
    "try_starts": "many_starts",
    "profile": "clusters",
    "name": "clusters",
    "export": "clusters",
}
_TALL_WINDOW = 880  # pixels of height, enough for the card and all the charts


class WindowParts(Protocol):
    """The parts of the main window that lessons use."""

    context: Context
    dataset: DatasetPanel
    algorithm: AlgorithmPanel
    iteration: IterationPanel
    pages: PageTabs
    plot_page: PlotPage
    toolbar: Toolbar
    canvas: Canvas
    pane: QTabWidget
    clusters: ClustersView
    choosing: MethodTab
    choose_k: ChooseKView
    silhouette: SilhouetteView
    starts: StartsView
    classes: ClassesView
    table: TableView
    exports: Exports

    def height(self) -> int: ...
    def show_plot(self) -> None: ...
    def put_under_results(self, card: QWidget) -> None: ...


class LessonControls:
    def __init__(self, window: WindowParts) -> None:
        self._window, self._context, self._engine = window, window.context, window.context.engine
        self._tabs: dict[str, QWidget] = {
            "clusters": window.clusters,
            "choose_k": window.choosing,
            "silhouette": window.silhouette,
            **dict.fromkeys(_STARTS_PAGES, window.starts),
            "classes": window.classes,
            "table": window.table,
        }
        self._has_exported = False
        window.exports.table_written.connect(self._on_table_written)

    @property
    def is_settled(self) -> bool:
        starts, scene = self._window.starts, self._engine.scene
        is_busy = starts.many.worker.is_busy or starts.map.worker.is_busy
        is_busy |= self._engine.jobs.has_required_work
        return not (is_busy or scene.is_preview) and scene.project is self._engine.project

    def snapshot(self) -> WindowSnapshot:
        window, tally = self._window, self._window.starts.many.tally
        outcomes = tally.outcomes if tally and tally.steadiness is not None else ()
        histograms, chosen = (
            window.clusters.profile.histograms,
            window.clusters.names.currentIndex(),
        )
        return WindowSnapshot(
            self._engine.scene,
            self._engine.sweep,
            self._tab,
            window.choose_k.curve.currentData(),
            [int(outcome.counts.sum()) for outcome in outcomes],
            len(found.inertia) if (found := window.starts.map.map.found) else None,
            chosen.row() + 1 if histograms and histograms.profile.cluster == chosen.row() else None,
            self._has_exported,
        )

    def prepare_step(self, view_state: Conditions, *, reset: bool) -> None:
        actions, engine = self._context.actions, self._engine
        self._has_exported = False
        self.show_plot()
        actions["pane"].setChecked(True)
        actions["live"].setChecked(False)
        actions["centers"].setChecked(True)
        engine.show_side_changes(False)
        engine.probe(None)
        engine.select_rows(None)
        if reset:
            self._window.starts.many.forget()
            self._window.clusters.names.choose(0)
            engine.look(usual_view(len(engine.project.feature_indices)))
        self._window.clusters.verticalScrollBar().setValue(0)
        for key, value in view_state.items():
            if reset or key != "view" or not actions[value].isChecked():
                self.apply(key, value)

    def apply(self, key: str, value: Any) -> None:
        window, engine, space = self._window, self._engine, self._engine.scene.space
        if key in _TAB_OF_KEY and key != "curve":
            self.apply("tab", _TAB_OF_KEY[key])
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

    def focus_plot(self) -> None:
        self._window.canvas.setFocus()

    def add_card(self, card: QWidget) -> None:
        self._window.put_under_results(card)

    def make_room(self, for_card: bool) -> None:
        is_cramped = for_card and self._window.height() < _TALL_WINDOW
        self._window.choosing.set_compact(is_cramped)

    def fit_plot(self) -> None:
        canvas, placed = self._window.canvas, self._engine.scene.placed
        canvas.camera.fit()
        plane = canvas.picture.plane
        # In 3-D the camera fits only the data, so zoom out to the centers.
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
        pane, tab = self._window.pane, goal["tab"] if key == "tab" else _TAB_OF_KEY.get(key)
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
        match "centers" if key in TOLERANCES else key:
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
                is_active = self._context.actions["probe"].isChecked()
                return window.canvas if is_active else self._tool("probe")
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

    def _on_table_written(self) -> None:
        self._has_exported = True
