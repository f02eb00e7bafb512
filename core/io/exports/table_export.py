"""Export a table with its cluster labels as CSV or xlsx."""

import csv
from dataclasses import replace
from pathlib import Path

from ...base.formatting import all_exact
from ...base.jobs import Work, slow_imports
from ...base.messages import Message, Problem, Progress
from ...data.source import ReadOptions
from ...model.result import Result
from ..atomic import refuse_source, replacing
from .formula_escape import escape_formulas
from .labeled_table import ExportLayout, LabeledTable, Say

ENDINGS = (".csv", ".xlsx")


def export_table(
    path: Path,
    result: Result,
    *,
    say: Say = str,
    all_distances: bool = False,
    stability: bool = False,
) -> Work[None]:
    """Write the clustered table with its labels. `say` translates the added text.

    With `stability`, a workbook also gives that of each cluster, which can take seconds.
    """
    check_target(path, ENDINGS, result.space.table.source.path)
    yield Progress(Message("writing", name=path.name))
    labeled = LabeledTable.of(result)
    if stability and path.suffix.lower() == ".xlsx":
        labeled = replace(labeled, stability=(yield from result.stability()))
    yield from write_labeled(path, labeled, say=say, all_distances=all_distances)


def check_target(path: Path, endings: tuple[str, ...], *sources: Path | None) -> None:
    """Raise `Problem` if `path` is a source file, has another ending, or has no folder."""
    refuse_source(path, *sources)
    if path.suffix.lower() not in endings:
        raise Problem("bad_ending", name=path.name, endings=", ".join(endings))
    try:
        path.parent.stat()
    except OSError as error:
        raise Problem("file_unwritable", name=str(path), reason=error.strerror) from error


def write_labeled(
    path: Path, labeled: LabeledTable, *, say: Say = str, all_distances: bool = False
) -> Work[None]:
    """Write a labeled table in the format of the path's ending. Call `check_target` first."""
    layout = ExportLayout(labeled, say, all_distances)
    if path.suffix.lower() == ".csv":
        return (yield from _write_csv(path, layout))
    with slow_imports:
        from .xlsx import write_xlsx
    return (yield from write_xlsx(path, layout, say))


def _write_csv(path: Path, layout: ExportLayout) -> Work[None]:
    table, found = layout.table, layout.table.source.found
    mark, note = found.decimal or ".", Message("writing", name=path.name)
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=_delimiter(found))
        writer.writerow(escape_formulas(layout.headings))
        for block in layout.blocks():
            yield Progress(note, block.start / len(table))
            columns = [table.texts(column, block) for column in table.columns]
            columns += [
                new if isinstance(new, list) else all_exact(new.tolist(), mark)
                for new in layout.added(block)
            ]
            writer.writerows(zip(*map(escape_formulas, columns), strict=True))


def _delimiter(found: ReadOptions) -> str:
    """Return the source's delimiter if it suits CSV, or else a comma or a semicolon."""
    if not found.delimiter:
        return ";" if found.decimal == "," else ","
    return "," if found.delimiter in ' "\r\n' else found.delimiter
