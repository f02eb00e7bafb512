"""The rows of a workbook's further sheets: the clusters' profiles, and the settings."""

import math
from dataclasses import asdict

import numpy as np

from core.analysis.names import deviations_from_mean
from core.analysis.rules import find_rule
from core.analysis.scores import overall_mean
from core.arrays import Floats
from core.data.column import Role
from core.data.space import Space
from core.files.labelled import Say, distinct
from core.jobs import Work
from core.problems import Note, Progress
from core.result import Result
from core.version import VERSION

Cell = str | float | tuple[float, str]  # the last is a number with its format
_PERCENT = "0.0%"
_HEADINGS = "cluster", "name", "size", "share"
_RULE_HEADINGS = "apart", "rule", "accuracy", "precision", "recall"
_MOST_APART, _LEAST_SHIFT = 3, 0.2


def profile_rows(result: Result, say: Say) -> Work[list[list[Cell]]]:
    """The headings, a row for each cluster, and one for all the rows."""
    space, sizes, n = result.space, result.sizes.tolist(), int(result.sizes.sum())
    names = list(map(say, space.titles))
    own = distinct(names, [say(Note(f"heading_{h}")) for h in _HEADINGS + _RULE_HEADINGS])
    d = len(space.slots)
    rows: list[list[Cell]] = [[*own[d : d + len(_HEADINGS)], *own[:d], *own[d + len(_HEADINGS) :]]]
    shifts = deviations_from_mean(space, result.centers, result.point_counts)
    for cluster, (size, center) in enumerate(zip(sizes, result.centers, strict=True)):
        yield Progress(Note("describing"), cluster / len(sizes))
        described: list[Cell] = [say(Note("rule_none")), "", "", ""]
        if rule := find_rule(space, result.labels == cluster):
            described = [say(rule.text), *((share, _PERCENT) for share in rule.figures.values())]
        about: list[Cell] = [cluster + 1, say(result.names[cluster]), size, (size / n, _PERCENT)]
        apart = _apart(space, shifts[cluster], say)
        rows.append([*about, *_in_own_units(space, center), apart, *described])
    mean = _in_own_units(space, overall_mean(result.centers, result.point_counts))
    blanks = [""] * len(_RULE_HEADINGS)
    rows.append(["", say(Note("all_rows")), n, (1.0, _PERCENT), *mean, *blanks])
    if space.has_filled_cells:  # under the rule, whose column is wide
        rows[-1][-len(_RULE_HEADINGS) + 1] = say(Note("centers_filled"))
    return rows


def _in_own_units(space: Space, point: Floats) -> list[Cell]:
    cells: list[Cell] = []
    for slot, value in zip(space.slots, space.to_own_units(point).tolist(), strict=True):
        _, column, level = space.table.features[slot]
        if level is not None or column.role is Role.FLAG:
            cells.append((value, _PERCENT))
        elif column.role is Role.DATE:
            cells.append(space.table.show(slot, value))
        else:  # with all its digits, but showing those that the window shows
            shown = space.table.show(slot, value)
            places = len(shown.partition(".")[2])
            cells.append(value if "e" in shown else (value, f"{0:.{places}f}"))
    return cells


def _apart(space: Space, shifts: Floats, say: Say) -> str:
    order = np.argsort(-np.abs(shifts), kind="stable")[:_MOST_APART].tolist()
    names = space.names
    notes = [
        Note("apart_by", column=names[index], shift=float(shifts[index]))
        for index in order
        if abs(shifts[index]) >= _LEAST_SHIFT
    ]
    return "; ".join(map(say, notes)) or say(Note("name_average"))


def settings_rows(result: Result, say: Say) -> list[list[Cell]]:
    space, table, project = result.space, result.space.table, result.project
    embedding, logged = result.solution.embedding, space.logarithms.taken
    read = {name: value for name, value in asdict(table.source.found).items() if value is not None}
    if read.get("delimiter") in ("\t", " "):
        read["delimiter"] = Note(
            "delimiter_tab" if read["delimiter"] == "\t" else "delimiter_space"
        )
    rows: list[tuple[Note, Note | str | float]] = [
        (Note("heading_setting"), Note("heading_value")),
        (Note("about_data"), table.name),
        *((Note(f"about_{name}"), value) for name, value in read.items() if value != ""),
        (Note("about_rows"), len(table)),
        (Note("about_clustered"), len(space.labeled_rows)),
        *(
            (
                Note("about_column"),
                Note("column_logged", column=c.name) if logged[own[0]] else c.name,
            )
            for c, own in space.dimensions.items()
        ),
    ]
    for name in project.settings_that_count:
        value = getattr(project.settings, name)  # as the command line spells it
        if name == "init" and project.start is not None:
            value = project.start_kind.note
        rows.append((Note(f"about_{name}"), value))
    notes = [*table.notes, *space.notes, *(embedding.notes if embedding else ())]
    rows += [
        (Note("about_inertia"), result.inertia if math.isfinite(result.inertia) else ""),
        (Note("about_iterations"), result.solution.frames[-1].iteration),
        *((Note("about_note"), note) for note in notes),
        (Note("about_program"), f"Centroid Lab {VERSION}"),
    ]
    return [[say(name), say(v) if isinstance(v, Note) else v] for name, v in rows]
