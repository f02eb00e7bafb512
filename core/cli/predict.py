"""`centroid-lab predict`: a project's clusters for the rows of another table."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..base.jobs import finish
from ..base.messages import Problem, fill
from ..data.table import Table
from ..model.result import Result
from ..model.solve import solve
from . import common, periods
from .column_options import with_table_options
from .common import Answer, ProgressLine
from .read_options import read_options

if TYPE_CHECKING:
    from ..io.exports.labeled_table import LabeledTable

HELP = "label new rows with a project's clusters"
_MOST_LABELS_SHOWN = 200


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_export_options(parser, "Write the labeled table, as .csv or .xlsx.")
    periods.add_options(parser)


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    if not common.is_project(options.project):
        raise Problem("not_a_project", name=options.project)
    _check_out(options, Path(options.project), Path(options.file))
    project = common.open_project(options.project, progress)
    _check_out(options, project.table.source.path)
    labeled = label_rows(options, finish(solve(project), progress), progress)
    return describe(options, labeled, progress)


def label_rows(
    options: argparse.Namespace, result: Result, progress: ProgressLine
) -> "LabeledTable":
    """Read the new rows, give them the result's clusters, and write the file that `--out` names."""
    from ..io.exports.table_export import write_labeled
    from ..io.prediction import label_table

    _check_out(options, Path(options.file), result.project.table.source.path)
    table = _read(options, result, progress)
    _check_out(options, table.source.path)
    labeled = finish(label_table(result, table), progress)
    if options.out:
        finish(write_labeled(options.out, labeled, all_distances=options.all_distances), progress)
    return labeled


def _read(options: argparse.Namespace, result: Result, progress: ProgressLine) -> Table:
    """Read the new rows as the clustered ones were read."""
    from ..io.readers.in_memory import read_data
    from ..io.readers.new_rows import read_like

    if common.is_project(options.file):
        table = common.open_project(options.file, progress).table
        return with_table_options(table, options, result.space)
    known, given = result.project.table, read_options(options)
    if "data" in options:
        given = replace(given, missing_code=given.missing_code or known.source.given.missing_code)
        # An array holds either all the columns or the clustered ones.
        names = [[c.name for c in columns] for columns in (known.columns, result.space.dimensions)]
        reading = read_data(options.data, given, names)
    else:
        reading = read_like(known, Path(options.file), given)
    return with_table_options(finish(reading, progress), options, result.space)


def describe(
    options: argparse.Namespace, labeled: "LabeledTable", progress: ProgressLine
) -> Answer:
    """Return the command's JSON for the labeled rows."""
    result, table = labeled.result, labeled.table
    labels, distances = np.full((2, len(table)), None)
    labels[labeled.rows], distances[labeled.rows] = labeled.labels + 1, labeled.distances
    stale = [note for note in result.project.table.notes if note.code == "result_stale"]
    comparison, notes = periods.compared(options, labeled, progress)
    notes = [*stale, *labeled.notes, *notes, *common.unused_distances(options)]
    return {
        "rows": len(table),
        "labels": labels.tolist(),
        "names": list(map(str, result.names)),
        "sizes": labeled.sizes.tolist(),
        "noise": labeled.noise,
        "outliers": (labeled.outliers + 1).tolist(),
        "distances": [d and common.defined(d) for d in distances.tolist()],
        **comparison,
        "notes": common.notes_json(notes),
    }


def _check_out(options: argparse.Namespace, *sources: Path | None) -> None:
    from ..io.exports.table_export import ENDINGS, check_target

    if options.out:
        check_target(options.out, ENDINGS, *sources)


def summary(answer: Answer) -> list[str]:
    """Return the report's lines on the clusters, without the rows' labels."""
    headline = fill(
        "Labeled {n:,} of {m:,} {m:row|rows}.",
        n=sum(answer["sizes"]) + answer["noise"],
        m=answer["rows"],
    )
    sizes = [[str(cluster), f"{size:,}"] for cluster, size in enumerate(answer["sizes"], 1)]
    table = common.named_rows(common.aligned([["cluster", "rows"], *sizes]), answer["names"])
    compared = ["", *periods.report(answer["comparison"])] if "comparison" in answer else []
    return [headline, "", *table, *compared]


def report(answer: Answer) -> list[str]:
    if answer["rows"] > _MOST_LABELS_SHOWN:
        return [*summary(answer), "", "For each row’s cluster, add --out FILE or --json."]
    return [*summary(answer), "", common.labels_line(answer["labels"])]
