"""`predict --compare`: its JSON, and its lines for the terminal."""

import argparse
from typing import TYPE_CHECKING, Any

import numpy as np

from ..base.jobs import finish
from ..base.messages import Message, fill
from . import common
from .common import Answer, ProgressLine

if TYPE_CHECKING:
    from ..io.exports.labeled_table import LabeledTable
    from ..io.periods import PeriodComparison

_MOST_SHOWN = 10  # unlike rows


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--compare",
        action="store_true",
        help="Compare the new rows with the clustered ones: shares, drift, unlike rows and moves.",
    )
    parser.add_argument(
        "--match-by",
        metavar="COLUMN",
        help="Compare, and find who moved by this id. The default is the first id in both files.",
    )


def compared(
    options: argparse.Namespace, labeled: "LabeledTable", progress: ProgressLine
) -> tuple[Answer, list[Message]]:
    """Return the key `comparison` and its notes, if the options ask for it."""
    if not (options.compare or options.match_by):
        return {}, []
    from ..io.periods import compare_periods

    found = finish(compare_periods(labeled, options.match_by), progress)
    (then, now), (before, after) = found.sizes.tolist(), found.shares.tolist()
    clusters = [*range(1, labeled.result.k + 1), 0]
    shares = [
        {"cluster": cluster, "rows_then": a, "rows_now": b, "then": c, "now": d}
        for cluster, a, b, c, d in zip(clusters, then, now, before, after, strict=False)
    ]
    answer = {
        "shares": shares,
        "drift": _drift(found),
        "unlike": _unlike(found),
        "moves": _moves(found),
    }
    return {"comparison": answer}, [*found.notes, *(found.matches.notes if found.matches else ())]


def _drift(found: "PeriodComparison") -> list[Answer]:
    return [
        {
            "column": drift.column.name,
            "measure": drift.measure.value,
            "level": drift.level or None,
            "then": common.defined(drift.then),
            "now": common.defined(drift.now),
            "effect": common.defined(drift.effect),
            "size": drift.size.value,
            "text": [str(part) for part in (drift.title, *drift.figures, drift.size_name)],
        }
        for drift in found.drifts
    ]


def _unlike(found: "PeriodComparison") -> list[Answer]:
    rows = map(found.unlike_row, range(len(found.unlike.places)))
    return [
        {
            "row": row.row + 1,
            "cluster": row.label + 1,
            "column": row.column,
            "value": row.value,
            "nearest_value": row.nearest_value,
            "ratio": common.defined(row.ratio),
        }
        for row in rows
    ]


def _moves(found: "PeriodComparison") -> Answer | None:
    from ..analysis.cross_table import count_pairs
    from ..analysis.periods.moves import ABSENT

    if not (found.matches and found.moves):
        return None
    matches, result, k = found.matches, found.labeled.result, found.labeled.result.k
    then = np.where(matches.then == ABSENT, k, result.row_labels[matches.then])
    now = np.where(matches.now == ABSENT, k, found.row_labels[matches.now])
    counts, clusters = count_pairs(then, now, k + 1, k + 1), [*range(1, k + 1), None, 0]
    earlier = np.full(len(found.labeled.table), None)
    is_paired = (matches.then != ABSENT) & (matches.now != ABSENT)
    earlier[matches.now[is_paired]] = then[is_paired] + 1
    return {
        "id": matches.columns[0].name,
        **found.moves[1]._asdict(),
        "flows": [
            {"from": clusters[a], "to": clusters[b], "rows": int(counts[a, b])}
            for a, b in np.argwhere(counts).tolist()
        ],
        "labels_then": earlier.tolist(),
    }


def report(comparison: Answer) -> list[str]:
    from ..analysis.periods.drift import points

    shares = [["cluster", "then", "now", "change"]]
    for line in comparison["shares"]:
        then, now = line["then"], line["now"]
        name = str(line["cluster"] or "noise")
        shares.append([name, f"{then:.1%}", f"{now:.1%}", str(points(now - then))])
    drift = [["mean or share", "then", "now", "change", "size", "effect"]]
    for line in comparison["drift"]:
        drift.append([*line["text"], "" if line["effect"] is None else f"{line['effect']:+z.2f}"])
    unlike = comparison["unlike"]
    lines = [*common.aligned(shares), "", *common.aligned(drift), ""]
    lines.append(fill("{n:,} {n:row is|rows are} unlike any segment.", n=len(unlike)))
    reason = "  Row {row}: {column} is {value}. The nearest row of a segment has {nearest_value}."
    lines += [reason.format(**row) for row in unlike[:_MOST_SHOWN]]
    lines += ["  For all of them, add --json."] * (len(unlike) > _MOST_SHOWN)
    return [*lines, "", *_moves_report(comparison["moves"])]


def _moves_report(moves: dict[str, Any] | None) -> list[str]:
    from ..analysis.periods.moves import MoveCounts

    if moves is None:
        return ["To see who moved, name an id that both files have with --match-by."]
    counts = {(flow["from"], flow["to"]): flow["rows"] for flow in moves["flows"]}
    firsts, seconds = (
        sorted({pair[side] for pair in counts}, key=lambda c: (c is None, not c, c))
        for side in (0, 1)
    )
    rows = [["from \\ to", *({None: "gone", 0: "noise"}.get(b, str(b)) for b in seconds)]]
    for a in firsts:
        name = {None: "new", 0: "noise"}.get(a, str(a))
        rows.append([name, *(f"{counts.get((a, b), 0):,}" for b in seconds)])
    moved, others = MoveCounts(*(moves[key] for key in MoveCounts._fields)).headlines
    return [f"By {moves['id']}: {moved} {others}", *common.aligned(rows)]
