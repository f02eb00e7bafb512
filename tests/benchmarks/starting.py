"""How soon two programs start, on an X display: python -m tests.benchmarks.starting PIP DOWNLOAD"""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.timing import fastest, heading, line, ms

TABLE = Path(__file__).parents[1] / "cases" / "grid25.csv"


def window(program):
    search = ["xdotool", "search", "--onlyvisible", "--name", f"{TABLE.name}.*Centroid Lab"]
    with subprocess.Popen([program, TABLE]) as process:
        while subprocess.run(search, capture_output=True).returncode:
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()


def command(*arguments):
    return lambda program: subprocess.run([program, *arguments], capture_output=True, check=True)


if __name__ == "__main__":
    heading("Starting, in ms", "Until", "pip", "Download", "Ratio")
    for name, start in {
        "A window with a file open": window,
        "`--version` ends": command("--version"),
        "`cluster -k 25` ends": command("cluster", TABLE, "-k", "25"),
    }.items():
        pip, download = (fastest(partial(start, program), 5, 4)[0] for program in sys.argv[1:])
        line(name, ms(pip), ms(download), f"{download / pip:.2f}")
