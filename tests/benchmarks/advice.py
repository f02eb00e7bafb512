"""The advice on k: public sets through the command, fresh groups, and fresh data with none."""

import tempfile
from pathlib import Path

import numpy as np

from core.analysis.choose_k.sweep import sweep
from tests.benchmarks import shapes
from tests.benchmarks.held_out import part_of
from tests.benchmarks.timing import command, heading, line

_MEASURES = {
    "sets that suit k-means": lambda row, answer: row.get("suits_kmeans") == "1",
    "“clear” calls": lambda row, answer: answer["is_clear"],
}


def quality(random, sets, path):
    def answered(points):
        np.save(path, points)
        return command("choose-k", path, "--scale", "none")

    def advised(points):
        """Return the command's `suggested_k`, without the wait for the stability."""
        return list(sweep(np.ascontiguousarray(points, float), 0))[-1].advice.k

    def report(name, trials):
        misses = [f"{label}: {found} for {k}" for label, found, k in trials if found != k]
        line(name, f"{len(trials) - len(misses)} of {len(trials)}", "; ".join(misses))

    heading("Advice on k, with no range given", "Data", "Right", "Misses")
    if sets:
        answers = [(row, answered(x)) for row, x, _ in shapes.labeled_sets(sets)]
        for part in sorted({part_of(row["name"]) for row, _ in answers}):
            for name, counts in _MEASURES.items():
                report(
                    f"{part}: {name}",
                    [
                        (row["name"], answer["suggested_k"], int(row["k"]))
                        for row, answer in answers
                        if part_of(row["name"]) == part and counts(row, answer)
                    ],
                )
    for kind in shapes.GROUP_KINDS:
        made = (shapes.groups(random, kind) for _ in range(12))
        report(f"Groups: {kind}", [(x.shape, advised(x), k) for x, k in made])
    made = ((kind, shapes.structureless(random, kind)) for kind in list(shapes.STRUCTURELESS) * 6)
    report("No groups", [(f"{kind} {x.shape}", advised(x), None) for kind, x in made])


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        quality(random, sets, Path(folder, "points.npy"))
