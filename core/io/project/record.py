"""The JSON objects of a project file, whose every field is checked as it is taken."""

import math
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

import numpy as np

from ...base.arrays import Floats
from ...base.messages import Message
from ...base.parameters import Parameter
from ...base.validation import LARGEST_FLOAT, DamageError, require

Json = dict[str, Any]
Choice = TypeVar("Choice", bound=StrEnum)
_DEEPEST_NOTE = 20


def encodable(text: str) -> str:
    """Without the lone surrogates that JSON and file names allow, but UTF-8 does not."""
    return text.encode(errors="replace").decode()


def note_json(note: Message) -> Json:
    """With its English text, for a release that no longer knows the code."""
    values = {name: _value_json(value) for name, value in note.values.items()}
    return {"code": note.code, "values": values, "text": str(note)}


def _value_json(value: object) -> object:
    if isinstance(value, Message):
        return note_json(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def floats_json(values: Floats) -> list[float | None]:
    bounded = np.clip(values, -LARGEST_FLOAT, LARGEST_FLOAT).tolist()
    return [None if math.isnan(value) else value for value in bounded]


class Record:
    """Fields that are not asked for are ignored, and one that is absent counts as null."""

    def __init__(self, fields: object, part: str) -> None:
        if not isinstance(fields, dict):
            raise DamageError(part)
        self._fields: Json = fields

    def has(self, key: str) -> bool:
        return self._fields.get(key) is not None

    def take(self, key: str, *kinds: type) -> Any:
        value = self._fields.get(key)
        require(type(value) in kinds, key)
        return value

    def flag(self, key: str) -> bool:
        return self.has(key) and self.take(key, bool)

    def text(self, key: str) -> str:
        return encodable(self.take(key, str))

    def integer(self, key: str, low: int = 0, high: int = 2**31 - 1) -> int:
        value: int = self.take(key, int)
        require(low <= value <= high, key)
        return value

    def number(self, key: str) -> float:
        value = self.take(key, int, float)
        require(abs(value) <= LARGEST_FLOAT, key)
        return float(value)

    def choice(self, key: str, choices: type[Choice]) -> Choice:
        require(self.text(key) in list(choices), key)
        return choices(self.text(key))

    def record(self, key: str) -> "Record":
        return Record(self._fields.get(key), key)

    def records(self, key: str) -> list["Record"]:
        return [Record(item, key) for item in self._list(key, dict)]

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(map(encodable, self._list(key, str)))

    def indices(self, key: str, count: int = 2**31) -> tuple[int, ...]:
        values = self._list(key, int)
        require(all(0 <= value < count for value in values), key)
        return tuple(values)

    def floats(self, key: str) -> Floats:
        """Null is NaN."""
        values = self._list(key, int, float, type(None))
        require(all(value is None or abs(value) <= LARGEST_FLOAT for value in values), key)
        return np.array(values, np.float64)

    def parameters(self, known: Mapping[str, Parameter]) -> Json:
        """Those of a `Declared` class that are here. Making it checks their ranges."""
        readers: dict[type, Callable[[str], object]]
        readers = {str: self.text, float: self.number, int: lambda key: self.take(key, int)}
        return {key: readers[type(p.default)](key) for key, p in known.items() if self.has(key)}

    def notes(self, key: str) -> tuple[Message, ...]:
        return tuple(record.as_note() for record in self.records(key))

    def as_note(self, depth: int = 0) -> Message:
        """One that today's templates cannot fill keeps the words that it was saved with."""
        require(depth < _DEEPEST_NOTE, "values")
        code, text, given = self.text("code"), self.text("text"), self.record("values")
        values = {name: given._note_value(name, depth) for name in given._fields}
        try:
            note = Message(code, **values)
            str(note)
        except (LookupError, TypeError, ValueError, OverflowError, AttributeError):
            return Message("as_saved", text=text)
        return note

    def _note_value(self, key: str, depth: int) -> object:
        value = self._fields[key]
        if isinstance(value, dict):
            return self.record(key).as_note(depth + 1)
        return encodable(value) if isinstance(value, str) else value

    def _list(self, key: str, *kinds: type) -> list[Any]:
        values: list[Any] = self.take(key, list) if self.has(key) else []
        require(all(type(value) in kinds for value in values), key)
        return values


def are_distinct(values: Iterable[object]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)
