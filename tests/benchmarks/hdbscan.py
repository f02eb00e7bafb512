"""HDBSCAN: its time beside hdbscan-rs, its memory, and the quality of its defaults."""

import importlib.util
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import HDBSCAN
from sklearn.metrics import adjusted_rand_score

from tests.benchmarks.commands import MAIN
from tests.benchmarks.held_out import part_of
from tests.benchmarks.shapes import labeled_sets
from tests.benchmarks.timing import (
    BESIDE,
    beside,
    command,
    fastest,
    fit_alone,
    heading,
    line,
    make_points,
)

OPTIONS = "--method", "hdbscan", "--scale", "none"
SHAPES = (1000, 2), (1000, 30), (10_000, 2), (100_000, 2), (20_000, 5), (20_000, 10), (10_000, 30)


def ours(path, *flags):
    return np.array(command("cluster", path, *OPTIONS, "--labels", *flags)["labels"]) - 1


def speed(random, path):
    if not importlib.util.find_spec("hdbscan_rs"):
        print("\nhdbscan-rs is not installed, so there is no peer to time.")
        return
    import hdbscan_rs

    columns = "Data", *BESIDE, "Agreement (ARI)"
    heading("HDBSCAN beside hdbscan-rs, with a size of 25 and 10 samples", *columns)
    flags = "--min-cluster-size=25", "--min-samples=10"
    for n, d in SHAPES:
        np.save(path, points := make_points(random, "blobs", n, d, 8))
        mine = fastest(partial(command, "cluster", path, *OPTIONS, *flags), 5, 0.5)[0]
        fit = fastest(
            fit_alone(points, method="hdbscan", min_cluster_size=25, min_samples=10), 5, 0.5
        )[0]
        theirs, labels = fastest(partial(hdbscan_rs.HDBSCAN(25, 10).fit_predict, points), 5, 0.5)
        agreement = adjusted_rand_score(ours(path, *flags), labels)
        line(f"{n:,} × {d}", *beside(theirs, mine, fit), f"{agreement:.4f}")
        assert agreement > 0.95


def memory(random, path):
    heading("HDBSCAN: a whole process, with no parameters", "Data", "Seconds", "Peak, MB")
    np.save(path, make_points(random, "blobs", 10**6, 2, 8))
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start, python = time.perf_counter(), sys.executable
    out = subprocess.check_output([python, "-c", watcher, python, MAIN, "cluster", path, *OPTIONS])
    peak = int(out.split()[-1]) / (2**20 if sys.platform == "darwin" else 2**10)
    line("1,000,000 × 2", f"{time.perf_counter() - start:.1f}", f"{peak:,.0f}")


def quality(sets, path):
    """Noise that is found counts as one group. Rows that truly are noise are not scored."""
    scores = {}
    for row, points, truth in labeled_sets(sets, lambda row: int(row["n"]) <= 10_000):
        np.save(path, points)
        size, known = max(5, len(points) // 40), truth >= 0
        peers = HDBSCAN(copy=True), HDBSCAN(size, copy=True), HDBSCAN(size, 5, copy=True)
        found = ours(path), *(peer.fit_predict(points) for peer in peers)
        part = part_of(row["name"])
        scores.setdefault("UCI tables" if row["name"].startswith("uci") else part, []).append(
            [adjusted_rand_score(truth[known], labels[known]) for labels in found]
        )
    columns = "Ours", "scikit-learn", "Size n/40", "Size n/40, 5 samples"
    heading(f"HDBSCAN: mean adjusted Rand index on {sets.name}", "Part", "Sets", *columns)
    for part, found in sorted(scores.items()):
        line(part, len(found), *(f"{mean:.3f}" for mean in np.mean(found, axis=0)))


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        speed(random, path)
        memory(random, path)
        if sets:
            quality(sets, path)
