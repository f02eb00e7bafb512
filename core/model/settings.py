"""All of a project's settings: those that every method has, and each method's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from ..base.parameters import MAX_SEED, Declared, Parameter, choice, number, parameters_of
from ..methods.protocol import Capability, Method, Params, WithK
from ..methods.table import DEFAULT, METHODS


@dataclass(frozen=True)
class _Preparation(Declared):
    scale: str = choice(
        "Scaling",
        {
            "auto": "Automatic",
            "standard": "Standardize",
            "minmax": "Min–max",
            "robust": "Robust",
            "none": "None",
        },
        "How the columns are put on one scale before distances are measured. "
        "Automatic also takes the logarithm of skewed amounts, weighs rare answers down, "
        "and sets outliers aside.",
    )
    missing: str = choice(
        "Missing",
        {"median": "Fill with the median", "zero": "Fill with zero", "drop": "Leave the row out"},
        "What to do with a row that lacks a value.",
    )


@dataclass(frozen=True)
class _Seed(Declared):
    seed: int = number(
        "Seed", 0, (0, MAX_SEED), "The same seed gives the same result.", is_rare=True
    )


def all_parameters() -> Mapping[str, Parameter]:
    """Return every setting by name, in the order in which they are shown."""
    return _parameters_with(*METHODS.values())


@cache
def _parameters_with(*methods: Method[Any]) -> Mapping[str, Parameter]:
    titles = {method.key: method.title.template for method in methods}
    found = {
        **parameters_of(_Preparation),
        "method": Parameter("Method", "The clustering method.", DEFAULT.key, choices=titles),
        **parameters_of(WithK),
    }
    for method in reversed(methods):  # so that what a later one adds comes first
        found |= parameters_of(method.params_type)
    return {**found, **parameters_of(_Seed)}


class Settings:
    """A checked value for every setting, which is its default unless it is given. Immutable.

    It keeps the parameters of all methods, so that switching back to one loses nothing.
    """

    def __init__(self, **given: Any) -> None:
        parameters = all_parameters()
        for name, value in given.items():
            if value is not parameters[name].default:
                parameters[name].check(name.replace("_", "-"), value)
        self.values = values = {name: p.default for name, p in parameters.items()} | given
        self.scale: str = values["scale"]
        self.missing: str = values["missing"]
        self.method: str = values["method"]
        self.k: int = values["k"]
        self.seed: int = values["seed"]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.values == other.values

    def __repr__(self) -> str:
        return f"Settings(**{self.values})"

    def changed(self, **values: Any) -> "Settings":
        return Settings(**self.values | values)

    def for_other_data(self) -> "Settings":
        """Return these settings with all that can be taken from the data, such as ε, automatic."""
        return self.changed(**{n: p.default for n, p in all_parameters().items() if p.lowest_means})

    @cached_property
    def params(self) -> Any:
        """The parameters of the chosen method."""
        return self.params_for(METHODS[self.method].params_type)

    def params_for(self, declared: type[Params]) -> Params:
        return declared(**{name: self.values[name] for name in parameters_of(declared)})

    def capabilities_of(self, method: str) -> Capability:
        return METHODS[method].capabilities(self.params_for(METHODS[method].params_type))

    @cached_property
    def start_key(self) -> str:
        """The method whose placed centers apply, or "" if none can be placed."""
        can_place = Capability.PLACE_CENTERS | Capability.PLACE_ON_STAGE
        return self.method if self.capabilities_of(self.method) & can_place else ""
