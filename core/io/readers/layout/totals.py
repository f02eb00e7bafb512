"""Find the rows that sum up other rows, which would otherwise be clusters of their own."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ....base.arrays import Floats, Integers, Mask
from ....base.jobs import Work
from ....base.messages import Message, Progress
from ....data.cells.grid import row_chunks
from ....data.cells.numbers import plain
from ....data.column import Column, Role
from ....data.table import Table
from .block_sums import SEARCHED_COLUMNS, Distribution, find_sums

_SHORT = 3000  # rows; a longer table is searched in full only if there is a sign of totals
_MOST_COLUMNS = 24
_LABEL_COLUMNS = 4
_PEAK = 20  # times a column's mean
_FOOTER_ROWS = 8  # rows at the end whose labels are checked

# Words are needed only where the numbers prove too little, as for averages and in tiny tables.
_CERTAIN = re.compile(
    r"(?:grand|sub)-?totals?|(?:zwischen|gesamt)summe|gesamtergebnis|insgesamt|sous-total"
    r"|[合総總总小][計计]|[합총소]계"
)
_LIKELY = re.compile(  # Total is also a company
    r"total[est]?|totaal|sum|summe|suma|gesamt|razem|итого|всего|[計计계]|全[国國](?:平均)?|전국"
)
_POSSIBLE = re.compile(  # Average is also a rating, and National a league
    r"all|overall|world|national|nationwide|ensemble|全[体體]|전체|平均|평균"
    r"|(?:national|overall)?(?:average|mean)|avg|median|mittelwert|durchschnitt|moyenne|promedio"
)
_STATISTIC = re.compile(r"(?:max|min)(?:imum)?|count|s\.?d|std\.?(?:d?ev)?|最[大小]値?|최[대소]")
_MENTION = re.compile(rf"\b(?:{_CERTAIN.pattern}|{_LIKELY.pattern})\b|[計计계]$")


def find_totals(table: Table, progress: Progress) -> Work[tuple[Mask, list[Message]]]:
    """Mark the totals, and return a note on them if there are any."""
    totals = np.zeros(len(table), bool)
    feature_indices = _amount_features(table)
    if len(table) < 3 or not feature_indices:
        return totals, []
    labels = [column for column in table.columns if _may_label(table, column)][:_LABEL_COLUMNS]
    if len(table) <= _SHORT or (yield from _has_sums(table, feature_indices, labels, progress)):
        totals = yield from _sums(table, len(table), feature_indices, labels, progress)
    for column in labels:
        totals |= yield from _named_totals(table, column, totals, progress)
    found = np.flatnonzero(totals)
    if not 0 < len(found) <= len(table) - 2:
        return np.zeros(len(table), bool), []
    row = int(found[0])
    texts = [table.text(row, column).strip() for column in labels]
    label = next((t for t in texts if _MENTION.search(plain(t))), next(filter(None, texts), ""))
    code = "total_rows" if len(found) > 1 else "total_row" if label else "sum_row"
    return totals, [Message(code, count=len(found), row=row + 1, label=label[:40])]


def _sample(table: Table) -> Integers:
    """Return rows at random, since rows at even steps could all be totals."""
    count = len(table)
    return np.random.default_rng(0).choice(count, min(count, _SHORT), replace=False)


@np.errstate(all="ignore")
def _amount_features(table: Table) -> list[int]:
    """Return the features that may hold sums, first those whose largest values stand out most."""
    summary = table.summary
    indices = np.array([c.feature_index for c in table.numeric if c.role is Role.NUMBER], np.int64)
    sizes = np.maximum(summary.high, -summary.low)[indices]
    indices = indices[(summary.high > summary.low)[indices] & (sizes < 1e150) & (sizes > 1e-150)]
    sample = np.abs(table.numbers[_sample(table)[:200, None], indices])
    is_written = sample > 0
    typical = np.exp(np.log(sample).sum(axis=0, where=is_written) / is_written.sum(axis=0))
    ratios = np.maximum(summary.high, -summary.low)[indices] / typical
    chosen: list[int] = indices[np.argsort(-ratios, kind="stable")][:_MOST_COLUMNS].tolist()
    return chosen


def _may_label(table: Table, column: Column) -> bool:
    """Whether a column holds words. A total's label may also stand among ids, years or dates."""
    if column.feature_index is None:
        return column.reason is not None and column.reason.code == "column_text"
    is_key = column is table.columns[0] or column.role is not Role.NUMBER
    return bool(is_key and column.cells is not None and table.summary.missing[column.feature_index])


def _has_sums(
    table: Table, feature_indices: list[int], labels: list[Column], progress: Progress
) -> Work[bool]:
    """Whether a long table shows signs of totals, by a quick search.

    Short blocks show in the first rows. Long ones have totals far above the column's mean, which
    make up much of its sum. A lone grand total is half of that sum.
    """
    summary, searched = table.summary, feature_indices[:SEARCHED_COLUMNS]
    halves = (summary.mean * (len(table) - summary.missing))[searched] / 2
    has_grand_total = np.isclose(table.numbers[[0, -1]][:, searched], halves, 1e-6, 0).any()
    first_rows = _sums(table, _SHORT, feature_indices, labels, progress)
    if has_grand_total or (yield from first_rows).any():
        return True
    sample = np.nan_to_num(table.numbers[_sample(table)[:, None], searched])
    means = np.maximum(np.abs(summary.mean[searched]), np.abs(sample).mean(axis=0))
    floors: dict[int, float] = {}
    for index, floor in zip(searched, _PEAK * means, strict=True):
        if len(floors) < 2 and max(summary.high[index], -summary.low[index]) > floor:
            yield progress
            sizes = np.abs(table.numbers[:, index])
            if 3 * sizes[sizes > floor].sum() > np.nansum(sizes):
                floors[index] = floor
    search = _sums(table, len(table), list(floors), [], progress, np.array([*floors.values()]))
    return bool(floors) and bool((yield from search).any())


def _sums(
    table: Table,
    count: int,
    feature_indices: list[int],
    labels: list[Column],
    progress: Progress,
    floor: Floats | None = None,
) -> Work[Mask]:
    """Mark the sums among the first `count` rows, in the file's order or group by group."""
    values = table.numbers[:count].take(feature_indices, axis=1)
    distribution = Distribution.of(table.numbers[_sample(table)[:, None], feature_indices])
    floor = np.zeros(len(feature_indices)) if floor is None else floor
    groupings = yield from _groupings(table, count, progress)

    def search(is_named: Mask) -> Work[Mask]:
        found = np.zeros(count, bool)
        for order in (order for groups in groupings for order in _orders(groups, values)):
            found |= yield from find_sums(values, order, is_named, distribution, floor, progress)
        return found

    is_named = np.zeros(count, bool)
    totals = yield from search(is_named)
    for column in labels if count <= _SHORT else ():
        codes, names = yield from _label_codes(table, column, count, progress)
        mentions = np.array([bool(_MENTION.search(plain(name[:80]))) for name in names])[codes]
        is_named |= mentions & (mentions.mean() < 0.6)
    if not (is_named & ~totals).any():
        return totals
    # "Total Corn Flakes" mentions a total too, so labels count only if sums confirm nearly all.
    with_names = yield from search(is_named)
    if with_names[is_named].mean() >= 0.9:
        return totals | with_names
    # Rows such as "East total" may be listed apart from their parts, and still add up to them.
    named, rest = (np.nansum(values[mask & ~totals], axis=0) for mask in (is_named, ~is_named))
    agree = (named != 0) & np.isclose(named, rest, 1e-3, 0)
    return totals | is_named if agree.mean() > 0.5 and is_named.mean() <= 1 / 3 else totals


def _label_codes(
    table: Table, column: Column, count: int, progress: Progress
) -> Work[tuple[Integers, list[str]]]:
    """Return each row's label code, and the labels. Labels written once are filled downward."""
    codes, known = np.empty(count, np.int64), {"": 0}
    for run in row_chunks(count):
        yield progress
        texts = table.texts(column, run)
        for text in dict.fromkeys(texts):
            known.setdefault(text, len(known))
        codes[run] = np.fromiter(map(known.__getitem__, texts), np.int64, len(texts))
    if codes[0] and 2 * np.count_nonzero(codes) <= count:
        codes = codes[np.maximum.accumulate(np.arange(count) * (codes > 0))]
    return codes, list(known)


def _groupings(table: Table, count: int, progress: Progress) -> Work[list[Integers]]:
    """Return ways to group the rows: all together, by a column such as the year, or by two."""
    keys: list[Integers] = []
    for column in table.columns[: 2 * _LABEL_COLUMNS]:
        sizes = list(Counter(table.texts(column, slice(min(count, _SHORT)))).values())
        # The values of a numeric key, such as a year, come about equally often.
        is_key = column.feature_index is None or max(sizes) <= 2 * np.median(sizes)
        if is_key and len(keys) < 3 and 1 < len(sizes) <= min(count, _SHORT) / 3 + 1:
            keys.append((yield from _label_codes(table, column, count, progress))[0])
    # Three rows far apart are a block only if another column tells them apart.
    if len(keys) == 1 and keys[0].max() > max(count / 4, count**0.5):
        keys = []
    pairs = [a * count + b for a, b in combinations(keys, 2) if 3 * a.max() * b.max() <= count]
    pairs = [np.unique(pair, return_inverse=True)[1] for pair in pairs]
    return [np.zeros(count, np.int64), *keys, *pairs]


def _orders(groups: Integers, values: Floats) -> Iterator[Integers]:
    """Yield the rows group by group. A total in the middle of its group is also put last."""
    if not groups.any() or (np.diff(groups) < 0).any():
        yield np.argsort(groups, kind="stable")
    for column in np.nan_to_num(values[:, :SEARCHED_COLUMNS]).T:
        halves = np.bincount(groups, column)[groups] / 2
        is_half = np.abs(column - halves) < 1e-3 * halves
        if 2 * np.count_nonzero(is_half) > np.count_nonzero(np.bincount(groups)):
            yield np.lexsort((is_half, groups))
            return


def _word(label: str) -> str:
    return "".join(plain(label[:80]).split()).strip(":*.()[]<>【】")


def _named_totals(table: Table, column: Column, totals: Mask, progress: Progress) -> Work[Mask]:
    """Mark the rows that their labels in `column` show to be totals, beside the known `totals`."""
    count, cells = len(table), column.cells
    assert cells is not None
    named = totals.copy()
    ends = {*cells[:_SHORT].tolist(), *cells[-_FOOTER_ROWS:].tolist()}
    if totals.any() or any(_CERTAIN.fullmatch(_word(label)) for label in ends):
        codes, names = yield from _label_codes(table, column, count, progress)
        sizes, proven = np.bincount(codes), np.bincount(codes, totals)
        is_total = (proven > 1) & (4 * proven >= 3 * sizes)  # most rows with this label are sums
        is_total |= [name in ends and bool(_CERTAIN.fullmatch(_word(name))) for name in names]
        is_total[0] = False
        named |= (is_total & (sizes <= count - 2))[codes]

    def is_summary(row: int) -> bool:
        word = _word(cells[row])
        return bool(_LIKELY.fullmatch(word) or (_POSSIBLE.fullmatch(word) and not column.levels))

    # A "World" row may not be the sum of overlapping regions, but it still tops most columns.
    if 50 <= count <= _SHORT:
        peaks = table.numbers == table.summary.high
        for row in np.flatnonzero(2 * peaks.sum(axis=1) > peaks.shape[1])[:1]:
            named[row] |= is_summary(row)
    for edge in (range(min(3, count)), range(count - 1, max(count - 1 - _FOOTER_ROWS, -1), -1)):
        run = []
        for row in edge:
            if not (named[row] or is_summary(row) or _STATISTIC.fullmatch(_word(cells[row]))):
                break
            run.append(row)
        # Max is also a name, and a label that recurs further in is that of an ordinary group.
        others = set(cells[np.setdiff1d(_sample(table), run)].tolist()) if run else set()
        run = [row for row in run if named[row] or cells[row] not in others]
        named[run] |= any(named[row] or is_summary(row) for row in run)
    return named
