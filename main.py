"""Start Centroid Lab: run a command, or open the window."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.data.table import Table

_FOLDER = str(Path(__file__).resolve().parent)


def main(argv: list[str] | None = None) -> int:
    """Do what `centroid-lab` does with these arguments, and return the exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    with _own_packages():
        from core.cli import runner

        if not runner.wants_window(arguments):
            return runner.run(arguments)

        from gui.shell.requirements import what_is_missing

        if advice := what_is_missing():
            print(advice, file=sys.stderr)
            return runner.BAD_INPUT
        return _run_window(Path(arguments[0]) if arguments else None)


def show(data: object = None) -> None:
    """Open the window on an array, a data frame or a path, and return when it is closed.

    Raises `InputError` for data that cannot be used, and `RuntimeError` if there is no display.
    """
    with _own_packages():
        from core.api.functions import path_or_table
        from gui.shell.requirements import what_is_missing

        source = None if data is None else path_or_table(data)
        if advice := what_is_missing():
            raise RuntimeError(advice)
        try:
            _run_window(source, survives_interrupt=True)
        finally:
            gc.collect()  # later it could destroy the window's Qt objects on another thread


def _run_window(source: "Path | Table | None", *, survives_interrupt: bool = False) -> int:
    from gui.shell.interpreter import collecting_nothing

    with collecting_nothing():  # garbage collection would only slow the imports down
        from gui.shell.app import run

        return run(source, survives_interrupt=survives_interrupt)


@contextmanager
def _own_packages() -> Iterator[None]:
    """Make `core`, `gui` and `resources` import the packages that are beside this file."""
    if __package__:  # installed, as `centroid_lab.main`
        with import_module(".aliases", __package__).short_names():
            yield
        return
    sys.path.insert(0, _FOLDER)
    try:
        yield
    finally:
        sys.path.remove(_FOLDER)


if __name__ == "__main__":
    sys.exit(main())
