"""Agglomerative clustering: merge the two nearest clusters until one is left, and cut the tree."""

from collections.abc import Mapping

from ...base.jobs import slow_imports
from ...base.messages import Message, Problem, Progress, Text
from ...base.templates import TEMPLATES
from ...base.validation import Arrays, require
from ...data.space import Space
from ..protocol import Fitting, Method, Model
from ..start import Start
from . import templates
from .frames import MERGE
from .model import HierarchicalModel
from .params import HierarchicalParams
from .tree import Tree

TEMPLATES.update(templates.TEMPLATES)
_MERGES = {
    "ward": Text("Merges the two clusters whose union raises the inertia least."),
    "average": Text("Merges the two clusters whose rows are nearest on average."),
    "complete": Text("Merges the two clusters whose farthest rows are nearest."),
    "single": Text("Merges the two clusters with the nearest pair of rows."),
}


class Hierarchical(Method[HierarchicalParams]):
    key, title, params_type = "hierarchical", Text("Hierarchical"), HierarchicalParams
    steps = (MERGE,)
    animation = Text("The merges"), Text("The clusters merge, two at a time, until k are left.")
    objective_note = Text("The height of each merge.")
    hint = Text("During the run, a bold outline marks the newest merge.")

    def fit(
        self,
        space: Space,
        params: HierarchicalParams,
        seed: int,
        start: Start | None,
        previous: Model | None,
    ) -> Fitting:
        if isinstance(previous, HierarchicalModel) and previous.params.linkage == params.linkage:
            tree, notes = previous.tree, previous.notes
        else:
            yield Progress(Message("compiling"))
            with slow_imports:
                from .fit import grow_tree
            tree, notes = yield from grow_tree(space.points, params.linkage)
        if tree.leaves < params.k:
            raise Problem("too_few_distinct", k=params.k, count=tree.leaves)
        return HierarchicalModel(tree, params, notes)

    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: HierarchicalParams) -> Model:
        tree = Tree.from_arrays(arrays)
        require(params.k <= tree.leaves, "heights")
        return HierarchicalModel(tree, params, notes)

    def unused(self, params: HierarchicalParams, start: Start | None) -> Mapping[str, str]:
        return {"seed": "method"}

    def describe(self, params: HierarchicalParams) -> Message | None:
        return _MERGES[params.linkage]
