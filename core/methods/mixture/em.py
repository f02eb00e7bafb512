"""Expectation-maximization (Dempster, Laird and Rubin, 1977), sped up once it has become slow."""

import math
from collections.abc import Iterator

import numpy as np

from ...base.arrays import Floats
from .frames import State
from .gaussians import Gaussians, is_diagonal
from .tiled_rows import TiledRows

PLAIN_ITERATIONS = 30
_TOLERANCE = 1e-10  # the gain in log-likelihood, for each row, at which a run has converged


def iterate(rows: TiledRows, start: Gaussians, max_iter: int) -> Iterator[State]:
    """Yield the start and the state after each M step. The log-likelihood never falls."""
    now, likelihood, proposed = rows.step(start)
    yield State(now, likelihood, 0)
    before, longest = now, 4.0
    for iteration in range(1, max_iter + 1):
        stepped = None
        if iteration > PLAIN_ITERATIONS and iteration % 3 == 0:
            far, length = _extrapolate(before, now, proposed, rows.coordinates.deviations, longest)
            stepped = rows.step(far) if far else None
            if stepped is None or not stepped[1] > likelihood:
                stepped, longest = None, max(2.0, length / 4)
            elif length == longest:
                longest *= 4
        before, earlier = now, likelihood
        now, likelihood, proposed = stepped or rows.step(proposed)
        is_converged = stepped is None and likelihood - earlier <= _TOLERANCE * rows.n
        yield State(now, likelihood, iteration, stepped is not None, is_converged)
        if is_converged:
            return


def _extrapolate(
    first: Gaussians, second: Gaussians, third: Gaussians, deviations: Floats, longest: float
) -> tuple[Gaussians | None, float]:
    """Return where three successive mixtures are heading, if it is valid, and the step length.

    This is SQUAREM (Varadhan and Roland, 2008), with lengths that do not depend on the units.
    """
    squares = deviations**2 if is_diagonal(first.kind) else np.outer(deviations, deviations)
    parts = list(zip(first[1:], second[1:], third[1:], strict=True))
    moves, bends = [b - a for a, b, _ in parts], [c - 2 * b + a for a, b, c in parts]

    def size(changes: list[Floats]) -> float:
        scaled = changes[0], changes[1] / deviations, changes[2] / squares
        return math.sqrt(sum(np.vdot(change, change) for change in scaled))

    length = min(longest, max(1.0, size(moves) / (size(bends) or 1)))
    weights, means, covariances = (
        start + 2 * length * move + length**2 * bend
        for start, move, bend in zip(first[1:], moves, bends, strict=True)
    )
    if not (weights > 0).all():
        return None, length
    return Gaussians(first.kind, weights / weights.sum(), means, covariances), length
