"""The best search beside `bkmeans`, and the start map."""

import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from bkmeans import BKMeans
from sklearn.cluster import KMeans

from core.base.jobs import finish
from core.data.preparation.prepare import prepare
from core.data.projections.projection import View, ViewKind, project
from core.data.table import Table
from core.methods.kmeans.start_map import StartMap, map_starts
from core.methods.lloyd.params import LloydParams
from tests.benchmarks import shapes
from tests.benchmarks.timing import command, fastest, heading, line, make_points, ms

SEEDS = 20


def unequal_groups(random):
    k, d = int(random.integers(30, 101)), int(random.choice([2, 3, 8, 30]))
    labels = np.repeat(np.arange(k), (20 * 10 ** random.random(k)).astype(int))
    points = shapes.spaced_centers(random, k, d, 6)[labels] + random.normal(size=(len(labels), d))
    means = np.array([points[labels == group].mean(axis=0) for group in range(k)])
    return (
        f"fresh {len(points):,} × {d}",
        points,
        k,
        KMeans(k, init=means, n_init=1, tol=0).fit(points).inertia_,
    )


def compare(path, name, points, k, target):
    np.save(path, points)
    start = time.perf_counter()
    found = [
        command("cluster", path, "-k", k, "--scale", "none", "--seed", s)["inertia"]
        for s in range(SEEDS)
    ]
    ours = (time.perf_counter() - start) / SEEDS
    theirs, _ = fastest(lambda: BKMeans(n_clusters=k, random_state=0).fit(points), 2, 0.5)
    hits = sum(inertia <= 1.001 * target for inertia in found)
    line(name, k, f"{hits} of {SEEDS}", f"{max(found) / target - 1:+.3%}", ms(ours), ms(theirs))
    return theirs / ours


def time_map(random):
    table = Table.of_matrix("map", make_points(random, "blobs", 500, 2, 5), "xy")
    projection = project(finish(prepare(table, (0, 1), "none", "median")), View(ViewKind.COLUMNS))

    def maps():
        return (
            m
            for m in map_starts(projection, table.numbers[:5], 0, LloydParams())
            if isinstance(m, StartMap)
        )

    first, whole = fastest(lambda: next(maps()))[0], fastest(lambda: list(maps()))[0]
    print(f"\nStart map of 500 points: first in {ms(first)} ms, whole in {ms(whole)} ms.")


def run(random, sets):
    heading("The best search", "Data", "k", "Within 0.1 %", "Worst", "Ours, mean ms", "bkmeans, ms")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.npy")
        command(
            "cluster", np.save(path, random.random((99, 2))) or path, "-k", 3
        )  # loads the kernels
        chosen = shapes.labeled_sets(sets, lambda row: row["best_inertia"]) if sets else ()
        leads = [
            compare(path, r["name"], x, int(r["k"]), float(r["best_inertia"])) for r, x, _ in chosen
        ]
        for _ in range(8):
            compare(path, *unequal_groups(random))
    if leads:
        print(f"\nOn the public sets: {geometric_mean(leads):.1f}× bkmeans, as a geometric mean.")
    time_map(random)
