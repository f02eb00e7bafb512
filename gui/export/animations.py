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
from core.data.projections.plane import Plane
from core.data.projections.tsne.layout import STEPS, Layout
from core.data.projections.tsne.view import MapProjection
from core.engine.scene import Run, Scene
from core.engine.scene_jobs import scene_at
from core.engine.sweep_controller import step_as_run
from core.methods.protocol import Capability, Frame
from gui.canvas.layer import between
from gui.canvas.snapshot import CanvasSnapshot, center_covariances, center_places
from gui.common.figure import Figure, wrap_lines, write
from gui.common.messages import tr
from gui.common.narration import position, what_happened
from gui.common.theme import Theme
from gui.export.findings import whole_sweep
from gui.export.gif import Shot, write_gif
from gui.export.layout import draw_figure
from gui.export.page import MEDIUM, Page
from gui.tabs.choose_k.curves import curve_figure, series_of

MOST_STEPS = 40
_STEP_MS, _REST_MS, _TURN_MS, _FRAME_MS = 700, 2500, 5760, 50
_UNFOLD_MS = 5000
_MOST_TWEENS, _MOST_IN_A_TURN = 8, 72
_LEAST_GLIDE = 0.006  # of the data's width; a shorter move is made in one frame
_CAPTION = 40  # with a line for a note, so that the plot stays put when one appears


class AnimationKind(StrEnum):
    RUN = "run"
    SWEEP = "sweep"
    TURN = "turn"
    UNFOLD = "unfold"


def why_not(kind: AnimationKind, snapshot: CanvasSnapshot | None) -> str:
    if snapshot is None:
        return tr("There is nothing to show.")
    scene = snapshot.scene
    if kind is AnimationKind.TURN:
        return "" if snapshot.plane.is_3d else tr("Choose the 3-D view first.")
    if kind is AnimationKind.UNFOLD:
        shown = snapshot.plane.projection
        is_ready = isinstance(shown, MapProjection) and shown.is_finished
        return "" if is_ready else tr("Choose the t-SNE view first, and let it finish.")
    if kind is AnimationKind.SWEEP:
        return (
            "" if scene.project.can(Capability.SWEEP_K) else tr("Choose the k-means method first.")
        )
    return "" if scene.result else tr("There is no finished run.")


def save_animation(
    kind: AnimationKind,
    snapshot: CanvasSnapshot,
    path: Path,
    page: Page = MEDIUM,
    speed: float = 1,
    sweep: Sweep | None = None,
) -> Work[Path]:
    """Write a GIF that `why_not` allows. The sweep is computed unless a finished one is given."""
    if kind is AnimationKind.TURN:
        shots = _turn(snapshot, speed)
    elif kind is AnimationKind.UNFOLD:
        shots = _unfold(snapshot, speed)
    elif kind is AnimationKind.SWEEP:
        assert snapshot.scene.space is not None
        sweep = yield from whole_sweep(snapshot.scene.space, snapshot.scene.project, sweep)
        shots = _sweep(snapshot, sweep, speed)
    else:
        shots = _run(snapshot, speed)
    return (yield from write_gif(shots, path, page))


def steps_shown(count: int) -> list[int]:
    """Return the steps to film: the first ones, the last, and ever fewer of those between."""
    if count <= MOST_STEPS:
        return list(range(count))
    half = MOST_STEPS // 2
    return sorted(
        {*range(half), *np.rint(np.geomspace(half, count - 1, half)).astype(int).tolist()}
    )


def _step(
    figure: Callable[[float], Figure], beats: float, glide: float, speed: float
) -> list[Shot]:
    """Return one step's shots. The motion lasts `glide` of it; `figure` takes its progress."""
    whole = beats * _STEP_MS / speed
    count = min(round(beats * _MOST_TWEENS), int(glide * whole / _FRAME_MS))
    ease = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
    shares = [ease(tween / (count + 1)) for tween in range(1, count + 1)]
    shots = [Shot(partial(figure, share), glide * whole / count) for share in shares]
    return [*shots, Shot(partial(figure, 1.0), whole * (1 - glide * bool(count)))]


def _resting(shots: list[Shot]) -> list[Shot]:
    return [*shots[:-1], shots[-1]._replace(milliseconds=shots[-1].milliseconds + _REST_MS)]


def _at(snapshot: CanvasSnapshot, run: Run, index: int = -1) -> CanvasSnapshot:
    """Return the canvas at a frame of a run, with nothing selected or shaded."""
    shown = snapshot.scene
    assert shown.projection is not None
    scene = replace(scene_at(shown.project, shown.projection, run, index), placed=shown.placed)
    assert scene.stage is not None
    area = snapshot.area if scene.stage is snapshot.plane.projection else None
    return CanvasSnapshot(
        scene,
        replace(snapshot.plane, projection=scene.stage),
        snapshot.hidden,
        area,
        has_arrows=snapshot.has_arrows,
    )


def _gliding(snapshot: CanvasSnapshot, start: Floats, share: float) -> CanvasSnapshot:
    end = center_places(snapshot.scene)
    return replace(snapshot, centers=start + share * (end - start)) if len(end) else snapshot


def _run(snapshot: CanvasSnapshot, speed: float) -> list[Shot]:
    run = snapshot.scene.run
    assert run is not None
    frames, indices = run.frames, steps_shown(len(run.frames))

    @lru_cache(2)
    def at(index: int) -> CanvasSnapshot:
        return _at(snapshot, run, index)

    def figure(before: int, index: int, share: float) -> Figure:
        left, now, frame = at(before), at(index), frames[index]
        caption = _caption(now.scene)
        if share < 1 and left.scene.stage is not now.scene.stage:
            now = replace(now, transition=(left, share))
        elif frame.is_graph_new:
            now = replace(now, growth=share)
        elif share < 1:
            now = _gliding(now, center_places(left.scene), share)
            ends = center_covariances(left.scene), center_covariances(now.scene)
            now = replace(now, covariances=between(*ends, share))
        return _captioned(caption, position(now.scene), now)

    stage = run.stage or snapshot.plane.projection
    shots, least = [], _LEAST_GLIDE * np.ptp(stage.bounds, axis=0).max()
    for before, index in zip([0, *indices], indices, strict=False):
        old, new = frames[before], frames[index]
        if old.stage is not new.stage or new.is_graph_new:
            beats, glide = 3.0, 0.55
        elif index and new.centers is not None and old.centers is not None:
            beats, glide = 1.0, 0.7 * (_motion(old, new, stage.basis) > least)
        else:
            beats, glide = 3.0 if index else 1.5, 0.0
        shots += _step(partial(figure, before, index), beats, glide, speed)
    return _resting(shots)


def _motion(old: Frame, new: Frame, axes: Floats) -> float:
    """Return about how far the centers move between two frames, or the ellipses about them."""
    assert old.centers is not None and new.centers is not None
    moved = float(np.abs(new.centers - old.centers).max())
    before, after = old.covariances(axes), new.covariances(axes)
    if before is None or after is None:
        return moved
    return max(moved, float(np.abs(after - before).max() / (np.sqrt(after.max()) or 1)))


def _caption(scene: Scene) -> str:
    """Return the window's caption, except for a first one that asks for a click."""
    if scene.state.index or scene.clustering:
        return what_happened(scene)
    return tr("The starting centers") if len(scene.centers) else tr("The points")


def _sweep(snapshot: CanvasSnapshot, sweep: Sweep, speed: float) -> list[Shot]:
    space, series = snapshot.scene.space, series_of(sweep, "inertia")
    assert space is not None

    @lru_cache(2)
    def at(k: int) -> CanvasSnapshot:
        return _at(snapshot, step_as_run(sweep.steps[k - 1]))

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
    """Return the shots of one full turn, with no pause, so that it loops smoothly."""
    count = min(_MOST_IN_A_TURN, int(_TURN_MS / speed / _FRAME_MS))
    yaws = snapshot.plane.yaw + np.arange(count) * 2 * np.pi / count
    sides = tuple(replace(snapshot.plane, yaw=yaw) for yaw in yaws)
    turned = (replace(snapshot, plane=side, sides=sides[::3]) for side in sides)
    return [Shot(view.figure, _TURN_MS / speed / count) for view in turned]


def _unfold(snapshot: CanvasSnapshot, speed: float) -> list[Shot]:
    """Return the shots of a t-SNE map on its way to the one on show."""
    final = snapshot.plane.projection
    assert isinstance(final, MapProjection)

    def figure(layout: Layout | None) -> Figure:
        shown = MapProjection.of(final.space, layout.coordinates) if layout else final
        shown = replace(shown, is_finished=True)  # the caption gives the step, so no note has to
        scene = replace(snapshot.scene, projection=shown)
        step = tr("Step {n} of {last}", n=layout.step if layout else STEPS, last=STEPS)
        now = replace(snapshot, scene=scene, plane=Plane(shown), area=None)
        return _captioned(tr("The t-SNE map unfolding"), step, now)

    layouts = *final.history[:: max(1, int(speed / 2))], None
    milliseconds = _UNFOLD_MS / speed / len(layouts)
    return _resting([Shot(partial(figure, layout), milliseconds) for layout in layouts])


def _captioned(
    caption: str, figures: str, snapshot: CanvasSnapshot, beside: Figure | None = None
) -> Figure:
    """Return the canvas under a caption, with no legend, whose changing width would move it."""
    whole = snapshot.figure()
    plot, curve = replace(whole, keys=(), scale=None, note=""), beside and replace(beside, keys=())

    def paint(painter: QPainter, size: QSizeF, theme: Theme) -> None:
        line, usual, font = QRectF(0, 0, size.width(), 18), painter.font(), painter.font()
        notes = [
            each
            for part in whole.note.split("\n")
            for each in wrap_lines(part, usual, size.width(), 3)
        ]
        taken = painter.fontMetrics().horizontalAdvance(figures) + 14
        font.setPixelSize(16 if size.width() > 640 else 13)
        painter.setFont(font)
        write(painter, line.adjusted(0, 0, -taken, 0), caption, theme.text, bold=True)
        painter.setFont(usual)
        write(painter, line, figures, theme.muted, 1)
        for note in notes:
            line.translate(0, line.height())
            write(painter, line, note, theme.muted)
        top = _CAPTION + line.height() * (len(notes) - 1)
        box = QRectF(0, top, size.width(), size.height() - top)
        if curve:
            draw_figure(painter, box.adjusted(0.62 * box.width(), 0, 0, 0), curve, theme)
            box.setWidth(0.62 * box.width() - 18)
        draw_figure(painter, box, plot, theme)

    return Figure(caption, paint)
