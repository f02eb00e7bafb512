"""Stability on the Clusters tab, on the canvas and in the report."""

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication

from core.base.jobs import finish
from core.engine.stability_controller import StabilityController
from gui.export.report import save_report
from gui.tabs.clusters.names import STABILITY

SIDE = np.linspace(4, 6, 20).round(3)
ROWS = "x,y\n" + "".join(f"{x},{1 + i % 2 / 7}\n" for i, x in enumerate([*-SIDE, *SIDE, 0]))


@pytest.fixture
def analyst(person, save, monkeypatch):
    """Two groups, and a last row halfway between them."""
    person.open(save(ROWS))
    monkeypatch.setattr(StabilityController, "resamples", 40)
    person.engine.try_method({"k": 2, "scale": "none"})
    person.wait()
    return person


def test_the_tab_the_copy_and_the_report_give_the_verdicts(analyst, tmp_path):
    view = analyst.window.clusters
    headline, names = view.headline, view.names.names
    assert (headline.count.value.text(), headline.stable.value.text()) == ("2", "2")
    assert headline.about.text() == "Every cluster comes back when the rows are resampled."
    assert names.index(0, STABILITY).data() == f"{analyst.scene.stability.jaccard[0]:.2f}\nstable"
    analyst.push(view.copy_button)
    assert QGuiApplication.clipboard().text().splitlines()[-1].endswith("\tstable")
    report = finish(save_report(analyst.engine.result(), tmp_path / "r.html")).read_text("utf-8")
    assert report.count("\N{NO-BREAK SPACE}stable") == 2
    assert "1 row changes sides" in report
    analyst.keys("Left")
    assert (names.index(0, STABILITY).data(), headline.stable.value.text()) == ("–", "–")
    assert not view.stability.coloring.isEnabled()
    analyst.engine.try_method({"method": "dbscan", "eps": 1.0, "min_samples": 3})
    analyst.wait()
    assert headline.about.text().endswith("1 row is noise, in no cluster.")
    assert not view.inertia.isVisible()


def test_the_canvas_shows_the_row_that_changes_sides_with_its_legend_in_sight(analyst):
    panel, picture = analyst.window.clusters.stability, analyst.canvas.picture
    analyst.push(panel.coloring)
    assert np.flatnonzero(picture.style.codes).tolist() == [40]
    assert panel.legend.isVisible()
    assert analyst.canvas.figures()[0].scale.title == "Changes sides"
    analyst.show_tab(analyst.window.table)
    page = analyst.window.plot_page
    assert (page.bar.colors.currentText(), page.legend.isVisible()) == ("Changes sides", True)
    analyst.choose(page.bar.colors, "Cluster")
    assert picture.style.shows_clusters
    analyst.show_tab(analyst.window.clusters)
    assert not (panel.coloring.isChecked() or page.legend.isVisible())
    analyst.choose(page.bar.colors, "Silhouette")
    analyst.choose(page.bar.colors, "Changes sides")
    assert panel.coloring.isChecked() and not analyst.actions["by_silhouette"].isChecked()
    assert np.flatnonzero(picture.style.codes).tolist() == [40]
    assert panel.note.text().startswith("Stable means repeatable, not that the groups are real.")
    analyst.push(panel.select)
    assert np.flatnonzero(analyst.scene.selected_rows).tolist() == [40]
