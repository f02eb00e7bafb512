"""The E steps and M steps of a run as frames of the timeline, with their captions."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers, Labels
from ...base.formatting import show
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Progress, Text
from ...data.space import Space
from ..overlays import Memberships
from ..protocol import ALL, Frame
from .coordinates import Coordinates
from .gaussians import Gaussians

E_STEP, M_STEP = Text("E step"), Text("M step")


class State(NamedTuple):
    """The mixture after an iteration, or at the start."""

    gaussians: Gaussians
    log_likelihood: float
    iteration: int
    is_extrapolated: bool = False
    is_converged: bool = False


class MixtureFrame(Frame):
    """Shows the ellipses of `state`, and points with the probabilities that `source` gave them."""

    has_own_centers = True
    phase = "start"
    step = E_STEP

    def __init__(self, state: State, source: State, coordinates: Coordinates) -> None:
        self.state, self._source, self._coordinates = state, source, coordinates
        self.iteration, self.objective = state.iteration, state.log_likelihood

    @cached_property
    def centers(self) -> Floats:  # type: ignore[override]
        return self._coordinates.expand(self.state.gaussians.means)

    def covariances(self, axes: Floats) -> Floats:
        return self.state.gaussians.along(axes @ self._coordinates.expansion.T)

    def memberships(self, points: Floats) -> Memberships:
        with slow_imports:
            from .tiled_rows import TiledRows
        return TiledRows(points, self._coordinates).memberships(self._source.gaussians)

    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        return self.memberships(space.points[points]).labels

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        yield Progress(Message("labelling"))
        return self.memberships(points).labels

    def label_outliers(self, space: Space) -> Labels:
        return self.memberships(space.outlier_points).labels

    def status(self, space: Space, iterations: str) -> Message | None:
        if not self.has_labels:
            return None
        return Text(
            "Iteration {n:,} of {last} · log-likelihood {value}",
            n=self.iteration,
            last=iterations,
            value=show(self.objective),
        )

    def to_json(self, space: Space) -> dict[str, Any]:
        gaussians = self.state.gaussians
        return {
            "phase": self.phase,
            "centers": space.to_own_units(self.centers).tolist(),
            "weights": gaussians.weights.tolist(),
            "variances": self._variances().tolist(),
            "log_likelihood": self.objective,
            "inertia": None,
        }

    def _variances(self) -> Floats:
        """Return each component's (k, d) variances in the clustered space."""
        covariances, expansion = self.state.gaussians.covariances, self._coordinates.expansion
        if covariances.ndim == 2:
            return covariances @ expansion**2
        variances = (covariances @ expansion * expansion).sum(axis=1)
        return np.broadcast_to(variances, self.centers.shape)


class StartFrame(MixtureFrame):
    has_labels = False

    def caption(self, labels: Labels | None) -> None:
        return None


class EFrame(MixtureFrame):
    phase = "e"

    def __init__(self, state: State, coordinates: Coordinates, *, is_last: bool = False) -> None:
        super().__init__(state, state, coordinates)
        self._is_last = is_last
        self.iteration += not is_last

    def caption(self, labels: Labels | None) -> Message:
        if not self._is_last:
            return Text("Each point got its probabilities")
        if self.state.is_converged:
            return Text("Converged after {n:,} {n:iteration|iterations}", n=self.iteration)
        return Text("Stopped at the iteration limit")


class MFrame(MixtureFrame):
    phase, step, keeps_labels = "m", M_STEP, True

    def caption(self, labels: Labels | None) -> Message:
        if (count := self.iteration - self._source.iteration) > 1:
            return Text("The ellipses moved on by {n:,} iterations", n=count)
        if self.state.is_extrapolated:
            return Text("The ellipses leapt ahead")
        return Text("Each ellipse was fitted to its points")


def frames_between(before: State | None, state: State, coordinates: Coordinates) -> list[Frame]:
    """Return the frames that lead from one state to the next, or the first frame."""
    if before is None:
        return [StartFrame(state, state, coordinates)]
    return [EFrame(before, coordinates), MFrame(state, before, coordinates)]
