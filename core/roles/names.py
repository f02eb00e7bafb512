"""What a column's name says about its role."""

import re
from functools import lru_cache

from core.files.numbers import plain

_CLASS = re.compile(
    r"(?:(?:true|known|actual|ground) )?(?:class|label|target|truth)(?: (?:id|label|name|class))?"
    r"|.+ (?:class|label)|outcome|species|variety|cultivar|diagnosis|churn(?:ed)?|survived"
    r"|klasse|クラス|ラベル|正解|目的変数|品[種种]|[類类][別别]|[標标][籤签]|클래스|[라레][벨이]블?|정답|품종"
)
_CATEGORY = re.compile(
    r"(?:\w+ )?(?:channel|region|type|kind|category|group|segment|cluster|gender|sex|zone|district"
    r"|state|province|country|city|branch|department|status|race|ethnicity|occupation|brand"
    r"|colou?r|origin|site)|store|shop|.*(?:[性種种][別别]|区分|地[域区區]|類型|类型|通路|성별|지역|구분|유형)"
)
_YEAR = re.compile(
    r"(?:.* )?(?:year|yr|fy|jahr|année|año|anno|vintage)(?: .*)?|.*(?:年|[연년]도|년).*"
)
_CALENDAR = re.compile(
    r"year|yr|month|day|weekday|day of week|week|quarter|hour|[年月日년월일]|[年연년][度도]"
)
_DATE = re.compile(
    r"(?:.* )?(?:date|datum|dt|dob|day|time|timestamp|since|born|birth\w*|start|end|signup|due"
    r"|last|first|expiry|[a-z]{2,}ed)(?: .*)?|.*(?:date|日|날짜|일자|일)[付期時]?"
)
_COORDINATE = re.compile(r"(?:.* )?(?:lat|lon|lng|long|latitude|longitude)|[緯纬経經经]度|[위경]도")
# The headings that an export adds, in each of the app's languages.
_EXPORTED_CLUSTER = re.compile(r"(?:cluster|クラスタ|群集|군집)(?: \d+)?")
_EXPORTED_DETAIL = re.compile(
    r"(?:cluster name|distance(?: to)?|filled cells|outlier"
    r"|クラスタ名|(?:中心\d+までの)?距離|補完したセル|外れ値"
    r"|群集名稱|到中心 \d+ 的距離|填補的儲存格|離群值"
    r"|군집 이름|(?:중심 \d+까지의 )?거리|채운 셀|이상치)(?: \d+)*"
)


@lru_cache(1 << 10)
def _words(name: str) -> str:
    """Return "Year_Birth" or "YearBirth" as "year birth"."""
    return " ".join(re.findall(r"[^\W_]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))))


def names_classes(name: str) -> bool:
    return _CLASS.fullmatch(_words(name)) is not None


def names_category(name: str) -> bool:
    return _CATEGORY.fullmatch(_words(name)) is not None


def names_year(name: str) -> bool:
    return _YEAR.fullmatch(_words(name)) is not None


def names_calendar_part(name: str) -> bool:
    return _CALENDAR.fullmatch(_words(name)) is not None


def names_date(name: str) -> bool:
    return _DATE.fullmatch(_words(name)) is not None


def names_coordinate(name: str) -> bool:
    return _COORDINATE.fullmatch(_words(name)) is not None


def exported_columns(names: list[str]) -> list[int]:
    """Return the places of the columns that an export of this app added to a table."""
    places: list[int] = []
    for place, name in enumerate(map(_words, names)):
        follows = bool(places) and places[-1] == place - 1
        if _EXPORTED_CLUSTER.fullmatch(name) or (follows and _EXPORTED_DETAIL.fullmatch(name)):
            places.append(place)
    return places
