"""Stability: its time beside a loop over scikit-learn, and its figures beside the full search's."""

import time

from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from core.analysis.stability import resample
from core.api import cluster
from core.base.jobs import finish
from core.methods.protocol import Method
from core.methods.resampling import Resampling
from core.methods.table import METHODS
from tests.benchmarks.timing import heading, line, make_points, ms

_FEW = 20  # resamples on which the searches are compared. The peer's time is scaled up to 100.


def timed(work):
    start = time.perf_counter()
    found = finish(work)
    return time.perf_counter() - start, found


def kmeans(random):
    heading(
        "Stability of k-means: 100 resamples of 10,000 × 15",
        "Data",
        "Ours, ms",
        "scikit-learn with 10 starts on one thread, ms",
        "Mean overlap: ours",
        "Full search",
        "scikit-learn",
    )
    for kind, groups, k in (("blobs", 5, 5), ("blobs", 8, 5), ("blobs", 5, 8), ("uniform", 1, 5)):
        result = cluster(make_points(random, kind, 10_000, 15, groups), k, scale="none")._result
        space, project = result.space, result.project

        def peer(points, seed, space=space, k=k):
            yield from ()
            return KMeans(k, n_init=10, random_state=seed).fit_predict(space.points[points])

        def full(points, seed, result=result, project=project):
            part, params = result.space.subset(points), project.settings.params
            return Method.refit(project.method, part, params, seed, result.model, 1)

        finish(result.stability(1))
        ours, found = timed(result.stability())[0], finish(result.stability(_FEW))
        with threadpool_limits(1):  # which is its quickest on so few rows
            theirs, expected = timed(resample(result.labels, k, peer, Resampling(_FEW), 0))
        searched = finish(resample(result.labels, k, full, Resampling(_FEW), 0))
        means = (f"{each.jaccard.mean():.2f}" for each in (found, searched, expected))
        data = f"{groups} blobs" if kind == "blobs" else kind
        line(f"{data}, k = {k}", ms(ours), ms(theirs * 100 / _FEW), *means)


def others(random):
    heading("Stability of each method, 10,000 × 15", "Method", "ms", "Resamples", "Sampled rows")
    points = make_points(random, "blobs", 10_000, 15, 5)
    for key, method in METHODS.items():
        result = cluster(points, 5 if method.has_k else None, key, scale="none")._result
        finish(result.stability(1))
        seconds, found = timed(result.stability())
        line(method.title, ms(seconds), found.resamples, found.sampled_rows or "–")


def run(random, _sets):
    kmeans(random)
    others(random)
