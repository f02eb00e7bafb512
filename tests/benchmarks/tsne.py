"""t-SNE: its time and the neighbors that it keeps, beside scikit-learn-intelex and manifolds-rs."""

import importlib
import logging
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits
from sklearn.neighbors import NearestNeighbors

from tests.benchmarks.timing import command, heading, line, make_points

NEIGHBORS = 10
# Each peer's module and options, and the most rows that it is worth waiting for.
PEERS = {
    "intelex": ("sklearnex.manifold", {}, 2000),
    "manifolds-rs, qd": ("manifolds_rs", {"approx": "qd"}, 10_000),
    "manifolds-rs": ("manifolds_rs", {}, 2000),
}


def neighbors_kept(points, mapped):
    """The mean share of a row's ten nearest rows that are among its ten nearest on the map."""
    some = slice(None, None, max(1, len(points) // 2000))
    before, after = (
        NearestNeighbors().fit(each).kneighbors(each[some], NEIGHBORS + 1, False)[:, 1:]
        for each in (points, mapped)
    )
    return (before[:, :, None] == after[:, None]).sum() / before.size


def ours(path):
    return np.array(command("cluster", path, "-k", 1, "--scale", "none", "--map")["map"])


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def run(random, _):
    columns = "Data", "Program", "Seconds", "Times as long as ours", "Neighbors kept"
    heading("t-SNE, with each program's defaults. Ours is the whole command", *columns)
    sets = load_digits().data, *(make_points(random, "blobs", n, 30, 8) for n in (10**4, 10**5))
    with tempfile.TemporaryDirectory() as folder:
        np.save(path := Path(folder, "points.npy"), sets[0][:100])
        ours(path)  # which loads the kernels
        for points in sets:
            np.save(path, points)
            name, (mine, mapped) = "{:,} × {}".format(*points.shape), timed(partial(ours, path))
            line(name, "Centroid Lab", f"{mine:.2f}", "", f"{neighbors_kept(points, mapped):.3f}")
            for peer, (module, options, most) in PEERS.items():
                if len(points) > most:
                    continue
                try:
                    model = importlib.import_module(module).TSNE(**options)
                except ImportError:
                    line(name, peer, "not installed", "", "")
                    continue
                logging.getLogger("sklearnex").setLevel(logging.ERROR)
                theirs, mapped = timed(partial(model.fit_transform, points))
                kept = neighbors_kept(points, mapped)
                line(name, peer, f"{theirs:.2f}", f"{theirs / mine:.1f}", f"{kept:.3f}")
