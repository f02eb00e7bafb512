"""Everything that `core` tells a person: a code, its values, and one English template."""

from dataclasses import dataclass
from typing import Any

from .templates import TEMPLATES


class _Count(int):
    """An integer that also formats as `{n:singular|plural}`."""

    def __format__(self, spec: str) -> str:
        return spec.split("|")[self != 1] if "|" in spec else int(self).__format__(spec)


@dataclass(frozen=True)
class _Figure:
    """A number that has no sign when it is rounded to zero."""

    value: float

    def __format__(self, spec: str) -> str:
        text = format(self.value, spec)
        return text if text.strip("+-0.% ") else format(0.0, spec.replace("+", ""))


def _formattable(value: Any) -> Any:
    if isinstance(value, float):
        return _Figure(value)
    return _Count(value) if type(value) is int else value


def fill(template: str, **values: Any) -> str:
    """Format like `str.format`. An integer `n` may also pick a word with `{n:singular|plural}`."""
    return template.format(**{k: _formattable(v) for k, v in values.items()})


class Message:
    """Something to tell a person. `code` is a key of `TEMPLATES`."""

    def __init__(self, code: str, **values: Any) -> None:
        self.code, self.values = code, values

    @property
    def template(self) -> str:
        return TEMPLATES[self.code]

    def __str__(self) -> str:
        return fill(self.template, **self.values)

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.values})"


class Text(Message):
    """A message that carries its own English template, for texts that no program looks for."""

    def __init__(self, template: str, /, **values: Any) -> None:
        super().__init__("text", **values)
        self._template = template

    @property
    def template(self) -> str:
        return self._template


class Problem(Exception):
    """Input that cannot be used, with a note that names the cause."""

    def __init__(self, code: str, **values: Any) -> None:
        self.message = Message(code, **values)
        super().__init__(str(self.message))

    @classmethod
    def of(cls, message: Message) -> "Problem":
        problem = cls("as_saved", text=str(message))
        problem.message = message
        return problem


@dataclass(frozen=True)
class Progress:
    """A progress report that long work yields. The work can be canceled at each one."""

    message: Message
    fraction: float | None = None
