"""What a half-step did, and what the next one will do."""

from core.engine.scene import Scene
from core.methods.lloyd.frames import Ending, Frame, Phase
from core.methods.spectral.embedding import MOST_DRAWN_LINKS, Embedding
from gui.common.messages import say, tr

STEP_NAMES = {
    Phase.GRAPH: "Link neighbors",
    Phase.SPECTRUM: "Find eigenvalues",
    Phase.START: "Embed points",
    Phase.ASSIGN: "Assign points",
    Phase.MOVE: "Move centers",
    Phase.JUMP: "Jump centers",
    Phase.ROTATE: "Turn axes",
    Phase.HOME: "Fly home",
}


def what_happened(scene: Scene) -> str:
    frame = scene.frame
    if frame is None:
        return ""
    if scene.is_preview:
        return tr("Preview of k = {k:,}", k=len(frame.centers))
    if scene.probe:
        cluster = scene.probe.cluster
        return tr(
            "The new row joins cluster {c}: {name}", c=cluster + 1, name=say(scene.names[cluster])
        )
    if scene.embedding and (told := _describe_stage(scene, scene.embedding, frame)):
        return told
    if frame.phase is Phase.START:
        return _describe_start(scene)
    if frame.ending is Ending.CONVERGED:
        return tr("Converged after {n:,} {n:iteration|iterations}", n=frame.iteration)
    if frame.ending is Ending.LIMIT:
        return tr("Stopped at the iteration limit")
    if frame.ending is Ending.TOLERANCE:
        return tr("Within the tolerance after {n:,} {n:iteration|iterations}", n=frame.iteration)
    if frame.phase is Phase.JUMP and scene.run:
        gain = 1 - frame.inertia / scene.run.frames[scene.state.index - 1].inertia
        return tr("Centers jumped, and the inertia fell by {gain:.2g} %", gain=100 * gain)
    if frame.phase is Phase.ASSIGN and not frame.changed:
        return tr("No point changed cluster")
    if frame.phase is Phase.MOVE:
        return _describe_move(frame)
    if scene.state.changed is None:
        return tr("Each point joined its nearest center")
    return tr("{n:,} {n:point|points} changed cluster", n=frame.changed)


def next_step(scene: Scene) -> str:
    """What the next half-step or stage will do."""
    if scene.at_end:
        return tr("Finished")
    frames, index = scene.run.frames if scene.run else (), scene.state.index + 1
    if index < len(frames):
        return tr(STEP_NAMES[frames[index].phase])
    if scene.project.is_spectral:
        return tr(STEP_NAMES[Phase.GRAPH])
    return tr(STEP_NAMES[Phase.MOVE if scene.phase is Phase.ASSIGN else Phase.ASSIGN])


def fanning_note(scene: Scene) -> str:
    """Return the note that must go with a picture of the scene, if its points are fanned out."""
    if not scene.is_heaped:
        return ""
    return tr("Points that fall on one spot are drawn fanned out around it.")


def _describe_stage(scene: Scene, embedding: Embedding, frame: Frame) -> str:
    is_sample = embedding.links_all_pairs(scene.project.settings.affinity)
    if frame.phase is Phase.GRAPH and is_sample:
        return tr("All pairs are linked. Stronger links are more likely to be drawn")
    if frame.phase is Phase.GRAPH:
        links = tr("{n:,} links join the points to their neighbors", n=len(embedding.edges))
        return (
            tr("{links} (some are drawn)", links=links)
            if len(embedding.edges) > MOST_DRAWN_LINKS
            else links
        )
    if (
        frame.phase is Phase.HOME
        and scene.state.labels is not None
        and frame.ending is not Ending.LIMIT
    ):
        cut = len(embedding.cut_by(scene.state.labels))
        if is_sample:
            return tr(
                "The clusters cut {n:,} of the {m:,} sampled {m:link|links}",
                n=cut,
                m=len(embedding.edges),
            )
        return tr("Home again. The clusters cut {n:,} {n:link|links}", n=cut)
    stages = {
        Phase.DATA: "Press Play to link the points to their neighbors",
        Phase.SPECTRUM: "An eigenvector gives well-linked points like values",
        Phase.START: "Each point flew to its values on the eigenvectors",
        Phase.ROTATE: "The axes turned to fit their points",
    }
    return tr(stages[frame.phase]) if frame.phase in stages else ""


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
