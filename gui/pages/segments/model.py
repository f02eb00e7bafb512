"""The profile as a table model: a row for each column and level, and a column for each group."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.analysis.profiles.measures import NO_FIGURE, Line, Measure, lines_of, show_p
from core.analysis.profiles.records import ColumnProfile
from core.analysis.profiles.scales import mean_with_answer, worded_steps
from core.base.formatting import exact
from core.data.column import Role
from gui.common.messages import as_tooltip, say, tr
from gui.pages.segments.segments import Segments
from gui.widgets.cells import Cells, ItemRole


@dataclass(frozen=True)
class Options:
    measure: Measure = Measure.MEAN
    clustered: bool | None = None  # only the clustered columns, only the others, or all
    has_steps: bool = True  # whether each answer of a scale has a row
    has_boxes: bool = False

    def columns_of(self, segments: Segments) -> list[ColumnProfile]:
        return [c for c in segments.profile.columns if self.clustered in (None, c.is_clustered)]


class ProfileModel(Cells):
    """The groups are followed by the effect size and, if any column was tested, the p-value."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.segments: Segments | None = None
        self.options = Options()
        self.lines: list[Line] = []  # a category's levels follow a line that has no figures
        self.groups: list[int] = []
        self._texts: dict[int, list[str]] = {}

    def show(self, segments: Segments, options: Options) -> None:
        old = self.segments
        if old is None or old.profile is not segments.profile or options != self.options:
            profile, self.lines, self._texts = segments.profile, [], {}
            for column in options.columns_of(segments):
                self.lines += [] if column.statistics else [Line(profile, column)]
                has_steps = options.has_steps and not options.has_boxes
                self.lines += lines_of(profile, column, with_steps=has_steps)
        self.segments, self.options, self.groups = segments, options, segments.groups
        has_tests = not all(line.column.is_clustered for line in self.lines)
        self.reshape(len(self.lines), [*map(str, self.groups), "effect", *["p"] * has_tests])

    @property
    def measure(self) -> Measure:
        return Measure.MEAN if self.options.has_boxes else self.options.measure

    def group_at(self, place: int) -> int | None:
        return self.groups[place] if 0 <= place < len(self.groups) else None

    def is_heading(self, row: int) -> bool:
        line = self.lines[row]
        return line.level is None and line.column.statistics is None

    def has_boxes(self, row: int) -> bool:
        line = self.lines[row]
        return self.options.has_boxes and not line.is_share and not self.is_heading(row)

    def has_answers(self, row: int) -> bool:
        """Whether the row's cells may be a scale's answers, in words."""
        line = self.lines[row]
        return self.measure is Measure.MEDIAN and not line.is_share and bool(line.column.levels)

    def row_title(self, row: int) -> str:
        line = self.lines[row]
        if line.level is not None:
            return line.column.levels[line.level]
        return tr("{column}: yes", column=line.title) if line.is_share else line.title

    def column_title(self, place: int) -> str:
        if self.segments and (group := self.group_at(place)) is not None:
            return self.segments.title(group)
        return tr("Effect") if place == len(self.groups) else "p"

    def text(self, row: int, place: int) -> str:
        line = self.lines[row]
        if (group := self.group_at(place)) is not None:
            if row not in self._texts:
                self._texts[row] = line.texts(self.measure)
            return "" if self.is_heading(row) else self._texts[row][group]
        if line.level is not None:
            return ""
        if place == len(self.groups):
            return f"{line.column.effect:.2f}"
        if test := line.column.significance:
            return show_p(test)
        return "" if line.column.is_clustered else NO_FIGURE

    def short_text(self, row: int, place: int) -> str:
        """Return the text for a narrow cell, in which a date has no day."""
        is_date = self.lines[row].column.column.role is Role.DATE and place < len(self.groups)
        return self.text(row, place)[: len("2000-01") if is_date else None]

    def cell(self, row: int, place: int, role: int) -> Any:
        if role == ItemRole.DisplayRole:
            return self.text(row, place)
        if role == ItemRole.ToolTipRole:
            return as_tooltip(self._about(row, place))
        if role == ItemRole.EditRole:
            line, group = self.lines[row], self.group_at(place)
            if group is None or line.column.column.role is Role.DATE:
                return self.text(row, place)
            return exact(line.values(self.measure)[group])
        return None

    def headerData(
        self, section: int, along: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        is_row = along == Qt.Orientation.Vertical
        if section >= (self.rowCount() if is_row else self.columnCount()):
            return None
        if role == ItemRole.DisplayRole:
            return self.row_title(section) if is_row else self.column_title(section)
        if role == ItemRole.ToolTipRole:
            return as_tooltip(self.lines[section].title if is_row else self._about_column(section))
        return None

    def _about_column(self, place: int) -> str:
        segments, group = self.segments, self.group_at(place)
        if segments and group is not None:
            result, lines = segments.scene.result, [segments.title(group)]
            if result and segments.is_cluster(group):
                lines.append(result.descriptions[group])
            return "\n".join(filter(None, lines))
        if place == len(self.groups):
            return tr(
                "How well the column tells the segments apart, from 0 to 1. It is the correlation "
                "ratio (eta) for numbers, and Cramér’s V for categories."
            )
        return tr(
            "The chance of so large a difference if the segments did not differ, corrected for the "
            "number of tests by Holm’s method. A clustered column is not tested, because the "
            "segments were made to differ in it."
        )

    def _about(self, row: int, place: int) -> str:
        line, group = self.lines[row], self.group_at(place)
        if self.segments is None or group is None:
            test = line.column.significance if place > len(self.groups) else None
            lines = [self._about_column(place)]
            if place > len(self.groups) and line.column.is_related:
                lines.append(tr("Nor is this one, as it shares a source with a clustered column."))
            if test:
                is_chi = test.is_chi_squared
                lines.append(tr("Chi-squared test") if is_chi else tr("Kruskal-Wallis test"))
                lines += [tr("~ means that it rests on few rows, and is rough.")] * test.is_rough
            return "\n".join(lines)
        count = int(line.column.counts[group])
        lines = [self.segments.title(group), line.title]
        if not self.is_heading(row):
            lines += [
                f"{say(measure.heading)}: {text}"
                for measure in Measure
                if (text := line.texts(measure)[group]) != NO_FIGURE
                and not (line.is_share and measure is Measure.MEDIAN)
            ]
        if count and worded_steps(line):
            lines[2] = f"{say(Measure.MEAN.heading)}: {mean_with_answer(line, group)}"
        if count and not line.is_share and line.column.statistics:
            low, high = line.quartile_texts(group)
            lines.append(tr("The middle half is from {low} to {high}.", low=low, high=high))
        lines.append(tr("{n:,} {n:row has|rows have} a value. Click to list the rows.", n=count))
        return "\n".join(lines)
