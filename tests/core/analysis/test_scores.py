"""Silhouettes, the other scores and known classes, against hand-worked values and scikit-learn."""

import numpy as np
import pytest
from sklearn import datasets, metrics, preprocessing

from core.analysis.choose_k.records import Sweep
from core.analysis.choose_k.sweep import sweep
from core.analysis.classes import Classes, compare, known_classes
from core.analysis.silhouette import sample_of_every_cluster, silhouettes, why_undefined
from core.base.jobs import finish
from core.base.messages import Problem
from core.data.preparation.prepare import prepare
from core.io.readers.reading import read_pasted
from core.methods.lloyd.partition import nearest_centers

RAW = ("--scale", "none")


def score(points, labels, sample=None, **options):
    labels = np.asarray(labels, np.int16)
    return finish(
        silhouettes(np.ascontiguousarray(points), labels, sample or len(labels), **options)
    )


def test_worked_by_hand(case):
    found = score(*case("silhouette_hand"))
    assert found.values == pytest.approx([7 / 9, 5 / 7, 5 / 7, 7 / 9, 0])
    assert (found.mean, found.sample) == (pytest.approx(188 / 315), None)


@pytest.mark.parametrize(("k", "reason"), [(1, "one cluster"), (5, "its own")])
def test_an_undefined_silhouette_is_null_with_its_reason(command, cases, k, reason):
    path = cases / "silhouette_hand.csv"
    answer = command("cluster", path, "-k", k, "--columns", "x", "--silhouette")
    assert answer["silhouette"] is None
    assert reason in answer["notes"][-1]["text"]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("offset_epoch_ms", ("-k", 3, "--columns", "t_ms,level", *RAW), 0.9024187766),
        ("two_scales", ("-k", 4, "--columns", "x,y", *RAW), 0.8364943272),
        ("constant_columns", ("-k", 2, "--columns", "x,const,almost"), 0.8178900112),
    ],
)
def test_silhouettes_where_digits_are_easily_lost(command, cases, name, options, expected):
    answer = command("cluster", cases / f"{name}.csv", *options, "--silhouette")
    assert answer["silhouette"] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("k", "expected"), [(2, 0.6810), (3, 0.5528)])
def test_iris(command, save, k, expected):
    answer = command("cluster", save(datasets.load_iris().data), "-k", k, *RAW, "--silhouette")
    assert answer["silhouette"] == pytest.approx(expected, abs=5e-5)


def test_the_score_is_in_the_clustered_space(command, save):
    random, t = np.random.default_rng(0), np.arange(100) % 2
    path = save(np.c_[t + 0.01 * random.normal(size=100), 1000 * random.random(100)])
    one = command("cluster", path, "-k", 2, "--silhouette")["silhouette"]
    assert one == pytest.approx(0.5196193, abs=1e-7)
    assert command("choose-k", path)["scores"][1]["silhouette"] == pytest.approx(one, rel=1e-12)


@pytest.mark.parametrize(("n", "d", "k"), [(3, 1, 2), (33, 2, 5), (700, 9, 40), (1500, 70, 3)])
def test_every_row_agrees_with_scikit_learn(n, d, k):
    random = np.random.default_rng(n)
    points, labels = random.normal(size=(n, d)), random.permutation(n) % k
    labels[labels == k - 1] = k  # so that one cluster is empty
    expected = metrics.silhouette_samples(points, labels)
    assert score(points, labels).values == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("every_row", [True, False])
def test_a_sample_holds_every_cluster_and_comes_close(every_row):
    random = np.random.default_rng(0)
    points = np.r_[random.normal(size=(20_000, 2)), random.normal(100, 1, (5, 2))]
    labels = np.r_[points[:20_000, 0] > 0, [2] * 5].astype(np.int16)
    assert np.count_nonzero(labels[sample_of_every_cluster(labels, 2000, 0)] == 2) == 5
    found = score(points, labels, 2000, every_row=every_row)
    assert found.sample == pytest.approx(2000, abs=10)
    assert found.mean == pytest.approx(score(points, labels).mean, abs=0.015)
    assert why_undefined(labels) is None


def test_the_sweeps_scores_and_flows_agree_with_scikit_learn():
    points = preprocessing.scale(datasets.load_wine().data)
    result = [item for item in sweep(points, 0, 6) if isinstance(item, Sweep)][-1]
    earlier = np.zeros(len(points))
    for step in result.steps[1:]:
        labels = nearest_centers(points, step.centers)
        assert step.silhouette == pytest.approx(metrics.silhouette_score(points, labels))
        assert step.davies_bouldin == pytest.approx(metrics.davies_bouldin_score(points, labels))
        assert step.calinski_harabasz == pytest.approx(
            metrics.calinski_harabasz_score(points, labels)
        )
        assert np.array_equal(step.flows, metrics.cluster.contingency_matrix(earlier, labels))
        earlier = labels


def test_agreement_leaves_out_unknown_rows_and_marks_strays():
    classes = Classes(("a", "b"), np.array([0, 0, 0, 1, 1, -1]))
    found = compare(classes, np.array([1, 1, 0, 0, 0, 1], np.int16), 2)
    assert found.counts.tolist() == [[1, 2], [2, 0]]
    assert found.strays.tolist() == [False, False, True, False, False, False]
    assert found.adjusted_rand == pytest.approx(1 / 6)


def test_classes_come_from_text_or_numbers_but_not_from_an_id():
    text = "x,kind,code\n" + "".join(
        f"{i}.5,{['a', 'b', 'NA'][i % 3]},{i % 2}\n" for i in range(300)
    )
    space = finish(prepare(finish(read_pasted(text)), (0,), "none", "median"))
    assert (known_classes(space, 1).names, known_classes(space, 2).names) == (
        ("a", "b"),
        ("0", "1"),
    )
    assert known_classes(space, 1).codes[:4].tolist() == [0, 1, -1, 0]
    with pytest.raises(Problem, match="too many for classes"):
        known_classes(space, 0)
