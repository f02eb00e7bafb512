"""The best search, many starts and the start map."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, make_blobs

from core.algorithms.frames import Ending, Frame, Phase
from core.algorithms.kmeans import kmeans
from core.algorithms.lloyd import labels_at, lloyd
from core.analysis.start_map import SIZE, StartMap, map_starts, starts_at
from core.analysis.starts import STARTS, Tally, overlaps, try_starts
from core.data.preparation import prepare
from core.data.projection import Kind, View, project
from core.data.table import Table
from core.jobs import finish
from core.parameters import Settings
from tests.benchmarks.shapes import spaced_centers


def frames_of(points, placed=None, improves=False, **settings):
    items = kmeans(points, Settings(**settings), placed, improves=improves)
    return [item for item in items if isinstance(item, Frame)]


def test_iris_on_every_seed():
    found = [frames_of(load_iris().data, seed=seed)[-1].inertia for seed in range(40)]
    assert found == pytest.approx([78.851441] * 40)


@pytest.mark.parametrize("n", [600, 6000])
@pytest.mark.parametrize("seed", range(3))
def test_the_search_only_falls_and_ends_on_a_fixed_point_at_the_true_groups(n, seed):
    truth = np.arange(n) % 40
    points = 7.0 * np.c_[truth // 8, truth % 8] + np.random.default_rng(seed).normal(size=(n, 2))
    frames = frames_of(points, k=40, init="rows", seed=seed)
    assert Phase.JUMP in [frame.phase for frame in frames]
    assert [frame.ending for frame in frames] == [None] * (len(frames) - 1) + [Ending.CONVERGED]
    assert all(b.inertia <= a.inertia * (1 + 1e-12) for a, b in pairwise(frames[1:]))
    for index, frame in enumerate(frames[1:], 1):
        labels = labels_at(points, frames, index)
        assert ((points - frame.centers[labels]) ** 2).sum() == pytest.approx(frame.inertia)
    means = np.array([points[labels == cluster].mean(axis=0) for cluster in range(40)])
    assert frames[-1].centers == pytest.approx(means)
    ideal = KMeans(40, init=[points[truth == g].mean(axis=0) for g in range(40)], n_init=1).fit(
        points
    )
    assert frames[-1].inertia <= ideal.inertia_ * 1.0001


@pytest.mark.parametrize("d", [8, 30])
def test_small_groups_are_found_among_large_ones_with_many_columns(d):
    random = np.random.default_rng(d)
    truth = np.repeat(np.arange(60), (20 * 10 ** random.random(60)).astype(int))
    points = spaced_centers(random, 60, d, 6)[truth] + random.normal(size=(len(truth), d))
    ideal = KMeans(60, init=[points[truth == g].mean(axis=0) for g in range(60)], n_init=1).fit(
        points
    )
    assert frames_of(points, k=60)[-1].inertia <= ideal.inertia_ * 1.001


def test_improve_goes_on_from_the_end_of_a_placed_run(case):
    points, start = case("rectangle_local_min")[0], np.array([[2, 0], [2, 1.0]])
    plain, improved = frames_of(points, start, k=2), frames_of(points, start, True, k=2)
    assert [f.inertia for f in improved[1 : len(plain)]] == [f.inertia for f in plain[1:]]
    assert (plain[-1].inertia, improved[-1].inertia) == (16, 1)


def test_a_changed_iteration_limit_is_obeyed():
    last = frames_of(np.random.default_rng(0).random((900, 2)), k=9, max_iter=2)[-1]
    assert (last.iteration, last.ending) == (2, Ending.LIMIT)


def tally_of(points, k):
    return [item for item in try_starts(points, Settings(k=k)) if isinstance(item, Tally)][-1]


def test_outcomes_are_partitions_whatever_their_numbering(case):
    tally = tally_of(case("rectangle_local_min")[0], 2)
    assert [outcome.inertia for outcome in tally.outcomes] == [1, 16]
    assert tally.tried.tolist() == [STARTS // 4] * 4
    assert tally.outcomes[0].counts[3] == STARTS // 4  # farthest first cannot miss here


def test_clear_groups_are_steady_and_a_cloud_is_not():
    clear = tally_of(make_blobs(200, centers=[[0, 0], [9, 9]], random_state=0)[0], 2)
    cloud = tally_of(np.random.default_rng(0).normal(size=(400, 2)), 3)
    assert (len(clear.outcomes), clear.steadiness.min()) == (1, pytest.approx(1))
    assert len(cloud.outcomes) > 3
    assert cloud.steadiness.mean() < 0.8


def test_overlaps_agree_with_the_pairwise_definition():
    a, b = np.random.default_rng(0).integers(4, size=(2, 50)).astype(np.int16)
    together_a, together_b = a == a[:, None], b == b[:, None]
    expected = (together_a & together_b).sum(axis=1) / (together_a | together_b).sum(axis=1)
    assert overlaps(a, b, 4) == pytest.approx(expected)


@pytest.mark.parametrize(("d", "kind"), [(2, Kind.COLUMNS), (5, Kind.PCA)])
def test_the_map_sharpens_and_each_cell_is_a_true_run(d, kind):
    points = make_blobs(200, d, centers=6, random_state=1)[0]
    table = Table.of_matrix("test", points, "abcde"[:d])
    projection = project(finish(prepare(table, table.default_slots, "none", "median")), View(kind))
    maps = [m for m in map_starts(projection, points[:4], 2) if isinstance(m, StartMap)]
    assert [found.stride for found in maps] == [8, 4, 2, 1]
    found, partitions = maps[-1], {}
    for y, x in np.random.default_rng(0).integers(SIZE, size=(150, 2)):
        spot = found.area[0] + (np.array([x, y]) + 0.5) / SIZE * np.ptp(found.area, axis=0)
        last = list(lloyd(points, starts_at(projection, points[:4], 2, spot[None])[0], 300))[-1]
        assert found.inertia[found.outcomes[y, x]] == pytest.approx(last.inertia)
        partitions.setdefault(round(last.inertia, 6), set()).add(found.outcomes[y, x])
    assert len(partitions) > 1
    assert all(len(numbers) == 1 for numbers in partitions.values())
