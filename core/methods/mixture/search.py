"""Choosing a start among many, and k and the covariance type by BIC (Fraley and Raftery, 2002)."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...data.distinct import repeat_counts
from ..lloyd.seeding import SEEDINGS, kmeans_plus_plus
from .coordinates import Coordinates
from .em import iterate
from .frames import State
from .gaussians import Gaussians, covariance_shape, is_diagonal
from .params import TYPES, MixtureParams
from .scores import Scores
from .tiled_rows import TiledRows

SAMPLE = 5000
MOST_CELLS = 1 << 24  # in the covariances of one mixture
_USUAL_K, _MOST_K, _PAST_THE_BEST = 9, 30, 3
_STARTS, _LEAST_STARTS, _FINALISTS_SHARE, _LLOYD_ITERATIONS = 10, 2, 0.3, 8
_WORK = 100_000_000  # multiplications in one iteration of all the starts
_TRIAL_ITERATIONS, _TRIAL_TOLERANCE, _FINAL_TOLERANCE = 12, 1e-4, 2e-6  # gains for each row


class Candidate(NamedTuple):
    start: Gaussians
    end: State
    is_sound: bool  # whether each component has enough rows to measure its shape
    bic: float

    @property
    def kind(self) -> str:
        return self.start.kind


def canonical_order(points: Floats, coordinates: Coordinates) -> Integers:
    """Sort the rows along a fixed slanted line, so that their order and units cannot matter."""
    direction = np.zeros(points.shape[1])
    slant = np.random.default_rng(0).uniform(1, 2, len(coordinates.columns))
    direction[coordinates.columns] = slant / coordinates.deviations
    return np.argsort(np.einsum("ij,j->i", points, direction))


class Search:
    """Fits mixtures to the rows, or to an even sample of them."""

    def __init__(
        self, points: Floats, coordinates: Coordinates, params: MixtureParams, seed: int
    ) -> None:
        order, size = canonical_order(points, coordinates), max(SAMPLE, 5 * params.k)
        rows = order[np.linspace(0, len(order) - 1, min(size, len(order))).astype(np.int64)]
        if len(rows) < len(order) and len(repeat_counts(points[rows])) < params.k:
            rows = np.r_[rows, np.unique(points, axis=0, return_index=True)[1][:size]]
        self.rows = TiledRows(points, coordinates, rows)
        self._coordinates, self._params, self._seed = coordinates, params, seed
        self._standard = np.ascontiguousarray(
            coordinates.reduce(points[rows]) / coordinates.deviations
        )
        self.distinct = len(repeat_counts(self._standard))

    def over_k(self, kinds: Sequence[str]) -> Work[tuple[Scores, Candidate]]:
        """Try k from 1 to 9, and each type on until it has not improved for three in a row."""
        found: list[Candidate] = []
        for k in range(1, min(_MOST_K, self.distinct) + 1):
            if k > _USUAL_K:
                if not _is_improving(found, k):
                    break
                kinds = [t for t in kinds if _is_improving([c for c in found if c.kind == t], k)]
            if k == 1 or self._measurable(kinds, k):
                found += yield from self.at(k, kinds)
        return self.scores(found), best_of(found)

    def at(
        self, k: int, kinds: Sequence[str], placed: Floats | None = None
    ) -> Work[list[Candidate]]:
        """Return the best mixture of each type. `placed` means are run once, as they are."""
        progress, starts, found = Progress(Message("trying_mixture", k=k)), [], []
        for means in self._automatic_means(k) if placed is None else [self.filled(placed, k)]:
            starts.append(means)
            yield progress
        for kind in self._measurable(kinds, k) or [t for t in kinds if is_diagonal(t)] or kinds:
            if math.prod(covariance_shape(kind, k, self._standard.shape[1])) <= MOST_CELLS:
                some = starts[: self._starts_for(kind, k)]
                gaussians = [start_at(means, kind, self._coordinates) for means in some]
                if kind == "full" and k > 1:
                    gaussians[2::2] = map(self._with_local_shapes, gaussians[2::2])
                found.append((yield from self._best_from(gaussians, progress)))
        return found

    def filled(self, placed: Floats, k: int) -> Floats:
        """Return the placed means, and more by k-means++ up to k."""
        deviations, random = self._coordinates.deviations, np.random.default_rng(self._seed)
        chosen = list(kmeans_plus_plus(self._standard, k, random, placed / deviations))
        return np.vstack([placed, (np.array(chosen) * deviations)[len(placed) :]])

    def scores(self, found: Sequence[Candidate]) -> Scores:
        bics = np.full((len(TYPES), max(len(c.start.weights) for c in found)), np.nan)
        for candidate in found:
            if candidate.is_sound or candidate is best_of(found):
                at = list(TYPES).index(candidate.start.kind), len(candidate.start.weights) - 1
                bics[at] = candidate.bic
        return Scores(bics, self.rows.n)

    def _measurable(self, kinds: Sequence[str], k: int) -> list[str]:
        return [kind for kind in kinds if self._has_enough_rows(kind, k, self.rows.n // k)]

    def _automatic_means(self, k: int) -> Iterator[Floats]:
        """Yield seeded means. Every other set is first moved by k-means on standardized columns."""
        random, deviations = np.random.default_rng([self._seed, k]), self._coordinates.deviations
        seeding = SEEDINGS[self._params.init]
        for index in range(self._starts_for("diag", k) if k > 1 else 1):
            means = np.array(list(seeding(self._standard, k, random))) * deviations
            sharp = Gaussians("diag", np.full(k, 1 / k), means, np.tile(deviations**2, (k, 1)) / 50)
            for _ in range(_LLOYD_ITERATIONS * (index % 2)):
                means = self.rows.step(sharp._replace(means=means))[2].means
            yield means

    def _with_local_shapes(self, start: Gaussians) -> Gaussians:
        """Shape each covariance like the rows near its mean, so that crossing groups part."""
        deviations, shapes = self._coordinates.deviations, []
        count = max(2, len(self._standard) // (4 * len(start.means)))
        for mean in start.means / deviations:
            gaps = ((self._standard - mean) ** 2).sum(axis=1)
            near = self._standard[np.argpartition(gaps, count - 1)[:count]] * deviations
            shapes.append(np.atleast_2d(np.cov(near.T)))
        return start._replace(covariances=start.covariances / 100 + shapes)

    def _best_from(self, starts: list[Gaussians], progress: Progress) -> Work[Candidate]:
        """Run each start briefly, and the most promising ones to the end (Biernacki, 2003)."""
        runs = [iterate(self.rows, start, self._params.max_iter) for start in starts]

        def advance(index: int, state: State, most: int | None, gain: float) -> Work[Candidate]:
            for later in islice(runs[index], most):
                state, rise = later, later.log_likelihood - state.log_likelihood
                yield progress
                if rise < gain * self.rows.n and not state.is_extrapolated:
                    break
            return self._candidate(starts[index], state)

        trials, finalists = [], list[Candidate]()
        for index, run in enumerate(runs):
            trial = yield from advance(index, next(run), _TRIAL_ITERATIONS, _TRIAL_TOLERANCE)
            trials.append(trial)
        for index in sorted(range(len(runs)), key=lambda i: _rank(trials[i])):
            finalists.append((yield from advance(index, trials[index].end, None, _FINAL_TOLERANCE)))
            if len(finalists) >= _FINALISTS_SHARE * len(runs) and (
                best_of(finalists).is_sound or not trials[index].is_sound
            ):
                break
        return best_of(finalists)

    def _candidate(self, start: Gaussians, end: State) -> Candidate:
        gaussians, n = end.gaussians, self.rows.n
        smallest = round(gaussians.weights.min() * n)
        is_sound = self._has_enough_rows(gaussians.kind, len(gaussians.weights), smallest)
        return Candidate(start, end, is_sound, gaussians.bic(end.log_likelihood, n))

    def _has_enough_rows(self, kind: str, k: int, smallest: int) -> bool:
        """Return whether covariances can be measured when the smallest component has this many."""
        for_a_matrix = 2 * (len(self._coordinates.columns) + 1)
        if kind == "tied":
            return smallest >= 1 and self.rows.n >= k - 1 + for_a_matrix
        return smallest >= for_a_matrix if kind == "full" else smallest >= 4 or k == 1

    def _starts_for(self, kind: str, k: int) -> int:
        """Return how many starts to try, which is fewer where an iteration takes long."""
        r = len(self._coordinates.columns)
        work = k * r * (10 * self.rows.n + (0 if is_diagonal(kind) else r * (self.rows.n + 20 * r)))
        return min(_STARTS, max(_LEAST_STARTS, _WORK // work))


def _rank(candidate: Candidate) -> tuple[bool, float]:
    return not candidate.is_sound, round(candidate.bic, 5)


def _is_improving(candidates: Sequence[Candidate], k: int) -> bool:
    return bool(candidates) and k <= len(best_of(candidates).start.weights) + _PAST_THE_BEST


def best_of(candidates: Sequence[Candidate]) -> Candidate:
    """Return the first with the lowest BIC, among the sound ones if there are any."""
    return min(candidates, key=_rank)


def start_at(means: Floats, kind: str, coordinates: Coordinates) -> Gaussians:
    """Return equal components that reach halfway to their neighbors, on standardized columns."""
    (k, r), variances = means.shape, coordinates.deviations**2
    if kind == "spherical":
        variances = np.full(r, variances.mean())
    standard = means / np.sqrt(variances)
    gaps = np.array([((standard - mean) ** 2).sum(axis=1) for mean in standard])
    nearest = np.where(gaps > 0, gaps, np.inf).min(axis=1)
    if np.isfinite(nearest).all():
        variances = variances * min(float(np.median(nearest)) / (4 * r), 1e6)
    one = variances if is_diagonal(kind) else np.diag(variances)
    covariances = np.broadcast_to(one, covariance_shape(kind, k, r)).copy()
    return Gaussians(kind, np.full(k, 1 / k), np.ascontiguousarray(means), covariances)
