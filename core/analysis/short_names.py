"""Shorten column names to a few words that still tell them apart, for use in clusters' names."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ..base.text import text_width

LONGEST = 30  # characters
_UNIT = re.compile(r"\s*(\([^)]*\)|（[^）]*）|\[[^\]]{0,8}\])\s*$")
_NUMBERING = re.compile(r"^(?:[A-Za-z]{1,2}\d+[a-z]?(?:[._]\d+)*[.:)]?|\d+[.:)])\s+(?=\S+\s)")
_ITEM = re.compile(r"\[([^\]]+)\]$|\s[-–]\s(?!.*\s[-–]\s)(.+)$")  # of a grid of questions
_WORD_START = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_PREFIX = re.compile(r"^(?:num|mnt|amt|cnt|nbr|avg)\s+(?=[^\W\d]{3})")
_CLAUSE_STARTS = "because", "if", "than", "when", "with"
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        "a about am an and are as at be been by can could did do does following for from have has "
        "how i in is it its me much my of on or our please rate that the their there this to "
        "us very was we were what when which will with would you your",
    )
)


@lru_cache(4)
def short_names(names: tuple[str, ...]) -> list[str]:
    """Turn “Annual_Income (k$)” into “annual income”, and a question into its key words.

    Names that would read alike are shortened less, or not at all.
    """
    plain = list(map(_plain, names))
    counts = Counter(word for name in plain for word in set(name.split()))
    chosen = [_key_words(name, counts) for name in plain]
    whole = [_key_words(name.replace(" - ", " "), counts) for name in plain]
    for longer in (whole, plain, names):
        same = Counter(chosen)
        chosen = [a if a and same[a] == 1 else b for a, b in zip(chosen, longer, strict=True)]
    return chosen


def _plain(name: str) -> str:
    text = _WORD_START.sub(" ", _NUMBERING.sub("", _UNIT.sub("", name).replace("_", " ")))
    is_shouted = text.isupper() and bool(re.search(r"[^\W\d]{6}", text))

    def lower(word: re.Match[str]) -> str:
        return word[0].lower() if is_shouted or word[0].istitle() else word[0]

    return _PREFIX.sub("", " ".join(re.sub(r"\b[^\W\d]{2,}\b", lower, text).split())).rstrip(".?:")


def _key_words(name: str, counts: Counter[str]) -> str:
    """Shorten to the item of a grid, or else to the main clause without its least telling words."""
    if text_width(name) <= LONGEST:
        return name
    if item := _ITEM.search(name):
        topic = _key_words(name[: item.start()].strip(), counts).partition(" ")[0]
        return _key_words(item[1], counts) if item[1] else f"{topic} {_key_words(item[2], counts)}"
    words: list[str] = []
    for word in name.split():
        if word in _CLAUSE_STARTS and len(words) > 1:
            break
        words += [word] if word.lower() not in _FILLERS and re.search(r"\w", word) else []
    words = words or name.split()
    while len(words) > 1 and text_width(_joined(words)) > LONGEST:
        del words[max(range(len(words)), key=lambda place: (counts[words[place]], place))]
    text = _joined(words)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _joined(words: Sequence[str]) -> str:
    return " ".join(word.strip(".,?:;[]") for word in words)
