"""Find the groups, on generated data whose groups are known."""

import numpy as np
import pytest
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score

import core.api as api
from core.base.jobs import finish
from core.data.generators import GALLERY, generate
from core.model.auto.fit_scores import Neighborhoods
from tests.benchmarks.figures import FIGURES


def auto(points, k=None, **options):
    return api.cluster(points, k, "auto", **{"scale": "none"} | options)


def crossing_lines(random):
    thin = random.normal(size=(2, 200, 2)) * (3, 0.1)
    return np.vstack([thin[0], thin[1] @ [[0.6, 0.8], [-0.8, 0.6]]]), np.repeat([0, 1], 200)


def blobs_in_noise(random):
    points, groups = datasets.make_blobs(450, centers=[(0, 0), (9, 0), (4, 8)], random_state=0)
    return np.vstack([points, random.uniform(-25, 35, (60, 2))]), np.r_[groups, [-1] * 60]


@pytest.mark.parametrize(
    ("make", "method", "least"),
    [
        (lambda random: FIGURES["moons"](random, 400), "spectral", 0.97),
        (lambda _: datasets.make_blobs(200, 6, centers=4, random_state=3), "kmeans", 1),
        (crossing_lines, "mixture", 0.8),
        (blobs_in_noise, "hdbscan", 0.97),
    ],
)
@pytest.mark.parametrize("is_k_given", [True, False])
def test_it_chooses_the_method_that_fits_the_groups(make, method, least, is_k_given):
    points, groups = make(np.random.default_rng(5))
    k, known = int(groups.max()) + 1, groups >= 0
    result = auto(points, k if is_k_given else None)
    assert (result.method, result.k) == (method, k)
    assert adjusted_rand_score(groups[known], result.labels[known]) >= least


def test_measurements_get_a_mixture_and_the_note_gives_the_options_that_repeat_it(command, save):
    points, species = datasets.load_iris(return_X_y=True)
    path = save(points)
    found = command("cluster", path, "--method", "auto", "-k", 3, "--labels")
    assert adjusted_rand_score(species, found["labels"]) > 0.85  # k-means has 0.62
    note = found["notes"][0]
    options = note["text"].removeprefix("Chosen: ").partition(". ")[0]
    assert (note["code"], found["method"]) == ("method_chosen", "mixture")
    assert command("cluster", path, *options.split(), "--labels")["labels"] == found["labels"]


@pytest.mark.parametrize(
    "points",
    [
        np.random.default_rng(1).normal(size=(300, 2)),
        np.random.default_rng(2).random((300, 5)),
        np.random.default_rng(3).integers(1, 6, (300, 3)),
        np.ones((20, 2)),
        np.random.default_rng(4).normal(20, 5, (500, 1)) * (1, 1.8) + (0, 32),
    ],
)
def test_data_with_no_groups_is_one_group(points):
    result = auto(points)
    assert (result.k, result.sizes.tolist()) == (1, [len(points)])
    assert "no clear gaps" in result.notes[0]["text"]


def test_a_sample_chooses_and_every_row_is_labeled():
    points, groups = datasets.make_circles(6000, noise=0.03, factor=0.4, random_state=0)
    assert adjusted_rand_score(groups, auto(points, 2).labels) == 1


def test_few_rows_need_a_k(cases, command, refusal):
    seven = "cluster", cases / "seven_points.csv", "--columns", "x,y", "--method", "auto"
    assert "7 rows are too few" in refusal(*seven)
    assert command(*seven, "-k", 2)["sizes"] == [4, 3]
    assert "distinct" in refusal(*seven, "-k", 8)


def test_options_that_it_chooses_itself_are_named(cases, command, refusal):
    seven = "cluster", cases / "seven_points.csv", "--columns", "x,y", "--method", "auto"
    notes = command(*seven, "-k", 2, "--linkage", "single")["notes"]
    assert "--linkage has no effect with --method auto." in [note["text"] for note in notes]
    assert "--centers cannot be used" in refusal(*seven, "--centers", "1,1;5,5")


@pytest.mark.parametrize("seed", range(12))
def test_small_awkward_tables_get_an_answer(seed):
    random = np.random.default_rng(seed)
    n, d = random.integers(10, 40), random.integers(1, 6)
    points = random.normal(size=(n, d)).round(random.integers(3)) * (random.random(d) < 0.8)
    points[0] += 1
    for k in None, 2:
        result = auto(points, k, scale="auto" if seed % 2 else "none")
        assert result.sizes.sum() + result.noise == n
        assert k in (None, result.k)


def test_the_divergence_of_known_densities():
    random, one = np.random.default_rng(0), np.zeros(4000, np.int16)
    gaussian = finish(Neighborhoods.of(random.normal(size=(4000, 2)) * (1, 30)))
    square = finish(Neighborhoods.of(random.random((4000, 2))))
    assert gaussian.divergence(one) < 0.05
    assert square.divergence(one) == pytest.approx(np.log(2 * np.pi * np.e / 12), abs=0.05)


def test_the_cut_of_a_line_by_hand():
    near = finish(Neighborhoods.of(np.r_[np.arange(10.0), 100 + np.arange(11.0)][:, None]))
    # Each of the first ten has one of its ten neighbors in the other group.
    assert near.cut(np.repeat([0, 1], [10, 11])) == pytest.approx(0.05)


def test_it_claims_no_gaps_in_one_gaussian():
    result = auto(np.random.default_rng(0).normal(size=(300, 2)), 3)
    assert "gaps" not in result.notes[0]["text"]


def test_a_saved_run_of_all_rows_is_not_taken_for_that_of_a_sample(command, save):
    points, groups = datasets.make_blobs(5500, centers=[(0, 0), (20, 0), (0, 20)], random_state=0)
    project = (path := save(points)).with_suffix(".centroid")
    command("cluster", path, "--method", "hdbscan", "--out", project)
    found = command("cluster", project, "--method", "auto", "-k", 3, "--labels")
    assert adjusted_rand_score(groups, found["labels"]) > 0.99


@pytest.mark.parametrize(("key", "least"), [("ellipses", 0.8), ("noisy_shapes", 0.97)])
def test_the_gallery_sets_that_mislead_k_means_have_three_groups(key, least):
    table = generate(GALLERY[key].recipe)
    result, known = auto(table.numbers), table.groups >= 0
    assert result.k == 3
    assert adjusted_rand_score(table.groups[known], result.labels[known]) >= least


def test_it_chooses_nothing_that_cannot_run_on_all_the_rows():
    random = np.random.default_rng(0)
    groups = random.integers(2, size=110_000)
    answers = random.random((len(groups), 8)) < 0.15 + 0.7 * groups[:, None]
    assert adjusted_rand_score(groups, auto(answers.astype(float), 2).labels) > 0.9
