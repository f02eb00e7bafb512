"""`centroid-lab predict`: a project's clusters for the rows of another table."""

import argparse
from pathlib import Path

import numpy as np

from ..base.jobs import finish
from ..base.messages import Problem, fill
from ..model.solve import solve
from . import common
from .column_options import with_table_options
from .common import Answer, ProgressLine
from .read_options import read_options

HELP = "label new rows with a project's clusters"
_MOST_LABELS_SHOWN = 200


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_export_options(parser, "Write the labeled table, as .csv or .xlsx.")


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    from ..io.exports.table_export import write_labeled
    from ..io.prediction import label_table
    from ..io.readers.new_rows import read_like

    if not common.is_project(options.project):
        raise Problem("not_a_project", name=options.project)
    _check_out(options, Path(options.project), Path(options.file))
    project = common.open_project(options.project, progress)
    _check_out(options, project.table.source.path)
    result = finish(solve(project), progress)
    if common.is_project(options.file):
        table = common.load(options, progress)
        _check_out(options, table.source.path)
    else:
        reading = read_like(project.table, Path(options.file), read_options(options))
        table = with_table_options(finish(reading, progress), options)
    labeled = finish(label_table(result, table), progress)
    if options.out:
        finish(write_labeled(options.out, labeled, all_distances=options.all_distances), progress)
    labels, distances = np.full((2, len(table)), None)
    labels[labeled.rows], distances[labeled.rows] = labeled.labels + 1, labeled.distances
    stale = [note for note in project.table.notes if note.code == "result_stale"]
    return {
        "rows": len(table),
        "labels": labels.tolist(),
        "names": list(map(str, result.names)),
        "sizes": labeled.sizes.tolist(),
        "noise": labeled.noise,
        "outliers": (labeled.outliers + 1).tolist(),
        "distances": [d and common.defined(d) for d in distances.tolist()],
        "notes": common.notes_json([*stale, *labeled.notes, *common.unused_distances(options)]),
    }


def _check_out(options: argparse.Namespace, *sources: Path | None) -> None:
    from ..io.exports.table_export import ENDINGS, check_target

    if options.out:
        check_target(options.out, ENDINGS, *sources)


def report(answer: Answer) -> list[str]:
    headline = fill(
        "Labeled {n:,} of {m:,} {m:row|rows}.",
        n=sum(answer["sizes"]) + answer["noise"],
        m=answer["rows"],
    )
    sizes = [[str(cluster), f"{size:,}"] for cluster, size in enumerate(answer["sizes"], 1)]
    table = common.named_rows(common.aligned([["cluster", "rows"], *sizes]), answer["names"])
    if answer["rows"] > _MOST_LABELS_SHOWN:
        return [headline, "", *table, "", "For each row’s cluster, add --out FILE or --json."]
    return [headline, "", *table, "", common.labels_line(answer["labels"])]
