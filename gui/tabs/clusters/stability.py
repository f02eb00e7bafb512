"""Under the list of clusters: what their stability means, and the rows that change sides."""

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtWidgets import QCheckBox, QWidget

from core.analysis.stability import EXPLANATION, READING, Stability
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.figure import changes_scale
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.common.properties import having
from gui.tabs.clusters.headline import about_stability
from gui.widgets.basics import STRETCH, column, holder, label, push_button, row
from gui.widgets.color_bar import ColorBar


class StabilityPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._engine = context.engine
        self.note = label(role="note", wrap=True)
        self.note.setToolTip(as_tooltip(say(EXPLANATION)))
        self.resamples = label(role="note")  # which the tab puts beside its buttons
        self.coloring = having(
            QCheckBox(tr("Color the rows that change sides")), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self.count, self.select = label(role="note", wrap=True), push_button(tr("Select them"))
        counted = row(self.count, STRETCH, self.select)
        counted.setStretch(0, 100)
        self.legend = holder(column(ColorBar(context, changes_scale), counted, gap=2))
        self.setLayout(column(self.note, self.coloring, self.legend))
        self.coloring.toggled.connect(self._engine.show_side_changes)
        self.select.clicked.connect(self._select)

    def set_scene(self, scene: Scene) -> None:
        found = scene.stability if isinstance(scene.stability, Stability) else None
        self.note.setVisible(scene.at_end)  # which keeps the centers in sight during a run
        meaning = tr("Stable means repeatable, not that the groups are real.")
        notes = map(say, [READING, *(found.caveats if found else ())])
        self.note.setText(sentences([meaning, *notes]))
        with QSignalBlocker(self.coloring):
            self.coloring.setChecked(scene.shows_side_changes)
        self.resamples.setText(tr("{n:,} resamples", n=found.resamples) if found else "")
        self.coloring.setEnabled(scene.at_end and not scene.is_preview)
        about = tr("How often a row is parted from its cluster in the resamples.")
        self.coloring.setToolTip(
            as_tooltip(about if self.coloring.isEnabled() else about_stability(scene))
        )
        self.legend.setVisible(scene.side_changes is not None)
        if found and scene.side_changes is not None:
            lines = [say(found.about_changes)]
            if found.untested:
                lines.append(tr("The palest points were in no resample."))
            self.count.setText(sentences(lines))
            self.select.setVisible(bool(found.changes_often.any()))

    @Slot()
    def _select(self) -> None:
        if isinstance(found := self._engine.scene.stability, Stability):
            self._engine.select(found.changes_often)
