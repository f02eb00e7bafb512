"""Running HDBSCAN: the spanning tree, the condensed tree, and the choice of clusters."""

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress, Text
from ..neighbors.density import count_dimensions
from ..protocol import MOST_CLUSTERS, NOISE, Model
from . import defaults
from .linkage import condense
from .model import HdbscanModel
from .params import HdbscanParams
from .spanning import spanning_tree
from .trees import CondensedTree, SpanningTree


def hdbscan(points: Floats, params: HdbscanParams, previous: Model | None) -> Work[HdbscanModel]:
    """Cluster the points. The spanning tree of `previous` is used again if it is the same."""
    n, is_size_given = len(points), params.min_cluster_size > 0
    repeats = 1 if is_size_given and params.min_samples else defaults.typical_repeats(points)
    dimensions = count_dimensions(points)
    samples = min(n, params.min_samples or defaults.default_min_samples(n, dimensions, repeats))
    size = max(2, params.min_cluster_size or defaults.default_min_cluster_size(n, repeats))
    tree = None
    if isinstance(previous, HdbscanModel) and previous.spanning.min_samples == samples:
        spanning = previous.spanning
        tree = yield from condense(spanning, size)
    if tree is None:
        spanning = yield from _floored((yield from spanning_tree(points, samples)), points)
        tree = yield from condense(spanning, size)
        assert tree is not None
    yield Progress(Text("Choosing the clusters"))
    notes = _notes_on_values(params, spanning, size)
    chosen = _largest_first(tree, tree.most_stable(), points)
    if len(chosen) > MOST_CLUSTERS:
        raise Problem("too_many_branches", limit=MOST_CLUSTERS)
    yield Progress(Text("Choosing the clusters"))
    if not is_size_given and not (
        yield from _is_split_real(tree, chosen, points, dimensions, repeats)
    ):
        chosen = np.zeros(1, np.int64)
        notes.append(Message("one_dense_group"))
    elif not len(chosen) and n >= size:
        notes.append(Message("never_splits", count=size))
    yield Progress(Text("Choosing the clusters"))
    return HdbscanModel(spanning, tree, chosen, size, tuple(notes))


def _is_split_real(
    tree: CondensedTree, chosen: Integers, points: Floats, dimensions: int, repeats: int
) -> Work[bool]:
    if defaults.has_clear_split(tree, dimensions, repeats):
        return True
    labels = tree.labels_under(chosen)[tree.branch_of]
    return (yield from defaults.has_valley(points, labels, dimensions, repeats))


def _floored(tree: SpanningTree, points: Floats) -> Work[SpanningTree]:
    """Where equal rows have an infinite density, lengthen short edges to the step of the values."""
    if tree.lengths[:1].all():
        return tree
    step = yield from defaults.rounding_step(points)
    return tree._replace(lengths=np.maximum(tree.lengths, step), floor=step)


def _notes_on_values(params: HdbscanParams, spanning: SpanningTree, size: int) -> list[Message]:
    notes, samples = [], spanning.min_samples
    if size != params.min_cluster_size:
        code = "cluster_size_raised" if params.min_cluster_size else "cluster_size_chosen"
        notes.append(Message(code, count=size))
    if samples != params.min_samples:
        code = "core_samples_cut" if params.min_samples else "core_samples_chosen"
        notes.append(Message(code, count=samples))
    return notes + [Message("rounded_rows", step=spanning.floor)] * (spanning.floor > 0)


def _largest_first(tree: CondensedTree, chosen: Integers, points: Floats) -> Integers:
    """Sort branches by falling size, and equal ones by their least value in each column."""
    keys = [-tree.sizes[chosen]]
    if len(np.unique(keys[0])) < len(chosen):
        labels = tree.labels_under(chosen)[tree.branch_of]
        for column in points.T:
            least = np.full(len(chosen) + 1, np.inf)  # noise goes to the last
            np.minimum.at(least, labels, column)
            keys.append(least[:NOISE])
    return chosen[np.lexsort(keys[::-1])]
