"""What the commands share: options made from parameters, loading, and plain-text tables."""

import argparse
import math
import sys
import time
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..base.jobs import finish
from ..base.messages import Message, Problem, Progress
from ..base.text import text_width
from ..data.table import Table
from ..io.readers.reading import read_table
from ..model.project import PROJECT_ENDING, Project
from ..model.settings import Settings, all_parameters
from .column_options import on_table, with_project_options, with_table_options
from .read_options import read_options

Answer = dict[str, Any]


def flag(name: str) -> str:
    return "-k" if name == "k" else "--" + name.replace("_", "-")


def add_settings(
    parser: argparse.ArgumentParser, names: Sequence[str], more_choices: Sequence[str] = ()
) -> None:
    parameters = all_parameters()
    for name in names:
        parameter = parameters[name]
        parser.add_argument(
            flag(name),
            type=type(parameter.default),
            choices=[*parameter.choices, *more_choices] or None,
            help=parameter.help + ("" if name == "k" else f" Default: {parameter.default}."),
        )


def add_data_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        metavar="A,B",
        help="The columns to cluster, which may be categories or dates. "
        "Default: the measurements, scales and yes/no answers.",
    )
    parser.add_argument(
        "--log",
        metavar="A,B",
        help="Cluster these columns by their logarithm, and no others. Default: with --scale auto, "
        "the skewed ones.",
    )
    add_settings(parser, ["scale", "missing", "seed"])


def add_export_options(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("--out", type=Path, metavar="FILE", help=help)
    parser.add_argument(
        "--all-distances",
        action="store_true",
        help="Add the distance to every center to the table that --out writes.",
    )


def given_settings(options: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(options, name, None) for name in all_parameters()}
    return {name: value for name, value in given.items() if value is not None}


class ProgressLine:
    """Progress on standard error, if that is a terminal. It is wiped at the end."""

    def __init__(self, *, is_silent: bool = False) -> None:
        self._due = math.inf if is_silent or not sys.stderr.isatty() else time.monotonic() + 0.3
        self._width = 0

    def __call__(self, progress: Progress) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.1
            share = "" if progress.fraction is None else f" ({progress.fraction:.0%})"
            self._write(printable(f"{progress.message}{share}"))

    def wipe(self) -> None:
        if self._width:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{' ' * self._width}\r{text}", end="", file=sys.stderr, flush=True)
        self._width = text_width(text)


NO_PROGRESS = ProgressLine(is_silent=True)


def is_project(path: str | Path) -> bool:
    return Path(path).suffix.lower() == PROJECT_ENDING


def open_project(path: str | Path, progress: ProgressLine) -> Project:
    from ..io.project.project_file import read_project

    return finish(read_project(Path(path)), progress)


def load(options: argparse.Namespace, progress: ProgressLine) -> Table:
    """Return the table, corrected by the options that every command takes.

    The Python functions add `options.data`, an array or a data frame to read in place of the file.
    """
    if "data" in options:
        from ..io.readers.in_memory import read_data

        table = finish(read_data(options.data, read_options(options)), progress)
    elif is_project(options.file):
        table = open_project(options.file, progress).table
    else:
        table = finish(read_table(Path(options.file), read_options(options)), progress)
    return with_table_options(table, options)


def load_project(
    options: argparse.Namespace, progress: ProgressLine
) -> tuple[Project, list[Message]]:
    """Return the file with the options on columns applied, and the notes on it so far."""
    if is_project(options.file):
        project = open_project(options.file, progress)
        given = [name for name, value in vars(read_options(options)).items() if value is not None]
        notes = [option_unused(name, "on a project") for name in given]
        project = on_table(project, with_table_options(project.table, options))
    else:
        table = load(options, progress)
        if options.columns is None and not table.numeric:
            raise Problem("no_numeric_column", name=table.name)
        if options.columns is None and not table.default_features:
            raise Problem("no_default_columns")
        project = Project(table, table.default_features, Settings())
        notes = unused_columns(table) if options.columns is None else []
    project = with_project_options(project, options, notes)
    return project, [*project.table.notes, *notes]


def unused_distances(options: argparse.Namespace) -> list[Message]:
    writes_table = options.out and options.out.suffix.lower() in (".csv", ".xlsx")
    is_unused = options.all_distances and not writes_table
    return [option_unused("all_distances", "unless --out writes a table")] if is_unused else []


def named_rows(lines: list[str], names: Sequence[str]) -> list[str]:
    """Append a column of cluster names to a text table's heading and rows."""
    width = max(map(text_width, lines))
    return [
        f"{line}{' ' * (width - text_width(line))}  {name}"
        for line, name in zip(lines, ["name", *names], strict=True)
    ]


def labels_line(labels: Sequence[int | None]) -> str:
    return "labels: " + " ".join("-" if label is None else str(label) for label in labels)


def option_unused(name: str, when: str) -> Message:
    return Message("option_unused", option=flag(name), when=when)


def unused_columns(table: Table) -> list[Message]:
    used = table.columns_of(table.default_features)
    unused = [column for column in table.columns if column not in used and column.reason]
    return [Message("column_unused", column=c.name, reason=c.reason) for c in unused]


def defined(value: float) -> float | None:
    """Return None in place of a value that is not finite, which JSON cannot hold."""
    return value if math.isfinite(value) else None


def notes_json(notes: Sequence[Message]) -> list[dict[str, str]]:
    return [{"code": note.code, "text": str(note)} for note in notes]


def printed_report(answer: Answer, report: Callable[[Answer], list[str]]) -> str:
    """Return a command's report on its answer, followed by the notes."""
    notes = [f"Note: {note['text']}" for note in answer["notes"]]
    return "\n".join(map(printable, report(answer) + (["", *notes] if notes else [])))


def printable(text: str) -> str:
    """Replace control characters, so that a file's text cannot control the terminal."""
    return "".join("�" if unicodedata.category(c) == "Cc" else c for c in text)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Format rows as lines, with the first column left-aligned and the others right-aligned."""
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - text_width(cell)) for cell, width in zip(row, widths, strict=True)]
        rest = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("  ".join([row[0] + gaps[0], *rest]).rstrip())
    return lines
