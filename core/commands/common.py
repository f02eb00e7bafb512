"""What the commands share: options made from parameters, loading, and plain-text tables."""

import argparse
import csv
import math
import sys
import time
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from core.commands.read_options import read_options
from core.data.space import Space, prepare
from core.data.table import Table
from core.files.reading import read_table
from core.jobs import finish
from core.parameters import Settings, parameters_of
from core.problems import Note, Problem, Progress

Answer = dict[str, Any]


def add_settings(parser: argparse.ArgumentParser, names: Sequence[str]) -> None:
    parameters = parameters_of(Settings)
    for name in names:
        parameter = parameters[name]
        parser.add_argument(
            "-k" if name == "k" else "--" + name.replace("_", "-"),
            type=type(parameter.default),
            choices=list(parameter.choices) or None,
            help=parameter.help + ("" if name == "k" else f" Default: {parameter.default}."),
        )


def add_data_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        metavar="A,B",
        help="The columns to cluster. Default: the numeric ones that are neither ids nor constant.",
    )
    add_settings(parser, ["scale", "missing", "seed"])


def given_settings(options: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(options, name, None) for name in parameters_of(Settings)}
    return {name: value for name, value in given.items() if value is not None}


class ProgressLine:
    """Progress on standard error, if that is a terminal. It is wiped at the end."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 0.3 if sys.stderr.isatty() else float("inf")
        self._width = 0

    def __call__(self, progress: Progress) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.1
            share = "" if progress.fraction is None else f" ({progress.fraction:.0%})"
            self._write(printable(f"{progress.note}{share}"))

    def wipe(self) -> None:
        if self._width:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{' ' * self._width}\r{text}", end="", file=sys.stderr, flush=True)
        self._width = _width(text)


def load(options: argparse.Namespace, progress: ProgressLine) -> Table:
    return finish(read_table(Path(options.file), read_options(options)), progress)


def load_space(
    options: argparse.Namespace, settings: Settings, progress: ProgressLine
) -> tuple[Space, list[Note]]:
    """The file's chosen columns, prepared, and all that there is to say about them."""
    table = load(options, progress)
    slots, notes = _choose_slots(table, options.columns)
    space = finish(prepare(table, slots, settings.scale, settings.missing), progress)
    return space, [*table.notes, *notes, *space.notes]


def _choose_slots(table: Table, names: str | None) -> tuple[tuple[int, ...], list[Note]]:
    """The columns for `--columns`, or the default ones with a note on each of the others."""
    if names is None:
        if not table.numeric:
            raise Problem("no_numeric_column", name=table.name)
        if not table.default_slots:
            raise Problem("no_default_columns")
        return table.default_slots, unused_columns(table)
    columns = {column.name: column for column in table.columns}
    split = next(csv.reader([" ".join(names.split())], skipinitialspace=True), [])
    slots: list[int] = []
    for name in [names] if names in columns else map(str.strip, split):
        if name not in columns:
            raise Problem("unknown_column", column=name, known=listed(list(columns)))
        slot = columns[name].slot
        if slot is None:
            raise Problem("column_not_numeric", column=name, reason=columns[name].unused_because)
        if slot in slots:
            raise Problem("repeated_column", column=name)
        slots.append(slot)
    return tuple(slots), []


def unused_columns(table: Table) -> list[Note]:
    used = set(table.default_slots)
    unused = [column for column in table.columns if column.slot not in used]
    return [Note("column_unused", column=c.name, reason=c.unused_because) for c in unused]


def listed(names: Sequence[str], most: int = 20) -> str:
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def defined(value: float) -> float | None:
    """JSON has no NaN."""
    return value if math.isfinite(value) else None


def notes_json(notes: Sequence[Note]) -> list[dict[str, str]]:
    return [{"code": note.code, "text": str(note)} for note in notes]


def printable(text: str) -> str:
    """Without control characters, so that a file's text cannot steer the terminal."""
    return "".join("�" if unicodedata.category(c) == "Cc" else c for c in text)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with the first column flush left and the others flush right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        rest = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("  ".join([row[0] + gaps[0], *rest]).rstrip())
    return lines
