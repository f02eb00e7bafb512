"""Making a Linux build's libraries smaller, with their code unchanged."""

import filecmp
import os
import re
import subprocess
from pathlib import Path

_WORTH_IT = 100_000  # bytes


def shrink(folder: Path) -> None:
    seen: dict[str, Path] = {}
    for library in sorted(folder.rglob("*.so*")):
        if library.is_symlink() or library.stat().st_size < _WORTH_IT:
            continue
        _strip(library)
        # numpy and scipy each bring the same Fortran runtime.
        twin = seen.setdefault(library.name, library)
        if twin != library and filecmp.cmp(twin, library, shallow=False):
            library.unlink()
            library.symlink_to(os.path.relpath(twin, library.parent))


def _strip(library: Path) -> None:
    """`strip` breaks some libraries that were patched for a wheel. Those stay as they are."""
    draft = library.with_name("stripped.so")
    done = subprocess.run(["strip", "--strip-unneeded", "-o", draft, library], capture_output=True)
    if not (done.returncode or done.stderr) and _linking(draft) == _linking(library):
        draft.replace(library)
    draft.unlink(missing_ok=True)


def _linking(library: Path) -> str:
    """What the loader says when it maps the library and resolves its symbols."""
    done = subprocess.run(["ldd", "-r", library], capture_output=True, text=True)
    said = f"{done.returncode}{done.stdout}{done.stderr}".replace(str(library), "")
    return re.sub(r"\(0x\w+\)", "", said)
