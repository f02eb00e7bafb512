"""The figures at the top of the Clusters tab: how many clusters, how many hold, and the fit."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.analysis.stability import EXPLANATION, Stability, Verdict
from core.base.formatting import show
from core.base.messages import Message
from core.engine.scene import Scene
from core.engine.score_controller import Score
from gui.common.messages import as_tooltip, say, sentences, tr
from gui.widgets.basics import STRETCH, column, label, row


def about_inertia(scene: Scene) -> str:
    if scene.labels is None:
        return tr("The sum of squared distances from points to their centers, once assigned.")
    if scene.project.method.inertia_note:
        return say(scene.project.method.inertia_note)
    if scene.project.settings.scale == "none":
        return tr("The sum of squared distances from points to their centers.")
    return tr("Measured in the scaled space. The table is in the data's own units.")


def about_stability(scene: Scene) -> str:
    """Say how far the clusters can be trusted, or why that is not known."""
    if isinstance(scene.stability, Stability):
        return say(scene.stability.summary)
    if isinstance(scene.stability, Message):
        return say(scene.stability)
    if not scene.at_end:
        return tr("Run to the end to see how stable the clusters are.")
    if scene.is_preview or Score.STABILITY in scene.stopped_scores:
        return tr("The stability of these clusters has not been tested.")
    return tr("Testing the clusters on resamples") + "…"


class _Figure(QWidget):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title, self.value = label(title, "heading"), label(role="figure")
        self.value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(self.title, self.value, gap=0))
        self.setMinimumWidth(1)  # or a long number would widen the pane


class Headline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.count, self.stable = _Figure(tr("CLUSTERS")), _Figure(tr("STABLE"))
        self.inertia, self.objective = _Figure(tr("INERTIA")), _Figure()
        self.stable.setToolTip(as_tooltip(say(EXPLANATION)))
        self.about = label(role="note", wrap=True)
        figures = row(self.count, self.stable, self.inertia, self.objective, STRETCH, gap=20)
        self.setLayout(column(figures, self.about, gap=2))

    def set_scene(self, scene: Scene) -> None:
        clustering, method, frame = scene.clustering, scene.project.method, scene.frame
        self.count.value.setText(f"{clustering.k:,}" if clustering else "–")
        found = scene.stability if isinstance(scene.stability, Stability) else None
        is_judged = found is not None and found.is_informative
        stable = found.verdicts.count(Verdict.STABLE) if found else 0
        self.stable.value.setText(f"{stable:,}" if is_judged else "–")
        self.inertia.value.setText(show(scene.inertia, 8) or "–")
        self.inertia.setToolTip(as_tooltip(about_inertia(scene)))
        self.inertia.setVisible(method.inertia_note is None)
        self.objective.setVisible(method.objective_title is not None)
        if method.objective_title and method.objective_note:
            self.objective.title.setText(say(method.objective_title))
            self.objective.value.setText((show(frame.objective, 7) if frame else "") or "–")
            self.objective.setToolTip(as_tooltip(say(method.objective_note)))
        notes = [] if scene.problem else [about_stability(scene)]
        if clustering and (noise := clustering.noise):
            notes.append(
                tr("{n:,} {n:row has|rows have} not been reached yet.", n=noise)
                if clustering.frame.is_partial
                else tr("{n:,} {n:row is|rows are} noise, in no cluster.", n=noise)
            )
        self.about.setText(sentences(notes))
