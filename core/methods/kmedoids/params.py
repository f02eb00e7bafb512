"""The parameters of k-medoids."""

from dataclasses import dataclass

from ...base.parameters import choice, same_as
from ...data.column import Role
from ...data.space import Space
from ..distances import Metric
from ..lloyd.params import LloydParams
from ..protocol import WithK


@dataclass(frozen=True)
class MedoidParams(WithK):
    metric: str = choice(
        "Distance",
        {"auto": "Automatic", "euclidean": "Euclidean", "manhattan": "Manhattan", "gower": "Gower"},
        "How the distance between two rows is measured. "
        "Automatic is Gower when a category is clustered, and otherwise Euclidean.",
    )
    init: str = same_as(LloydParams, "init")
    search: str = same_as(LloydParams, "search")
    restarts: int = same_as(LloydParams, "restarts")

    def metric_in(self, space: Space) -> Metric:
        if self.metric != "auto":
            return Metric[self.metric.upper()]
        has_category = any(column.role is Role.CATEGORY for column in space.dimensions)
        return Metric.GOWER if has_category else Metric.EUCLIDEAN
