"""Lloyd to convergence from one start, beside scikit-learn, scikit-learn-intelex and faiss."""

import tempfile
from functools import partial
from pathlib import Path

import faiss
import numpy as np
from sklearn.cluster import KMeans
from sklearnex.cluster import KMeans as IntelKMeans

from core.methods.lloyd.iterations import labels_at, lloyd
from tests.benchmarks.timing import command, fastest, heading, line, make_points, ms

LIMIT = 2000
NARROW = [
    (10_000, 2, 3),
    (10_000, 3, 100),
    (50_000, 2, 3),
    (50_000, 3, 20),
    (100_000, 2, 100),
    (1_000_000, 2, 3),
    (1_000_000, 3, 10),
]
WIDE = [
    (10_000, 4, 3),
    (200_000, 8, 10),
    (100_000, 16, 100),
    (100_000, 32, 3),
    (50_000, 64, 30),
    (30_000, 256, 10),
    (20_000, 256, 100),
]


def peers(start, iterations):
    k, d = start.shape
    options = {"init": start, "n_init": 1, "tol": 0, "max_iter": LIMIT}

    def with_faiss(points):
        # It has no test of convergence and works in float32, so it gets our iteration count.
        model = faiss.Kmeans(d, k, niter=iterations, max_points_per_centroid=10**8)
        model.train(points.astype(np.float32), init_centroids=start.astype(np.float32))

    return {
        "scikit-learn": lambda points: KMeans(k, **options).fit(points),
        "elkan": lambda points: KMeans(k, algorithm="elkan", **options).fit(points),
        "intelex": lambda points: IntelKMeans(k, **options).fit(points),
        "faiss": with_faiss,
    }


def compare(random, kind, n, d, k, path):
    """With a `path`, each side starts from that .npy file, and ours is the whole command."""
    points = make_points(random, kind, n, d, k)
    start = points[random.choice(n, k, replace=False)]
    frames = list(lloyd(points, start, LIMIT))
    iterations = frames[-1].iteration
    if path:
        np.save(path, points)
        centers = ";".join(",".join(map(repr, center)) for center in start.tolist())
        options = "--scale", "none", f"--centers={centers}", "--max-iter", LIMIT
        ours, answer = fastest(partial(command, "cluster", path, *options), 15, 0.3)
        assert answer["iterations"] == iterations
    else:
        ours, _ = fastest(lambda: list(lloyd(points, start, LIMIT)), 7, 0.2)
    results = {
        name: fastest(lambda fit=fit: fit(np.load(path) if path else points), 7, 0.2)
        for name, fit in peers(start, iterations).items()
    }
    model, labels = results["scikit-learn"][1], labels_at(points, frames, len(frames) - 1)
    same = np.array_equal(labels, model.labels_) and iterations - model.n_iter_ in (0, 1)
    best = min(results, key=lambda name: results[name][0])
    theirs = results[best][0]
    shape = f"{n:,} × {d}", k, kind, iterations
    line(
        *shape, ms(ours), f"{ms(theirs)} ({best})", f"{theirs / ours:.1f}×", "yes" if same else "NO"
    )


def run(random, _sets):
    columns = (
        "Data",
        "k",
        "Kind",
        "Iterations",
        "Ours, ms",
        "Fastest peer, ms",
        "Lead",
        "Same labels",
    )
    with tempfile.TemporaryDirectory() as folder:
        for title, shapes, path in (
            ("Lloyd, up to 3 columns: the fit", NARROW, None),
            ("Lloyd, 4 to 256 columns: the command", WIDE, Path(folder, "points.npy")),
        ):
            heading(title, *columns)
            for shape in shapes:
                for kind in ("blobs", "uniform"):
                    compare(random, kind, *shape, path)
