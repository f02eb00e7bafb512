"""Each command on a small table, as a whole process, with its kernels compiled and without."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import fastest, heading, line, make_points, ms

MAIN = str(Path(__file__).parents[2] / "main.py")
COMMANDS = (
    "--version",
    "inspect table.csv",
    "cluster table.csv -k 3",
    "cluster table.csv -k 3 --silhouette --out out.xlsx",
    "cluster table.csv -k 3 --out out.centroid",
    "predict out.centroid table.csv",
    "cluster table.csv -k 3 --method spectral",
    "choose-k table.csv",
)


def run(random, _sets):
    heading("Whole processes, on 150 rows", "Command", "ms")
    with tempfile.TemporaryDirectory() as folder:

        def python(*arguments, **variables):
            options = {"cwd": folder, "env": os.environ | variables, "capture_output": True}
            subprocess.run([sys.executable, *arguments], check=True, **options)

        points = make_points(random, "blobs", 150, 4, 3)
        np.savetxt(Path(folder, "table.csv"), points, "%.2f", ",", header="a,b,c,d", comments="")
        for command in COMMANDS:
            line(f"`{command}`", ms(fastest(partial(python, MAIN, *command.split()), 3, 5)[0]))
        cold = partial(python, MAIN, *COMMANDS[2].split(), NUMBA_CACHE_DIR=folder)
        line(f"`{COMMANDS[2]}`, with nothing compiled", ms(fastest(cold, 1)[0]))
        peer = partial(python, "-c", "import sklearn.cluster")
        line("For scale: importing scikit-learn's KMeans", ms(fastest(peer, 3)[0]))
