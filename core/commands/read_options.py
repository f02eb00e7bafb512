"""The options that correct how a table is read."""

import argparse
from dataclasses import fields

from core.data.source import ReadOptions

_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "none": ""}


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
    add("--missing-code", metavar="TEXT", help="A further spelling of “missing”, such as -200.")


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
