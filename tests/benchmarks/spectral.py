"""The default spectral clustering, given only k, beside scikit-learn's and beside k-means."""

import tempfile
import warnings
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from tests.benchmarks.figures import FIGURES
from tests.benchmarks.shapes import DISCRETE, labeled_sets, yes_no
from tests.benchmarks.timing import command, fastest, heading, line, ms


def ours(path, points, k):
    np.save(path, points)
    options = "--method", "spectral", "--scale", "none", "--labels"
    return np.array(command("cluster", path, "-k", k, *options)["labels"])


def peer(points, k):
    with warnings.catch_warnings(action="ignore"):
        return SpectralClustering(k, affinity="nearest_neighbors", random_state=0).fit_predict(
            points
        )


def quality(path, name, data):
    scores = {}
    for title, points, truth in data:
        known, k = truth >= 0, len(np.unique(truth[truth >= 0]))
        found = ours(path, points, k), peer(points, k)
        scores[title] = [adjusted_rand_score(truth[known], labels[known]) for labels in found]
    worst = sorted(scores, key=scores.get)[:4]
    means = (f"{mean:.3f}" for mean in np.mean(list(scores.values()), axis=0))
    line(name, len(scores), *means, ", ".join(f"{title} {scores[title][0]:.2f}" for title in worst))


def discrete(path, random):
    """Print the quality on each kind of discrete data, raw and standardized, and the time."""
    heading("Spectral: discrete data", "Data", "Sets", "Ours", "k-means", "Our worst shortfall")
    for name, make in DISCRETE.items():
        scores = []
        for n in (60, 200, 600, 2000, 20_000):
            raw, truth = make(random, n)
            k = len(np.unique(truth))
            for points in (raw, raw / raw.std(axis=0).clip(1e-12)):
                k_means = KMeans(k, n_init=5, random_state=0)
                found = ours(path, points, k), k_means.fit_predict(points)
                scores.append([adjusted_rand_score(truth, labels) for labels in found])
        means = (f"{mean:.3f}" for mean in np.mean(scores, axis=0))
        line(name, len(scores), *means, f"{max(0, np.diff(scores).max()):.2f}")

    heading("Spectral: time on yes/no columns", "Data", "Ours, ms", "Its index")
    for n, d in ((1000, 12), (100_000, 8), (100_000, 30)):
        points, truth = yes_no(random, n, d, 3)
        seconds, labels = fastest(partial(ours, path, points, 3), 5, 0.5)
        line(f"{n:,} × {d}", ms(seconds), f"{adjusted_rand_score(truth, labels):.3f}")


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        heading(
            "Spectral: mean adjusted Rand index",
            "Data",
            "Sets",
            "Ours",
            "scikit-learn",
            "Our worst",
        )
        for name, sources in (
            (("sipu and fcps", ("sipu", "fcps")), ("uci", ("uci",))) if sets else ()
        ):
            chosen = labeled_sets(
                sets, lambda r, s=sources: r["name"].startswith(s) and int(r["n"]) <= 10_000
            )
            quality(path, name, ((row["name"], x, y) for row, x, y in chosen))
        for n in (500, 2000):
            quality(
                path,
                f"Fresh shapes, {n:,} rows",
                ((t, *make(random, n)) for t, make in FIGURES.items()),
            )

        heading("Spectral: time", "Data", "Ours, ms", "Its index", "scikit-learn, ms", "Its index")
        seed = int(random.integers(1 << 30))
        moons = partial(make_moons, noise=0.08, random_state=seed)
        blobs = partial(make_blobs, n_features=50, centers=2, random_state=seed)
        circles = partial(make_circles, noise=0.05, factor=0.5, random_state=seed)
        overlapping = partial(make_blobs, centers=[[0, 0], [3.5, 0]], random_state=seed)
        for name, make, n, with_peer in (
            ("Moons", moons, 10**4, 1),
            ("Circles", circles, 10**4, 1),
            ("Blobs", blobs, 10**4, 1),
            ("Overlapping blobs", overlapping, 10**4, 1),
            ("Moons", moons, 10**5, 1),
            ("Moons", moons, 10**6, 0),
            ("Blobs", blobs, 10**5, 0),
        ):
            points, truth = make(n)
            cells = []
            for method in (partial(ours, path), peer)[: 1 + with_peer]:
                seconds, labels = fastest(partial(method, points, 2), 5, 0.5)
                cells += [ms(seconds), f"{adjusted_rand_score(truth, labels):.3f}"]
            line(f"{name}, {n:,} × {points.shape[1]}", *cells, *["not run", ""][: 4 - len(cells)])

        discrete(path, random)
