"""The functions of `centroid_lab`."""

import os
from pathlib import Path
from typing import Any

from ..base.jobs import finish
from ..base.messages import Problem
from ..cli import choose_k as choose_k_command
from ..cli import cluster as cluster_command
from ..cli.common import NO_PROGRESS, is_project
from ..data.table import Table
from ..io.readers.in_memory import read_data
from ..io.readers.reading import reporting_os_errors
from .errors import raising_input_errors
from .options import parse_options
from .results import ClusterResult, Report


def cluster(
    data: object, k: int | None = None, method: str | None = None, **options: Any
) -> ClusterResult:
    """Cluster the rows of an array, a data frame or a file, as `centroid-lab cluster` does.

    The options are that command's flags, such as `columns=["x", "y"]`, `scale="none"` or
    `max_iter=50`. Raises `InputError` if the data or an option cannot be used.
    """
    with raising_input_errors():
        parsed = parse_options("cluster", data, {"k": k, "method": method} | options)
        result, notes = cluster_command.find_result(parsed, NO_PROGRESS)
        return ClusterResult(result, cluster_command.describe(parsed, result, notes, NO_PROGRESS))


def choose_k(data: object, **options: Any) -> Report:
    """Score each number of clusters and advise on one, as `centroid-lab choose-k` does.

    The report has `suggested_k`, `working_k`, `also`, `advice` and `scores`. The options are that
    command's flags, such as `max_k=12`. Raises `InputError` as `cluster` does.
    """
    with raising_input_errors():
        answer = choose_k_command.run(parse_options("choose-k", data, options), NO_PROGRESS)
    return Report(answer, choose_k_command.report)


def open_project(path: str | os.PathLike[str]) -> ClusterResult:
    """Return the clustering that a `.centroid` file holds. Its `predict` labels new rows."""
    with raising_input_errors():
        is_path = isinstance(path, str | os.PathLike)
        if not (is_path and is_project(os.fsdecode(path))):
            raise Problem("not_a_project", name=path if is_path else type(path).__name__)
    return cluster(path)


def path_or_table(data: object) -> Path | Table:
    """Return what `show` opens. The window reads a file itself, so that it can show progress."""
    with raising_input_errors():
        if isinstance(data, str | os.PathLike):
            path = Path(os.fsdecode(data))
            with reporting_os_errors(path), path.open("rb"):
                return path
        table = finish(read_data(data))
        if not table.features:
            raise Problem("no_numeric_column", name=table.name)
        return table
