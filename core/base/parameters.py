"""Declaring a parameter once, so that its field, its flag and its checks follow from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from .messages import Problem

MAX_K = 1000
MAX_SEED = 2**32 - 1
_known: dict[type, Mapping[str, "Parameter"]] = {}  # by class


@dataclass(frozen=True)
class Parameter:
    label: str
    help: str
    default: Any
    limits: tuple[float, float] = (0, 0)
    choices: Mapping[str, str] = field(default_factory=dict)  # value -> label
    is_rare: bool = False  # whether the panel folds it away
    slider: tuple[float, float] | None = None  # the span of a logarithmic slider beside it
    lowest_means: str = ""  # the word that is shown in place of its lowest value

    def check(self, name: str, value: Any) -> None:
        low, high = self.limits
        if self.choices:
            if value not in self.choices:
                raise Problem("bad_choice", name=name, choices=", ".join(self.choices), value=value)
        elif not low <= value <= high:
            raise Problem("out_of_range", name=name, low=low, high=high, value=value)


def number(label: str, default: float, limits: tuple[float, float], help: str, **more: Any) -> Any:
    """Declare a dataclass field that holds a number. `more` has other fields of `Parameter`."""
    return field(default=default, metadata={"is": Parameter(label, help, default, limits, **more)})


def choice(label: str, choices: Mapping[str, str], help: str, **more: Any) -> Any:
    """Declare a dataclass field that holds a key of `choices`. The first is the default."""
    parameter = Parameter(label, help, next(iter(choices)), choices=choices, **more)
    return field(default=parameter.default, metadata={"is": parameter})


def parameters_of(declared: Any) -> Mapping[str, Parameter]:
    """Return the parameters of a `Declared` class by name."""
    if declared not in _known:
        _known[declared] = {f.name: f.metadata["is"] for f in fields(declared) if f.metadata}
    return _known[declared]


def same_as(declared: Any, name: str) -> Any:
    """Declare a field that is another class's parameter of this name."""
    parameter = parameters_of(declared)[name]
    return field(default=parameter.default, metadata={"is": parameter})


@dataclass(frozen=True)
class Declared:
    """A dataclass whose `number` and `choice` fields are checked when it is made."""

    def __post_init__(self) -> None:
        for name, parameter in parameters_of(type(self)).items():
            parameter.check(name.replace("_", "-"), getattr(self, name))
