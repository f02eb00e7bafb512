"""Read the number formats of an xlsx sheet's columns, which calamine does not report.

They show that 7 displayed as 0000007 is an id, and 0.065 displayed as 6.5 % a percentage.
"""

import zipfile
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, iterparse

from ....data.cells.number_formats import DURATION, TIME
from .sheet_sizes import column_number

_SAMPLE_ELEMENTS = 60_000  # elements of the sheet
_LONGEST = 255  # Excel's limit
# The formats that a workbook names by number alone.
_BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
_BUILT_IN |= {"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": TIME}
_BUILT_IN |= {"45": "mm:ss", "46": DURATION, "47": "mm:ss.0"}


def column_formats(path: Path, sheet: str) -> dict[int, str]:
    """Return the commonest format among each column's first numbers, by column index."""
    with zipfile.ZipFile(path) as archive:
        if not {"xl/styles.xml", "xl/workbook.xml"} <= set(archive.namelist()):
            return {}
        styles = fromstring(archive.read("xl/styles.xml"))
        own = {
            f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind(".//{*}numFmts/*")
        }
        codes = [
            (_BUILT_IN | own).get(x.get("numFmtId", ""), "")
            for x in styles.iterfind("{*}cellXfs/*")
        ]
        by_style = {str(index): code[:_LONGEST] for index, code in enumerate(codes)}
        counts: dict[int, Counter[str]] = defaultdict(Counter)
        with archive.open(sheet_member(archive, sheet)) as file:
            for _, cell in islice(iterparse(file), _SAMPLE_ELEMENTS):
                letters = cell.get("r", "").rstrip("0123456789")
                if cell.tag.endswith("}c") and letters and len(cell) and cell.get("t", "n") == "n":
                    counts[column_number(letters.encode()) - 1][
                        by_style.get(cell.get("s", "0"), "")
                    ] += 1
    return {column: found.most_common(1)[0][0] for column, found in counts.items()}


def sheet_member(archive: zipfile.ZipFile, sheet: str) -> str:
    """Return the name of the archive's member that holds a sheet."""

    def find(member: str, key: str, value: str) -> Element:
        return next(e for e in fromstring(archive.read(member)).iter() if e.get(key) == value)

    link = next(v for k, v in find("xl/workbook.xml", "name", sheet).items() if k.endswith("}id"))
    target = find("xl/_rels/workbook.xml.rels", "Id", link).get("Target", "")
    return target[1:] if target.startswith("/") else f"xl/{target}"
