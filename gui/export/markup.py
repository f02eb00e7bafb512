"""HTML as a tree. Text can enter only as text, so nothing has to remember to escape it."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

Child = Element | str | None


def tag(name: str, /, *children: Child, **attributes: str) -> Element:
    """`name` may end in a class, as "p.note" does."""
    name, _, kind = name.partition(".")
    element = Element(name, {key.replace("_", "-"): value for key, value in attributes.items()})
    if kind:
        element.set("class", kind)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def grid(
    heads: Sequence[str], rows: Iterable[Sequence[Child]], figures: Sequence[int] = ()
) -> Element:
    """The columns at the places in `figures` are set to the right."""

    def line(name: str, cells: Sequence[Child]) -> Element:
        kinds = (f"{name}.figure" if place in figures else name for place in range(len(cells)))
        return tag("tr", *map(tag, kinds, cells))

    body = tag("tbody", *(line("td", cells) for cells in rows))
    return tag("table", tag("thead", line("th", heads)), body)


def facts(pairs: Iterable[tuple[str, str]], kind: str = "facts") -> Element:
    """Those with no value are left out."""
    return tag(f"dl.{kind}", *(tag("div", tag("dt", a), tag("dd", b)) for a, b in pairs if b))


def bullets(lines: Sequence[str]) -> Element | None:
    return tag("ul", *(tag("li", line) for line in lines)) if lines else None
