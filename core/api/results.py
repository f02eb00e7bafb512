"""What the functions of `centroid_lab` return."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.messages import Problem
from ..cli import cluster, map_option, predict
from ..cli.common import NO_PROGRESS, Answer, printed_report
from ..io.exports.labeled_table import LabeledTable
from ..model.result import Result
from .errors import raising_input_errors
from .options import parse_options

_TOO_LONG_TO_PRINT = ("labels", "map", "steps")


class Report:
    """The keys of a command's JSON as attributes. It prints as the command's report."""

    notes: list[dict[str, str]]

    def __init__(self, answer: Answer, report: Callable[[Answer], list[str]]) -> None:
        vars(self).update(answer)
        self._answer, self._report = answer, report

    def __repr__(self) -> str:
        return printed_report(self._answer, self._report)

    def __getattr__(self, name: str) -> Any:
        known = ", ".join(key for key in vars(self) if not key.startswith("_"))
        raise AttributeError(f"This result has no {name!r}. It has: {known}.")


class ClusterResult(Report):
    """A clustering, with the keys of `centroid-lab cluster --json` as attributes.

    `labels` has each row's cluster, from 0, and -1 for noise or a row that was left out. `sizes`,
    `names` and `centers` (in the data's own units, along `columns`) are indexed by cluster.
    """

    labels: Integers
    sizes: Integers
    centers: Floats
    names: list[str]
    columns: list[str]

    def __init__(self, result: Result, answer: Answer) -> None:
        super().__init__(answer, _short_report)
        self._result = result
        self.labels = np.maximum(result.row_labels, -1).astype(np.int64)
        self.sizes = np.array(answer["sizes"], np.int64)
        self.centers = np.array(answer.get("centers") or [], float).reshape(-1, len(self.columns))
        if "map" in answer:
            self.map = map_option.as_array(answer)

    def predict(self, data: object, **options: Any) -> Integers:
        """Return the cluster of each new row, numbered as `labels` is. Nothing is fitted again.

        Columns are matched by name, and those of an array by position. The options are the flags
        of `centroid-lab predict`. Raises `InputError` if the data or an option cannot be used.
        """
        with raising_input_errors():
            parsed = parse_options("predict", data, options)
            if parsed.compare or parsed.match_by:
                raise Problem("bad_usage", reason="To compare the rows, call predict_report.")
            return _row_labels(predict.label_rows(parsed, self._result, NO_PROGRESS))

    def predict_report(self, data: object, **options: Any) -> Report:
        """Do as `predict` does, and return the `labels` with their `distances` and `notes`.

        With `compare=True` it also has a `comparison` with the clustered rows.
        """
        with raising_input_errors():
            parsed = parse_options("predict", data, options)
            labeled = predict.label_rows(parsed, self._result, NO_PROGRESS)
            answer = predict.describe(parsed, labeled, NO_PROGRESS)
        report = Report(answer, predict.summary)
        vars(report).update(
            labels=_row_labels(labeled),
            sizes=np.array(answer["sizes"], np.int64),
            distances=np.array(answer["distances"], float),
        )
        return report


def _short_report(answer: Answer) -> list[str]:
    return cluster.report({k: v for k, v in answer.items() if k not in _TOO_LONG_TO_PRINT})


def _row_labels(labeled: LabeledTable) -> Integers:
    labels = np.full(len(labeled.table), -1, np.int64)
    labels[labeled.rows] = np.maximum(labeled.labels, -1)
    return labels
