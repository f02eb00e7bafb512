"""Pinned runs side by side, playing in step, with a filmstrip of one of them."""

import re
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QSlider, QWidget

from core.analysis.reels import MOST_ROWS, Reel, disagreement, match
from core.data.plane import Plane
from core.data.sampling import sample_rows
from core.data.space import Space
from core.digits import show
from core.parameters import Settings, parameters_of
from gui.context import Context
from gui.dialogs.mini_plot import Framing, MiniPlot
from gui.figure import Figure, Key, cluster_ink, numbered_keys
from gui.messages import as_tooltip, tr
from gui.theme import MARGIN
from gui.widgets.basics import STRETCH, Line, button, column, holder, label, push_button, row
from gui.widgets.properties import having
from gui.widgets.tiles import Tile, tiled

_MOST_IN_A_STRIP = 8


class CompareRuns(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare runs"))
        self._context, self._engine = context, context.engine
        self._subject: object = None
        self._framing: Framing | None = None
        self.reels: list[Reel] = []
        self.plots: list[MiniPlot] = []
        self.strip: list[MiniPlot] = []
        self._captions: list[Line] = []
        self._runs, self._film = holder(row()), holder(row())
        self.play = having(
            push_button(tr("Play")), checkable=True, autoDefault=False, minimumWidth=80
        )
        self.slider = having(QSlider(Qt.Orientation.Horizontal), accessibleName=tr("Half-step"))
        self.note = label(role="muted")
        self.which = having(
            QComboBox(), accessibleName=tr("The run in the filmstrip"), minimumWidth=90
        )
        self.steps = having(
            QLineEdit("0, 1, 2, 4, 6"), accessibleName=tr("Iterations in the filmstrip")
        )
        controls = row(
            self.play,
            self.slider,
            self.note,
            button(context.actions["pin"], role="outlined"),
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
        self._layout = column(self._runs, controls, film, self._film, margin=MARGIN, gap=10)
        self.setLayout(self._layout)
        self.resize(960, 680)

        self._timer = QTimer(self, interval=450)
        self._timer.timeout.connect(self._tick)
        self.play.toggled.connect(self._toggle)
        self.slider.valueChanged.connect(self._seek)
        self.which.activated.connect(self._make_strip)
        self.steps.textEdited.connect(self._make_strip)
        self._engine.scene_changed.connect(self._follow)

    def showEvent(self, _: object) -> None:
        self._follow()

    def hideEvent(self, _: object) -> None:
        self.play.setChecked(False)

    @Slot()
    def _follow(self) -> None:
        scene = self._engine.scene
        subject = projection, pins = scene.projection, scene.project.current_pins
        if not self.isVisible() or subject == self._subject:
            return
        self._subject, self.reels = subject, match(pins) if projection else []
        self.plots, self._captions, cards = [], [], []
        if projection and self.reels:
            rows, plane = sample_rows(len(projection.coordinates), MOST_ROWS, 0), Plane(projection)
            spots = plane.flatten(projection.coordinates[rows])[:, :2]
            starts = np.vstack([pin.frames[0].centers for pin in pins])
            self._framing = Framing(plane, projection.space.points[rows], spots, starts)
            cards = [
                self._card(number, reel, self._framing) for number, reel in enumerate(self.reels, 1)
            ]
        empty = label(
            tr("Pin a run, change its start, and pin again. The runs appear here."), "muted"
        )
        self._runs = self._swap(self._runs, cards or [empty], 3)
        self.which.clear()
        self.which.addItems([tr("Run {n}", n=n + 1) for n in range(len(self.reels))])
        self.slider.setMaximum(max([0, *(len(reel.pin.frames) - 1 for reel in self.reels)]))
        self.slider.setValue(self.slider.maximum())
        self._seek(self.slider.value())
        self._make_strip()

    def figures(self) -> list[Figure]:
        if not (self.isVisible() and self._framing and self.reels):
            return []
        projection = self._framing.plane.projection
        runs = [
            Tile(plot.snapshot(), _title(number, plot.reel), caption.text())
            for number, (plot, caption) in enumerate(
                zip(self.plots, self._captions, strict=True), 1
            )
        ]
        # Colours are matched between runs, but each run numbers its own centers.
        colours = enumerate(self.reels[0].colours.tolist(), 1)
        matched = [Key(cluster_ink(c), tr("Like cluster {n} of run 1", n=n)) for n, c in colours]
        keys = [Key(lambda theme: theme.unassigned, self.note.text(), shape="ring")]
        keys = matched + keys if len(runs) > 1 else numbered_keys(self.reels[0].colours)
        figures = [tiled(tr("Runs side by side"), runs, projection, keys)]
        if film := [Tile(plot.snapshot(), *_stop(plot.reel, plot.step)) for plot in self.strip]:
            figures.append(
                tiled(tr("Filmstrip"), film, projection, numbered_keys(self.strip[0].reel.colours))
            )
        return figures[::-1] if self._film.underMouse() else figures

    def _swap(self, old: QWidget, parts: list[QWidget], stretch: int) -> QWidget:
        new = holder(row(*parts, gap=10))
        self._layout.replaceWidget(old, new)
        self._layout.setStretchFactor(new, stretch)
        old.hide()
        old.deleteLater()
        return new

    def _plot(self, framing: Framing, reel: Reel, step: int = 0) -> MiniPlot:
        plot = MiniPlot(self._context, framing, reel, step)
        plot.steered.connect(self.update)
        return plot

    def _card(self, number: int, reel: Reel, framing: Framing) -> QWidget:
        title, caption, centers = Line("strong"), Line("muted"), label(role="note", wrap=True)
        space = framing.plane.projection.space
        title.setText(_title(number, reel))
        unpin = having(push_button(tr("Unpin")), autoDefault=False)
        unpin.clicked.connect(partial(self._unpin, reel))
        ends = (
            tr("From {a}", a=_spell(space, reel, 0, 3)),
            tr("To {b}", b=_spell(space, reel, -1, 3)),
        )
        centers.setText("\n".join(ends))
        centers.setToolTip(as_tooltip(_spell(space, reel, -1, 40)))
        self.plots.append(self._plot(framing, reel))
        self._captions.append(caption)
        heading = row(title, unpin)
        heading.setStretch(0, 1)
        return holder(column(heading, self.plots[-1], caption, centers, gap=3))

    def _unpin(self, reel: Reel, *_: object) -> None:
        self._engine.unpin(reel.pin)

    def _make_strip(self) -> None:
        self.strip, cells = [], []
        for text in (
            re.findall(r"\d{1,6}", self.steps.text())[:_MOST_IN_A_STRIP] if self.reels else ()
        ):
            reel = self.reels[self.which.currentIndex()]
            step = reel.after_iteration(int(text))
            if self._framing and step not in [plot.step for plot in self.strip]:
                self.strip.append(self._plot(self._framing, reel, step))
                caption, frame = Line("note"), reel.frame(step)
                caption.setText(
                    tr("{n}: inertia {value}", n=frame.iteration, value=show(frame.inertia, 5))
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
        if self._framing is None or not self.reels:
            return
        marked = disagreement(self.reels, self._framing.points, step)
        for plot, caption in zip(self.plots, self._captions, strict=True):
            plot.step, plot.marked, frame = step, marked, plot.reel.frame(step)
            last = plot.reel.pin.frames[-1].iteration
            values = {"n": frame.iteration, "last": last, "value": show(frame.inertia) or "–"}
            caption.setText(tr("Iteration {n} of {last} · inertia {value}", **values))
            plot.update()
        if len(self.reels) > 1:
            is_sample = len(marked) < len(self._framing.plane.projection.coordinates)
            rows = (
                tr("{n:,} sampled rows", n=len(marked))
                if is_sample
                else tr("{n:,} rows", n=len(marked))
            )
            self.note.setText(
                tr("They disagree on {count:,} of {rows}", count=int(marked.sum()), rows=rows)
            )


def _title(number: int, reel: Reel) -> str:
    starts = parameters_of(Settings)["init"].choices
    start = tr("Placed by hand") if reel.pin.by_hand else tr(starts[reel.pin.settings.init])
    return tr("Run {n}: {start}", n=number, start=start)


def _stop(reel: Reel, step: int) -> tuple[str, str]:
    """Which iteration a frame of the filmstrip shows, and its inertia."""
    frame = reel.frame(step)
    if not step:
        return tr("Start"), ""
    inertia = tr("Inertia {value}", value=show(frame.inertia, 5))
    return tr("Iteration {n}", n=frame.iteration), inertia


def _spell(space: Space, reel: Reel, index: int, most: int) -> str:
    centers = space.to_own_units(reel.pin.frames[index].centers)
    told = [
        "(" + ", ".join(show(v, 3) for v in c[:4]) + (", …)" if len(c) > 4 else ")")
        for c in centers[:most]
    ]
    return " ".join(told) + (" …" if len(centers) > most else "")
