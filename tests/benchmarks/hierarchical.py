"""The four linkages through the command, beside fastcluster, and on a million rows."""

import importlib.util
import subprocess
import sys
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import (
    BESIDE,
    beside,
    command,
    fastest,
    fit_alone,
    heading,
    line,
    make_points,
    ms,
)

LINKAGES = ("ward", "average", "complete", "single")
SIZES = (
    ("blobs", 1000, 2),
    ("blobs", 1000, 30),
    ("blobs", 6000, 2),
    ("blobs", 5000, 30),
    ("uniform", 5000, 16),
)
_MILLION = """
import re, sys, time
from tests.benchmarks.hierarchical import ours
start = time.perf_counter()
notes = [note["code"] for note in ours(*sys.argv[1:])["notes"]]
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024
print(f"{time.perf_counter() - start:.1f}", peak, "tree_of_representatives" not in notes)
"""


def ours(path, linkage):
    return command(
        "cluster", path, "-k8", "--method=hierarchical", f"--linkage={linkage}", "--scale=none"
    )


def peer(points, linkage):
    import fastcluster

    has_vector = linkage in ("ward", "single")
    return (fastcluster.linkage_vector if has_vector else fastcluster.linkage)(points, linkage)


def run(random, _sets):
    has_peer = importlib.util.find_spec("fastcluster") is not None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        columns = "Data", "Linkage", *BESIDE, "Same heights"
        heading("Hierarchical, beside fastcluster", *columns)
        for d, linkage in product((2, 30), LINKAGES):  # so that nothing is loaded while it is timed
            np.save(path, points := random.random((20, d)))
            ours(path, linkage)
            if has_peer:
                peer(points, linkage)
        for kind, n, d in SIZES:
            np.save(path, points := make_points(random, kind, n, d, 8))
            for linkage in LINKAGES:
                seconds, answer = fastest(partial(ours, path, linkage), 5, 0.15)
                fit = fastest(fit_alone(points, k=8, linkage=linkage), 5, 0.15)[0]
                cells = ["not installed", ms(seconds), "", ms(fit), "", ""]
                if has_peer:
                    theirs, tree = fastest(partial(peer, points, linkage), 5, 0.1)
                    agree = np.allclose(answer["heights"], tree[-100:, 2], rtol=1e-9, atol=0)
                    cells = [*beside(theirs, seconds, fit), agree]
                line(f"{kind}, {n:,} × {d}", linkage, *cells)
        if sys.platform == "linux":
            heading("Hierarchical: 1,000,000 × 2", "Linkage", "Seconds", "Peak MB", "Exact")
            np.save(path, make_points(random, "blobs", 10**6, 2, 8))
            for linkage in LINKAGES:
                arguments = [sys.executable, "-c", _MILLION, path, linkage]
                line(linkage, *subprocess.check_output(arguments, text=True).split())
