"""Every change that a person can make, as a pure function from one project to the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count, zip_longest
from typing import Any

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Problem
from ..base.parameters import MAX_K
from ..data.column import Role, Use
from ..data.generators import GALLERY, Recipe
from ..data.table import GENERATED, Table
from ..methods.protocol import Capability, WithK
from ..methods.table import DEFAULT
from .project import Center, Pin, Project
from .settings import Settings
from .write_up import WriteUp

MOST_PINS = 6


def opened(table: Table, settings: Settings) -> Project:
    """Return a project on a file's table, with automatic scaling and any known classes."""
    settings = settings.for_other_data()
    settings = settings.changed(scale="auto", method=DEFAULT.key, k=min(WithK.k, len(table)))
    classes = next((i for i, column in enumerate(table.columns) if column.holds_classes), None)
    captions = usual_captions(table)
    return Project(table, table.default_features, settings, classes=classes, captions=captions)


def usual_captions(table: Table) -> int | None:
    """Return the first text column that tells most rows apart, or else the first of ids."""
    ids = None
    for index, column in enumerate(table.columns):
        if column.feature_index is None or column.role is Role.ID:
            cells = table.texts(column, slice(200))
            if len(set(cells)) > 0.8 * len(cells):
                if column.feature_index is None:
                    return index
                ids = index if ids is None else ids
    return ids


def picked(table: Table, recipe: Recipe, settings: Settings) -> Project:
    """Return a project on an entry of the gallery, with the k and scaling that suit it."""
    entry = GALLERY[recipe.key]
    settings = settings.for_other_data().changed(k=entry.k or recipe.groups, scale=entry.scale)
    named = next(
        (i for i, column in enumerate(table.columns) if column.feature_index is None), GENERATED
    )
    classes = named if recipe.groups > 1 else None
    return Project(
        table,
        table.default_features,
        settings,
        recipe,
        classes=classes,
        captions=usual_captions(table),
    )


def blank(table: Table, settings: Settings) -> Project:
    return Project(table, table.default_features, settings.changed(scale="none", k=WithK.k))


def with_table(project: Project, table: Table, recipe: Recipe | None = None) -> Project:
    """Return the same choices on a changed table. A column with a new role takes its usual use."""
    old = project.table
    if table is old:
        return project
    if not table.has_rows_like(old):
        return _with_other_rows(project, table)
    pairs = enumerate(zip(old.columns, table.columns, strict=False))
    changed = {
        index
        for index, (before, after) in pairs
        if (before.role, before.use) != (after.role, after.use)
    }
    changed |= _reshaped_columns(old, table)
    if changed or not table.has_columns_of(old):
        project = _with_features_of(project, table, changed)
    return replace(project, table=table, recipe=recipe, adopted=None, is_edited=recipe is None)


def _with_other_rows(project: Project, table: Table) -> Project:
    """Return a project on a grouped or transposed table. Settings, pins and write-up stay."""
    settings = project.settings.for_other_data()
    settings = settings.changed(k=min(settings.k, len(table)))
    kept: dict[str, Any] = {"pins": project.pins, "document_id": project.document_id}
    kept["write_up"] = project.write_up
    return replace(opened(table, settings), settings=settings, captions=0, is_edited=True, **kept)


def _reshaped_columns(old: Table, table: Table) -> set[int]:
    """Return the columns that were added, and those that their shares now stand in for."""
    if len(table.reshapes) == len(old.reshapes):
        return set()
    pairs = enumerate(zip_longest(old.columns, table.columns))
    return {index for index, (before, after) in pairs if before is not after}


def _with_features_of(project: Project, table: Table, changed: set[int]) -> Project:
    """Renumber the clustered features for `table`, whose `changed` columns have new roles."""
    old = project.table
    places = {column: index for index, column in enumerate(old.columns)}
    clustered = dict.fromkeys(places[old.features[i].column] for i in project.feature_indices)
    added = [i for i in changed if table.columns[i].use is Use.CLUSTER and i not in clustered]
    kept = [i for i in clustered if i not in changed or table.columns[i].use is Use.CLUSTER]
    chosen = sorted(kept + added) if added else kept
    feature_indices = [
        i for index in chosen for i in table.feature_indices_of(table.columns[index])
    ]
    renumbered = {feature.name: i for i, feature in enumerate(table.features)}
    same = tuple(renumbered.get(old.features[i].name, -1) for i in project.feature_indices)
    uses = {index: use for index, use in project.uses.items() if index not in changed}
    classes = None if project.classes in added else project.classes
    return with_columns(
        replace(project, feature_indices=same, uses=uses, classes=classes), feature_indices
    )


def with_use(project: Project, indices: Iterable[int], use: Use) -> Project:
    """Cluster some columns, let them describe the clusters, or ignore them."""
    table = project.table
    columns = {i: table.columns[i] for i in indices if project.column_uses[i] is not use}
    for column in columns.values():
        is_usable = table.feature_indices_of(column) if use is Use.CLUSTER else column.can_describe
        if use is not Use.IGNORE and not is_usable:
            raise Problem("use_needs_role", column=column.name)
    if not columns:
        return project
    own = {i for column in columns.values() for i in table.feature_indices_of(column)}
    if use is Use.CLUSTER:
        return with_columns(project, sorted(own.union(project.feature_indices)))
    project = with_columns(project, [i for i in project.feature_indices if i not in own])
    return replace(project, uses={**project.uses, **dict.fromkeys(columns, use)})


def with_captions(project: Project, column: int | None) -> Project:
    return project if column == project.captions else replace(project, captions=column)


def with_columns(project: Project, feature_indices: Sequence[int]) -> Project:
    if tuple(feature_indices) == project.feature_indices:
        return project

    def remap(center: Center) -> Center:
        known = dict(zip(project.feature_indices, center.position, strict=True))
        return replace(center, position=np.array([known.get(i, np.nan) for i in feature_indices]))

    def carried(key: str, centers: tuple[Center, ...]) -> tuple[Center, ...]:
        """Return the centers on the new columns. Those in an embedding cannot be kept."""
        is_in_data = Capability.PLACE_CENTERS in project.settings.capabilities_of(key)
        is_kept = is_in_data and set(feature_indices) & set(project.feature_indices)
        return tuple(map(remap, centers)) if is_kept else ()

    placed = project.placed and carried(project.settings.method, project.placed)
    others = {key: carried(key, centers) for key, centers in project.other_starts.items()}
    return replace(
        project,
        feature_indices=tuple(feature_indices),
        placed=placed,
        adopted=None,
        other_starts=others,
    )


def with_setting(project: Project, name: str, value: Any) -> Project:
    """Change one setting. Each method keeps its own placed centers.

    Choosing `init` ends a start by hand, and a lower k drops the last placed centers.
    """
    old, settings = project.settings, project.settings.changed(**{name: value})
    if settings == old and not (name == "init" and project.start is not None):
        return project
    placed, others = None if name == "init" else project.placed, dict(project.other_starts)
    if settings.start_key != old.start_key:
        others |= {old.start_key: placed} if placed else {}
        placed = others.pop(settings.start_key, None) or None
    placed = placed and placed[: settings.k]
    return replace(project, settings=settings, placed=placed, adopted=None, other_starts=others)


def with_automatic_start(project: Project) -> Project:
    return project if project.start is None else replace(project, placed=None, adopted=None)


def with_settings(project: Project, values: Mapping[str, Any]) -> Project:
    return reduce(lambda result, item: with_setting(result, *item), values.items(), project)


def with_trial(project: Project, values: Mapping[str, Any]) -> Project:
    """Take these settings with an automatic start and no merges.

    A method that is left keeps its placed centers.
    """
    project = with_setting(project, "method", values.get("method", project.settings.method))
    project = with_automatic_start(with_settings(project, values))
    return replace(project, merges=()) if project.merges else project


def with_centers(project: Project, centers: Sequence[Center]) -> Project:
    """Place these centers by hand, and raise k if there are more than k."""
    settings = project.settings.changed(k=max(project.settings.k, len(centers)))
    return replace(project, settings=settings, placed=tuple(centers), adopted=None)


def with_result(project: Project, centers: Sequence[Center]) -> Project:
    """Adopt a k-means result that has been found already, and its k."""
    project = with_settings(project, {"method": DEFAULT.key, "k": len(centers)})
    return replace(project, placed=None, adopted=tuple(centers))


def replaying(project: Project, centers: Sequence[Center]) -> Project:
    """Start a plain k-means run from exactly these centers."""
    project, start = with_result(project, centers), tuple(centers)
    return replace(project, placed=start, replayed=start, adopted=None)


def improving(project: Project) -> Project:
    return project if project.improves else replace(project, improved=project.placed)


def with_pin(project: Project, pin: Pin) -> Project:
    if any(map(pin.has_clusters_of, project.pins)):
        return project
    if len(project.pins) == MOST_PINS:
        raise Problem("too_many_pins", limit=MOST_PINS)
    return replace(project, pins=(*project.pins, pin))


def with_pin_name(project: Project, pin: Pin, name: str) -> Project:
    """Rename a pin. With a blank name it is titled by what sets it apart."""
    if (name := " ".join(name.split())) == pin.name or pin not in project.pins:
        return project
    return replace(
        project, pins=tuple(replace(p, name=name) if p is pin else p for p in project.pins)
    )


def without_pin(project: Project, pin: Pin) -> Project:
    return replace(project, pins=tuple(other for other in project.pins if other is not pin))


def with_classes(project: Project, source: int | None) -> Project:
    """Choose the known classes. Their column stops being clustered, unless it is the only one."""
    if source == project.classes:
        return project
    table = project.table
    own = (
        ()
        if source is None or source == GENERATED
        else table.feature_indices_of(table.columns[source])
    )
    others = [i for i in project.feature_indices if i not in own]
    return replace(with_columns(project, others or project.feature_indices), classes=source)


def place_center(project: Project, position: Floats) -> Project:
    placed = project.placed or ()
    if len(placed) == MAX_K:
        raise Problem("out_of_range", name="k", low=1, high=MAX_K, value=MAX_K + 1)
    taken = {center.color for center in placed}
    color = next(color for color in count() if color not in taken)
    return with_centers(project, (*placed, Center(position, color)))


def move_center(project: Project, index: int, position: Floats) -> Project:
    placed = list(project.placed or ())
    placed[index] = replace(placed[index], position=position)
    return with_centers(project, placed)


def type_center(
    project: Project, index: int, column: int, value: float, suggested: Sequence[Center]
) -> Project:
    """Set one coordinate. Earlier centers that were not placed take their `suggested` places."""
    placed = project.placed or ()
    project = with_centers(project, (*placed, *suggested[len(placed) : index + 1]))
    while len(placed := project.placed or ()) <= index:
        project = place_center(project, np.full(len(project.feature_indices), np.nan))
    position = placed[index].position.copy()
    position[column] = value
    return move_center(project, index, position)


def remove_center(project: Project, index: int) -> Project:
    placed = project.placed or ()
    settings = project.settings.changed(k=max(1, project.settings.k - 1))
    return replace(project, settings=settings, placed=placed[:index] + placed[index + 1 :])


def with_write_up(project: Project, write_up: WriteUp) -> Project:
    return project if write_up == project.write_up else replace(project, write_up=write_up)
