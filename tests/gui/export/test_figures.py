"""Figures, read back by other libraries than those that wrote them."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor
from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtGui import QContextMenuEvent, QFont
from PySide6.QtWidgets import QApplication, QWidget

from core.data.generators import Recipe
from core.data.projections.projection import View, ViewKind
from gui.common.figure import Figure, Key, cluster_ink
from gui.common.theme import DARK, LIGHT
from gui.export.legend import Legend
from gui.export.page import FIGURE_PAGES, Page
from gui.export.pictures import as_pdf, as_png, as_svg

SVG = "{http://www.w3.org/2000/svg}"
SMALL = Page(800, 480)


def drawing(figure, page=SMALL):
    return ElementTree.fromstring(as_svg(figure, page))


def words(figure, page=SMALL):
    return [text.text for text in drawing(figure, page).iter(SVG + "text")]


def canvas(person):
    return person.canvas.figures()[0]


def finish(person):
    person.wait()
    person.keys("End")


@pytest.fixture
def saves_to(person, monkeypatch, tmp_path):
    def choose(name):
        monkeypatch.setattr(person.window.context.files, "save", lambda *_: tmp_path / name)
        return tmp_path / name

    return choose


def test_an_svg_has_a_shape_for_each_point_on_one_scale_and_users_text_as_text(person, save):
    person.open(save("<b>a</b> & \x01,b\n0,0\n8,0\n8,2\n0,1\n"))
    person.engine.set_setting("scale", "none")
    person.engine.set_setting("k", 2)
    finish(person)
    person.engine.name_cluster(0, "<script>𝒳</script>")
    person.wait()
    root, text = drawing(canvas(person)), "".join(words(canvas(person)))
    assert "<b>a</b> &" in text
    assert "<script>𝒳</script>" in text
    assert not [e for e in root.iter() if e.tag in (SVG + "image", SVG + "script", SVG + "b")]
    dots = [(c.get("cx"), c.get("cy")) for c in root.iter(SVG + "circle") if c.get("r") == "7.5"]
    dots = np.array(sorted(np.array(dots, float).tolist()))
    offsets = (dots - dots[1]) * [1, -1]
    assert offsets * 8 / offsets[:, 0].max() == pytest.approx(
        np.array([[0, 1], [0, 0], [8, 2], [8, 0]]), abs=1e-3
    )


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_a_png_has_the_size_background_and_cluster_colors_asked_for(person, theme):
    finish(person)
    image = Image.open(io.BytesIO(as_png(canvas(person), Page(1001, 703, theme, dpi=300))))
    assert (image.size, round(image.info["dpi"][0])) == ((1001, 703), 300)
    assert image.getpixel((0, 0)) == image.getpixel((1000, 702)) == ImageColor.getrgb(theme.canvas)
    found = {color for _, color in image.getcolors(1 << 20)}
    assert {ImageColor.getrgb(theme.clusters[c]) for c in person.scene.colors} <= found


def test_a_pdf_is_one_page_of_the_papers_width_with_fonts_and_no_image(person):
    finish(person)
    pdf = as_pdf(canvas(person), FIGURE_PAGES["Paper, one column (85 mm)"])
    (width,) = re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)
    assert float(width) / 72 * 25.4 == pytest.approx(85, abs=0.3)
    assert b"/FontFile" in pdf
    assert b"/Subtype /Image" not in pdf
    assert pdf.rstrip().endswith(b"%%EOF")


def test_only_a_large_cloud_is_an_image_and_the_legend_counts_all_its_rows(person):
    person.engine.regenerate(Recipe("blobs", 9000, 0.2))
    finish(person)
    assert len(list(drawing(canvas(person)).iter(SVG + "image"))) == 1
    assert words(canvas(person)).count("3,000") == 3


def test_shaded_points_get_a_scale_in_place_of_the_clusters(person):
    finish(person)
    person.actions["by_silhouette"].setChecked(True)
    person.wait()
    assert "Silhouette" in words(canvas(person))
    assert not canvas(person).keys


@pytest.mark.parametrize("k", [1, 10, 25, 100, 1000])
@pytest.mark.parametrize("room", [(240, 440), (340, 440), (360, 110)])
def test_a_legend_stays_in_its_room(qapp, k, room):
    keys = [Key(cluster_ink(0), "長い名前 " * 30, "12,345", str(n + 1)) for n in range(k)]
    font = QFont()
    font.setPixelSize(13)
    size = Legend(keys, None, font, QSizeF(*room)).size
    assert 0 < size.width() <= room[0] + 1e-6
    assert 0 < size.height() <= room[1]


def test_a_legend_that_leaves_clusters_out_says_how_many(qapp):
    keys = [Key(cluster_ink(0), "name", "size", str(n + 1)) for n in range(1000)]
    text = words(Figure("", lambda *_: None, keys=keys))
    assert f"and {1000 - text.count('size')} more" in text


def test_every_plot_of_the_window_can_be_exported(person):
    window = person.window

    def check(*names):
        figures = {figure.name: figure for figure in window.figure_exports.figures()}
        for name in names:
            for page in (Page(300, 300), Page(1200, 300, DARK)):
                assert Image.open(io.BytesIO(as_png(figures[name], page))).entropy() > 1.7
            assert words(figures[name])

    def await_(worker):
        person.qtbot.waitUntil(lambda: not worker.is_busy, timeout=120_000)

    person.keys("End", "Ctrl+P")
    person.show_tab(window.choosing)
    check("Canvas", "Inertia for each k", "How rows flow from one k to the next")
    person.show_tab(window.silhouette)
    check("Silhouette of each row")
    person.show_tab(window.starts)
    person.push(window.starts.many.go)
    await_(window.starts.many.worker)
    window.starts.page.setCurrentIndex(1)
    await_(window.starts.map.worker)
    check("Outcomes of many starts", "Start map")
    window.compare_page.show_part("runs")
    person.wait()
    check("Runs side by side", "Filmstrip")
    window.show_plot()
    person.engine.try_method({"method": "spectral"})
    person.show_tab(window.choosing)
    await_(window.choosing.views["spectral"].comparison.runner.worker)
    person.wait()
    check("Canvas", "Eigenvalues", "Methods side by side")
    person.engine.pick("iris")
    person.wait()
    person.engine.look(View(ViewKind.PCA_3D))
    person.wait()
    check("Canvas")


def test_any_widget_with_figures_is_found(person):
    class Chart(QWidget):
        def figures(self):
            return [Figure("Mine", lambda *_: None)]

    Chart(person.window)
    names = [figure.name for figure in person.window.figure_exports.figures()]
    assert names[0] == "Canvas"
    assert "Mine" in names


def test_a_right_click_on_a_chart_leads_to_saving_that_chart(person, saves_to):
    person.show_tab(person.window.choosing)
    sharing, chart, at = person.window.figure_exports, person.window.choose_k.chart, QPoint(80, 40)
    QApplication.sendEvent(
        chart, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, chart.mapToGlobal(at))
    )
    assert sharing.menu.isVisible()
    sharing.menu.close()
    sharing.menu.actions()[0].trigger()
    dialog, path = sharing.figure_dialog, saves_to("elbow.png")
    assert dialog.which.currentText() == "Inertia for each k"
    dialog.sides[0].setValue(900)
    person.qtbot.waitUntil(lambda: dialog.preview.image.width() == 900)
    person.push(dialog.save)
    assert Image.open(path).size == (900, 1080)
    assert (dialog.isVisible(), person.message) == (False, "Saved “elbow.png”.")


def test_the_shortcut_copies_a_light_figure_from_a_dark_window(person):
    person.actions["dark"].trigger()
    person.keys("Ctrl+Shift+C")
    image = QApplication.clipboard().image()
    QApplication.clipboard().clear()
    assert (image.width(), image.height(), image.pixelColor(0, 0).name()) == (1920, 1080, "#ffffff")


def test_a_folder_that_is_gone_is_named(person, saves_to):
    saves_to("gone/figure.svg")
    person.actions["export_figure"].trigger()
    person.push(person.window.figure_exports.figure_dialog.save)
    assert re.match("Cannot write .*figure.svg", person.message)


def test_an_empty_sheet_has_nothing_to_export(person):
    person.keys("Ctrl+N")
    for name in ("export_figure", "copy_figure", "export_animation", "export_report"):
        assert not person.actions[name].isEnabled()
    assert person.actions["export_figure"].toolTip() == "There is nothing to show."
