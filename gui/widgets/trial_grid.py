"""Trials of other settings as a grid of small plots. A click adopts one."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QSize, Signal, Slot
from PySide6.QtGui import QHideEvent, QShowEvent

from core.base.messages import Message
from core.model.comparisons import is_in_use, try_each
from core.model.result import Result
from core.model.trial_summary import Preview, TrialSummary, summarize_trials
from core.model.trials import Candidate, Trial
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure, Key, numbered_keys
from gui.common.messages import say, tr
from gui.widgets.plot_button import PlotGrid
from gui.widgets.thumbnails import draw_sketch
from gui.widgets.tiles import Tile, tiled

NO_TRIALS = TrialSummary((), [None], np.full((1, 1), np.nan))


def describe_groups(preview: Preview) -> str:
    if not preview.noise_share:
        return tr("{k:,} {k:cluster|clusters}", k=preview.k)
    share = max(0.01, preview.noise_share)
    return tr("{k:,} {k:cluster|clusters}, {share:.0%} noise", k=preview.k, share=share)


class TrialGrid(PlotGrid):
    """Draws trials in the canvas's view and colors. A `compact` one has one short caption."""

    shown = Signal()  # its visibility changed, or it has a new `summary`

    def __init__(self, context: Context, *, compact: bool = False) -> None:
        super().__init__(context, 1 if compact else 2, QSize(96, 44) if compact else QSize(132, 64))
        self._engine, self._is_compact = context.engine, compact
        self.summary = NO_TRIALS
        self.chosen: Trial | None = None
        self.trials: Sequence[Trial] = ()
        self._titles: Sequence[Message] = ()
        self._base: Mapping[str, Any] = {}
        self._waiting = ""
        self._result: Result | None = None
        self._subject: object = None
        self._drawer = BackgroundWorker("trial plots", context, self)
        self._drawer.yielded.connect(self._take)
        self.group.idClicked.connect(lambda index: self.adopt(self.summary.trials[index]))
        self._engine.scene_changed.connect(self._refresh)

    def start(self, base: Mapping[str, Any], titles: Sequence[Message] = ()) -> None:
        """Forget the trials. The next differ from the settings `base`, and have these titles."""
        self._base, self._titles, self.trials, self.chosen = base, titles, (), None
        self._waiting, self._subject = tr("Working…"), None
        self._drawer.cancel()
        self._take(NO_TRIALS)

    def add(self, trial: Trial) -> None:
        self.trials = (*self.trials, trial)
        self._refresh()

    def end(self, why_empty: str = "") -> None:
        """Stop waiting for trials. Any that did not come say `why_empty`."""
        self._waiting = why_empty
        self._take(self.summary)

    def adopt(self, trial: Trial) -> None:
        self._engine.adopt_trial({**self._base, **trial.settings})

    def uses(self, trial: Trial) -> bool:
        return is_in_use(self._engine.project, {**self._base, **trial.settings})

    @property
    def sample_note(self) -> str:
        """Say so if the trials are on a sample."""
        space = self._engine.scene.space
        results = [t.result for t in self.summary.trials if isinstance(t.result, Result)]
        n = max((len(result.space.points) for result in results), default=0)
        if space is None or not 0 < n < len(space.points):
            return ""
        return tr("On a sample of {n:,} rows.", n=n)

    def as_figure(self, name: str) -> list[Figure]:
        scene = self._engine.scene
        tiles = [
            Tile(partial(draw_sketch, button.sketch), button.text(), " · ".join(button.captions))
            for button in self.buttons
            if button.sketch
        ]
        if not (tiles and scene.projection and self.isVisible()):
            return []
        keys = numbered_keys(scene.colors)
        if any(preview and preview.noise_share for preview in self.summary.previews):
            keys.append(Key(lambda theme: theme.unassigned, say(Message("noise"))))
        return [tiled(name, tiles, scene.projection, keys)]

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()
        self.shown.emit()

    def hideEvent(self, _: QHideEvent) -> None:
        self.shown.emit()

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        if not self.isVisible():
            return
        self._mark()
        if not (scene.projection and self.trials):
            return
        table = scene.projection.space.table
        if any(
            isinstance(t.result, Result) and t.result.space.table is not table for t in self.trials
        ):
            return  # its owner is about to replace them
        # While a run is computed, the plots keep the colors of the last one.
        result = scene.result or self._result
        self._result = result = result if result and result.space.table is table else None
        colors = result and (result.model, result.solution.colors, result.project.merges)
        subject = self.trials, scene.projection, colors, scene.project.classes
        if subject != self._subject:
            self._subject = subject
            classes = scene.project.classes
            self._drawer.start(summarize_trials(self.trials, scene.projection, result, classes))

    @Slot(object)
    def _take(self, summary: TrialSummary) -> None:
        self.summary, done = summary, len(summary.trials)
        titles = [*(say(trial.title) for trial in summary.trials), *map(say, self._titles[done:])]
        titles += [""] if self._waiting and not self._titles else []
        classes = None if self._is_compact else summary.previews[-1]
        self.set_count(len(titles) + bool(classes))
        for index, (button, title) in enumerate(zip(self.buttons, titles, strict=False)):
            if index >= done:
                button.set_content(title, None, [], self._waiting or tr("Working…"), "")
            elif preview := summary.previews[index]:
                captions = self._captions(preview, summary.agreement[index, -1])
                button.set_content(title, preview[:2], captions, "", tr("Click to use it."))
            elif isinstance(problem := summary.trials[index].result, Message):
                button.set_content(title, None, [], say(problem), "")
        if classes:
            count = tr("{k:,} {k:class|classes}", k=classes.k)
            self.buttons[-1].set_content(tr("Known classes"), classes[:2], [count], "", "")
        self._mark()
        self.shown.emit()

    def _captions(self, preview: Preview, score: float) -> list[str]:
        if self._is_compact:
            return [] if np.isnan(score) else [f"{score:z.2f}"]
        scored = (
            []
            if np.isnan(score)
            else [tr("Agreement with the classes: {value:.2f}", value=float(score))]
        )
        return [describe_groups(preview), *scored]

    def _mark(self) -> None:
        trials = self.summary.trials
        for index, button in enumerate(self.buttons):
            trial = trials[index] if index < len(trials) else None
            button.setChecked(bool(trial and self.uses(trial)))
            is_chosen = trial is not None and trial is self.chosen
            in_use = tr("In use") if button.isChecked() and not self._is_compact else ""
            button.badge = in_use or (tr("Best fit") if is_chosen else "")
            button.update()


class CandidateRunner(QObject):
    """Fills a grid with trials of some candidates, and again when the data or settings change."""

    def __init__(self, context: Context, grid: TrialGrid, candidates: Sequence[Candidate]) -> None:
        super().__init__(grid)
        self._engine, self._grid, self._candidates = context.engine, grid, candidates
        self._subject: object = None
        self.worker = BackgroundWorker("trials", context, self, stoppable=True)
        self.worker.yielded.connect(self._take)
        self.worker.stopped_changed.connect(self._on_stopped_changed)
        self._engine.scene_changed.connect(self._refresh)
        grid.shown.connect(self._refresh)

    def restart(self) -> None:
        self._subject = None
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        if not self._grid.isVisible():
            if self.worker.is_busy:
                self._subject = None
                self.worker.cancel()
            return
        scene, candidates = self._engine.scene, self._candidates
        varied = {name for candidate in candidates for name in candidate.settings}
        base = {n: value for n, value in scene.project.settings.values.items() if n not in varied}
        if (subject := (scene.space, base)) == self._subject:
            return
        self._subject = subject
        self._grid.start(base, [candidate.title for candidate in candidates])
        if scene.space and len(scene.space.points):
            self.worker.start(try_each(scene.project, scene.space, candidates))
        else:
            self.worker.cancel()
            self._grid.end(tr("There are no rows to cluster."))

    @Slot(object)
    def _take(self, item: object) -> None:
        if isinstance(item, Trial):
            self._grid.add(item)

    @Slot()
    def _on_stopped_changed(self) -> None:
        if self.worker.is_stopped:
            self._grid.end(tr("Stopped"))
