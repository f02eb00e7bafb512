"""The parameters of a k-means run, whether on the data or in an embedding."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...base.parameters import choice, number
from ..protocol import WithK
from ..start import Start


@dataclass(frozen=True)
class LloydParams(WithK):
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
        is_rare=True,
    )
    restarts: int = number(
        "Restarts", 10, (1, 1000), "How many starts the search “restarts” tries.", is_rare=True
    )
    max_iter: int = number(
        "Iterations", 300, (1, 100_000), "The most iterations that one run may take.", is_rare=True
    )
    tol: float = number(
        "Tolerance",
        0.0,
        (0, 10**12),
        "Stop once no center moves farther than this in the scaled space. "
        "0 stops only when no row changes cluster.",
        is_rare=True,
    )

    @property
    def tries(self) -> int:
        """How many automatic starts are run."""
        return self.restarts if self.search == "restarts" and self.k > 1 else 1


def unused_by_lloyd(params: LloydParams, start: Start | None) -> dict[str, str]:
    """Return the parameters that have no effect, as `Method.unused` does."""
    if start is not None:
        return dict.fromkeys(("search", "restarts"), "centers")
    return {} if params.search == "restarts" else {"restarts": "search"}


def implied_by_lloyd(given: Mapping[str, Any]) -> dict[str, Any]:
    return {"search": "restarts"} if "restarts" in given else {}
