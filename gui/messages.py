"""Sentences for the window: notes from `core`, and what a half-step did."""

import html
from typing import Any

from PySide6.QtCore import QCoreApplication

from core.algorithms.frames import Ending, Frame, Phase
from core.problems import TEMPLATES, Note, fill
from core.scene import Scene


def tr(template: str, **values: Any) -> str:
    """Every string that the window shows passes through here."""
    translated = QCoreApplication.translate("CentroidLab", template)
    return fill(translated, **values) if values else translated


def say(note: Note | str) -> str:
    """A note in the window's language. A string is the user's own, and stays as it is."""
    if isinstance(note, str):
        return note
    values = {name: say(v) if isinstance(v, Note) else v for name, v in note.values.items()}
    return tr(TEMPLATES[note.code], **values)


def as_tooltip(text: str) -> str:
    """Qt takes a tooltip for markup if it looks like markup, so it is made markup that is safe."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def what_happened(scene: Scene) -> str:
    frame = scene.frame
    if frame is None:
        return ""
    if scene.is_preview:
        return tr("Preview of k = {k:,}", k=len(frame.centers))
    if frame.phase is Phase.START:
        return _describe_start(scene)
    if frame.ending is Ending.CONVERGED:
        return tr("Converged after {n:,} {n:iteration|iterations}", n=frame.iteration)
    if frame.ending is Ending.LIMIT:
        return tr("Stopped at the iteration limit")
    if frame.ending is Ending.TOLERANCE:
        return tr("Within the tolerance after {n:,} {n:iteration|iterations}", n=frame.iteration)
    if frame.phase is Phase.MOVE:
        return _describe_move(frame)
    if scene.moment.index == 1:
        return tr("Each point joined its nearest center")
    return tr("{n:,} {n:point|points} changed cluster", n=frame.changed)


def _describe_start(scene: Scene) -> str:
    k, placed = scene.project.settings.k, scene.project.placed
    if not placed:
        return tr("Click to place the starting centers, or press Play")
    if len(placed) < k:
        return tr("{n:,} of {k:,} centers placed. Click again, or press Play", n=len(placed), k=k)
    return tr("{k:,} {k:center|centers} placed. Assign the points, or press Play", k=k)


def _describe_move(frame: Frame) -> str:
    if not frame.refilled:
        return tr("Each center moved to the mean of its points")
    if len(frame.refilled) == 1:
        return tr("Center {n} lost its points and moved", n=frame.refilled[0][0] + 1)
    return tr("{n:,} centers lost their points and moved", n=len(frame.refilled))
