"""DBSCAN (Ester, Kriegel, Sander and Xu, 1996): clusters are connected dense regions."""

from collections.abc import Mapping

from ...base.arrays import Labels
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays
from ...data.space import Space
from ..neighbors.params import density_resampling
from ..protocol import Fitting, Method, Model
from ..resampling import Resampling
from ..start import Start
from . import templates
from .frames import STEPS
from .model import DbscanModel
from .params import DbscanParams

TEMPLATES.update(templates.TEMPLATES)


class Dbscan(Method[DbscanParams]):
    key, title, params_type = "dbscan", Text("DBSCAN"), DbscanParams
    steps = STEPS
    animation = Text("The flood"), Text("Each cluster grows outward from one core row.")
    objective_note = Text("How many rows are in no cluster after each step.")
    inertia_note = Text("About each cluster's mean. DBSCAN does not try to lower it.")
    silhouette_note = Text("Silhouette favors round clusters, and DBSCAN's can have any shape.")
    hint = Text("Click a point to start there. Drag a circle to change ε.")

    def fit(
        self,
        space: Space,
        params: DbscanParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        yield Progress(Message("compiling"))
        with slow_imports:
            from .fit import fit
        return (
            yield from fit(space, params, previous if isinstance(previous, DbscanModel) else None)
        )

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: DbscanParams) -> Model:
        return DbscanModel.from_arrays(arrays, notes)

    def refit(
        self, part: Space, params: DbscanParams, seed: int, model: Model, share: float
    ) -> Work[Labels]:
        with slow_imports:
            from .resample import thinned_params
        assert isinstance(model, DbscanModel)
        params = yield from thinned_params(part.points, model, share)
        return (yield from super().refit(part, params, seed, model, share))

    def resampling(self, params: DbscanParams, space: Space, k: int) -> Resampling:
        return density_resampling(space.points.shape)

    def unused(self, params: DbscanParams, start: Start | None) -> Mapping[str, str]:
        return {"seed": "method"}
