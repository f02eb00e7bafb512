"""The default graph: several are built, and the one that most clearly holds k groups is kept."""

from dataclasses import dataclass

import numpy as np
from sklearn.metrics import adjusted_rand_score

from core.algorithms.search import settle
from core.algorithms.seeding import kmeans_plus_plus
from core.arrays import Floats, Labels
from core.jobs import Work, told_as
from core.problems import Note, Progress
from core.spectral.eigen import spectrum
from core.spectral.embedding import ZERO
from core.spectral.graphs import Graph, Recipe, find_neighbours, join_pieces

# From fine to coarse: for thin shapes, unlike densities, noise, and overlapping round groups.
_RECIPES = (
    Recipe(8, 4, 1, damping=2, likeness=0, mutual=False),
    Recipe(8, 4, 1, damping=2, likeness=4, mutual=True),
    Recipe(13, 7, 1, damping=2, likeness=4, mutual=True),
    Recipe(24, 16, 1.5, damping=2, likeness=0, mutual=True),
    Recipe(50, 50, 2, damping=0, likeness=0, mutual=False),
)
_SPECK = 0.1  # of the mean cluster size
_WEAK_GAP = 2.5


@dataclass(frozen=True, eq=False)
class Candidate:
    neighbours: int
    graph: Graph
    points: Floats  # (nodes, about k), each of length 1 (Ng, Jordan and Weiss, 2002)
    labels: Labels
    merit: float


def choose_graph(nodes: Floats, k: int, seed: int) -> Work[Candidate]:
    """For at least k distinct rows, and at least two."""
    distances, indices = yield from find_neighbours(nodes, min(len(nodes), 51))
    candidates = []
    for index, recipe in enumerate(_RECIPES):
        progress = Progress(
            Note("trying_graph", number=index + 1, count=len(_RECIPES)), index / len(_RECIPES)
        )
        yield progress
        neighbours = min(recipe.neighbours, len(nodes) - 1)
        work = _try(recipe.build(distances, indices), neighbours, nodes, k, seed)
        candidates.append((yield from told_as(progress, work)))
    # Each votes, by its merit, for those that agree with it.
    merits = np.array([candidate.merit for candidate in candidates])
    agreement = np.eye(len(candidates))
    for a, b in zip(*np.triu_indices(len(candidates), 1), strict=True):
        agreement[a, b] = agreement[b, a] = adjusted_rand_score(
            candidates[a].labels, candidates[b].labels
        )
    votes = agreement @ np.exp(1.5 * (merits - merits.max())) + 1e-6 * merits
    return candidates[int(votes.argmax())]


def _try(graph: Graph, neighbours: int, nodes: Floats, k: int, seed: int) -> Work[Candidate]:
    joined = yield from join_pieces(graph, nodes, k)
    values, vectors, _ = spectrum(joined, k + 1, seed)
    # In symmetric data two eigenvalues can be equal, and then either vector alone is arbitrary.
    is_tied = values[-1] > ZERO and values[-1] - values[k - 1] < 1e-9
    points = unit_rows(vectors[:, : k + int(is_tied)])
    random, states = np.random.default_rng(seed), []
    for _ in range(2):
        start = np.array(list(kmeans_plus_plus(points, k, random)))
        states.append((yield from settle(points, start, 1e-4)))
    state = min(states, key=lambda tried: tried.inertia)
    gap = (values[-1] + ZERO) / (values[k - 1] + ZERO)
    # A few outliers always make a wide gap. They win only where no other graph has a real one.
    if state.sizes.min() < _SPECK * len(nodes) / k:
        gap = min(gap, _WEAK_GAP)
        return Candidate(neighbours, graph, points, state.labels, float(np.log(gap)) + 1.5)
    merit = np.log(gap) - 0.5 * np.log(state.inertia / len(nodes) + 0.01)
    return Candidate(neighbours, graph, points, state.labels, float(merit))


def unit_rows(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.ascontiguousarray(vectors / np.where(lengths > 0, lengths, 1))
