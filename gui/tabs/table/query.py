"""Working out which rows the Table tab lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QLocale

from core.analysis.silhouette_bars import Bars
from core.base.arrays import Floats, Mask
from core.base.messages import Message, Problem
from core.data.listing import Clusters, Field, find_rows, sort_rows
from core.engine.scene import Scene
from gui.common.messages import say
from gui.tabs.table.rows import Listing

SCOPES = {
    "all": "All rows",
    "selected": "Selected",
    "left_out": "Left out",
    "outliers": "Outliers",
    "missing": "With gaps",
}


@dataclass(frozen=True)
class Query:
    titles: tuple[str, ...]
    text: str = ""
    scope: str | int = "all"  # a key of SCOPES, or a cluster
    sort_by: int = -1  # a place among the titles
    descending: bool = False

    @cached_property
    def is_plain(self) -> bool:
        return not self.text.strip() and self.scope == "all" and self.sort_by < 0


def list_rows(scene: Scene, query: Query) -> Iterator[object]:
    """Yield progress, and then a `Listing`, or a `Message` on what is wrong with the query."""
    table = scene.project.table
    clusters, distances, silhouettes = _scores(scene)
    fields: list[Field] = [
        Clusters(clusters, [say(name) for name in (Message("noise"), *scene.names)]),
        *table.columns,
        distances,
        silhouettes,
    ]
    named = dict(zip(query.titles, fields, strict=True)) | {c.name: c for c in table.columns}
    outcome: Listing | Message
    try:
        found = yield from find_rows(table, named, query.text, QLocale().decimalPoint() == ",")
        rows = np.flatnonzero(found & _in_scope(scene, query.scope, clusters))
        if query.sort_by >= 0:
            rows = yield from sort_rows(
                table, rows, fields[query.sort_by], descending=query.descending
            )
        outcome = Listing(len(table), rows)
    except Problem as problem:
        outcome = problem.message
    yield outcome


def _scores(scene: Scene) -> list[Floats]:
    clustering, unknown = scene.clustering, np.full(len(scene.project.table), np.nan)
    if clustering is None:
        return [unknown] * 3
    space, labels, outliers = clustering.space, clustering.labels, clustering.outlier_labels
    distance = clustering.distance
    distances = (
        clustering.distances_of(points, own)
        for points, own in ((distance.points, labels), (distance.outlier_points, outliers))
    )
    return [
        space.for_rows(labels + 1.0, np.nan, outliers + 1.0),
        space.for_rows(next(distances), np.nan, next(distances)),
        space.for_rows(scene.bars.values, np.nan) if isinstance(scene.bars, Bars) else unknown,
    ]


def _in_scope(scene: Scene, scope: str | int, clusters: Floats) -> Mask | bool:
    space, table = scene.space, scene.project.table
    if isinstance(scope, int):
        return np.asarray(clusters == scope + 1)
    if scope == "selected":
        return False if scene.selected_rows is None else scene.selected_rows
    if scope == "outliers":
        return space is not None and np.isin(np.arange(len(table)), space.outliers)
    if scope == "left_out" and space:
        return ~np.isin(np.arange(len(table)), space.labeled_rows)
    if scope == "left_out":
        return False if table.left_out is None else table.left_out
    if scope == "missing":
        feature_indices = scene.project.feature_indices
        return bool(feature_indices) and np.asarray(
            ~np.isfinite(table.values(feature_indices)).all(axis=1)
        )
    return True
