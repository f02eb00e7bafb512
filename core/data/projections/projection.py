"""Project the clustered space onto two or three axes for drawing."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import slow_imports
from ...base.messages import Message
from ..column import Role
from ..columnwise import rescale, summarize
from ..preparation.logarithms import Logarithms
from ..space import Space

_EMPTY_EXTENT = (0.0, 10.0)  # the extent of a view with no points in it


class ViewKind(StrEnum):
    COLUMNS = "columns"
    PCA = "pca"
    COLUMNS_3D = "columns_3d"
    PCA_3D = "pca_3d"
    TSNE = "tsne"

    @property
    def dimensions(self) -> int:
        return 3 if self in (ViewKind.COLUMNS_3D, ViewKind.PCA_3D) else 2

    @property
    def is_pca(self) -> bool:
        return self in (ViewKind.PCA, ViewKind.PCA_3D)

    @property
    def is_linear(self) -> bool:
        return self is not ViewKind.TSNE

    @property
    def family(self) -> str:
        """Its key in `FAMILIES`."""
        return "3d" if self.dimensions == 3 else self.value


# The views that the toolbar and the lessons name, each with the kind that it opens as.
FAMILIES = {
    "columns": ViewKind.COLUMNS,
    "pca": ViewKind.PCA,
    "3d": ViewKind.COLUMNS_3D,
    "tsne": ViewKind.TSNE,
}


@dataclass(frozen=True)
class View:
    """The kind of view and its features. Axes with none take the clustered columns, in order."""

    kind: ViewKind
    feature_indices: tuple[int, ...] = ()


@dataclass(frozen=True)
class Axis:
    """A drawn axis. A coordinate `c` stands for `c * scale + offset`, after any logarithm."""

    title: str | Message
    offset: float = 0.0
    scale: float = 1.0
    feature_index: int | None = None
    has_values: bool = True
    logarithm: Logarithms = field(default_factory=Logarithms.none)
    is_date: bool = False

    def to_own_units(self, coordinates: Floats) -> Floats:
        return self.logarithm.invert(coordinates * self.scale + self.offset)

    def from_own_units(self, values: Floats) -> Floats:
        return (self.logarithm.apply(values) - self.offset) / self.scale


@dataclass(frozen=True, eq=False)
class Projection:
    space: Space
    view: View
    axes: tuple[Axis, ...]
    coordinates: Floats  # C-contiguous (n, 2 or 3)
    basis: Floats  # (2 or 3, d): orthonormal, but zero for an axis that is not clustered
    origin: Floats  # (d,)
    bounds: Floats  # (2, 2 or 3): the low and high corner

    @cached_property
    def unclustered(self) -> list[str]:
        """The shown columns that are not clustered, along which centers have no position."""
        shown = (axis for axis in self.axes if axis.feature_index is not None)
        return [str(a.title) for a in shown if a.feature_index not in self.space.feature_indices]

    @property
    def why_no_positions(self) -> Message | None:
        """Why centers and other positions in the space have no place here, or None if they do."""
        names = self.unclustered
        return Message("axis_not_clustered", column=names[0]) if names else None

    @property
    def outlier_coordinates(self) -> Floats:
        """Where the outliers lie. An unclustered axis has no place for them."""
        return self.place(self.space.outlier_points[: 0 if self.unclustered else None])

    @property
    def notes(self) -> list[Message]:
        """What must be said with any picture of it."""
        return []

    @property
    def keeps_distances(self) -> bool:
        """Whether the nearest center on screen is the nearest center."""
        is_flat = len(self.axes) == 2 and len(self.space.feature_indices) <= 2
        return is_flat and not self.why_no_positions

    @property
    def can_be_painted(self) -> bool:
        """Whether it shows two clustered columns of numbers."""
        numeric = self.space.paintable_features
        is_columns = self.view.kind is ViewKind.COLUMNS
        return is_columns and all(axis.feature_index in numeric for axis in self.axes)

    def place(self, centers: Floats) -> Floats:
        """Return the coordinates of points of the clustered space."""
        return (centers - self.origin) @ self.basis.T


def usual_view(columns: int) -> View:
    return View(
        ViewKind.COLUMNS if columns <= 2 else ViewKind.COLUMNS_3D if columns == 3 else ViewKind.PCA
    )


def why_unavailable(space: Space, kind: ViewKind) -> Message | None:
    """Return the reason why `space` cannot be shown in that kind of view, or None."""
    if kind is ViewKind.COLUMNS:
        return None
    if kind is ViewKind.TSNE:
        return Message("view_needs_rows", count=2) if len(space.points) < 2 else None
    if len(space.feature_indices) < kind.dimensions:
        return Message("view_needs_columns", count=kind.dimensions)
    if kind.is_pca and space.flat.all():
        return Message("no_pca")
    if kind.is_pca and len(space.points) < kind.dimensions:
        return Message("view_needs_rows", count=kind.dimensions)
    return None


def project(space: Space, view: View) -> Projection:
    """Project `space` into `view`, or onto two columns if that view is not possible.

    A t-SNE map is long work, done by `tsne.view`. Here the usual view takes its place.
    """
    if not view.kind.is_linear:
        view = usual_view(len(space.feature_indices))
    if why_unavailable(space, view.kind):
        view = View(ViewKind.COLUMNS)
    axes, coordinates, basis, origin = (_components if view.kind.is_pca else _columns)(space, view)
    coordinates = np.ascontiguousarray(coordinates)
    return Projection(space, view, tuple(axes), coordinates, basis, origin, bounds_of(coordinates))


def bounds_of(coordinates: Floats) -> Floats:
    bounds = np.array(summarize(coordinates)[:2])
    if not len(coordinates):
        bounds[0], bounds[1] = _EMPTY_EXTENT
    return bounds


_Parts = tuple[list[Axis], Floats, Floats, Floats]


def _columns(space: Space, view: View) -> _Parts:
    d, wanted = len(space.feature_indices), view.kind.dimensions
    feature_indices = list(dict.fromkeys((*view.feature_indices, *space.feature_indices)))[:wanted]
    axes: list[Axis] = []
    lines, basis = [], np.zeros((wanted, d))
    for feature_index in feature_indices:
        source = (
            space
            if feature_index in space.feature_indices
            else _unclustered_space(space, feature_index)
        )
        index = source.feature_indices.index(feature_index)
        column = space.table.features[feature_index].column
        name = source.titles[index]
        basis[len(axes), index] = source is space
        units = source.offset[index], source.scale[index]
        logarithm, is_date = source.logarithms.of_column(index), column.role is Role.DATE
        axes.append(Axis(name, *units, feature_index, True, logarithm, is_date))
        lines.append(source.points[:, index])
    if len(axes) == 1:
        height = (np.ptp(lines[0]) if len(lines[0]) else 0) / 16 or 1
        axes.append(Axis(Message("axis_spread"), has_values=False))
        lines.append(np.random.default_rng(0).uniform(-height, height, len(lines[0])))
    whole = d == wanted and tuple(feature_indices) == space.feature_indices
    return axes, space.points if whole else np.column_stack(lines), basis, np.zeros(d)


def _unclustered_space(space: Space, feature_index: int) -> Space:
    """Return a space for an unclustered feature, with the same rows and a similar extent."""
    table = space.table
    values = space.for_points(table.values([feature_index]))
    known = np.isfinite(values)
    values = np.where(known, values, np.median(values[known]) if known.any() else 0.0)
    extent = summarize(space.points)
    low, reach = (values.min(), np.ptp(values)) if len(values) else (0.0, 0.0)
    scale = np.array([reach / (np.max(extent.high - extent.low) or 1.0) if reach else 1.0])
    beside = Space.as_it_is(table, (feature_index,), (values - low) / scale)
    return replace(beside, rows=space.rows, offset=np.array([low]), scale=scale)


def _components(space: Space, view: View) -> _Parts:
    with slow_imports:
        from sklearn.decomposition import PCA
    # scikit-learn's fast solver subtracts the mean from the covariance, and loses the digits of
    # data far from zero. So the data is centered first.
    mean = summarize(space.points).mean
    centered = rescale(space.points, mean, np.ones_like(mean))
    pca = PCA(view.kind.dimensions, random_state=0).fit(centered)
    shares = enumerate(pca.explained_variance_ratio_.tolist(), 1)
    axes = [Axis(Message("axis_component", number=number, share=share)) for number, share in shares]
    return axes, centered @ pca.components_.T, pca.components_, mean
