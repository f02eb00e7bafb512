"""Tell ids and codes from amounts."""

import re

import numpy as np

from ...base.arrays import Floats
from ...base.formatting import exact
from ...base.jobs import Work
from ...base.messages import Progress
from .grid import RawColumn, row_chunks

_SAMPLE_SIZE = 200
_LONGEST_SKIP = 8  # between serial numbers. A longer one may set groups apart.
_DISTINCT_SHARE = 0.95  # a few keys may occur twice
_MIN_TIMESTAMP = 1e9  # larger numbers that are close together are probably Unix times
_ENTITIES = (
    "customer|user|client|order|row|account|serial|invoice|phone|patient|member|student|employee"
    "|ticket|case"
)
_ENTITY_NAME = re.compile(
    rf"(?i:{_ENTITIES}|cust|ref|reference|number|mobile|tel|respondent|.*id|.*\W(?:no|nr)\.?|.*#)"
)
# Names of codes, whose values may repeat.
ID_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uid|zip|zipcode|postcode|postal|plz|postleitzahl|fips|isbn|ean|sku)$"
    r"|^id[\W_]|^unnamed|^pincode$|^(?:(?!of|the)[^\W_]+[\W_]){0,2}code$"
    rf"|(?:{_ENTITIES})[\W_]?(?:id|no\.?|num|number|#)$|nummer$|-nr\.?$)"
    r"|[a-z](?:I[Dd]|Code)$|[^\x00-\u024f]I[Dd]$|^I[Dd][^\x00-\u024f]"
    r"|番号|編號|编号|序号|번호|연번|コード|代码|代碼|코드|郵遞區號|邮编|学号|學號|학번|사번"
)
# Names that a measurement may have too, as nitric oxide has "NO".
_KEY_NAME = re.compile(
    r"(?i:(?:.*[\W_])?(?:no|nr|key|#)\.?|idx|index|row|rownames?|s[lr]?\W*no\.?)|.*[a-z]Key"
)
_LOST_AS_FLOAT = re.compile(r"""\s*(?:="|')?(?:0\d+|-?\d{16,})"?\s*""")  # leading 0s, many digits


def are_whole(values: Floats) -> bool:
    return not ((values[:_SAMPLE_SIZE] % 1 > 0).any() or (np.floor(values) < values).any())


def _may_be_years(known: Floats) -> bool:
    return bool(1500 < known.min() <= known.max() < 2200)


def _are_serial(name: str, known: Floats) -> bool:
    """Whether the values are serial numbers: nearly all distinct, and dense or named like a key."""
    low, high, some = known.min(), known.max(), known[:20_000]
    is_key, is_entity = _KEY_NAME.fullmatch(name), _ENTITY_NAME.fullmatch(name)
    if is_key and low >= 0 and (np.diff(known) > 0).all():
        return True
    if len(known) < 10 or _may_be_years(known):
        return False
    is_dense = len(known) >= 20 and high - low < 3 * len(known) and high < _MIN_TIMESTAMP
    is_shuffled_count = high - low + 1 == len(known)
    if is_dense and (is_key or is_entity or is_shuffled_count or low >= 1000):
        widest = np.diff(np.sort(known)).max()
        if widest <= _LONGEST_SKIP * (1 + len(known) / 1000) and len(np.unique(some)) == len(some):
            return True
    is_named = (is_key or is_entity) and low >= 1000 and len(exact(low)) == len(exact(high))
    return bool(is_named and len(np.unique(some)) >= _DISTINCT_SHARE * len(some))


def _counts_rows(known: Floats) -> bool:
    """Whether the values count up by 1 from row to row, allowing for a few deleted rows."""
    if len(known) < 10 or not known[0] < known[1] < _MIN_TIMESTAMP or _may_be_years(known):
        return False
    steps = np.diff(known)
    return bool(0 < steps.min() <= steps.max() <= _LONGEST_SKIP and np.mean(steps == 1) >= 0.8)


def is_id(raw: RawColumn, values: Floats, progress: Progress) -> Work[bool]:
    """Whether the column is whole numbers that are named, ordered or spelled like ids."""
    if not are_whole(values):
        return False
    known = values[~np.isnan(values)]
    if ID_NAME.search(raw.name) or _counts_rows(known) or _are_serial(raw.name, known):
        return True
    if raw.is_unnamed and raw.is_first and len(np.unique(known[:5000])) == len(known[:5000]):
        return True
    if any(map(_LOST_AS_FLOAT.fullmatch, raw.sample().tolist())):
        return True
    for run in row_chunks(len(values)):
        yield progress
        cells, amounts = raw.cells[run], np.abs(values[run])
        is_long = amounts >= (1e15 if raw.known is None else np.inf)
        suspects = cells[is_long | ((cells < "1") & (values[run] > 0))]
        if any(map(_LOST_AS_FLOAT.fullmatch, suspects.tolist())):
            return True
    return False
