"""k-medoids through the command, beside FasterPAM of the `kmedoids` package with its matrix."""

import importlib.util
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score, pairwise_distances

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

K = 8
CASES = (
    ("blobs", 1000, 2, "euclidean"),
    ("blobs", 1000, 30, "euclidean"),
    ("blobs", 2000, 8, "euclidean"),
    ("blobs", 5000, 2, "euclidean"),
    ("blobs", 5000, 8, "euclidean"),
    ("blobs", 5000, 30, "euclidean"),
    ("blobs", 5000, 8, "manhattan"),
    ("uniform", 5000, 8, "euclidean"),
    ("blobs", 10_000, 8, "euclidean"),
)
_MEASURED = """
import resource, sys
from main import main
assert main(sys.argv[1:]) == 0
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def options(path, metric):
    return "cluster", path, "-k", K, "--method", "kmedoids", "--metric", metric, "--scale", "none"


def peer(points, metric):
    import kmedoids

    # It is several times faster on a matrix in column order, and uses less time on one thread.
    matrix = pairwise_distances(points, metric=metric).T
    return kmedoids.fasterpam(matrix, K, random_state=0, n_cpu=1)


def compare(path, random):
    has_peer = importlib.util.find_spec("kmedoids") is not None
    titles = *BESIDE, "Our cost / theirs", "Adjusted Rand index"
    heading(f"k-medoids, k = {K}, beside kmedoids", "Data", *titles)
    for kind, n, d, metric in CASES:
        np.save(path, points := make_points(random, kind, n, d, K))
        seconds, _ = fastest(partial(command, *options(path, metric)), 7, 0.4)
        fit, _ = fastest(fit_alone(points, k=K, method="kmedoids", metric=metric), 7, 0.4)
        cells = ["not installed", ms(seconds), "", ms(fit), "", "", ""]
        if has_peer:
            ours = command(*options(path, metric), "--labels")
            their_seconds, theirs = fastest(partial(peer, points, metric), 7, 0.4)
            ratio = ours["cost"] / theirs.loss
            assert ratio < 1.05, "the costs differ by more than local optima do"
            index = adjusted_rand_score(ours["labels"], theirs.labels)
            cells = [*beside(their_seconds, seconds, fit), f"{ratio:.4f}", f"{index:.3f}"]
        line(f"{kind} {n:,} × {d}, {metric}", *cells)


def million_rows(path, random):
    heading("k-medoids: 1,000,000 × 2, in a new process", "Distance", "Seconds", "Peak memory, MB")
    np.save(path, make_points(random, "blobs", 1_000_000, 2, K))
    for metric in ("euclidean", "gower"):
        start = time.perf_counter()
        arguments = [sys.executable, "-c", _MEASURED, *map(str, options(path, metric))]
        out = subprocess.check_output(arguments, cwd=Path(__file__).parents[2], text=True)
        line(metric, f"{time.perf_counter() - start:.1f}", out.split()[-1])


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        million_rows(Path(folder, "points.npy"), random)  # first: a child inherits the peak so far
        compare(Path(folder, "points.npy"), random)
