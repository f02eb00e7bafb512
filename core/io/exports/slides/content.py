"""The slides of a result: an overview, the profile table, each segment, and the method."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ....analysis.colors import heat_tint
from ....analysis.profiles.measures import Measure
from ....analysis.profiles.records import OVERALL
from ....analysis.profiles.scales import scale_keys
from ....base.jobs import Work
from ....base.messages import Message, Progress, Text
from ....base.text import joined
from ....model.result import Result
from ....model.write_up import Section
from ...atomic import replacing
from ..labeled_table import Say
from ..method_summary import method_notes, preparation_of, rows_left_out, settings_of
from ..summary import (
    DIFFERENCE,
    MEANS,
    NOT_CLUSTERED,
    STABILITY,
    Segment,
    Summary,
    keyed_title,
    line_title,
    name_of,
    summarize,
)
from ..text_fitting import height_of, line_height, pages_of, plain, widest_word, width_of, wrapped
from .charts import Bar, add_differences, add_shares
from .deck import BODY, INDENT, NOTE, PAGE, Box, Deck, add_band, add_text
from .tables import SIDE, Cell, add_tables, head

_MOST_LINES = 150  # of the profile table
_MOST_BARS, _MOST_SIZE_BARS = 8, 16
_TABLE_SIZE, _COMMENT_SIZE = 12, 16
_REMARK = Box(48, 462, 864, 44)  # for comments too short for a slide of their own
_NAMES_WIDTH = 3000  # of the column names in one cell, set on one line


def export_slides(path: Path, result: Result, *, say: Say = str) -> Work[Path]:
    """Write the slides, with the project's title, comments and sections."""
    summary, write_up = (yield from summarize(result, say)), result.project.write_up
    deck = Deck(summary.title)
    parts = [(segment.share, segment.color) for segment in (*summary.shown, *summary.noise)]
    deck.add_cover([summary.headline, summary.credit], parts)
    findings, comments = _add_findings(deck, summary), write_up.paragraphs
    if sum(height_of(text, _REMARK.width, _COMMENT_SIZE) for text in comments) > _REMARK.height:
        _add_comments(deck, say(Text("Comments")), comments)
    elif comments:
        for paragraph in add_text(findings, _REMARK, comments, _COMMENT_SIZE).paragraphs:
            paragraph.runs[0].font.italic = True
    if write_up.has(Section.OVERVIEW) and summary.segments:
        yield from _add_overview(deck, summary)
    if write_up.has(Section.PROFILE):
        yield from _add_profile(deck, summary)
    described = summary.shown if write_up.has(Section.SEGMENTS) else []
    bars = [bar for segment in described for bar in _bars_of(summary, segment)]
    for segment in described:
        yield Progress(Message("describing"), segment.group / len(summary.segments))
        _add_segment(deck, summary, segment, bars)
    if write_up.has(Section.METHOD):
        yield from _add_method(deck, result, say)
    yield Progress(Message("writing", name=path.name))
    with replacing(path) as draft:
        deck.file.save(str(draft))
    return path


def _add_findings(deck: Deck, summary: Summary) -> Any:
    say, left, right = summary.say, Box(48, 178, 490, 276), Box(572, 182, 340, 272)
    slide = deck.add_slide(summary.headline, summary.trust, right)
    if summary.key_points:
        add_text(slide, Box(48, 86, 864, 56), summary.key_points, 18)
    add_text(slide, Box(572, 152, 340, 24), [say(Text("How far to trust them"))], 16, heading=True)
    largest = sorted(summary.shown, key=lambda segment: -segment.size)[:_MOST_SIZE_BARS]
    bars = [Bar(s.title, s.share, s.color, s.percent) for s in (*largest, *summary.noise)]
    title, n, k = say(Text("Share of the rows")), len(largest), len(summary.segments)
    heading = say(Text("The {n:,} largest of {k:,} segments are shown.", n=n, k=k))
    add_text(slide, Box(48, 152, 490, 24), [heading if n < k else title], 16, heading=True)
    add_shares(slide, left, title, bars)
    return slide


def _add_comments(deck: Deck, title: str, paragraphs: list[str]) -> None:
    """Add as many slides as the comments need. A paragraph longer than a slide is divided."""
    width, size, parts = BODY.width - INDENT, _COMMENT_SIZE, list[str]()
    for text in paragraphs:
        lines, most = wrapped(text, width, size), int(BODY.height / line_height(text, size)) - 1
        parts += ["".join(lines[start : start + most]) for start in range(0, len(lines), most)]
    heights = [height_of(text, width, size) + size / 2 for text in parts]
    for page in pages_of(heights, BODY.height) if parts else ():
        deck.add_slide(title, parts[page])


def _add_overview(deck: Deck, summary: Summary) -> Iterator[Progress]:
    say = summary.say
    rows = [
        [
            head(""),
            head(say(Text("Segment"))),
            head(say(Text("Rows")), is_figure=True),
            head(say(Text("Share")), is_figure=True),
            head(say(Text("Stability"))),
            head(say(Text("What sets it apart"))),
        ]
    ]
    rows += [
        [
            Cell(s.number, True, True, s.color),
            Cell(s.name, is_bold=True),
            Cell(f"{s.size:,}", True),
            Cell(s.percent, True),
            Cell(s.stability),
            Cell(s.description or joined(s.findings[:2])),
        ]
        for s in (*summary.shown, *summary.noise)
    ]
    size = 14 if len(rows) <= 5 else _TABLE_SIZE
    widths = [
        max(width_of(cell.text, size, bold=cell.is_bold) for cell in cells) + 2 * SIDE + 6
        for cells in zip(*rows, strict=True)
    ]
    word = max(widest_word(cells[1].text, size, bold=True) for cells in rows) + 2 * SIDE + 1
    widths[1] = min(widths[1], max(210, min(word, 330)))
    widths[-1] = BODY.width - sum(widths[:-1])
    note = joined([say(STABILITY), summary.shown_note])
    yield from add_tables(deck, say(Text("The segments at a glance")), rows, widths, size, note)


def _add_profile(deck: Deck, summary: Summary) -> Iterator[Progress]:
    say, size, lines = summary.say, _TABLE_SIZE, summary.lines[:_MOST_LINES]
    means, titles = [line.texts(Measure.MEAN) for line in lines], list(map(keyed_title, lines))
    titles.insert(0, say(Text("Rows")))

    def least_width(s: Segment) -> float:
        figures = [f"{s.size:,}", *(texts[s.group] for texts in means)]
        name = max(widest_word(s.title, size, bold=True), width_of(s.title, size, bold=True) / 5)
        return max(64, min(name, 260), *(width_of(text, size) for text in figures)) + 2 * SIDE + 1

    word = max(widest_word(title, size) for title in titles)
    whole = max(width_of(title, size) for title in titles)
    first = min(max(word, min(whole, 260), 100), 380) + 2 * SIDE + 1
    room = BODY.width - first - least_width(summary.overall)
    notes = [say(MEANS), summary.shown_note]
    if any(line.column.is_independent for line in lines):
        notes.append(say(NOT_CLUSTERED))
    if len(lines) < len(summary.lines):
        notes.append(say(Text("The report and the workbook have the other columns.")))
    parts = summary.side_by_side([least_width(s) for s in (*summary.shown, *summary.noise)], room)
    for part in parts:
        groups = [*part, summary.overall]
        least = list(map(least_width, groups))
        spare = (BODY.width - first - sum(least)) / len(groups)
        rows = [
            [
                head(say(Text("Column"))),
                *(head(s.title, is_figure=True, fill=s.color) for s in groups),
            ],
            [Cell(titles[0], is_bold=True), *(Cell(f"{s.size:,}", True, True) for s in groups)],
        ]
        for line, title, texts in zip(lines, titles[1:], means, strict=True):
            cells = (Cell(texts[s.group], True, fill=heat_tint(line.heat(s.group))) for s in groups)
            rows.append([Cell(title), *cells])
        title, numbers = say(Text("How the segments compare")), [s.number for s in part if s.number]
        if len(parts) > 1 and numbers:
            title += ": " + "–".join(dict.fromkeys([numbers[0], numbers[-1]]))
        widths = [first, *(width + spare for width in least)]
        yield from add_tables(deck, title, rows, widths, size, joined(notes))


def _bars_of(summary: Summary, segment: Segment) -> list[Bar]:
    bars, group = [], segment.group
    for line in summary.strongest_lines(segment, _MOST_BARS):
        means = line.texts(Measure.MEAN)
        label = summary.say(Text("{own} vs. {all}", own=means[group], all=means[OVERALL]))
        bars.append(Bar(line_title(line), float(line.shifts[group]), segment.color, label))
    return bars


def _add_segment(deck: Deck, summary: Summary, segment: Segment, all_bars: list[Bar]) -> None:
    say = summary.say
    texts = [*filter(None, [segment.description]), *segment.findings]
    slide = deck.add_slide(segment.title, texts, Box(48, 152, 300, 320))
    if segment.description:
        slide.placeholders[1].text_frame.paragraphs[0].runs[0].font.italic = True
    add_band(slide, PAGE._replace(width=16), segment.color)
    add_text(slide, Box(48, 100, 300, 24), [summary.size_of(segment)], 16, heading=True)
    if segment.stability:
        stability = say(Text("Stability: {verdict}", verdict=segment.stability))
        add_text(slide, Box(48, 123, 300, 20), [stability], 12)
    slide.notes_slide.notes_text_frame.text = "\n".join(map(plain, [segment.title, *texts]))
    if not (lines := summary.strongest_lines(segment, _MOST_BARS)):
        return
    add_text(slide, Box(372, 100, 540, 24), [say(Text("What sets it apart"))], 16, heading=True)
    add_text(slide, Box(372, 123, 540, 20), [say(DIFFERENCE)], 12)
    bars = _bars_of(summary, segment)
    add_differences(slide, Box(372, 148, 540, 324), say(DIFFERENCE), bars, all_bars)
    notes = [say(Text("Each label gives the segment’s mean or share, and that of all rows."))]
    notes += [say(NOT_CLUSTERED)] * any(line.column.is_independent for line in lines)
    add_text(slide, NOTE, [joined([*notes, *scale_keys(lines)])], 11)


def _add_method(deck: Deck, result: Result, say: Say) -> Work[None]:
    (label, method), *settings = settings_of(result, say)
    table, names = result.project.table, [column.name for column in result.space.dimensions]
    widths = [width_of(f"{name}, ", _TABLE_SIZE) for name in names[:_MOST_LINES]]
    columns = [", ".join(names[part]) for part in pages_of(widths, _NAMES_WIDTH)]
    if len(names) > _MOST_LINES:
        columns.append(say(Text("The report and the workbook have the other columns.")))
    size = Text("{n:,} {n:row|rows}", n=len(table))
    topics = {
        label: [method],
        say(Text("The data")): [f"{say(name_of(table))}, {say(size)}"],
        say(Text("Columns used")): columns,
        say(Text("Preparation")): preparation_of(result, say),
        say(Text("Rows left out")): (yield from rows_left_out(result, say)),
        say(Text("The settings")): [
            " · ".join(f"{name}: {value}" for name, value in settings),
            *method_notes(result, say),
        ],
    }
    rows = [[head(say(Text("Topic"))), head(say(Text("Details")))]]
    for topic, texts in topics.items():
        rows += [[Cell("" if n else topic, is_bold=True), Cell(t)] for n, t in enumerate(texts)]
    title = say(Text("How the segments were found"))
    yield from add_tables(deck, title, rows, [140, BODY.width - 140], _TABLE_SIZE)
