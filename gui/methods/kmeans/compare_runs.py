"""Pinned k-means runs side by side, playing in step, with a filmstrip of one of them."""

import re
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSlider, QWidget

from core.base.formatting import show
from core.data.projections.plane import Plane
from core.data.space import Space
from core.methods.protocol import Capability
from core.model.aligned_runs import AlignedRun, Sample, align, disagreement
from core.model.project import Pin, StartKind
from core.model.settings import all_parameters
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.figure import Figure, Key, cluster_ink, numbered_keys
from gui.common.messages import as_tooltip, say, tr
from gui.common.pin_titles import data_differences
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.kmeans.mini_plot import Framing, MiniPlot
from gui.widgets.basics import (
    STRETCH,
    Line,
    Scroller,
    button,
    column,
    holder,
    label,
    push_button,
    row,
)
from gui.widgets.tiles import Tile, tiled

_MOST_IN_A_STRIP = 8
_NARROWEST_CARD = 160  # pixels. More runs than fit are scrolled to.
_MOST_COORDINATES = 2  # for which centers are written as points
_MOST_IN_A_TOOLTIP = 12  # columns


class CompareRuns(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._engine = context, context.engine
        self._subject: object = None
        self._framings: dict[Sample, Framing] = {}
        self.worker = BackgroundWorker("compare", context, self)
        self.worker.yielded.connect(self._show_runs)
        self.aligned_runs: list[AlignedRun] = []
        self.plots: list[MiniPlot] = []
        self.strip: list[MiniPlot] = []
        self._captions: list[Line] = []
        self._runs, self._film = holder(row()), holder(row())
        self.play = having(push_button(tr("Play")), checkable=True, minimumWidth=80)
        self.slider = having(QSlider(Qt.Orientation.Horizontal), accessibleName=tr("Half-step"))
        self.note = label(role="muted", wrap=True)
        self.caveat = label(
            tr("These runs differ in their rows, columns or scaling, so inertias do not compare."),
            "note",
            wrap=True,
        )
        self.which = having(
            QComboBox(), accessibleName=tr("The run in the filmstrip"), minimumWidth=90
        )
        self.steps = having(
            QLineEdit("0, 1, 2, 4, 6"),
            accessibleName=tr("Iterations in the filmstrip"),
            objectName="filter",
        )
        controls = row(
            self.play,
            self.slider,
            button(context.actions["export_figure"], role="outlined"),
            gap=MARGIN,
        )
        film = row(
            label(tr("FILMSTRIP"), "heading"),
            self.which,
            label(tr("after iterations")),
            self.steps,
            STRETCH,
        )
        self._layout = column(
            self._runs, self.caveat, self.note, controls, film, self._film, margin=MARGIN
        )
        self.setLayout(self._layout)

        self._timer = QTimer(self, interval=450)
        self._timer.timeout.connect(self._tick)
        self.play.toggled.connect(self._toggle)
        self.slider.valueChanged.connect(self._seek)
        self.which.activated.connect(self._make_strip)
        self.steps.textEdited.connect(self._make_strip)
        self._engine.scene_changed.connect(self._refresh)

    def showEvent(self, _: object) -> None:
        self._refresh()

    def hideEvent(self, _: object) -> None:
        self.play.setChecked(False)

    @Slot()
    def _refresh(self) -> None:
        scene = self._engine.scene
        shown = (
            scene.projection if scene.projection and scene.projection.view.kind.is_linear else None
        )
        subject = shown, scene.project.pins
        if not self.isVisible() or subject == self._subject:
            return
        self._subject = subject
        pins = [pin for pin in scene.project.pins if pin.project.can(Capability.LLOYD)]
        self.worker.start(align(pins, shown) if pins else iter([[]]))

    @Slot(object)
    def _show_runs(self, aligned_runs: list[AlignedRun]) -> None:
        self.aligned_runs, self.plots, self._captions = aligned_runs, [], []
        self._framings = {
            sample: _framing(sample, aligned_runs) for sample in {r.sample for r in aligned_runs}
        }
        cards = [self._card(number, run) for number, run in enumerate(aligned_runs, 1)]
        self.caveat.setVisible(len(self._framings) > 1)
        empty = label(
            tr("Pin a k-means run, change its start, and pin again. The runs appear here."),
            "muted",
            wrap=True,
        )
        self._runs = self._swap(self._runs, [self._side_by_side(cards) if cards else empty], 5)
        self.which.clear()
        self.which.addItems([tr("Run {n}", n=n + 1) for n in range(len(self.aligned_runs))])
        self.slider.setMaximum(
            max([0, *(len(run.pin.model.frames) - 1 for run in self.aligned_runs)])
        )
        self.slider.setValue(self.slider.maximum())
        self._seek(self.slider.value())
        self._make_strip()

    def as_figures(self) -> list[Figure]:
        if not (self.isVisible() and self.aligned_runs):
            return []
        runs = [
            Tile(
                plot.snapshot(),
                _title(number, plot.run),
                " · ".join(filter(None, [self._differences(plot.run.pin), caption.text()])),
            )
            for number, (plot, caption) in enumerate(
                zip(self.plots, self._captions, strict=True), 1
            )
        ]
        # Colors are matched between runs, but each run numbers its own centers.
        colors = enumerate(self.aligned_runs[0].colors.tolist(), 1)
        matched = [Key(cluster_ink(c), tr("Like cluster {n} of run 1", n=n)) for n, c in colors]
        keys = [Key(lambda theme: theme.unassigned, self.note.text(), shape="ring")]
        keys = matched + keys if len(runs) > 1 else numbered_keys(self.aligned_runs[0].colors)
        figures = [
            tiled(tr("Runs side by side"), runs, self.aligned_runs[0].sample.projection, keys)
        ]
        if len({_axes(run) for run in self.aligned_runs}) > 1:
            tiles = [
                tile._replace(above=f"{tile.above} ({_axes(run)})")
                for tile, run in zip(runs, self.aligned_runs, strict=True)
            ]
            own = tiled(figures[0].name, tiles, self.aligned_runs[0].sample.projection, keys)
            figures = [replace(own, x_title="", y_title="")]
        if film := [Tile(plot.snapshot(), *_stop(plot.run, plot.step)) for plot in self.strip]:
            run = self.strip[0].run
            figures.append(
                tiled(tr("Filmstrip"), film, run.sample.projection, numbered_keys(run.colors))
            )
        return figures[::-1] if self._film.underMouse() else figures

    def _swap(self, old: QWidget, parts: list[QWidget], stretch: int) -> QWidget:
        new = holder(row(*parts, gap=10))
        self._layout.replaceWidget(old, new)
        self._layout.setStretchFactor(new, stretch)
        old.hide()
        old.deleteLater()
        return new

    def _plot(self, run: AlignedRun, step: int = 0) -> MiniPlot:
        plot = MiniPlot(self._context, self._framings[run.sample], run, step)
        plot.steered.connect(self.update)
        return plot

    def _card(self, number: int, run: AlignedRun) -> list[QWidget]:
        """Return the widgets that show one run, from the top down."""
        title, centers = label(role="strong", wrap=True), label(role="note", wrap=True)
        caption = Line("muted")
        space = run.pin.space
        title.setText(_title(number, run))
        unpin = push_button(tr("Unpin"))
        unpin.clicked.connect(partial(self._unpin, run))
        titles = [say(title) for title in space.titles[:_MOST_IN_A_TOOLTIP]]
        if len(titles) > _MOST_COORDINATES:
            ends = [_movement(titles[0], run, 0, 3)]
        else:
            ends = [
                tr("From {a}", a=_spell(space, run, 0, 3)),
                tr("To {b}", b=_spell(space, run, -1, 3)),
            ]
        is_logged = space.logarithms.taken.any()
        logged = [tr("On a log scale, a center is not the ordinary mean.")] if is_logged else []
        centers.setText("\n".join([*ends, *logged]))
        lines = (_movement(name, run, dimension, 40) for dimension, name in enumerate(titles))
        centers.setToolTip(as_tooltip("\n".join(lines)))
        self.plots.append(self._plot(run))
        self._captions.append(caption)
        heading = row(title, unpin)
        heading.setStretch(0, 1)
        parts: list[QWidget] = [holder(heading), self.plots[-1], caption, centers]
        if len(self._framings) > 1:
            axes = Line("note")
            axes.setText(_axes(run))
            parts.insert(1, label(self._differences(run.pin), wrap=True))
            parts.insert(3, axes)
        return parts

    def _side_by_side(self, cards: list[list[QWidget]]) -> QWidget:
        """Lay the cards out in a grid, so that their plots line up however their text wraps."""
        grid = having(QGridLayout(), horizontalSpacing=10, verticalSpacing=3)
        grid.setContentsMargins(0, 0, 0, 0)
        for across, parts in enumerate(cards):
            grid.setColumnStretch(across, 1)
            grid.setColumnMinimumWidth(across, _NARROWEST_CARD)
            for down, part in enumerate(parts):
                grid.addWidget(part, down, across)
                grid.setRowStretch(down, isinstance(part, MiniPlot))
        area = having(Scroller(), objectName="sheet")
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        area.fill(grid)
        return area

    def _differences(self, pin: Pin) -> str:
        return " · ".join(data_differences(pin, [run.pin for run in self.aligned_runs]))

    def _unpin(self, run: AlignedRun, *_: object) -> None:
        self._engine.unpin(run.pin)

    def _make_strip(self) -> None:
        self.strip, cells = [], []
        for text in (
            re.findall(r"\d{1,6}", self.steps.text())[:_MOST_IN_A_STRIP]
            if self.aligned_runs
            else ()
        ):
            run = self.aligned_runs[self.which.currentIndex()]
            step = run.after_iteration(int(text))
            if step not in [plot.step for plot in self.strip]:
                self.strip.append(self._plot(run, step))
                caption, frame = Line("note"), run.frame(step)
                caption.setText(
                    tr("{n}: inertia {value}", n=frame.iteration, value=show(run.inertia(step), 5))
                    if step
                    else tr("Start")
                )
                cells.append(holder(column(self.strip[-1], caption, gap=2)))
        self._film = self._swap(self._film, cells, 2)

    def _toggle(self, on: bool) -> None:
        self.play.setText(tr("Pause") if on else tr("Play"))
        if on and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start() if on else self._timer.stop()

    def _tick(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        self.play.setChecked(self.slider.value() < self.slider.maximum())

    def _seek(self, step: int) -> None:
        self.note.setText("")
        if not self.aligned_runs:
            return
        differs = disagreement(self.aligned_runs, step)
        for plot, caption in zip(self.plots, self._captions, strict=True):
            plot.step, frame = step, plot.run.frame(step)
            plot.marked = np.zeros(len(plot.run.sample.rows), bool)
            plot.marked[plot.run.shared] = differs
            last = plot.run.pin.model.frames[-1].iteration
            values = {
                "n": frame.iteration,
                "last": last,
                "value": show(plot.run.inertia(step)) or "–",
            }
            caption.setText(tr("Iteration {n} of {last} · inertia {value}", **values))
            plot.update()
        if len(self.aligned_runs) > 1:
            self.note.setText(_agreement(self.aligned_runs, int(differs.sum())))


def _framing(sample: Sample, aligned_runs: list[AlignedRun]) -> Framing:
    plane = Plane(sample.projection)
    starts = np.vstack([run.centers(0) for run in aligned_runs if run.sample is sample])
    return Framing(plane, sample.points, plane.flatten(sample.coordinates)[:, :2], starts)


def _agreement(aligned_runs: list[AlignedRun], count: int) -> str:
    n = len(aligned_runs[0].shared)
    if not n:
        return tr("They have no rows in common")
    if any(len(run.sample.rows) < len(run.pin.space.points) for run in aligned_runs):
        rows = tr("{n:,} sampled rows", n=n)
    elif any(len(run.sample.rows) > n for run in aligned_runs):
        rows = tr("the {n:,} rows that they share", n=n)
    else:
        rows = tr("{n:,} rows", n=n)
    return tr("They disagree on {count:,} of {rows}", count=count, rows=rows)


def _axes(run: AlignedRun) -> str:
    return " × ".join(say(axis.title) for axis in run.sample.projection.axes)


def _title(number: int, run: AlignedRun) -> str:
    pin, methods = run.pin, all_parameters()["init"].choices
    is_automatic = pin.start_kind is StartKind.AUTOMATIC
    start = tr(methods[pin.settings["init"]]) if is_automatic else say(pin.start_kind.note)
    return tr("Run {n}: {start}", n=number, start=pin.name or start)


def _stop(run: AlignedRun, step: int) -> tuple[str, str]:
    """Return the captions of a filmstrip frame: its iteration and its inertia."""
    frame = run.frame(step)
    if not step:
        return tr("Start"), ""
    inertia = tr("Inertia {value}", value=show(run.inertia(step), 5))
    return tr("Iteration {n}", n=frame.iteration), inertia


def _movement(title: str, run: AlignedRun, dimension: int, most: int) -> str:
    """Say where the first `most` centers start and end in one column."""
    a, b = (_spell(run.pin.space, run, index, most, dimension) for index in (0, -1))
    return tr("Centers in {column}: from {a} to {b}", column=title, a=a, b=b)


def _spell(space: Space, run: AlignedRun, index: int, most: int, only: int | None = None) -> str:
    """List the first `most` centers of a step: as points, or by `only` one dimension."""
    centers = space.to_own_units(run.centers(index))
    if only is None:
        told = " ".join(f"({', '.join(show(v, 3) for v in c)})" for c in centers[:most])
    else:
        told = "; ".join(show(v, 3) for v in centers[:most, only])
    return told + (" …" if len(centers) > most else "")
