"""What a clustering method gives the rest of the program.

A method subclasses `Method`, `Model` and `Frame`, and overrides the defaults that do not suit it.
Its folder's `__init__` must import no numba, scipy or scikit-learn, as the first window loads it.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ..base.arrays import Floats, Integers, Labels
from ..base.jobs import Work, with_progress
from ..base.messages import Message, Progress, Text
from ..base.parameters import MAX_K, Declared, number, parameters_of
from ..base.validation import Arrays
from ..data.space import Space
from .distances import Metric
from .nearest import nearest_points
from .overlays import Graph, Memberships, Shading
from .resampling import Resampling
from .start import Start

NOISE = -1  # the label of a point that is in no cluster
MOST_CLUSTERS = 32_000  # as labels have 16 bits
ALL = slice(None)
Params = TypeVar("Params", bound=Declared)


class Capability(Flag):
    NONE = 0
    PLACE_CENTERS = auto()  # starting centers can be placed among the data
    PLACE_ON_STAGE = auto()  # they can be placed only while the points are in an embedding
    SWEEP_K = auto()  # the sweep over k gives its clusters of all rows, to preview and adopt
    MANY_STARTS = auto()  # the Starts tab is about this method
    LLOYD = auto()  # it is k-means on the data, so runs can be improved, pinned and worked by hand


@dataclass(frozen=True)
class WithK(Declared):
    """The base of the parameters of a method that is told how many clusters to make."""

    k: int = number("Clusters, k", 3, (1, MAX_K), "The number of clusters.")


class Script(NamedTuple):
    """Python source that clusters an array `X`, and leaves `labels`."""

    imports: str
    steps: str
    has_centers: bool = False  # whether it also leaves `centers`, to which rows are nearest


class Rating(NamedTuple):
    """How well some k suits the points, in a method's own terms."""

    merit: float  # higher is better
    labelings: Sequence[Labels]  # the clusterings that it was judged by, the best first


class Frame(ABC):
    """One state of a run, on the timeline. It is small, and its labels are worked out on demand."""

    step: Message  # the text of the button that leads to this frame
    iteration = 0
    objective = math.nan  # what the timeline draws
    has_labels = True
    is_partial = False  # whether `NOISE` means "not reached yet" here
    keeps_labels = False  # whether its labels are those of the frame before
    changed = 0  # how many points changed cluster. If any did, they are marked.
    needs_pause = False  # whether Play waits longer here
    opens_view = False  # whether the method's own view comes forward

    stage: Space | None = None  # an embedding that is drawn in place of the data
    centers: Floats | None = None  # (k, d) centers to draw, on the stage if there is one
    has_own_centers = False  # whether `centers` stand for the clusters, in place of their means
    has_regions = False  # whether a point belongs to the center that looks nearest
    graph: Graph | None = None
    is_graph_new = False  # whether this frame introduces the graph, whose edges are animated
    shading: int | None = None  # the model's shading that colors the points
    # For each cluster, the cluster of the result whose color it has, if not the one of its number.
    color_indices: Integers | None = None

    # A `Clustering` works these out from the labels unless they are known.
    counts: Integers | None = None  # of the points in each cluster
    fit: tuple[Floats, float] | None = None  # the clusters' centers in the data, and the inertia

    metric = Metric.EUCLIDEAN  # of its silhouettes, and of the rows' distances to their clusters
    exemplars: Integers | None = None  # the point that stands for each cluster, if one does

    @abstractmethod
    def labels(self, space: Space, points: Integers | slice = ALL) -> Labels:
        """Return the cluster, from 0, or `NOISE`, of some of the space's points."""

    @abstractmethod
    def caption(self, labels: Labels | None) -> Message | None:
        """Say what has just happened. None asks the person to place the starting centers."""

    def caption_with_names(self, name_of_row: Callable[[int], str]) -> Message | None:
        """Return the caption for a table whose rows have names, if it speaks of any row."""
        return None

    def status(self, space: Space, iterations: str) -> Message | None:
        """Say how far the run has come, of this many `iterations`."""
        return None

    def predict(self, space: Space, points: Floats) -> Work[Labels]:
        """Return the clusters of (m, d) new points: by default, those of the nearest old ones."""
        nearest, _ = yield from nearest_points(space.points, points)
        return self.labels(space)[nearest].astype(np.int16)

    def memberships(self, points: Floats) -> Memberships | None:
        """Return how surely (m, d) old or new points belong, if the method has probabilities."""
        return None

    def covariances(self, axes: Floats) -> Floats | None:
        """Return the (k, a, a) covariances about `centers` along (a, d) axes, if there are any."""
        return None

    def predict_rows(self, space: Space, points: Floats, cells: Floats) -> Work[Labels]:
        """Do as `predict`, for rows whose own `cells`, with NaN for a gap, are known too."""
        return self.predict(space, points)

    def label_outliers(self, space: Space) -> Labels:
        return self.labels(space, space.nearest_to_outliers)

    def to_json(self, space: Space) -> dict[str, Any]:
        """Return this frame's entry in `cluster --steps`."""
        return {"phase": str(self.step), "inertia": None}


class Model(ABC):
    """A finished run. Its last frame is the result, and has labels."""

    frames: Sequence[Frame]
    notes: tuple[Message, ...] = ()  # on choices that the method made. They are shown and saved.
    stage_inertia = math.inf  # how tightly the clusters lie on the stage, if it has one
    is_iterative = True  # False if its frames only explain a result that is found in one pass

    @abstractmethod
    def arrays(self) -> Arrays:
        """Return what `Method.load` needs, as arrays of integers or floats."""

    @abstractmethod
    def fits(self, space: Space) -> bool:
        """Return whether a model that was loaded belongs to these points."""

    @abstractmethod
    def script(self, space: Space, seed: int) -> Script:
        """Return source that finds these clusters with scikit-learn or scipy."""

    @property
    def last_frame(self) -> Frame:
        """The result. Override it where `frames` are costly, and are made when first asked for."""
        return self.frames[-1]

    def timeline(self) -> Work[Sequence[Frame]]:
        """Return `frames`, with all that their views need. The window calls it on a worker."""
        yield from ()
        return self.frames

    @property
    def warnings(self) -> list[Message]:
        """Warnings for a command's notes. The window relies on the frames' captions instead."""
        return []

    @property
    def iterations(self) -> int:
        """How many iterations the search took. It is 0 for a method that does not iterate."""
        return self.last_frame.iteration if self.is_iterative else 0

    @property
    def is_converged(self) -> bool:
        return True

    @property
    def has_exact_means(self) -> bool:
        """Whether the result's centers are the means of its clusters' points."""
        return True

    def summary(self, space: Space) -> dict[str, Any]:
        """Return the method's own keys of `cluster --json`."""
        return {}

    def resample_params(self, params: Any, share: float) -> Any:
        """Return the parameters that ask the same of a resample with this share of the rows.

        What was chosen about the clusters (their number, their shape, a density) is kept, and a
        count of rows that stands for a density or a size shrinks with the share.
        """
        return params

    def shading(self, index: int) -> Shading | None:
        return None

    def neighbors(self, space: Space, point: int) -> Integers:
        """Return the points that are linked to one that a person points at."""
        return np.empty(0, np.int64)


Fitting = Generator[Progress | Frame, None, Model]


class Method(ABC, Generic[Params]):
    key: str  # in files and after `--method`
    title: Text
    params_type: type[Params]  # parameters of one name are shared between methods
    steps: Sequence[Text]  # the texts of the step button, the first step's first
    start_frame = 0  # the index of the frame at which centers are placed
    animation = Text("The run"), Text("Each step, from start to end.")  # its title and description
    objective_note: Text | None = None  # what the timeline's curve is
    objective_title: Text | None = None  # a heading for it, if the method optimizes it
    inertia_note: Text | None = Text("About each cluster's mean.")  # None if it is the objective
    silhouette_note: Message | None = None
    hint: Text | None = None  # shown above the canvas while the Centers tool is active

    @abstractmethod
    def fit(
        self, space: Space, params: Params, seed: int, start: Start | None, previous: Model | None
    ) -> Fitting:
        """Cluster the points, and return the model. Frames that it yields are shown meanwhile.

        `previous` is an earlier model of this method and space, whose parts may be used again.
        """

    @abstractmethod
    def load(self, arrays: Arrays, notes: tuple[Message, ...], params: Params) -> Model:
        """Return the model that gave these arrays, or raise `DamageError`."""

    def refit(
        self, part: Space, params: Params, seed: int, model: Model, share: float
    ) -> Work[Labels]:
        """Cluster a resample, which has a `share` of the rows of `model`, from a fresh start."""
        fitting = self.fit(part, model.resample_params(params, share), seed, None, None)
        refitted = yield from with_progress(Progress(Message("searching")), fitting)
        return refitted.last_frame.labels(part)

    def resampling(self, params: Params, space: Space, k: int) -> Resampling:
        """Return as much resampling as takes a few seconds."""
        return Resampling.affordable(space.points.shape, k, cost=5, most_rows=3200)

    @property
    def has_k(self) -> bool:
        return "k" in parameters_of(self.params_type)

    def with_k(self, params: Any, k: int) -> Any:
        """Return the parameters that ask for exactly k clusters, if the method has a k."""
        return replace(params, k=k, **self.implied({"k": k}))

    def rate_each_k(self, points: Floats, most: int, seed: int) -> Work[Mapping[int, Rating]]:
        """Rate the likely k from 2 to `most`, for more distinct points than that, if it can."""
        yield from ()
        return {}

    def capabilities(self, params: Params) -> Capability:
        return Capability.NONE

    def why_no_centers(self, params: Params) -> Message:
        return Text("This method has no centers to place.")

    def unused(self, params: Params, start: Start | None) -> Mapping[str, str]:
        """Map each parameter that has no effect, and "seed" too, to the parameter that causes it.

        The cause is "centers" where it is the given `start`.
        """
        return {}

    def implied(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """Return the settings that a command's `given` options imply."""
        return {}

    def without_k(self) -> Mapping[str, Any]:
        """Return the settings with which the method chooses k itself, or none if it cannot."""
        return {}

    def describe(self, params: Params) -> Message | None:
        """Say what an automatic start will do, under the method's fields."""
        return None

    def summary_lines(self, summary: Mapping[str, Any]) -> list[str]:
        """Return the lines that `cluster` prints about the keys of `Model.summary`."""
        return []
