"""Detect a file's format from its contents, since extensions such as .xls and .sav mislead."""

import re
from enum import Enum, auto
from pathlib import Path


class Format(Enum):
    TEXT = auto()
    GZIP = auto()
    ZIP = auto()
    OLD_OFFICE = auto()
    PARQUET = auto()
    SPSS = auto()
    STATA = auto()
    OTHER = auto()


WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TEXT_ENDINGS = (".csv", ".tsv", ".txt", ".data", ".dat", ".tab", ".arff")
JSON_LINES_ENDINGS = (".jsonl", ".ndjson")
JSON_ENDINGS = (".json", *JSON_LINES_ENDINGS)
ENDINGS = (
    *TEXT_ENDINGS,
    *WORKBOOK_ENDINGS,
    *JSON_ENDINGS,
    *(".gz", ".parquet", ".pq", ".sav", ".zsav", ".dta", ".npy"),
)

# Unsupported formats that may have no null characters. Decoding refuses those that have some.
_OTHER = (
    rb"(?i:(?:\xef\xbb\xbf)?\s*(?:<(?:\?xml|!doctype|!--|html|head|body|table|svg)\b|%PDF-))"
    rb"|BZh\d1AY&SY|\x28\xb5\x2f\xfd|\x80[\x02-\x05]|\(dp\d\n|\(lp\d\n|RD[AX]\d\n|A\n[23]\n\d{6}\n"
    rb"|\{\\rtf|%!PS|HEADER RECORD\*{7}|.{0,160}SPSS PORT FILE"
)
_SIGNATURES = {
    Format.GZIP: rb"\x1f\x8b",
    Format.ZIP: rb"PK\x03\x04",
    Format.OLD_OFFICE: rb"\xd0\xcf\x11\xe0",
    Format.PARQUET: rb"PAR[1E](?:[\x00-\x08\x0e-\x1f]|\Z)",
    Format.SPSS: rb"\$FL[23]",
    Format.STATA: rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01",
    Format.OTHER: _OTHER,
}
_ARFF = re.compile(r"(?:\s*+%[^\r\n]*+)*+\s*+@(?:relation|attribute)\s", re.IGNORECASE)
_JSON_RECORDS = re.compile(r'\s*+\[?\s*+\{\s*+"(?:[^"\\]|\\.)*+"\s*+:')
START_BYTES = 256


def format_of(start: bytes) -> Format:
    """Return the format of a file that begins with these `START_BYTES` bytes."""
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start)), Format.TEXT)


def ending_of(path: Path) -> str:
    """Return the file's ending in lower case. For table.csv.gz it is .csv."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_arff(start: str) -> bool:
    return _ARFF.match(start) is not None


def is_json(start: str, ending: str) -> bool:
    if ending in (*JSON_ENDINGS, ".geojson") and start.lstrip()[:1] in ("[", "{", '"'):
        return True
    return _JSON_RECORDS.match(start) is not None
