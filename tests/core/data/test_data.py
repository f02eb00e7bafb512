"""Generators, scaling, projections and brushes."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import datasets

from core.base.jobs import finish
from core.data import changes
from core.data.columnwise import deviation, rescale, summarize
from core.data.generators import GALLERY, Recipe, generate
from core.data.preparation.prepare import prepare
from core.data.projections.plane import Plane
from core.data.projections.projection import View, ViewKind, project, why_unavailable
from core.data.table import Table


def space_of(points, scale="none", feature_indices=None):
    table = Table.of_matrix("test", points, [f"c{i}" for i in range(points.shape[1])])
    return finish(prepare(table, feature_indices or table.default_features, scale, "median"))


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        (Recipe("blobs", 150, 0.5), datasets.make_blobs(150, cluster_std=0.5, random_state=0)),
        (
            Recipe("blobs", 101, 2.0, 7, 4),
            datasets.make_blobs(101, centers=4, cluster_std=2, random_state=7),
        ),
        (GALLERY["moons"].recipe, datasets.make_moons(300, noise=0.05, random_state=0)),
        (
            GALLERY["circles"].recipe,
            datasets.make_circles(300, factor=0.5, noise=0.05, random_state=0),
        ),
    ],
)
def test_generators_reproduce_scikit_learn(recipe, expected):
    table = generate(recipe)
    assert np.array_equal(table.numbers, expected[0])
    assert np.array_equal(table.groups, expected[1])


@pytest.mark.parametrize("key", [key for key, entry in GALLERY.items() if entry.controls])
@pytest.mark.parametrize("size", [1, 2, 1001])
def test_generators_follow_their_size_noise_and_seed(key, size):
    recipe = replace(GALLERY[key].recipe, size=size, noise=0.1)
    points = generate(recipe).numbers
    assert len(points) == size
    assert np.array_equal(points, generate(recipe).numbers)
    for other in (replace(recipe, seed=recipe.seed + 1), replace(recipe, noise=0.2)):
        assert not np.array_equal(points, generate(other).numbers)


def test_the_seven_points_are_those_of_the_worked_example(case):
    assert np.array_equal(generate(GALLERY["seven"].recipe).numbers, case("seven_points")[0])


@pytest.mark.parametrize("shape", [(1, 1), (513, 2), (60_000, 3), (7, 1500)])
def test_columnwise_arithmetic_agrees_with_numpy(shape):
    matrix = np.random.default_rng(0).normal(1e6, 2, shape)
    summary = summarize(matrix)
    assert np.array_equal(summary.low, matrix.min(axis=0))
    assert np.array_equal(summary.high, matrix.max(axis=0))
    assert summary.mean == pytest.approx(matrix.mean(axis=0), rel=1e-13)
    assert deviation(matrix, summary.mean) == pytest.approx(matrix.std(axis=0))
    assert np.array_equal(
        rescale(matrix, summary.low, summary.high), (matrix - summary.low) / summary.high
    )


def test_robust_scaling_removes_the_unit_of_a_column_that_is_mostly_one_value():
    points = np.r_[np.zeros(20), 1, 3][:, None]
    assert space_of(points * 1000, "robust").points == pytest.approx(
        space_of(points, "robust").points
    )


def test_pca_keeps_its_digits_far_from_zero(case):
    projection = project(space_of(case("offset_epoch_ms")[0]), View(ViewKind.PCA))
    assert projection.coordinates.var(axis=0, ddof=1) == pytest.approx([1111.98282, 0.2585605])


def test_pca_gives_each_axis_its_share():
    projection = project(space_of(datasets.load_iris().data), View(ViewKind.PCA))
    titles = [str(axis.title) for axis in projection.axes]
    assert titles == ["PC1 (92.5% of the variance)", "PC2 (5.3% of the variance)"]


def test_identical_rows_have_no_pca(case):
    space = space_of(case("all_same")[0])
    assert why_unavailable(space, ViewKind.PCA).code == "no_pca"
    assert np.isfinite(project(space, View(ViewKind.PCA)).coordinates).all()


@pytest.mark.parametrize("kind", ViewKind)
def test_a_lifted_spot_lies_under_the_pointer_and_among_the_nearest_rows(kind):
    points, groups = datasets.make_blobs(600, 6, centers=2, cluster_std=0.1, random_state=1)
    plane = Plane(project(space_of(points), View(kind)))
    middle = points[groups == 1].mean(axis=0)
    spot = plane.flatten(plane.projection.place(middle))[:2] + 0.02
    lifted = plane.lift(spot)
    assert plane.flatten(plane.projection.place(lifted))[:2] == pytest.approx(spot)
    assert np.abs(lifted - middle).max() < 0.3


def test_the_nearest_of_many_points_are_found_exactly():
    points = np.random.default_rng(0).normal(size=(90_000, 2))
    spot = np.array([3.5, -3.0])
    found = Plane(project(space_of(points), View(ViewKind.COLUMNS))).nearest_points(spot, 5)
    assert np.array_equal(found, np.argsort(((points - spot) ** 2).sum(axis=1))[:5])


def test_regions_are_true_only_where_the_view_shows_all_clustered_columns():
    points = np.random.default_rng(0).random((30, 3))
    assert project(space_of(points, feature_indices=(0, 2)), View(ViewKind.COLUMNS)).keeps_distances
    assert not project(space_of(points), View(ViewKind.COLUMNS)).keeps_distances
    beside = project(space_of(points, feature_indices=(0, 2)), View(ViewKind.COLUMNS, (0, 1)))
    assert (beside.keeps_distances, beside.unclustered) == (False, ["c1"])
    axis = beside.axes[1]
    assert beside.coordinates[:, 1] * axis.scale + axis.offset == pytest.approx(points[:, 1])


def test_the_eraser_takes_what_lies_along_the_stroke_even_after_another_edit():
    space = space_of(np.array([[0, 0], [5, 0.4], [5, 0.6], [10, 0], [11, 0.0]]))
    erase = changes.erasing(
        project(space, View(ViewKind.COLUMNS)), np.array([[0, 0], [10, 0.0]]), 0.5
    )
    assert erase(space.table).numbers.tolist() == [[5, 0.6], [11, 0]]
    assert len(erase(space.table.with_rows(np.array([[2, 0], [2, 9.0]])))) == 3
