"""The command-line options that correct how a table is read."""

import argparse
import re
from dataclasses import fields
from typing import Any

from ..data.source import ReadOptions

_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "none": ""}
_NEGATIVE_NUMBER_OR_LIST = re.compile(r"-\.?\d[^;]*$")


class _JoinWithCommas(argparse.Action):
    """Collects the values of a repeated option in one string."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, f"{earlier},{values}" if earlier else values)


def add_read_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading", "Each is found from the file unless it is given.")
    add = group.add_argument
    add("--encoding", metavar="NAME", help="Such as utf-8, windows-1252, shift_jis or big5.")
    add("--delimiter", type=_delimiter, metavar="CHAR", help="One character, tab, space or none.")
    add("--decimal", choices=[".", ","], metavar="MARK", help="The decimal mark: . or ,")
    add(
        "--header-row",
        type=_row,
        metavar="N",
        help="The last row of the header, counted from 1, or 0 if there is no header.",
    )
    add("--sheet", metavar="NAME", help="The sheet of a workbook, by its name or its number.")
    add(
        "--missing-code",
        action=_JoinWithCommas,
        metavar="TEXT",
        help="A code for a missing value, such as -200. Repeat it, or list several: -200,-99.",
    )
    # Otherwise argparse takes -200,-99 for an option. It has no public setting for this.
    parser._negative_number_matcher = _NEGATIVE_NUMBER_OR_LIST


def read_options(namespace: argparse.Namespace) -> ReadOptions:
    return ReadOptions(**{f.name: getattr(namespace, f.name, None) for f in fields(ReadOptions)})


def _delimiter(text: str) -> str:
    if len(text) != 1 and text.lower() not in _DELIMITERS:
        raise argparse.ArgumentTypeError("give one character, tab, space or none")
    return _DELIMITERS.get(text.lower(), text)


def _row(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a row number, or 0 for no header")
    return int(text)
