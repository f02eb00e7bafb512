"""A few plain sentences on what sets each cluster apart."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...data.column import Role
from ...data.reshaping.origins import can_be_added_up
from .measures import Line, Measure, show_share
from .records import OVERALL, ColumnProfile, Profile
from .scales import mean_with_answer

_NOTABLE = 0.25  # standard deviations from the overall mean
_LEAST_SHARE = 0.2  # of a cluster, for a level or a yes to describe it
_SLIGHT, _CONCENTRATED = 0.5, 1.5  # a cluster's share of a total, over its share of the rows
_UNEVEN = 0.6  # the standard deviation of an amount that is worth adding up, over its mean
_RATE = re.compile(r"[%/]|(?<![a-z])(avg|average|je|mean|per|pro|rate|ratio)(?![a-z])", re.I)
_MOST_BARE_WORDS = 3  # in a name that needs no quotation marks


class Finding(NamedTuple):
    text: Message
    line: Line | None = None  # what it is about


def findings(profile: Profile, cluster: int, most: int = 4) -> list[Finding]:
    """Say in which `most` columns a cluster differs most from all rows, and its part of a total.

    An independent column is named only if its test is significant.
    """
    return _findings(profile, cluster, _amounts(profile), most)


def findings_of(profile: Profile, groups: Sequence[int]) -> Work[dict[int, list[Finding]]]:
    """Return the `findings` of several groups."""
    found, amounts = dict[int, list[Finding]](), _amounts(profile)
    for group in groups:
        yield Progress(Message("describing"), len(found) / len(groups))
        found[group] = _findings(profile, group, amounts)
    return found


def _findings(
    profile: Profile, cluster: int, amounts: list[ColumnProfile], most: int = 4
) -> list[Finding]:
    if not profile.sizes[cluster]:
        return [Finding(Text("It has no rows."))]
    lines = [line for c in profile.columns if (line := _telling_line(profile, c, cluster))]
    lines.sort(key=lambda line: -round(abs(line.shifts[cluster]), 12))
    found = [Finding(_sentence(line, cluster), line) for line in lines[:most]]
    found = found or [Finding(Text("It is close to the overall average in every column."))]
    return found + _concentration(profile, cluster, amounts)


def _telling_line(profile: Profile, column: ColumnProfile, cluster: int) -> Line | None:
    if column.may_be_chance:
        return None
    line = Line(profile, column)
    if column.statistics is None:
        is_common = column.shares[:, cluster] >= _LEAST_SHARE
        shifts = np.where(is_common, column.level_shifts[:, cluster], 0)
        if not len(shifts) or shifts.max() <= 0:
            return None
        line = Line(profile, column, int(shifts.argmax()))
    elif line.is_share and column.statistics.mean[[cluster, OVERALL]].max() < _LEAST_SHARE:
        return None
    return line if abs(line.shifts[cluster]) >= _NOTABLE else None


def _subject(column: ColumnProfile) -> str:
    return column.name if len(column.name.split()) <= _MOST_BARE_WORDS else f"“{column.name}”"


def _sentence(line: Line, cluster: int) -> Message:
    column, is_above = line.column, line.shifts[cluster] > 0
    own, overall = (mean_with_answer(line, group) for group in (cluster, OVERALL))
    values = {"column": _subject(column), "own": own, "all": overall}
    if line.level is not None:
        level = column.levels[line.level]
        return Text("{column}: “{level}” for {own}, against {all} overall.", level=level, **values)
    if line.is_share:
        return Text("{column}: yes for {own}, against {all} overall.", **values)
    if column.column.role is Role.DATE:
        if is_above:
            return Text("{column} is later: {own} on average, against {all} overall.", **values)
        return Text("{column} is earlier: {own} on average, against {all} overall.", **values)
    if column.column.levels:
        medians = line.texts(Measure.MEDIAN)
        own, overall = medians[cluster], medians[OVERALL]
        if own != overall and {own, overall} <= set(column.levels):
            values |= {"own": own, "all": overall}
            return Text(
                "{column}: the median answer is “{own}”, against “{all}” overall.", **values
            )
    if is_above:
        return Text("{column} is higher: {own} on average, against {all} overall.", **values)
    return Text("{column} is lower: {own} on average, against {all} overall.", **values)


def _amounts(profile: Profile) -> list[ColumnProfile]:
    """Return the columns that are worth adding up, unlike means, rates and days since a date.

    Only a column that came with the file is judged by its name.
    """
    amounts, calculated = [], can_be_added_up(profile.table)
    for column in profile.columns:
        found, own = column.statistics, column.column
        if not (found and column.has_ratios and own.role is Role.NUMBER) or column.may_be_chance:
            continue
        is_sum = calculated.get(own.name, not _RATE.search(own.name + own.pattern))
        is_uneven = found.deviation[OVERALL] >= _UNEVEN * found.mean[OVERALL]
        if is_sum and is_uneven and found.highest[OVERALL] > 1:
            amounts.append(column)
    return amounts


def _concentration(profile: Profile, cluster: int, amounts: list[ColumnProfile]) -> list[Finding]:
    """Name the largest total in which its share is far from its share of the rows."""
    best, largest, rows = None, 0.0, float(profile.shares[cluster])
    for column in amounts:
        assert column.statistics is not None
        own, total = column.statistics.total[cluster], column.statistics.total[OVERALL]
        if total > largest and not _SLIGHT * rows * total < own < _CONCENTRATED * rows * total:
            best, largest = Line(profile, column), total
    if best is None:
        return []
    text = Text(
        "These {rows} of the rows account for {share} of {column}.",
        rows=show_share(rows),
        share=best.texts(Measure.SHARE)[cluster],
        column=_subject(best.column),
    )
    return [Finding(text, best)]
