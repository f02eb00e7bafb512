"""Text for the window: translated, with notes from `core`, and safe in a tooltip."""

import html
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication

from core.base.messages import Message, fill
from core.data.table import Table
from core.model.project import Project

translate = QCoreApplication.translate
_SYSTEM_REASONS = (
    "No such file or directory",
    "Permission denied",
    "No space left on device",
    "Read-only file system",
    "Is a directory",
)


def tr(template: str, **values: Any) -> str:
    """Every string that the window shows passes through here."""
    translated = translate("CentroidLab", template)
    return fill(translated, **values) if values else translated


def say(note: Message | str) -> str:
    """A note in the window's language. A string is the user's own, and stays as it is."""
    if isinstance(note, str):
        return note
    values = {name: say(v) if isinstance(v, Message) else v for name, v in note.values.items()}
    if values.get("reason") in _SYSTEM_REASONS:
        values["reason"] = tr(values["reason"])
    return tr(note.template, **values)


def sentences(parts: Iterable[str]) -> str:
    """Japanese and Chinese put no space after a full stop."""
    return " ".join(parts).replace("。 ", "。")


def as_tooltip(text: str) -> str:
    """Qt takes a tooltip for markup if it looks like markup, so it is made markup that is safe."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def name_of_table(table: Table) -> str:
    """A file's name stays as it is."""
    return table.name if table.source.path else tr(table.name)


def name_of_row(project: Project, row: int) -> str:
    table, index = project.table, project.captions
    caption = "" if index is None else table.text(row, table.columns[index])
    return " ".join(caption[:200].split()) or tr("Row {n:,}", n=row + 1)
