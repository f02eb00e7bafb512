"""Write and read a person's choices: settings, starting centers, column uses and names."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from ...analysis.colors import PALETTE_SIZE
from ...base.messages import Problem
from ...base.parameters import MAX_K, Parameter, parameters_of
from ...base.validation import LARGEST_FLOAT, DamageError, require
from ...data.column import Use
from ...data.generators import GALLERY, Recipe, generate
from ...data.table import GENERATED, Table
from ...methods.protocol import Capability
from ...methods.table import METHODS
from ...model.project import Center, ClusterAnnotation, Pin, Project, StartKind
from ...model.settings import Settings, all_parameters
from .schema import Json, SavedAnnotation, SavedCenter, SavedClustering, SavedProject, decode


def write_choices(saved: SavedProject, project: Project) -> None:
    """Fill in every field of `saved` but the tables, the current clustering and the pins."""
    saved.is_edited, saved.uses = project.is_edited, dict(project.uses)
    saved.recipe = asdict(project.recipe) if project.recipe else None
    saved.classes, saved.captions = project.classes, project.captions
    saved.placed = None if project.placed is None else _saved_centers(project.placed)
    saved.adopted = None if project.adopted is None else _saved_centers(project.adopted)
    saved.other_starts = {key: _saved_centers(c) for key, c in project.other_starts.items()}
    saved.write_up = project.write_up
    write_annotations(saved, project)


def write_annotations(saved: SavedProject | SavedClustering, owner: Project | Pin) -> None:
    """Fill in the clusters' names, colors and descriptions, and the merges."""

    def to_save(a: ClusterAnnotation) -> SavedAnnotation:
        inside, outside = (owner.table.rows_with(s).tolist() for s in (a.inside, a.outside))
        return SavedAnnotation(inside, outside, a.share, a.name, a.color, a.description)

    saved.annotations = tuple(map(to_save, owner.annotations))
    saved.merges = tuple(tuple(map(to_save, merge)) for merge in owner.merges)


def read_annotations(saved: SavedProject | SavedClustering, table: Table) -> dict[str, Any]:
    """Return the fields of a project or a pin that `write_annotations` wrote."""
    return {
        "annotations": tuple(_annotation(each, table) for each in saved.annotations),
        "merges": tuple(
            tuple(_annotation(part, table) for part in merge) for merge in saved.merges
        ),
    }


def read_choices(saved: SavedProject, tables: Sequence[Table]) -> Project:
    """Return the project without its pins and its result."""
    project = read_setup(saved.current, tables)
    table, method, k = project.table, project.settings.method, project.settings.k
    count = len(table.columns)
    require(saved.classes is None or GENERATED <= saved.classes < count, "classes")
    require(saved.captions is None or saved.captions < count, "captions")
    require(all(i < count and use is not Use.CLUSTER for i, use in saved.uses.items()), "uses")
    placed = _centers(saved.placed, project, method, k, "placed")
    return replace(
        project,
        recipe=None if saved.recipe is None else _recipe(saved.recipe, table),
        placed=placed,
        adopted=_centers(saved.adopted, project, method, k, "adopted"),
        improved=placed if saved.current.start is StartKind.IMPROVED else None,
        replayed=placed if saved.current.start is StartKind.REPLAYED else None,
        other_starts={
            key: _centers(centers, project, key, MAX_K, "other_starts") or ()
            for key, centers in saved.other_starts.items()
            if key in METHODS
        },
        is_edited=saved.is_edited,
        classes=saved.classes,
        captions=saved.captions,
        uses=saved.uses,
        write_up=saved.write_up,
        **read_annotations(saved, table),
    )


def read_setup(saved: SavedClustering, tables: Sequence[Table]) -> Project:
    """Return a project with just the table, the features and the settings of a clustering."""
    require(saved.table < len(tables), "tables")
    table, indices = tables[saved.table], saved.feature_indices
    require(len({i for i in indices if i < len(table.features)}) == len(indices), "feature_indices")
    try:
        return Project(table, indices, Settings(**_values(saved.settings, all_parameters())))
    except Problem as problem:
        raise DamageError(problem.message.values["name"]) from problem


def _values(saved: Json, known: Mapping[str, Parameter]) -> Json:
    """Return the saved values of known parameters, each checked to have its default's type."""
    return {n: decode(saved[n], type(p.default), n) for n, p in known.items() if n in saved}


def _recipe(saved: Json, table: Table) -> Recipe | None:
    """Return the recipe, or None if today's gallery cannot generate such a table."""
    entry = GALLERY.get(decode(saved.get("key"), str, "key"))
    if entry is None or (entry.controls and not generate(entry.recipe).has_columns_of(table)):
        return None
    try:
        return replace(entry.recipe, **_values(saved, parameters_of(Recipe)))
    except Problem:
        return None


def _saved_centers(centers: Sequence[Center]) -> tuple[SavedCenter, ...]:
    def position(center: Center) -> tuple[float | None, ...]:
        bounded = np.clip(center.position, -LARGEST_FLOAT, LARGEST_FLOAT).tolist()
        return tuple(None if math.isnan(value) else value for value in bounded)

    return tuple(SavedCenter(position(center), center.color) for center in centers)


def _centers(
    saved: Sequence[SavedCenter] | None, project: Project, method: str, most: int, part: str
) -> tuple[Center, ...] | None:
    if saved is None:
        return None
    require(len(saved) <= most, part)
    if Capability.PLACE_CENTERS in project.settings.capabilities_of(method):
        require(all(len(c.position) == len(project.feature_indices) for c in saved), part)
    return tuple(Center(np.array(c.position, np.float64), c.color) for c in saved)


def _annotation(saved: SavedAnnotation, table: Table) -> ClusterAnnotation:
    require(max(saved.inside, default=-1) < len(table), "inside")
    require(max(saved.outside, default=-1) < len(table), "outside")
    inside, outside = (
        table.serials_of(np.array(r, np.int64)) for r in (saved.inside, saved.outside)
    )
    color = None if saved.color is None else saved.color % PALETTE_SIZE
    return ClusterAnnotation(inside, outside, saved.share, saved.name, color, saved.description)
