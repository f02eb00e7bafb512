"""The Compare page. It holds several parts, each of which is built when it is first shown."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QAction, QActionGroup, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import say, tr
from gui.common.theme import GAP, MARGIN
from gui.widgets.basics import STRETCH, button, column, row, segments


def _methods(context: Context) -> QWidget:
    from gui.pages.compare.methods import MethodsPart

    return MethodsPart(context)


def _gallery(context: Context) -> QWidget:
    from gui.pages.compare.gallery import GalleryPart

    return GalleryPart(context)


def _pins(context: Context) -> QWidget:
    from gui.pages.compare.pins import PinsPart

    return PinsPart(context)


def _periods(context: Context) -> QWidget:
    from gui.pages.compare.periods.part import PeriodsPart

    return PeriodsPart(context)


def _runs(context: Context) -> QWidget:
    from gui.methods.kmeans.compare_runs import CompareRuns

    return CompareRuns(context)


# By name: a part's title, its tooltip, and what builds it. A part has `as_figures()`.
_PARTS: dict[str, tuple[str, str, Callable[[Context], QWidget]]] = {
    "methods": ("Methods", "Every method on this data", _methods),
    "gallery": ("Gallery", "Every method on the data sets of the gallery", _gallery),
    "pins": ("Pinned results", "Any two pinned results, and the rows that move", _pins),
    "runs": ("Runs in step", "Show the pinned runs side by side", _runs),
    "periods": ("Another file", "Label a later file, and see what has changed", _periods),
}


class ComparePage(QWidget):
    part_built = Signal(object)  # QWidget

    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Compare"))
        self._context = context
        self._parts: dict[str, QWidget] = {}
        self._stack, group = QStackedWidget(), QActionGroup(self)
        self.choices: dict[str, QAction] = {}
        for name, (title, tip, _) in _PARTS.items():
            self.choices[name] = action = QAction(tr(title), group, checkable=True, toolTip=tr(tip))
            action.triggered.connect(partial(self.show_part, name))
        header = row(
            segments(*self.choices.values()),
            STRETCH,
            button(context.actions["pin"], role="outlined"),
        )
        header.setContentsMargins(MARGIN, GAP + 2, MARGIN, 0)
        self.setLayout(column(header, self._stack, gap=0))
        context.on_triggered("find_groups", self._find_groups)
        context.on_triggered("predict", self._label_another_file)
        context.actions["pin"].triggered.connect(context.engine.pin)
        context.actions["compare"].triggered.connect(partial(self._show_pins, "pins"))
        context.actions["compare_runs"].triggered.connect(partial(self._show_pins, "runs"))
        context.engine.scene_changed.connect(self._on_scene_changed)

    def part(self, name: str) -> Any:
        if name not in self._parts:
            self._parts[name] = part = _PARTS[name][2](self._context)
            self._stack.addWidget(part)
            self.part_built.emit(part)
        return self._parts[name]

    def show_part(self, name: str, *_: object) -> Any:
        """Bring the page forward with this part, and return the part."""
        self.choices[name].setChecked(True)
        self._stack.setCurrentWidget(self.part(name))
        self._context.actions["page_compare"].setChecked(True)
        return self.part(name)

    def figures(self) -> list[Figure]:
        shown = [name for name, part in self._parts.items() if part.isVisible()]
        return [figure for name in shown for figure in self.part(name).as_figures()]

    def _find_groups(self) -> None:
        self.part("methods").finder.start()
        self.show_part("methods")

    def _label_another_file(self) -> None:
        if path := self._context.files.open_table(tr("Choose the rows to label"), projects=False):
            self.part("periods").compare_with(path)
            self.show_part("periods")

    def _show_pins(self, part: str, *_: object) -> None:
        if not self._context.engine.project.pins:
            self._context.engine.pin()
        self.show_part(part)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        actions, count = self._context.actions, len(scene.project.pins)
        actions.allow("predict", say(scene.problem) if scene.problem else "")
        actions.allow("pin", "" if scene.model else tr("There is no finished run to pin."))
        self.choices["pins"].setText(tr("Pinned results") + (f" ({count})" if count else ""))
        actions["compare_runs"].setIconText(tr("Compare ({n})…", n=count))

    def showEvent(self, _: QShowEvent) -> None:
        if not self._parts:
            self.show_part("methods")
