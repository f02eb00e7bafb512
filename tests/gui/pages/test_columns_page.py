"""The Columns page: what it shows, and changing columns on it with the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from core.analysis.histograms import bin_values, count_missing, histogram_before
from core.data.column import TEXT, Column, Fill, Role, Transform, Use
from core.data.table import Table
from core.lessons.lesson import built_in
from gui.pages.columns.codes_dialog import CodesDialog
from gui.pages.columns.layout import Arrangement
from gui.pages.columns.model import Section
from gui.pages.columns.order_dialog import OrderDialog

LEFT, Modifier = Qt.MouseButton.LeftButton, Qt.KeyboardModifier
NAME, SIZE, FIT, SPEND, AGE, VISITS = range(6)


def shoppers():
    random = np.random.default_rng(0)
    rows = [
        f"P{i},{['snug', 'loose', 'neat'][i % 3]},{['loose', 'baggy'][i % 2]},"
        f"{random.lognormal(3, 1.5):.2f},{'' if i < 4 else 20 + i % 41},{random.normal(9, 2):.2f}"
        for i in range(200)
    ]
    return "\n".join(["name,size,fit,spend,<b>age</b>,visits", *rows])


class Page:
    """A person on the Columns page."""

    def __init__(self, person, path):
        self.person, self.page = person, person.window.columns_page
        self.view, self.bar, self.notes = self.page.view, self.page.bar, self.page.notes
        person.open(path)
        person.keys("Ctrl+2")

    @property
    def columns(self):
        return self.person.project.table.columns

    @property
    def selected(self):
        return self.view.selected_indices()

    def text(self, row, section):
        return self.page.model.index(row, section).data()

    def click(self, row, section=Section.NAME, modifier=Modifier.NoModifier):
        spot = self.view.line_layout.rect(section).topLeft() + QPoint(8, 8)
        spot += QPoint(0, self.view.rowViewportPosition(row))
        QTest.mouseClick(self.view.viewport(), LEFT, modifier, spot)

    def select(self, *rows):
        for place, row in enumerate(rows):
            self.click(row, modifier=Modifier.ControlModifier if place else Modifier.NoModifier)

    def entry(self, text):
        menu = QApplication.activePopupWidget()
        return next(action for action in menu.actions() if action.text().startswith(text))

    def pick(self, text):
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(self.entry(text))
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.person.wait()

    def choose(self, row, section, text):
        self.click(row, section)
        self.pick(text)

    def act_on_note(self, text):
        self.person.push(next(button for button in self.notes.buttons if button.text() == text))

    def undo(self):
        self.person.push("undo")


@pytest.fixture
def page(person, save):
    return Page(person, save(shoppers()))


@pytest.fixture
def page_of(person, cases):
    return lambda name: Page(person, cases / "tables" / name)


def test_keys_tabs_and_the_link_change_the_page(person):
    window = person.window
    person.keys("Ctrl+2")
    assert window.columns_page.view.hasFocus()
    assert (person.canvas.isVisible(), window.iteration.isVisible()) == (False, True)
    QTest.mouseClick(window.pages.bar, LEFT, pos=window.pages.bar.tabRect(0).center())
    assert person.actions["page_plot"].isChecked()
    assert person.canvas.hasFocus()
    for key in ("2", "S", "F"):  # a view, a tool and the camera belong to the plot
        person.push(window.dataset.details)
        assert window.columns_page.isVisible()
        person.keys(key)
        assert person.canvas.isVisible()


def test_delete_on_the_page_removes_no_center(person):
    person.click(person.pixel(0, 0))
    person.keys("Ctrl+2")
    person.window.pages.bar.setFocus()
    person.keys("Del")
    assert len(person.project.placed) == 1


def test_a_line_says_what_was_decided_and_why(page):
    assert [page.text(SPEND, section) for section in Section][:5] == [
        *("spend", "0", "Number", "Cluster", "Auto: logarithm")
    ]
    assert page.text(SPEND, Section.REASON) == "It is skewed, so its logarithm is used."
    assert page.text(AGE, Section.MISSING) == "4: median"
    assert page.text(AGE, Section.REASON) == "It holds numbers from 20 to 60."
    assert "&lt;b&gt;" in page.page.model.index(AGE, 0).data(Qt.ItemDataRole.ToolTipRole)
    spend, size = page.page.model.line(SPEND), page.page.model.line(SIZE)
    assert spend.before.counts.argmax() == 0
    assert 4 < spend.after.counts.argmax() < 14
    assert (size.before.counts.tolist(), size.after) == ([67, 66, 67], None)
    page.choose(SIZE, Section.USE, "Cluster")
    assert page.page.model.line(SIZE).after.counts.tolist() == [67, 66, 67]


def test_a_choice_applies_to_the_selected_columns_that_can_take_it_in_one_step(page):
    before = page.person.project
    page.select(NAME, AGE, VISITS)
    page.click(AGE, Section.TRANSFORM)
    assert page.entry("Logarithm").text().endswith("2 of 3")
    page.pick("Logarithm")
    assert [i for i, c in enumerate(page.columns) if c.transform is Transform.LOG] == [AGE, VISITS]
    assert page.selected == [NAME, AGE, VISITS]
    assert page.text(AGE, Section.REASON) == "You chose its logarithm."
    page.undo()
    assert page.person.project is before


def test_a_click_outside_the_selection_changes_only_its_own_line(page):
    page.select(SPEND, VISITS)
    page.choose(AGE, Section.MISSING, "Leave the row out")
    assert [column.fill for column in page.columns[SPEND:]] == [None, Fill.DROP, None]
    assert len(page.person.scene.space.labeled_rows) == 196


def test_a_role_goes_to_the_columns_whose_cells_allow_it(page):
    page.select(SIZE, FIT)
    page.choose(FIT, Section.ROLE, "Yes/no")
    assert [page.columns[i].role for i in (SIZE, FIT)] == [Role.CATEGORY, Role.FLAG]
    page.choose(NAME, Section.ROLE, "Number")
    assert "no cell that can be read as a number" in page.person.message


def test_dates_are_refused_as_a_scale(person, save):
    page = Page(person, save("day,a\n2024-01-05,1.5\n2024-02-05,3\n2024-03-09,8\n"))
    page.choose(0, Section.ROLE, "Scale")
    assert "no cell that can be read as a number" in person.message


def test_a_control_that_cannot_be_used_says_why(page):
    for button in (*page.bar.buttons.values(), page.bar.order):
        assert not button.isEnabled()
        assert "First select" in button.toolTip()
    page.select(NAME)
    assert "Only numbers" in page.bar.buttons[Section.TRANSFORM].toolTip()
    assert "role Category" in page.bar.order.toolTip()
    page.click(NAME, Section.USE)
    assert not page.entry("Cluster").isEnabled()
    assert "another role" in page.entry("Cluster").toolTip()
    QApplication.activePopupWidget().close()


def test_the_keyboard_filters_selects_and_changes(page):
    page.bar.filter.setFocus()
    QTest.keyClicks(page.bar.filter, "I")
    page.person.keys("Return", "Right", "Right", "Right")
    assert page.selected == [SIZE, FIT, VISITS]
    page.person.keys("Return")
    page.pick("Ignore")
    uses = page.person.project.column_uses
    assert [index for index, use in enumerate(uses) if use is not Use.IGNORE] == [SPEND, AGE]


def test_tab_goes_through_the_page_from_top_to_bottom(page):
    page.select(SIZE, SPEND)
    page.notes.fold.setFocus()
    bar = page.bar
    in_bar = bar.filter, bar.reshape, *bar.buttons.values(), bar.order
    for control in (*page.notes.buttons, *in_bar, page.view):
        page.person.keys("Tab")
        assert control.hasFocus()


def test_the_controls_have_accessible_names(page):
    controls = [*page.page.findChildren(QAbstractButton), *page.page.findChildren(QLineEdit)]
    reachable = [c for c in controls if c.isVisible() and c.focusPolicy() != Qt.FocusPolicy.NoFocus]
    assert len(reachable) > 6
    assert all(control.accessibleName() for control in (*reachable, page.view))


def test_the_values_of_several_categories_are_put_in_one_order(page):
    before = page.person.project
    page.select(SIZE, FIT)
    page.person.push(page.bar.order)
    dialog = page.page.findChild(OrderDialog)
    assert dialog.values == ["baggy", "loose", "neat", "snug"]
    assert not dialog.up.isEnabled()
    dialog.reverse.click()
    dialog.up.click()
    assert dialog.values == ["snug", "neat", "baggy", "loose"]
    page.person.qtbot.waitUntil(dialog.isActiveWindow)
    page.person.keys("Ctrl+Down", "Return")
    table = page.person.project.table
    assert [table.columns[i].role for i in (SIZE, FIT)] == [Role.SCALE] * 2
    assert table.numbers[:3, :2].tolist() == [[1, 3], [3, 4], [2, 3]]
    assert "snug < neat < loose" in page.text(SIZE, Section.REASON)
    page.undo()
    assert page.person.project is before


def test_numbers_are_made_a_category_and_then_put_in_order(page_of):
    page = page_of("sentinel.csv")
    page.choose(2, Section.ROLE, "Category")
    before = page.person.project.table.numbers[:, 2]
    page.person.push(page.bar.order)
    dialog = page.page.findChild(OrderDialog)
    dialog.reverse.click()
    dialog.accept()
    page.person.wait()
    assert np.array_equal(page.person.project.table.numbers[:, 2], 6 - before)


def test_missing_codes_are_typed(page):
    page.choose(AGE, Section.MISSING, "Missing codes")
    dialog = page.page.findChild(CodesDialog)
    QTest.keyClicks(dialog.field, "60, x")
    QTest.keyClick(dialog.field, Qt.Key.Key_Return)
    assert (dialog.isVisible(), dialog.problem.text()) == (True, "“x” is not a number.")
    dialog.field.setText("60, 59")
    QTest.keyClick(dialog.field, Qt.Key.Key_Return)
    page.person.wait()
    assert page.text(AGE, Section.MISSING) == "12: median, codes 59, 60"


def test_the_banner_offers_the_way_back_from_guessed_codes_and_covers_no_line(page_of):
    page = page_of("sentinel.csv")
    person, banner = page.person, page.person.window.banner
    assert person.message == "“99” is taken to mean “no answer” in 4 columns."
    assert [b.text() for b in banner.buttons] == ["Read as numbers", "See how it was read"]
    boxes = [QRect(w.mapToGlobal(QPoint()), w.size()) for w in (banner, page.view)]
    assert not boxes[0].intersects(boxes[1])
    person.keys("Ctrl+1")
    assert banner.isVisible()
    person.answer("Read as numbers")
    assert (np.max(person.project.table.numbers[:, 1:]), person.message) == (99, "")


def test_a_second_guess_is_offered_next_but_not_for_other_data(person, save):
    rows = [
        f"{99 if i % 9 == 0 else 1 + i % 5},{','.join(str(7 + i) * (i % 3 == j) for j in range(3))}"
        for i in range(60)
    ]
    person.open(save("\n".join(["q,a,b,c", *rows])))
    person.answer("Read as numbers")
    assert person.message == "Blank cells count as 0 in 3 columns."
    person.engine.pick("iris")
    person.wait()
    assert person.message == ""


def test_hidden_rows_are_left_out_and_put_back(page_of):
    page = page_of("hidden.xlsx")
    assert page.person.message == "15 of the 30 rows are hidden in the workbook."
    page.act_on_note("Leave them out")
    assert len(page.person.scene.space.points) == 15
    page.act_on_note("Put them back")
    assert len(page.person.scene.space.points) == 30


def test_blanks_that_count_as_zero_can_take_the_median(page_of):
    page = page_of("pivot.csv")
    assert page.text(1, Section.MISSING) == "40: zero"
    page.act_on_note("Use the median")
    assert page.text(1, Section.MISSING) == "40: median"
    assert "counts as 0" not in page.text(1, Section.REASON)


def test_outliers_are_listed_in_the_table_tab(page_of):
    page = page_of("outlier.csv")
    person, outliers = page.person, page.person.scene.space.outliers.tolist()
    page.act_on_note("Show in the table")
    assert np.flatnonzero(person.scene.selected_rows).tolist() == outliers != []
    assert person.window.table.isVisible()
    assert person.window.table.table.rows.listing.rows.tolist() == outliers


def test_the_notes_fold_away(page):
    height = page.view.height()
    page.person.push(page.notes.fold)
    assert not page.notes.buttons[0].isVisible()
    assert page.view.height() > height


def test_a_long_name_gets_a_line_of_its_own_until_there_is_room(person, save):
    name = "How satisfied were you with the delivery of your last order"
    page = Page(person, save(f"{name},b\n1.5,2\n3,5\n8,1\n4,4\n"))
    assert page.view.line_layout.arrangement is Arrangement.STACKED
    width = page.view.line_layout.rect(Section.NAME).width()
    assert width > page.view.fontMetrics().horizontalAdvance(name)
    person.window.resize(1920, 1040)
    person.wait()
    assert page.view.line_layout.arrangement is Arrangement.WIDE


def test_only_the_lines_in_sight_are_worked_out(person, save, monkeypatch):
    binned = []
    monkeypatch.setattr("gui.pages.columns.line.histogram_before", lambda _, c: binned.append(c))
    page = Page(person, save(np.random.default_rng(0).normal(size=(12, 1500))))
    person.keys("Ctrl+A")
    person.window.grab()
    assert len(page.selected) == 1500
    assert 5 < len(binned) < 30


def test_a_lesson_brings_the_plot_back(person):
    person.keys("Ctrl+2")
    person.window.lessons.open(built_in()[0])
    person.wait()
    assert person.canvas.isVisible()
    person.keys("Ctrl+2")
    place = person.window.lessons.guide.host.place_of("view", {"view": "pca"})
    assert place[0] is person.window.pages.bar


@pytest.mark.parametrize(
    ("values", "counts"),
    [
        ([1, 2, 2, 5, np.nan], [1, 2, 0, 0, 1]),
        ([0.1, 0.2, 0.3], [1, 1, 1]),
        ([7, 7], [2]),
        ([-1e308, 1e308], [1, 1]),
        (range(100), [7] * 14 + [2]),
    ],
)
def test_evenly_spaced_values_are_binned_in_whole_steps(values, counts):
    assert bin_values(np.array(values, float)).counts.tolist() == counts


def test_a_long_table_is_sampled_without_losing_a_far_value():
    numbers = np.random.default_rng(0).normal(size=(200_000, 1))
    numbers[7] = 1000
    text = Column("t", None, np.array(["a", "b", "c", ""] * 50_000, TEXT), role=Role.TEXT)
    table = Table.of("long", [Column("x", 0), text], numbers)
    assert histogram_before(table, table.columns[0]).counts[-1] > 0
    assert count_missing(table, text) == (pytest.approx(50_000, rel=0.1), False)
