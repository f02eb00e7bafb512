"""The slides, read back with python-pptx and openpyxl."""

import csv
import io
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pptx import Presentation

from core.base.jobs import finish
from core.io.exports.text_fitting import fitted, height_of, pages_of, plain, wrapped
from core.io.project.project_file import read_project, write_project
from core.model.write_up import Section, WriteUp

SMALL = "x,y\n0,0\n1.5,0\n4.5,0\n20,3\n22,3\n7,\n"


@pytest.fixture
def slides(command, tmp_path):
    def make(*arguments):
        command("cluster", *arguments, "--out", tmp_path / "a.pptx")
        return list(Presentation(tmp_path / "a.pptx").slides)

    return make


def cells_of(slides):
    tables = (shape.table for slide in slides for shape in slide.shapes if shape.has_table)
    return [[cell.text for cell in row.cells] for table in tables for row in table.rows]


def charts_of(slides):
    return [shape.chart for slide in slides for shape in slide.shapes if shape.has_chart]


def table_text(names, values):
    csv.writer(file := io.StringIO()).writerows([names, *values.round(2).tolist()])
    return file.getvalue()


def test_the_figures_are_those_worked_by_hand(save, slides):
    deck = slides(save(SMALL), "-k", 2, "--scale", "none", "--missing", "drop")
    assert deck[1].shapes.title.text == "5 rows fall into 2 segments"
    assert "1 row is in no segment." in deck[1].placeholders[1].text
    assert ["x", "2.00", "21.00", "9.60"] in cells_of(deck)
    assert ["Rows left out", "1 row, missing: y: row 6"] in cells_of(deck)
    sizes, first, _ = (chart.plots[0] for chart in charts_of(deck))
    assert sizes.series[0].values == (0.6, 0.4)
    shifts = dict(zip(first.categories, first.series[0].values, strict=True))
    assert shifts["x"] == pytest.approx((2 - 9.6) / np.std([0, 1.5, 4.5, 20, 22]))


def texts_of(slide):
    return " ".join(shape.text for shape in slide.shapes if shape.has_text_frame)


def test_a_share_is_rounded_once_and_the_segments_share_a_tight_axis(save, slides):
    deck = slides(save("x\n" + "0.5\n" * 9 + "10.5\n" * 7), "-k", 2)  # 56.25%
    shares, *others = charts_of(deck)
    label = shares.plots[0].series[0].points[0].data_label.text_frame.text
    assert f"with {label} of the rows" in texts_of(deck[1])
    axes = {(chart.value_axis.minimum_scale, chart.value_axis.maximum_scale) for chart in others}
    assert axes == {(-1, 1.5)}  # for -0.88 and 1.13
    said = texts_of(deck[1]) + texts_of(deck[2])
    assert not any(word in said for word in ("cluster", "resampl", "silhouette"))


def test_a_scale_in_words_has_its_key(save, slides):
    answers = ["Disagree", "Neutral", "Neutral", "Neutral", "Neutral", "Agree", "Strongly agree"]
    rows = [f"{n // 3 and 9.5},{answer}" for n, answer in enumerate(answers)]
    deck = slides(save("\n".join(["x,mood", *rows * 3])), "-k", 2, "--columns", "x")
    assert any(row[0].endswith("5 = Strongly agree)") for row in cells_of(deck))
    assert "3 = Neutral" in texts_of(deck[-2]) and "2.67 (≈ Neutral)" in texts_of(deck[-2])


def test_a_short_comment_gets_no_slide_of_its_own(save, command, slides, tmp_path):
    command("cluster", save(SMALL), "-k", 2, "--out", path := tmp_path / "a.centroid")
    project = replace(finish(read_project(path)), write_up=WriteUp("", "Hi", frozenset(Section)))
    finish(write_project(path, project, project.saved_solution))
    _, findings = slides(path)
    assert texts_of(findings).endswith("Hi")


def test_users_text_stays_text(save, slides):
    names = ["=1+1", "https://example.com", "{=A1}", "<a:t>&\x01\x0bz"]
    deck = slides(save(table_text(names, np.random.default_rng(0).normal(size=(20, 4)))), "-k", 2)
    seen = set()
    for chart in charts_of(deck):
        book = openpyxl.load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob))
        cells = [row[0] for row in book.active.iter_rows(min_row=2)]
        assert all(cell.data_type == "s" and not cell.hyperlink for cell in cells)
        assert [cell.value for cell in cells] == list(chart.plots[0].categories)
        seen |= {cell.value for cell in cells}
    assert set(names[:3]) <= seen


def test_a_large_result_keeps_every_column_within_the_slides(save, slides):
    names = [("購入金額の合計" * 2, "A_LONG_NAME_" * 3)[n % 2] + str(n) for n in range(30)]
    deck = slides(save(table_text(names, np.random.default_rng(0).normal(size=(45, 30)))), "-k", 9)
    assert set(names) <= {row[0] for row in cells_of(deck)}
    assert len(charts_of(deck)) == 1 + 9
    for shape in (shape for slide in deck for shape in slide.shapes):
        assert (shape.left + shape.width) / 12700 <= 960 and (
            shape.top + shape.height
        ) / 12700 <= 540
    assert all(slide.shapes.title.text for slide in deck)


@pytest.mark.parametrize(
    ("table", "options", "headline"),
    [
        ("x\n1.5\n", ["-k", 1], "1 row falls into 1 segment"),
        ("x,y\n1.5,2\n1.5,2\n", ["-k", 1], "2 rows fall into 1 segment"),
        (SMALL, ["--eps", 0.001, "--min-samples", 3], "No segments were found"),
        (SMALL, ["--eps", 2.5, "--min-samples", 2, "--scale", "none"], "fall into"),
    ],
)
def test_the_smallest_results_and_noise_have_slides(save, slides, table, options, headline):
    options = ["--method", "dbscan", *options] if "--eps" in options else options
    assert headline in slides(save(table), *options)[1].shapes.title.text


def test_a_project_keeps_its_title_comments_and_sections(save, command, slides, tmp_path):
    command("cluster", save(SMALL), "-k", 2, "--out", path := tmp_path / "a.centroid")
    write_up = WriteUp("Ours\x00" * 60, "word " * 900 + "\nlast", frozenset(Section))
    project = replace(finish(read_project(path)), write_up=write_up)
    finish(write_project(path, project, project.saved_solution))
    assert finish(read_project(path)).write_up == write_up and project.holds_own_work
    cover, _, *comments = slides(path)
    assert cover.shapes.title.text.startswith("Ours Ours")
    words = " ".join(slide.placeholders[1].text for slide in comments).split()
    assert words == ["word"] * 900 + ["last"]


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.text("aW 語.", min_size=1, max_size=400), min_size=1, max_size=5))
def test_fitted_text_is_within_its_box(paragraphs):
    texts, size = fitted(paragraphs, 200, 150, range(18, 10, -1))
    assert sum(height_of(text, 200, size) for text in texts) <= 150
    assert "".join(wrapped(paragraphs[0], 50, 12)) == plain(paragraphs[0]).lstrip(" ")


def test_text_is_set_smaller_to_keep_a_word_whole():
    (text,), size = fitted(["PURCHASES_INSTALLMENTS_FREQUENCY"], 320, 300, range(18, 10, -1))
    assert size < 18 and wrapped(text, 320, size) == [text]


def test_pages_are_filled_evenly():
    assert pages_of([10] * 6, 50) == [slice(0, 3), slice(3, 6)]
