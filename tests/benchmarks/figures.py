"""Fresh shapes that k-means cannot separate, with their true labels. Noise has the label -1."""

import numpy as np
from sklearn import datasets


def _join(random, parts, noise=0.0):
    points = np.concatenate(parts)
    labels = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    low, high = points.min(axis=0), points.max(axis=0)
    size = int(noise * len(points)), points.shape[1]
    extra = random.uniform(low - 0.05 * (high - low), high + 0.05 * (high - low), size)
    return np.r_[points, extra], np.r_[labels, np.full(len(extra), -1)]


def _curve(random, n, width, path):
    return np.column_stack(path(random.random(n))) + random.normal(0, width, (n, 2))


def _arc(random, n, radius, width, at=(0, 0), turn=(0, 1)):
    angle = 2 * np.pi * random.uniform(*turn, n)
    return radius * np.c_[np.cos(angle), np.sin(angle)] + at + random.normal(0, width, (n, 2))


def _blob(random, n, at, spread=1.0):
    return random.normal(size=(n, len(at))) * spread + at


def _box(random, n, low, high):
    return random.uniform(low, high, (n, len(low)))


def rings(r, n, noise=0.0):
    return _join(r, [_arc(r, n // 3, radius, 0.09) for radius in (1, 2, 3)], noise)


def waves(r, n, noise=0.0):
    paths = (lambda t, y=y: (8 * t, np.abs(8 * t % 2 - 1) + y) for y in (0, 1.4, 2.8))
    return _join(r, [_curve(r, n // 3, 0.08, path) for path in paths], noise)


def spirals(r, n):
    def arm(t, phase):
        radius = np.sqrt(0.05 + t)
        return radius * np.cos(8 * radius + phase), radius * np.sin(8 * radius + phase)

    return _join(r, [_curve(r, n // 2, 0.025, lambda t, p=p: arm(t, p)) for p in (0, np.pi)])


def letters(r, n, noise=0.1):
    parts = [
        _arc(r, n // 4, 2, 0.17, (2, 2), (0.15, 0.85)),
        _box(r, n // 10, (1.4, 1.4), (2.6, 2.6)),
        _box(r, n // 5, (4.3, -0.5), (5.1, 4.5)),
        _curve(r, n // 4, 0.16, lambda t: (7 + np.sin(7 * t), 5 * t - 0.5)),
        _box(r, n // 5, (0, -2), (8, -1.2)),
    ]
    points, labels = _join(r, parts, noise)
    thread = _curve(r, n // 50, 0.02, lambda t: (9 * t, 2 + np.sin(9 * t)))
    return np.r_[points, thread], np.r_[labels, np.full(len(thread), -1)]


def face(r, n):
    eyes = [_blob(r, n // 10, (x, 1), 0.15) for x in (-1, 1)]
    return _join(
        r, [*eyes, _arc(r, n // 4, 1.6, 0.06, turn=(0.58, 0.92)), _arc(r, n // 2, 3, 0.08)]
    )


def bridged(r, n):
    points, labels = _join(
        r, [_blob(r, n // 3, (0, 0)), _blob(r, n // 3, (9, 0)), _box(r, n // 3, (-3, 6), (12, 7))]
    )
    bridge = _curve(r, n // 25, 0.05, lambda t: (9 * t, 0 * t))
    return np.r_[points, bridge], np.r_[labels, np.full(len(bridge), -1)]


def outliers(r, n):
    points, labels = datasets.make_moons(n, noise=0.06, random_state=r.integers(1 << 30))
    far = np.repeat(r.normal(0, 4, (4, 2)), [1, 2, 3, 4], axis=0) + r.normal(0, 0.05, (10, 2))
    return np.r_[points, far], np.r_[labels, [-1] * 10]


def scattered(r, n, k, stretch):
    from tests.benchmarks.shapes import rotation, spaced_centers

    sizes = (n / k * 3 ** r.uniform(-1, 0.5, k)).astype(int)
    spreads = r.uniform(0.5, 1.2, (k, 1)) * [1, 1 / stretch]
    parts = zip(sizes, spaced_centers(r, k, 2, 4.8), spreads, strict=True)
    return _join(
        r, [_blob(r, size, (0, 0), spread) @ rotation(r, 2) + at for size, at, spread in parts]
    )


def _rays(r, n, count, gap):
    angles = 2 * np.pi * np.arange(count) / count
    paths = (lambda t, a=a: ((t + gap) * np.cos(a), (t + gap) * np.sin(a)) for a in angles)
    return _join(r, [_curve(r, n // count, 0.03, path) for path in paths])


FIGURES = {
    "moons": lambda r, n: datasets.make_moons(n, noise=0.09, random_state=r.integers(1 << 30)),
    "rings": rings,
    "rings in noise": lambda r, n: rings(r, n, 0.12),
    "zigzags": waves,
    "zigzags in noise": lambda r, n: waves(r, n, 0.15),
    "spirals": spirals,
    "letters in noise": lambda r, n: letters(r, 3 * n),
    "face": face,
    "bridged": bridged,
    "outliers": outliers,
    "touching": lambda r, n: scattered(r, n, 7, 1),
    "stretched": lambda r, n: scattered(r, n, 6, 4),
    "dense beside sparse": lambda r, n: _join(
        r, [_blob(r, n // 2, (0, 0), 0.25), _blob(r, n // 2, (3.2, 0))]
    ),
    "large beside small": lambda r, n: _join(
        r, [_blob(r, n, (0, 0)), *(_blob(r, n // 14, (4, y), 0.35) for y in (-1.3, 1.3))]
    ),
    "stripes": lambda r, n: _join(r, [_blob(r, n // 2, (0, y), (3, 0.2)) for y in (0, 1.3)]),
    "parabolas": lambda r, n: _join(
        r,
        [
            _curve(r, n // 2, 0.3, lambda t, s=s: (4 * t - 2 + s, s * ((4 * t - 2) ** 2 - 2.6)))
            for s in (1, -1)
        ],
    ),
    "line and blob": lambda r, n: _join(
        r, [_blob(r, n // 5, (0, 1.2), 0.25), _blob(r, n // 2, (0, 0), (4, 0.04))]
    ),
    "cross": lambda r, n: _rays(r, n, 4, 0.02),
    "squares": lambda r, n: _join(
        r, [_box(r, n // 4, (x, y), (x + 1, y + 1)) for x in (0, 1.08) for y in (0, 1.08)]
    ),
    "blobs in 12 columns": lambda r, n: _join(
        r, [_blob(r, n // 5, 3.6 * at) for at in np.eye(12)[:5]]
    ),
}
