"""The texts and histograms that the page shows for one column, each computed on first use."""

from dataclasses import dataclass
from functools import cached_property

from core.analysis.histograms import (
    Histogram,
    MissingCount,
    count_missing,
    histogram_after,
    histogram_before,
)
from core.base.formatting import exact, show, show_date
from core.base.text import listed
from core.data.column import Column, Fill, Role, Transform, Use
from core.data.space import Space
from core.model.project import Project
from gui.common.messages import say, sentences, tr

ROLE_NAMES = {
    Role.NUMBER: "Number",
    Role.SCALE: "Scale",
    Role.FLAG: "Yes/no",
    Role.CATEGORY: "Category",
    Role.DATE: "Date",
    Role.ID: "Id",
    Role.TEXT: "Text",
}
USE_NAMES = {Use.CLUSTER: "Cluster", Use.DESCRIBE: "Describe", Use.IGNORE: "Ignore"}


@dataclass(frozen=True, eq=False)
class ColumnLine:
    project: Project
    space: Space | None  # of a table with the same columns, though it may be one edit behind
    index: int

    @property
    def column(self) -> Column:
        return self.project.table.columns[self.index]

    @property
    def use(self) -> Use:
        return self.project.column_uses[self.index]

    @cached_property
    def name(self) -> str:
        """The column's name on one line."""
        return " ".join(self.column.name.split())

    @cached_property
    def before(self) -> Histogram | None:
        return histogram_before(self.project.table, self.column)

    @cached_property
    def after(self) -> Histogram | None:
        if self.space is None or self.use is not Use.CLUSTER:
            return None
        return histogram_after(self.space, self.space.table.columns[self.index])

    @cached_property
    def missing(self) -> MissingCount:
        return count_missing(self.project.table, self.column)

    @cached_property
    def missing_texts(self) -> list[str]:
        """The missing cells and what becomes of them, from the longest wording to the shortest."""
        count = f"{'' if self.missing.is_exact else '≈ '}{self.missing.cells:,}"
        if self._fill is None:
            return [count]
        fills = {Fill.MEDIAN: tr("median"), Fill.ZERO: tr("zero"), Fill.DROP: tr("left out")}
        share = self.missing.cells / len(self.project.table)
        percentage = f"{share:.0%}" if share >= 0.01 else "<1%"
        return [f"{amount}: {fills[self._fill]}" for amount in (count, percentage)] + [count]

    @cached_property
    def codes_text(self) -> str:
        codes = self.column.missing_codes
        return tr("{n:code|codes} {codes}", n=len(codes), codes=self._codes) if codes else ""

    @cached_property
    def transform_texts(self) -> list[str]:
        """The transformation, from the longest wording to the shortest."""
        transform = self.column.transform if self.column.can_be_logged else Transform.AUTO
        steps: list[tuple[str, str]] = []
        if self._is_symmetric:
            steps.append((tr("symmetric logarithm"), tr("sym. log")))
        elif self._is_logged or transform is Transform.LOG:
            steps.append((tr("logarithm"), tr("log")))
        if self._weight != 1:
            steps.append((f"×{show(self._weight, 2)}",) * 2)
        if not steps:
            if transform is Transform.NONE:
                return [tr("None")]
            return [tr("Auto: none")] if self.use is Use.CLUSTER else ["–"]
        long, short = ", ".join(s[0] for s in steps), " ".join(s[1] for s in steps)
        plain = [text[0].upper() + text[1:] for text in (long, short)]
        if transform is not Transform.AUTO:
            return plain
        return [*(tr("Auto: {steps}", steps=text) for text in (long, short)), plain[-1]]

    @cached_property
    def reason(self) -> str:
        """Why the column is treated as it is. Decisions come first, as the end may be cut off."""
        if self.reason_without_range:
            return self.reason_without_range
        return tr("It holds numbers from {low} to {high}.", **self._range)

    @cached_property
    def reason_without_range(self) -> str:
        """The reason, or "" for plain numbers that have only their range to report."""
        parts = [self._codes_sentence, self._log_sentence, self._weight_sentence]
        parts += [self._role_sentence, self._fill_sentence]
        return " ".join(sentences(filter(None, parts)).split())

    @cached_property
    def range_text(self) -> str:
        """The least and the greatest value, or else the number of levels."""
        if categories := self.column.categories:
            return tr("{n:,} {n:value|values}", n=len(categories))
        return tr("{low} to {high}", **self._range) if self._range else ""

    @property
    def _range(self) -> dict[str, str]:
        index, table = self.column.feature_index, self.project.table
        if index is None or self.missing.cells == len(table):
            return {}
        spell = show_date if self.column.role is Role.DATE else lambda value: show(value, 4)
        return {"low": spell(table.summary.low[index]), "high": spell(table.summary.high[index])}

    @property
    def _codes(self) -> str:
        return listed(list(map(exact, self.column.missing_codes)))

    @property
    def _fill(self) -> Fill | None:
        """What is done about its missing cells, if there are any in a clustered column."""
        if self.use is not Use.CLUSTER or not self.missing.cells:
            return None
        return self.column.fill or Fill(self.project.settings.missing)

    @cached_property
    def _dimension(self) -> int | None:
        if self.space is None or self.use is not Use.CLUSTER:
            return None
        return next(iter(self.space.dimensions.get(self.space.table.columns[self.index], ())), None)

    @property
    def _is_logged(self) -> bool:
        space, dimension = self.space, self._dimension
        return bool(space and dimension is not None and space.logarithms.of_column(dimension).taken)

    @property
    def _is_symmetric(self) -> bool:
        space = self.space
        return bool(space and self._is_logged and space.logarithms.symmetric[self._dimension])

    @property
    def _weight(self) -> float:
        space, dimension = self.space, self._dimension
        return float(space.adjustments.weights[dimension]) if space and dimension is not None else 1

    @property
    def _role_sentence(self) -> str:
        column, reason, categories = self.column, self.column.reason, self.column.categories
        code = reason.code if reason else ""
        if column.role is Role.CATEGORY and categories and code in ("", "column_text"):
            return tr(
                "It holds {n:,} different {n:value|values}, such as “{first}”.",
                n=len(categories),
                first=categories[0],
            )
        if column.role is Role.SCALE and categories and code == "column_chosen":
            return tr("You chose its role and order: {values}.", values=" < ".join(categories[:20]))
        if categories and code == "column_declared":
            return tr("The file declares its role and values: {values}.", values=listed(categories))
        if code == "column_pivot" and column.fill is not Fill.ZERO:
            return tr("It is often blank and never 0.")
        if reason:
            return tr("It {reason}.", reason=say(reason))
        return "" if self._range else tr("It has no values.")

    @property
    def _codes_sentence(self) -> str:
        count = len(self.column.missing_codes)
        if not count:
            return ""
        return tr("{codes} {n:counts|count} as “no answer”.", codes=self._codes, n=count)

    @property
    def _log_sentence(self) -> str:
        if self.column.transform is Transform.LOG and self.column.can_be_logged:
            return tr("You chose its logarithm.")
        if self.column.transform is not Transform.AUTO or not self._is_logged:
            return ""
        if self._is_symmetric:
            return tr("It is skewed and has negative values, so a symmetric logarithm is used.")
        return tr("It is skewed, so its logarithm is used.")

    @property
    def _weight_sentence(self) -> str:
        if self._weight < 1:
            return tr("Most rows have the same value, so its weight is lowered.")
        if self._weight > 1:
            return tr("A few far values would squeeze the rest together, so its weight is raised.")
        return ""

    @property
    def _fill_sentence(self) -> str:
        reason = self.column.reason
        if self._fill is Fill.ZERO and not (reason and reason.code == "column_pivot"):
            return tr("Missing cells count as 0.")
        return tr("Rows with no value here are left out.") if self._fill is Fill.DROP else ""
