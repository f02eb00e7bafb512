"""The default result on tables with a nuisance and on labeled tables, beside `--scale standard`."""

import tempfile
from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score

from tests.benchmarks import shapes
from tests.benchmarks.timing import command, heading, line
from tests.nuisances import NUISANCES, as_csv

TABLES = 30  # for each nuisance


def agreement(path, groups, *options):
    """The adjusted Rand index at the true k, over the rows that belong to a group."""
    known = groups >= 0
    k = len(np.unique(groups[known]))
    labels = np.array(command("cluster", path, "-k", k, "--labels", *options)["labels"])
    return adjusted_rand_score(groups[known], labels[known])


def nuisances(random, path):
    titles = "Nuisance", "Least ARI", "Mean ARI", "True k", "Mean ARI with `--scale standard`"
    heading(f"Planted groups, {TABLES} tables each", *titles)
    for name, make in NUISANCES.items():
        default, standard, found = [], [], 0
        for _ in range(TABLES):
            values, groups = make(random)
            path.write_text(as_csv(values), "utf-8")
            default.append(agreement(path, groups))
            standard.append(agreement(path, groups, "--scale", "standard", "--keep-codes"))
            found += command("choose-k", path)["suggested_k"] == groups.max() + 1
        line(
            name,
            f"{min(default):.3f}",
            f"{np.mean(default):.3f}",
            found,
            f"{np.mean(standard):.3f}",
        )


def labeled_tables(folder, path):
    heading("Labeled tables: ARI at the true k", "Table", "Default", "`--scale standard`")
    scores = []
    for row, values, groups in shapes.labeled_sets(folder):
        path.write_text(as_csv(values), "utf-8")
        scores.append([agreement(path, groups), agreement(path, groups, "--scale", "standard")])
        line(row["name"], *(f"{score:.3f}" for score in scores[-1]))
    line("Mean", *(f"{score:.3f}" for score in np.mean(scores, axis=0)))


def run(random, sets):
    with tempfile.TemporaryDirectory() as folder:
        nuisances(random, Path(folder, "table.csv"))
        if sets:
            labeled_tables(sets, Path(folder, "table.csv"))
