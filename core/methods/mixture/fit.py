"""Fitting a mixture: the search for a start, then EM on all the rows."""

from dataclasses import replace
from itertools import compress

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Problem, Progress
from ...base.text import listed
from ...data.space import Space
from ..clustering import Clustering
from ..protocol import Fitting
from .coordinates import Coordinates, find_coordinates
from .em import iterate
from .frames import State, frames_between
from .gaussians import Gaussians
from .model import MixtureModel
from .params import TYPES, MixtureParams
from .scores import Scores
from .search import MOST_CELLS, SAMPLE, Search, best_of, start_at
from .tiled_rows import TiledRows

_MOST_STATES = 2000  # on the timeline
_LEAST_COLUMNS_TO_SORT = 4


def score_all(space: Space, params: MixtureParams, seed: int) -> Work[Scores]:
    """Return the BIC of every type over k, as a fit with no k would find them."""
    yield Progress(Message("preparing"))
    search = Search(space.points, find_coordinates(space.points, params.min_variance), params, seed)
    return (yield from search.over_k(tuple(TYPES)))[0]


def fit(space: Space, params: MixtureParams, seed: int, placed: Floats | None) -> Fitting:
    points = space.points
    yield Progress(Message("preparing"))
    coordinates = find_coordinates(points, params.min_variance)
    start, scores, notes = yield from _find_start(points, coordinates, params, seed, placed)
    rows = TiledRows(points, coordinates)
    if rows.n > SAMPLE and len(coordinates.columns) >= _LEAST_COLUMNS_TO_SORT:
        # A tile of like rows adds to the sums of few components, which is quicker.
        order = np.argsort(rows.memberships(start).labels, kind="stable")
        del rows
        rows = TiledRows(points, coordinates, order)
    states: list[State] = []
    most = max(3, min(_MOST_STATES, MOST_CELLS // start.covariances.size))
    for state in iterate(rows, start, params.max_iter):
        if placed is not None and len(states) < most:  # other runs are renumbered at the end
            yield from frames_between(states[-1] if states else None, state, coordinates)
        del states[most:]
        states.append(state)
        yield Progress(Message("iterating", iteration=state.iteration))
    is_left_out = np.abs(coordinates.expansion).sum(axis=0) > 0  # constant columns have a note
    is_left_out[coordinates.columns] = False
    # The last level of a category always follows from the others, which is no news.
    is_left_out &= [len(space.dimensions[column]) == 1 for column in space.columns]
    if names := list(compress(space.names, is_left_out)):
        notes.append(Message("dependent_columns", columns=listed(names)))
    is_held = states[-1].gaussians.touches(coordinates.floors)
    if is_held and len(start.weights) > 1 and not params.min_variance:
        notes.append(Message("variance_floored"))
    model = MixtureModel(tuple(states), coordinates, len(points), scores, tuple(notes))
    return model if placed is not None else _largest_first(model, space)


def _find_start(
    points: Floats,
    coordinates: Coordinates,
    params: MixtureParams,
    seed: int,
    placed: Floats | None,
) -> Work[tuple[Gaussians, Scores, list[Message]]]:
    k, kinds, r, notes = params.k, params.types, len(coordinates.columns), []
    is_k_free = placed is None and params.k_by == "bic"
    if kinds in (("full",), ("tied",)) and (1 if is_k_free else k) * r * r > MOST_CELLS:
        raise Problem("mixture_too_large", k=k, columns=r)
    means = None if placed is None else coordinates.reduce(placed)
    if means is not None and len(means) == k <= len(points) and len(kinds) == 1:
        return start_at(means, kinds[0], coordinates), Scores(np.empty((len(TYPES), 0)), 0), []
    search = Search(points, coordinates, replace(params, k=1) if is_k_free else params, seed)
    if is_k_free:
        scores, best = yield from search.over_k(kinds)
        notes.append(Message("bic_chose_k", k=len(best.start.weights), most=scores.bics.shape[1]))
    else:
        if k > search.distinct:
            raise Problem("too_few_distinct", k=k, count=search.distinct)
        found = yield from search.at(k, kinds, means)
        scores, best = search.scores(found), best_of(found)
    is_sampled = search.rows.n < len(points)
    if len(kinds) > 1:
        notes.append(Message(f"bic_chose_{best.start.kind}"))
    if is_sampled and notes:
        notes.append(Message("bic_sampled", rows=search.rows.n))
    return best.end.gaussians if is_sampled and placed is None else best.start, scores, notes


def _largest_first(model: MixtureModel, space: Space) -> MixtureModel:
    """Number the clusters by their sizes, and those of one size by their means."""
    sizes = Clustering(space, model.last_frame).sizes
    means = (model.result.means / model.coordinates.deviations).round(6)
    order = np.lexsort((*means.T[::-1], -sizes))
    states = (s._replace(gaussians=s.gaussians.reordered(order)) for s in model.states)
    return replace(model, states=tuple(states))
