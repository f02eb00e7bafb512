"""The one way in which a function becomes a kernel."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.registry import cpu_target

Function = TypeVar("Function", bound=Callable[..., Any])

# numba notices an edit only in the file of the kernel that is called from Python. These files
# hold code that kernels in other files inline, so their contents name the cache folder.
_INLINED = (
    "base/native/compiler.py",
    "base/native/vectors.py",
    "methods/lloyd/row_arithmetic.py",
    "methods/lloyd/float32_filter.py",
)


def _cache_folder() -> str:
    core = Path(__file__).parents[2]
    digest = hashlib.sha256(b"".join((core / name).read_bytes() for name in _INLINED))
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("centroid-lab", appauthor=False)
    return str(Path(root, "kernels", digest.hexdigest()[:12]))


def _load_numba() -> None:
    """numba would import much of itself at the first call of a kernel, outside `slow_imports`.

    It would also import scipy.linalg, a quarter of a short command's time, just to learn whether
    kernels may call BLAS. None does, so it is told that they may not.
    """
    blas, modules = "scipy.linalg.cython_blas", cast(dict[str, Any], sys.modules)
    is_hidden = modules.setdefault(blas, None) is None
    try:
        cpu_target.target_context.refresh()
    finally:
        if is_hidden:
            del modules[blas]


numba.config.CACHE_DIR = _cache_folder()
_load_numba()

# Kernels allocate nothing, so reference counting (`_nrt`) would only slow their inner loops.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# Casts inside kernels. An unsigned index spares numba's test for a negative one.
signed: Callable[[Any], int] = numba.int64
unsigned: Callable[[Any], int] = numba.uint64


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )
