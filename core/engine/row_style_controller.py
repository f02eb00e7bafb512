"""The column that colors the points, and the rows that are named. Neither is saved, or has undo."""

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.column_colors import ColumnColors, color_by
from ..analysis.examples import Examples, all_examples
from ..base.arrays import Labels
from ..base.job_registry import JobRegistry
from ..base.jobs import JobMessage, Work
from ..data.column import Column
from ..data.space import Space
from ..model.project import Project
from .scene import Naming, Scene

_FEW_ROWS = 100  # which are all named at first


def _yielding(work: Work[object]) -> Iterator[object]:
    yield (yield from work)


def usual_naming(project: Project) -> Naming:
    """Return what is named until a person chooses: all of a few rows, if their names are words."""
    if project.captions is None:
        return Naming.NONE
    are_words = project.table.columns[project.captions].feature_index is None
    return Naming.ALL if are_words and len(project.table) <= _FEW_ROWS else Naming.SELECTED


class RowStyleController:
    def __init__(self, jobs: JobRegistry) -> None:
        self._coloring = jobs.add("column colors", self.receive, self.cancel)
        self._describing = jobs.add("examples", self.receive, self.cancel)
        self.color_column: str | None = None  # by name, which outlasts a change of its role
        self.naming: Naming | None = None
        self._document: object = None
        self._colored: tuple[Space | None, Column | None] = None, None
        self._colors: ColumnColors | None = None
        self._labels: Labels | None = None
        self._examples: Examples | None = None

    @property
    def is_settled(self) -> bool:
        return not (self._coloring.is_busy or self._describing.is_busy)

    def cancel(self) -> None:
        if self._coloring.is_busy:
            self.color_column = None
        if self._describing.is_busy:
            self.naming = Naming.SELECTED
        self._coloring.cancel()
        self._describing.cancel()

    def set_scene(self, scene: Scene) -> None:
        if scene.project.document_id is not self._document:
            self._document, self.color_column, self.naming = scene.project.document_id, None, None
        space = scene.space
        columns = space.table.columns if space and self.color_column is not None else ()
        column = next((c for c in columns if c.name == self.color_column), None)
        if (colored := (space if column else None, column)) != self._colored:
            self._coloring.cancel()
            self._colored, self._colors = colored, None
            if space and column:
                self._coloring.start(_yielding(color_by(space, column)))
        labels = scene.labels if self.naming is Naming.EXAMPLES else None
        if labels is not self._labels:
            self._describing.cancel()
            self._labels, self._examples = labels, None
            if labels is not None and scene.clustering:
                self._describing.start(_yielding(all_examples(scene.clustering)))

    def receive(self, message: JobMessage) -> None:
        if isinstance(message.content, ColumnColors):
            self._colors = message.content
        elif isinstance(message.content, Examples):
            self._examples = message.content

    def annotate(self, scene: Scene) -> Scene:
        naming = self.naming or usual_naming(scene.project)
        return replace(scene, column_colors=self._colors, naming=naming, examples=self._examples)
