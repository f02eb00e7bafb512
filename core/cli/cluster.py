"""`centroid-lab cluster`: one clustering of a table."""

import argparse
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from ..base.formatting import show, show_within
from ..base.jobs import Work, finish
from ..base.messages import Message, Problem, fill
from ..base.parameters import Settings
from ..base.text import listed
from ..data.column import Use
from ..data.space import Space
from ..data.table import Table
from ..methods.lloyd.frames import Ending, Frame
from ..model.edits import opened
from ..model.project import PROJECT_ENDING, Center, Project
from ..model.result import Result
from ..model.solve import solve, space_of
from . import common
from .common import Answer, ProgressLine
from .unused_options import unused_settings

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
    common.add_export_options(
        parser,
        "By its ending: the labeled table (.csv, .xlsx), a project (.centroid) or a script (.py).",
    )
    parser.add_argument(
        "--force",
        action="store_true",
        help="Let --out replace a project that holds names, pins or edited data.",
    )


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    return describe(options, *find_result(options, progress), progress)


def find_result(
    options: argparse.Namespace, progress: ProgressLine
) -> tuple[Result, list[Message]]:
    """Read the data and cluster it. Return the result and the notes so far."""
    positions = None if options.centers is None else _parse_centers(options.centers)
    given = _given(options, positions)
    _check_out(options, None)
    project, notes = common.load_project(options, progress)
    _check_out(options, project.table)
    project = _with_options(project, given, positions)
    space = finish(space_of(project), progress)
    return finish(solve(project, space), progress), [*notes, *space.notes]


def describe(
    options: argparse.Namespace, result: Result, notes: list[Message], progress: ProgressLine
) -> Answer:
    """Return the command's JSON for a result, and write the file that `--out` names."""
    project, space, settings = result.project, result.space, result.project.settings
    frames, embedding = result.solution.frames, result.solution.embedding
    last, is_spectral = frames[-1], embedding is not None
    notes += embedding.notes if embedding else ()
    own = space.to_own_units(result.centers)
    centers = own.astype(object)
    centers[~np.isfinite(own)] = None
    answer: Answer = {
        "rows": len(space.table),
        "columns": space.names,
        "log_columns": list(compress(space.names, space.logarithms.taken)),
        "k": settings.k,
        "method": settings.method,
        "sizes": result.sizes.tolist(),
        "outliers": (space.outliers + 1).tolist(),
        "names": list(map(str, result.names)),
        "centers": centers.tolist(),
        "inertia": result.inertia,
        "iterations": last.iteration,
        "converged": last.ending is not Ending.LIMIT,
    }
    notes += unused_settings(options, project) + common.unused_distances(options)
    notes += _run_notes(frames, settings)
    if options.labels:
        numbers = (
            (result.labels + 1).astype(object),
            None,
            (result.outlier_labels + 1).astype(object),
        )
        answer["labels"] = space.for_rows(*numbers).tolist()
    if options.steps:
        answer["steps"] = [_step(None if is_spectral else space, f) for f in frames[1:]]
    if options.silhouette:
        from ..analysis.silhouette import silhouettes, why_undefined

        labels = result.labels
        reason, exactly = why_undefined(labels), silhouettes(space.points, labels, len(labels))
        answer["silhouette"] = None if reason else finish(exactly, progress).mean
        notes += [Message("no_silhouette", reason=reason)] if reason else []
        notes += [Message("silhouette_misleads")] if is_spectral else []
    if options.out:
        finish(_write(options, result), progress)
    return answer | {"notes": common.notes_json(notes)}


def _given(options: argparse.Namespace, positions: list[list[float]] | None) -> dict[str, Any]:
    """The settings that the options name or imply."""
    given = common.given_settings(options)
    if positions and given.setdefault("k", len(positions)) != len(positions):
        raise Problem("k_conflict", k=given["k"], count=len(positions))
    if "k" not in given and not common.is_project(options.file):
        raise Problem("k_missing")
    if "restarts" in given:
        given.setdefault("search", "restarts")
    for option, affinity in (("neighbors", "nearest_neighbors"), ("gamma", "rbf")):
        if option in given:
            given.setdefault("affinity", affinity)
    if "affinity" in given or "assign_labels" in given:
        given.setdefault("method", "spectral")
    if positions and given.setdefault("method", "kmeans") == "spectral":
        raise Problem("spectral_centers")
    Settings(**given)  # so that a bad option is refused before the file is read
    return given


def _with_options(
    project: Project, given: dict[str, Any], positions: list[list[float]] | None
) -> Project:
    """A project's own start is kept unless the options ask for another, or leave it no meaning."""
    old, settings = project.settings, replace(project.settings, **given)
    changed = {name for name in given if getattr(old, name) != getattr(settings, name)}
    ends_start = bool(
        given.keys() & {"init", "search"}
        or changed & {"k", "method"}
        or (project.is_spectral and changed - {"max_iter", "tol"})
    )
    return replace(
        project,
        settings=settings,
        placed=_place(positions, project) if positions else None if ends_start else project.placed,
        adopted=None if positions or ends_start or changed else project.adopted,
    )


def _place(positions: list[list[float]], project: Project) -> tuple[Center, ...]:
    for index, position in enumerate(positions):
        if len(position) != len(project.feature_indices):
            known = listed(
                [
                    project.table.features[feature_index].name
                    for feature_index in project.feature_indices
                ]
            )
            raise Problem("center_size", center=index + 1, found=len(position), known=known)
    return tuple(Center(np.array(position), i) for i, position in enumerate(positions))


def _check_out(options: argparse.Namespace, table: Table | None) -> None:
    """Before the file is read, and again before it is clustered."""
    if options.out is None:
        return
    from ..io.exports.table_export import ENDINGS, check_target

    endings = (*ENDINGS, PROJECT_ENDING, ".py")
    source = None if table is None else table.source.path
    check_target(options.out, endings, Path(options.file), source)
    if table is not None and options.out.suffix.lower() == ".xlsx":
        from ..io.exports.xlsx import refuse_what_no_sheet_holds

        refuse_what_no_sheet_holds(len(table), len(table.columns))
    if table is not None and common.is_project(options.out) and not options.force:
        from ..io.project.project_file import holds_own_work

        if finish(holds_own_work(options.out, table)):
            raise Problem("project_holds_work", name=options.out.name)


def _write(options: argparse.Namespace, result: Result) -> Work[object]:
    path, project = options.out, result.project
    if common.is_project(path):
        from ..io.project.project_file import write_project

        if not common.is_project(options.file):
            usual = opened(project.table, project.settings)
            is_clustered = (
                usual.classes is not None and project.column_uses[usual.classes] is Use.CLUSTER
            )
            project = replace(
                project, captions=usual.captions, classes=None if is_clustered else usual.classes
            )
        solution = replace(result.to_save(), colors=tuple(result.colors.tolist()))
        return write_project(path, project, solution)
    if path.suffix.lower() == ".py":
        from ..io.exports.script import export_script

        return export_script(path, result)
    from ..io.exports.table_export import export_table

    return export_table(path, result, all_distances=options.all_distances)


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


def _run_notes(frames: Sequence[Frame], settings: Settings) -> list[Message]:
    refilled = sorted({center for frame in frames for center, _ in frame.refilled})
    notes = [Message("center_refilled", center=center + 1) for center in refilled]
    if empty := int((frames[-1].sizes == 0).sum()):
        notes.append(Message("empty_clusters", count=empty))
    if frames[-1].ending is Ending.LIMIT:
        notes.append(Message("iteration_limit", limit=settings.max_iter))
    elif frames[-1].ending is Ending.TOLERANCE:
        notes.append(Message("within_tolerance", tol=settings.tol))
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
        title = (
            str(Message("heading_logarithm", column=name))
            if name in answer["log_columns"]
            else name
        )
        columns.append([title, *(show_within(value, np.ptp(values)) for value in values)])
    table = common.aligned(list(zip(*columns, strict=True)))
    lines = [headline, "", *common.named_rows(table, answer["names"])]
    if answer.get("silhouette") is not None:
        lines += ["", f"Mean silhouette: {answer['silhouette']:z.4f}"]
    if "steps" in answer:
        steps = [[step["phase"], show(step["inertia"], 8)] for step in answer["steps"]]
        lines += ["", *common.aligned([["step", "inertia"], *steps])]
    if "labels" in answer:
        lines += ["", common.labels_line(answer["labels"])]
    return lines
