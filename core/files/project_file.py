"""`.centroid` files. docs/project-format.md describes them, and every release must read them."""

import zlib
from dataclasses import asdict, replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np

from core.colours import PALETTE_SIZE
from core.data.column import Use
from core.data.generators import GALLERY, Recipe, generate
from core.data.preparation import prepare
from core.data.space import Space
from core.data.table import Table
from core.edits import MOST_PINS
from core.files.archive import Packer, Unpacker
from core.files.atomic import refuse_source, replacing
from core.files.record import DamageError, Json, Record, are_distinct, floats_json, require
from core.files.saved_run import fits, pack_run, unpack_run
from core.files.saved_table import pack_table, unpack_table
from core.jobs import Work
from core.parameters import Settings
from core.problems import Note, Problem
from core.project import GENERATED, Center, Pin, Project, Solution, Tag
from core.version import VERSION

FORMAT, FORMAT_VERSION = "centroid-lab project", 2
_DOCUMENT = "project.json"
# What zipfile, zlib, json and numpy raise on bytes that make no sense to them.
_GARBLED = BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError


def write_project(path: Path, project: Project, solution: Solution | None) -> Work[None]:
    refuse_source(path, project.table.source.path)
    with replacing(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        packer = Packer(archive, path.name)
        document: Json = {"format": FORMAT, "version": FORMAT_VERSION, "written_by": VERSION}
        document["table"] = yield from pack_table(packer, project.table, draft.parent)
        document |= _choices_json(project) | {"pins": [], "result": None}
        # A pin on other columns counts again once they are chosen. One on another table cannot.
        for index, pin in enumerate(pin for pin in project.pins if pin.table is project.table):
            run = yield from pack_run(
                packer, f"pins/{index}", Solution(pin.frames, None, pin.colours)
            )
            about = {"slots": pin.slots, "settings": asdict(pin.settings), "by_hand": pin.by_hand}
            document["pins"].append(about | {"run": run})
        if solution and solution.frames[-1].ending:
            document["result"] = yield from pack_run(packer, "result", solution)
        yield from packer.lines(_DOCUMENT, [(document, None)])


def read_project(path: Path) -> Work[Project]:
    try:
        with ZipFile(path) as archive:
            project, solution = yield from _unpack(Unpacker(archive, path.name), path)
    except DamageError as error:
        raise Problem("project_part_damaged", name=path.name, part=str(error)) from error
    except _GARBLED as error:
        raise Problem("project_damaged", name=path.name) from error
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error
    return (yield from _with_runs_that_fit(project, solution))


def _choices_json(project: Project) -> Json:
    def centers(given: tuple[Center, ...] | None) -> list[Json] | None:
        if given is None:
            return None
        return [{"position": floats_json(c.position), "colour": c.colour} for c in given]

    return {
        "slots": project.slots,
        "settings": asdict(project.settings),
        "recipe": project.recipe and asdict(project.recipe),
        "placed": centers(project.placed),
        "adopted": centers(project.adopted),
        "improves": project.improves,
        "classes": project.classes,
        "captions": project.captions,
        "uses": [{"column": index, "use": use} for index, use in project.uses.items()],
        "tags": [
            {
                "inside": project.table.rows_with(tag.inside).tolist(),
                "outside": project.table.rows_with(tag.outside).tolist(),
                "share": tag.share,
                "name": tag.name,
                "colour": tag.colour,
            }
            for tag in project.tags
        ],
    }


def _unpack(unpacker: Unpacker, path: Path) -> Work[tuple[Project, Solution | None]]:
    yield unpacker.progress()
    record = Record(unpacker.document(_DOCUMENT), _DOCUMENT)
    require(record.text("format") == FORMAT, "format")
    if (version := record.integer("version", 1)) > FORMAT_VERSION:
        raise Problem("project_newer", name=path.name, version=version, known=FORMAT_VERSION)
    table = yield from unpack_table(
        unpacker, record.record("table"), path.resolve().parent, version
    )
    pins = []
    for index, about in enumerate(record.records("pins")[:MOST_PINS]):
        run = yield from unpack_run(unpacker, f"pins/{index}", about.record("run"))
        require(run.colours and run.embedding is None, "pins")
        choices = _slots(about, table), _settings(about, version), about.flag("by_hand")
        pins.append(Pin(table, *choices, run.frames, run.colours))
    solution = None
    if record.has("result"):
        solution = yield from unpack_run(unpacker, "result", record.record("result"))
    return replace(_choices(record, table, version), pins=tuple(pins)), solution


def _choices(record: Record, table: Table, version: int) -> Project:
    project = Project(table, _slots(record, table), _settings(record, version))
    last = len(table.columns) - 1
    placed = _centers(record, "placed", project)
    return replace(
        project,
        recipe=_recipe(record.record("recipe"), table) if record.has("recipe") else None,
        placed=placed,
        adopted=_centers(record, "adopted", project),
        improved=placed if record.flag("improves") else None,
        classes=record.integer("classes", GENERATED, last) if record.has("classes") else None,
        captions=record.integer("captions", 0, last) if record.has("captions") else None,
        uses=dict(_use(about, last) for about in record.records("uses")),
        tags=tuple(_tag(about, table) for about in record.records("tags")),
    )


def _slots(record: Record, table: Table) -> tuple[int, ...]:
    slots = record.indices("slots", len(table.features))
    require(record.has("slots") and are_distinct(slots), "slots")
    return slots


def _use(record: Record, last: int) -> tuple[int, Use]:
    require(record.choice("use", Use) is not Use.CLUSTER, "use")
    return record.integer("column", 0, last), record.choice("use", Use)


def _settings(record: Record, version: int) -> Settings:
    defaults: Json = {"scale": "standard"} if version == 1 else {}
    try:
        return Settings(**defaults | record.record("settings").parameters(Settings))
    except Problem as problem:
        raise DamageError(problem.note.values["name"]) from problem


def _recipe(record: Record, table: Table) -> Recipe | None:
    """None if today's gallery cannot draw such a table again. The points are kept all the same."""
    entry = GALLERY.get(record.text("key"))
    if entry is None or (entry.controls and not generate(entry.recipe).has_columns_of(table)):
        return None
    try:
        return replace(entry.recipe, **record.parameters(Recipe))
    except Problem:
        return None


def _centers(record: Record, key: str, project: Project) -> tuple[Center, ...] | None:
    if not record.has(key):
        return None
    centers = [Center(c.floats("position"), c.integer("colour")) for c in record.records(key)]
    require(len(centers) <= project.settings.k, key)
    require(project.is_spectral or all(len(c.position) == len(project.slots) for c in centers), key)
    return tuple(centers)


def _tag(record: Record, table: Table) -> Tag:
    inside, outside = (
        np.array(record.indices(key, len(table)), np.int64) for key in ("inside", "outside")
    )
    require(0 <= record.number("share") <= 1, "share")
    colour = record.integer("colour") % PALETTE_SIZE if record.has("colour") else None
    return Tag(inside, outside, record.number("share"), record.text("name"), colour)


def _with_runs_that_fit(project: Project, solution: Solution | None) -> Work[Project]:
    """A run that its data does not bear out is dropped, with a note, and the rest still opens."""
    spaces: dict[object, Space] = {}

    def check(run: Solution, owner: Project | Pin) -> Work[bool]:
        key = owner.slots, owner.settings.scale, owner.settings.missing
        saved = solution.adjustments if solution and project.shares_space_with(owner) else None
        if saved and (
            len(saved.weights) != len(owner.slots) or 2 * len(saved.outliers) > len(owner.table)
        ):
            return False
        try:
            spaces[key] = spaces.get(key) or (yield from prepare(owner.table, *key, saved))
        except Problem:
            return False
        with np.errstate(over="ignore"):
            return fits(run, owner.settings, spaces[key])

    pins = []
    for pin in project.pins:
        if (yield from check(Solution(pin.frames), pin)):
            pins.append(pin)
    is_stale = solution is not None and not (yield from check(solution, project))
    if is_stale or len(pins) < len(project.pins):
        table = replace(project.table, notes=(*project.table.notes, Note("result_stale")))
        kept = tuple(replace(pin, table=table) for pin in pins)
        project = replace(project, table=table, pins=kept)
    return project if solution is None or is_stale else replace(project, saved=(project, solution))
