"""Make `core`, `gui` and `resources` stand for this package's subpackages for a while.

`main` and `gui` import them by these short names, which a user's own modules may also have. An
alias is the same module object as `centroid_lab.core...`, so nothing is loaded twice.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def _is_short_name(name: str) -> bool:
    return name.partition(".")[0] in ("core", "gui", "resources")


class _AliasImporter:
    """Finds and loads a short name as the module of that name inside this package."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _is_short_name(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Import the real module before Python registers a placeholder, which it could meet."""
        import_module(f"{__package__}.{spec.name}")

    def exec_module(self, placeholder: ModuleType) -> None:
        sys.modules[placeholder.__name__] = sys.modules[f"{__package__}.{placeholder.__name__}"]


def _remove_short_names() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if _is_short_name(name)}


@contextmanager
def short_names() -> Iterator[None]:
    """Set the user's modules of these names aside, and put them back at the end."""
    theirs, importer = _remove_short_names(), _AliasImporter()
    sys.meta_path.insert(0, importer)
    try:
        yield
    finally:
        sys.meta_path.remove(importer)
        _remove_short_names()
        sys.modules.update(theirs)
