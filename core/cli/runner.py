"""Parse the command line, run a command and print its answer. No Qt is imported."""

import argparse
import atexit
import gc
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import NoReturn

from ..base.messages import Message, Problem
from ..version import VERSION
from . import choose_k, cluster, inspect, predict
from .column_options import add_table_options
from .common import ProgressLine, printable, printed_report
from .read_options import add_read_options

COMMANDS = {"inspect": inspect, "cluster": cluster, "choose-k": choose_k, "predict": predict}
BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument --centers: expected"):  # it took a minus for an option
            message += ', as in --centers="-1,7;3,9"'
        raise Problem("bad_usage", reason=f"{message}. See “{self.prog} --help”.")


@cache
def _parsers() -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """Return the program's parser, and that of each command."""
    parser = _Parser(
        prog="centroid-lab",
        usage="centroid-lab [FILE]\n       centroid-lab COMMAND FILE [options]",
        description="Point-and-click clustering. With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"centroid-lab {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="centroid-lab")
    for name, command in COMMANDS.items():
        options = commands.add_parser(name, help=command.HELP, allow_abbrev=False)
        if command is predict:
            options.add_argument("project", metavar="PROJECT", help="A .centroid file.")
        options.add_argument(
            "file",
            metavar="FILE",
            help="A text table (also as .gz), a workbook, a project, or a Parquet, SPSS, Stata, "
            "ARFF, Orange .tab, JSON or .npy file.",
        )
        options.add_argument("--json", action="store_true", help="Print one JSON object.")
        command.add_options(options)
        add_table_options(options)
        add_read_options(options)
    return parser, commands.choices


def command_parser(name: str) -> argparse.ArgumentParser:
    return _parsers()[1][name]


def wants_window(argv: list[str]) -> bool:
    """Return whether the arguments are nothing or one file, and not a command or an option."""
    return not argv or (len(argv) == 1 and argv[0] not in COMMANDS and not argv[0].startswith("-"))


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Collect garbage less often, as scanning newly imported modules is much of a short run."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        atexit.unregister(gc.freeze)
        atexit.register(gc.freeze)  # which skips the last collection, when Python exits


@_collecting_seldom()
def run(argv: list[str]) -> int:
    """Run a command and return the exit status."""
    progress = ProgressLine()
    try:
        try:
            options = _parsers()[0].parse_args(argv)
            command = COMMANDS[options.command]
            answer = command.run(options, progress)
        finally:
            progress.wipe()
    except SystemExit:  # after --help or --version
        return 0
    except (Problem, MemoryError) as error:
        note = error.message if isinstance(error, Problem) else Message("out_of_memory")
        print(printable(f"centroid-lab: {note}"), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED

    if options.json:
        _write(json.dumps(answer, allow_nan=False))
    else:
        _write(printed_report(answer, command.report))
    return 0


def _write(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # as in `| head`; Python would complain again when it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
