"""Setting several Qt properties at once. PySide's type stubs allow few of them in constructors."""

from typing import TypeVar

from PySide6.QtCore import QObject

Thing = TypeVar("Thing", bound=QObject)


def having(thing: Thing, **properties: object) -> Thing:
    for name, value in properties.items():
        getattr(thing, f"set{name[0].upper()}{name[1:]}")(value)
    return thing
