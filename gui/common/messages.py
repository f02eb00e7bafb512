"""Text for the window: translated, with notes from `core`, and safe in a tooltip."""

import html
import re
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication

from core.base.messages import Message, fill
from core.base.text import joined
from core.data.table import Table
from core.model.project import Project

translate = QCoreApplication.translate
_FLAG_HINT = re.compile(r" ?[(\uff08]--[a-z][^)\uff09]*[)\uff09]")
_SYSTEM_REASONS = (
    "No such file or directory",
    "Permission denied",
    "No space left on device",
    "Read-only file system",
    "Is a directory",
)


def tr(template: str, **values: Any) -> str:
    """Translate a template and fill in its values. Every text of the window goes through it."""
    translated = translate("CentroidLab", template)
    return fill(translated, **values) if values else translated


def say(note: Message | str) -> str:
    """Translate a `Message`, without the flags that it names in parentheses for the commands.

    A string is the user's own text, and is returned unchanged.
    """
    if isinstance(note, str):
        return note
    values = {name: say(v) if isinstance(v, Message) else v for name, v in note.values.items()}
    if values.get("reason") in _SYSTEM_REASONS:
        values["reason"] = tr(values["reason"])
    template = _FLAG_HINT.sub("", tr(note.template))
    return fill(template, **values) if values else template


def sentences(parts: Iterable[str]) -> str:
    return joined(parts)


def as_tooltip(text: str) -> str:
    """Escape text for a tooltip, which Qt would otherwise render if it looked like HTML."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def name_of_table(table: Table) -> str:
    """Return the table's name, translated unless it is a file's."""
    return table.name if table.source.path else tr(table.name)


def name_of_row(project: Project, row: int) -> str:
    table, index = project.table, project.captions
    caption = "" if index is None else table.text(row, table.columns[index])
    return " ".join(caption[:200].split()) or tr("Row {n:,}", n=row + 1)


def with_whole_equations(text: str) -> str:
    """Keep a line from breaking within the likes of "k = 2"."""
    return text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
