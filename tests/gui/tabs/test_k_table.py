"""The table of k, for k-means and for a method with a view of its own."""

import pytest
from PySide6.QtCore import Qt

from core.data.generators import GALLERY, generate
from tests.method_cases import GROUPS


def cells(view, k):
    model = view.table.model()
    return [model.index(k - 2, column).data() for column in range(4)]


def test_a_click_on_a_row_uses_its_k(person, save):
    person.open(save(GROUPS))
    view = person.window.choose_k
    person.show_tab(person.window.choosing)
    assert cells(view, 3)[:2] == ["3", "1.00 stable"]
    assert view.table.model().index(1, 0).data(Qt.ItemDataRole.FontRole).bold()
    person.click_cell(view.table, 2, 1)
    person.wait()
    assert person.project.settings.k == 4


def test_another_method_keeps_its_view_and_has_the_table_too(person, save):
    person.open(save(GROUPS))
    tab, view = person.window.choosing, person.window.choose_k
    person.show_tab(tab)
    of_kmeans = person.engine.sweep
    person.engine.try_method({"method": "hierarchical", "k": 5})
    person.wait()
    assert tab.views["hierarchical"].isVisible() and person.engine.sweep is None
    person.push(tab.switch.buttons[1])
    assert view.card.advice.text().startswith("k\xa0=\xa03 is clear")
    assert "always falls" not in view._reading.text()
    of_tree = person.engine.sweep
    person.push(view.card.offers[0])
    assert (person.project.settings.method, person.project.settings.k) == ("hierarchical", 3)
    assert person.engine.sweep is of_tree
    person.engine.try_method({"method": "kmeans"})
    person.wait()
    assert person.engine.sweep is of_kmeans and not tab.switch.isVisible()


@pytest.mark.parametrize(
    ("key", "offers"), [("spirals", ["Use Spectral with k = 2"]), ("seven", [])]
)
def test_no_k_is_bold_or_offered_unless_the_advice_names_it(person, save, key, offers):
    person.open(save(generate(GALLERY[key].recipe).numbers))
    view = person.window.choose_k
    person.show_tab(person.window.choosing)
    assert [offer.text() for offer in view.card.offers if offer.isVisible()] == offers
    model = view.table.model()
    fonts = [model.index(row, 0).data(Qt.ItemDataRole.FontRole) for row in range(model.rowCount())]
    assert fonts and not any(fonts)
    if offers:
        person.push(view.card.offers[0])
        assert (person.project.settings.method, person.project.settings.k) == ("spectral", 2)
