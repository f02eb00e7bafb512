"""Centroid Lab: reads the arguments, then opens the window or runs a command."""

import sys
from pathlib import Path


def main(argv: list[str] | None = None) -> int:
    # Installed, this file sits inside the package `centroid_lab`, which keeps the names `core`
    # and `gui` out of other programs' way. Here they have to be found first.
    folder = str(Path(__file__).resolve().parent)
    if sys.path[0] != folder:
        sys.path.insert(0, folder)

    from core.cli import runner

    arguments = sys.argv[1:] if argv is None else argv
    if not runner.wants_window(arguments):
        return runner.run(arguments)

    from gui.shell.requirements import what_is_missing

    if advice := what_is_missing():
        print(advice, file=sys.stderr)
        return runner.BAD_INPUT

    from gui.shell.interpreter import collecting_nothing

    with collecting_nothing():  # which would only slow the imports down
        from gui.shell.app import run

        return run(Path(arguments[0]) if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
