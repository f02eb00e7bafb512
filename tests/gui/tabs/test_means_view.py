"""Means and centers in the window, its figures and the report; wide tables; stopped work."""

import html
import re
import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt

from core.base.jobs import finish
from core.engine import scene_jobs, score_controller
from gui.canvas.readout import describe_center
from gui.export.pictures import as_svg
from gui.export.report import save_report
from gui.tabs.table import view as table_view
from gui.widgets.cells import Cells
from gui.widgets.cells_view import CellsView
from gui.widgets.stopped import StoppedNotice

SKEWED = np.random.default_rng(0).lognormal(3, 2, (400, 3))


@pytest.fixture
def analyst(person, save):
    lines = (",".join(map(repr, row)) for row in SKEWED.tolist())
    person.open(save("amount spent in the shop,visits,returns\n" + "\n".join(lines)))
    assert person.scene.space.logarithms.taken.all()
    return person


def number(text):
    return float(text.replace(",", ""))


def drawn_texts(figure):
    return re.findall(r">([^<>]+)</text>", as_svg(figure).decode())


def test_after_a_logarithm_every_profile_has_ordinary_means(analyst, tmp_path):
    view, labels = analyst.window.clusters, analyst.scene.clustering.row_labels
    expected = [*(SKEWED[labels == c, 0].mean() for c in range(3)), SKEWED[:, 0].mean()]
    texts = [view.table.model().index(0, line).data() for line in range(1, 5)]
    assert list(map(number, texts)) == pytest.approx(expected, rel=0.03)
    assert view.heading.text() == "MEANS"
    assert view.profile.histograms.means.values[:, 0] == pytest.approx(expected)
    analyst.show_tab(analyst.window.table)
    analyst.keys("Home", "End")  # so that the figure has to work them out for itself
    assert set(texts) <= set(drawn_texts(view.table.figures()[0]))
    report = finish(save_report(analyst.engine.result(), tmp_path / "a.html")).read_text()
    report = report.partition("Each segment")[2]
    cells = re.findall(
        r"shop</td><td[^>]*>([\d.,]+)</td><td[^>]*>([\d.,]+)<", html.unescape(report)
    )
    shown = [f"{mean:.{int(mean < 100)}f}" for mean in expected]
    assert cells == [(text, shown[-1]) for text in shown[:3]]


def test_a_center_on_a_log_scale_is_marked_in_full(analyst):
    analyst.keys("Home", "C")
    analyst.click(analyst.canvas.viewport().rect().center())
    view = analyst.window.clusters
    starts = next(
        v for v in analyst.window.findChildren(CellsView) if "Starting" in v.accessibleName()
    )
    titles = (
        (view.table, 0, view.table.model().index(0, 0).data()),
        (starts, 1, starts.model().titles[1]),
    )
    for table, column, title in titles:
        assert title.endswith("(log scale)")
        assert table.columnWidth(column) > table.fontMetrics().horizontalAdvance(title) + 8
    assert view.heading.text() == "CENTERS"
    assert describe_center(analyst.scene, analyst.scene.stage, 0)[1][1][0] == "visits (log scale)"


def test_titles_are_aligned_as_their_cells(analyst):
    for place in range(analyst.window.pane.count()):
        analyst.window.pane.setCurrentIndex(place)
        analyst.wait()
    role = Qt.ItemDataRole.TextAlignmentRole
    for model in analyst.window.findChildren(Cells):
        for column in range(model.columnCount() if model.rowCount() else 0):
            title = model.headerData(column, Qt.Orientation.Horizontal, role)
            assert title == model.data(model.index(0, column), role)


def test_a_crowded_heat_map_has_a_number_in_every_cell(person, save):
    person.open(save(np.random.default_rng(0).normal(5e6, 1e5, (300, 30))))
    person.type_in("k", 20)
    texts = drawn_texts(person.window.clusters.table.figures()[0])
    assert sum(bool(re.fullmatch(r"\d,\d{3},\d{3}", text)) for text in texts) == 21 * 30


def test_only_some_columns_of_a_wide_table_are_measured(person, save, monkeypatch):
    person.open(save(np.random.default_rng(0).normal(size=(20, 2000))))
    sized = set()
    monkeypatch.setattr(CellsView, "setColumnWidth", lambda _, column, width: sized.add(column))
    person.keys("Home", "C")
    person.click(person.canvas.viewport().rect().center())
    person.show_tab(person.window.table)
    assert 10 < len(sized) < 100


@pytest.fixture
def stop_and_continue(monkeypatch):
    """Holds a job until Esc has been pressed, and checks that the view says so and goes on."""

    def check(person, view, module, job, begin):
        gate, real = threading.Event(), getattr(module, job)

        def held(*arguments):
            gate.wait(60)
            return (yield from real(*arguments))

        monkeypatch.setattr(module, job, held)
        notice = view.findChild(StoppedNotice)
        assert notice.isHidden()
        try:
            begin()
            person.canvas.setFocus()
            person.keys("Esc", wait=False)
        finally:
            gate.set()
        person.wait()
        assert notice.isVisible()
        texts = [label.text() for label in view.findChildren(type(person.window.table.note))]
        assert not {"Working…", "Building the graph…"} & set(texts)
        person.push(notice.button)
        assert notice.isHidden()

    return check


@pytest.mark.parametrize(
    ("tab", "job", "part"),
    [
        ("classes", "_find_score", "agreement"),
        ("silhouette", "find_bars", "bars"),
        ("table", "find_bars", "bars"),
    ],
)
def test_a_stopped_score_can_be_continued(person, stop_and_continue, tab, job, part):
    person.keys("End")
    view = getattr(person.window, tab)
    stop_and_continue(
        person, view, score_controller, job, lambda: person.window.pane.setCurrentWidget(view)
    )
    assert getattr(person.scene, part) is not None


def test_stopped_means_can_be_continued(analyst, stop_and_continue, qtbot):
    def begin():
        analyst.engine.set_setting("k", 4)
        qtbot.waitUntil(lambda: analyst.scene.at_end and len(analyst.scene.sizes) == 4)

    stop_and_continue(
        analyst, analyst.window.clusters, score_controller, "cluster_table_means", begin
    )
    assert analyst.window.clusters.heading.text() == "MEANS"


def test_a_stopped_listing_can_be_continued(analyst, stop_and_continue):
    view = analyst.window.table
    analyst.show_tab(view)

    def sort():
        view.table.horizontalHeader().setSortIndicator(1, Qt.SortOrder.AscendingOrder)

    stop_and_continue(analyst, view, table_view, "list_rows", sort)
    assert view.table.rows.table_row(0) == SKEWED[:, 0].argmin()


def test_a_stopped_graph_can_be_continued(person, stop_and_continue, qtbot):
    from gui.methods.spectral.spectrum_view import SpectrumView

    view = person.window.findChild(SpectrumView)

    def begin():
        person.engine.try_method({"method": "spectral"})
        qtbot.waitUntil(lambda: person.scene.project.settings.method == "spectral")
        pane = person.window.pane
        pane.setCurrentIndex(
            next(i for i in range(pane.count()) if pane.widget(i).isAncestorOf(view))
        )

    stop_and_continue(person, view, scene_jobs, "cluster", begin)
    assert person.scene.run.stage is not None


def test_the_histogram_of_a_logged_column_says_so(analyst):
    (figure,) = analyst.window.clusters.profile.spreads.figures()
    assert b"visits (log scale)" in as_svg(figure)
