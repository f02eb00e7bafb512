"""Above the canvas: the tool, the kind of view, and what goes on each axis."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QToolButton, QWidget

from core.base.messages import Message
from core.data.projections.projection import FAMILIES, Projection, View, ViewKind, why_unavailable
from core.engine.scene import Scene
from gui.canvas.selection_bar import SelectionBar
from gui.common.actions import BRUSHES
from gui.common.context import Context
from gui.common.messages import as_tooltip, say, tr
from gui.common.narration import fanning_note
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.table import views_of
from gui.widgets.basics import (
    STRETCH,
    Line,
    button,
    check_box,
    column,
    holder,
    label,
    row,
    segments,
)

_NARROWEST = 570
_MOST_MEASURED = 500  # names in the picker of an axis
_HINTS = {
    "centers": "Drag a center to move it. Right-click removes it.",
    "spray": "Right-drag pans.",
    "point": "Click to add a point.",
    "erase": "Right-drag pans.",
    "select": "Click a point, or draw around several. Ctrl adds more.",
    "probe": "Click where a new row would lie.",
}


class Toolbar(QWidget):
    brush_changed = Signal(int)  # its radius in pixels

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine, self._actions = context.engine, context.actions
        actions = context.actions
        self._shown: Projection | None = None
        self._names: list[str] = []

        self.pickers: list[QComboBox] = []
        self._axes: list[QWidget] = []
        for index, letter in enumerate("XYZ"):
            picker = having(
                QComboBox(), accessibleName=tr("Column on the {axis} axis", axis=letter)
            )
            picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            picker.setMinimumWidth(60)
            picker.setMaxVisibleItems(20)
            picker.setPlaceholderText(tr("none"))
            picker.activated.connect(partial(self._pick, index))
            self.pickers.append(picker)
            self._axes.append(holder(row(label(letter, "muted"), picker)))
        self.components = having(QCheckBox(tr("Components")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.components.setToolTip(tr("Plot three principal components in place of three columns"))
        self.components.clicked.connect(self._choose_3d)
        self.arrows = check_box(actions["arrows"])
        self.arrows.setToolTip(actions["arrows"].toolTip())
        self.brush = having(QSlider(Qt.Orientation.Horizontal), minimum=6, maximum=120, value=34)
        self.brush.setAccessibleName(tr("Brush size"))
        self.brush.setFixedWidth(110)
        self.brush.valueChanged.connect(self.brush_changed)
        self._brush = holder(row(label(tr("Brush size"), "muted"), self.brush))
        self.hint, self.selection_bar = Line("note"), SelectionBar(context)
        said = row(self.selection_bar, self.hint, gap=MARGIN)
        said.setStretch(1, 1)
        self._said = holder(said)

        tools = self._tools = segments(*(actions[name] for name in _HINTS))
        views = segments(*(actions[name] for name in FAMILIES))
        self._options = row(
            self._brush, STRETCH, *self._axes, self.components, self.arrows, gap=MARGIN
        )
        second = holder(self._options)
        second.setFixedHeight(24)
        for part in (second, self._said):
            part.setProperty("compact", True)
        self._top = row(tools, STRETCH, views, button(actions["fit"]))
        layout = self._rows = column(self._top, second, gap=3)
        layout.setContentsMargins(MARGIN, 3, MARGIN, 0)
        self.setLayout(layout)
        self.setMinimumWidth(_NARROWEST)

        for name in FAMILIES:
            actions[name].triggered.connect(partial(self._choose_view, name))
        for name in _HINTS:
            actions[name].triggered.connect(self._choose_tool)
            actions[name].toggled.connect(self._show_tool)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.engine.scene_changed.connect(self._show_tool)
        context.engine.project_changed.connect(self._name_method_tool)
        self._show_tool()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_tools()

    @Slot()
    def _name_method_tool(self) -> None:
        tool = views_of(self._engine.project).tool
        if self._actions["centers"].text() != tr(tool.title):
            self._actions.rename("centers", tool.title, tool.tip)
            self._fit_tools()

    def _fit_tools(self) -> None:
        """Where there is little room, the rarer tools keep their icons and lose their names."""
        tools = {b.defaultAction().objectName(): b for b in self._tools.findChildren(QToolButton)}
        for tool in tools.values():
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self._tools.updateGeometry()  # or the layout keeps the width that they had with names
        self._top.invalidate()
        room = self.width() - 2 * MARGIN - self._top.sizeHint().width()
        for name in ("centers", "select", "spray", "erase", "point", "probe"):
            room += tools[name].sizeHint().width()
            tools[name].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            room -= tools[name].sizeHint().width()
            if room < 0:
                tools[name].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self._place_hint()

    def _place_hint(self) -> None:
        """Give the hint a row of its own where the three pickers of the 3-D view leave no room."""
        taken = sum(part.sizeHint().width() + MARGIN for part in (*self._axes, self.components))
        texts = self.hint.text(), tr("Right-drag turns.")  # so that most tools get the same layout
        needed = max(map(self.hint.fontMetrics().horizontalAdvance, texts))
        if not self.selection_bar.isHidden():
            needed = self.selection_bar.sizeHint().width()
        is_below = not self._axes[2].isHidden() and taken + needed > self.width() - 2 * MARGIN
        layout, index = (self._rows, 2) if is_below else (self._options, 1)
        if layout.indexOf(self._said) < 0:
            layout.insertWidget(index, self._said, stretch=not is_below)

    @property
    def _tool(self) -> str:
        return next((name for name in _HINTS if self._actions[name].isChecked()), "centers")

    @property
    def _usual_tool(self) -> str:
        return "centers" if self._actions["centers"].isEnabled() else "select"

    def _choose_view(self, name: str, *_: object) -> None:
        shown = self._shown
        kept = (
            tuple(a.feature_index for a in shown.axes if a.feature_index is not None)
            if shown
            else ()
        )
        if name == "3d" and shown and shown.view.kind.is_pca:
            self._engine.look(View(ViewKind.PCA_3D))
        else:
            self._engine.look(View(FAMILIES[name], kept))

    def _choose_3d(self, components: bool) -> None:
        self._engine.look(View(ViewKind.PCA_3D if components else ViewKind.COLUMNS_3D))

    def _pick(self, axis: int, feature_index: int) -> None:
        """Put a column on an axis. If it is already on another axis, swap the two."""
        if self._shown:
            feature_indices = [
                a.feature_index for a in self._shown.axes if a.feature_index is not None
            ]
            old = feature_indices[axis] if axis < len(feature_indices) else feature_index
            feature_indices = [
                old if other == feature_index else other for other in feature_indices
            ]
            self._engine.look(
                View(
                    self._shown.view.kind,
                    (*feature_indices[:axis], feature_index, *feature_indices[axis + 1 :]),
                )
            )

    def _choose_tool(self) -> None:
        if self._tool in BRUSHES and self._shown and not self._shown.can_be_painted:
            self._engine.look(View(ViewKind.COLUMNS))

    @Slot()
    def _show_tool(self) -> None:
        shown, hint = self._shown, tr(_HINTS[self._tool])
        scene = self._engine.scene
        for axis in self._axes:
            axis.setEnabled(scene.stage is scene.projection)
        if note := fanning_note(scene):
            hint = note
        elif scene.project.method.hint and self._tool == self._usual_tool and not scene.is_on_map:
            hint = say(scene.project.method.hint)
        elif shown and shown.unclustered:
            hint = say(Message("axis_not_clustered", column=shown.unclustered[0]))
        elif shown and len(shown.axes) == 3 and self._tool == "centers":
            hint = tr("Drag to turn.")
        elif shown and len(shown.axes) == 3 and self._tool == "select":
            hint = tr("Right-drag turns.")
        elif shown and len(shown.space.outliers) and self._tool == "select":
            hint = tr("Diamonds are outliers. Far ones are drawn at the edge.")
        self.hint.setText(hint)
        self._brush.setVisible(self._tool in ("spray", "erase"))
        self._place_hint()

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if scene.projection is self._shown:
            return
        shown = self._shown = scene.projection
        nothing = tr("There is nothing to show.")
        for name, kind in FAMILIES.items():
            note = why_unavailable(shown.space, kind) if shown else nothing
            self._actions.allow(name, say(note) if note else "")
        is_map = shown is not None and not shown.view.kind.is_linear
        on_map = say(Message("map_has_no_positions")) if is_map else ""
        enough = shown is not None and len(shown.space.paintable_features) > 1
        for name in BRUSHES:
            too_few = "" if enough else tr("Painting needs two clustered columns.")
            self._actions.allow(name, on_map or too_few)
        for name in ("probe", "regions", "lines", "trails"):
            self._actions.allow(name, on_map)
        is_pca = shown is not None and shown.view.kind.is_pca
        self._actions.allow("arrows", "" if is_pca else tr("Arrows are for the PCA views."))
        is_idle = self._tool in BRUSHES or (is_map and self._tool == "probe")
        if shown and not shown.can_be_painted and is_idle:
            self._actions[self._usual_tool].setChecked(True)
        self._show_axes(shown)
        self._show_tool()

    def _show_axes(self, shown: Projection | None) -> None:
        kind = shown.view.kind if shown else ViewKind.COLUMNS
        self._actions[kind.family].setChecked(True)
        self.components.setVisible(kind.dimensions == 3)
        self.components.setChecked(kind.is_pca)
        self.arrows.setVisible(kind.is_pca)
        names = [feature.name for feature in shown.space.table.features] if shown else []
        for index, picker in enumerate(self.pickers):
            wanted = index < min(kind.dimensions, len(names)) and kind.is_linear and not kind.is_pca
            self._axes[index].setVisible(wanted)
            with QSignalBlocker(picker):
                if names != self._names:
                    _fill_picker(picker, names)
                if shown and wanted:
                    feature_index = shown.axes[index].feature_index
                    picker.setCurrentIndex(-1 if feature_index is None else feature_index)
        self._names = names


def _fill_picker(picker: QComboBox, names: list[str]) -> None:
    """List the names. Thousands of them take too long to measure, so they share a fixed width."""
    policy, is_long = QComboBox.SizeAdjustPolicy, len(names) > _MOST_MEASURED
    picker.clear()
    picker.setMinimumContentsLength(10 if is_long else 0)
    picker.setSizeAdjustPolicy(
        policy.AdjustToMinimumContentsLengthWithIcon if is_long else policy.AdjustToContents
    )
    if is_long:
        picker.addItems(names)
        return
    for place, name in enumerate(names):
        picker.addItem(picker.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 108))
        picker.setItemData(place, as_tooltip(name), Qt.ItemDataRole.ToolTipRole)
