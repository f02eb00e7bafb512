"""Lloyd's algorithm against hand-worked answers, scikit-learn, and exact arithmetic."""

from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans

from core.base.native import threads
from core.methods.lloyd.half_steps import Ending, Phase
from core.methods.lloyd.iterations import labels_at, lloyd
from core.methods.lloyd.partition import Partition, nearest_centers


def run(points, start, max_iter=300, tol=0.0):
    return list(lloyd(np.ascontiguousarray(points, float), np.array(start, float), max_iter, tol))


def squared_distances(points, centers):
    return ((points[:, None, :] - centers) ** 2).sum(axis=2)


def test_seven_points_in_the_plane(case):
    frames = run(case("seven_points")[0][:, :2], [[11, 7], [3, 9]])
    assert [f.phase for f in frames] == ["start", "assign", "move", "assign", "move", "assign"]
    expected = [263, 389 / 6, 253 / 9, 89 / 12, 89 / 12]
    assert [f.inertia for f in frames[1:]] == pytest.approx(expected, rel=1e-14)
    assert frames[2].centers.tolist() == [[7, 7], [10 / 3, 7 / 2]]
    assert frames[4].centers.tolist() == [[19 / 3, 7], [2, 7 / 4]]
    assert (frames[-1].iteration, frames[-1].changed, frames[-1].ending) == (3, 0, Ending.CONVERGED)


def test_seven_points_in_space_break_a_tie_for_the_lower_center(case):
    points = case("seven_points")[0]
    frames = run(points, [[11, 7, 5], [3, 9, 11]])
    assert labels_at(points, frames, 1)[-1] == 0
    expected = [550, 577 / 6, 428 / 9, 73 / 6]
    assert [f.inertia for f in frames[1:5]] == pytest.approx(expected, rel=1e-14)
    assert frames[-1].centers.tolist() == [[2, 7 / 4, 7 / 4], [19 / 3, 7, 7]]


def test_an_outlier_does_not_end_the_run_early():
    last = run(np.r_[np.arange(100.0), 1e6][:, None], [[0], [1], [1e6]])[-1]
    assert (last.sizes.tolist(), last.inertia) == ([50, 50, 1], 20825)


def test_an_empty_center_moves_to_the_farthest_row_and_says_so(case):
    points = case("empty_cluster")[0]
    frames = run(points, [[1, 0], [11, 0], [100, 0]])
    assert frames[2].refilled == ((2, 5),)
    assert labels_at(points, frames, 2).tolist() == [0, 0, 0, 1, 1, 2]
    assert (frames[-1].centers[:, 0].tolist(), frames[-1].inertia) == ([1, 10.5, 15], 2.5)


def test_refilling_never_empties_another_cluster():
    last = run([[0], [1], [2], [50]], [[1], [90], [500]])[-1]
    assert sorted(last.sizes) == [1, 1, 2]


@pytest.mark.parametrize("d", [1, 2, 3, 5, 8, 9, 33, 130])
@pytest.mark.parametrize("k", [1, 3, 17])
def test_same_labels_and_iterations_as_scikit_learn(d, k):
    random = np.random.default_rng([d, k])
    points = random.normal(size=(9000, d)) + 2 * random.normal(size=(5, d))[np.arange(9000) % 5]
    start = points[random.choice(len(points), k, replace=False)]
    frames = run(points, start, 1000)
    peer = KMeans(k, init=start, n_init=1, tol=0, max_iter=1000).fit(points)
    assert frames[-1].iteration == peer.n_iter_
    assert np.array_equal(labels_at(points, frames, len(frames) - 1), peer.labels_)
    assert frames[-1].inertia == pytest.approx(peer.inertia_, rel=1e-11)


@pytest.mark.parametrize("seed", range(8))
def test_same_labels_as_scikit_learn_when_a_cluster_empties(seed):
    points = np.random.default_rng(seed).normal(size=(400, 2))
    start = np.r_[points[:4], [[50, 50]]]
    frames = run(points, start)
    peer = KMeans(5, init=start, n_init=1, tol=0).fit(points)
    assert np.array_equal(labels_at(points, frames, len(frames) - 1), peer.labels_)
    assert frames[-1].iteration - peer.n_iter_ in (0, 1)


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_the_iteration_limit_ends_where_scikit_learns_does(limit):
    points = np.random.default_rng(1).random((2000, 2))
    frames = run(points, points[:8], limit)
    peer = KMeans(8, init=points[:8], n_init=1, tol=0, max_iter=limit).fit(points)
    assert (frames[-1].ending, frames[-1].iteration) == (Ending.LIMIT, limit)
    assert frames[-1].centers == pytest.approx(peer.cluster_centers_)
    assert np.array_equal(labels_at(points, frames, len(frames) - 1), peer.labels_)


def test_a_tolerance_ends_the_run_at_the_first_short_move():
    points = np.random.default_rng(2).random((2000, 2))
    frames = run(points, points[:8], tol=0.01)
    stops = [f.centers for f in frames if f.phase is not Phase.ASSIGN]
    moves = [np.linalg.norm(b - a, axis=1).max() for a, b in pairwise(stops)]
    assert frames[-1].ending is Ending.TOLERANCE
    assert moves[-1] <= 0.01 < min(moves[:-1])


@st.composite
def awkward_problems(draw):
    """Ties, twins, outliers, far groups, and sizes that float32 cannot hold."""
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    n, d = draw(st.integers(12, 300)), draw(st.sampled_from([1, 2, 3, 4, 11]))
    points = random.normal(size=(n, d))
    if draw(st.booleans()):
        points = np.round(2 * points)
    points[: draw(st.sampled_from([0, 1, n // 2]))] += draw(st.sampled_from([1e3, 1e9]))
    points *= 2.0 ** draw(st.sampled_from([0, 0, -300, -70, 70, 300]))
    k = min(draw(st.integers(1, 12)), len(np.unique(points, axis=0)))
    start = points[random.integers(n, size=k)] * draw(st.sampled_from([1, 1, 0.5, 64]))
    return points, start


@given(awkward_problems())
def test_bounds_and_the_float32_screen_never_change_a_label(problem):
    points, start = problem
    state = Partition(points, start)
    for _ in range(30):
        state.assign()
        distances = squared_distances(points, state.centers)
        # Up to two columns, numpy adds in the kernel's order, so even ties must agree.
        if points.shape[1] <= 2:
            assert np.array_equal(state.labels, distances.argmin(axis=1))
        own = distances[np.arange(len(points)), state.labels]
        assert (own <= distances.min(axis=1) * (1 + 1e-14)).all()
        assert np.array_equal(state.labels, nearest_centers(points, state.centers))
        state.refill()
        state.move()


@given(awkward_problems())
def test_inertia_is_true_in_every_frame_and_never_rises(problem):
    points, start = problem
    frames = run(points, start)
    for index, frame in enumerate(frames[1:], 1):
        labels = labels_at(points, frames, index)
        true = ((points - frame.centers[labels]) ** 2).sum()
        assert frame.inertia == pytest.approx(true, rel=1e-10, abs=0)
        assert np.array_equal(frame.sizes, np.bincount(labels, minlength=len(start)))
    assert all(b.inertia <= a.inertia * (1 + 1e-12) for a, b in pairwise(frames[1:]))
    assert frames[-1].ending is Ending.CONVERGED
    assert frames[-1].sizes.all()


@given(awkward_problems())
def test_centers_are_the_exact_means_whatever_has_passed_through_them(problem):
    points, start = problem
    frames = run(points, start)
    labels = labels_at(points, frames, len(frames) - 1)
    for cluster, center in enumerate(frames[-1].centers):
        values = points[labels == cluster, 0]
        mean = float(sum(map(Fraction, values)) / len(values))
        assert center[0] == pytest.approx(mean, rel=3e-16, abs=1e-28 * np.abs(points).max())


def test_the_number_of_threads_does_not_change_a_byte(monkeypatch, command, save):
    path = save(np.random.default_rng(0).normal(size=(50_000, 3)))
    monkeypatch.setattr(threads, "_MIN_NS_PER_THREAD", 1)
    answers = []
    for count in (1, 2, 8):
        monkeypatch.setattr(threads, "thread_count", lambda count=count: count)
        answers.append(command("cluster", path, "-k", 4, "--restarts", 2, "--labels", "--steps"))
    assert answers[0] == answers[1] == answers[2]
