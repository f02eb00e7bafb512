"""Hierarchical clustering against worked examples and scipy."""

import runpy
from itertools import pairwise, permutations

import numpy as np
import pytest
from scipy.cluster import hierarchy

from core.base.jobs import finish
from core.base.matching import adjusted_rand
from core.base.messages import Problem
from core.base.validation import DamageError
from core.data.space import Space
from core.data.table import Table
from core.methods.hierarchical import Hierarchical, fit, model
from core.methods.hierarchical.params import HierarchicalParams

LINKAGES = ("ward", "average", "complete", "single")
each_linkage = pytest.mark.parametrize("linkage", LINKAGES)
R2 = 2**0.5


def fitted(points, k, linkage="ward", previous=None):
    points = np.array(points, float).reshape(len(points), -1)
    names = [f"x{c}" for c in range(points.shape[1])]
    space = Space.as_it_is(Table.of_matrix("", points, names), tuple(range(len(names))), points)
    return finish(Hierarchical().fit(space, HierarchicalParams(k, linkage), 0, None, previous))


def labels_of(*arguments):
    return fitted(*arguments).frames[-1].labels(None)


@pytest.mark.parametrize(
    ("linkage", "heights"),
    [
        ("single", [1, R2, R2, R2, R2, 5]),
        ("complete", [1, R2, R2, 2, 5**0.5, 74**0.5]),
        ("average", [1, R2, R2, 1.707107, 1.971587, 6.862657]),
        ("ward", [1, R2, R2, (10 / 3) ** 0.5, 6.5**0.5, 12.604799]),
    ],
)
def test_the_seven_points(command, cases, linkage, heights):
    flags = "--method=hierarchical", f"--linkage={linkage}", "--columns=x,y", "--scale=none"
    answer = command("cluster", cases / "seven_points.csv", *flags, "-k2", "--labels", "--steps")
    assert answer["heights"] == pytest.approx(heights, abs=1e-6)
    assert answer["labels"] == [1, 2, 2, 1, 2, 1, 1]
    assert [step["height"] for step in answer["steps"]] == answer["heights"][:5]
    assert answer["inertia"] == pytest.approx(89 / 12)


def test_tied_merges_give_one_valid_tree_in_every_order(case):
    points, found = case("methods/linkage_ties")[0], set()
    for order in map(list, permutations(range(4))):
        result = fitted(points[order], 2)
        labels = result.frames[-1].labels(None)[np.argsort(order)]
        found.add((tuple(np.round(result.tree.heights**2, 9)), tuple(labels)))
    assert found in ({((4, 9, 40.5), (0, 0, 1, 1))}, {((4, 12, 37.5), (0, 0, 0, 1))})


def test_a_cut_between_tied_merges_gives_k_clusters_and_says_so(command, cases):
    flags = "--method=hierarchical", "--linkage=single", "--columns=x", "-k3", "--seed=4"
    answer = command("cluster", cases / "methods/linkage_ties.csv", *flags)
    assert answer["sizes"] == [2, 1, 1]
    assert {"cut_at_tie", "option_unused"} <= {note["code"] for note in answer["notes"]}


def test_heights_do_not_invert(case):
    points = case("methods/linkage_inversion")[0]
    assert fitted(points, 2).tree.heights == pytest.approx([10, 108**0.5])
    for linkage in LINKAGES:
        assert sorted(labels_of(points, 2, linkage)) == [0, 0, 1]


@each_linkage
@pytest.mark.parametrize(("n", "d"), [(2, 1), (17, 1), (33, 7), (300, 2), (1500, 3), (1300, 30)])
def test_it_agrees_with_scipy(linkage, n, d):
    random = np.random.default_rng(n)
    points = random.normal(size=(n, d)) + 3 * random.integers(3, size=(n, 1))
    points = np.vstack([points, points[random.integers(n, size=n // 4)]])
    expected, result = hierarchy.linkage(points, linkage), fitted(points, 2, linkage)
    assert result.tree.heights == pytest.approx(expected[n // 4 :, 2], rel=1e-9)
    for frame in result.frames:
        labels = frame.labels(None)
        cut = hierarchy.fcluster(expected, frame.objective * (1 + 1e-9), "distance")
        assert adjusted_rand(labels, cut) == 1
        assert np.array_equal(np.bincount(labels), frame.counts)


@each_linkage
def test_a_chain_as_long_as_the_data(linkage):
    points = np.cumsum(np.linspace(2, 1, 900) ** 1.5)[:, None]
    expected = hierarchy.linkage(points, linkage)[:, 2]
    assert fitted(points, 2, linkage).tree.heights == pytest.approx(expected)


@each_linkage
@pytest.mark.parametrize("d", [2, 6])
def test_neither_row_order_nor_rounding_decides_ties(linkage, d):
    random = np.random.default_rng(d)
    points = random.integers(24 if d == 2 else 3, size=(700, d))
    expected = labels_of(points, 9, linkage)
    for scale, shift in ((1, 0), (0.1, 0.7), (1 / 3, -5.1), (1, 1e15), (1e-200, 0), (1e148, 0)):
        order = random.permutation(len(points))
        assert np.array_equal(labels_of(points[order] * scale + shift, 9, linkage), expected[order])


def test_single_linkage_heights_with_ties():
    points = np.unique(np.random.default_rng(0).integers(40, size=(700, 2)), axis=0)
    expected = hierarchy.linkage(points, "single")[:, 2]
    assert fitted(points, 2, "single").tree.heights == pytest.approx(expected)


@each_linkage
def test_degenerate_tables(linkage):
    assert labels_of([[3, 4]], 1, linkage).tolist() == [0]
    assert labels_of([[3] * 6] * 5, 1, linkage).tolist() == [0] * 5
    assert labels_of([[1, 9], [1, 0], [1, 1]], 2, linkage).tolist() == [1, 0, 0]
    with pytest.raises(Problem, match="only 1 distinct"):
        fitted([[3, 4]] * 5, 2, linkage)


def test_json_has_the_last_hundred_heights_with_zeros_for_equal_rows(command, save):
    many = np.random.default_rng(0).random((150, 4))
    for points in (many, np.repeat([[0.0], [1], [5]], 3, axis=0)):
        answer = command("cluster", save(points), "--method=hierarchical", "-k3", "--scale=none")
        assert answer["heights"] == pytest.approx(hierarchy.linkage(points, "ward")[-100:, 2])


def test_a_merge_renumbers_only_the_smaller_cluster():
    frames = fitted(np.random.default_rng(0).random((400, 2)), 4).frames
    assert [len(frame.counts) for frame in frames] == list(range(44, 3, -1))
    assert sorted(frames[-1].counts, reverse=True) == frames[-1].counts.tolist()
    for before, after in pairwise(frames):
        old, new = before.labels(None), after.labels(None)
        assert np.array_equal(old != new, old == old.max())
        assert before.counts[new[old.argmax()]] >= before.counts[-1]


def test_another_k_uses_the_same_tree():
    points = np.random.default_rng(0).random((1200, 2))
    first = fitted(points, 3)
    assert fitted(points, 1000, "ward", first).tree is first.tree
    assert fitted(points, 3, "single", first).tree is not first.tree


@each_linkage
def test_large_data_uses_representatives_and_says_so(linkage, monkeypatch, command, save):
    monkeypatch.setattr(fit, "exact_limit", lambda *_: 500)
    for module in (fit, model):
        monkeypatch.setattr(module, "REPRESENTATIVES", 200)
    monkeypatch.setattr(model, "MOST_IN_MATRIX", 500)
    random, truth = np.random.default_rng(0), np.repeat([0, 1, 2], [500, 300, 100])
    points, order = random.normal(size=(900, 2)) + 30 * truth[:, None], random.permutation(900)
    assert np.array_equal(
        labels_of(points[order], 8, linkage), labels_of(points, 8, linkage)[order]
    )
    path, flags = save(points), ("--method=hierarchical", f"--linkage={linkage}", "-k3")
    answer = command("cluster", path, *flags, "--labels", "--out", path.with_suffix(".py"))
    assert answer["labels"] == (truth + 1).tolist()
    assert "tree_of_representatives" in [note["code"] for note in answer["notes"]]
    assert adjusted_rand(runpy.run_path(str(path.with_suffix(".py")))["labels"], truth) == 1


@pytest.mark.parametrize(
    "damage",
    [{"boundaries": [1, 1, 2]}, {"heights": [3.0, 2, 1]}, {"leaf_of": [0, 0, 1, 2]}, {"k": 5}],
)
def test_a_damaged_tree_is_refused(damage):
    arrays = {**fitted([0, 2, 4, 7], 2).arrays(), **{n: np.array(v) for n, v in damage.items()}}
    with pytest.raises(DamageError):
        Hierarchical().load(arrays, (), HierarchicalParams(damage.get("k", 2)))
