"""Run the benchmarks: python -m tests.benchmarks [NAME ...]"""

import argparse
import importlib
import secrets
from pathlib import Path

import numpy as np

NAMES = (
    "lloyd",
    "search",
    "scores",
    "stability",
    "advice",
    "defaults",
    "spectral",
    "mixture",
    "hierarchical",
    "dbscan",
    "hdbscan",
    "kmedoids",
    "auto",
    "tsne",
    "commands",
    "reading",
    "window",
    "actions",
    "methods",
    "columns",
    "segments",
    "reshaping",
    "periods",
    "recovery",
    "scale",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"Any of: {', '.join(NAMES)}.")
parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="Default: fresh.")
parser.add_argument("--sets", type=Path, help="A folder of labeled data sets with an index.csv.")
options = parser.parse_args()

print(f"Seed {options.seed}")
for name in options.names or NAMES:
    benchmark = importlib.import_module(f"tests.benchmarks.{name}")
    benchmark.run(np.random.default_rng(options.seed), options.sets)
