"""Clustering for arrays, data frames and files: `cluster`, `choose_k`, `open_project`, `show`.

Installed, the repository is this one package. Its functions are imported when they are first
used, so that importing it is quick and loads neither numpy nor Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.version import VERSION

if TYPE_CHECKING:
    from .core.api import ClusterResult, InputError, Report, choose_k, cluster, open_project
    from .main import show

__version__ = VERSION
__all__ = ["ClusterResult", "InputError", "Report", "choose_k", "cluster", "open_project", "show"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".main" if name == "show" else ".core.api", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
