"""Edits, undo and colors."""

import numpy as np
import pytest
from scipy.spatial import KDTree

from core.analysis.colors import PALETTE_SIZE, choose_colors
from core.base.jobs import finish
from core.base.matching import inherit
from core.data.preparation.prepare import prepare
from core.data.table import Table
from core.model import edits
from core.model.history import History
from core.model.settings import Settings


@pytest.fixture
def project():
    rows = np.array([[0, 0, 5], [1, 0, 5], [9, 9, 70], [9, 8, 70.0]])
    return edits.with_setting(
        edits.opened(Table.of_matrix("test", rows, "xyz"), Settings()), "k", 2
    )


def test_clicks_fill_the_slots_and_then_raise_k(project):
    ks = []
    for x in range(3):
        project = edits.place_center(project, np.full(3, float(x)))
        ks.append(project.settings.k)
    assert ks == [2, 2, 3]
    project = edits.remove_center(project, 0)
    assert (project.settings.k, [center.color for center in project.placed]) == (2, [1, 2])


def test_a_column_chosen_later_takes_its_coordinate_from_the_nearest_rows(project):
    project = edits.place_center(edits.with_columns(project, [0, 1]), np.array([8.0, 8.0]))
    project = edits.with_columns(project, [0, 1, 2])
    space = finish(prepare(project.table, project.feature_indices, "standard", "median"))
    assert space.to_own_units(project.given_start.centers_in(space))[0] == pytest.approx([8, 8, 70])


def test_one_gesture_is_one_undo_step(project):
    history = History(project)
    for k in (3, 4, 5):
        history.push(edits.with_setting(history.project, "k", k), "a drag")
    history.undo()
    assert (history.project, history.can_undo) == (project, False)
    history.redo()
    assert history.project.settings.k == 5


def test_history_is_capped_by_the_bytes_of_its_tables(project):
    history = History(project, max_bytes=2 * project.table.numbers.nbytes)
    for value in range(10):
        history.push(edits.with_table(project, project.table.with_number(0, 0, value)))
    for _ in range(10):
        history.undo()
    assert history.project.table.numbers[0, 0] == 7


def test_a_cluster_inherits_the_color_of_the_center_it_replaces():
    earlier = np.array([[0, 0], [10, 0], [0, 10.0]])
    now = np.array([[0, 9], [5, 5], [1, 0], [9, 1.0]])
    assert choose_colors(now, inherit(now, earlier, [4, 0, 2])).tolist() == [2, 1, 4, 0]


@pytest.mark.parametrize("k", [PALETTE_SIZE + 1, 100, 1000])
def test_neighbors_differ_when_k_exceeds_the_palette(k):
    side = int(np.ceil(k**0.5))
    centers = np.c_[np.divmod(np.arange(k), side)] + np.random.default_rng(k).normal(0, 0.1, (k, 2))
    colors = choose_colors(centers, np.random.default_rng(0).integers(3, size=k).tolist())
    neighbors = KDTree(centers).query(centers, 5)[1][:, 1:]
    assert (colors[neighbors] != colors[:, None]).all()
