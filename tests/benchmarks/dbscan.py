"""DBSCAN through the command, beside its fastest peers, and its defaults on labeled sets."""

import contextlib
import csv
import importlib
import io
import logging
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import NearestNeighbors

from tests.benchmarks.timing import BESIDE, beside, command, fit_alone, heading, line, make_points

SIZES = (1000, 2), (1000, 30), (20_000, 2), (200_000, 2), (30_000, 8), (10_000, 30)
MIN_SAMPLES = 10
MEASURED = """
import sys, time
from main import main
began = time.perf_counter()
main(sys.argv[1:])
peak = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
print(time.perf_counter() - began, peak)
"""


def peers(columns):
    """The installed peers. The package `dbscan` is wrong in 8 columns, so is used only in 2."""
    found = {}
    with contextlib.suppress(ImportError), contextlib.redirect_stderr(io.StringIO()):
        intelex = importlib.import_module("sklearnex.cluster").DBSCAN
        logging.getLogger("sklearnex").setLevel(logging.ERROR)
        found["intelex"] = lambda x, eps: intelex(eps, min_samples=MIN_SAMPLES).fit_predict(x)
    with contextlib.suppress(ImportError):
        if columns == 2:
            grid = importlib.import_module("dbscan").DBSCAN
            found = {"dbscan": lambda x, eps: grid(x, eps, MIN_SAMPLES)[0]}
    return found or {
        "scikit-learn": lambda x, eps: DBSCAN(eps, min_samples=MIN_SAMPLES).fit_predict(x)
    }


def timed(work, clock):
    times = []
    while len(times) < 2 or (len(times) < 7 and sum(times) < 0.5):
        began, result = clock(), work()
        times.append(clock() - began)
    return min(times), result


def write_case(random, path, n, d):
    """Write blobs, and return them with an eps at which nine rows in ten are core."""
    np.save(path, points := make_points(random, "blobs", n, d, 8))
    near = NearestNeighbors(n_neighbors=MIN_SAMPLES).fit(points).kneighbors(points[:300])[0]
    return points, float(np.quantile(near[:, -1], 0.9)) * 1.000123


def run(random, sets, clock=time.perf_counter):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        heading("DBSCAN", "Size", "Peer", *BESIDE, "Same noise", "ARI")
        for n, d in SIZES:
            points, eps = write_case(random, path, n, d)
            flags = (
                "--method=dbscan",
                "--scale=none",
                f"--eps={eps}",
                f"--min-samples={MIN_SAMPLES}",
            )
            whole, answer = timed(partial(command, "cluster", path, *flags), clock)
            own, labels = timed(fit_alone(points, eps=eps, min_samples=MIN_SAMPLES), clock)
            assert answer["noise"] == (labels < 0).sum()
            for name, peer in peers(d).items():
                other, theirs = timed(partial(peer, points, eps), clock)
                line(
                    f"{n:,} x {d}",
                    name,
                    *beside(other, whole, own),
                    np.array_equal(labels < 0, theirs < 0),
                    f"{adjusted_rand_score(labels, theirs):.4f}",
                )
        if sys.platform == "linux":
            million_rows(random, path)
    if sets:
        score_defaults(sets)


def million_rows(random, path):
    heading("DBSCAN on 1,000,000 x 2, in a new process", "Settings", "Seconds", "Peak MB")
    eps = write_case(random, path, 10**6, 2)[1]
    for flags in ([f"--eps={eps:.3g}", f"--min-samples={MIN_SAMPLES}"], []):
        arguments = "cluster", path, "--method=dbscan", "--scale=none", "--json", *flags
        output = subprocess.check_output(
            [sys.executable, "-c", MEASURED, *arguments], cwd=Path(__file__).parents[2]
        )
        seconds, peak = output.split()[-2:]
        line(" ".join(flags) or "defaults", f"{float(seconds):.1f}", int(peak) // 1024)


def score_defaults(sets):
    heading("Mean ARI with no parameters, on standardized columns", "Sets", "Ours", "scikit-learn")
    scores = []
    for entry in csv.DictReader((sets / "index.csv").read_text("utf-8").splitlines()):
        if int(entry["n"]) <= 10_000:
            table = np.loadtxt(sets / entry["file"], delimiter=",", skiprows=1)
            points, truth = table[:, :-1], table[:, -1]
            points = np.ascontiguousarray(points / (points.std(axis=0) + 1e-300))
            found = fit_alone(points, method="dbscan")(), DBSCAN().fit_predict(points)
            scores.append([adjusted_rand_score(truth, labels) for labels in found])
    line(len(scores), *np.mean(scores, axis=0).round(3))
