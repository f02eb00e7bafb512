"""Infer a column's role from its name."""

import re
from functools import lru_cache

from ..cells.numbers import plain

_CLASS = re.compile(
    r"(?:(?:true|known|actual|ground) )?(?:class|label|target|truth)(?: (?:id|label|name|class))?"
    r"|klasse|クラス|ラベル|正解|目的変数|[标標][籤签]|클래스|[라레][벨이]블?|정답"
)
# These are the classes only if they have a few values.
_LIKELY_CLASS = re.compile(
    r"\w+ (?:class|label)|outcome|species|variety|cultivar|diagnosis|品[種种]|[類类][別别]|품종"
    r"|(?:is |has )?(?:churn(?:ed)?|attrition|exited|survived|default(?:ed)?|fraud)(?: .*)?"
)
_CATEGORY = re.compile(
    r"(?:\w+ )?(?:channel|region|type|kind|category|group|segment|cluster|gender|sex|zone|district"
    r"|state|province|country|city|branch|department|status|race|ethnicity|occupation|brand"
    r"|colou?r|origin|site)|store|shop|.*(?:[性種种][別别]|区分|地[域区區]|類型|类型|通路|성별|지역|구분|유형)"
)
_YEAR = re.compile(
    r"(?:.* )?(?:year|yr|fy|jahr|année|año|anno|vintage|founded|established|built|born)(?: .*)?"
    r"|.*(?:年|[연년]도|년).*"
)
_CALENDAR_PARTS = {  # with the greatest value of each
    r"year|yr|年度?|년|[연년]도": 120,
    r"month|月|월": 12,
    r"day|日|일": 31,
    r"weekday|day of week": 7,
    r"week": 53,
    r"quarter": 4,
    r"hour": 24,
}
_DATE = re.compile(
    r"(?:.* )?(?:date|datum|dt|dob|timestamp|since|birthday|yyyymm)(?: .*)?|.*(?:date|날짜|일자)"
    r"|(?:(?:last|first) )?(?:[a-z]{2,}ed|seen|visit|login|order|purchase|active)(?: at| on)?"
    r"|day|month|time|start|end|signup|due|expiry|born|.*[日일][付期時]?"
)
_LATITUDE = re.compile(r"(?:\w+ )?(?:lat|latitude)|[緯纬]度|위도")
_LONGITUDE = re.compile(r"(?:\w+ )?(?:lon|lng|long|longitude)|[経經经]度|경도")
# The headings that an export adds, in each of the app's languages.
_EXPORTED_CLUSTER = re.compile(r"(?:cluster|クラスタ|群集|군집)(?: \d+)?")
_EXPORTED_DETAIL = re.compile(
    r"(?:cluster name|distance(?: to)?|probability|filled cells|outlier|why no cluster"
    r"|クラスタ名|(?:中心\d+までの)?距離|確率|補完したセル|外れ値|クラスタがない理由"
    r"|群集名稱|到中心 \d+ 的距離|機率|填補的儲存格|離群值|沒有群集的原因"
    r"|군집 이름|(?:중심 \d+까지의 )?거리|확률|채운 셀|이상치|군집이 없는 이유"
    r")(?: \d+)*"
)


@lru_cache(1 << 15)
def words_of(name: str) -> str:
    """Return "Year_Birth" or "YearBirth" as "year birth"."""
    return " ".join(re.findall(r"[^\W_]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))))


def means_classes(name: str) -> bool:
    return _CLASS.fullmatch(words_of(name)) is not None


def may_mean_classes(name: str) -> bool:
    return _LIKELY_CLASS.fullmatch(words_of(name)) is not None


def means_category(name: str) -> bool:
    return _CATEGORY.fullmatch(words_of(name)) is not None


def means_year(name: str) -> bool:
    return _YEAR.fullmatch(words_of(name)) is not None


def means_date(name: str) -> bool:
    return _DATE.fullmatch(words_of(name)) is not None


def calendar_limit(name: str) -> int:
    """Return the greatest value of the part of a date that it names (12 for "month"), or 0."""
    words = words_of(name)
    return next((high for part, high in _CALENDAR_PARTS.items() if re.fullmatch(part, words)), 0)


def coordinate_columns(names: list[str]) -> list[int]:
    """Return the indices of the latitude and longitude columns, if there are both."""
    words = list(map(words_of, names))
    found = [[i for i, w in enumerate(words) if p.fullmatch(w)] for p in (_LATITUDE, _LONGITUDE)]
    return found[0] + found[1] if all(found) else []


def exported_columns(names: list[str]) -> list[int]:
    """Return the indices of the columns that an export from this app added to a table."""
    places: list[int] = []
    for place, name in enumerate(map(words_of, names)):
        follows = bool(places) and places[-1] == place - 1
        if _EXPORTED_CLUSTER.fullmatch(name) or (follows and _EXPORTED_DETAIL.fullmatch(name)):
            places.append(place)
    return places
