"""Silhouettes and the sweep over k, timed beside scikit-learn."""

import tempfile
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from core.analysis.silhouette import silhouettes
from core.base.jobs import finish
from tests.benchmarks.timing import command, fastest, heading, line, make_points, ms


def speed(random, path):
    heading("Scores", "Work", "Ours, ms", "scikit-learn, ms", "Lead", "Agreement")
    for d in (2, 8, 64):
        points = make_points(random, "blobs", 20_000, d, 6)
        labels = KMeans(6, random_state=0).fit_predict(points).astype(np.int16)
        ours, found = fastest(lambda x=points, y=labels: finish(silhouettes(x, y, len(x))))
        theirs, expected = fastest(lambda x=points, y=labels: silhouette_score(x, y), 1)
        error = f"within {abs(found.mean - expected) + 1e-16:.0e}"
        line(
            f"Exact silhouette, 20,000 × {d}", ms(ours), ms(theirs), f"{theirs / ours:.1f}×", error
        )

    def loop(points):
        models = [KMeans(k, n_init=10, random_state=0).fit(points) for k in range(1, 11)]
        for model in models[1:]:
            silhouette_score(points, model.labels_, sample_size=5000, random_state=0)
        return np.array([model.inertia_ for model in models])

    for kind in ("blobs", "uniform"):
        np.save(path, make_points(random, kind, 50_000, 8, 5))
        ours, answer = fastest(lambda: command("choose-k", path, "--scale", "none", "--max-k", 10))
        theirs, expected = fastest(lambda: loop(np.load(path)), 1)
        worst = max(np.array([score["inertia"] for score in answer["scores"]]) / expected) - 1
        work = f"`choose-k` to 10, 50,000 × 8 {kind}"
        line(work, ms(ours), ms(theirs), f"{theirs / ours:.1f}×", f"inertia at most {worst:+.2%}")


def run(random, _sets):
    with tempfile.TemporaryDirectory() as folder:
        speed(random, Path(folder, "points.npy"))
