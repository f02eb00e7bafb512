"""A person's choices in a project file. docs/project-format.md describes the fields."""

from dataclasses import asdict, replace

import numpy as np

from ...analysis.colors import PALETTE_SIZE
from ...base.messages import Problem
from ...base.parameters import MAX_K, parameters_of
from ...base.validation import DamageError, require
from ...data.column import Use
from ...data.generators import GALLERY, Recipe, generate
from ...data.table import GENERATED, Table
from ...methods.protocol import Capability
from ...methods.table import METHODS
from ...model.project import Center, ClusterAnnotation, Project, StartKind
from ...model.settings import Settings, all_parameters
from .record import Json, Record, are_distinct, floats_json


def choices_json(project: Project) -> Json:
    def centers(given: tuple[Center, ...] | None) -> list[Json] | None:
        if given is None:
            return None
        return [{"position": floats_json(c.position), "colour": c.color} for c in given]

    return {
        "slots": project.feature_indices,
        "settings": project.settings.values,
        "recipe": project.recipe and asdict(project.recipe),
        "placed": centers(project.placed),
        "adopted": centers(project.adopted),
        "improves": project.improves,
        "is_replayed": project.start_kind is StartKind.REPLAYED,
        "other_starts": [
            {"key": key, "centers": centers(given)} for key, given in project.other_starts.items()
        ],
        "is_edited": project.is_edited,
        "classes": project.classes,
        "captions": project.captions,
        "uses": [{"column": index, "use": use} for index, use in project.uses.items()],
        "tags": [
            {
                "inside": project.table.rows_with(annotation.inside).tolist(),
                "outside": project.table.rows_with(annotation.outside).tolist(),
                "share": annotation.share,
                "name": annotation.name,
                "colour": annotation.color,
            }
            for annotation in project.annotations
        ],
    }


def read_choices(record: Record, table: Table, version: int) -> Project:
    project = Project(table, read_feature_indices(record, table), read_settings(record, version))
    last = len(table.columns) - 1
    method, k = project.settings.method, project.settings.k
    placed = _centers(record, "placed", project, method, k)
    return replace(
        project,
        recipe=_recipe(record.record("recipe"), table) if record.has("recipe") else None,
        placed=placed,
        adopted=_centers(record, "adopted", project, method, k),
        improved=placed if record.flag("improves") else None,
        replayed=placed if record.flag("is_replayed") else None,
        other_starts={
            about.text("key"): _centers(about, "centers", project, about.text("key"), MAX_K) or ()
            for about in record.records("other_starts")
        },
        is_edited=record.flag("is_edited"),
        classes=record.integer("classes", GENERATED, last) if record.has("classes") else None,
        captions=record.integer("captions", 0, last) if record.has("captions") else None,
        uses=dict(_use(about, last) for about in record.records("uses")),
        annotations=tuple(_annotation(about, table) for about in record.records("tags")),
    )


def read_feature_indices(record: Record, table: Table) -> tuple[int, ...]:
    feature_indices = record.indices("slots", len(table.features))
    require(record.has("slots") and are_distinct(feature_indices), "slots")
    return feature_indices


def _use(record: Record, last: int) -> tuple[int, Use]:
    require(record.choice("use", Use) is not Use.CLUSTER, "use")
    return record.integer("column", 0, last), record.choice("use", Use)


def read_settings(record: Record, version: int) -> Settings:
    defaults: Json = {"scale": "standard"} if version == 1 else {}
    try:
        return Settings(**defaults | record.record("settings").parameters(all_parameters()))
    except Problem as problem:
        raise DamageError(problem.message.values["name"]) from problem


def _recipe(record: Record, table: Table) -> Recipe | None:
    """None if today's gallery cannot draw such a table again. The points are kept all the same."""
    entry = GALLERY.get(record.text("key"))
    if entry is None or (entry.controls and not generate(entry.recipe).has_columns_of(table)):
        return None
    try:
        return replace(entry.recipe, **record.parameters(parameters_of(Recipe)))
    except Problem:
        return None


def _centers(
    record: Record, key: str, project: Project, method: str, most: int
) -> tuple[Center, ...] | None:
    if not record.has(key):
        return None
    centers = [Center(c.floats("position"), c.integer("colour")) for c in record.records(key)]
    require(len(centers) <= most and method in METHODS, key)
    if Capability.PLACE_CENTERS in project.settings.capabilities_of(method):
        require(all(len(c.position) == len(project.feature_indices) for c in centers), key)
    return tuple(centers)


def _annotation(record: Record, table: Table) -> ClusterAnnotation:
    inside, outside = (
        table.serials_of(np.array(record.indices(key, len(table)), np.int64))
        for key in ("inside", "outside")
    )
    require(0 <= record.number("share") <= 1, "share")
    color = record.integer("colour") % PALETTE_SIZE if record.has("colour") else None
    return ClusterAnnotation(inside, outside, record.number("share"), record.text("name"), color)
