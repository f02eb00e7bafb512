"""The tab of HDBSCAN: what was found, the condensed tree, and how to read it."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.base.formatting import show
from core.engine.scene import Run
from core.methods.hdbscan.model import HdbscanModel
from core.model.result import Result
from gui.common.context import Context
from gui.common.figure import Figure, numbered_keys
from gui.common.messages import sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.hdbscan.drawing import TreeDrawing
from gui.methods.hdbscan.tree_chart import TreeChart
from gui.widgets.basics import column, label, row
from gui.widgets.stopped import StoppedNotice


def read_tree(model: HdbscanModel) -> str:
    chosen, size = model.chosen.tolist(), model.min_cluster_size
    if not chosen:
        return tr("The tree never splits into two groups of {n:,} rows or more.", n=size)
    if chosen == [0]:
        return tr("No split is clearer than chance, so there is one cluster.")
    return tr(
        "Of {count:,} branches with {n:,} rows or more, the {k:,} longest-lasting are the "
        "clusters.",
        count=len(model.tree) - 1,
        n=size,
        k=len(chosen),
    )


def advice_on_clusters(result: Result) -> tuple[str, Figure]:
    """Return how the number of clusters came about, and the tree, for the report."""
    model = result.model
    assert isinstance(model, HdbscanModel)
    colors = Run.of(result).colors_at(model.color_indices[model.outline.branches])
    return read_tree(model), TreeDrawing(model, colors).figure(numbered_keys(result.colors))


def _describe_branch(model: HdbscanModel, index: int) -> str:
    tree, branch = model.tree, model.outline.branches[index]
    if branch == 0:
        return tr("The root has all {n:,} rows. Click to select them.", n=int(tree.sizes[0]))
    return tr(
        "{n:,} rows, from length {birth} to {end}. Stability {stability}. Click to select them.",
        n=int(tree.sizes[branch]),
        birth=show(tree.births[branch], 3),
        end=show(tree.ends[branch], 3),
        stability=show(tree.stabilities[branch], 3) or "∞",
    )


class TreeView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = engine = context.engine
        self.summary, self.chart = label(role="strong", wrap=True), TreeChart(context)
        self.reading = having(label(role="note", wrap=True), alignment=Qt.AlignmentFlag.AlignTop)
        self.reading.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        card = having(QFrame(), objectName="card")
        card.setLayout(row(self.summary, margin=10))
        self.stopped = StoppedNotice(context, self)
        axis = label(tr("Link length (denser upward)"), "muted")
        links = label(
            tr("On the plot, gray lines are links of the tree, and pink ones were just cut."),
            "note",
            wrap=True,
        )
        links.setProperty("is_extra", True)
        layout = column(self.stopped, card, axis, self.chart, self.reading, links, margin=MARGIN)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.chart.pointed.connect(self._explain)
        engine.scene_changed.connect(self._refresh)
        engine.progress_changed.connect(self._explain)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        self.chart.set_scene(self._engine.scene)
        self._explain()

    @Slot()
    def _explain(self) -> None:
        drawing, reading = self.chart.drawing, ""
        if drawing is None:
            is_idle = self._engine.scene.problem or self.stopped.is_run_stopped
            summary = tr("There is no tree yet.") if is_idle else tr("Building the spanning tree")
        else:
            summary = read_tree(drawing.model)
            if drawing.pointed is None:
                reading = sentences([drawing.reading, tr("Drag up or down to move the level.")])
            else:
                reading = _describe_branch(drawing.model, drawing.pointed)
        self.summary.setText(summary)
        self.reading.setText(reading)
