"""The settings that Find the groups tries."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...base.jobs import Work
from ...base.messages import Text
from ...base.parameters import parameters_of
from ...data.space import Space
from ...methods.table import METHODS
from ..project import Project
from ..trials import Trial, run_trial


class Candidate(NamedTuple):
    """A method with its default parameters, but for some."""

    method: str
    changes: tuple[tuple[str, Any], ...] = ()
    title: Text | None = None  # if not the method's

    def settings(self, k: int) -> Mapping[str, Any]:
        method = METHODS[self.method]
        defaults = {name: p.default for name, p in parameters_of(method.params_type).items()}
        given = {"k": k} if method.has_k else {}
        return {"method": self.method, **defaults, **dict(self.changes), **given}

    def run(self, project: Project, space: Space, k: int) -> Work[Trial]:
        title = self.title or METHODS[self.method].title
        return run_trial(project, space, title, self.settings(k))


KMEANS, SPECTRAL = Candidate("kmeans"), Candidate("spectral")
MIXTURE, HDBSCAN = Candidate("mixture"), Candidate("hdbscan")
# For many columns, where a free mixture would follow the thinnest directions of the data.
WIDE_MIXTURE = Candidate("mixture", (("covariance", "full"), ("min_variance", 0.05)))
PLAIN_SPECTRAL = Candidate(
    "spectral",
    (("affinity", "nearest_neighbors"), ("neighbors", 15), ("assign_labels", "discretize")),
    Text("Spectral, 15 neighbors"),
)
