"""Runs in the packaged program, before main.py."""

import os
import sys

os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "resources.packaging.kernel_cache.Locator"

# Unless it is told, scikit-learn counts the cores by running lscpu or PowerShell. That prints a
# traceback where the program is not on the path, and on Windows it opens a console.
_cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
os.environ.setdefault("OMP_NUM_THREADS", str(min(_cores, 8)))

# The loader has read this by now. A viewer that the app opens must not get the bundle's libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if _before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = _before

# A Windows program without a console has no streams.
for _name in ("stdout", "stderr"):
    if getattr(sys, _name) is None:
        setattr(sys, _name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

# The program starts itself again to read some formats. See reader_process.py.
if sys.argv[1:2] == ["--reader-process"]:
    from importlib import import_module

    import_module("core.io.readers.formats.reader_process").serve()
    sys.exit()
