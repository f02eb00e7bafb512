"""Where a table came from, and how it was read."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ReadOptions:
    """Options for reading a file. The reader detects those that are None."""

    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None  # "." or ","
    header_row: int | None = None  # the header's last row, counted from 1; 0 for no header
    sheet: str | None = None
    missing_code: str | None = None  # more spellings of "missing", joined by commas: "-200,-99"

    @property
    def missing_codes(self) -> tuple[str, ...]:
        """The parts of `missing_code`, stripped, without blanks or repeats."""
        parts = (part.strip() for part in (self.missing_code or "").split(","))
        return tuple(dict.fromkeys(filter(None, parts)))


@dataclass(frozen=True)
class Source:
    path: Path | None = None  # absolute; None for pasted or generated data
    given: ReadOptions = ReadOptions()  # what the user asked for
    found: ReadOptions = ReadOptions()  # what was used; None where a choice does not apply
    sheets: tuple[str, ...] = ()  # all of a workbook's
