"""The report, read back as a browser would read it."""

import base64
import csv
import io
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest
from pptx import Presentation
from PySide6.QtCore import QPoint, Qt

from core.base.jobs import finish
from core.data.generators import Recipe
from core.io.exports.summary import summarize
from core.model.write_up import Section, WriteUp
from gui.export.report import save_report
from gui.export.report_clusters import profile_section
from gui.export.report_rich_text import breaks_of, document_of
from gui.pages.segments.card import SegmentCard

HOSTILE = ['<script>alert("x")</script>', "</td><img src=//a.b onerror=x>", "$text {n} &amp;"]


class Report(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.annotations, self.lines = source, [], []
        self.feed(source)
        self.text = "|".join(self.lines)

    def handle_starttag(self, name, attributes):
        self.annotations.append((name, dict(attributes)))

    def handle_data(self, text):
        self.lines.append(text)

    @property
    def pictures(self):
        return [attributes for name, attributes in self.annotations if name == "img"]


@pytest.fixture
def report(person, tmp_path, monkeypatch):
    def export():
        person.wait()
        path = tmp_path / "report.html"
        monkeypatch.setattr(person.window.context.files, "save", lambda *_: path)
        person.save_report()
        person.wait()
        assert person.message == "Saved “report.html”."
        return Report(path.read_text("utf-8"))

    return export


def test_the_figures_are_those_worked_by_hand_wherever_the_playhead_is(person, save, report):
    person.open(save("name,x,y\nA,0,0\nB,1.5,0\nC,4.5,0\nD,20,3\nE,22,3\n"))
    person.engine.set_setting("scale", "none")
    person.engine.set_setting("k", 2)
    person.engine.seek(0)
    page = report()
    assert "Inertia|12.5|" in page.text  # 4 + 0.25 + 6.25, and 1 + 1
    assert "|3|60.0%|" in page.text
    assert "|x|2.00|9.60|-0.8|" in page.text  # (2 - 9.6) / 9.43
    assert "Most typical|B (row 2) · A (row 1)|Farthest out|C (row 3)" in page.text
    assert "name|text|Not clustered: it holds text" in page.text
    assert "Scaling|None" in page.text
    assert "Inertia for each k" in [picture["alt"] for picture in page.pictures]
    assert (person.engine.playhead, person.engine.sweep) == (0, None)


def test_users_text_is_only_text_and_nothing_is_fetched(person, save, report, tmp_path):
    rows = [[f"{HOSTILE[i % 3]}{i}", i % 2 * 9 + i / 10, i % 2 * 5 - i / 7] for i in range(12)]
    csv.writer(file := io.StringIO()).writerows([HOSTILE, *rows])
    person.open(save(file.getvalue(), "a&lt;b $x.csv"))
    person.keys("End")
    person.engine.name_cluster(0, "</style><iframe src=x>名前")
    page = report()
    for text in (*HOSTILE, "</style><iframe src=x>名前", "a&lt;b $x.csv"):
        assert text in page.text
    assert not {"script", "iframe", "link", "object"} & {name for name, _ in page.annotations}
    for _, attributes in page.annotations:
        assert not any(key.startswith("on") for key in attributes)
        assert attributes.get("href", "#").startswith("#")
    assert str(tmp_path) not in page.source
    assert "url(" not in page.source
    assert len(page.pictures) == 7
    for picture in page.pictures:
        kind, content = picture["src"].split(",")
        assert kind == "data:image/svg+xml;base64"
        drawing = ElementTree.fromstring(base64.b64decode(content))
        assert not [part for part in drawing.iter() if part.tag.endswith(("script", "img"))]


def test_a_spectral_report_has_the_spectrum_and_the_graphs_settings(person, report):
    person.pick("moons")
    person.engine.try_method({"method": "spectral", "affinity": "nearest_neighbors"})
    page = report()
    assert "Eigenvalues" in [picture["alt"] for picture in page.pictures]
    assert "Neighbors|10" in page.text
    assert "Gamma" not in page.text
    assert "Tolerance" in page.text


def test_a_report_leaves_out_the_tolerance_where_rotation_ignores_it(person, report):
    person.pick("moons")
    person.engine.try_method({"method": "spectral", "assign_labels": "discretize"})
    text = report().text
    assert "By rotation" in text
    assert "Tolerance" not in text


@pytest.mark.parametrize(
    ("table", "k"),
    [("x\n1.5\n", 1), ("x,y\n1.5,2\n1.5,2\n1.5,2\n", 1), ("x,y\n1.5,2\n3,\n9,7\n", 3)],
)
def test_the_smallest_tables_have_a_report(person, save, report, table, k):
    person.open(save(table))
    person.engine.set_setting("k", k)
    page = report()
    assert "It is undefined" in page.text
    assert [name for name, _ in page.annotations].count("article") == k


def test_a_result_that_is_still_being_computed_is_the_one_reported(person, tmp_path, monkeypatch):
    person.engine.regenerate(Recipe("blobs", 200, 0.5))
    person.wait()
    path = tmp_path / "report.html"
    monkeypatch.setattr(person.window.context.files, "save", lambda *_: path)
    person.engine.set_setting("k", 5)
    person.save_report()
    person.wait()
    assert "200 rows fall into 5 segments" in Report(path.read_text("utf-8")).text


def test_it_says_how_the_file_was_read(person, save, report):
    person.open(save("a;b\n1,5;2\n3,5;\n9,5;7\n4,5;1\n"))
    page = report()
    for fact in ("File|table.csv", "Delimiter|Semicolon", "Decimal mark|Comma", "Header row|1"):
        assert fact in page.text
    assert "1 missing cell was filled with the median." in page.text


def test_it_never_replaces_the_datas_own_file(person, save, monkeypatch):
    content = "a,b\n1.5,2\n3,4\n9,7\n"
    person.open(path := save(content, "table.html"))
    monkeypatch.setattr(person.window.context.files, "save", lambda *_: path)
    person.save_report()
    person.wait()
    assert path.read_text("utf-8") == content
    assert "table.html" in person.message


def test_a_difference_of_zero_has_no_sign(person, save, report):
    person.open(save("x,y\n" + "".join(f"{x},{y}\n" for x in (1, 2, 90, 91) for y in (3, 4, 6))))
    person.choose("scale", "None")
    person.type_in("k", 2)
    lines = report().lines
    assert {"0.0", "+1.0"} <= set(lines) and "+0.0" not in lines


def test_the_dialog_chooses_the_title_comments_and_sections(person, report, qtbot):
    page = report()
    order = "rows fall into", "How far to trust them", "Each segment", "Appendix", "Rows left out"
    assert sorted(order, key=page.text.index) == list(order)
    person.engine.run_to_end()
    person.actions["page_segments"].trigger()
    person.wait()
    qtbot.mouseClick(person.window.findChild(SegmentCard).export, Qt.MouseButton.LeftButton)
    dialog = person.window.figure_exports.report_dialog
    assert dialog.isVisible()
    qtbot.keyClicks(dialog.title, "<b>Ours")
    dialog.comments.setPlainText("One\n\nTwo")
    for box in dialog.sections.values():
        qtbot.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))
    dialog.reject()
    page = report()
    assert "<b>Ours" in page.lines and page.text.endswith("Comments|One|Two|\n")
    assert "Appendix" not in page.text and not page.pictures
    person.engine.undo()
    assert person.project.write_up == WriteUp()


def test_no_column_is_hidden_and_no_name_is_broken_in_a_pdf(person, save, tmp_path):
    names = [f"PURCHASES_INSTALLMENTS_{n}_FREQUENCY" for n in range(70)]
    values = np.random.default_rng(0).normal(size=(12, 70)).round(2)
    person.open(save("\n".join(",".join(map(str, row)) for row in [names, *values])))
    summary = finish(summarize(finish(person.engine.result())))
    section = finish(profile_section(summary))
    assert {row[0].text for row in section.iter("tr")} == {"Column", "Rows", *names}
    document = document_of([section.find("div")], 500)
    breaks = list(breaks_of(document))
    assert [document.find(name).block().layout().lineCount() for name in names] == [1] * 70
    assert sum(place.header[1] > place.header[0] for place in breaks) == 70
    person.engine.set_write_up(WriteUp(omitted=frozenset({Section.CHOICE})))
    content = finish(save_report(person.engine.result(), tmp_path / "a.pdf")).read_bytes()
    assert content.startswith(b"%PDF") and content.count(b"/Type /Page\n") > 4


def test_the_dialog_saves_slides(person, tmp_path, file_dialogs):
    file_dialogs.append(tmp_path / "a.pptx")
    person.save_report(".pptx")
    person.wait()
    assert Presentation(tmp_path / "a.pptx").slides[0].shapes.title.text.startswith("Segments in")


def test_a_merge_is_told_with_the_methods_k_and_its_parts(person, save, report):
    person.open(save("x\n" + "0.5\n1\n" * 4 + "10.5\n11\n" * 3 + "30.5\n31\n" * 2))
    person.wait()
    names = [str(name) for name in person.scene.names]
    person.engine.merge_clusters([0, 1])
    text = report().text
    assert "This report is for k = 3, merged by hand into 2 segments." in text
    assert (
        f"Segment 1 was merged by hand from “{names[0]}” (8 rows) + “{names[1]}” (6 rows)" in text
    )
