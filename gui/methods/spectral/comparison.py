"""k-means beside each kind of spectral clustering, on the same rows. A click adopts one."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from core.base.messages import Text
from core.model.trials import Candidate
from gui.common.context import Context
from gui.common.figure import Figure
from gui.common.messages import sentences, tr
from gui.widgets.basics import column, label
from gui.widgets.trial_grid import CandidateRunner, TrialGrid

VARIANTS = [
    Candidate(Text("k-means"), {"method": "kmeans"}),
    *(
        Candidate(
            Text(title), {"method": "spectral", "affinity": affinity, "assign_labels": labeling}
        )
        for title, affinity, labeling in (
            ("Neighbors", "nearest_neighbors", "kmeans"),
            ("RBF", "rbf", "kmeans"),
            ("Automatic", "auto", "kmeans"),
            ("Rotated k-NN", "nearest_neighbors", "discretize"),
            ("Rotated RBF", "rbf", "discretize"),
        )
    ),
]


class Comparison(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.grid = TrialGrid(context, compact=True)
        self.runner = CandidateRunner(context, self.grid, VARIANTS)
        self._note = label(role="note", wrap=True)
        self.setLayout(column(label(tr("COMPARE"), "heading"), self.grid, self._note, gap=2))
        self.grid.shown.connect(self._explain)

    def figures(self) -> list[Figure]:
        return self.grid.as_figure(tr("Methods side by side"))

    @Slot()
    def _explain(self) -> None:
        scored = tr("Figures are adjusted Rand indices against the known classes.")
        notes = [scored if self.grid.summary.previews[-1] else "", self.grid.sample_note]
        self._note.setText(sentences(filter(None, [*notes, tr("Click one to use it.")])))
