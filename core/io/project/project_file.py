"""`.centroid` files. docs/project-format.md describes them, and every release must read them."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np

from ...base.jobs import Work
from ...base.messages import Message, Problem
from ...base.validation import DamageError, require
from ...data.preparation.prepare import prepare
from ...data.space import Space
from ...data.table import Table
from ...methods.clustering import Clustering
from ...methods.protocol import Capability
from ...model.edits import MOST_PINS
from ...model.project import Pin, Project, Solution, StartKind, space_key
from ...version import VERSION
from ..atomic import refuse_source, replacing
from .archive import Packer, Unpacker
from .record import Json, Record
from .saved_choices import choices_json, read_choices, read_feature_indices, read_settings
from .saved_run import pack_run, unpack_run
from .saved_table import pack_tables, unpack_tables

FORMAT, FORMAT_VERSION = "centroid-lab project", 2
_HEADER: Json = {"format": FORMAT, "version": FORMAT_VERSION, "written_by": VERSION}
_DOCUMENT = "project.json"
# What zipfile, zlib, json and numpy raise on bytes that make no sense to them.
_GARBLED = BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError


def write_project(
    path: Path, project: Project, solution: Solution | None, expected: int | None = None
) -> Work[int]:
    """Write a project and return its checksum.

    With an `expected` checksum, a file that has another is not replaced.
    """
    refuse_source(path, project.table.source.path)
    with replacing(path) as draft:
        with _packing(draft, path) as packer:
            tables = yield from pack_tables(packer, project.tables, draft.parent)
            yield from _pack_work(packer, tables, project, solution)
        if expected is not None and path.exists() and checksum_of(path) != expected:
            raise Problem("project_changed", name=path.name)
        return checksum_of(draft)


def write_tables(path: Path, tables: Sequence[Table]) -> Work[None]:
    """Write the large part of a project, which `write_without_tables` leaves out."""
    with replacing(path) as draft, _packing(draft, path) as packer:
        described = yield from pack_tables(packer, tables, draft.parent)
        yield from packer.lines(_DOCUMENT, [(_HEADER | described, None)])


def write_without_tables(
    path: Path, project: Project, solution: Solution | None, tables: Path
) -> Work[None]:
    """Write a project that refers to the file beside it that holds its tables."""
    with replacing(path) as draft, _packing(draft, path) as packer:
        yield from _pack_work(packer, {"tables_in": tables.name}, project, solution)


def checksum_of(path: Path) -> int:
    """Return a number that changes with the file's contents, from its members' own checksums."""
    try:
        with ZipFile(path) as archive:
            return zlib.crc32(repr([member.CRC for member in archive.infolist()]).encode())
    except (OSError, *_GARBLED):
        return 0


def read_project(path: Path, *, may_be_split: bool = False) -> Work[Project]:
    """Read a project. Only a recovery copy `may_be_split`, with its tables in another file."""
    with _unpacking(path) as (unpacker, record):
        if may_be_split and record.has("tables_in"):
            with _unpacking(path.with_name(record.text("tables_in"))) as other:
                tables = yield from unpack_tables(*other, path.resolve().parent, FORMAT_VERSION)
        else:
            version = record.integer("version")
            tables = yield from unpack_tables(unpacker, record, path.resolve().parent, version)
        return (yield from _unpack_work(unpacker, record, tables))


def holds_own_work(path: Path, table: Table) -> Work[bool]:
    """Return whether putting a project on `table` at `path` would lose a person's work."""
    try:
        old = yield from read_project(path)
    except Problem as problem:  # what a newer release saved cannot be looked into
        return problem.message.code == "project_newer"
    with _unpacking(path) as (_, record):
        if old.holds_own_work or record.has("is_edited") or old.recipe:
            return old.holds_own_work
    # Version 1 does not say whether its table was edited, so any difference counts.

    return old.table.set_aside > 0 or not np.array_equal(
        table.numbers, old.table.numbers, equal_nan=True
    )


@contextmanager
def _packing(draft: Path, path: Path) -> Iterator[Packer]:
    with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        yield Packer(archive, path.name)


@contextmanager
def _unpacking(path: Path) -> Iterator[tuple[Unpacker, Record]]:
    """Open a project file, and turn whatever is wrong with it into a `Problem`."""
    try:
        with ZipFile(path) as archive:
            unpacker = Unpacker(archive, path.name)
            record = Record(unpacker.document(_DOCUMENT), _DOCUMENT)
            require(record.text("format") == FORMAT, "format")
            if (version := record.integer("version", 1)) > FORMAT_VERSION:
                raise Problem(
                    "project_newer", name=path.name, version=version, known=FORMAT_VERSION
                )
            yield unpacker, record
    except DamageError as error:
        raise Problem("project_part_damaged", name=path.name, part=str(error)) from error
    except _GARBLED as error:
        raise Problem("project_damaged", name=path.name) from error
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error


def _pack_work(
    packer: Packer, tables: Json, project: Project, solution: Solution | None
) -> Work[None]:
    document: Json = _HEADER | tables | choices_json(project) | {"pins": [], "result": None}
    for index, pin in enumerate(project.pins):
        run = Solution(pin.model, pin.colors, pin.space.adjustments)
        document["pins"].append(
            {
                "table": project.tables.index(pin.table),
                "slots": pin.feature_indices,
                "settings": pin.settings.values,
                "start": pin.start_kind,
                "run": (yield from pack_run(packer, f"pins/{index}", run)),
            }
        )
    if solution:
        document["result"] = yield from pack_run(packer, "result", solution)
    yield from packer.lines(_DOCUMENT, [(document, None)])


def _unpack_work(unpacker: Unpacker, record: Record, tables: list[Table]) -> Work[Project]:
    """Read the choices and runs. A run that does not fit its data is dropped, with a note."""
    version, spaces = record.integer("version"), dict[object, Space]()
    project, solution, pins = read_choices(record, tables[0], version), None, []
    if record.has("result"):
        solution = yield from unpack_run(unpacker, "result", record.record("result"), project)
        if not (yield from _space_that_fits(solution, project, spaces)):
            solution = None
    described = record.records("pins")[:MOST_PINS]
    for index, about in enumerate(described):
        table = tables[about.integer("table", 0, len(tables) - 1) if about.has("table") else 0]
        owner = Project(table, read_feature_indices(about, table), read_settings(about, version))
        require(owner.can(Capability.PLACE_CENTERS), "pins")
        run = yield from unpack_run(unpacker, f"pins/{index}", about.record("run"), owner)
        require(run.colors, "colours")
        if space := (yield from _space_that_fits(run, owner, spaces)):
            pins.append(Pin(space, owner.settings, _start_kind(about), run.model, run.colors))
    project = replace(project, pins=tuple(pins))
    if len(pins) < len(described) or (record.has("result") and solution is None):
        project = _with_stale_note(project)
    return project if solution is None else replace(project, saved=(project, solution))


def _start_kind(pin: Record) -> StartKind:
    if pin.has("start"):
        return pin.choice("start", StartKind)
    return StartKind.PLACED if pin.flag("by_hand") else StartKind.AUTOMATIC  # in version 1


def _space_that_fits(
    run: Solution, owner: Project, spaces: dict[object, Space]
) -> Work[Space | None]:
    """Return the space of `owner` if it gives the saved run. `spaces` keeps those prepared."""
    key, saved = space_key(owner), run.adjustments
    if saved and (
        len(saved.weights) != len(owner.feature_indices)
        or 2 * len(saved.outliers) > len(owner.table)
    ):
        return None
    try:
        spaces[key] = spaces.get(key) or (yield from prepare(*key, saved))
    except Problem:
        return None
    with np.errstate(over="ignore"):
        if not run.model.fits(spaces[key]):
            return None
    require(len(run.colors) in (0, Clustering(spaces[key], run.model.frames[-1]).k), "colours")
    return spaces[key]


def _with_stale_note(project: Project) -> Project:
    table = replace(project.table, notes=(*project.table.notes, Message("result_stale")))
    pins = (
        replace(pin, space=replace(pin.space, table=table)) if pin.table is project.table else pin
        for pin in project.pins
    )
    return replace(project, table=table, pins=tuple(pins))
