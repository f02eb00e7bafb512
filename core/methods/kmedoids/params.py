"""The parameters of k-medoids."""

from dataclasses import dataclass, field
from typing import Any

from ...base.parameters import choice, parameters_of
from ...data.column import Role
from ...data.space import Space
from ..distances import Metric
from ..lloyd.params import LloydParams
from ..protocol import WithK


def _as_for_kmeans(name: str) -> Any:
    parameter = parameters_of(LloydParams)[name]
    return field(default=parameter.default, metadata={"is": parameter})


@dataclass(frozen=True)
class MedoidParams(WithK):
    metric: str = choice(
        "Distance",
        {"auto": "Automatic", "euclidean": "Euclidean", "manhattan": "Manhattan", "gower": "Gower"},
        "How the distance between two rows is measured. "
        "Automatic is Gower when a category is clustered, and otherwise Euclidean.",
    )
    init: str = _as_for_kmeans("init")
    search: str = _as_for_kmeans("search")
    restarts: int = _as_for_kmeans("restarts")

    def metric_in(self, space: Space) -> Metric:
        if self.metric != "auto":
            return Metric[self.metric.upper()]
        has_category = any(column.role is Role.CATEGORY for column in space.dimensions)
        return Metric.GOWER if has_category else Metric.EUCLIDEAN
