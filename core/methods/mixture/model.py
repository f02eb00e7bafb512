"""A finished run of EM as a model, and its saved arrays."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...base.jobs import slow_imports
from ...base.messages import Message
from ...base.parameters import MAX_K
from ...base.validation import LARGEST_FLOAT, Arrays, checked, require
from ...data.space import LARGEST, Space
from ..protocol import Frame, Model, Script
from .coordinates import Coordinates
from .frames import EFrame, State, frames_between
from .gaussians import Gaussians, covariance_shape, is_diagonal
from .params import TYPES
from .scores import Scores

_MOST = 2**62


@dataclass(frozen=True, eq=False)
class MixtureModel(Model):
    states: tuple[State, ...]
    coordinates: Coordinates
    rows: int
    scores: Scores
    notes: tuple[Message, ...] = ()

    @cached_property
    def frames(self) -> tuple[Frame, ...]:  # type: ignore[override]
        pairs = zip((None, *self.states), self.states, strict=False)
        steps = (frame for pair in pairs for frame in frames_between(*pair, self.coordinates))
        return *steps, self.last_frame

    @cached_property
    def last_frame(self) -> Frame:
        return EFrame(self.states[-1], self.coordinates, is_last=True)

    @property
    def result(self) -> Gaussians:
        return self.states[-1].gaussians

    @property
    def bic(self) -> float:
        return self.result.bic(self.states[-1].log_likelihood, self.rows)

    @property
    def is_converged(self) -> bool:
        return self.states[-1].is_converged

    @property
    def has_exact_means(self) -> bool:
        return False

    @property
    def warnings(self) -> list[Message]:
        limit = Message("iteration_limit", limit=self.states[-1].iteration)
        return [] if self.is_converged else [limit]

    def summary(self, space: Space) -> dict[str, Any]:
        return {
            "log_likelihood": self.states[-1].log_likelihood,
            "bic": self.bic,
            "weights": self.result.weights.tolist(),
            "covariance": self.result.kind,
        }

    def resample_params(self, params: Any, share: float) -> Any:
        return replace(params, k=len(self.result.weights), k_by="hand", covariance=self.result.kind)

    def script(self, space: Space, seed: int) -> Script:
        from .script import mixture_script

        return mixture_script(self.states[-1], self.coordinates)

    def fits(self, space: Space) -> bool:
        if space.points.shape != (self.rows, len(self.coordinates.origin)):
            return False
        with slow_imports:
            from .tiled_rows import TiledRows
        found = TiledRows(space.points, self.coordinates).step(self.result)[1]
        return math.isclose(found, self.states[-1].log_likelihood, abs_tol=1e-4 * self.rows)

    def arrays(self) -> Arrays:
        gaussians, likelihoods, *flags = zip(*self.states, strict=True)
        _, weights, means, covariances = zip(*gaussians, strict=True)
        tried = np.argwhere(np.isfinite(self.scores.bics))
        counts = list(TYPES).index(self.result.kind), self.rows, self.scores.rows
        return {
            **self.coordinates._asdict(),
            "about": np.array(counts, np.int64),
            "weights": np.array(weights),
            "means": np.array(means),
            "covariances": np.array(covariances).reshape(len(weights), -1),
            "log_likelihoods": np.array(likelihoods),
            "steps": np.column_stack(flags).astype(np.int64),
            "tried": tried,
            "bics": self.scores.bics[tuple(tried.T)],
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays, notes: tuple[Message, ...]) -> "MixtureModel":
        index, rows, scored_rows = checked(arrays, "about", 0, _MOST, 3).tolist()
        require(index < len(TYPES) and rows, "about")
        kind, coordinates = list(TYPES)[index], _read_coordinates(arrays)
        weights = checked(arrays, "weights", 1e-300, 1.001, None, None)
        (count, k), r = weights.shape, len(coordinates.columns)
        require(count and 1 <= k <= MAX_K, "weights")
        means = checked(arrays, "means", -4 * LARGEST, 4 * LARGEST, count, k, r)
        shape, any_float = covariance_shape(kind, k, r), (-LARGEST_FLOAT, LARGEST_FLOAT)
        flat = checked(arrays, "covariances", *any_float, count, math.prod(shape))
        covariances = flat.reshape(count, *shape)
        variances = covariances if is_diagonal(kind) else covariances.diagonal(0, 2, 3)
        require((variances > 0).all(), "covariances")
        likelihoods = checked(arrays, "log_likelihoods", *any_float, count).tolist()
        steps = checked(arrays, "steps", 0, _MOST, count, 3).tolist()
        states = tuple(
            State(Gaussians(kind, *map(np.array, parts)), value, n, bool(leapt), bool(ended))
            for *parts, value, (n, leapt, ended) in zip(
                weights, means, covariances, likelihoods, steps, strict=True
            )
        )
        tried = checked(arrays, "tried", 0, MAX_K - 1, None, 2)
        require((tried[:, 0] < len(TYPES)).all(), "tried")
        bics = np.full((len(TYPES), tried[:, 1].max(initial=-1) + 1), np.nan)
        bics[tuple(tried.T)] = checked(arrays, "bics", *any_float, len(tried))
        return cls(states, coordinates, rows, Scores(bics, scored_rows), notes)


def _read_coordinates(arrays: Arrays) -> Coordinates:
    origin = checked(arrays, "origin", -LARGEST, LARGEST, None)
    columns = checked(arrays, "columns", 0, len(origin) - 1, None)
    require(r := len(columns), "columns")
    expansion = checked(arrays, "expansion", -LARGEST_FLOAT, LARGEST_FLOAT, r, len(origin))
    deviations, floors = (
        np.array(checked(arrays, name, 1e-305, LARGEST_FLOAT, r))
        for name in ("deviations", "floors")
    )
    return Coordinates(columns, origin, expansion, deviations, floors)
