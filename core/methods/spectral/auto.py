"""Choose the default neighbor graph: build several, and keep the one with the clearest k groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.jobs import Work, with_progress
from ...base.matching import adjusted_rand
from ...base.messages import Message, Progress
from ..lloyd.search import converge
from ..lloyd.seeding import kmeans_plus_plus
from .eigen import shown_count, spectrum
from .embedding import ZERO
from .graphs import Graph, Spectrum, find_neighbors, join_pieces
from .recipes import USUAL, GraphRecipe, recipes_for

Neighbors = tuple[Floats, Integers]  # distances and indices
_TINY_SHARE = 0.1  # of the mean cluster size. A smaller cluster is taken for outliers.
_MOST_SCORED = 10_000  # rows, beyond which the counts of equal rows are scaled down
_WEAK_GAP = 2.5
_SMALL_K, _LARGE_KS = 12, 5
# The mean squared distance to a center in the embedding. A cut through a group gives about 0.1.
_TIGHT = 0.005


class Cut(NamedTuple):
    """The k clusters that k-means finds in a graph's embedding."""

    points: Floats  # (nodes, about k), each of length 1 (Ng, Jordan and Weiss, 2002)
    labels: Labels
    merit: float  # grows with the eigengap at k, and with how tight the clusters are
    is_clear: bool  # its groups are so distinct that no other graph need be tried


@dataclass(frozen=True, eq=False)
class Candidate:
    neighbors: int
    graph: Graph
    cut: Cut
    shown: Spectrum | None  # the spectrum of `graph`, if it came as a by-product


def choose_graph(
    nodes: Floats, counts: Integers, k: int, seed: int, *, usual_only: bool = False
) -> Work[Candidate]:
    """Choose the graph for distinct rows that occur `counts` times each.

    There must be at least k of them, and at least two. `usual_only` tries only the usual graph.
    """
    recipes = (USUAL,) if usual_only else recipes_for(nodes)
    near = yield from _find_enough_neighbors(nodes, recipes)
    candidates = []
    for index, recipe in enumerate(recipes):
        work = _evaluate(recipe, nodes, counts, near, k, seed)
        candidates.append((yield from with_progress(_trying(index, nodes), work)))
        if candidates[0].cut.is_clear:
            break
    # Each candidate votes, weighted by its merit, for those whose labels agree with its own.
    cuts = [candidate.cut for candidate in candidates]
    merits = np.array([cut.merit for cut in cuts])
    agreement = [[adjusted_rand(a.labels, b.labels) for b in cuts] for a in cuts]
    votes = agreement @ np.exp(3 * (merits - merits.max())) + 1e-6 * merits
    return candidates[int(votes.argmax())]


def cuts_by_k(nodes: Floats, most: int, seed: int) -> Work[dict[int, list[Cut]]]:
    """Return every graph's cut for the likely k from 2 to `most`, of more distinct rows than that.

    The likely k are all the small ones, and the few others with the widest eigengaps.
    """
    recipes, counts, spectra = recipes_for(nodes), np.ones(len(nodes), np.int64), []
    near = yield from _find_enough_neighbors(nodes, recipes)
    for index, recipe in enumerate(recipes):
        yield (progress := _trying(index, nodes))
        graph = yield from with_progress(progress, recipe.build(nodes, counts, *near))
        spectra.append(spectrum(graph, most + 1, seed))
    gaps = np.mean([np.diff(np.log(values + ZERO)) for values, _, _ in spectra], axis=0)
    large = np.argsort(-gaps[_SMALL_K:])[:_LARGE_KS] + _SMALL_K + 1
    cuts: dict[int, list[Cut]] = {}
    for k in *range(2, min(most, _SMALL_K) + 1), *large.tolist():
        for found in spectra:
            cut = yield from with_progress(
                Progress(Message("sweeping", k=k)), _cut(found, counts, k, seed)
            )
            cuts.setdefault(k, []).append(cut)
    return cuts


def _trying(index: int, nodes: Floats) -> Progress:
    count = len(recipes_for(nodes))
    return Progress(Message("trying_graph", number=index + 1, count=count), index / count)


def _find_enough_neighbors(nodes: Floats, recipes: Sequence[GraphRecipe]) -> Work[Neighbors]:
    return find_neighbors(nodes, min(len(nodes), max(r.neighbors for r in recipes) + 1))


def _evaluate(
    recipe: GraphRecipe, nodes: Floats, counts: Integers, near: Neighbors, k: int, seed: int
) -> Work[Candidate]:
    yield Progress(Message("linking"))
    graph = yield from recipe.build(nodes, counts, *near)
    joined = yield from join_pieces(graph, nodes, counts, k)
    may_be_shown = recipe is USUAL and joined is graph
    found = spectrum(joined, shown_count(k) if may_be_shown else k + 1, seed)
    cut = yield from _cut(found, counts, k, seed)
    neighbors = min(recipe.neighbors, len(nodes) - 1)
    return Candidate(neighbors, graph, cut, found if may_be_shown else None)


def _cut(found: Spectrum, counts: Integers, k: int, seed: int) -> Work[Cut]:
    values, vectors = found[0][: k + 1], found[1]
    points = unit_rows(vectors[:, : embedding_width(values, k)])
    repeats = np.ceil(counts * min(1, _MOST_SCORED / counts.sum())).astype(np.int64)
    rows = points.repeat(repeats, axis=0)
    random, states = np.random.default_rng(seed), []
    for _ in range(2):
        start = np.array(list(kmeans_plus_plus(rows, k, random)))
        states.append((yield from converge(rows, start, 1e-4)))
    state = min(states, key=lambda tried: tried.inertia)
    gap = (values[-1] + ZERO) / (values[k - 1] + ZERO)
    looseness = state.inertia / len(rows)
    # A few outliers always make a wide gap. They win only where no other graph has a real one.
    if state.sizes.min() < _TINY_SHARE * len(rows) / k:
        merit, is_clear = np.log(min(gap, _WEAK_GAP)) + 1.5, False
    else:
        merit = np.log(gap) - 0.5 * np.log(looseness + 0.01)
        is_clear = gap > _WEAK_GAP and looseness < _TIGHT
    return Cut(points, state.labels[repeats.cumsum() - 1], float(merit), is_clear)


def embedding_width(values: Floats, k: int) -> int:
    """Return k, or k + 1 if the next eigenvalue equals the kth, so either vector is arbitrary."""
    return k + int(len(values) > k and values[k] > ZERO and values[k] - values[k - 1] < 1e-9)


def unit_rows(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.ascontiguousarray(vectors / np.where(lengths > 0, lengths, 1))
