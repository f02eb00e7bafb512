"""`centroid-lab cluster`: one clustering of a table."""

import argparse
import math
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.silhouette_bars import find_bars, silhouette_notes
from ..base.formatting import show, show_within
from ..base.jobs import Work, finish
from ..base.messages import Message, Problem, fill
from ..base.parameters import parameters_of
from ..base.text import listed
from ..data.column import Use
from ..data.table import Table
from ..methods.clustering import LEFT_OUT
from ..methods.protocol import Capability
from ..methods.table import DEFAULT, METHODS
from ..model import edits
from ..model.project import PROJECT_ENDING, Center, Project
from ..model.result import Result
from ..model.settings import Settings, all_parameters
from ..model.solve import solve, space_of
from . import auto, common, map_option, profile, stability
from .common import Answer, ProgressLine

HELP = "cluster a table"


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_settings(parser, ["k"])
    common.add_data_options(parser)
    common.add_settings(parser, ["method"], (auto.KEY,))
    added = "k", "scale", "missing", "seed", "method"
    common.add_settings(parser, [name for name in all_parameters() if name not in added])
    parser.add_argument(
        "--centers",
        metavar='"11,7;3,9"',
        help="Starting centers in the data's own units. Sets k, and means one plain run.",
    )
    parser.add_argument("--labels", action="store_true", help="Add each row's cluster.")
    parser.add_argument("--steps", action="store_true", help="Add each half-step.")
    parser.add_argument("--silhouette", action="store_true", help="Add the exact mean silhouette.")
    profile.add_option(parser)
    stability.add_option(parser)
    map_option.add_option(parser)
    common.add_export_options(
        parser,
        "By its ending: the labeled table (.csv, .xlsx), a project (.centroid), a script (.py) "
        "or slides (.pptx).",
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
    is_auto = options.method == auto.KEY
    given = auto.given_settings(options) if is_auto else _given(options, positions)
    _check_out(options, None)
    project, notes = common.load_project(options, progress)
    _check_out(options, project.table)
    project = _with_options(project, given, positions)
    space = finish(space_of(project), progress)
    if is_auto:
        result, choice = auto.find_result(project, space, options.k, progress)
        return result, [choice, *notes, *space.notes]
    return finish(solve(project, space), progress), [*notes, *space.notes]


def describe(
    options: argparse.Namespace, result: Result, notes: list[Message], progress: ProgressLine
) -> Answer:
    """Return the command's JSON for a result, and write the file that `--out` names."""
    space, settings = result.space, result.project.settings
    notes += [*result.model.notes, *result.merge_notes]
    own = space.to_own_units(result.centers)
    centers = own.astype(object)
    centers[~np.isfinite(own)] = None
    answer: Answer = {
        "rows": len(space.table),
        "columns": space.names,
        "log_columns": list(compress(space.names, space.logarithms.taken)),
        "k": result.k,
        "method": settings.method,
        "sizes": result.sizes.tolist(),
        "noise": result.noise,
        "outliers": (space.outliers + 1).tolist(),
        "names": list(map(str, result.names)),
        "centers": centers.tolist(),
        "inertia": result.inertia,
        "iterations": result.model.iterations,
        "converged": result.model.is_converged,
        **result.model.summary(space),
    }
    notes += _unused_settings(options, result.project) + common.unused_distances(options)
    notes += result.model.warnings
    if any(result.descriptions):
        answer["descriptions"] = result.descriptions
    if options.labels:
        labels = result.row_labels
        answer["labels"] = np.where(labels == LEFT_OUT, None, labels + 1).tolist()  # type: ignore[call-overload]
    if options.steps:
        answer["steps"] = [frame.to_json(space) for frame in result.model.frames[1:]]
    if options.silhouette:
        bars = finish(find_bars(result, exact=True), progress)
        answer["silhouette"] = None if isinstance(bars, Message) else bars.mean
        notes += [Message("no_silhouette", reason=bars)] if isinstance(bars, Message) else []
        notes += silhouette_notes(result, result.project.method)
    if options.profile:
        answer |= profile.profile_json(finish(result.profile(), progress))
    if options.stability:
        found = finish(result.stability(), progress)
        keys, caveats = stability.describe(found, space, with_rows=options.labels)
        answer, notes = answer | keys, notes + caveats
    if options.map:
        answer |= map_option.describe(space, notes, progress)
    if options.out:
        finish(_write(options, result), progress)
    return answer | {"notes": common.notes_json(notes)}


def _given(options: argparse.Namespace, positions: list[list[float]] | None) -> dict[str, Any]:
    """Return the settings that the options name or imply."""
    given = common.given_settings(options)
    if positions and given.setdefault("k", len(positions)) != len(positions):
        raise Problem("k_conflict", k=given["k"], count=len(positions))
    if "method" not in given:
        given |= implied_method(given, common.is_project(options.file))
    if positions:
        given.setdefault("method", DEFAULT.key)
    for method in (
        [METHODS[given["method"]]] if given.get("method") in METHODS else METHODS.values()
    ):
        given = {**method.implied(given), **given}
    settings = Settings(**given)  # so that a bad option is refused before the file is read
    if "k" not in given and METHODS[settings.method].has_k and not common.is_project(options.file):
        if not (automatic := METHODS[settings.method].without_k()):
            raise Problem("k_missing")
        given = {**automatic, **given}
    if positions and Capability.PLACE_CENTERS not in settings.capabilities_of(settings.method):
        raise Problem("centers_unused", method=settings.method)
    return given


def implied_method(given: dict[str, Any], has_method: bool) -> dict[str, str]:
    """Return the method that the options single out, if any. Ask for one where that is unclear.

    A project `has_method` already, which an option of several methods leaves as it is.
    """
    owners = {
        name: [key for key, method in METHODS.items() if name in parameters_of(method.params_type)]
        for name in given
    }
    owners = {name: keys for name, keys in owners.items() if keys and DEFAULT.key not in keys}
    chosen = {keys[0] for keys in owners.values() if len(keys) == 1}
    if len(chosen) > 1 or (owners and not chosen and not has_method):
        keys = dict.fromkeys(key for keys in owners.values() for key in keys)
        raise Problem(
            "method_unclear", options=", ".join(map(common.flag, owners)), known=", ".join(keys)
        )
    return {"method": chosen.pop()} if chosen else {}


def _with_options(
    project: Project, given: dict[str, Any], positions: list[list[float]] | None
) -> Project:
    """Apply the options. Another k, method or way of starting ends a project's own start."""
    is_other = any(given[name] != project.settings[name] for name in given.keys() & {"k", "method"})
    project = edits.with_settings(project, given)
    if positions:
        return edits.with_centers(project, _place(positions, project))
    return edits.with_automatic_start(project) if is_other or "search" in given else project


def _unused_settings(options: argparse.Namespace, project: Project) -> list[Message]:
    """Return a note for each option that was given and has no effect."""
    if options.method == auto.KEY:
        return auto.unused_options(options)
    causes = project.unused_settings | ({"init": "centers"} if options.centers else {})

    def describe(cause: str) -> str:
        if cause == "centers":
            return "with --centers" if options.centers else "with the project's starting centers"
        if cause == "method":
            return f"on {project.method.title}"
        return f"with {common.flag(cause)} {project.settings[cause]}"

    given = common.given_settings(options)
    return [common.option_unused(name, describe(causes[name])) for name in given if name in causes]


def _place(positions: list[list[float]], project: Project) -> tuple[Center, ...]:
    for index, position in enumerate(positions):
        if len(position) != len(project.feature_indices):
            known = listed([project.table.features[i].name for i in project.feature_indices])
            raise Problem("center_size", center=index + 1, found=len(position), known=known)
    return tuple(Center(np.array(position), i) for i, position in enumerate(positions))


def _check_out(options: argparse.Namespace, table: Table | None) -> None:
    """Refuse an `--out` that cannot be written: before the file is read, and again after."""
    if options.out is None:
        return
    from ..io.exports.table_export import ENDINGS, check_target

    endings = (*ENDINGS, PROJECT_ENDING, ".py", ".pptx")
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
            usual = edits.opened(project.table, project.settings)
            is_clustered = (
                usual.classes is not None and project.column_uses[usual.classes] is Use.CLUSTER
            )
            project = replace(
                project, captions=usual.captions, classes=None if is_clustered else usual.classes
            )
        solution = replace(result.to_save(), colors=tuple(result.unmerged.colors.tolist()))
        return write_project(path, project, solution)
    if path.suffix.lower() == ".py":
        from ..io.exports.script import export_script

        return export_script(path, result)
    if path.suffix.lower() == ".pptx":
        from ..io.exports.slides.content import export_slides

        return export_slides(path, result)
    from ..io.exports.table_export import export_table

    return export_table(
        path, result, all_distances=options.all_distances, stability=options.stability
    )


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


def report(answer: Answer) -> list[str]:
    ending = "{ending} after {i:,} {i:iteration|iterations} with inertia {inertia}."
    headline = fill(
        "{k:,} {k:cluster|clusters} of {n:,} {n:row|rows}"
        + (", of which {noise:,} {noise:is|are} noise. " if answer["noise"] else ". ")
        + (ending if answer["iterations"] else "The inertia is {inertia}."),
        k=answer["k"],
        n=sum(answer["sizes"]) + answer["noise"],
        noise=answer["noise"],
        ending="Converged" if answer["converged"] else "Stopped",
        i=answer["iterations"],
        inertia=show(answer["inertia"], 8),
    )
    columns = [
        ["cluster", *map(str, range(1, answer["k"] + 1))],
        ["size", *(f"{size:,}" for size in answer["sizes"])],
    ]
    for name, values in zip(
        answer["columns"],
        np.array(answer["centers"], float).reshape(-1, len(answer["columns"])).T,
        strict=True,
    ):
        title = (
            str(Message("heading_logarithm", column=name))
            if name in answer["log_columns"]
            else name
        )
        columns.append([title, *(show_within(value, np.ptp(values)) for value in values)])
    table = common.aligned(list(zip(*columns, strict=True)))
    lines = [headline, "", *common.named_rows(table, answer["names"])]
    for line in METHODS[answer["method"]].summary_lines(answer):
        lines += ["", line]
    if answer.get("silhouette") is not None:
        lines += ["", f"Mean silhouette: {answer['silhouette']:z.4f}"]
    if "profile" in answer:
        lines += ["", *profile.profile_report(answer)]
    lines += stability.report(answer)
    if "steps" in answer:
        lines += ["", *_steps_table(answer["steps"])]
    if "labels" in answer:
        lines += ["", common.labels_line(answer["labels"])]
    return lines + map_option.report(answer)


def _steps_table(steps: list[dict[str, Any]]) -> list[str]:
    """Return each step's phase and inertia, or its other numbers if it has no inertia."""
    keys = [key for step in steps for key, value in step.items() if isinstance(value, int | float)]
    keys = ["inertia"] if "inertia" in keys else list(dict.fromkeys(keys))
    rows = [[step["phase"], *(show(step.get(key), 8) for key in keys)] for step in steps]
    return common.aligned([["step", *(key.replace("_", "-") for key in keys)], *rows])
