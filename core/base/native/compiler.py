"""Compile functions with numba, and leave its settings as they were for other libraries."""

import hashlib
import sys
import threading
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
    "methods/tile_distances.py",
    "methods/lloyd/row_arithmetic.py",
    "methods/lloyd/float32_filter.py",
    "methods/dbscan/traversal.py",
    "methods/neighbors/union_find.py",
)


def _cache_folder() -> str:
    """Return the kernels' folder. A cached kernel names its module, so each package has its own."""
    core = Path(__file__).parents[2]
    digest = hashlib.sha256(b"".join((core / name).read_bytes() for name in _INLINED))
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("centroid-lab", appauthor=False)
    return str(Path(root, "kernels", __name__.partition(".")[0], digest.hexdigest()[:12]))


def _load_numba() -> None:
    """Import the rest of numba now, and not at a kernel's first call, outside `slow_imports`.

    numba would import scipy.linalg, a quarter of a short command's time, just to learn whether
    BLAS is there. So it is hidden meanwhile, and numba is then given the answer: scipy is one of
    our dependencies. A function that calls BLAS imports it when it is compiled.
    """
    blas, modules = "scipy.linalg.cython_blas", cast(dict[str, Any], sys.modules)
    is_hidden = modules.setdefault(blas, None) is None
    try:
        cpu_target.target_context.refresh()
    finally:
        if is_hidden:
            del modules[blas]
    modules["numba.np.arraymath"]._HAVE_BLAS = True


_CACHE_FOLDER = _cache_folder()
_config_lock = threading.Lock()
_load_numba()

# Kernels allocate nothing, so reference counting (`_nrt`) would only slow their inner loops.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# Casts inside kernels. An unsigned index spares numba's test for a negative one.
signed: Callable[[Any], int] = numba.int64
unsigned: Callable[[Any], int] = numba.uint64


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    with _config_lock:  # numba has one cache folder for everyone, and reads it only here
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
        try:
            compiled.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )
