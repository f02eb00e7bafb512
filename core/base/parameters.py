"""Every setting, declared once. The forms, the command's flags and validation follow from here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from .messages import Problem

MAX_K = 1000
MAX_SEED = 2**32 - 1


@dataclass(frozen=True)
class Parameter:
    label: str
    help: str
    default: Any
    limits: tuple[float, float] = (0, 0)
    choices: Mapping[str, str] = field(default_factory=dict)  # value -> label

    def check(self, name: str, value: Any) -> None:
        low, high = self.limits
        if self.choices:
            if value not in self.choices:
                raise Problem("bad_choice", name=name, choices=", ".join(self.choices), value=value)
        elif not low <= value <= high:
            raise Problem("out_of_range", name=name, low=low, high=high, value=value)


def number(label: str, default: float, limits: tuple[float, float], help: str) -> Any:
    return field(default=default, metadata={"is": Parameter(label, help, default, limits)})


def choice(label: str, choices: Mapping[str, str], help: str) -> Any:
    """The first choice is the default."""
    default = next(iter(choices))
    return field(default=default, metadata={"is": Parameter(label, help, default, choices=choices)})


def parameters_of(declared: Any) -> dict[str, Parameter]:
    return {f.name: f.metadata["is"] for f in fields(declared) if f.metadata}


@dataclass(frozen=True)
class Declared:
    """A dataclass whose `number` and `choice` fields are checked when it is made."""

    def __post_init__(self) -> None:
        for name, parameter in parameters_of(self).items():
            parameter.check(name.replace("_", "-"), getattr(self, name))


@dataclass(frozen=True)
class Settings(Declared):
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
    k: int = number("Clusters, k", 3, (1, MAX_K), "The number of clusters.")
    method: str = choice(
        "Method", {"kmeans": "k-means", "spectral": "Spectral"}, "The clustering method."
    )
    affinity: str = choice(
        "Graph",
        {"auto": "Automatic", "nearest_neighbors": "Nearest neighbors", "rbf": "RBF"},
        "For spectral clustering: which rows count as similar.",
    )
    neighbors: int = number(
        "Neighbors",
        10,
        (2, 1000),
        "How many nearest rows, itself included, each row is linked to.",
    )
    gamma: float = number(
        "Gamma", 0.0, (0, 10**12), "Links weigh exp(−gamma × distance²). 0 takes it from the data."
    )
    assign_labels: str = choice(
        "Labels",
        {"kmeans": "By k-means", "discretize": "By rotation (discretize)"},
        "For spectral clustering: how the embedding is cut into clusters.",
    )
    init: str = choice(
        "Start",
        {
            "kmeans++": "k-means++",
            "rows": "Random rows",
            "partition": "Random partition",
            "farthest": "Farthest first",
        },
        "How the starting centers are chosen.",
    )
    search: str = choice(
        "Search",
        {"best": "Best", "restarts": "Restarts", "once": "One run"},
        "How hard to look for the lowest inertia.",
    )
    restarts: int = number(
        "Restarts", 10, (1, 1000), "How many starts the search “restarts” tries."
    )
    seed: int = number("Seed", 0, (0, MAX_SEED), "The same seed gives the same result.")
    max_iter: int = number(
        "Iterations", 300, (1, 100_000), "The most iterations that one run may take."
    )
    tol: float = number(
        "Tolerance",
        0.0,
        (0, 10**12),
        "Stop once no center moves farther than this in the scaled space. "
        "0 stops only when no row changes cluster.",
    )

    @property
    def tries(self) -> int:
        """How many automatic starts are run."""
        return self.restarts if self.search == "restarts" and self.k > 1 else 1

    @property
    def start_key(self) -> str:
        """Placed centers carry over between settings that have the same key."""
        return f"spectral/{self.assign_labels}" if self.method == "spectral" else self.method
