"""What the advice on k says where groups overlap, have other shapes, or are too few to judge."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score, silhouette_score

from core.analysis.choose_k.records import SweepStep
from core.analysis.choose_k.separate_groups import _measure_gaps, _meet_at_a_step
from core.analysis.choose_k.working_k import advise_by_stability
from core.base.jobs import finish
from core.data.generators import GALLERY, generate

RAW = ("--scale", "none")
MOONS, MOON_LABELS = datasets.make_moons(400, noise=0.05, random_state=0)


def blobs(centers, size=100, spread=1.0):
    return datasets.make_blobs(
        size * len(centers), centers=centers, cluster_std=spread, random_state=1
    )[0]


def gallery(key):
    return generate(GALLERY[key].recipe).numbers


def steps(*figures, gap=0.5):
    """Steps from k = 1, given the stability and the smallest share of each k from 2."""
    made = []
    for k, (stability, share) in enumerate([(1, 1), *figures], 1):
        sizes = np.r_[np.full(k - 1, (1 - share) / max(1, k - 1)), share] * 1000
        made.append(
            SweepStep(np.zeros((k, 1)), sizes, 0, 1, 0, 0, 0, (np.exp(gap), 9), 0, 0, 0, stability)
        )
    return made


@pytest.mark.parametrize(
    ("figures", "k", "text"),
    [
        (
            [(0.6, 0.4), (0.8, 0.3), (0.9, 0.11), (0.7, 0.1), (0.76, 0.06), (0.99, 0.01)],
            4,
            "No sharp boundaries. Of 2 to 7 segments with none tiny, 4 are the most stable, "
            "and the smallest has 11% of the rows; 3 and 6 also work.",
        ),
        ([(0.99, 0.4), (0.8, 0.3)], 3, "Beyond a split in two, 3 segments are the most stable"),
        ([(0.9, 0.4), (0.6, 0.3)], 2, "2 segments are the most stable, and the smallest has 40%"),
        ([(0.4, 0.4), (0.5, 0.3)], 3, "but even they change from sample to sample."),
        ([(0.6, 0.4), (0.5, 0.3)], 2, "boundaries. 2 segments are the most stable"),
        ([(0.9, 0.002), (0.8, 0.001)], 3, "the smallest has <1% of the rows; 2 also works."),
    ],
)
def test_the_working_k_is_stable_and_has_no_tiny_segment(figures, k, text):
    advice = advise_by_stability(steps(*figures))
    assert (advice.k, advice.working_k) == (None, k)
    assert text in str(advice.note)


def test_overlapping_rows_get_a_working_k_and_no_other_method(command, save):
    points = np.random.default_rng(0).normal(size=(400, 3)) * [3, 1.5, 1]
    answer = command("choose-k", save(points), *RAW, "--max-k", 6)
    assert (answer["suggested_k"], answer["better_options"]) == (None, None)
    assert answer["advice"].startswith("There may be no groups")
    score = answer["scores"][answer["working_k"] - 1]
    assert f"{score['smallest']:.0%} of the rows" in answer["advice"]
    total = ((points - points.mean(axis=0)) ** 2).sum()
    assert score["explained"] == pytest.approx(1 - score["inertia"] / total)
    assert all(0 < score["stability"] <= 1 for score in answer["scores"])


def test_groups_at_two_scales_are_all_counted(command, save):
    points = blobs([(0, 0), (7, 0), (300, 0), (300, 300)])
    answer = command("choose-k", save(points), *RAW, "--max-k", 6)
    assert (answer["suggested_k"], answer["is_clear"]) == (4, True)
    assert answer["scores"][3]["stability"] > 0.95 > answer["scores"][5]["stability"]


def test_groups_that_touch_are_counted_but_not_called_clear(command, save):
    points = blobs([(3.3 * x, 3.3 * y) for x in range(3) for y in range(3)])
    answer = command("choose-k", save(points), *RAW)
    assert (answer["suggested_k"], answer["is_clear"]) == (9, False)
    assert "clear" not in answer["advice"]


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_the_method_that_is_named_for_shapes_finds_them(command, save, scale):
    path = save(MOONS)
    answer = command("choose-k", path, "--scale", scale, "--max-k", 4)
    assert (answer["suggested_k"], answer["better_options"]) == (None, {"method": "hdbscan"})
    assert "HDBSCAN" in answer["advice"]
    found = command("cluster", path, "--scale", scale, "--method", "hdbscan", "--labels")
    assert adjusted_rand_score(MOON_LABELS, found["labels"]) > 0.95


def test_a_cluster_that_holds_two_groups_is_not_clear(command, save):
    rings = datasets.make_circles(500, factor=0.3, noise=0.03, random_state=0)[0]
    answer = command("choose-k", save(np.r_[rings, blobs([(9, 0)], 200, 0.3)]), *RAW, "--max-k", 4)
    assert (answer["suggested_k"], answer["also"], answer["is_clear"]) == (3, [2], False)
    assert answer["better_options"]


def test_gaps_between_clusters_agree_with_scipy():
    points, labels = datasets.make_blobs(450, centers=3, random_state=2)
    gaps, radii = finish(_measure_gaps(points, labels))
    parts = [points[labels == cluster] for cluster in range(3)]
    assert gaps == pytest.approx(np.array([[cdist(a, b).min() ** 2 for b in parts] for a in parts]))
    tenth = [np.median(np.sort(cdist(part[:100], points) ** 2)[:, 10]) for part in parts]
    assert radii == pytest.approx(tenth)


def test_seven_points_are_too_few(command, cases):
    answer = command("choose-k", cases / "seven_points.csv", "--columns", "x,y")
    assert answer["advice"] == "7 points are too few to judge the number of groups."
    assert answer["working_k"] == 2


@pytest.mark.parametrize("method", ["spectral", "mixture", "hierarchical", "kmedoids"])
def test_each_method_with_a_k_is_swept(command, save, cases, method):
    path = save(blobs([(0, 0), (10, 0), (0, 10)], 40))
    answer = command("choose-k", path, "--method", method, "--max-k", 4)
    assert (answer["method"], answer["suggested_k"]) == (method, 3)
    assert answer["scores"][2]["smallest"] == pytest.approx(1 / 3)
    assert answer["scores"][2]["stability"] > 0.9
    few = command("choose-k", cases / "three_distinct.csv", "--columns", "x,y", "--method", method)
    assert len(few["scores"]) <= 3


def test_the_scores_are_of_the_methods_own_clusters(command, save):
    answer = command("choose-k", save(MOONS), *RAW, "--linkage", "single", "--max-k", 3)
    assert (answer["method"], answer["suggested_k"], answer["is_clear"]) == (
        "hierarchical",
        2,
        True,
    )
    labels = fcluster(linkage(MOONS, "single"), 3, "maxclust")
    assert answer["scores"][2]["silhouette"] == pytest.approx(silhouette_score(MOONS, labels))
    assert answer["scores"][2]["smallest"] == np.bincount(labels)[1:].min() / len(MOONS)


def test_a_method_with_no_k_is_refused_and_an_unused_option_is_noted(command, refusal, save):
    assert "finds the number" in refusal("choose-k", save(MOONS), "--method", "dbscan")
    options = "--method", "kmeans", "--linkage", "ward", "--max-k", 2
    assert [n["code"] for n in command("choose-k", save(MOONS), *options)["notes"]] == [
        "option_unused"
    ]


@pytest.mark.parametrize(("key", "k"), [("spirals", 2), ("noisy_shapes", 3)])
def test_curves_that_break_into_pieces_are_counted_whole(command, save, key, k):
    answer = command("choose-k", save(gallery(key)), *RAW, "--max-k", 5)
    assert answer["better_options"] == {"method": "spectral", "k": k}
    assert answer["suggested_k"] in (None, k)


@pytest.mark.parametrize("key", ["discs", "square"])
def test_rows_that_divide_no_better_than_chance_may_have_no_groups(command, save, key):
    answer = command("choose-k", save(gallery(key)), *RAW, "--max-k", 14)
    assert answer["advice"].startswith("There may be no groups")
    stabilities = [score["stability"] for score in answer["scores"][1:]]
    assert len(stabilities) == 13 and None not in stabilities
    assert answer["working_k"] == 2 + np.argmax(stabilities) == 2


def test_rings_that_the_method_finds_are_clear(command, save):
    answer = command("choose-k", save(gallery("circles")), *RAW, "--method=spectral", "--max-k", 5)
    assert (answer["suggested_k"], answer["is_clear"], answer["also"]) == (2, True, [])


@pytest.mark.parametrize(("apart", "is_clear"), [(3, False), (6, True)])
def test_a_shallow_valley_is_not_clear_however_many_rows_show_it(command, save, apart, is_clear):
    answer = command("choose-k", save(blobs([(0, 0), (apart, 0)], 3000)), *RAW, "--max-k", 2)
    assert (answer["suggested_k"], answer["is_clear"]) == (2, is_clear)


def test_the_stability_is_that_of_the_weakest_cluster(command, save):
    """Five groups come back exactly, so the mean is over 5 / 7. The halves of the sixth do not."""
    far = blobs([(100 * x, 0) for x in range(1, 6)], 30, 0.01)
    points = np.c_[far, np.zeros((150, 8))], np.random.default_rng(0).normal(size=(150, 10))
    answer = command("choose-k", save(np.vstack(points)), *RAW, "--max-k", 7)
    assert answer["scores"][6]["stability"] < 5 / 7 < answer["scores"][5]["stability"]


def test_the_gaps_between_logarithms_of_counts_are_not_groups(command, save):
    random = np.random.default_rng(0)
    counts = np.log(np.r_[1 + random.poisson(1.2, 500), 25 + random.poisson(8, 500)])
    amounts = np.repeat([0, 3], 500) + random.normal(0, 0.1, 1000)
    answer = command("choose-k", save(np.column_stack([counts, amounts])), *RAW, "--max-k", 7)
    assert answer["suggested_k"] == 2


def test_groups_beyond_the_range_are_not_called_shapes(command, save):
    path = save(blobs([(0, 0), (30, 0), (0, 30)]))
    answer = command("choose-k", path, *RAW, "--max-k", 2)
    assert answer["advice"] == "There seem to be 3 groups, but k was tried only up to 2."


def test_a_method_that_only_splits_off_strays_says_so(command, save):
    options = "--method", "hierarchical", "--linkage", "single", "--max-k", 3
    answer = command("choose-k", save(blobs([(0, 0)], 300)), *options)
    assert "only splits off a few stray rows" in answer["advice"]


def test_one_row_is_too_few(command, save):
    assert "too few to judge" in command("choose-k", save("x,y\n1.5,2\n"))["advice"]


def test_one_two_and_three_purchases_are_not_three_groups():
    levels = np.repeat([0, 1, 2, 3], 5)
    count = np.r_[[1] * 5, [2] * 5, 3, 3, 4, 5, 5, 9, 9, 10, 11, 12]
    meets = _meet_at_a_step(np.column_stack([count, levels == 3]).astype(float), levels)
    assert np.argwhere(meets | meets.T).tolist() == [[0, 1], [1, 0], [1, 2], [2, 1]]
