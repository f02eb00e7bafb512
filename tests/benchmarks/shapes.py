"""Fresh data with a known answer: separated groups, discrete groups, and no groups at all."""

import csv
import gzip

import numpy as np
from scipy.spatial.distance import pdist

from tests.benchmarks.figures import FIGURES


def labeled_sets(folder, keep=lambda row: True):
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


def _classes(random, n, k):
    shares = 2.5 ** random.random(k)
    return random.choice(k, n, p=shares / shares.sum())


def _profiles(random, k, d, levels):
    """k rows of d whole numbers below `levels`: the most widely spaced of 20 draws."""
    return max(random.integers(levels, size=(20, k, d)), key=lambda rows: pdist(rows).min())


def yes_no(random, n, d, k):
    """(points, labels): each group has a pattern of answers, of which 5 to 22 % are flipped."""
    labels, flipped = _classes(random, n, k), random.random((n, d)) < random.uniform(0.05, 0.22)
    return 1.0 * (_profiles(random, k, d, 2)[labels] ^ flipped), labels


def _some_yes_no(random, n, fewest, most):
    d = int(random.integers(fewest, most + 1))
    return yes_no(random, n, d, int(random.integers(2, min(d, 6))))


def _with_rare_answers(random, n):
    points, labels = _some_yes_no(random, n, 5, 14)
    rare = random.random((n, 4)) < random.uniform(0.01, 0.1, 4)
    return np.c_[points, rare], labels


def _ratings(random, n):
    steps, d, k = random.integers(3, 8), random.integers(2, 13), random.integers(2, 5)
    labels, noise = _classes(random, n, k), random.normal(0, random.uniform(0.13, 0.22), (n, d))
    means = 0.1 + 0.4 * _profiles(random, k, d, 3)
    return np.round((means[labels] + noise).clip(0, 1) * (steps - 1)), labels


def _counts(random, n):
    d, k = random.integers(3, 13), random.integers(2, 5)
    labels, rates = _classes(random, n, k), [random.uniform(0.1, 0.8), random.uniform(2.5, 6)]
    return 1.0 * random.poisson(np.take(rates, _profiles(random, k, d, 2))[labels]), labels


def _one_hot(random, n):
    d, levels, k = random.integers(3, 9), random.integers(3, 6), random.integers(2, 5)
    labels, is_usual = _classes(random, n, k), random.random((n, d)) < random.uniform(0.6, 0.85)
    usual, others = _profiles(random, k, d, levels)[labels], random.integers(levels, size=(n, d))
    return np.eye(levels)[np.where(is_usual, usual, others)].reshape(n, -1), labels


def _rounded_groups(random, n):
    d, k = random.integers(2, 6), random.integers(2, 7)
    labels, centers = _classes(random, n, k), spaced_centers(random, k, d, random.uniform(4, 7))
    points = centers[labels] + random.normal(size=(n, d))
    return np.round(points / random.uniform(0.4, 2.2)), labels


def _mixed(random, n):
    points, labels = _some_yes_no(random, n, 3, 12)
    means = random.normal(0, random.choice([0, 1, 2.5]), (labels.max() + 1, random.integers(1, 3)))
    measured = random.normal(means[labels]) * random.uniform(0.2, 0.6)
    return np.c_[points, measured], labels


def rounded_figure(random, n, name, steps):
    """(points, labels): a figure on a grid with `steps` steps along its longer side."""
    points, labels = FIGURES[name](random, n)
    return np.round(points * steps / np.ptp(points, axis=0).max()), labels


DISCRETE = {
    "yes/no, 3 to 7 columns": lambda r, n: _some_yes_no(r, n, 3, 7),
    "yes/no, 8 to 12 columns": lambda r, n: _some_yes_no(r, n, 8, 12),
    "yes/no, 13 to 30 columns": lambda r, n: _some_yes_no(r, n, 13, 30),
    "yes/no with rare answers": _with_rare_answers,
    "ratings": _ratings,
    "counts": _counts,
    "one-hot": _one_hot,
    "rounded groups": _rounded_groups,
    "yes/no and continuous": _mixed,
    "rounded moons": lambda r, n: rounded_figure(r, max(n, 300), "moons", r.uniform(14, 60)),
    "rounded rings": lambda r, n: rounded_figure(r, max(n, 500), "rings", r.uniform(18, 70)),
}
