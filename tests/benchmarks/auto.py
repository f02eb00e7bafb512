"""Find the groups, through the command: its quality on labeled sets, false alarms, and time."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score

from tests.benchmarks import shapes
from tests.benchmarks.figures import FIGURES
from tests.benchmarks.held_out import part_of
from tests.benchmarks.timing import command, fastest, heading, line, make_points

AUTO = "--method", "auto"


def quality(sets, path):
    """Tables get the default scaling, and shapes none. Rows that truly are noise are not scored."""
    scores = {}
    for row, points, truth in shapes.labeled_sets(sets, lambda row: int(row["n"]) <= 10_000):
        np.save(path, points)
        is_table = "suits_kmeans" not in row or row["name"].startswith("uci")
        scale, k = ("--scale", "auto" if is_table else "none"), ("-k", row["k"])
        found = []
        for flags in (*AUTO, *k), AUTO, ("--method", "spectral", *k), k:
            labels = np.array(command("cluster", path, "--labels", *scale, *flags)["labels"])
            found.append(adjusted_rand_score(truth[truth >= 0], labels[truth >= 0]))
        kind = "Tables" if is_table else "Shapes"
        scores.setdefault((kind, part_of(row["name"])), []).append(found)
    columns = "auto, given k", "auto, no k", "Spectral, given k", "k-means, given k"
    heading(f"Mean adjusted Rand index on {sets.name}", "Kind", "Part", "Sets", *columns)
    for names, found in sorted(scores.items()):
        line(*names, len(found), *(f"{mean:.3f}" for mean in np.mean(found, axis=0)))


def false_alarms(random, path):
    heading("Find the groups, on fresh data with none", "Sets", "One group", "Misses")
    kinds, misses = list(shapes.STRUCTURELESS) * 4, []
    for kind in kinds:
        np.save(path, points := shapes.structureless(random, kind))
        if (k := command("cluster", path, *AUTO, "--scale", "none")["k"]) > 1:
            misses.append(f"{kind} {points.shape}: {k}")
    line(len(kinds), len(kinds) - len(misses), "; ".join(misses))


def speed(random, path):
    heading("Find the groups: seconds", "Data", "Given k", "No k")
    for name, points, k in (
        ("Spirals, 10,000 × 2", FIGURES["spirals"](random, 10_000)[0], 2),
        ("Blobs, 10,000 × 15", make_points(random, "blobs", 10_000, 15, 6), 6),
        ("No groups, 10,000 × 15", make_points(random, "uniform", 10_000, 15, 1), 4),
        ("Blobs, 1,000,000 × 2", make_points(random, "blobs", 10**6, 2, 5), 5),
    ):
        np.save(path, points)
        runs = (partial(command, "cluster", path, *AUTO, *flags) for flags in (("-k", k), ()))
        line(name, *(f"{fastest(work, 2)[0]:.1f}" for work in runs))


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        if sets:
            quality(sets, path)
        else:
            speed(random, path)
            false_alarms(random, path)
