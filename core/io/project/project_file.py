"""Write and read `.centroid` files, whose format docs/project-format.md describes."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ...base.jobs import Work
from ...base.messages import Problem
from ...base.validation import DamageError, require
from ...data.table import Table
from ...methods.table import METHODS
from ...model.project import Project, Solution
from ...version import VERSION
from ..atomic import refuse_source, replacing
from . import version_1
from .archive import Packer, Unpacker
from .saved_choices import read_choices, write_choices
from .saved_run import pack_runs, unpack_runs
from .saved_table import pack_tables, unpack_tables
from .schema import DOCUMENT, FORMAT, FORMAT_VERSION, Header, SavedProject, decode, encode

# What zipfile, zlib, json and numpy raise on malformed input.
_MALFORMED = BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError


def write_project(
    path: Path, project: Project, solution: Solution | None, expected: int | None = None
) -> Work[int]:
    """Write a project and return its checksum.

    With an `expected` checksum, a file that has another is not replaced.
    """
    refuse_source(path, project.table.source.path)
    with replacing(path) as draft:
        yield from _pack(draft, path.name, project.tables, project, solution)
        if expected is not None and path.exists() and checksum_of(path) != expected:
            raise Problem("project_changed", name=path.name)
        return checksum_of(draft)


def write_tables(path: Path, tables: Sequence[Table]) -> Work[None]:
    """Write only the tables of a project, for `write_without_tables` to refer to."""
    with replacing(path) as draft:
        yield from _pack(draft, path.name, tables, None, None)


def write_without_tables(
    path: Path, project: Project, solution: Solution | None, tables: Path
) -> Work[None]:
    """Write a project whose tables are in the file `tables`, in the same folder."""
    with replacing(path) as draft:
        yield from _pack(draft, path.name, tables, project, solution)


def checksum_of(path: Path) -> int:
    """Return a checksum of a project file, from its members' CRCs, or 0 if it cannot be read."""
    try:
        with ZipFile(path) as archive:
            return zlib.crc32(repr([member.CRC for member in archive.infolist()]).encode())
    except (OSError, *_MALFORMED):
        return 0


def read_project(path: Path, *, may_be_split: bool = False) -> Work[Project]:
    """Read a project. Only a recovery copy `may_be_split`, with its tables in another file."""
    return (yield from _read(path, may_be_split))[0]


def holds_own_work(path: Path, table: Table) -> Work[bool]:
    """Return whether replacing the file with a project on `table` would lose a person's work."""
    try:
        old, version = yield from _read(path, False)
    except Problem as problem:  # a newer release's file cannot be inspected, so it is kept
        return problem.message.code in ("project_newer", "project_method_unknown")
    return old.holds_own_work or version_1.may_hide_edits(version, old, table)


def _pack(
    draft: Path,
    name: str,
    tables: Sequence[Table] | Path,
    project: Project | None,
    solution: Solution | None,
) -> Work[None]:
    """Write a file with tables or the name of the file that has them, and with a project."""
    with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        packer, saved = Packer(archive, name), SavedProject(FORMAT, FORMAT_VERSION, VERSION)
        if isinstance(tables, Path):
            saved.tables_in = tables.name
        else:
            saved.tables = yield from pack_tables(packer, tables, draft.parent)
        if project:
            write_choices(saved, project)
            yield from pack_runs(packer, saved, project, solution)
        yield from packer.lines(DOCUMENT, [(encode(saved), None)])


def _read(path: Path, may_be_split: bool) -> Work[tuple[Project, int]]:
    """Return a project and the version of the format that it was saved in."""
    with _unpacking(path) as unpacker:
        saved, folder = (yield from _document(unpacker, path.name)), path.resolve().parent
        if may_be_split and saved.tables_in is not None:
            with _unpacking(path.with_name(saved.tables_in)) as other:
                described = (yield from _document(other, saved.tables_in)).tables
                tables = yield from unpack_tables(other, described, folder)
        else:
            tables = yield from unpack_tables(unpacker, saved.tables, folder)
        project = yield from unpack_runs(unpacker, saved, read_choices(saved, tables), tables)
        return project, saved.version


def _document(unpacker: Unpacker, name: str) -> Work[SavedProject]:
    """Read `project.json` as today's format, and refuse one that needs a newer release."""
    document = unpacker.document(DOCUMENT)
    header = decode(document, Header)
    require(header.format == FORMAT, "format")
    if header.version > FORMAT_VERSION:
        raise Problem("project_newer", name=name, version=header.version, known=FORMAT_VERSION)
    if header.version == 1:
        document = yield from version_1.migrate(unpacker, document)
    saved = decode(document, SavedProject)
    for clustering in (saved.current, *saved.pins):
        method = clustering.settings.get("method")
        if isinstance(method, str) and method and method not in METHODS:
            raise Problem("project_method_unknown", name=name, method=method[:40])
    return saved


@contextmanager
def _unpacking(path: Path) -> Iterator[Unpacker]:
    """Open a project file, and turn any error in reading it into a `Problem`."""
    try:
        with ZipFile(path) as archive:
            yield Unpacker(archive, path.name)
    except DamageError as error:
        raise Problem("project_part_damaged", name=path.name, part=str(error)) from error
    except _MALFORMED as error:
        raise Problem("project_damaged", name=path.name) from error
    except OSError as error:
        raise Problem("file_unreadable", name=str(path), reason=error.strerror or error) from error
