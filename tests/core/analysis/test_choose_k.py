from itertools import pairwise

import numpy as np
import pytest
from sklearn import datasets

from tests.benchmarks import shapes

RAW = ("--scale", "none")


def test_three_standardized_blobs(command, save):
    path = save(datasets.make_blobs(150, centers=3, cluster_std=0.5, random_state=0)[0])
    answer = command("choose-k", path, "--max-k", 6)
    scores = answer["scores"]
    assert (answer["suggested_k"], answer["also"]) == (3, [])
    assert [score["k"] for score in scores] == [1, 2, 3, 4, 5, 6]
    inertia = np.array([score["inertia"] for score in scores])
    assert inertia[:3] == pytest.approx([300, 116.065241, 30.674122])
    assert (inertia[3:] <= np.array([26.332544, 22.308030, 19.074104]) + 1e-6).all()
    assert scores[2]["silhouette"] == pytest.approx(0.7138042)
    assert [scores[0][name] for name in ("silhouette", "calinski_harabasz", "davies_bouldin")] == [
        None
    ] * 3


@pytest.mark.parametrize("options", [(), ("--max-k", 25), ("--max-k", 40)])
def test_twenty_five_groups_whatever_the_range(command, cases, options):
    answer = command("choose-k", cases / "grid25.csv", "--columns", "x,y", *RAW, *options)
    assert answer["suggested_k"] == 25
    assert answer["scores"][24]["inertia"] == pytest.approx(300)


@pytest.mark.parametrize("kind", shapes.GROUP_KINDS)
def test_separated_groups_are_counted(command, save, kind):
    points, k = shapes.groups(np.random.default_rng(len(kind)), kind)
    assert command("choose-k", save(points), *RAW)["suggested_k"] == k


@pytest.mark.parametrize("kind", shapes.STRUCTURELESS)
def test_no_k_is_named_where_there_are_no_groups_and_inertia_never_rises(command, save, kind):
    answer = command(
        "choose-k", save(shapes.STRUCTURELESS[kind](np.random.default_rng(0), 500, 2)), *RAW
    )
    assert (answer["suggested_k"], answer["also"]) == (None, [])
    assert answer["advice"].startswith(("There may be no groups", "No sharp boundaries."))
    assert all(b["inertia"] <= a["inertia"] for a, b in pairwise(answer["scores"]))


def test_rings_are_not_taken_for_groups(command, save):
    points = datasets.make_circles(600, factor=0.5, noise=0.05, random_state=0)[0]
    assert command("choose-k", save(points))["suggested_k"] is None


def test_iris_is_a_close_call(command, save):
    answer = command("choose-k", save(datasets.load_iris().data), *RAW)
    assert sorted([answer["suggested_k"], *answer["also"]]) == [2, 3]
    assert "close call" in answer["advice"]


def test_groups_within_groups_give_both_levels(command, cases):
    answer = command("choose-k", cases / "two_scales.csv", "--columns", "x,y", *RAW)
    assert (answer["suggested_k"], answer["also"]) == (4, [2])


@pytest.mark.parametrize(
    ("name", "k", "last"),
    [("all_same", None, 1), ("three_distinct", None, 3), ("seven_points", None, 3)],
)
def test_tiny_data(command, cases, name, k, last):
    answer = command("choose-k", cases / f"{name}.csv", "--columns", "x,y")
    assert (answer["suggested_k"], answer["scores"][-1]["k"]) == (k, last)


@pytest.mark.parametrize("unit", [1e-6, 1e6])
def test_advice_does_not_depend_on_the_units(command, save, unit):
    points, k = shapes.groups(np.random.default_rng(3), "round", 4)
    assert command("choose-k", save(points * unit), *RAW)["suggested_k"] == k


def test_a_sampled_silhouette_is_declared(command, save):
    answer = command("choose-k", save(np.random.default_rng(0).random((5001, 2))), "--max-k", 2)
    assert [note["code"] for note in answer["notes"]] == [
        "silhouette_sampled",
        "sweep_stability_sampled",
    ]


def test_a_bad_range_is_refused(refusal, cases):
    assert "max-k" in refusal("choose-k", cases / "grid25.csv", "--max-k", 0)


def test_data_that_is_lumpy_at_every_size_is_not_swept_far(command, save):
    """Each row is a small step from the one before, as along a journey."""
    walk = np.random.default_rng(0).standard_t(2, (3000, 6)).clip(-20, 20).cumsum(axis=0)
    assert len(command("choose-k", save(walk))["scores"]) <= 18
