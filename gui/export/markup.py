"""Build HTML as an element tree, which escapes all text when it is serialized."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from gui.common.figure import Figure
from gui.export.page import Page

Child = Element | str | None


class Picture(Element):
    """A `figure` element, which is drawn when the report is saved."""

    def __init__(self, figure: Figure, page: Page, caption: str = "") -> None:
        super().__init__("figure")
        self.figure, self.page = figure, page
        if caption:
            self.append(tag("figcaption", caption))


def tag(name: str, /, *children: Child, **attributes: str) -> Element:
    """Return an element. `name` may end in a CSS class, as in "p.note"."""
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
    heads: Sequence[Child],
    rows: Iterable[Sequence[Child]],
    figures: Sequence[int] = (),
    kind: str = "",
) -> Element:
    """Return a table. The columns whose indices are in `figures` are right-aligned."""

    def line(name: str, cells: Sequence[Child]) -> Element:
        kinds = (f"{name}.figure" if place in figures else name for place in range(len(cells)))
        return tag("tr", *map(tag, kinds, cells))

    body = tag("tbody", *(line("td", cells) for cells in rows))
    return tag("div.scroll", tag(f"table.{kind}", tag("thead", line("th", heads)), body))


def facts(pairs: Iterable[tuple[str, str]], kind: str = "facts") -> Element:
    """Return a definition list of (term, value) pairs, omitting empty values."""
    return tag(f"dl.{kind}", *(tag("div", tag("dt", a), tag("dd", b)) for a, b in pairs if b))


def bullets(lines: Sequence[str]) -> Element | None:
    return tag("ul", *(tag("li", line) for line in lines)) if lines else None
