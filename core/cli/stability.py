"""`cluster --stability`: its keys of the JSON, and its lines of the report."""

import argparse
import math

from ..analysis.stability import Stability
from ..base.messages import Message
from ..data.space import Space
from .common import Answer, aligned


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stability",
        action="store_true",
        help="Add how well each cluster comes back when the rows are resampled.",
    )


def describe(found: Stability, space: Space, *, with_rows: bool) -> tuple[Answer, list[Message]]:
    """Return the keys and the notes. A figure that is not known is null."""
    answer: Answer = {
        "stability": _without_nan(found.jaccard.tolist()),
        "stability_words": [str(verdict.word) for verdict in found.verdicts],
        "resamples": found.resamples,
    }
    if with_rows:
        answer["changes_sides"] = _without_nan(space.for_rows(found.changes, math.nan).tolist())
    return answer, found.caveats


def report(answer: Answer) -> list[str]:
    if not answer.get("stability"):
        return []
    pairs = zip(answer["stability"], answer["stability_words"], strict=True)
    rows = [
        [str(number), "" if value is None else f"{value:.2f}", word]
        for number, (value, word) in enumerate(pairs, 1)
    ]
    title = f"Stability, as the mean Jaccard overlap over {answer['resamples']} resamples:"
    return ["", title, *aligned([["cluster", "overlap", "verdict"], *rows])]


def _without_nan(values: list[float]) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values]
