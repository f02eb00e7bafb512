"""Rows that sum up other rows, which would be clusters of their own."""

import re
from collections import defaultdict
from enum import Enum, auto
from functools import lru_cache

import numpy as np

from core.arrays import Floats, Integers, Mask
from core.data.column import Column, Role, Texts
from core.data.table import Table
from core.files.grid import runs
from core.files.numbers import plain
from core.jobs import Work
from core.problems import Note, Progress

_LABEL_COLUMNS = 4
_MOST_LABELS = 50_000  # past so many different ones, only the last rows of a column are read


class _Sign(Enum):
    """How far a label can be trusted."""

    SURE = auto()
    LIKELY = auto()  # Total is also a company
    WEAK = auto()  # Average is also a rating, and National a league
    SUMMARY = auto()  # Max is also a name, so it counts only among the totals at the foot
    PART = auto()  # "East total", but also "Total Corn Flakes"


_LABELS = {
    _Sign.SURE: r"(?:grand|sub)-?totals?|(?:zwischen|gesamt)summe|gesamtergebnis|insgesamt"
    r"|sous-total|totalg[ée]n[ée]ral|[合総總总小][計计]|[総總总][数數]|[합총소]계",
    _Sign.LIKELY: r"totals?|totale|totaal|totalt|sum|summe|suma|gesamt|razem|итого|всего|[計计계]"
    r"|全[国國](?:平均)?|전국",
    _Sign.WEAK: r"all|overall|world|national|nationwide|ensemble|全[体體]|전체|平均|평균"
    r"|(?:national|overall)?(?:average|mean)|avg|median|mittelwert|durchschnitt|moyenne|promedio",
    _Sign.SUMMARY: r"(?:max|min)(?:imum)?|count|range|s\.?d|stdev|std(?:\.?dev)?|standarddeviation"
    r"|最[大小]値?|최[대소]",
    _Sign.PART: r"(?:sub)?total.+|.+(?:total|[計计계]|gesamt|summe|ergebnis)|all.+",
}
_PATTERNS = {sign: re.compile(pattern) for sign, pattern in _LABELS.items()}


@lru_cache(1 << 12)
def _sign(cell: str) -> _Sign | None:
    text = "".join(plain(cell).split()).strip(":*.()[]<>【】")
    return next((sign for sign, pattern in _PATTERNS.items() if pattern.fullmatch(text)), None)


def find_totals(table: Table, progress: Progress) -> Work[tuple[Mask, list[Note]]]:
    """A label alone decides only where it can mean nothing else. Otherwise the sums must agree."""
    totals = np.zeros(len(table), bool)
    slots = list(table.default_slots)
    if len(table) < 3 or not slots:
        return totals, []
    labelled = [column for column in table.columns if _may_label(table, column)][:_LABEL_COLUMNS]
    groups: list[tuple[Column, _Sign, Integers]] = []
    for column in labelled:
        assert column.cells is not None
        signed = yield from _signed_rows(column.cells, column is not labelled[-1], progress)
        # A label on every row, such as Sex = Total, tells none of them apart.
        groups += [(column, sign, rows) for sign, rows in signed if len(rows) <= len(table) - 2]
    plain_rows = np.ones(len(table), bool)
    for _, sign, rows in groups:
        plain_rows[rows] &= sign is _Sign.PART
    for column, sign, rows in groups:
        yield progress
        if sign is _Sign.SUMMARY:
            continue
        others = plain_rows.copy()
        others[rows] = False
        is_at_an_end = not (others[: rows[0]].any() and others[rows[-1] :].any())
        is_lone = is_at_an_end and len(rows) <= 3 and rows[-1] - rows[0] < len(rows)
        is_telling = sign is _Sign.LIKELY or (sign is _Sign.WEAK and not column.levels)
        if sign is _Sign.SURE or (is_lone and is_telling) or _agree(table, sign, rows, others):
            totals[rows] = True
    foot = slice(len(table) - int(plain_rows[::-1].argmax()), None)
    for _, sign, rows in groups if totals[foot].any() else ():
        totals[rows[rows >= foot.start]] |= sign is _Sign.SUMMARY
    if not totals.any():
        totals[_sum_of_the_rest(table, slots, bool(labelled))] = True
    rows = np.flatnonzero(totals)
    if not 0 < len(rows) <= len(table) - 2:
        return np.zeros(len(table), bool), []
    row = int(rows[0])
    texts = [table.text(row, column).strip() for column in labelled]
    label = next(filter(_sign, texts), next(filter(None, texts), ""))[:40]
    code = "total_rows" if len(rows) > 1 else "total_row" if label else "sum_row"
    return totals, [Note(code, count=len(rows), row=row + 1, label=label)]


@np.errstate(all="ignore")
def _agree(table: Table, sign: _Sign, rows: Integers, others: Mask) -> bool:
    """Whether the numbers bear the label out."""
    slots, count = list(table.default_slots), np.count_nonzero(others)
    if len(rows) > 0.6 * count:  # two groups of one size have like sums anyway
        return False
    ratios = _sums(table, rows)[slots] / _sums(table, others)[slots]
    if np.mean(abs(ratios - 1) < 0.005) >= 0.5:
        return True
    if sign is not _Sign.PART and len(rows) == 1:
        is_mean = np.mean(abs(ratios * count - 1) < 0.002) > 0.5
        # The others may overlap, as countries and regions do, and so add up to more.
        is_top = np.mean(table.numbers[rows[0], slots] == table.summary.high[slots]) > 0.5
        if (is_mean and not others[rows[0] :].any()) or (is_top and count >= 50):
            return True
    return bool(sign is _Sign.LIKELY and np.mean(ratios > 0.9) > 0.5)


def _may_label(table: Table, column: Column) -> bool:
    """A total's label may also stand in a column of ids, years or dates."""
    if column.slot is None:
        return column.reason is not None and column.reason.code == "column_text"
    is_key = column is table.columns[0] or column.role is not Role.NUMBER
    return bool(is_key and column.cells is not None and table.summary.missing[column.slot])


def _signed_rows(
    cells: Texts, may_span: bool, progress: Progress
) -> Work[list[tuple[_Sign, Integers]]]:
    """The rows under each label that speaks of a total."""
    found: dict[tuple[_Sign, str], list[int]] = defaultdict(list)
    pieces, looked_at = runs(len(cells), 8), 0
    for run in pieces:
        if looked_at > _MOST_LABELS and run not in pieces[-2:]:
            continue
        yield progress
        texts = cells[run].tolist()
        signs = {text: _sign(text) for text in set(texts)}
        looked_at += len(signs)
        for row, text in enumerate(texts, run.start) if any(signs.values()) else ():
            if sign := signs[text]:
                found[sign, "" if sign is _Sign.PART else plain(text)].append(row)
    if not found:
        return []
    # A group's label is often written on its first row only.
    is_written, owner = cells.astype(bool), np.arange(len(cells))
    if may_span and is_written[0] and is_written.mean() <= 0.5:
        owner = np.maximum.accumulate(owner * is_written)
    return [(sign, np.flatnonzero(np.isin(owner, rows))) for (sign, _), rows in found.items()]


@np.errstate(all="ignore")
def _sums(table: Table, rows: Mask | Integers) -> Floats:
    """NaN for a sum of nothing, which proves nothing."""
    chosen = np.zeros((len(table), 1), bool)
    chosen[rows] = True
    sums: Floats = table.numbers.sum(axis=0, where=chosen & np.isfinite(table.numbers))
    return np.where((sums == 0) | np.isinf(sums), np.nan, sums)


@np.errstate(all="ignore")
def _sum_of_the_rest(table: Table, slots: list[int], has_labels: bool) -> list[int]:
    """A row that is the sum of all the others in too many columns for chance."""
    summary, rows = table.summary, len(table)
    halves = (summary.mean * (rows - summary.missing))[slots] / 2
    # Such a row holds the largest value of a column of positive amounts.
    peaks = np.flatnonzero(np.abs(summary.high[slots] - halves) < 1e-3 * halves)
    peak_rows = [int(np.nanargmax(table.numbers[:, slots[peak]])) for peak in peaks[:3]]
    for row in (rows - 1, 0, *(peak_rows if has_labels else ())):
        agrees = np.abs(table.numbers[row, slots] - halves) < 1e-3 * np.abs(halves)
        # One other value that happens to be the same is no sum.
        parts = np.count_nonzero(np.nan_to_num(table.numbers[:1000, slots][:, agrees]), axis=0) - 1
        count, evidence = np.count_nonzero(parts > 1), parts[parts > 1].sum()
        is_sure = evidence >= (6 if has_labels else 12) and (count > 1 or has_labels)
        if is_sure and 2 * count >= len(slots) and (count > 1 or row in (0, rows - 1)):
            return [row]
    return []
