"""Stability, against overlaps worked by hand and a plain loop over scipy and scikit-learn."""

import numpy as np
import pytest
from openpyxl import load_workbook
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import DBSCAN, KMeans
from sklearn.datasets import make_moons
from threadpoolctl import threadpool_limits

from core.analysis.stability import (
    Verdict,
    draw_resamples,
    kmeans_stability,
    match_clusters,
    resample,
)
from core.api import cluster
from core.base.jobs import finish
from core.base.native import threads
from core.methods.resampling import Resampling
from tests.method_cases import ALL_NOISE, GROUPS, flags_for

CLOUD = np.random.default_rng(1).normal(size=(120, 4))


def labels(*values):
    return np.array(values, np.int16)


def mean_overlaps(old, refit, resamples):
    """Hennig's definition, with sets."""
    found = {c: [] for c in range(old.max() + 1)}
    for points in draw_resamples(len(old), Resampling(resamples), 0):
        new = refit(points)
        groups = [set(points[new == c]) for c in set(new) - {-1}]
        for c, overlaps in found.items():
            if own := set(points[old[points] == c]):
                overlaps.append(max((len(own & g) / len(own | g) for g in groups), default=0))
    return [np.mean(overlaps) for overlaps in found.values()]


def stability_of(points, resamples, **options):
    result = cluster(points, scale="none", **options)._result
    return result.labels, finish(result.stability(resamples))


def test_overlaps_and_partners_worked_by_hand():
    old, new = labels(0, 0, 0, 1, 1, 2, 2, -1, -1), labels(1, 1, 1, 1, 1, -1, 0, 0, -1)
    overlaps, partners = match_clusters(old, new, 4)
    assert overlaps == pytest.approx([3 / 5, 2 / 5, 1 / 3, 0])
    assert (partners[old] != new).tolist() == [0, 0, 0, 1, 1, 1, 0, 1, 0]


def test_noise_is_no_match_for_a_cluster():
    assert match_clusters(labels(0, 0), labels(-1, -1), 1)[0].tolist() == [0]


def test_the_words_follow_the_figure_as_it_is_shown():
    words = [str(Verdict.of(value).word) for value in (0.746, 0.744, 0.51, 0.504, np.nan)]
    assert words == ["stable", "doubtful", "doubtful", "dissolves", "too small"]


def test_a_resample_has_the_distinct_rows_of_a_bootstrap():
    drawn = list(draw_resamples(1000, Resampling(), 0))
    assert all((np.diff(points) > 0).all() for points in drawn)
    assert np.mean([len(points) for points in drawn]) == pytest.approx(632, abs=4)


def test_complete_linkage_agrees_with_scipy():
    old, found = stability_of(CLOUD, 20, k=4, method="hierarchical", linkage="complete")
    expected = mean_overlaps(
        old, lambda points: fcluster(linkage(CLOUD[points], "complete"), 4, "maxclust"), 20
    )
    assert found.jaccard == pytest.approx(expected)


def test_dbscan_keeps_eps_and_thins_min_samples():
    moons = make_moons(200, noise=0.09, random_state=0)[0]
    old, found = stability_of(moons, 20, method="dbscan", eps=0.2, min_samples=6)
    expected = mean_overlaps(old, lambda p: DBSCAN(0.2, min_samples=4).fit_predict(moons[p]), 20)
    assert found.jaccard == pytest.approx(expected, abs=0.01)  # border rows may differ


def test_dbscan_finds_its_clusters_in_small_samples_of_large_data(monkeypatch):
    monkeypatch.setattr(Resampling, "affordable", lambda *_: Resampling(5, 800))
    moons = make_moons(20_000, noise=0.05, random_state=0)[0]
    _, found = stability_of(moons, None, method="dbscan", eps=0.06, min_samples=10)
    assert (found.jaccard > 0.9).tolist() == [True, True]
    assert found.sampled_rows == 800


def test_kmeans_is_as_unsure_of_one_cloud_as_a_thorough_search_is():
    old, found = stability_of(CLOUD, 20, k=5)
    peer = KMeans(5, n_init=15, random_state=0)
    with threadpool_limits(1):
        expected = mean_overlaps(old, lambda points: peer.fit_predict(CLOUD[points]), 20)
    assert found.jaccard.mean() == pytest.approx(np.mean(expected), abs=0.06)
    assert np.array_equal(finish(kmeans_stability(CLOUD, old, 0, 20)).jaccard, found.jaccard)


def test_a_poor_result_from_placed_centers_does_not_come_back():
    points = np.random.default_rng(0).normal(size=(90, 1)) + np.repeat([0, 50, 100], 30)[:, None]
    _, found = stability_of(points, 20, centers=[[-1], [1], [75]])
    assert Verdict.STABLE not in found.verdicts


def test_only_the_row_between_two_groups_changes_sides():
    side = np.linspace(4, 6, 20)
    _, found = stability_of(np.r_[-side, side, 0.0][:, None], 100, k=2)
    assert np.flatnonzero(found.changes).tolist() == [40]
    assert found.changes_often[40]


def test_samples_reach_every_row_and_do_not_judge_a_tiny_cluster():
    old = np.r_[np.zeros(990), np.ones(10)].astype(np.int16)

    def refit(points, _):
        yield from ()
        return old[points]

    found = finish(resample(old, 2, refit, Resampling(10, 100), 0))
    assert (found.verdicts, found.untested) == ([Verdict.STABLE, Verdict.UNKNOWN], 0)
    assert [note.code for note in found.caveats] == ["stability_sampled"]
    assert finish(resample(old, 2, refit, Resampling(3, 100), 0)).untested == 700


def test_the_budget_spares_resamples_first_and_then_rows():
    usual, wide, huge = (Resampling.affordable((10_000, d), 5) for d in (15, 100, 2000))
    assert (usual.resamples, usual.is_sampled(10_000)) == (100, False)
    assert (wide.resamples < 100, wide.is_sampled(10_000)) == (True, False)
    assert (huge.resamples, huge.is_sampled(10_000)) == (20, True)


def test_the_number_of_threads_does_not_matter(monkeypatch):
    points = np.random.default_rng(0).random((15_000, 8))
    old = (points[:, 0] > 0.5).astype(np.int16)
    found = []
    for count in (1, 3):
        monkeypatch.setattr(threads, "thread_count", lambda count=count: count)
        found.append(finish(kmeans_stability(points, old, 0, 2, 10_000)).jaccard.tolist())
    assert found[0] == found[1]


@pytest.fixture
def _few_resamples(monkeypatch):
    monkeypatch.setattr(Resampling, "affordable", lambda *_, **__: Resampling(8))


@pytest.mark.usefixtures("_few_resamples")
def test_every_method_finds_separate_groups_stable(each_method, command, save):
    path = save(GROUPS)
    answer = command("cluster", path, *flags_for(each_method), "--stability")
    assert answer["stability_words"] == ["stable"] * 3
    assert (
        len(command("cluster", path, *flags_for(each_method, "one"), "--stability")["stability"])
        == 1
    )
    if each_method in ALL_NOISE:
        assert (
            command("cluster", path, *flags_for(each_method, "noise"), "--stability")["stability"]
            == []
        )


@pytest.mark.usefixtures("_few_resamples")
@pytest.mark.parametrize("method", ["kmeans", "hierarchical", "kmedoids", "spectral"])
def test_a_resample_with_fewer_distinct_rows_than_k_still_counts(method):
    points = np.array([[0.0, 7]] * 9 + [[5, 7]] * 9 + [[9, 7]])
    assert cluster(points, 3, method, scale="none", stability=True).stability == [1, 1, 1]


def test_one_row_has_nothing_to_test():
    _, found = stability_of(np.array([[1.0, 2.0]]), 3, k=1)
    assert (found.jaccard.tolist(), found.is_informative) == ([1], False)


def test_the_command_reports_it_only_when_asked_and_writes_it_to_a_workbook(
    command, save, tmp_path
):
    path, out = save(GROUPS + "5,\n1,1\n"), tmp_path / "out.xlsx"
    assert "stability" not in command("cluster", path, "-k3")
    answer = command(
        "cluster", path, "-k3", "--missing=drop", "--stability", "--labels", "--out", out
    )
    assert answer["changes_sides"] == [0] * 60 + [None, 0]
    head, *rows = load_workbook(out)["Profiles"].values
    assert [head[-2:], *(row[-2:] for row in rows)] == [
        ("stability", "verdict"),
        *[(1, "stable")] * 3,
        (None, None),
    ]


def test_a_lone_row_is_not_called_stable(save, capsys):
    from main import main

    path = save(np.random.default_rng(0).normal(size=(300, 2)))
    main(["cluster", str(path), "-k", "3", "--linkage", "single", "--stability"])
    assert capsys.readouterr().out.count("too small") == 2
