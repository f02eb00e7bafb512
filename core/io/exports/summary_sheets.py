"""Build the rows of an exported workbook's Profiles, Segments and Settings sheets."""

import math
from dataclasses import asdict

import numpy as np

from ...analysis.profiles.findings import findings
from ...analysis.profiles.measures import NO_FIGURE, Line, Measure, Unit, lines_of, show_figures
from ...analysis.profiles.records import OVERALL, Profile
from ...analysis.rules import Rule, find_rule
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.table import Table
from ...model.settings import all_parameters
from ...version import VERSION
from .labeled_table import LabeledTable, Say, distinct

Cell = str | float | tuple[float, str]  # a tuple is a number and its Excel number format
_Setting = tuple[Message, Message | str | float]
_PERCENT = "0.0%"
_HEADINGS = "cluster", "name", "size", "share"
_RULE_HEADINGS = "apart", "rule", "accuracy", "precision", "recall"
_STABILITY_HEADINGS = "stability", "verdict"


def profile_rows(
    labeled: LabeledTable, profile: Profile, say: Say, most_columns: int
) -> Work[list[list[Cell]]]:
    """Return the Profiles sheet: headings, a row per cluster, a total, and a row for any noise.

    Every figure is computed from the rows of `labeled`.
    Describing columns are added while the sheet stays within `most_columns`.
    """
    result, n = labeled.result, len(labeled.rows)
    columns = sorted(profile.in_table_order, key=lambda column: not column.is_clustered)
    lines = [
        line
        for column in columns
        if column.is_clustered or column.counts[OVERALL]
        for line in lines_of(profile, column, with_steps=False)
    ]
    last = [*_RULE_HEADINGS, *(_STABILITY_HEADINGS if labeled.stability else ())]
    room = most_columns - len(_HEADINGS) - len(last)
    lines = lines[: max(room, len(result.space.feature_indices))]
    names = [
        line.title
        if line.column.is_clustered
        else say(Message("heading_describes", column=line.title))
        for line in lines
    ]
    means = [_figure_cells(line, Measure.MEAN) for line in lines]
    ours = distinct(names, [say(Message(f"heading_{h}")) for h in [*_HEADINGS, *last]])
    before, after = ours[len(names) : -len(last)], ours[-len(last) :]
    rows: list[list[Cell]] = [[*before, *names, *after]]

    def figures(group: int) -> list[Cell]:
        size = int(profile.sizes[group])
        return [size, _share(size, n), *(cells[group] for cells in means)]

    for cluster in range(profile.k):
        yield Progress(Message("describing"), cluster / profile.k)
        apart = " ".join(say(finding.text) for finding in findings(profile, cluster))
        rule = _rule_cells(labeled, cluster, say)
        rows.append([cluster + 1, say(result.names[cluster]), *figures(cluster), apart, *rule])
        if found := labeled.stability:
            rows[-1] += [(float(found.jaccard[cluster]), "0.00"), say(found.verdicts[cluster].word)]
    title = say(Message("all_new_rows" if labeled.is_new else "all_rows"))
    blanks = [""] * len(last)
    rows.append(["", title, *figures(OVERALL), *blanks])
    if profile.has_noise:
        rows.append([0, say(Message("noise")), *figures(profile.k), *blanks])
    if any(result.descriptions):
        heading = distinct(ours, [say(Text("description"))])[-1]
        for row, text in zip(rows, [heading, *result.descriptions, "", ""], strict=False):
            row.append(text)
    return rows


def comparison_rows(
    labeled: LabeledTable, profile: Profile, say: Say, most_columns: int
) -> Work[list[list[Cell]]]:
    """Return the Segments sheet, which has the Segments page's table under every measure.

    It is empty if the clusters do not fit side by side in `most_columns`.
    """
    names = [f"{number}. {say(name)}" for number, name in enumerate(labeled.result.names, 1)]
    names += [say(Message("noise"))] * profile.has_noise + [say(Text("All rows"))]
    before = Text("measure"), Text("column"), Text("value")
    after = Text("clustered"), Text("effect size"), Text("corrected p")
    if len(before) + len(names) + len(after) > most_columns:
        return []
    rows: list[list[Cell]] = [[*map(say, before), *names, *map(say, after)]]
    rows.append([say(Text("Rows")), "", "", *profile.sizes.tolist(), "", "", ""])
    for measure in Measure:
        for column in profile.columns:
            yield Progress(Message("describing"))
            test = column.significance
            about: list[Cell] = [
                say(Message("cell_yes")) if column.is_clustered else "",
                (column.effect, "0.00"),
                (test.p, "[<0.001]0.0E+00;0.000") if test else "",
            ]
            for line in lines_of(profile, column):
                is_repeat = measure is Measure.MEDIAN and line.is_share
                if not is_repeat and np.isfinite(line.values(measure)).any():
                    level = "" if line.level is None else column.levels[line.level]
                    cells = _figure_cells(line, measure)
                    rows.append([say(measure.heading), column.name, level, *cells, *about])
    return rows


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


def _figure_cells(line: Line, measure: Measure) -> list[Cell]:
    """Return each group's figure in full, formatted to the decimals that the window shows."""
    values, unit = line.values(measure), line.unit(measure)
    if unit is Unit.SHARE:
        return [(value, _PERCENT) for value in values.tolist()]
    texts = show_figures(values, unit)
    if unit is Unit.DATE:
        return [text.replace(NO_FIGURE, "") for text in texts]
    return [
        value if "e" in text else (value, f"{0:.{len(text.partition('.')[2])}f}")
        for value, text in zip(values.tolist(), texts, strict=True)
    ]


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
    notes = [*table.notes, *space.notes, *result.model.notes, *result.merge_notes]
    notes += [labeled.stability.summary, *labeled.stability.notes] if labeled.stability else []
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
