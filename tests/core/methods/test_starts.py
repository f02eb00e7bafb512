"""The best search, many starts and the start map."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, make_blobs

from core.base.jobs import finish
from core.data.preparation.prepare import prepare
from core.data.projections.projection import View, ViewKind, project
from core.data.table import Table
from core.methods.kmeans.many_starts import STARTS, StartsSummary, overlaps, try_starts
from core.methods.kmeans.outcomes import Partitions
from core.methods.kmeans.start_map import SIZE, StartMap, map_starts, starts_at
from core.methods.lloyd.fit import kmeans
from core.methods.lloyd.half_steps import Ending, HalfStep, Phase
from core.methods.lloyd.iterations import labels_at, lloyd
from core.methods.lloyd.params import LloydParams
from core.model.settings import Settings
from tests.benchmarks.shapes import spaced_centers


def frames_of(points, placed=None, improves=False, **settings):
    items = kmeans(
        points, Settings(**settings).params, settings.get("seed", 0), placed, improves=improves
    )
    return [item for item in items if isinstance(item, HalfStep)]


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


def space_of(points):
    table = Table.of_matrix("test", points, "abcde"[: points.shape[1]])
    return finish(prepare(table, table.default_features, "none", "median"))


def tally_of(points, k, **settings):
    items = try_starts(space_of(points), Settings(k=k, **settings).params, 0)
    return [item for item in items if isinstance(item, StartsSummary)][-1]


def are_nearly_same(a, b):
    """The definition, on sets of rows."""
    ours, theirs = ([set(np.flatnonzero(x == c)) for c in np.unique(x)] for x in (a, b))
    return len(ours) == len(theirs) and all(
        any(len(one & other) >= 0.9 * len(one | other) for other in theirs) for one in ours
    )


@pytest.mark.parametrize(("n", "k"), [(7, 2), (40, 3), (300, 5)])
def test_grouping_agrees_with_its_definition_as_partitions_are_added(n, k):
    random, partitions = np.random.default_rng(n), Partitions(60, n, k + 1)  # one stays empty
    base, labels = random.integers(k, size=n), partitions.labels
    for share in random.permutation(np.linspace(0, 0.15, 60)):
        changed = np.where(random.random(n) < share, random.integers(k, size=n), base)
        partitions.add(random.permutation(k + 1)[changed], random.integers(30))
        leaders, expected = [], {}
        for index in np.argsort(partitions.inertia, kind="stable"):
            near = [are_nearly_same(labels[index], labels[leader]) for leader in leaders]
            expected[index] = [*near, True].index(True)
            leaders += [] if any(near) else [index]
        outcomes, best = finish(partitions.group())
        assert (dict(enumerate(outcomes)), best.tolist()) == (expected, leaders)
    assert 1 < len(best) < 60


def test_iris_results_that_differ_in_one_row_are_one_outcome():
    found = [outcome.inertia for outcome in tally_of(load_iris().data, 3).outcomes]
    assert found == pytest.approx([78.851, 142.754, 145.453], abs=1e-3)  # and not 78.856


def test_no_two_outcomes_are_nearly_the_same():
    tally = tally_of(make_blobs(3000, centers=4, cluster_std=2.5, random_state=1)[0], 5)
    assert tally.tried.sum() == STARTS
    assert not any(are_nearly_same(a.labels, b.labels) for a, b in combinations(tally.outcomes, 2))


@pytest.mark.parametrize("max_iter", [1, 3, 300])
def test_an_outcome_is_where_scikit_learn_ends_from_its_start(max_iter):
    points = np.random.default_rng(0).random((300, 2))
    for outcome in tally_of(points, 3, max_iter=max_iter).outcomes[:10]:
        fit = KMeans(3, init=outcome.start, n_init=1, max_iter=max_iter, tol=0).fit(points)
        assert outcome.inertia == pytest.approx(fit.inertia_)


def test_outcomes_are_partitions_whatever_their_numbering(case):
    tally = tally_of(case("rectangle_local_min")[0], 2)
    assert [outcome.inertia for outcome in tally.outcomes] == [1, 16]
    assert tally.tried.tolist() == [STARTS // 4] * 4
    assert tally.outcomes[0].counts[3] == STARTS // 4  # farthest first cannot miss here


def test_clear_groups_are_steady_and_a_cloud_is_not():
    clear = tally_of(make_blobs(200, centers=[[0, 0], [9, 9]], random_state=0)[0], 2)
    cloud = tally_of(np.random.default_rng(0).normal(size=(400, 2)), 3)
    assert (len(clear.outcomes), clear.steadiness.min()) == (1, pytest.approx(1))
    assert len(cloud.outcomes) > 2
    assert cloud.steadiness.mean() < 0.8


def test_overlaps_agree_with_the_pairwise_definition():
    a, b = np.random.default_rng(0).integers(4, size=(2, 50)).astype(np.int16)
    together_a, together_b = a == a[:, None], b == b[:, None]
    expected = (together_a & together_b).sum(axis=1) / (together_a | together_b).sum(axis=1)
    assert overlaps(a, b, 4) == pytest.approx(expected)


@pytest.mark.parametrize(("max_iter", "tol"), [(300, 0), (1, 0), (2, 0), (300, 0.8)])
@pytest.mark.parametrize(("d", "kind"), [(2, ViewKind.COLUMNS), (5, ViewKind.PCA)])
def test_the_map_sharpens_and_each_cell_is_a_true_run(d, kind, max_iter, tol):
    points = make_blobs(200, d, centers=6, random_state=1)[0]
    projection, settings = (
        project(space_of(points), View(kind)),
        LloydParams(max_iter=max_iter, tol=tol),
    )
    maps = [m for m in map_starts(projection, points[:4], 2, settings) if isinstance(m, StartMap)]
    assert [found.stride for found in maps] == [8, 4, 2, 1]
    found = maps[-1]

    def run(y, x):
        spot = found.area[0] + (np.array([x, y]) + 0.5) / SIZE * np.ptp(found.area, axis=0)
        start = starts_at(projection, points[:4], 2, spot[None])[0]
        frames = list(lloyd(points, start, max_iter, tol))
        assert found.cell_inertia[y, x] == pytest.approx(frames[-1].inertia)
        return labels_at(points, frames, len(frames) - 1)

    is_best = found.cell_inertia == found.inertia[found.outcomes]
    best = [
        run(*np.argwhere(is_best & (found.outcomes == n))[0]) for n in range(len(found.inertia))
    ]
    assert len(best) > 1
    assert not any(are_nearly_same(a, b) for a, b in combinations(best[:30], 2))
    for y, x in np.random.default_rng(0).integers(SIZE, size=(150, 2)):
        assert are_nearly_same(run(y, x), best[found.outcomes[y, x]])
