"""Every command, and every library that one imports only when it is needed."""

import shutil

import openpyxl
import pytest
from sklearn.metrics import adjusted_rand_score

from core.cli.runner import COMMANDS
from core.version import VERSION


def test_version_help_and_refusal(program):
    assert program.run("--version")[1].strip() == f"centroid-lab {VERSION}"
    for command in COMMANDS:
        assert f"centroid-lab {command}" in program.run(command, "--help")[1]
    status, out, err = program.run("inspect", "absent.csv")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "absent.csv" in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
def test_text_tables(program, encoding):
    rows = "".join(f'"東京都の店、その{n}";{n},5\n' for n in (3, 1, 8))
    (program.folder / "売上.csv").write_text("お店の名前;売り上げ\n" + rows, encoding)
    column = program.answer("inspect", "売上.csv")["columns"][1]
    assert (column["name"], column["mean"]) == ("売り上げ", 4.5)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        *[(f"tables/{name}", 90) for name in ("weka.arff", "orange.tab")],
        *[(f"tables/{name}", 30) for name in ("records.json", "table.csv.gz", "table.sav")],
        *[(f"formats/{name}", 4) for name in ("types.parquet", "survey.zsav", "tagged.dta")],
        ("formats/old.dta", 3),
    ],
)
def test_other_formats(program, cases, name, rows):
    copy = shutil.copy(cases / name, program.folder)
    assert program.answer("inspect", copy)["rows"] == rows


def test_a_damaged_file_gets_one_line(program, cases):
    (program.folder / "cut.parquet").write_bytes((cases / "tables/table.parquet").read_bytes()[:99])
    status, out, err = program.run("inspect", "cut.parquet")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "damaged" in err


def test_a_workbook_in_and_out(program, rings):
    answer = program.answer("cluster", "rings.xlsx", "-k", 3, "--labels", "--out", "out.xlsx")
    rows = list(openpyxl.load_workbook(program.folder / "out.xlsx")["Rows"].values)
    assert [list(row[:2]) for row in rows[1:]] == rings[0].tolist()
    assert [row[2] for row in rows[1:]] == answer["labels"]


@pytest.mark.parametrize(
    "options", ["--method=spectral", "--neighbors=8", "--gamma=60", "--assign-labels=discretize"]
)
def test_spectral(program, rings, options):
    answer = program.answer("cluster", "rings.xlsx", "-k", 3, "--labels", options)
    assert adjusted_rand_score(rings[1], answer["labels"]) == 1


def test_choose_k(program, cases):
    answer = program.answer("choose-k", cases / "grid25.csv", "--columns", "x,y")
    assert answer["suggested_k"] == 25


def test_a_project_a_prediction_and_a_script(program, rings):
    made = program.answer("cluster", "rings.xlsx", "-k", 4, "--labels", "--out", "a.centroid")
    assert program.answer("predict", "a.centroid", "rings.xlsx")["labels"] == made["labels"]
    assert (
        program.answer("cluster", "a.centroid", "--silhouette", "--out", "a.py")["silhouette"] > 0
    )
    assert "KMeans" in (program.folder / "a.py").read_text("utf-8")
