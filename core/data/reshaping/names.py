"""Infer from a column's name what it holds in a file of transactions."""

import re

from ..roles.names import words_of

_KEY = (
    r"(?: ?(?:unique )?(?:id|no|nr|num|number|nummer|code|key|ref)"
    r"| ?(?:番号|コード|[編编][號号]|[號号][碼码]?|代[碼码號号]|번호|코드|아이디))"
)
_CUSTOMER = re.compile(
    r"(?:\w+ )?(?:customer|cust|client|cliente|user|member|account|buyer|shopper|donor|patient"
    r"|household|guest|subscriber|card(?: ?holder)?|kunden?|e ?mail|顧客|会員|ユーザー?|[顧顾]客"
    rf"|客[戶户]|[會会][員员]|用[戶户]|고객|회원|사용자)(?:{_KEY}| ?(?:name|e ?mail|名稱?|명))?"
)
_INVOICE = re.compile(
    r"(?:sales )?(?:invoice|inv|order|receipt|basket|transaction|trans|txn|tx|ticket|bill|booking"
    rf"|rechnungs?|bestell|beleg|伝票|注文|取引|レシート|[訂订][單单]|[發发]票|交易|주문|거래|영수증){_KEY}?"
)
_THING = re.compile(
    r"(?:product|item|article|sku|stock|store|shop|branch|terminal|merchant|line|gene|probe"
    rf"|entrez|商品|店舗|[產产]品|상품|매장)|.*(?: |[^a-z]){_KEY}|\w*(?:code|id)"
)
_QUANTITY = re.compile(
    r"(?:.* )?(?:quantity|qty|units|pieces|pcs|menge|anzahl|cantidad|quantité)(?: .*)?"
    r"|.*(?:[数數]量|個数|点数|件[数數]|수량|개수)"
)
_PRICE = re.compile(
    r".*(?:price|preis|prix|precio|unit cost|per unit|[単單单][価價价]|[価價价]格|단가|가격).*"
)
_MONEY = re.compile(
    r"(?:.* )?(?:amount|amt|total|subtotal|sales|revenue|spend|spent|spending|paid|payment|value"
    r"|turnover|betrag|umsatz|montant|importe|valor)(?: .*)?"
    r"|.*(?:totalprice|金[額额]|売上|[銷销]售[額额]|합계|금액|매출).*"
)
_LEVEL = re.compile(r"(?:.* )?(?:balance|rate|percent|pct|age|score|rating|残高|[餘余][額额]|잔액)")
_TIME = re.compile(
    r"(?:(?:transaction|trans|order|purchase|event|unix) )?(?:ts|time|timestamp|epoch)(?: m?s)?"
)
_LEADING_TOTAL = re.compile(r"(?i:total)(?:[ _]+|(?=[A-Z][a-z]))")
_SIDE_AMOUNT = re.compile(r".*(?:discount|tax|vat|shipping|freight|fee|tip|割引|折扣|할인).*")


def means_customer(name: str) -> bool:
    return _CUSTOMER.fullmatch(words_of(name)) is not None


def means_invoice(name: str) -> bool:
    return _INVOICE.fullmatch(words_of(name)) is not None


def means_key(name: str) -> bool:
    """Whether whole numbers under this name would stand for things, and not be amounts."""
    is_thing = _THING.fullmatch(words_of(name)) and not means_money(name)
    return bool(is_thing) or means_customer(name) or means_invoice(name)


def means_quantity(name: str) -> bool:
    return _QUANTITY.fullmatch(words_of(name)) is not None


def means_price(name: str) -> bool:
    """Whether it names the price of one unit, unlike "total price"."""
    return _PRICE.fullmatch(words_of(name)) is not None and not means_money(name)


def means_level(name: str) -> bool:
    """Whether its mean makes sense but its total does not, as for a price or a balance."""
    return means_price(name) or _LEVEL.fullmatch(words_of(name)) is not None


def means_time(name: str) -> bool:
    return _TIME.fullmatch(words_of(name)) is not None


def without_total(name: str) -> str:
    """Return "Total Amount" as "Amount", so that its sum is not "total Total Amount"."""
    if name.casefold() == "total":
        return ""
    return name[found.end() :] if (found := _LEADING_TOTAL.match(name)) else name


def means_money(name: str) -> bool:
    """Whether it names what a row is worth in all, unlike "tax amount" or "total quantity"."""
    words = words_of(name)
    is_other = _SIDE_AMOUNT.fullmatch(words) or means_quantity(name) or "unit" in words.split()
    return _MONEY.fullmatch(words) is not None and not is_other
