"""The advice on k, through the command: public sets, fresh groups, and fresh data with none."""

import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks import shapes
from tests.benchmarks.timing import command, heading, line


def quality(random, sets, path):
    def advised(points):
        np.save(path, points)
        return command("choose-k", path, "--scale", "none")["suggested_k"]

    def report(name, trials):
        misses = [f"{label}: {found} for {k}" for label, found, k in trials if found != k]
        line(name, f"{len(trials) - len(misses)} of {len(trials)}", "; ".join(misses))

    heading("Advice on k, with no range given", "Data", "Right", "Misses")
    if sets:
        chosen = shapes.labeled_sets(sets, lambda row: row["suits_kmeans"] == "1")
        report("Public sets", [(row["name"], advised(x), int(row["k"])) for row, x, _ in chosen])
    for kind in shapes.GROUP_KINDS:
        made = (shapes.groups(random, kind) for _ in range(12))
        report(f"Groups: {kind}", [(x.shape, advised(x), k) for x, k in made])
    made = ((kind, shapes.structureless(random, kind)) for kind in list(shapes.STRUCTURELESS) * 6)
    report("No groups", [(f"{kind} {x.shape}", advised(x), None) for kind, x in made])


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        quality(random, sets, Path(folder, "points.npy"))
