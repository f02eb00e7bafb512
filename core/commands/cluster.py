"""`centroid-lab cluster`: one clustering of a table."""

import argparse
import math
from collections.abc import Sequence

import numpy as np

from core.algorithms.frames import Ending, Frame
from core.commands import common
from core.commands.common import Answer, ProgressLine
from core.data.space import Space
from core.digits import show, show_within
from core.jobs import finish
from core.methods import solve
from core.parameters import Settings
from core.problems import Note, Problem, fill
from core.project import Center, Project

HELP = "cluster a table"


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_settings(parser, ["k"])
    common.add_data_options(parser)
    common.add_settings(parser, ["method", "affinity", "neighbors", "gamma", "assign_labels"])
    parser.add_argument(
        "--centers",
        metavar='"11,7;3,9"',
        help="Starting centers in the data's own units. Sets k, and means one plain Lloyd run.",
    )
    common.add_settings(parser, ["init", "search", "restarts", "max_iter", "tol"])
    parser.add_argument("--labels", action="store_true", help="Add each row's cluster.")
    parser.add_argument("--steps", action="store_true", help="Add each half-step.")
    parser.add_argument("--silhouette", action="store_true", help="Add the exact mean silhouette.")


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    positions = None if options.centers is None else _parse_centers(options.centers)
    settings = _settings(options, positions)
    space, notes = common.load_space(options, settings, progress)
    project = Project(space.table, space.slots, settings, placed=_place(positions, space))
    result = finish(solve(project, space), progress)
    frames, embedding = result.solution.frames, result.solution.embedding
    last, is_spectral = frames[-1], embedding is not None
    notes += embedding.notes if embedding else ()
    answer: Answer = {
        "rows": len(space.table),
        "columns": space.names,
        "k": settings.k,
        "sizes": last.sizes.tolist(),
        "centers": [
            list(map(common.defined, c)) for c in space.to_own_units(result.centers).tolist()
        ],
        "inertia": result.inertia,
        "iterations": last.iteration,
        "converged": last.ending is not Ending.LIMIT,
    }
    notes += _unused_options(options, settings) + _run_notes(frames, settings)
    if options.labels:
        answer["labels"] = space.for_rows((result.labels + 1).astype(object), None).tolist()
    if options.steps:
        answer["steps"] = [_step(None if is_spectral else space, f) for f in frames[1:]]
    if options.silhouette:
        from core.analysis.silhouette import silhouettes, why_undefined

        labels = result.labels
        reason, exactly = why_undefined(labels), silhouettes(space.points, labels, len(labels))
        answer["silhouette"] = None if reason else finish(exactly, progress).mean
        notes += [Note("no_silhouette", reason=reason)] if reason else []
        notes += [Note("silhouette_misleads")] if is_spectral else []
    return answer | {"notes": common.notes_json(notes)}


def _settings(options: argparse.Namespace, positions: list[list[float]] | None) -> Settings:
    given = common.given_settings(options)
    if positions and given.setdefault("k", len(positions)) != len(positions):
        raise Problem("k_conflict", k=given["k"], count=len(positions))
    if "k" not in given:
        raise Problem("k_missing")
    if "restarts" in given:
        given.setdefault("search", "restarts")
    for option, affinity in (("neighbors", "nearest_neighbors"), ("gamma", "rbf")):
        if option in given:
            given.setdefault("affinity", affinity)
    if "affinity" in given or "assign_labels" in given:
        given.setdefault("method", "spectral")
    if positions and given.get("method") == "spectral":
        raise Problem("spectral_centers")
    return Settings(**given)


def _place(positions: list[list[float]] | None, space: Space) -> tuple[Center, ...] | None:
    if positions is None:
        return None
    for index, position in enumerate(positions):
        if len(position) != len(space.slots):
            known = common.listed(space.names)
            raise Problem("center_size", center=index + 1, found=len(position), known=known)
    return tuple(Center(np.array(position), i) for i, position in enumerate(positions))


def _parse_centers(text: str) -> list[list[float]]:
    positions = []
    for part in text.strip().rstrip(";").split(";"):
        try:
            positions.append([float(value) for value in part.split(",")])
        except ValueError:
            raise Problem("bad_centers", text=part) from None
        if not all(map(math.isfinite, positions[-1])):
            raise Problem("bad_centers", text=part)
    return positions


def _step(space: Space | None, frame: Frame) -> Answer:
    """With no `space`, the centers are in the embedding."""
    centers = space.to_own_units(frame.centers) if space else frame.centers
    return {
        "phase": frame.phase.value,
        "centers": centers.tolist() if frame.phase.has_centers else None,
        "inertia": common.defined(frame.inertia),
        "changed": frame.changed,
        "refilled": [center + 1 for center, _ in frame.refilled],
    }


def _unused_options(options: argparse.Namespace, settings: Settings) -> list[Note]:
    when = {"restarts": f"with --search {settings.search}"} if settings.search != "restarts" else {}
    for option, affinity in (("neighbors", "nearest_neighbors"), ("gamma", "rbf")):
        when |= (
            {option: f"with --affinity {settings.affinity}"}
            if settings.affinity != affinity
            else {}
        )
    if options.centers is not None:
        when |= dict.fromkeys(("init", "search", "restarts"), "with --centers")
    if settings.method == "kmeans":
        when |= dict.fromkeys(("affinity", "neighbors", "gamma", "assign_labels"), "on k-means")
    given = [name for name in when if getattr(options, name) is not None]
    return [Note("option_unused", option="--" + n.replace("_", "-"), when=when[n]) for n in given]


def _run_notes(frames: Sequence[Frame], settings: Settings) -> list[Note]:
    refilled = sorted({center for frame in frames for center, _ in frame.refilled})
    notes = [Note("center_refilled", center=center + 1) for center in refilled]
    if empty := int((frames[-1].sizes == 0).sum()):
        notes.append(Note("empty_clusters", count=empty))
    if frames[-1].ending is Ending.LIMIT:
        notes.append(Note("iteration_limit", limit=settings.max_iter))
    elif frames[-1].ending is Ending.TOLERANCE:
        notes.append(Note("within_tolerance", tol=settings.tol))
    return notes


def report(answer: Answer) -> list[str]:
    headline = fill(
        "{k:,} {k:cluster|clusters} of {n:,} {n:row|rows}. {ending} after {i:,} "
        "{i:iteration|iterations} with inertia {inertia}.",
        k=answer["k"],
        n=sum(answer["sizes"]),
        ending="Converged" if answer["converged"] else "Stopped",
        i=answer["iterations"],
        inertia=show(answer["inertia"], 8),
    )
    columns = [
        ["cluster", *map(str, range(1, answer["k"] + 1))],
        ["size", *(f"{size:,}" for size in answer["sizes"])],
    ]
    for name, values in zip(answer["columns"], np.array(answer["centers"], float).T, strict=True):
        columns.append([name, *(show_within(value, np.ptp(values)) for value in values)])
    lines = [headline, "", *common.aligned(list(zip(*columns, strict=True)))]
    if answer.get("silhouette") is not None:
        lines += ["", f"Mean silhouette: {answer['silhouette']:.4f}"]
    if "steps" in answer:
        steps = [[step["phase"], show(step["inertia"], 8)] for step in answer["steps"]]
        lines += ["", *common.aligned([["step", "inertia"], *steps])]
    if "labels" in answer:
        lines += ["", "labels: " + " ".join(str(label or "-") for label in answer["labels"])]
    return lines
