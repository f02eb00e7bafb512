"""The rows of a workbook's further sheets: the clusters' profiles, and the settings."""

import math
from dataclasses import asdict

import numpy as np

from ..analysis.descriptions import describing_slots
from ..analysis.rules import Rule, find_rule
from ..arrays import Floats
from ..data.column import Role
from ..data.space import Space
from ..data.table import Table
from ..jobs import Work
from ..problems import Note, Progress
from ..version import VERSION
from .labeled_means import labeled_means
from .labelled import Labelled, Say, distinct

Cell = str | float | tuple[float, str]  # the last is a number with its format
_Setting = tuple[Note, Note | str | float]
_PERCENT = "0.0%"
_HEADINGS = "cluster", "name", "size", "share"
_RULE_HEADINGS = "apart", "rule", "accuracy", "precision", "recall"
_MOST_APART, _LEAST_SHIFT = 3, 0.2


def profile_rows(labelled: Labelled, say: Say, most_columns: int) -> Work[list[list[Cell]]]:
    """Return the headings, a row for each cluster, and one for all rows. All are of `labelled`.

    Describing columns are added while the sheet stays within `most_columns`.
    """
    result, space, table = labelled.result, labelled.result.space, labelled.result.space.table
    d, n = len(space.slots), len(labelled.rows)
    room = max(0, most_columns - d - len(_HEADINGS + _RULE_HEADINGS))
    slots = [*space.slots, *describing_slots(table, result.project.describing_columns)[:room]]
    means = yield from labeled_means(labelled, slots)
    shown = [i for i, mean in enumerate(means.values[-1]) if i < d or math.isfinite(mean)]
    slots, values = [slots[i] for i in shown], means.values[:, shown]
    describing = (Note("heading_describes", column=table.features[s].name) for s in slots[d:])
    names = [*space.names, *map(say, describing)]
    ours = distinct(names, [say(Note(f"heading_{h}")) for h in _HEADINGS + _RULE_HEADINGS])
    before, after = ours[len(names) : -len(_RULE_HEADINGS)], ours[-len(_RULE_HEADINGS) :]
    rows: list[list[Cell]] = [[*before, *names, *after]]
    sizes = np.bincount(labelled.labels, minlength=len(result.names)).tolist()
    for cluster, size in enumerate(sizes):
        yield Progress(Note("describing"), cluster / len(sizes))
        about: list[Cell] = [cluster + 1, say(result.names[cluster]), size, _share(size, n)]
        apart = _apart(space, means.shifts[cluster, :d], say) if size else ""
        rule = _rule_cells(labelled, cluster, say)
        rows.append([*about, *_mean_cells(table, slots, values[cluster]), apart, *rule])
    title = say(Note("all_new_rows" if labelled.is_new else "all_rows"))
    overall, blanks = _mean_cells(table, slots, values[-1]), [""] * len(_RULE_HEADINGS)
    return [*rows, ["", title, n, _share(n, n), *overall, *blanks]]


def _share(size: int, total: int) -> Cell:
    return (size / total, _PERCENT) if total else ""


def _rule_cells(labelled: Labelled, cluster: int, say: Say) -> list[Cell]:
    """Return the cluster's rule, and how well it fits the rows of `labelled`."""
    result, members = labelled.result, labelled.labels == cluster
    rule = find_rule(result.space, result.labels == cluster)
    if rule is None or not members.any():
        return [say(rule.text if rule else Note("rule_none")), "", "", ""]
    if labelled.is_new:
        rule = Rule.scored(rule.text, rule.limits, labelled.points, members)
    return [say(rule.text), *((share, _PERCENT) for share in rule.figures.values())]


def _mean_cells(table: Table, slots: list[int], means: Floats) -> list[Cell]:
    cells: list[Cell] = []
    for slot, value in zip(slots, means.tolist(), strict=True):
        _, column, level = table.features[slot]
        if level is not None or column.role is Role.FLAG:
            cells.append((value, _PERCENT))
        elif column.role is Role.DATE:
            cells.append(table.show(slot, value))
        else:  # with all its digits, but showing those that the window shows
            shown = table.show(slot, value)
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


def settings_rows(labelled: Labelled, say: Say) -> list[list[Cell]]:
    """Return the settings. With new rows, what is said of the clustered file is marked so."""
    result = labelled.result
    space, table, project = result.space, result.space.table, result.project
    embedding, logged = result.solution.embedding, space.logarithms.taken

    def of_clustered_file(*rows: _Setting) -> list[_Setting]:
        return [(Note("about_original", setting=a) if labelled.is_new else a, b) for a, b in rows]

    rows: list[_Setting] = [(Note("heading_setting"), Note("heading_value"))]
    if labelled.is_new:
        rows += [*_file_rows(labelled.table), (Note("about_labeled"), len(labelled.rows))]
        rows += [(Note("about_note"), note) for note in labelled.notes]
    rows += [
        *of_clustered_file(*_file_rows(table), (Note("about_clustered"), len(space.labeled_rows))),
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
    rows += of_clustered_file(
        (Note("about_inertia"), result.inertia if math.isfinite(result.inertia) else ""),
        (Note("about_iterations"), result.solution.frames[-1].iteration),
        *((Note("about_note"), note) for note in notes),
    )
    rows.append((Note("about_program"), f"Centroid Lab {VERSION}"))
    return [[say(name), say(v) if isinstance(v, Note) else v] for name, v in rows]


def _file_rows(table: Table) -> list[_Setting]:
    """Return a table's name, how it was read, and its length."""
    read = {name: value for name, value in asdict(table.source.found).items() if value is not None}
    if read.get("delimiter") in ("\t", " "):
        read["delimiter"] = Note(
            "delimiter_tab" if read["delimiter"] == "\t" else "delimiter_space"
        )
    return [
        (Note("about_data"), table.name),
        *((Note(f"about_{name}"), value) for name, value in read.items() if value != ""),
        (Note("about_rows"), len(table)),
    ]
