"""Read Parquet, SPSS and Stata files in a process of their own.

On some damaged files their libraries crash, which would end the app and lose unsaved work. The
child sends the table's parts through a pipe, pickled, and the parent builds the grid from them.
"""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ....base.jobs import Work
from ....base.messages import Message, Problem, Progress
from ....data.cells.grid import Grid
from .building import Block, End, GridBuilder, Part, Start
from .detection import Format

_FLAG = "--reader-process"  # for which resources/packaging/at_start.py calls `serve`
_TITLES = {Format.PARQUET: "Parquet", Format.SPSS: "SPSS", Format.STATA: "Stata"}
_PACKAGE = __name__.partition(".")[0]  # `core` or `centroid_lab`
# The child loads the package from the parent's file, since its name may find another one there.
_SCRIPT = f"""
import sys
from importlib.util import module_from_spec, spec_from_file_location
sys.path[:] = sys.argv[2:-1]
sys.modules["{_PACKAGE}"] = module_from_spec(spec_from_file_location("{_PACKAGE}", sys.argv[1]))
from {__name__} import serve
serve()
"""
_READY = b"centroid-lab reader\n"  # ends whatever Python's startup files have printed
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
_KILLED = -9  # as the system ends a process when memory runs out


def read(path: Path, kind: Format, encoding: str | None) -> Work[Grid]:
    """Read a file in a child process, which ends when the work ends or is abandoned."""
    package = Path(__file__).parents[__name__.count(".") - 1] / "__init__.py"
    paths = map(str, [package, *filter(None, sys.path)])  # a script may have added the libraries
    options = [_FLAG] if getattr(sys, "frozen", False) else ["-P", "-c", _SCRIPT, *paths]
    with subprocess.Popen(
        [sys.executable, *options, json.dumps([str(path), kind.name, encoding])],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _ENVIRONMENT,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        assert child.stdout is not None
        try:
            return (yield from _receive(path.name, child.stdout))
        except (EOFError, pickle.UnpicklingError) as error:
            if isinstance(error, EOFError) and child.wait() == _KILLED:
                raise MemoryError from error
            raise Problem("file_damaged", name=path.name, kind=_TITLES[kind]) from error
        finally:
            child.kill()


def _receive(name: str, pipe: IO[bytes]) -> Work[Grid]:
    for line in pipe:
        if line.endswith(_READY):
            break
    while True:
        match part := pickle.load(pipe):
            case Start(names, rows):
                builder = GridBuilder(name, names, rows)
            case Block(rows, columns):
                yield builder.add(rows, columns)
            case End(declared, encoding):
                return (yield from builder.finish(declared, encoding))
            case Progress():
                yield part
            case Message():
                raise Problem(part.code, **part.values)


def serve() -> None:
    """Run the child. If a library fails, the pipe closes before the `End` is sent."""
    path, kind, encoding = json.loads(sys.argv[-1])
    with os.fdopen(1, "wb") as pipe:
        pipe.write(_READY)
        for part in _parts(Path(path), Format[kind], encoding):
            pickle.dump(part, pipe, pickle.HIGHEST_PROTOCOL)
            pipe.flush()


def _parts(path: Path, kind: Format, encoding: str | None) -> Iterator[Part | Message]:
    try:
        if kind is Format.PARQUET:
            from . import parquet

            yield from parquet.read(path)
        else:
            from .spss_stata import read_spss, read_stata

            yield from (read_spss if kind is Format.SPSS else read_stata)(path, encoding)
    except Problem as problem:
        yield problem.message
    except MemoryError:
        yield Message("out_of_memory")
    except ImportError as error:
        yield Message("unexpected", reason=str(error))
