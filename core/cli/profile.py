"""`cluster --profile`: its JSON, and its table for the terminal."""

import argparse
from typing import Any

import numpy as np

from ..analysis.profiles.findings import findings
from ..analysis.profiles.measures import NO_FIGURE, Unit, show_figures, show_p
from ..analysis.profiles.records import ColumnProfile, Profile, Significance
from ..base.arrays import Floats
from ..base.formatting import show_date
from ..data.column import Role
from . import common
from .common import Answer

_STATISTICS = "mean", "median", "total", "lower_quartile", "upper_quartile"


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile",
        action="store_true",
        help="Add each cluster's figures in the clustered and the describing columns.",
    )


def profile_json(profile: Profile) -> Answer:
    """Return the keys `profile`, `effects` and `findings`."""
    return {
        "profile": {column.name: _figures(column, profile.k) for column in profile.columns},
        "effects": {column.name: _effect(column) for column in profile.columns},
        "findings": [[str(f.text) for f in findings(profile, c)] for c in range(profile.k)],
    }


def _figures(column: ColumnProfile, k: int) -> dict[str, Any]:
    def listed(values: Floats) -> list[float | None]:
        return list(map(common.defined, values[:k].tolist()))

    entry: dict[str, Any] = {}
    if column.statistics:
        entry = {key: listed(getattr(column.statistics, key)) for key in _STATISTICS}
    if column.column.role is Role.DATE:
        entry = {key: [None if v is None else show_date(v) for v in entry[key]] for key in entry}
        entry["total"] = [None] * k
    if column.levels or not column.statistics:
        entry["shares"] = dict(zip(column.levels, map(listed, column.shares), strict=True))
    return entry | {"count": column.counts[:k].tolist()}


def _effect(column: ColumnProfile) -> dict[str, Any]:
    test = column.significance
    return {
        "clustered": column.is_clustered,
        "effect": column.effect,
        "p": test.p if test else None,
        "rough": bool(test and test.is_rough),
    }


def profile_report(answer: Answer) -> list[str]:
    """Return a table of means and shares, and the findings."""
    k = answer["k"]
    rows = [["mean or share", *map(str, range(1, k + 1)), "effect", "p"]]
    for name, entry in answer["profile"].items():
        found = answer["effects"][name]
        p = "" if found["p"] is None else show_p(Significance(found["p"], 0, False, found["rough"]))
        rows.append([name, *_means(entry.get("mean"), k), f"{found['effect']:.2f}", p])
        for level, shares in ({} if "mean" in entry else entry["shares"]).items():
            rows.append([f"  {level}", *show_figures(np.array(shares, float), Unit.SHARE), "", ""])
    lines = common.aligned(rows)
    for number, (name, texts) in enumerate(zip(answer["names"], answer["findings"], strict=True)):
        lines += ["", f"{number + 1}. {name}", *(f"   {text}" for text in texts)]
    return lines


def _means(means: list[Any] | None, k: int) -> list[str]:
    if means is None:
        return [""] * k
    if any(isinstance(mean, str) for mean in means):
        return [(mean or NO_FIGURE)[:10] for mean in means]
    return show_figures(np.array(means, float), Unit.NUMBER)
