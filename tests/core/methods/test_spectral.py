import warnings

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse import csgraph
from sklearn import datasets
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.metrics import adjusted_rand_score, pairwise_distances_argmin

from core.base import jobs
from core.base.jobs import finish
from core.base.matching import adjusted_rand
from core.data import distinct
from core.methods.spectral import eigen, graphs, grid, node_sample
from core.methods.spectral.fit import embed
from core.methods.spectral.params import SpectralParams
from tests.benchmarks.figures import FIGURES
from tests.benchmarks.shapes import DISCRETE, rounded_figure, yes_no

MOONS = datasets.make_moons(300, noise=0.05, random_state=0)
CIRCLES = datasets.make_circles(300, factor=0.5, noise=0.05, random_state=0)


@pytest.fixture
def spectral(command, save):
    def run(points, k, *options):
        fixed = "--method", "spectral", "--scale", "none", "--labels"
        return command("cluster", save(np.asarray(points)), "-k", k, *fixed, *options)

    return run


def agreement(truth, answer):
    known = truth >= 0
    return adjusted_rand_score(truth[known], np.array(answer["labels"])[known])


@pytest.mark.parametrize("labeling", ["kmeans", "discretize"])
@pytest.mark.parametrize(("data", "with_rbf"), [(MOONS, 0.29), (CIRCLES, 0)])
def test_the_classic_choices_on_moons_and_circles(spectral, data, with_rbf, labeling):
    points, truth = data
    options = "--assign-labels", labeling, "--affinity"
    assert agreement(truth, spectral(points, 2, *options, "nearest_neighbors")) == 1
    found = agreement(truth, spectral(points, 2, *options, "rbf", "--gamma", 1))
    assert found == pytest.approx(with_rbf, abs=0.03)


@pytest.mark.parametrize(("data", "expected"), [(MOONS, 0.24), (CIRCLES, 0)])
def test_k_means_fails_on_them(command, save, data, expected):
    answer = command("cluster", save(data[0]), "-k", 2, "--scale", "none", "--labels")
    assert agreement(data[1], answer) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("labeling", ["kmeans", "discretize"])
@pytest.mark.parametrize("affinity", ["nearest_neighbors", "rbf"])
def test_the_classic_choices_mean_what_they_mean_in_scikit_learn(spectral, affinity, labeling):
    points = datasets.make_blobs(500, centers=4, cluster_std=1.4, random_state=4)[0]
    peer = SpectralClustering(
        4, affinity=affinity, n_neighbors=15, gamma=0.3, assign_labels=labeling, random_state=0
    )
    with warnings.catch_warnings(action="ignore"):
        peer.fit(points)
    options = (
        "--affinity",
        affinity,
        "--neighbors",
        15,
        "--gamma",
        0.3,
        "--assign-labels",
        labeling,
    )
    assert agreement(peer.labels_, spectral(points, 4, *options)) > 0.98
    settings = SpectralParams(k=4, affinity=affinity, neighbors=15, gamma=0.3)
    laplacian = csgraph.laplacian(sparse.csr_array(peer.affinity_matrix_).toarray(), normed=True)
    expected = np.linalg.eigvalsh(laplacian)[:12]
    assert finish(embed(points, settings, 0)).eigenvalues == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("unit", [1e-9, 1e-3, 1, 1e3])
def test_rings_at_any_scale(spectral, case, unit):
    points, truth = case("rings_x1000")
    assert agreement(truth, spectral(points * unit, 2)) == 1


@pytest.mark.parametrize("name", ["islands", "duplicates_knn", "outlier_spectral"])
def test_pieces_duplicates_and_an_outlier(spectral, case, name):
    points, truth = case(name)
    assert agreement(truth, spectral(points, 2)) == 1


def test_far_apart_groups(spectral):
    t = np.arange(900) % 3
    points = (np.random.default_rng(0).normal(size=(900, 2)) + 10 * t[:, None]) * 30
    assert agreement(t, spectral(points, 3)) == 1


@pytest.mark.parametrize("affinity", ["auto", "nearest_neighbors", "rbf"])
def test_fewer_rows_than_neighbors(spectral, case, affinity):
    sizes = spectral(case("square_tie")[0], 2, "--affinity", affinity)["sizes"]
    assert sizes == [2, 2] or (affinity != "auto" and sum(sizes) == 4)


@pytest.mark.parametrize("k", [1, 2, 6, 7])
def test_any_k_up_to_the_number_of_rows(spectral, case, k):
    sizes = spectral(case("seven_points")[0], k)["sizes"]
    assert (len(sizes), min(sizes) > 0) == (k, True)


@pytest.mark.parametrize("n", [10_000, 100_000])
def test_large_noisy_moons(spectral, n):
    points, truth = datasets.make_moons(n, noise=0.08, random_state=0)
    answer = spectral(points, 2)
    assert agreement(truth, answer) >= 0.95
    assert "representatives" in [note["code"] for note in answer["notes"]]


def test_a_group_too_small_for_the_sample_is_found_among_all_rows(spectral):
    truth = np.repeat([0, 1, 2], [3000, 3000, 6])
    noise = np.random.default_rng(0).normal(size=(len(truth), 2))
    answer = spectral(noise + np.array([[0, 0], [12, 0], [6, 30]])[truth], 3)
    assert agreement(truth, answer) == 1
    assert "representatives" not in [note["code"] for note in answer["notes"]]


def test_rows_outside_the_sample_follow_it_and_equal_rows_stay_together():
    points = np.tile(datasets.make_moons(6000, noise=0.1, random_state=1)[0], (2, 1))
    found = finish(embed(points, SpectralParams(k=2), 0))
    assert len(found.row_of) < 6000
    assert np.array_equal(found.node_of, pairwise_distances_argmin(points, points[found.row_of]))
    assert np.array_equal(found.points[:6000], found.points[6000:])
    assert np.linalg.norm(found.points, axis=1) == pytest.approx(1)


@pytest.mark.parametrize("k", [1, 2, 7, 40])
def test_graphs_agree_by_the_adjusted_rand_index(k):
    first, other = np.random.default_rng(k).integers(k, size=(2, 40), dtype=np.int16)
    for second in (first, other, np.r_[first[:25], other[25:]]):
        expected = adjusted_rand_score(first, second)
        assert adjusted_rand(first, second) == pytest.approx(expected)


@pytest.mark.parametrize("d", [1, 3, 30])
def test_neighbors_are_the_nearest_rows(d):
    points, others = np.random.default_rng(d).normal(1e6, 1, (2, 300, d))
    distances, indices = finish(graphs.find_neighbors(points, 5, others))
    every = np.linalg.norm(others[:, None] - points, axis=2)
    assert np.array_equal(indices, np.argsort(every, axis=1)[:, :5])
    assert distances == pytest.approx(np.sort(every, axis=1)[:, :5], abs=1e-8)


@pytest.mark.parametrize("name", ["bridged", "outliers", "rings in noise", "dense beside sparse"])
def test_noise_does_not_lead_it_astray(spectral, name):
    points, truth = FIGURES[name](np.random.default_rng(0), 1500)
    assert agreement(truth, spectral(points, truth.max() + 1)) > 0.95


def test_the_result_is_told_in_the_datas_terms(spectral):
    points, truth = MOONS
    answer = spectral(points, 2, "--steps", "--silhouette")
    groups = [points[np.array(answer["labels"]) == cluster] for cluster in (1, 2)]
    assert np.array(answer["centers"]) == pytest.approx(np.array([g.mean(axis=0) for g in groups]))
    assert answer["inertia"] == pytest.approx(sum(len(g) * g.var(axis=0).sum() for g in groups))
    phases = [step["phase"] for step in answer["steps"]]
    assert (phases[:4], phases[-1]) == (["graph", "spectrum", "start", "assign"], "home")
    assert (agreement(truth, answer), round(answer["silhouette"], 2)) == (1, 0.33)
    assert answer["notes"][-1]["code"] == "silhouette_misleads"


def test_the_gap_counts_the_rings_and_finds_none_in_a_square():
    rings = FIGURES["rings"](np.random.default_rng(0), 1500)[0]
    assert [finish(embed(rings, SpectralParams(k=k), 0)).gap for k in (3, 5)] == [3, 3]
    assert finish(embed(np.random.default_rng(0).random((800, 2)), SpectralParams(), 0)).gap is None


def test_the_block_solver_finds_repeated_eigenvalues(monkeypatch):
    points = datasets.make_blobs(900, 20, centers=3, random_state=0)[0]
    indices = finish(graphs.find_neighbors(points, 10))[1]
    graph = graphs.neighbor_graph(indices, np.ones(indices.shape))
    expected = np.linalg.eigvalsh(csgraph.laplacian(graph.toarray(), normed=True))[:5]
    monkeypatch.setattr(eigen, "_factors_cheaply", lambda _: False)
    assert eigen.spectrum(graph, 5, 0)[0] == pytest.approx(expected, abs=1e-5)


def test_a_solver_gives_up_when_its_job_is_canceled():
    indices = finish(graphs.find_neighbors(MOONS[0], 10))[1]
    letters = []

    def job():
        worker.cancel()
        yield eigen.spectrum(graphs.neighbor_graph(indices, np.ones(indices.shape)), 3, 0)

    posted = jobs.threading.Event()
    worker = jobs.Worker("test", lambda message: (letters.append(message), posted.set()))
    worker.start(job())
    posted.wait(60)
    worker.close()
    assert [type(message.content) for message in letters] == [jobs.Failed]


def test_a_dense_graph_that_would_not_fit_is_refused_with_the_alternative(refusal, save):
    path = save(np.random.default_rng(0).random((60_000, 2)))
    message = refusal("cluster", path, "-k", 2, "--method", "spectral", "--affinity", "rbf")
    assert "28.8 GB" in message
    assert "--affinity auto" in message


def standardized(points):
    return (points - points.mean(axis=0)) / points.std(axis=0).clip(1e-12)


def k_means_agreement(points, truth):
    found = KMeans(truth.max() + 1, n_init=5, random_state=0).fit_predict(points)
    return adjusted_rand_score(truth, found)


@pytest.mark.parametrize("labeling", ["kmeans", "discretize"])
def test_yes_no_columns_give_the_groups_that_k_means_finds(command, cases, labeling):
    common = "cluster", cases / "tables" / "binary_columns.csv", "-k", 3, "--labels"
    answer = command(*common, "--method", "spectral", "--assign-labels", labeling)
    assert agreement(np.array(command(*common)["labels"]), answer) > 0.9


@pytest.mark.parametrize("scale", [np.asarray, standardized])
@pytest.mark.parametrize("name", DISCRETE)
def test_discrete_data_is_clustered_as_well_as_by_k_means(spectral, name, scale):
    points, truth = DISCRETE[name](np.random.default_rng(0), 600)
    points = scale(points)
    answer = spectral(points, truth.max() + 1)
    assert agreement(truth, answer) > k_means_agreement(points, truth) - 0.08
    labeled = np.c_[points, answer["labels"]]
    assert len(np.unique(labeled, axis=0)) == len(np.unique(points, axis=0))


@pytest.mark.parametrize("d", [6, 20])
def test_many_yes_no_rows(spectral, d):
    points, truth = yes_no(np.random.default_rng(d), 20_000, d, 3)
    answer = spectral(points, 3)
    assert agreement(truth, answer) > k_means_agreement(points, truth) - 0.03
    assert answer["notes"][-1]["code"] == ("representatives" if d == 20 else "duplicates_merged")
    labeled = np.c_[points, answer["labels"]]
    assert len(np.unique(labeled, axis=0)) == len(np.unique(points, axis=0))


@pytest.mark.parametrize("steps", [22, 70])
@pytest.mark.parametrize(("name", "k"), [("moons", 2), ("rings", 3)])
def test_rounded_shapes(spectral, name, k, steps):
    points, truth = rounded_figure(np.random.default_rng(0), 10_000, name, steps)
    assert agreement(truth, spectral(points, k)) > 0.95


def test_shapes_are_found_on_each_side_of_a_yes_no_column(spectral):
    points, truth = datasets.make_moons(800, noise=0.05, random_state=0)
    answers = np.arange(800) % 2
    assert agreement(2 * truth + answers, spectral(np.c_[points, answers], 4)) == 1


def test_of_separate_groups_on_a_grid_the_nearest_join(spectral):
    random = np.random.default_rng(0)
    group = np.repeat(np.arange(4), [200, 60, 120, 150])
    corners = np.array([[0, 0], [0, 6], [12, 0], [12, 6]])
    points = corners[group] + random.integers(2, size=(len(group), 2))
    assert agreement(group // 2, spectral(points, 2)) == 1


@pytest.mark.parametrize("labeling", ["kmeans", "discretize"])
@pytest.mark.parametrize("k", [1, 2, 7, 8])
def test_any_k_up_to_the_number_of_cells(spectral, k, labeling):
    points = np.random.default_rng(0).integers(2, size=(200, 3)).astype(float)
    sizes = spectral(points, k, "--assign-labels", labeling)["sizes"]
    assert (len(sizes), min(sizes) > 0) == (k, True)


def test_a_step_is_the_gap_between_common_values():
    random = np.random.default_rng(0)
    answers, measured = random.integers(2, size=500), random.normal(size=500)
    columns = (
        3 * answers,
        np.where(random.random(500) < 0.1, 0.4, answers),
        answers + 1e-12 * measured,
        np.round(2 * measured) / 2,
        np.round(measured, 2),
        measured.clip(-0.7, 0.7),
        np.ones(500),
    )
    assert grid.column_steps(np.column_stack(columns)) == pytest.approx([3, 1, 1, 0.5, 0, 0, 0])


def test_a_sample_counts_the_equal_rows_that_it_drew():
    points = np.repeat([[0.0], [-0.0], [1.0], [2.0]], [3, 2, 1, 4], axis=0)
    rows, counts = finish(node_sample.sample_nodes(points, 10, 0))
    assert (rows.tolist(), counts.tolist()) == ([0, 5, 6], [5, 1, 4])
    assert finish(distinct.first_equal_rows(points, np.arange(10), 2)).tolist() == [0] * 5 + [5]
