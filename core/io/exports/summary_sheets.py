"""Build the rows of an exported workbook's Profiles and Settings sheets."""

import math
from dataclasses import asdict

import numpy as np

from ...analysis.descriptions import describing_features
from ...analysis.rules import Rule, find_rule
from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.column import Role
from ...data.space import Space
from ...data.table import Table
from ...model.settings import all_parameters
from ...version import VERSION
from .labeled_means import labeled_means
from .labeled_table import LabeledTable, Say, distinct

Cell = str | float | tuple[float, str]  # a tuple is a number and its Excel number format
_Setting = tuple[Message, Message | str | float]
_PERCENT = "0.0%"
_HEADINGS = "cluster", "name", "size", "share"
_RULE_HEADINGS = "apart", "rule", "accuracy", "precision", "recall"
_MOST_APART, _LEAST_SHIFT = 3, 0.2


def profile_rows(labeled: LabeledTable, say: Say, most_columns: int) -> Work[list[list[Cell]]]:
    """Return the Profiles sheet: headings, a row per cluster, a total, and a row for any noise.

    Every figure is computed from the rows of `labeled`.
    Describing columns are added while the sheet stays within `most_columns`.
    """
    result, space, table = labeled.result, labeled.result.space, labeled.result.space.table
    d, n = len(space.feature_indices), len(labeled.rows)
    room = max(0, most_columns - d - len(_HEADINGS + _RULE_HEADINGS))
    feature_indices = [
        *space.feature_indices,
        *describing_features(table, result.project.describing_columns)[:room],
    ]
    means = yield from labeled_means(labeled, feature_indices)
    shown = [i for i, mean in enumerate(means.values[-1]) if i < d or math.isfinite(mean)]
    feature_indices, values = [feature_indices[i] for i in shown], means.values[:, shown]
    describing = (
        Message("heading_describes", column=table.features[s].name) for s in feature_indices[d:]
    )
    names = [*space.names, *map(say, describing)]
    ours = distinct(names, [say(Message(f"heading_{h}")) for h in _HEADINGS + _RULE_HEADINGS])
    before, after = ours[len(names) : -len(_RULE_HEADINGS)], ours[-len(_RULE_HEADINGS) :]
    rows: list[list[Cell]] = [[*before, *names, *after]]
    sizes = labeled.sizes.tolist()
    for cluster, size in enumerate(sizes):
        yield Progress(Message("describing"), cluster / len(sizes))
        about: list[Cell] = [cluster + 1, say(result.names[cluster]), size, _share(size, n)]
        apart = _apart(space, means.shifts[cluster, :d], say) if size else ""
        rule = _rule_cells(labeled, cluster, say)
        rows.append([*about, *_mean_cells(table, feature_indices, values[cluster]), apart, *rule])
    title = say(Message("all_new_rows" if labeled.is_new else "all_rows"))
    overall, blanks = _mean_cells(table, feature_indices, values[-1]), [""] * len(_RULE_HEADINGS)
    rows.append(["", title, n - labeled.noise, _share(n - labeled.noise, n), *overall, *blanks])
    noise: list[Cell] = [0, say(Message("noise")), labeled.noise, _share(labeled.noise, n)]
    return [*rows, noise + [""] * (len(overall) + len(blanks))] if labeled.noise else rows


def _share(size: int, total: int) -> Cell:
    return (size / total, _PERCENT) if total else ""


def _rule_cells(labeled: LabeledTable, cluster: int, say: Say) -> list[Cell]:
    """Return the cluster's rule, and its accuracy, precision and recall on `labeled`."""
    result, members = labeled.result, labeled.labels == cluster
    rule = find_rule(result.space, result.labels == cluster)
    if rule is None or not members.any():
        return [say(rule.text if rule else Message("rule_none")), "", "", ""]
    if labeled.is_new:
        rule = Rule.scored(rule.text, rule.limits, labeled.points, members)
    return [say(rule.text), *((share, _PERCENT) for share in rule.figures.values())]


def _mean_cells(table: Table, feature_indices: list[int], means: Floats) -> list[Cell]:
    """Format each feature's mean as a percentage, a date or a number."""
    cells: list[Cell] = []
    for feature_index, value in zip(feature_indices, means.tolist(), strict=True):
        _, column, level = table.features[feature_index]
        if level is not None or column.role is Role.FLAG:
            cells.append((value, _PERCENT))
        elif column.role is Role.DATE:
            cells.append(table.show(feature_index, value))
        else:  # store the full value, formatted to the decimals that the window shows
            shown = table.show(feature_index, value)
            places = len(shown.partition(".")[2])
            cells.append(value if "e" in shown else (value, f"{0:.{places}f}"))
    return cells


def _apart(space: Space, shifts: Floats, say: Say) -> str:
    """Describe the columns in which a cluster differs most from the overall mean."""
    order = np.argsort(-np.abs(shifts), kind="stable")[:_MOST_APART].tolist()
    names = space.names
    notes = [
        Message("apart_by", column=names[index], shift=float(shifts[index]))
        for index in order
        if abs(shifts[index]) >= _LEAST_SHIFT
    ]
    return "; ".join(map(say, notes)) or say(Message("name_average"))


def settings_rows(labeled: LabeledTable, say: Say) -> list[list[Cell]]:
    """Return the Settings sheet. With new rows, entries about the clustered file are marked."""
    result = labeled.result
    space, table, project = result.space, result.space.table, result.project
    logged, parameters = space.logarithms.taken, all_parameters()

    def of_clustered_file(*rows: _Setting) -> list[_Setting]:
        return [(Message("about_original", setting=a) if labeled.is_new else a, b) for a, b in rows]

    rows: list[_Setting] = [(Message("heading_setting"), Message("heading_value"))]
    if labeled.is_new:
        rows += [*_file_rows(labeled.table), (Message("about_labeled"), len(labeled.rows))]
        rows += [(Message("about_note"), note) for note in labeled.notes]
    rows += [
        *of_clustered_file(
            *_file_rows(table), (Message("about_clustered"), len(space.labeled_rows))
        ),
        *(
            (
                Message("about_column"),
                Message("column_logged", column=c.name) if logged[own[0]] else c.name,
            )
            for c, own in space.dimensions.items()
        ),
    ]
    for name in project.settings_that_count:
        value = project.settings[name]  # as the command line spells it
        if name == "init" and project.start is not None:
            value = project.start_kind.note
        rows.append((Text(parameters[name].label), value))
    notes = [*table.notes, *space.notes, *result.model.notes]
    rows += of_clustered_file(
        (Message("about_inertia"), result.inertia if math.isfinite(result.inertia) else ""),
        (Message("about_iterations"), result.model.iterations),
        *((Message("about_note"), note) for note in notes),
    )
    rows.append((Message("about_program"), f"Centroid Lab {VERSION}"))
    return [[say(name), say(v) if isinstance(v, Message) else v] for name, v in rows]


def _file_rows(table: Table) -> list[_Setting]:
    """Return the entries for a table's name, read options and number of rows."""
    read = {name: value for name, value in asdict(table.source.found).items() if value is not None}
    if read.get("delimiter") in ("\t", " "):
        read["delimiter"] = Message(
            "delimiter_tab" if read["delimiter"] == "\t" else "delimiter_space"
        )
    return [
        (Message("about_data"), table.name),
        *((Message(f"about_{name}"), value) for name, value in read.items() if value != ""),
        (Message("about_rows"), len(table)),
    ]
