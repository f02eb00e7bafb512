"""Read answers given in words: yes or no, and the steps of an ordered scale.

An answer on a scale is a stem, perhaps negated, perhaps with a word for how strongly it holds:
"somewhat dis-satisfied". Any stem will do, so only those with a rank of their own are listed.
"""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..cells.numbers import is_missing, plain

_YES = re.compile(
    r"y|yes|t|true|on|checked|selected|ja|oui|s[ií]|sim|wahr|[✓✔√○〇◯]"
    r"|はい|あり|有り?|是的?|會|会|예|네|있음|있다|유"
)
_NO = re.compile(
    r"n|no|f|false|off|unchecked|not selected|nein|non|não|falsch|[✗✘×]|no .+"
    r"|いいえ|なし|無し?|无|否|不是|不會|不会|沒有|没有|아니[오요]|없음|없다|무"
)
_NO_ANSWER = re.compile(
    r"(i )?(do not|don.?t) know.*|dk|unknown|no (answer|opinion|response|reply)|refused.*|skipped"
    r"|not (applicable|answered|stated|asked)|does not apply|(i )?(prefer|rather) not.*|declined.*"
    r"|can.?t say|[わ分]からない|無回答|未回答|不明|該当なし|不知道|不清楚|不[適适]用|拒答|未作答"
    r"|(잘 ?)?모(름|르겠다|르겠음)|무응답|해당 ?(사항 ?)?없음"
)
_ENUMERATOR = re.compile(r"^(?:[①-⑳]|\(?[a-gA-G]\)|[a-gA-G]\.\s)")
_NEUTRAL = re.compile(
    r"neutral|neither\b.*|undecided|indifferent|not sure|unsure|uncertain|maybe|so.so|ok|okay"
    r"|(about the )?same|no change|どちら(とも|でも).*|普通|ふつう|一般|中立|尚可|還好|还好"
    r"|[無无沒没]意[見见]|보통(이다|임)?|중립|그저 ?그렇다"
)
# The strength of an answer with no such word is 1. The first that matches counts.
_STRENGTHS = (
    (r"not at all|at all|全く|まったく|全然|전혀|一[點点][也都]|根本", 1.8),
    (r"not (?:very|so|too|that|really)|あまり|それほど|별로|그다지|不(?:太|大|很|怎[麼么])", 0.5),
    (
        r"extremely|completely|totally|entirely"
        r"|absolutely|definitely|a great deal|完全|極為|極度|極|极",
        1.7,
    ),
    (r"very strongly|非常に?|きわめて|매우", 1.6),
    (
        r"strongly|very(?: much)?|highly|extra|much|"
        r"a lot|とても|大変|たいへん|強く|很|十分|아주|정말",
        1.5,
    ),
    (r"quite(?: a bit)?|かなり|相當|相当|상당히|꽤", 1.2),
    (r"almost|nearly|hardly|ほとんど|幾乎|几乎|거의", 0.9),
    (
        r"mostly|moderately|fairly|probably|rather|tend to|a moderate amount|"
        r"だいたい|比?[較较]|基本上?|대체로|[는은]? 편이다",
        0.7,
    ),
    (
        r"somewhat|partly|partially|less|"
        r"どちらかと[い言]えば|やや|まあまあ|まあ|有[點点些]|還算|다소|약간",
        0.5,
    ),
    (r"slightly|(?:a|of) little|a bit|mildly|少し|稍微|조금", 0.3),
)
_STRENGTH_PATTERNS = [
    (re.compile(rf"(?<![a-z])(?:{words})(?![a-z])"), strength) for words, strength in _STRENGTHS
]
_NEGATION = re.compile(
    r"\b(?:not\b|dis|un(?!der))|^[不불]|^안 |(?:では|で|く|じゃ)?ない$"
    r"|지 ?않.*"
)
# What differs between an answer and its negation, other than the negation.
_ENDING = re.compile(
    r"(?:である|です|して(?:いる|い)?|する|し|だ|하다|한다|합니다|함|이다|하|한|다)$"
)
# Stems with their ranks, in families that can make up one scale.
_FAMILIES: dict[str, dict[str, float]] = {
    "frequency": {
        r"never|一度もない|從不|从不|從未|从未|從來不|(?:전혀 ?)?없[다음]?": -3,
        r"rarely|seldom|infrequently|less often|ever|"
        r"거의 ?없[다음]?|まれに?|めったにない|少|드물게": -1.5,
        r"occasionally|たまに(?:ある)?|偶[爾尔]|가끔": -0.5,
        r"sometimes|時々(?:ある)?|ときどき(?:ある)?|有[時时]候?|때때로": 0.01,
        r"several days": 0.02,
        r"about half (?:of )?the time": 0.5,
        r"more than half (?:of )?the (?:time|days)": 1.1,
        r"often|frequently|よく(?:ある)?|しばしば|[經经]常|常常|時常|자주|종종": 1,
        r"usually|most of the time|たいてい|通常": 2,
        r"always|all the time|いつも|常に|[總总]是|항상|늘": 3,
    },
    "quality": {
        r"terrible|awful|最悪": -2,
        r"poor|bad|worse|悪い?|差|나쁨|나쁘|나쁜": -1,
        r"below average": -0.4,
        r"above average": 0.4,
        r"fair|acceptable|satisfactory": -0.1,
        r"average": 0.01,
        r"good|better|良い?|よい?|いい|良?好|좋음?": 1,
        r"great": 1.8,
        r"excellent|best|最高|[優优]秀|優|우수": 2,
        r"outstanding|exceptional": 3,
    },
    "amount": {
        r"none": -3,
        r"low|small|mild|低い?|小|낮음?|하": -1,
        r"medium|moderate|mid|middle|normal|中(?:等|程度)?|중간?": 0.01,
        r"high|large|severe|高い?|大|높음?|상": 1,
    },
    "agree": {
        r"agree|賛成|[贊赞]成|同意|찬성|동의|そう思[うわ]|そう?う|그렇|그런": 1,
        r"反[対對对]|반대|아니": -1,
    },
    "important": {r"importan(?:t|ce)": 1},
    "apply": {r"[あ当]てはま[るら]": 1},
    "satisfied": {r"satisfied|満足?|[滿满][意足]?|만족?": 1},
    "ease": {r"easy|簡単|容易|쉬움|쉽": 1, r"difficult|hard|難しい|困[難难]|어려움|어렵": -1},
    "support": {r"support|favou?r": 1, r"oppose": -1},
    "tone": {r"positive": 1, r"negative": -1},
    "yes": {r"yes": 1, r"no": -1},
}
_STEMS = [
    (re.compile(stem), family, rank)
    for family, ranks in _FAMILIES.items()
    for stem, rank in ranks.items()
]
_TIMES_A_YEAR = {
    r"daily|days?|[毎每][日天]|매일|하루": 365,
    r"week(?:ly|s)?|[週周주]": 52,
    r"fortnight(?:ly)?|bi.?weekly": 26,
    r"bi.?monthly": 6,
    r"(?:semi|bi|half).?(?:annually|yearly)|半年|반년": 2,
    r"month(?:ly|s)?|[月월달]": 12,
    r"quarter(?:ly)?": 4,
    r"(?<!half.)year(?:ly|s)?|(?<!semi)(?<!semi.)(?<!bi)(?<!bi.)annually|(?<![半반])[年년]": 1,
}
_COUNTS = {
    word: count
    for count, words in enumerate(
        [
            "once one 一 한",
            "twice two other couple 二 兩 两 두",
            "three few several multiple 三 数 數 幾 几 세",
            "four 四",
            "five 五",
            "six 六",
        ],
        1,
    )
    for word in words.split()
}
_COUNT = re.compile(r"\d{1,3}|" + "|".join(_COUNTS))
# Maps the logarithm of times per year to the rank of a word that means about as often.
_RATE_RANKS = np.log([0.01, 1, 12, 150, 365, 10_000]), [-2.9, -1.2, 0.1, 0.95, 2.4, 2.9]
_HOW_OFTEN = re.compile(r"once|twice|times|days? (?:a|per)|every|ly\b|に\d|[毎每回次매번회]")


class ScaleStep(NamedTuple):
    """Where an answer lies on a scale."""

    family: str  # "" for an answer that fits any scale, such as "neutral" or a bare "very"
    rank: float  # 0 is neutral


def normalized(answer: str) -> str:
    """Return an answer without the differences of case, spacing, punctuation and numbering."""
    answer = _ENUMERATOR.sub("", answer.strip())
    return " ".join(plain(answer).replace("_", " ").split()).strip(".。!")


def is_no_answer(answer: str) -> bool:
    """Whether it declines to answer, as "don't know" does."""
    text = normalized(answer)
    return (is_missing(text) and text != "none") or _NO_ANSWER.fullmatch(text) is not None


def yes_or_no(answer: str) -> float | None:
    text = normalized(answer)
    return 1.0 if _YES.fullmatch(text) else 0.0 if _NO.fullmatch(text) else None


@lru_cache(1 << 12)
def step_of(answer: str) -> ScaleStep:
    text = normalized(answer)
    if _NEUTRAL.fullmatch(text):
        return ScaleStep("", 0)
    if known := _ranked_stem(text) or _rate(text):
        return known
    strength, is_negated = 1.0, False
    for pattern, value in _STRENGTH_PATTERNS:
        if match := pattern.search(text):
            strength, is_negated = value, match[0].startswith(("not", "不"))
            text = text.replace(match[0], "", 1).strip()
            break
    if not (known := _ranked_stem(text)):
        text, negations = _NEGATION.subn("", text)
        is_negated |= negations > 0
        known = _ranked_stem(text.strip()) or ScaleStep(_ENDING.sub("", text.strip()), 1)
    if not known.family and strength > 1.7:  # a bare "まったくない" or "전혀"
        return ScaleStep("", -strength * 2)
    return ScaleStep(known.family, known.rank * strength * (-1 if is_negated else 1))


def _ranked_stem(text: str) -> ScaleStep | None:
    forms = text, _ENDING.sub("", text)
    ranked = (
        ScaleStep(family, rank) for stem, family, rank in _STEMS if any(map(stem.fullmatch, forms))
    )
    return next(ranked, None)


def _rate(text: str) -> ScaleStep | None:
    """Rank an answer such as "twice a month" on the scale of words such as "often"."""
    periods = [n for unit, n in _TIMES_A_YEAR.items() if re.search(rf"(?:{unit})(?![a-z])", text)]
    if not (periods and _HOW_OFTEN.search(text)):
        return None
    is_interval = text.startswith(("every", "once every", "once in")) or re.search(
        r"\d..?[に에]", text
    )
    counts = [_COUNTS.get(word) or int(word) for word in _COUNT.findall(text)]
    count = max(counts) if is_interval and counts else sum(counts) / len(counts) if counts else 1
    rate = min(periods) / max(count, 1) if is_interval and count > 1 else min(periods) * count
    rate *= 1.1 if re.search("more|以上|이상", text) else 1
    rate *= 0.9 if re.search("less|almost|nearly|未満|以下|ほぼ|미만|거의", text) else 1
    return ScaleStep("frequency", float(np.interp(np.log(max(rate, 0.01)), *_RATE_RANKS)))
