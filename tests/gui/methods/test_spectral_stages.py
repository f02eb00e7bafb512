from itertools import groupby

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from sklearn.metrics import adjusted_rand_score

from gui.export.animations import _run
from gui.export.pictures import as_svg
from gui.methods.spectral.spectrum_view import spectrum_figure


@pytest.fixture
def moons(person):
    person.pick("moons")
    person.choose("method", "Spectral")
    return person


def index(person):
    return adjusted_rand_score(person.project.table.groups, person.scene.labels)


def test_the_stages_can_be_stepped_both_ways(moons):
    forward = []
    while not moons.scene.at_end:
        name = moons.window.iteration.buttons["step"].text()
        moons.keys("Right")
        moons.window.grab()
        forward.append((name, moons.scene.stage is moons.scene.projection))
    assert forward == [
        ("Link neighbors", True),
        ("Find eigenvalues", True),
        ("Embed points", False),
        ("Assign points", False),
        ("Move centers", False),
        ("Assign points", False),
        ("Fly back", True),
    ]
    assert (index(moons), moons.window.choosing.views["spectral"].isVisible()) == (1, True)
    assert moons.caption.startswith("Back from the embedding")
    moons.keys(*["Left"] * 6)
    assert "links join" in moons.caption


def test_the_points_fly_from_where_they_were(moons):
    moons.keys("Right", "Right")
    before = moons.pixel(*moons.project.table.numbers[0])
    moons.keys("Right", wait=False)
    assert moons.canvas.picture.transition.start[0] == pytest.approx(before.toTuple(), abs=1)


def test_centers_are_placed_in_the_embedding_only(moons):
    moons.click(QPoint(300, 200))
    assert "placed in the embedding" in moons.message
    moons.keys("Right", "Right", "Right")
    embedding = moons.scene.model.embedding
    moons.click(moons.pixel(0.3, 0.4))
    assert moons.scene.model.embedding is embedding
    assert moons.scene.centers[0] == pytest.approx([0.3, 0.4], abs=0.01)
    moons.keys("End")
    assert index(moons) == 1


def test_the_slider_updates_the_graph_in_place(moons):
    moons.choose("affinity", "Nearest neighbors")
    moons.keys("Right")
    links = len(moons.scene.model.embedding.edges)
    QTest.keyClick(moons.window.algorithm.fields["neighbors"].slider, Qt.Key.Key_PageUp)
    moons.wait()
    assert (moons.scene.frame.name, len(moons.scene.model.embedding.edges) > links) == (
        "graph",
        True,
    )


def test_rotation_steps_are_shown(moons):
    moons.choose("assign_labels", "By rotation")
    moons.keys(*["Right"] * 5)
    assert moons.caption == "The axes turned to fit their points"


def test_a_click_on_the_gap_sets_k_and_points_take_an_eigenvectors_colors(moons):
    view = moons.window.choosing.views["spectral"]
    moons.type_in("k", 4)
    moons.show_tab(moons.window.choosing)
    moons.window.grab()
    assert view.chart.series.flags == {2: "gap"}
    QTest.mouseClick(
        view.chart, Qt.MouseButton.LeftButton, pos=QPoint(round(view.chart.x_of(2)), 30)
    )
    view.vector.setValue(3)
    moons.wait()
    assert moons.project.settings.k == 2
    colors, vector = (
        moons.canvas.picture.style.codes,
        moons.scene.model.embedding.eigenvectors[:, 2],
    )
    assert np.corrcoef(colors, vector)[0, 1] > 0.98


def test_from_shapes_to_the_method_that_fits_and_to_the_comparison(person):
    person.pick("circles")
    person.show_tab(person.window.choosing)
    offer = person.window.choose_k.card.offers[0]
    assert offer.text() == "Use HDBSCAN"
    person.push(offer)
    assert (person.project.settings.method, person.scene.clustering.k) == ("hdbscan", 2)
    person.engine.try_method({"method": "spectral", "k": 2})
    person.wait()
    comparison = person.window.choosing.views["spectral"].comparison
    person.wait()
    tiles = {tile.text(): tile for tile in comparison.grid.buttons}
    titles = "k-means", "Automatic", "Neighbors", "Rotated k-NN"
    assert [tiles[title].captions for title in titles] == [["0.00"], ["1.00"], ["1.00"], ["1.00"]]
    person.push(tiles["Rotated k-NN"])
    assert (person.project.settings["affinity"], person.project.settings["assign_labels"]) == (
        "nearest_neighbors",
        "discretize",
    )
    person.show_tab(person.window.silhouette)
    assert "Do not rank methods by it" in person.window.silhouette.note.text()


def test_captions_say_that_the_links_of_an_rbf_graph_are_a_sample(moons):
    moons.choose("affinity", "RBF")
    moons.keys("Right")
    assert moons.caption.startswith("All pairs are linked")
    moons.keys("End")
    ends = moons.scene.labels[moons.scene.model.embedding.edges]
    cut = (ends[:, 0] != ends[:, 1]).sum()
    assert moons.caption == f"The clusters cut {cut:,} of the {len(ends):,} sampled links"


def test_exports_explain_fanned_points_and_zero_eigenvalues(moons):
    note = "Points that fall on one spot are drawn fanned out around it."
    assert note.encode() not in as_svg(moons.canvas.snapshot().figure())
    moons.keys("Right", "Right", "Right")
    assert note.encode() in as_svg(moons.canvas.snapshot().figure())
    shots = _run(moons.canvas.snapshot(), 4)
    has_note = [note.encode() in as_svg(shot.figure()) for shot in shots]
    assert [key for key, _ in groupby(has_note)] == [False, True, False]
    assert b"A log axis has no 0" in as_svg(spectrum_figure(moons.scene.model.embedding, 2))


def test_advice_of_no_gap_says_that_the_first_eigenvalue_does_not_count(moons):
    moons.choose("affinity", "RBF")
    moons.engine.set_setting("gamma", 1.0)
    moons.show_tab(moons.window.choosing)
    advice = moons.window.choosing.views["spectral"].advice.text()
    assert "always 0 and does not count" in advice and "no clear gap" in advice
