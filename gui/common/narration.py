"""The captions that say what a frame did, and what the next one will do."""

from functools import partial

from core.engine.scene import Scene
from core.methods.protocol import NOISE, Capability
from gui.common.messages import name_of_row, say, tr


def what_happened(scene: Scene) -> str:
    if scene.frame is None:
        return ""
    if scene.is_preview:
        return tr("Preview of k = {k:,}", k=len(scene.sizes))
    if scene.probe and scene.probe.cluster == NOISE:
        return tr("The new row would be noise")
    if scene.probe:
        name = say(scene.names[scene.probe.cluster])
        return tr("The new row joins cluster {c}: {name}", c=scene.probe.cluster + 1, name=name)
    caption = scene.frame.caption(scene.labels)
    if scene.project.captions is not None:
        caption = scene.frame.caption_with_names(partial(name_of_row, scene.project)) or caption
    return say(caption) if caption else _describe_start(scene)


def next_step(scene: Scene) -> str:
    """Return the text of the step button."""
    if scene.at_end:
        return tr("Finished")
    frames, index = scene.run.frames if scene.run else (), scene.state.index + 1
    return say(frames[index].step if index < len(frames) else scene.project.method.steps[0])


def position(scene: Scene) -> str:
    """Return how far the run has come, with its objective."""
    if not (scene.frame and scene.space) or scene.is_preview:
        return ""
    last = f"{scene.model.frames[-1].iteration:,}" if scene.model else "…"
    return say(scene.frame.status(scene.space, last) or "")


def fanning_note(scene: Scene) -> str:
    """Return the note that must go with a picture of the scene, if its points are fanned out."""
    if not scene.is_collapsed:
        return ""
    return tr("Points that fall on one spot are drawn fanned out around it.")


def _describe_start(scene: Scene) -> str:
    k, placed = scene.project.settings.k, scene.project.placed
    if not placed:
        return tr("Click to place the starting centers, or press Play")
    if len(placed) < k:
        return tr("{n:,} of {k:,} centers placed. Click again, or press Play", n=len(placed), k=k)
    if scene.project.can(Capability.PLACE_CENTERS) and not scene.project.can(Capability.LLOYD):
        return tr("{k:,} {k:center|centers} placed. Take a step, or press Play", k=k)
    return tr("{k:,} {k:center|centers} placed. Assign the points, or press Play", k=k)
