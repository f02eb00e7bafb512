"""Match the rows of two periods by their ids, and count who moved between which segments."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...base.arrays import Integers, Labels, Mask
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...base.parameters import MAX_K
from ...data.cells.grid import row_chunks
from ...data.column import Column
from ...data.reshaping.keys import keys_of
from ...data.table import Table
from ..cross_table import NO_COLOR, CrossTable, Labeling, cross_tabulate, pooled

ABSENT = -1  # in place of a row
_MATCHING = Progress(Message("labelling"))


class Period(NamedTuple):
    table: Table
    ids: Column
    labeled_rows: Integers


@dataclass(frozen=True, eq=False)
class Matches:
    """The row that each id has in each period, or `ABSENT`. Doubtful ids are left out."""

    columns: tuple[Column, Column]
    then: Integers
    now: Integers
    notes: tuple[Message, ...]


class MoveCounts(NamedTuple):
    stayed: int
    moved: int
    new: int
    gone: int

    @property
    def headlines(self) -> tuple[Message, Message]:
        both = self.stayed + self.moved
        moved = Text(
            "{moved:,} of the {both:,} in both files changed segment ({share:.1%}).",
            moved=self.moved,
            both=both,
            share=self.moved / max(both, 1),
        )
        return moved, Text("New: {new:,}. Gone: {gone:,}.", new=self.new, gone=self.gone)


def match_ids(then: Period, now: Period) -> Work[Matches]:
    """Pair the rows. 00123 is taken for 123 only if each file has that number just once."""
    numbers: dict[str, int] = {"": 0}
    codes = [(yield from _numbered(then, numbers)), (yield from _numbered(now, numbers))]
    texts = list(numbers)
    bare = np.arange(len(texts))  # the number of each id without its leading zeros
    for run in row_chunks(len(texts)):
        yield _MATCHING
        for code, text in enumerate(texts[run], run.start):
            if text[:1] == "0" and text.isdecimal():
                bare[code] = numbers.setdefault(text.lstrip("0") or "0", len(numbers))
    size = len(numbers)
    loose = [np.bincount(bare[own], minlength=size) for own in codes]
    is_single = (loose[0] == 1) & (loose[1] == 1)
    keys = [np.where(is_single[bare[own]], bare[own], own) for own in codes]
    yield _MATCHING
    counts = [np.bincount(own, minlength=size) for own in keys]
    is_repeated = (counts[0] > 1) | (counts[1] > 1)
    is_unclear, is_unlabeled = np.zeros((2, size), bool)
    rows = np.full((2, size), ABSENT)
    for side, (period, own) in enumerate(zip((then, now), keys, strict=True)):
        yield _MATCHING
        rows[side, own] = np.arange(len(own))
        is_unclear[own] |= (counts[1 - side][own] == 0) & (loose[1 - side][bare[codes[side]]] > 0)
        is_unlabeled[np.delete(own, period.labeled_rows)] = True
    is_repeated[0] = is_unclear[0] = is_unlabeled[0] = False
    is_kept = (rows != ABSENT).any(axis=0) & ~(is_repeated | is_unclear | is_unlabeled)
    is_kept[0] = False
    old, new = rows[:, is_kept]

    def example(chosen: Mask) -> dict[str, int | str]:
        return {"n": int(chosen.sum()), "id": texts[int(chosen.argmax())][:40]}

    notes: list[Message] = []
    is_paired = (old != ABSENT) & (new != ABSENT)
    written = codes[0][old[is_paired]], codes[1][new[is_paired]]
    if not is_paired.any():
        notes.append(Text("No id could be matched. Check that the files use the same ids."))
    elif len(differing := np.flatnonzero(written[0] != written[1])):
        before, after = (texts[own[differing[0]]][:40] for own in written)
        notes.append(
            Text(
                "{n:,} {n:id was|ids were} matched without leading zeros, "
                "such as “{then}” with “{now}”.",
                n=len(differing),
                then=before,
                now=after,
            )
        )
    if counts_rows(then.table, then.ids) and counts_rows(now.table, now.ids):
        notes.append(
            Text(
                "“{column}” counts the rows of each file. "
                "If it is only a row number, these moves mean nothing.",
                column=then.ids.name,
            )
        )
    if n := int(counts[0][0] + counts[1][0]):
        notes.append(Text("Left out: {n:,} {n:row|rows} with no id.", n=n))
    if is_repeated.any():
        notes.append(
            Text("Left out: {n:,} repeated {n:id|ids}, such as “{id}”.", **example(is_repeated))
        )
    if (is_unclear := is_unclear & ~is_repeated).any():
        notes.append(
            Text(
                "Left out: {n:,} {n:id|ids} that leading zeros make ambiguous, such as “{id}”.",
                **example(is_unclear),
            )
        )
    if n := int(np.count_nonzero(is_unlabeled & ~is_repeated & ~is_unclear)):
        notes.append(Text("Left out: {n:,} {n:id|ids} whose row has no cluster.", n=n))
    return Matches((then.ids, now.ids), old, new, tuple(notes))


def _numbered(period: Period, numbers: dict[str, int]) -> Work[Integers]:
    """Return the number of each row's id, adding new ids to `numbers`. A missing id has 0."""
    keys = yield from keys_of(period.table, period.ids)
    places = np.zeros(len(keys.labels) + 1, np.int64)
    for run in row_chunks(len(keys.labels)):
        yield _MATCHING
        places[run] = [numbers.setdefault(text, len(numbers)) for text in keys.labels[run]]
    return np.asarray(places[keys.codes])


def counts_rows(table: Table, ids: Column) -> bool:
    """Whether the ids are 0, 1, 2 or 1, 2, 3 and so on, in the order of the rows."""
    if (index := ids.feature_index) is None or not len(table):
        return False
    line = table.numbers[:, index]
    return bool(line[0] in (0, 1) and (np.diff(line) == 1).all())


def tabulate_moves(matches: Matches, then: Labeling, now: Labels) -> tuple[CrossTable, MoveCounts]:
    """Cross two periods' labels, given for all rows. Each side has one more group: new or gone."""
    is_new, is_gone = matches.then == ABSENT, matches.now == ABSENT
    labels = np.array([then.labels[matches.then], now[matches.now]], np.int64)
    labels[0, is_new] = labels[1, is_gone] = -1
    stayed = int(np.count_nonzero((labels[0] == labels[1]) & ~is_new & ~is_gone))
    new, gone = int(is_new.sum()), int(is_gone.sum())
    both, names, colors = pooled(then._replace(labels=labels.ravel()), MAX_K - 1)
    (first, second), k, colors = both.reshape(2, -1), len(names), np.r_[colors, NO_COLOR]
    first[is_new] = second[is_gone] = k
    cross = cross_tabulate(
        Labeling(first, [*names, Text("New")], colors),
        Labeling(second, [*names, Text("Gone")], colors),
    )
    cross = replace(cross, partners=np.r_[np.arange(k), -1], has_same_groups=True)
    return cross, MoveCounts(stayed, len(first) - stayed - new - gone, new, gone)
