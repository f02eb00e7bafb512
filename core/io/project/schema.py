"""The JSON of a project file, declared once for writing and for reading.

Unknown fields are ignored, so a field that is added later needs only a default. Checks that
compare fields are made where they are read. docs/project-format.md describes each field.
"""

import math
import re
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import numpy as np
from msgspec import Meta, Struct

from ...base.messages import Message
from ...base.validation import LARGEST_FLOAT, DamageError, require
from ...data.column import Fill, Role, Transform, Use
from ...data.reshaping.steps import GroupBy, Ratio, Shares, Transpose
from ...model.project import StartKind
from ...model.write_up import WriteUp

FORMAT, FORMAT_VERSION = "centroid-lab project", 2
DOCUMENT = "project.json"
_DEEPEST_NOTE = 20

T = TypeVar("T")
Json = dict[str, Any]
Index = Annotated[int, Meta(ge=0, lt=2**31)]
Finite = Annotated[float, Meta(ge=-LARGEST_FLOAT, le=LARGEST_FLOAT)]


class SavedNote(Struct):
    """A `Message`, with its English text for a release that does not know the code."""

    code: str
    values: Json
    text: str


class SavedColumn(Struct):
    """The fields of `Column`, with two flags in place of its `feature_index` and `cells`."""

    name: str
    has_numbers: bool = True
    has_cells: bool = False
    role: Role = Role.NUMBER
    use: Use = Use.CLUSTER
    reason: Message | None = None
    levels: Annotated[tuple[Annotated[str, Meta(min_length=1)], ...], Meta(max_length=1000)] = ()
    steps: tuple[Finite, ...] = ()
    transform: Transform = Transform.AUTO
    missing_codes: tuple[Finite, ...] = ()
    fill: Fill | None = None
    pattern: str = ""


class SavedReadOptions(Struct, frozen=True):
    encoding: str | None = None
    delimiter: Annotated[str, Meta(max_length=1)] | None = None
    decimal: Literal[".", ","] | None = None
    header_row: Index | None = None
    sheet: str | None = None
    missing_code: str | None = None


class SavedSource(Struct, frozen=True):
    path: str | None = None
    given: SavedReadOptions = SavedReadOptions()
    found: SavedReadOptions = SavedReadOptions()
    sheets: tuple[str, ...] = ()


class SavedReshape(Struct, omit_defaults=True):
    """One step of reshaping, under the name of its kind."""

    group_by: GroupBy | None = None
    transpose: Transpose | None = None
    ratio: Ratio | None = None
    shares: Shares | None = None


class SavedTable(Struct):
    name: str
    rows: Index
    columns: tuple[SavedColumn, ...] = ()
    cells_of: Index | None = None  # an earlier table, whose columns and cells it shares
    arrays: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
    source: SavedSource = SavedSource()
    reshapes: tuple[SavedReshape, ...] = ()


class SavedCenter(Struct):
    position: tuple[Finite | None, ...]  # None stands for NaN
    color: Index


class SavedAnnotation(Struct):
    inside: tuple[Index, ...]
    outside: tuple[Index, ...]
    share: Annotated[float, Meta(ge=0, le=1)]
    name: str = ""
    color: Index | None = None
    description: str = ""


SavedMerge = Annotated[tuple[SavedAnnotation, ...], Meta(min_length=2)]


class SavedRun(Struct):
    """A finished run. `arrays` and `adjustments` name its members."""

    arrays: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
    colors: tuple[Index, ...] = ()
    adjustments: tuple[str, ...] = ()


class SavedClustering(Struct):
    """What was clustered, how, and with what outcome: the project's own result, or a pin."""

    table: Index = 0
    feature_indices: tuple[Index, ...] = ()
    settings: Json = {}
    start: StartKind = StartKind.AUTOMATIC
    run: SavedRun | None = None
    name: str = ""  # of a pin
    annotations: tuple[SavedAnnotation, ...] = ()  # of a pin
    merges: tuple[SavedMerge, ...] = ()  # of a pin


class Header(Struct):
    """The fields that every version has."""

    format: str
    version: Annotated[int, Meta(ge=1, lt=2**31)]


class SavedProject(Header):
    written_by: str = ""
    tables: tuple[SavedTable, ...] = ()
    tables_in: str | None = None
    is_edited: bool = False
    recipe: Json | None = None
    uses: dict[Index, Use] = {}
    classes: int | None = None
    captions: Index | None = None
    placed: tuple[SavedCenter, ...] | None = None
    adopted: tuple[SavedCenter, ...] | None = None
    other_starts: dict[str, tuple[SavedCenter, ...]] = {}
    annotations: tuple[SavedAnnotation, ...] = ()
    merges: tuple[SavedMerge, ...] = ()
    current: SavedClustering = msgspec.field(default_factory=SavedClustering)
    pins: tuple[SavedClustering, ...] = ()
    write_up: WriteUp = WriteUp()


def encode(document: SavedProject) -> Any:
    """Return the document as the plain values that `json` writes."""
    return msgspec.to_builtins(document, enc_hook=_encode_other)


def decode(value: object, kind: type[T], part: str = DOCUMENT) -> T:
    """Return parsed JSON as a `kind`, or raise `DamageError` with the innermost wrong field."""
    try:
        return msgspec.convert(value, kind, str_keys=True, dec_hook=lambda _, v: _decode_note(v))
    except msgspec.ValidationError as error:
        # It says "Object missing required field `name`", or ends in a path: `$.tables[0].rows`.
        field = re.search(r"^Object missing .*?`(\w+)|`\$\S*\.(\w+)\S*`$", str(error))
        raise DamageError(field[1] or field[2] if field else part) from error


def _encode_other(value: object) -> object:
    if not isinstance(value, Message):
        return value.item() if isinstance(value, np.generic) else str(value)
    values = {
        name: None if isinstance(v, float) and not math.isfinite(v) else v
        for name, v in value.values.items()
    }
    return SavedNote(value.code, values, str(value))


def _decode_note(value: object, depth: int = 0) -> Message:
    """Return a saved note. It keeps its saved text if today's template cannot be filled."""
    require(depth < _DEEPEST_NOTE, "values")
    saved = decode(value, SavedNote, "notes")
    values = {
        name: _decode_note(v, depth + 1) if isinstance(v, dict) else v
        for name, v in saved.values.items()
    }
    try:
        note = Message(saved.code, **values)
        str(note)
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError):
        return Message("as_saved", text=saved.text)
    return note
