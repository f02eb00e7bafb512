"""Where the packaged program keeps its compiled kernels.

A packaged module has a relative file name, which numba would resolve against the working folder,
and so compile everything again in each new one.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numba
from numba.core.caching import UserProvidedCacheLocator

from resources import FOLDER


@cache
def _scratch() -> TemporaryDirectory[str]:
    """It lasts until the process ends."""
    return TemporaryDirectory(prefix="centroid-lab-", ignore_cleanup_errors=True)


class Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], file: str, root: str) -> None:
        super().__init__(function, file)
        self._folder = Path(root, "packaged", function.__module__)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        """Another build's kernels are compiled again."""
        return (FOLDER / "build-id").read_text("ascii")

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        locator = cls(function, file, numba.config.CACHE_DIR)
        try:
            locator.ensure_cache_path()
        except OSError:  # numba refuses to run a cached kernel that it has nowhere to keep
            return cls(function, file, _scratch().name)
        return locator
