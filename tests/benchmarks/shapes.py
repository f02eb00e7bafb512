"""Fresh data with a known answer: separated groups, and data with no groups at all."""

import csv
import gzip

import numpy as np


def labelled_sets(folder, keep=lambda row: True):
    """Yield (index row, points, labels) from a folder whose files have columns x1..xd,label."""
    with (folder / "index.csv").open(encoding="utf-8") as index:
        for row in filter(keep, csv.DictReader(index)):
            path = folder / row["file"]
            with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as file:
                table = np.loadtxt(file, delimiter=",", skiprows=1)
            yield row, np.ascontiguousarray(table[:, :-1]), table[:, -1].astype(int)


def rotation(random, d):
    return np.linalg.qr(random.normal(size=(d, d)))[0]


def spaced_centers(random, k, d, gap):
    """Random centers, packed about as tightly as a least distance of `gap` allows."""
    centers, side = np.zeros((1, d)), gap * k ** (1 / d) * 2 / (1 + d**0.5)
    while len(centers) < k:
        center = random.uniform(-side / 2, side / 2, d)
        if np.linalg.norm(centers - center, axis=1).min() >= gap:
            centers = np.r_[centers, [center]]
        side *= 1.002
    return centers


GROUP_KINDS = ("round", "unequal", "stretched", "noisy", "many")


def groups(random, kind, k=None):
    """(points, k): groups of unit spread whose centers are at least 6 to 10 apart."""
    d = int(random.choice([2, 2, 3, 4, 6, 10, 20, 30]))
    k = k or int(random.integers(13, 41) if kind == "many" else random.integers(2, 11))
    sizes = np.full(k, random.integers(30, 200))
    if kind == "unequal":
        sizes = (40 * 8 ** random.random(k)).astype(int)
    parts = []
    for center, size in zip(
        spaced_centers(random, k, d, random.uniform(6, 10)), sizes, strict=True
    ):
        part = random.normal(size=(size, d))
        if kind == "stretched":
            part = part * random.uniform(0.3, 1.4, d) @ rotation(random, d)
        parts.append(center + part * (random.uniform(0.6, 1.1) if kind == "unequal" else 1))
    points = np.concatenate(parts)
    if kind == "noisy":
        noise = random.uniform(points.min(axis=0), points.max(axis=0), (len(points) // 20, d))
        points = np.r_[points, noise]
    return points, k


def _ball(random, n, d):
    directions = random.normal(size=(n, d))
    return (
        directions / np.linalg.norm(directions, axis=1)[:, None] * random.random((n, 1)) ** (1 / d)
    )


STRUCTURELESS = {
    "square": lambda r, n, d: r.random((n, d)),
    "disc": _ball,
    "strip": lambda r, n, d: r.random((n, d)) * np.r_[8, np.ones(d - 1)] @ rotation(r, d),
    "round": lambda r, n, d: r.normal(size=(n, d)),
    "long": lambda r, n, d: r.normal(size=(n, d)) * 6 ** r.random(d) @ rotation(r, d),
    "skewed": lambda r, n, d: r.lognormal(0, r.uniform(0.4, 1.2), (n, d)),
    "exponential": lambda r, n, d: r.exponential(size=(n, d)),
    "heavy": lambda r, n, d: r.standard_t(3, (n, d)),
    "answers": lambda r, n, d: r.integers(1, 6, (n, d)).astype(float),
    "leaning": lambda r, n, d: 1.0 + r.binomial(4, r.uniform(0.25, 0.75, d), (n, d)),
    "counts": lambda r, n, d: r.poisson(r.uniform(0.5, 6, d), (n, d)).astype(float),
    "yes-no": lambda r, n, d: (r.random((n, d)) < r.uniform(0.2, 0.8, d)).astype(float),
}


def structureless(random, kind):
    n, d = int(60 * 50 ** random.random()), int(random.choice([2, 2, 3, 4, 6, 10, 20, 30]))
    points = STRUCTURELESS[kind](random, n, d)
    return points / points.std(axis=0) if random.random() < 0.5 else points
