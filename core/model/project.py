"""The project: everything that a person has chosen, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from ..base.arrays import Floats, Integers
from ..base.messages import Message
from ..base.parameters import parameters_of
from ..data.column import Column, Use
from ..data.generators import Recipe
from ..data.source import Source
from ..data.space import Adjustments, Space
from ..data.table import Table
from ..methods.protocol import Capability, Method, Model
from ..methods.start import Start
from ..methods.table import METHODS
from .settings import Settings, all_parameters
from .write_up import WriteUp

PROJECT_ENDING = ".centroid"


@dataclass(frozen=True, eq=False)
class Center:
    """A starting center placed by hand."""

    # In the data's own units, for each chosen column. NaN for a column chosen after it was placed.
    # It is in the embedding if the method has its centers placed there.
    position: Floats
    color: int


class StartKind(StrEnum):
    """Where a run's starting centers came from."""

    AUTOMATIC = "automatic"
    PLACED = "placed"
    IMPROVED = "improved"
    REPLAYED = "replayed"
    ADOPTED = "adopted"

    @property
    def note(self) -> Message:
        """The description of a start that is not automatic."""
        return Message(f"start_{self}")


@dataclass(frozen=True, eq=False)
class Pin:
    """A result that is kept for comparison, with its own rows, columns and preparation."""

    space: Space
    settings: Settings
    start_kind: StartKind
    model: Model
    colors: tuple[int, ...]
    name: str = ""  # that a person gave
    annotations: "tuple[ClusterAnnotation, ...]" = ()  # the project's, when it was pinned
    merges: "tuple[Merge, ...]" = ()  # those that applied then

    @property
    def k(self) -> int:
        """How many clusters it has after its merges."""
        return len(self.colors) - sum(len(merge) - 1 for merge in self.merges)

    @property
    def project(self) -> "Project":
        """A project with its data, settings and names, and an automatic start."""
        return Project(
            self.table,
            self.feature_indices,
            self.settings,
            annotations=self.annotations,
            merges=self.merges,
        )

    def has_clusters_of(self, other: "Pin") -> bool:
        """Return whether it is the same run, or one that was made again in the same way."""
        is_automatic = self.start_kind is other.start_kind is StartKind.AUTOMATIC
        is_alike = self.settings == other.settings and space_key(self) == space_key(other)
        return self.merges == other.merges and (
            self.model is other.model or (is_automatic and is_alike)
        )

    @property
    def table(self) -> Table:
        return self.space.table

    @property
    def feature_indices(self) -> tuple[int, ...]:
        return self.space.feature_indices


@dataclass(frozen=True, eq=False)
class ClusterAnnotation:
    """A cluster's name, color and description, which go to the same rows after a rerun."""

    inside: Integers  # the serials of some rows of the cluster
    outside: Integers  # and of some that were not in it
    share: float  # the cluster's, of all the clustered rows
    name: str = ""
    color: int | None = None
    description: str = ""


Merge = tuple[ClusterAnnotation, ...]  # the rows of two or more of the method's clusters


@dataclass(frozen=True, eq=False)
class Solution:
    """A finished run, with what is needed to show it again as it was."""

    model: Model
    colors: tuple[int, ...] = ()  # a palette index for each cluster, once they have been chosen
    adjustments: Adjustments | None = None  # of its space, in a run that is saved


@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    feature_indices: tuple[int, ...]  # the features to cluster
    settings: Settings
    recipe: Recipe | None = None  # what made the table, until it is edited
    placed: tuple[Center, ...] | None = None  # None for an automatic start; else up to k centers
    # The sweep's centers for this k, which stand in for the automatic start until the next change.
    adopted: tuple[Center, ...] | None = None
    classes: int | None = None  # the index of the column with the known classes, or GENERATED
    improved: tuple[Center, ...] | None = None  # the placed centers, if "Improve" goes on from them
    replayed: tuple[Center, ...] | None = None  # the placed centers, if the Starts tab gave them
    # The centers that were placed for other methods, by `Settings.start_key`.
    other_starts: Mapping[str, tuple[Center, ...]] = field(default_factory=dict)
    pins: tuple[Pin, ...] = ()
    annotations: tuple[ClusterAnnotation, ...] = ()
    merges: tuple[Merge, ...] = ()
    captions: int | None = None  # the index of the column that names the points
    # The run that a project file held, and the project as it was opened. Nothing is computed again.
    saved: "tuple[Project, Solution] | None" = None
    document_id: object = field(default_factory=object)  # shared by all states of one document
    # By the index of a column: whether a person wants it to describe, while it is not clustered.
    uses: Mapping[int, Use] = field(default_factory=dict)
    is_edited: bool = False  # whether the table differs from the file or recipe that gave it
    write_up: WriteUp = WriteUp()

    @property
    def holds_own_work(self) -> bool:
        """Whether it has names, colors, merges, pins, comments, or data in no other file."""
        has_own_data = (self.is_edited and len(self.table)) or self.is_pasted
        has_text = self.write_up.title or self.write_up.comments
        return bool(has_own_data or has_text or self.annotations or self.merges or self.pins)

    @property
    def is_pasted(self) -> bool:
        return self.is_from_file and self.table.source.path is None

    @property
    def tables(self) -> list[Table]:
        """Its table, and then the others that its pins were made on."""
        return list(dict.fromkeys([self.table, *(pin.table for pin in self.pins)]))

    @cached_property
    def column_uses(self) -> tuple[Use, ...]:
        """What each column of the table is used for now."""
        clustered = self.table.columns_of(self.feature_indices)

        def use(index: int, column: Column) -> Use:
            usual = Use.DESCRIBE if column.use is Use.CLUSTER else column.use
            return Use.CLUSTER if column in clustered else self.uses.get(index, usual)

        return tuple(use(index, column) for index, column in enumerate(self.table.columns))

    @property
    def describing_columns(self) -> list[Column]:
        """The columns that describe the clusters without being clustered."""
        pairs = zip(self.table.columns, self.column_uses, strict=True)
        return [c for c, use in pairs if use is Use.DESCRIBE and c.can_describe]

    @property
    def is_from_file(self) -> bool:
        """Whether the data was read from a file or pasted, and not generated or painted."""
        return self.table.source != Source()

    @property
    def saved_adjustments(self) -> Adjustments | None:
        is_saved = self.saved and self.shares_space_with(self.saved[0])
        return self.saved[1].adjustments if self.saved and is_saved else None

    @property
    def saved_solution(self) -> Solution | None:
        return self.saved[1] if self.saved and self.shares_run_with(self.saved[0]) else None

    @property
    def improves(self) -> bool:
        return self.placed is not None and self.improved is self.placed

    @property
    def start_kind(self) -> StartKind:
        if self.placed is None:
            return StartKind.AUTOMATIC if self.adopted is None else StartKind.ADOPTED
        if self.improves:
            return StartKind.IMPROVED
        return StartKind.REPLAYED if self.replayed is self.placed else StartKind.PLACED

    @property
    def start(self) -> tuple[Center, ...] | None:
        return self.adopted if self.placed is None else self.placed

    @property
    def method(self) -> Method[Any]:
        return METHODS[self.settings.method]

    def can(self, capability: Capability) -> bool:
        return capability in self.method.capabilities(self.settings.params)

    @property
    def given_start(self) -> Start | None:
        """`start` as a method takes it."""
        if self.start is None:
            return None
        return Start(tuple(center.position for center in self.start), self.improves)

    @cached_property
    def unused_settings(self) -> dict[str, str]:
        """The settings that have no effect, each with its cause: a setting, or "centers"."""
        owned = (parameters_of(method.params_type) for method in METHODS.values())
        foreign = set().union(*owned).difference(parameters_of(self.method.params_type))
        unused = self.method.unused(self.settings.params, self.given_start)
        return {**dict.fromkeys(foreign, "method"), **unused}

    @property
    def settings_that_count(self) -> list[str]:
        """The names of the settings that have an effect on the result."""
        return [name for name in all_parameters() if name not in self.unused_settings]

    def shares_run_with(self, other: "Project") -> bool:
        same_start = self.settings == other.settings and self.start is other.start
        return same_start and self.improves == other.improves and self.shares_space_with(other)

    def shares_space_with(self, other: "Project | Pin") -> bool:
        return space_key(self) == space_key(other)


def space_key(owner: Project | Pin) -> tuple[Table, tuple[int, ...], str, str]:
    """Return all that decides the clustered space, in the order that `prepare` takes it."""
    return owner.table, owner.feature_indices, owner.settings.scale, owner.settings.missing
