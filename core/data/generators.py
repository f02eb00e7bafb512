"""The gallery: generated shapes, and the small data sets that come with the app."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..base.arrays import Floats, Integers
from ..base.jobs import slow_imports
from ..base.messages import Message
from ..base.parameters import MAX_SEED, Declared, number
from .column import TEXT, Column, Role, Use
from .customers import customers
from .table import Table


@dataclass(frozen=True)
class Recipe(Declared):
    """An entry of the gallery with the values of its controls."""

    key: str
    size: int = number("Size", 300, (1, 5_000_000), "The number of points.")
    noise: float = number("Noise", 0.0, (0, 10), "How far the points scatter around the shape.")
    seed: int = number("Seed", 0, (0, MAX_SEED), "Another seed draws other points.")
    groups: int = number("Groups", 3, (1, 100), "The number of groups to draw.")


@dataclass(frozen=True)
class Entry:
    title: str
    about: str
    make: Callable[[Recipe], Table]
    recipe: Recipe
    controls: tuple[str, ...] = ("size", "noise", "seed")
    noisiest: float = 0.0  # the far end of the noise slider
    k: int | None = None  # where it is not the number of groups
    scale: str = "none"


def _sample(recipe: Recipe, points: Floats, groups: Integers) -> Table:
    table = Table.of_matrix(GALLERY[recipe.key].title, points, "xyz"[: points.shape[1]])
    return replace(table, groups=groups)


def _gaussians(
    recipe: Recipe, d: int = 2, shares: Floats | None = None, widths: Floats | None = None
) -> tuple[Floats, Integers]:
    """Draw Gaussian blobs. Equal shares give the draws of `make_blobs`, which is slow to import."""
    random = np.random.RandomState(recipe.seed)
    centers = random.uniform(-10, 10, (recipe.groups, d))
    shares = np.ones(recipe.groups) if shares is None else shares
    sizes = (recipe.size * shares // shares.sum()).astype(np.int64)
    sizes[: recipe.size - sizes.sum()] += 1
    spreads = recipe.noise * (np.ones(recipe.groups) if widths is None else widths)
    blobs = [random.normal(c, s, (n, d)) for c, s, n in zip(centers, spreads, sizes, strict=True)]
    order = random.permutation(recipe.size)
    groups = np.repeat(np.arange(recipe.groups), sizes)
    return np.concatenate(blobs).take(order, axis=0), groups[order]


def _blobs(recipe: Recipe) -> Table:
    return _sample(recipe, *_gaussians(recipe))


def _blobs_3d(recipe: Recipe) -> Table:
    return _sample(recipe, *_gaussians(recipe, 3))


def _stretched(recipe: Recipe) -> Table:
    points, groups = _gaussians(recipe)
    return _sample(recipe, points @ np.array([[0.6, -0.6], [-0.4, 0.8]]), groups)


def _unequal(recipe: Recipe) -> Table:
    shares = np.geomspace(1, 1 / 16, recipe.groups)
    return _sample(recipe, *_gaussians(recipe, 2, shares, np.sqrt(shares)))


def _moons(recipe: Recipe) -> Table:
    with slow_imports:
        from sklearn.datasets import make_moons
    return _sample(recipe, *make_moons(recipe.size, noise=recipe.noise, random_state=recipe.seed))


def _circles(recipe: Recipe) -> Table:
    with slow_imports:
        from sklearn.datasets import make_circles
    drawn = make_circles(recipe.size, factor=0.5, noise=recipe.noise, random_state=recipe.seed)
    return _sample(recipe, *drawn)


def _shape(
    draw: Callable[[Floats, Floats, Integers], Sequence[Floats]],
) -> Callable[[Recipe], Table]:
    """Make a generator from `draw`, which maps two uniform numbers and a group to x and y."""

    def make(recipe: Recipe) -> Table:
        random = np.random.default_rng(recipe.seed)
        groups = np.arange(recipe.size) % recipe.groups
        points = np.column_stack(
            draw(random.random(len(groups)), random.random(len(groups)), groups)
        )
        return _sample(recipe, points + random.normal(0, recipe.noise, points.shape), groups)

    return make


def _discs(u: Floats, v: Floats, group: Integers) -> Sequence[Floats]:
    return np.sqrt(u) * np.cos(2 * np.pi * v) + 1.7 * group, np.sqrt(u) * np.sin(2 * np.pi * v)


def _spirals(u: Floats, _: Floats, group: Integers) -> Sequence[Floats]:
    radius = np.sqrt(0.02 + 0.98 * u)  # which spaces the points evenly along the arm
    angle = 3 * np.pi * radius + np.pi * group
    return radius * np.cos(angle), radius * np.sin(angle)


def _densities(recipe: Recipe) -> Table:
    """Draw two tight groups close together, and a loose one beside them."""
    random, groups = np.random.default_rng(recipe.seed), np.arange(recipe.size) % 3
    centers, widths = np.array([[0, 0.45], [0, -0.45], [6, 0]]), np.array([[0.12], [0.12], [1.3]])
    offsets = recipe.noise * widths[groups] * random.normal(size=(recipe.size, 2))
    return _sample(recipe, centers[groups] + offsets, groups)


def _shapes_in_noise(recipe: Recipe) -> Table:
    """Draw a ring, a wave and a disc. One point in eight is uniform noise, in group -1."""
    random = np.random.default_rng(recipe.seed)
    groups = np.array([0, 1, 2, 0, 1, 0, 1, -1])[np.arange(recipe.size) % 8]
    u, v = random.random((2, recipe.size))
    circle = np.array([np.cos(2 * np.pi * u), np.sin(2 * np.pi * u)])
    ring, disc = 1.5 * circle + [[2.5], [5]], 0.6 * np.sqrt(v) * circle + [[7.5], [5]]
    wave, noise = np.array([1 + 8 * u, 1.5 + 0.6 * np.sin(4 * np.pi * u)]), [10 * u, 7.5 * v]
    points = np.array([ring, wave, disc, noise])[groups, :, np.arange(recipe.size)]
    return _sample(recipe, points + random.normal(0, recipe.noise, points.shape), groups)


def _ellipses(recipe: Recipe) -> Table:
    """Draw two long Gaussians that cross, and a wider one that touches them."""
    random, groups = np.random.default_rng(recipe.seed), np.arange(recipe.size) % 3
    centers, turns = np.array([0, 0.5 + 0.5j, 5.5 - 0.5j]), np.exp([0.6j, -0.9j, 1.4j])
    along, across = random.normal(size=(2, recipe.size))
    lengths, widths = np.array([[2.4, 2.0, 1.3], [1, 1, 2]])[:, groups]
    points = centers[groups] + turns[groups] * (
        lengths * along + recipe.noise * widths * across * 1j
    )
    return _sample(recipe, np.column_stack([points.real, points.imag]), groups)


def _seven(recipe: Recipe) -> Table:
    rows = [(1, 1, 1), (6, 6, 6), (7, 7, 7), (3, 2, 2), (6, 8, 8), (2, 1, 1), (2, 3, 3)]
    table = _sample(recipe, np.array(rows, float), np.array([0, 1, 1, 0, 1, 0, 0]))
    x, y, z = table.columns
    return replace(
        table, columns=(x, y, z.with_role(Role.NUMBER, Message("column_spare"), Use.DESCRIBE))
    )


def _customers(recipe: Recipe) -> Table:
    return customers(GALLERY[recipe.key].title, recipe.seed)


def _bundled(label: str) -> Callable[[Recipe], Table]:
    def make(recipe: Recipe) -> Table:
        with slow_imports:
            from sklearn import datasets
        data = getattr(datasets, f"load_{recipe.key}")()
        table = Table.of_matrix(GALLERY[recipe.key].title, data.data, data.feature_names)
        cells = np.array([str(name) for name in data.target_names], TEXT)[data.target]
        classes = Column(label, None, cells, Message("column_classes"), Role.TEXT, Use.IGNORE)
        return replace(table, columns=(*table.columns, classes), groups=data.target)

    return make


_ALL = ("size", "noise", "seed", "groups")
_ENTRIES = (
    Entry("Blobs", "Round groups: k-means at its best", _blobs, Recipe("blobs", 300, 0.6), _ALL, 3),
    Entry("Moons", "Two interlocking arcs", _moons, Recipe("moons", 300, 0.05, 0, 2), noisiest=0.4),
    Entry(
        "Circles", "A ring in a ring", _circles, Recipe("circles", 300, 0.05, 0, 2), noisiest=0.3
    ),
    Entry(
        "Overlapping discs",
        "Two uniform discs that overlap",
        _shape(_discs),
        Recipe("discs", 600, groups=2),
        noisiest=0.5,
    ),
    Entry(
        "Uniform square",
        "No clusters at all",
        _shape(lambda u, v, _: (u, v)),
        Recipe("square", 600, groups=1),
        noisiest=0.3,
        k=2,
    ),
    Entry(
        "Spirals",
        "Two arms wound together",
        _shape(_spirals),
        Recipe("spirals", 800, 0.02, groups=2),
        noisiest=0.15,
    ),
    Entry(
        "Stretched blobs",
        "Long groups that lie side by side",
        _stretched,
        Recipe("stretched", 600, 1.0, 170),
        _ALL,
        3,
    ),
    Entry(
        "Unequal blobs",
        "One large group and smaller ones",
        _unequal,
        Recipe("unequal", 600, 2.0, 2),
        _ALL,
        4,
    ),
    Entry(
        "Unequal density",
        "Two tight groups and a loose one: no single ε suits them all",
        _densities,
        Recipe("densities", 600, 1.0),
        noisiest=3,
    ),
    Entry(
        "Shapes in noise",
        "A ring, a wave and a disc among stray points: for methods that follow density",
        _shapes_in_noise,
        Recipe("noisy_shapes", 1000, 0.08),
        noisiest=0.5,
    ),
    Entry(
        "Overlapping ellipses",
        "Long groups that cross: a Gaussian mixture at its best",
        _ellipses,
        Recipe("ellipses", 600, 0.35),
        noisiest=1.5,
    ),
    Entry("3-D blobs", "Groups in space", _blobs_3d, Recipe("blobs3d", 600, 1.3, 3, 4), _ALL, 4),
    Entry("Seven points", "Few enough to work by hand", _seven, Recipe("seven", groups=2), ()),
    Entry("Iris", "150 flowers, 4 measurements", _bundled("species"), Recipe("iris"), ()),
    Entry(
        "Wine",
        "178 wines, 13 chemical measurements",
        _bundled("cultivar"),
        Recipe("wine"),
        (),
        scale="standard",
    ),
    Entry(
        "Digits",
        "1,797 handwritten digits, 64 pixels",
        _bundled("digit"),
        Recipe("digits", groups=10),
        (),
    ),
    Entry(
        "Customers",
        "300 made-up customers, with names, gaps and very different scales",
        _customers,
        Recipe("customers", groups=1),  # as in a real table, no classes are known
        (),
        k=4,
        scale="standard",
    ),
)
GALLERY = {entry.recipe.key: entry for entry in _ENTRIES}


def generate(recipe: Recipe) -> Table:
    return GALLERY[recipe.key].make(recipe)


def blank_table() -> Table:
    return Table.of_matrix("Your own points", np.empty((0, 2)), "xy")
