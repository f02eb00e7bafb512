"""Telling ids and codes from amounts."""

import re

import numpy as np

from core.arrays import Floats
from core.digits import exact
from core.files.grid import Raw, runs
from core.jobs import Work
from core.problems import Progress

_GLANCE = 200
_LONGEST_SKIP = 8  # between serial numbers. A longer one may set groups apart.
_FIRST_TIME = 1e9  # from here on, close numbers are likelier to be seconds since 1970
_THINGS = (
    "customer|user|client|order|row|account|serial|invoice|phone|patient|member|student|employee"
    "|ticket|case"
)
_THING = re.compile(rf"(?i:{_THINGS}|cust|ref|reference|number|.*\W(?:no|nr)\.?|.*#)")
ID_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uid|code|zip|zipcode|postcode|plz|fips|isbn|ean|sku)$|^id[\W_]|^unnamed"
    r"|^(?:no|nr|idx|index|key|row|rownames?|#|phone|s[lr]?\W*no)\.?$"
    rf"|(?:{_THINGS})[\W_]?(?:id|no\.?|num|number|#)$|nummer$|-nr\.?$)"
    r"|[a-z](?:I[Dd]|Code)$|番号|編號|编号|序号|번호|연번|コード|代码|代碼|코드"
)
_SPOILED = re.compile(r"""\s*(?:="|')?(?:0\d+|-?\d{16,})"?\s*""")  # by being held as a float


def are_whole(values: Floats) -> bool:
    return not ((values[:_GLANCE] % 1 > 0).any() or (np.floor(values) < values).any())


def _are_serial(name: str, known: Floats) -> bool:
    """All different, and too close together for amounts or of one length under a telling name."""
    low, high = known.min(), known.max()
    if len(known) < 10 or low < 1000 or (low > 1500 and high < 2200):  # those are years
        return False
    is_dense = len(known) >= 20 and high - low < 3 * len(known) and high < _FIRST_TIME
    is_dense = is_dense and np.diff(np.sort(known)).max() <= _LONGEST_SKIP * (1 + len(known) / 1000)
    is_named = _THING.fullmatch(name) and len(exact(low)) == len(exact(high))
    some = known[:20_000]
    return bool((is_dense or is_named) and len(np.unique(some)) == len(some))


def is_id(raw: Raw, values: Floats, progress: Progress) -> Work[bool]:
    """Whole numbers that are named like an id, count the rows, or are spelled like a code."""
    if not are_whole(values):
        return False
    known = values[~np.isnan(values)]
    if ID_NAME.search(raw.name) or _are_serial(raw.name, known):
        return True
    if len(known) >= 10 and known[0] in (0, 1) and (np.diff(known) == 1).all():
        return True
    if raw.is_unnamed and raw.is_first and len(np.unique(known[:5000])) == len(known[:5000]):
        return True
    if any(map(_SPOILED.fullmatch, raw.glance().tolist())):
        return True
    for run in runs(len(values)):
        yield progress
        cells, amounts = raw.cells[run], np.abs(values[run])
        is_long = amounts >= (1e15 if raw.known is None else np.inf)
        suspects = cells[is_long | ((cells < "1") & (values[run] > 0))]
        if any(map(_SPOILED.fullmatch, suspects.tolist())):
            return True
    return False
