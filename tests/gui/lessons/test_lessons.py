"""Every lesson is played to its end, by its own button and through the real controls."""

import csv
import re
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn import datasets
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score, silhouette_score

from core.data.generators import GALLERY, Recipe, generate
from tests.gui.learner import Learner, plain


def best(points, k):
    return KMeans(k, n_init=30, tol=0, random_state=0).fit(points)


def lloyd(points, start):
    return KMeans(len(start), init=np.array(start), n_init=1, tol=0).fit(points).inertia_


def by_hand():
    return [
        ["(11, 7) and (3, 9)"],
        ["263"],
        ["(7, 7) and (3.33, 3.5)", f"{389 / 6:.5g}"],
        ["2 points changed", f"{253 / 9:.5g}"],
        ["(6.33, 7) and (2, 1.75)", f"{89 / 12:.5g}"],
        ["3 iterations"],
        [],
        ["550"],
        ["(2, 1.75, 1.75) and (6.33, 7, 7)", f"{73 / 6:.5g}"],
    ]


def starts():
    discs = generate(Recipe("discs", 600, seed=1, groups=2)).numbers
    square = generate(Recipe("square", 600, seed=1, groups=1)).numbers
    blobs = datasets.make_blobs(300, cluster_std=0.6, random_state=3)[0]
    return [
        [f"{best(discs, 2).inertia_:.5g}"],
        ["200 starts ended in 1 way."],
        [f"{lloyd(square, [[0.25, 0.5], [0.75, 0.5]]):.5g}"],
        [f"{lloyd(square, [[0.5, 0.75], [0.5, 0.25]]):.5g}"],
        [f"{best(blobs, 3).inertia_:.5g}"],
        [f"{lloyd(blobs, [[7.5, 8.5], [8.5, 7.5], [-1.5, 2]]):.5g}"],
        [],
        [f"{best(blobs, 3).inertia_:.5g}"],
    ]


def iris():
    points, species = datasets.load_iris(return_X_y=True)
    return [
        ["62, 50 and 38", "78.851"],
        ["({:.3g}, {:.3g}, {:.3g}, {:.3g})".format(*points[species == 0].mean(axis=0))],
        [f"{PCA(2).fit(points).explained_variance_ratio_.sum():.0%}"],
        ["16 flowers", f"{adjusted_rand_score(species, best(points, 3).labels_):.2f}"],
        ["joins cluster 3"],
        ["0.553"],
        ["0.681"],
    ]


def elbow():
    square = generate(GALLERY["square"].recipe).numbers
    peak = f"k = 4 is only {silhouette_score(square, best(square, 4).labels_):.1f}"
    falls = [["is 300"], ["116.07"], ["30.674"], ["26.333"]]
    return [*falls, ["30.7", "k = 3"], ["k = 3", "0.714"], [], [peak]]


def failures():
    moons, halves = datasets.make_moons(300, noise=0.05, random_state=0)
    rings = datasets.make_circles(300, factor=0.5, noise=0.05, random_state=0)[0]
    two, rings_two = best(moons, 2), best(rings, 2)
    return [
        ["is 0.24"],
        [f"{adjusted_rand_score(halves, best(moons, 12).labels_):.2f}"],
        [f"{two.inertia_:.0f} at k = 2"],
        [f"{silhouette_score(moons, two.labels_):.2f} at k = 2"],
        ["0.00"],
        [f"{rings_two.inertia_:.0f} at k = 2"],
        [f"{silhouette_score(rings, rings_two.labels_):.2f} at k = 2"],
        *[["0.29"]] * 2,
        *[["1.00"]] * 3,
    ]


def customers():
    table = generate(GALLERY["customers"].recipe)
    raw = table.numbers[:, 1:]
    raw = np.where(np.isnan(raw), np.nanmedian(raw, axis=0), raw)
    fit = best(raw / raw.std(axis=0), 4)
    old = raw[fit.labels_ == fit.cluster_centers_[:, 0].argmax()]
    return [
        [],
        ["bands of income", f"{raw[:, 1].var() / raw.var(axis=0).sum():.4%}"],
        ["25%"],
        ["k = 4"],
        [f"These {len(old)} ", f"({old[:, 0].mean():.1f}, {old[:, 1].mean():.0f},"],
        ["“Our next campaign”"],
        [],
    ]


@cache
def answers(lesson):
    """For each step, what its last sentence must hold: worked by hand, or by scikit-learn."""
    return (by_hand, starts, iris, elbow, failures, customers)[lesson - 1]()


def by_controls(person, lesson):
    """For each step, what its task says to do."""
    window, choose, type_in = person.window, person.choose, person.type_in

    def play():
        window.context.player.set_speed(16)
        person.push("play")

    def place(*spots):
        for spot in spots:
            person.click(person.pixel(*spot))
        play()

    def click_item(view, row, column=0):
        spot = view.visualRect(view.model().index(row, column)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        person.wait()

    def click_map():
        shown = window.starts.map.map
        spot = QPoint(shown.side // 5, shown.side * 3 // 4)
        QTest.mouseClick(shown, Qt.MouseButton.LeftButton, pos=spot)

    def rename():
        person.push(window.clusters.rename)
        QTest.keyClicks(QApplication.focusWidget(), "Our next campaign")
        person.keys("Return")

    def steps(*parts):
        return lambda: [part[0](*part[1:]) for part in parts]

    def k(value):
        return steps((type_in, "k", value))

    def tab(view):
        return steps((person.show_tab, view))

    step, curves = steps((person.push, "step")), tab(window.choosing)
    silhouettes = steps((choose, window.choose_k.curve, "Mean silhouette"))
    neighbors = steps((choose, "affinity", "Nearest neighbors"))
    table, names = window.algorithm.starts, window.clusters.names
    spectral = (choose, "method", "Spectral"), (choose, "affinity", "RBF"), (type_in, "gamma", 1)
    return {
        1: [
            steps((person.type_cells, table, 0, 1, 11, 7), (person.type_cells, table, 1, 1, 3, 9)),
            *[step] * 5,
            steps((click_item, window.dataset.columns, 2), (person.push, "3d")),
            step,
            play,
        ],
        2: [
            steps((place, (2, 1), (2.5, -0.5))),
            steps((person.show_tab, window.starts), (person.push, window.starts.many.go)),
            steps((place, (0.75, 0.5), (0.25, 0.5))),
            steps((place, (0.5, 0.25), (0.5, 0.75))),
            steps((place, (7, 8), (-4, 1), (1, 3))),
            steps((place, (-1.5, 2), (7.5, 8.5), (8.5, 7.5))),
            steps((person.show_tab, window.starts), (choose, window.starts.page, "Start map")),
            click_map,
        ],
        3: [
            steps((type_in, "k", 3), (play,)),
            steps((click_item, names, 1, 1)),
            steps((person.push, "pca")),
            tab(window.classes),
            lambda: (person.push("probe"), person.click(person.pixel(7, 3, 6, 2))),
            tab(window.silhouette),
            k(2),
        ],
        4: [play, k(2), k(3), k(4), curves, silhouettes, curves, silhouettes],
        5: [
            *(play, k(12), curves, silhouettes),
            *(play, steps((k(12),), (curves,)), silhouettes),
            steps(*spectral, (play,)),
            steps((choose, "assign_labels", "By rotation")),
            neighbors,
            steps((choose, "assign_labels", "By k-means")),
            neighbors,
        ],
        6: [
            tab(window.table),
            play,
            steps((choose, "scale", "Standardize")),
            curves,
            steps((click_item, names, 2, 1)),
            rename,
            steps((person.push, window.clusters.export)),
        ],
    }[lesson]


@pytest.mark.parametrize("way", ["for me", "by controls"])
@pytest.mark.parametrize("lesson", range(1, 7))
def test_a_lesson_plays_to_its_end(person, file_dialogs, tmp_path, lesson, way):
    learner, own, size = Learner(person), person.project, person.window.size()
    file_dialogs += [tmp_path / "out.csv"] * (lesson == 6)
    learner.choose(lesson)
    card, deeds = learner.card, by_controls(person, lesson)
    assert len(learner.guide.lesson.steps) == len(deeds)
    for number, (wanted, deed) in enumerate(zip(answers(lesson), deeds, strict=True), 1):
        assert card.position.text() == f"Step {number} of {len(deeds)}"
        assert not learner.guide.is_done, number
        assert learner.guide.ring.isVisible(), number
        assert not re.search(r"[ (]…", plain(card.text) + learner.said)
        learner.press("do_it") if way == "for me" else deed()
        said = learner.await_tick()
        assert [words for words in wanted if words not in said] == [], said
        assert "…" not in said
        assert not (card.off_track.isVisible() or learner.guide.ring.isVisible()), number
        assert person.window.size() == size
        assert person.canvas.width() >= 640
        assert person.canvas.height() >= 460
        learner.press("next")
    assert card.isHidden()
    if person.project.annotations:  # the learner's names stay until they are given up
        person.window.banner.dismiss()  # the news of the export
        person.answer("Go back to it")
        person.answer("Don't save")
    assert person.project is own
    if lesson == 6:
        with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
            rows = list(csv.reader(file))[1:]
        assert len(rows) == 300
        assert sum("Our next campaign" in row for row in rows) == 70


@pytest.mark.parametrize("lesson", range(1, 7))
def test_each_step_stands_alone_when_the_others_are_skipped(person, lesson):
    learner, wanted = Learner(person), answers(lesson)
    learner.choose(lesson)
    learner.skip_to(len(wanted))
    for words in reversed(wanted):
        assert not learner.guide.is_done, learner.guide.index
        if "export" not in learner.guide.step.goal:
            learner.press("do_it")
            said = learner.await_tick()
            assert all(part in said for part in words), said
        learner.press("back")


def test_the_arithmetic_is_written_out(person):
    def shows_both_centers():
        return all(person.canvas.rect().contains(person.center_pixel(c)) for c in range(2))

    learner = Learner(person)
    learner.choose(1)
    learner.skip_to(2)
    assert "(1, 1)\n10²+6² = 136\n2²+8² = 68\n" in plain(learner.card.table)
    assert shows_both_centers()
    learner.skip_to(5)
    assert "x = (1+3+2+2) / 4 = 2\ny = (1+2+1+3) / 4 = 1.75" in plain(learner.card.table)
    learner.skip_to(8)
    assert "(2, 3, 3)\n9²+4²+2² = 101\n1²+6²+8² = 101" in plain(learner.card.table)
    assert shows_both_centers()
