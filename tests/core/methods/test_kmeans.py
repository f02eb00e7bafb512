"""Starts, restarts and numbering, mostly through the `cluster` command."""

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, make_blobs

from core.base.jobs import finish
from core.data.distinct import count_distinct_rows
from core.methods.lloyd.fit import kmeans
from core.methods.lloyd.half_steps import HalfStep
from core.methods.lloyd.iterations import labels_at
from core.methods.lloyd.params import LloydParams
from core.methods.lloyd.seed_distances import SeedDistances
from core.methods.lloyd.seeding import SEEDINGS
from core.model.settings import Settings

RAW = ("--scale", "none")


def frames_of(points, placed=None, **settings):
    items = kmeans(points, Settings(**settings).params, settings.get("seed", 0), placed)
    return [item for item in items if isinstance(item, HalfStep)]


def test_iris(command, save):
    answer = command("cluster", save(load_iris().data), "-k", 3, *RAW)
    assert answer["inertia"] == pytest.approx(78.851441426146, rel=1e-12)
    assert answer["sizes"] == [62, 50, 38]


@pytest.mark.parametrize(("k", "inertia"), [(1, 300), (2, 116.065241), (3, 30.674122)])
def test_standardized_blobs(command, save, k, inertia):
    path = save(make_blobs(150, centers=3, cluster_std=0.5, random_state=0)[0])
    assert command("cluster", path, "-k", k)["inertia"] == pytest.approx(inertia, abs=1e-6)


@pytest.mark.parametrize(("k", "inertia"), [(4, 26.332544), (5, 22.308030), (6, 19.074104)])
def test_standardized_blobs_cut_too_finely(command, save, k, inertia):
    path = save(make_blobs(150, centers=3, cluster_std=0.5, random_state=0)[0])
    assert command("cluster", path, "-k", k)["inertia"] <= inertia + 1e-6


@pytest.mark.parametrize(
    ("name", "columns", "k", "inertia"),
    [("offset_epoch_ms", "t_ms,level", 3, 255), ("two_scales", "x,y", 4, 48)],
)
def test_no_digits_are_lost_far_from_zero(command, cases, name, columns, k, inertia):
    answer = command("cluster", cases / f"{name}.csv", "-k", k, "--columns", columns, *RAW)
    assert answer["inertia"] == pytest.approx(inertia, rel=1e-13)


def test_a_placed_start_is_not_improved_on(command, cases):
    path = cases / "rectangle_local_min.csv"
    assert command("cluster", path, "--centers=2,0;2,1", *RAW)["inertia"] == 16
    assert command("cluster", path, "-k", 2, *RAW)["inertia"] == 1


def test_more_clusters_than_distinct_rows_is_refused(refusal, cases):
    message = refusal("cluster", cases / "three_distinct.csv", "-k", 5, "--columns", "x,y")
    assert "only 3 distinct rows" in message


def test_identical_rows_make_one_cluster(command, cases):
    answer = command("cluster", cases / "all_same.csv", "-k", 1)
    assert (answer["centers"], answer["inertia"]) == ([[2.5, 2.5]], 0)


def test_a_tie_between_partitions_goes_the_same_way_every_time(command, cases):
    arguments = ("cluster", cases / "square_tie.csv", "-k", 2, "--labels", *RAW)
    answers = [command(*arguments) for _ in range(3)]
    assert answers[0]["inertia"] == 1
    assert answers[0] == answers[1] == answers[2]


def test_flat_columns_count_for_nothing(command, cases):
    path = cases / "constant_columns.csv"
    answer = command("cluster", path, "-k", 2, "--columns", "x,const,almost")
    assert answer["inertia"] == pytest.approx(40 / 27)
    assert answer["centers"][0][1:] == pytest.approx([0.1, 0.3])


@pytest.mark.parametrize("seed", range(20))
def test_twenty_five_groups_are_found_on_every_seed(seed):
    t = np.arange(300) % 25
    points = np.c_[t // 5, t % 5] * 8 + np.random.default_rng(0).normal(size=(300, 2))
    assert frames_of(points, k=25, seed=seed)[-1].inertia == pytest.approx(549.4132552)


@pytest.mark.parametrize("init", SEEDINGS)
@pytest.mark.parametrize("seed", range(5))
def test_renumbering_keeps_every_frame_true_on_data_full_of_ties(init, seed):
    points = np.random.default_rng(seed).integers(0, 4, (60, 2)).astype(float)
    frames = frames_of(points, k=7, init=init, seed=seed)
    assert list(frames[-1].sizes) == sorted(frames[-1].sizes, reverse=True)
    assert frames[-1].sizes.all()
    for index, frame in enumerate(frames[1:], 1):
        labels = labels_at(points, frames, index)
        assert np.array_equal(np.bincount(labels, minlength=7), frame.sizes)
        assert ((points - frame.centers[labels]) ** 2).sum() == pytest.approx(frame.inertia)


@pytest.mark.parametrize("init", ["kmeans++", "rows", "farthest"])
def test_starts_from_rows_never_pick_twins(init):
    points = np.repeat(np.arange(6.0), [500, 1, 1, 1, 1, 1])[:, None]
    start = list(SEEDINGS[init](points, 6, np.random.default_rng(0)))
    assert sorted(np.ravel(start)) == [0, 1, 2, 3, 4, 5]


def test_farthest_first_takes_the_farthest_row():
    points = np.random.default_rng(0).normal(size=(3000, 5))
    start = np.array(list(SEEDINGS["farthest"](points, 4, np.random.default_rng(1))))
    for count in (1, 2, 3):
        gaps = ((points[:, None] - start[:count]) ** 2).sum(axis=2).min(axis=1)
        assert np.array_equal(start[count], points[gaps.argmax()])


def test_a_random_partition_starts_near_the_middle():
    points = np.random.default_rng(0).random((3000, 2))
    start = np.array(list(SEEDINGS["partition"](points, 3, np.random.default_rng(0))))
    assert start.mean(axis=0) == pytest.approx(points.mean(axis=0))
    assert 0 < np.ptp(start, axis=0).max() < 0.05


def test_candidates_are_drawn_in_proportion_to_squared_distance():
    points = np.zeros((3000, 1))
    points[[5, 1500, 2999], 0] = [1, 2, 3]
    cover, random = SeedDistances(points), np.random.default_rng(0)
    cover.add(np.zeros(1))
    drawn = np.concatenate([cover.draw(random) for _ in range(1000)])
    shares = np.bincount(drawn)[[5, 1500, 2999]] / len(drawn)
    assert shares == pytest.approx(np.array([1, 4, 9]) / 14, abs=0.02)


def test_empty_slots_are_filled_after_the_placed_centers(case):
    points = case("grid25")[0]
    start = frames_of(points, np.array([[100.0, 100.0]]), k=4)[0].centers
    assert start[0].tolist() == [100, 100]
    assert all((points == center).all(axis=1).any() for center in start[1:])


def test_negative_zero_is_not_another_row():
    assert finish(count_distinct_rows(np.array([[0.0], [-0.0], [1.0]]), 3)) == 2


def test_a_thousand_clusters():
    points = np.random.default_rng(0).random((3000, 2))
    last = frames_of(points, k=1000, search="once")[-1]
    assert (len(last.sizes), last.sizes.min(), last.sizes.sum()) == (1000, 1, 3000)


@pytest.mark.parametrize("smallest", [12_000, 40])
def test_the_search_mends_a_bad_start_on_many_rows(smallest):
    means = 30.0 * np.array([(x, y) for x in range(5) for y in range(4)])
    means[-1] = 2000
    truth = np.repeat(np.arange(20), [12_000] * 19 + [smallest])
    points = means[truth] + np.random.default_rng(0).normal(size=(len(truth), 2))
    start = np.r_[means[3:], means[8:11] + 0.5]
    run = kmeans(points, LloydParams(k=20), 0, start, improves=True)
    last = [item for item in run if isinstance(item, HalfStep)][-1]
    groups = [points[truth == group] for group in range(20)]
    assert sorted(last.sizes) == sorted(map(len, groups))
    assert last.inertia == pytest.approx(sum(len(g) * g.var(axis=0).sum() for g in groups))


@pytest.mark.parametrize("seed", range(5, 13))
def test_with_fewer_clusters_than_groups_it_is_no_worse_than_ten_restarts(seed, command, save):
    random = np.random.default_rng(seed)
    points = random.uniform(-10, 10, (7, 8))[random.integers(7, size=20_000)]
    points += random.normal(size=points.shape)
    for k in (2, 3, 4):
        theirs = KMeans(k, n_init=10, random_state=0).fit(points).inertia_
        assert (
            command("cluster", save(points), "-k", k, "--scale", "none")["inertia"] < 1.001 * theirs
        )
