"""What the report and the slides say about a result, as text in the reader's language."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from ...analysis.colors import PALETTE
from ...analysis.profiles.findings import findings_of
from ...analysis.profiles.measures import Line, lines_of
from ...analysis.profiles.records import OVERALL, SIGNIFICANT, Profile
from ...analysis.profiles.scales import scale_key
from ...analysis.silhouette_bars import Bars, find_bars
from ...analysis.stability import DISSOLVED_UP_TO, STABLE_FROM, Stability, Verdict
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...base.text import listed
from ...data.table import Table
from ...model.result import Result
from ...version import VERSION
from .labeled_table import Say
from .method_summary import merged_parts
from .text_fitting import pages_of

MOST_SEGMENTS = 40  # that are compared side by side, or get a slide
MEANS = Text(
    "Means, and shares of each answer. Red is above all rows and blue is below. The columns that "
    "tell the segments apart most come first."
)
NOT_CLUSTERED = Text("* Not used to form the segments.")
DIFFERENCE = Text("Difference from all rows, in standard deviations")
STABILITY = Text(
    "Stability, from 0 to 1, is how fully a segment was found again when the analysis was repeated "
    "on random samples of the rows. From {stable} it is stable. At {low} or less it may be chance.",
    stable=STABLE_FROM,
    low=DISSOLVED_UP_TO,
)
_FEW_ROWS = 10
_SEPARATE, _WEAK = 0.5, 0.25  # mean silhouettes (Kaufman and Rousseeuw, 1990)
_GRAY = "#7D8596"


@dataclass(frozen=True)
class Segment:
    """A group of the profile: a cluster, or else the noise or all rows, which have no number."""

    group: int
    number: str
    name: str
    color: str
    size: int
    share: float
    stability: str = ""
    description: str = ""
    findings: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}" if self.number else self.name

    @property
    def percent(self) -> str:
        return "<0.1%" if 0 < self.share < 0.0005 else f"{self.share:.1%}"


def name_of(table: Table) -> Message | str:
    """Return the table's name, to be translated unless it is a file's."""
    return table.name if table.source.path else Text(table.name)


def usual_title(table: Table, say: Say) -> str:
    return say(Text("Segments in “{name}”", name=name_of(table)))


def line_title(line: Line) -> str:
    """Return a line's title, with the star of `NOT_CLUSTERED` if it needs one."""
    return line.title + "\N{NO-BREAK SPACE}*" * line.column.is_independent


def keyed_title(line: Line) -> str:
    """Return a line's title, with what the ends of a scale in words stand for."""
    key = scale_key(line, only_ends=True)
    return f"{line_title(line)} ({key})" if key else line_title(line)


def summarize(
    result: Result, say: Say = str, bars: Bars | Message | None = None
) -> "Work[Summary]":
    """Work out the profile, the stability and, unless they are given, the silhouettes."""
    profile, stability = (yield from result.profile()), (yield from result.stability())
    bars = bars or (yield from find_bars(result))
    segments, descriptions = [], result.descriptions
    findings = yield from findings_of(profile, range(profile.k))
    for c in range(profile.k):
        yield Progress(Message("describing"), c / profile.k)
        verdict = f"{stability.figure_of(c)}\N{NO-BREAK SPACE}{say(stability.verdicts[c].word)}"
        segments.append(
            Segment(
                c,
                str(c + 1),
                say(result.names[c]),
                PALETTE[int(result.colors[c])],
                int(profile.sizes[c]),
                float(profile.shares[c]),
                verdict.strip() if stability.is_informative else "",
                descriptions[c],
                tuple(say(finding.text) for finding in findings[c]),
            )
        )
    return Summary(result, profile, stability, bars, segments, say)


@dataclass(frozen=True, eq=False)
class Summary:
    result: Result
    profile: Profile
    stability: Stability
    bars: Bars | Message
    segments: list[Segment]
    say: Say

    @property
    def title(self) -> str:
        project = self.result.project
        return project.write_up.title or usual_title(project.table, self.say)

    @property
    def credit(self) -> str:
        made = Text(
            "Made with Centroid Lab {version} on {date}", version=VERSION, date=date.today()
        )
        return self.say(made)

    @property
    def headline(self) -> str:
        n, k = int(self.result.sizes.sum()), self.profile.k
        if not k:
            return self.say(Text("No segments were found"))
        return self.say(
            Text("{n:,} {n:row falls|rows fall} into {k:,} {k:segment|segments}", n=n, k=k)
        )

    @property
    def key_points(self) -> list[str]:
        """Say which columns tell the segments apart most, and which segment is largest."""
        if len(self.segments) < 2:
            return []
        largest = max(self.segments, key=lambda segment: segment.size)
        points = [
            Text(
                "The largest is “{name}”, with {share} of the rows.",
                name=largest.name,
                share=largest.percent,
            )
        ]
        strongest = self.profile.columns[:3]
        if names := [c.name for c in strongest if c.effect > 0 and not c.may_be_chance]:
            points.insert(
                0, Text("The segments differ most in {columns}.", columns=", ".join(names))
            )
        return list(map(self.say, points))

    @property
    def trust(self) -> list[str]:
        """Say how far to trust the segments."""
        result, notes = self.result, self._repeats() + self._separation() + self._other_columns()
        if small := sum(segment.size < _FEW_ROWS for segment in self.segments):
            notes.append(
                Text(
                    "{n:,} {n:segment has|segments have} fewer than {rows} rows.",
                    n=small,
                    rows=_FEW_ROWS,
                )
            )
        if apart := len(result.space.table) - int(result.sizes.sum()):
            notes.append(Text("{n:,} {n:row is|rows are} in no segment.", n=apart))
        notes += [note for note in result.merge_notes if note.code != "merged"]
        return [*map(self.say, [*notes, *result.model.warnings]), *merged_parts(result, self.say)]

    def _repeats(self) -> list[Message]:
        """Say which segments were found again in resamples, for a reader who is no analyst."""
        verdicts = self.stability.verdicts
        if not self.stability.is_informative:
            return [Text("With fewer than two segments, there is nothing to compare.")]
        notes: list[Message] = [
            Text(
                "We repeated the analysis on random samples of the rows, and found {n:,} of the "
                "{k:,} segments again.",
                n=verdicts.count(Verdict.STABLE),
                k=len(verdicts),
            )
        ]
        if set(verdicts) == {Verdict.STABLE}:
            return [
                Text(
                    "We repeated the analysis on random samples of the rows, and found every "
                    "segment again."
                )
            ]
        for verdict, note in (
            (Verdict.DOUBTFUL, Text("Found only in part, so treat with care: {segments}.")),
            (Verdict.DISSOLVES, Text("Not found again, and perhaps due to chance: {segments}.")),
            (Verdict.UNKNOWN, Text("Too small to judge: {segments}.")),
        ):
            if numbers := [str(c + 1) for c, own in enumerate(verdicts) if own is verdict]:
                which = Text(
                    "{n:segment|segments} {numbers}", n=len(numbers), numbers=listed(numbers)
                )
                notes.append(Text(note.template, segments=self.say(which)))
        return notes

    def _separation(self) -> list[Message]:
        """Judge the mean silhouette, unless the method finds shapes that it does not suit."""
        if not isinstance(self.bars, Bars) or self.result.project.method.silhouette_note:
            return []
        mean = round(float(self.bars.mean), 2)
        if mean > _SEPARATE:
            return [Text("The segments are well separated: most rows clearly belong to one.")]
        if mean > _WEAK:
            return [
                Text("The segments overlap at their edges: some rows could be in either of two.")
            ]
        return [
            Text(
                "The segments overlap a lot, so they may be a way to divide the rows rather than "
                "natural groups."
            )
        ]

    def _other_columns(self) -> list[Message]:
        """Say whether the columns that were not clustered confirm the segments."""
        tests = [(c.name, c.significance.p) for c in self.profile.columns if c.significance]
        if names := [name for name, p in tests if p < SIGNIFICANT]:
            return [
                Text(
                    "They also differ by more than chance in {n:,} {n:column that was|columns that "
                    "were} not used to form them{n::|, such as} “{column}”.",
                    n=len(names),
                    column=names[0],
                )
            ]
        note = Text("No column that was not used to form them differs by more than chance.")
        return [note] if tests else []

    def size_of(self, segment: Segment) -> str:
        return self.say(Text("{n:,} {n:row|rows}, {share}", n=segment.size, share=segment.percent))

    @cached_property
    def shown(self) -> list[Segment]:
        """The largest segments, in their own order."""
        largest = np.argsort(-self.result.sizes, kind="stable")[:MOST_SEGMENTS]
        return [self.segments[index] for index in sorted(largest.tolist())]

    @property
    def shown_note(self) -> str:
        n, k = len(self.shown), len(self.segments)
        note = Text("The {n:,} largest of {k:,} segments are shown.", n=n, k=k)
        return self.say(note) if n < k else ""

    @property
    def noise(self) -> list[Segment]:
        """The rows in no cluster as one group, if there are any."""
        return [self._group(self.profile.k, Message("noise"))] if self.profile.has_noise else []

    @property
    def overall(self) -> Segment:
        return self._group(OVERALL, Text("All rows"))

    def _group(self, group: int, name: Message) -> Segment:
        size, share = int(self.profile.sizes[group]), float(self.profile.shares[group])
        return Segment(group, "", self.say(name), _GRAY, size, share)

    @cached_property
    def lines(self) -> list[Line]:
        """The lines of the profile table."""
        profile = self.profile
        return [line for c in profile.columns for line in lines_of(profile, c, with_steps=False)]

    def strongest_lines(self, segment: Segment, most: int | None) -> list[Line]:
        """Return the lines in which a segment is farthest from all rows, the farthest first.

        Those that may be chance are skipped. With no limit, they come last.
        """
        lines = [line for line in self.lines if line.column.counts[segment.group]]
        lines.sort(key=lambda line: (line.column.may_be_chance, -abs(line.shifts[segment.group])))
        return [line for line in lines[:most] if most is None or not line.column.may_be_chance]

    def side_by_side(self, widths: list[float], room: float) -> list[list[Segment]]:
        """Split the shown segments and the noise, of these widths, into tables that fit `room`."""
        groups = [*self.shown, *self.noise]
        return [groups[part] for part in pages_of(widths, room)]
