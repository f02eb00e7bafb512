"""The Classes tab: the clusters against classes that are known."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from core.analysis.classes import Agreement
from core.base.messages import Message
from core.data.table import GENERATED, Table
from core.engine.scene import Scene
from core.engine.score_controller import Score
from gui.common.context import Context
from gui.common.messages import say, sentences, tr
from gui.common.properties import having
from gui.common.theme import MARGIN, faded
from gui.widgets.basics import column, label, row
from gui.widgets.cells import Cells, ItemRole, swatch
from gui.widgets.cells_view import CellsView
from gui.widgets.stopped import StoppedNotice


class _Confusion(Cells):
    """A row for each class and a column for each cluster."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._scene = context, context.engine.scene
        self._agreement: Agreement | None = None

    def set_scene(self, scene: Scene, agreement: Agreement | None) -> None:
        self._scene, self._agreement = scene, agreement
        classes, k = agreement.counts.shape if agreement else (0, 0)
        self.reshape(classes, [tr("Class"), *(str(c + 1) for c in range(k))] if agreement else [])
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, k)

    def cell(self, row: int, column: int, role: int) -> Any:
        if (agreement := self._agreement) is None:
            return None
        counts = agreement.counts[:, column - 1]
        if role == ItemRole.BackgroundRole and column:
            return faded(self._color(column), 0.45 * counts[row] / max(1, counts.sum()))
        if role not in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None
        return str(counts[row]) if column else agreement.classes.names[row]

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if role == ItemRole.DecorationRole and along == Qt.Orientation.Horizontal and section:
            return swatch(self._color(section)) if self._agreement else None
        return super().headerData(section, along, role)

    def is_text(self, column: int) -> bool:
        return True  # flush left, under each cluster's swatch

    def _color(self, column: int) -> str:
        return self._context.theme.clusters[int(self._scene.colors[column - 1])]


class ClassesView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self._listed: Table | None = None
        self.source = having(QComboBox(), accessibleName=tr("Known classes"), maxVisibleItems=20)
        self.source.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.source.activated.connect(
            lambda: self._engine.choose_classes(self.source.currentData())
        )
        self.index, self.note = label(role="figure"), label(role="note", wrap=True)
        self.strays = label(role="muted", wrap=True)
        self._model = _Confusion(context, self)
        self.table = CellsView(tr("Rows by class and cluster"))
        self.table.setModel(self._model)
        choice = row(label(tr("Known classes")), self.source)
        choice.setStretch(1, 1)
        top = column(label(tr("ADJUSTED RAND INDEX"), "heading"), self.index, self.note, gap=0)
        self.stopped = StoppedNotice(context, self, Score.AGREEMENT)
        self.setLayout(
            column(choice, self.stopped, top, self.table, self.strays, margin=MARGIN, gap=10)
        )
        self._engine.scene_changed.connect(self._on_scene_changed)

    def showEvent(self, _: QShowEvent) -> None:
        self._engine.want_score(Score.AGREEMENT, True)
        self._on_scene_changed(self._engine.scene)

    def hideEvent(self, _: QHideEvent) -> None:
        self._engine.want_score(Score.AGREEMENT, False)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        if not self.isVisible():
            return
        self._list_sources(scene.project.table, scene.project.classes)
        agreement = scene.agreement if isinstance(scene.agreement, Agreement) else None
        self._model.set_scene(scene, agreement)
        self.table.fit_columns()
        self.index.setText(f"{agreement.adjusted_rand:z.4f}" if agreement else "–")
        if agreement:
            note = tr("1 is a perfect match, and 0 is what chance would give.")
        elif isinstance(scene.agreement, Message):
            note = say(scene.agreement)
        elif scene.project.classes is None:
            note = tr("If a column holds the true classes, choose it above.")
        elif scene.labels is None:
            note = tr("Assign the points, or run to the end, to compare them.")
        else:
            note = "" if Score.AGREEMENT in scene.stopped_scores else tr("Working…")
        if agreement and scene.clustering and scene.clustering.noise:
            note = sentences([note, say(scene.clustering.unscored_note)])
        if agreement and (unknown := agreement.classes.unknown):
            text = tr("It leaves out {n:,} {n:row|rows} with no known class.", n=unknown)
            if scene.project.classes == GENERATED:
                text = tr(
                    "It leaves out {n:,} {n:row|rows} of generated noise or added points.",
                    n=unknown,
                )
            note = sentences([note, text])
        self.note.setText(note)
        count = int(agreement.strays.sum()) if agreement else 0
        strays = tr(
            "{n:,} {n:row is|rows are} marked on the canvas, as not "
            "of {n:its|their} cluster's main class.",
            n=count,
        )
        self.strays.setText(strays if count else "")

    def _list_sources(self, table: Table, chosen: int | None) -> None:
        with QSignalBlocker(self.source):
            if self._listed is None or not table.has_columns_of(self._listed):
                self.source.clear()
                self.source.addItem(tr("None"), None)
                if table.groups is not None and len(table.numeric) == len(table.columns):
                    self.source.addItem(tr("The generator's groups"), GENERATED)
                for index, source in enumerate(table.columns):
                    self.source.addItem(source.name, index)
            self._listed = table
            self.source.setCurrentIndex(0 if chosen is None else self.source.findData(chosen))
