"""Gaussian mixtures through the command, beside daal4py and scikit-learn from the same start."""

import importlib.util
import subprocess
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np

import core.api
from core.methods.mixture.coordinates import find_coordinates
from core.methods.mixture.search import start_at
from tests.benchmarks.timing import BESIDE, beside, fit_alone, heading, line

K, STEPS = 8, 20
OPTIONS = {"covariance": "full", "max_iter": STEPS}
SIZES = (1000, 2), (1000, 30), (10_000, 8), (200_000, 2), (50_000, 16), (20_000, 30)
_MILLION = """
import resource, sys, time
from tests.benchmarks.timing import command
start = time.perf_counter()
answer = command("cluster", *sys.argv[1:], "--method=mixture")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(answer["k"], f"{time.perf_counter() - start:.1f}", f"{peak:.0f}")
"""


def overlapping(random, n, d):
    """Groups that overlap in any number of columns, so that EM needs all its steps."""
    return random.normal(0, 3 / d**0.5, (K, d))[random.integers(K, size=n)] + random.normal(
        size=(n, d)
    )


def timed(work, budget=1.0):
    """The least seconds on the clock and on the processor, and the last result."""
    time.sleep(0.25)  # the last library's threads spin for a while before they sleep
    times = []
    while len(times) < 5 and sum(wall for wall, _ in times) < budget:
        start = time.perf_counter(), time.process_time()
        result = work()
        times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    return np.min(times, axis=0), result


def ours(points, means):
    return core.api.cluster(points, centers=means, scale="none", **OPTIONS).centers


def by_daal(points, start):
    import daal4py

    em = daal4py.em_gmm(K, maxIterations=STEPS, accuracyThreshold=0, regularizationFactor=0)
    return em.compute(points, start.weights[None], start.means, list(start.covariances)).means


def by_scikit_learn(points, start):
    from sklearn.mixture import GaussianMixture

    given = {"weights_init": start.weights, "means_init": start.means, "init_params": "random"}
    precisions = np.linalg.inv(start.covariances)
    model = GaussianMixture(K, tol=0, reg_covar=0, max_iter=STEPS, precisions_init=precisions)
    with warnings.catch_warnings(action="ignore"):
        return model.set_params(**given).fit(points).means_


def run(random, _sets):
    has_daal = importlib.util.find_spec("daal4py") is not None
    name, peer = ("daal4py", by_daal) if has_daal else ("scikit-learn", by_scikit_learn)
    columns = "Rows × columns", *BESIDE, "Command, in CPU time", "Agree"
    heading(f"{STEPS} steps of EM, k = {K}, full, on an array, beside {name}", *columns)
    importlib.import_module("daal4py" if has_daal else "sklearn.mixture")
    ours(overlapping(random, 500, 2), random.random((K, 2)))  # which loads the kernels
    for n, d in SIZES:
        points = overlapping(random, n, d)
        means = np.array([part.mean(axis=0) for part in np.split(points[: 4 * K], K)])
        start = start_at(means, "full", find_coordinates(points, 0))
        mine, found = timed(partial(ours, points, means))
        fit, _ = timed(fit_alone(points, centers=means, **OPTIONS))
        theirs, expected = timed(partial(peer, points, start))
        agree = "yes" if np.allclose(found, expected, atol=1e-4) else "NO"
        cells = beside(theirs[0], mine[0], fit[0])
        line(f"{n:,} × {d}", *cells, f"{theirs[1] / mine[1]:.1f}", agree)

    heading("1,000,000 × 2 from a file, with the defaults", "Options", "k", "Seconds", "Peak MB")
    with tempfile.TemporaryDirectory() as folder:
        path, middles = Path(folder, "million.csv"), random.uniform(-10, 10, (K, 2))
        points = middles[random.integers(K, size=10**6)] + random.normal(size=(10**6, 2))
        path.write_text("x,y\n" + "%.4f,%.4f\n" * len(points) % tuple(points.ravel().tolist()))
        for options in ([f"-k{K}"], []):
            arguments = sys.executable, "-c", _MILLION, path, *options
            printed = subprocess.check_output(arguments, cwd=Path(__file__).parents[2], text=True)
            line(" ".join(options) or "no k", *printed.split())
