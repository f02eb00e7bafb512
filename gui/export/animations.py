"""Each animation as a list of shots. They are drawn from a `CanvasSnapshot` alone."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEasingCurve, QRectF, QSizeF
from PySide6.QtGui import QPainter

from core.analysis.choose_k.records import Sweep
from core.base.arrays import Floats
from core.base.formatting import show
from core.base.jobs import Work
from core.engine.scene import FrameState, Run, Scene
from core.engine.scene_jobs import find_frame_state
from core.engine.sweep_controller import step_as_run
from core.methods.lloyd.frames import Phase
from gui.canvas.snapshot import CanvasSnapshot, center_places
from gui.common.figure import Figure, write
from gui.common.messages import tr
from gui.common.narration import what_happened
from gui.common.theme import Theme
from gui.export.findings import whole_sweep
from gui.export.gif import Shot, write_gif
from gui.export.layout import draw_figure
from gui.export.page import MEDIUM, Page
from gui.tabs.choose_k.curves import curve_figure, series_of

MOST_STEPS = 40
_STEP_MS, _REST_MS, _TURN_MS, _FRAME_MS = 700, 2500, 5760, 50
_MOST_TWEENS, _MOST_IN_A_TURN = 8, 72
_LEAST_GLIDE = 0.006  # of the data's width; a shorter move is made in one frame
_CAPTION = 40  # with a line for a note, so that the plot stays put when one appears


class AnimationKind(StrEnum):
    LLOYD = "lloyd"
    SWEEP = "sweep"
    SPECTRAL = "spectral"
    TURN = "turn"


def why_not(kind: AnimationKind, snapshot: CanvasSnapshot | None) -> str:
    if snapshot is None:
        return tr("There is nothing to show.")
    scene = snapshot.scene
    if kind is AnimationKind.TURN:
        return "" if snapshot.plane.is_3d else tr("Choose the 3-D view first.")
    if kind is AnimationKind.SPECTRAL and not scene.project.is_spectral:
        return tr("Choose the spectral method first.")
    if kind is not AnimationKind.SPECTRAL and scene.project.is_spectral:
        return tr("Choose the k-means method first.")
    return "" if kind is AnimationKind.SWEEP or scene.result else tr("There is no finished run.")


def save_animation(
    kind: AnimationKind,
    snapshot: CanvasSnapshot,
    path: Path,
    page: Page = MEDIUM,
    speed: float = 1,
    sweep: Sweep | None = None,
) -> Work[Path]:
    """Check `why_not` first. The sweep is computed unless a finished one is given."""
    if kind is AnimationKind.TURN:
        shots = _turn(snapshot, speed)
    elif kind is AnimationKind.SWEEP:
        assert snapshot.scene.space is not None
        sweep = yield from whole_sweep(
            snapshot.scene.space, snapshot.scene.project.settings.seed, sweep
        )
        shots = _sweep(snapshot, sweep, speed)
    else:
        shots = _run(snapshot, speed)
    return (yield from write_gif(shots, path, page))


def steps_shown(count: int) -> list[int]:
    """A long run keeps its first steps and its last, and ever fewer of those between."""
    if count <= MOST_STEPS:
        return list(range(count))
    half = MOST_STEPS // 2
    return sorted(
        {*range(half), *np.rint(np.geomspace(half, count - 1, half)).astype(int).tolist()}
    )


def _step(
    figure: Callable[[float], Figure], beats: float, glide: float, speed: float
) -> list[Shot]:
    """`figure` takes how far the motion has got, and `glide` is the motion's share of the time."""
    whole = beats * _STEP_MS / speed
    count = min(round(beats * _MOST_TWEENS), int(glide * whole / _FRAME_MS))
    ease = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
    shares = [ease(tween / (count + 1)) for tween in range(1, count + 1)]
    shots = [Shot(partial(figure, share), glide * whole / count) for share in shares]
    return [*shots, Shot(partial(figure, 1.0), whole * (1 - glide * bool(count)))]


def _resting(shots: list[Shot]) -> list[Shot]:
    return [*shots[:-1], shots[-1]._replace(milliseconds=shots[-1].milliseconds + _REST_MS)]


def _at(snapshot: CanvasSnapshot, run: Run, state: FrameState) -> CanvasSnapshot:
    """The canvas at another moment, with nothing selected or shaded."""
    shown = snapshot.scene
    scene = Scene(shown.project, shown.projection, run, state, placed=shown.placed)
    assert scene.stage is not None
    area = snapshot.area if scene.stage is snapshot.plane.projection else None
    return CanvasSnapshot(
        scene, replace(snapshot.plane, projection=scene.stage), snapshot.hidden, area
    )


def _gliding(snapshot: CanvasSnapshot, start: Floats, share: float) -> CanvasSnapshot:
    end = center_places(snapshot.scene)
    return replace(snapshot, centers=start + share * (end - start)) if len(end) else snapshot


def _run(snapshot: CanvasSnapshot, speed: float) -> list[Shot]:
    run, space = snapshot.scene.run, snapshot.scene.space
    assert run is not None and space is not None
    frames, indices = run.frames, steps_shown(len(run.frames))

    @lru_cache(2)
    def at(index: int) -> CanvasSnapshot:
        if not frames[index].phase.has_labels:
            return _at(snapshot, run, FrameState(index))
        return _at(snapshot, run, next(find_frame_state(space, run, index, FrameState())))

    def figure(before: int, index: int, share: float) -> Figure:
        left, now, frame = at(before), at(index), frames[index]
        caption = _caption(now.scene)
        if share < 1 and left.scene.stage is not now.scene.stage:
            now = replace(now, flight=(left, share))
        elif frame.phase is Phase.GRAPH:
            now = replace(now, growth=share)
        elif share < 1:
            now = _gliding(now, center_places(left.scene), share)
        inertia = "" if run.embedded else show(space.inertia_without_noise(frame.inertia), 5)
        figures = tr("Iteration {n:,} · inertia {value}", n=frame.iteration, value=inertia)
        return _captioned(caption, figures if inertia else "", now)

    stage = run.embedded.projection if run.embedded else snapshot.plane.projection
    shots, least = [], _LEAST_GLIDE * np.ptp(stage.bounds, axis=0).max()
    for before, index in zip([0, *indices], indices, strict=False):
        old, new = frames[before], frames[index]
        if old.phase.has_centers != new.phase.has_centers or new.phase is Phase.GRAPH:
            beats, glide = 3.0, 0.55
        elif index and new.phase.has_centers:
            beats, glide = 1.0, 0.7 * bool(np.abs(new.centers - old.centers).max() > least)
        else:
            beats, glide = 3.0 if index else 1.5, 0.0
        shots += _step(partial(figure, before, index), beats, glide, speed)
    return _resting(shots)


def _caption(scene: Scene) -> str:
    """The window's first captions ask for a click, which a film cannot take."""
    if scene.state.index:
        return what_happened(scene)
    return tr("The points") if scene.embedding else tr("The starting centers")


def _sweep(snapshot: CanvasSnapshot, sweep: Sweep, speed: float) -> list[Shot]:
    space, series = snapshot.scene.space, series_of(sweep, "inertia")
    assert space is not None

    @lru_cache(2)
    def at(k: int) -> CanvasSnapshot:
        return _at(snapshot, *step_as_run(space, sweep.steps[k - 1]))

    def figure(k: int, share: float) -> Figure:
        now, step = at(k), sweep.steps[k - 1]
        if share < 1:  # each center sets out from the cluster that gave it most rows
            start = sweep.steps[k - 2].centers[step.flows.argmax(axis=0)]
            now = _gliding(now, now.plane.projection.place(start), share)
        inertia = tr("Inertia {value}", value=show(space.inertia_without_noise(step.inertia), 5))
        return _captioned(f"k = {k}", inertia, now, curve_figure("inertia", series, k))

    ks = [index + 1 for index in steps_shown(len(sweep.steps))]
    steps = (_step(partial(figure, k), 1.4, 0.3 * (k > 1), speed) for k in ks)
    return _resting([shot for step in steps for shot in step])


def _turn(snapshot: CanvasSnapshot, speed: float) -> list[Shot]:
    """Once round, with no rest, so that the loop has no seam."""
    count = min(_MOST_IN_A_TURN, int(_TURN_MS / speed / _FRAME_MS))
    yaws = snapshot.plane.yaw + np.arange(count) * 2 * np.pi / count
    sides = tuple(replace(snapshot.plane, yaw=yaw) for yaw in yaws)
    turned = (replace(snapshot, plane=side, sides=sides[::3]) for side in sides)
    return [Shot(view.figure, _TURN_MS / speed / count) for view in turned]


def _captioned(
    caption: str, figures: str, snapshot: CanvasSnapshot, beside: Figure | None = None
) -> Figure:
    """With no legend, whose changing width would make the plot jump. The centers are numbered."""
    whole = snapshot.figure()
    plot, curve = replace(whole, keys=(), scale=None, note=""), beside and replace(beside, keys=())

    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        line, usual, font = QRectF(0, 0, size.width(), 18), painter.font(), painter.font()
        taken = painter.fontMetrics().horizontalAdvance(figures) + 14
        font.setPixelSize(16 if size.width() > 640 else 13)
        painter.setFont(font)
        write(painter, line.adjusted(0, 0, -taken, 0), caption, theme.text, bold=True)
        painter.setFont(usual)
        write(painter, line, figures, theme.muted, 1)
        write(painter, line.translated(0, line.height()), whole.note, theme.muted)
        box = QRectF(0, _CAPTION, size.width(), size.height() - _CAPTION)
        if curve:
            draw_figure(painter, box.adjusted(0.62 * box.width(), 0, 0, 0), curve, theme)
            box.setWidth(0.62 * box.width() - 18)
        draw_figure(painter, box, plot, theme)

    return Figure(caption, paint)
