"""A table on which every method must agree, and the options that lead each to a given result."""

import numpy as np

from core.methods.table import METHODS

SIZES, MIDDLES = [30, 20, 10], [0, 50, 100]
TRUTH = np.repeat([0, 1, 2], SIZES)
_ROWS = np.random.default_rng(5).normal(size=(60, 2)) + np.take(MIDDLES, TRUTH)[:, None]
GROUPS = "x,y\n" + "".join(f"{x:.3f},{y:.3f}\n" for x, y in _ROWS)
POINTS = np.loadtxt(GROUPS.splitlines()[1:], delimiter=",")
# How a method without k makes one cluster, and how one with noise makes nothing else.
ONE_CLUSTER = {"gaps": {"gap": 100.0}, "dbscan": {"eps": 1000.0}, "hdbscan": {"min_samples": 40}}
ALL_NOISE = {
    "gaps": {"least": 100},
    "dbscan": {"min_samples": 100},
    "hdbscan": {"min_cluster_size": 100},
}


def settings_for(method, result="groups"):
    if result == "noise":
        return {"method": method} | ALL_NOISE[method]
    if METHODS[method].has_k:
        return {"method": method, "k": 3 if result == "groups" else 1}
    return {"method": method} | ({} if result == "groups" else ONE_CLUSTER[method])


def flags_for(*which):
    pairs = settings_for(*which).items()
    return [f"-k{v}" if name == "k" else f"--{name.replace('_', '-')}={v}" for name, v in pairs]
