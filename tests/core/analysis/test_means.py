"""Profiles give ordinary means of the rows that are written, and no rounding noise."""

import numpy as np
import pytest

from core.analysis.means import table_means
from core.base.jobs import finish
from core.base.messages import fill
from core.data.source import ReadOptions
from core.data.table import Table
from core.io.readers.new_rows import values_like
from core.io.readers.reading import read_table
from main import main
from tests.core.io.test_export import sheet_rows

OLD = "x,pay,shop\n1.5,10,a\n2.5,1000,a\n3.5,,b\n40.5,100,b\n41.5,10000,b\n90.5,10,a\n91.5,10,a\n"
OPTIONS = "-k", 3, "--scale", "none", "--log", "pay"


def profiles(path):
    headings, *rows = sheet_rows(path, 1)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_means_agree_with_numpy():
    random = np.random.default_rng(0)
    values, labels = random.lognormal(0, 2, (3000, 400)), random.integers(-2, 3, 3000)
    values[random.random(values.shape) < 0.1] = np.nan
    table = Table.of_matrix("t", values, list(map(str, range(400))))
    means = finish(table_means(table, range(400), labels, 4))
    kept = values[labels >= -1]
    expected = np.array([np.nanmean(values[labels == c], axis=0) for c in range(3)])
    assert means.values[:3] == pytest.approx(expected)
    assert np.isnan(means.values[3]).all()
    assert means.values[4] == pytest.approx(np.nanmean(kept, axis=0))
    shifts = (expected - np.nanmean(kept, axis=0)) / np.nanstd(kept, axis=0)
    assert means.shifts[:3] == pytest.approx(shifts)


def test_the_sheet_has_means_where_the_command_has_marked_centers(command, save, tmp_path, capsys):
    out = tmp_path / "a.xlsx"
    answer = command("cluster", save(OLD), *OPTIONS, "--out", out)
    assert answer["centers"][0] == pytest.approx([2.5, (10 * 1000 * 55) ** (1 / 3)])  # 55 fills
    first, *_, overall = profiles(out)
    assert (first["pay"], overall["pay"]) == (505, 1855)
    assert first["shop = a (not clustered)"] == pytest.approx(2 / 3)
    main(["cluster", str(save(OLD)), *map(str, OPTIONS)])
    assert "pay (log scale)" in capsys.readouterr().out


def test_an_outlier_counts_in_the_mean_of_its_cluster(command, save, tmp_path):
    values = np.random.default_rng(0).normal(size=(200, 2)) + np.repeat([[0], [8]], 100, axis=0)
    values[7, 0], out = 5000, tmp_path / "a.xlsx"
    answer = command("cluster", save(values), "-k", 2, "--labels", "--out", out)
    assert answer["outliers"] == [8]
    for number, row in enumerate(sheet_rows(out, 1)[1:3], 1):
        assert row[4:6] == pytest.approx(values[np.array(answer["labels"]) == number].mean(axis=0))


@pytest.fixture
def predict(command, save, tmp_path):
    def write(new):
        project, out = tmp_path / "p.centroid", tmp_path / "new.xlsx"
        command("cluster", save(OLD, "old.csv"), *OPTIONS, "--out", project)
        command("predict", project, save(new, "new.csv"), "--out", out)
        return out

    return write


def test_the_workbook_of_new_rows_describes_them(predict):
    out = predict("shop,pay,x\nb,20,1\nb,,2\na,40,18\na,7,100\n")
    *clusters, overall = profiles(out)
    keys = "size", "share", "x", "pay", "shop = b (not clustered)"
    found = sorted(([row[key] for key in keys] for row in clusters), key=lambda row: row[0])
    assert found == [[0, 0, None, None, None], [1, 0.25, 100, 7, 0], [3, 0.75, 7, 30, 2 / 3]]
    assert [overall[key] for key in keys] == pytest.approx([4, 1, 30.25, 67 / 3, 0.5])
    assert (clusters[0]["rule"], clusters[0]["rule’s recall"]) == ("x ≤ 20", 1)
    about = sheet_rows(out, 2)
    for row in ["Data", "new.csv"], ["Rows", 4], ["Rows (clustered file)", 7]:
        assert row in about


def test_a_rule_is_scored_on_the_new_rows_which_may_lack_a_describing_column(predict):
    first = profiles(predict("x,pay\n1,100\n21,100\n"))[0]  # 21 joins it, against its rule
    assert (first["size"], first["rule’s recall"], first["rule’s precision"]) == (2, 0.5, 1)
    assert not any("shop" in heading for heading in first)


@pytest.mark.parametrize("unit", [1, 1e-16, 1e16])
def test_noise_is_zero_in_any_unit_and_small_values_are_not(command, save, unit):
    values = np.array([[0.1, 1], [0.2, 1], [-0.3, 1], [0.7, 50], [0.7, 50]]) * unit
    centers = command("cluster", save(values), "-k", 2, "--scale", "standard")["centers"]
    assert centers[0][0] == 0
    assert centers[1][0] / unit == pytest.approx(0.7)


def test_a_wild_value_does_not_turn_the_others_into_noise():
    table = Table.of_matrix("t", np.array([[0], [1], [2], [1e20]]), ["x"])
    assert finish(table_means(table, [0], np.array([0, 0, 0, 1]), 2)).values[0, 0] == 1


def test_rows_on_their_center_are_at_no_distance(command, save, tmp_path):
    values, out = np.repeat([[0.1], [0.7], [1.3]], [3, 7, 11], axis=0), tmp_path / "a.xlsx"
    assert command("cluster", save(values), "-k", 3, "--out", out)["inertia"] == 0
    assert {row[-1] for row in sheet_rows(out)[1:]} == {0}


def test_zero_has_no_sign():
    assert fill("{a:+.1f} {a:.0%} {b:.1f}", a=np.float64(-0.001), b=-0.5) == "0.0 0% -0.5"
    assert fill("{a:+.1f} {b:+.1f} {c:+.2f}", a=0.04, b=0.06, c=0.0) == "0.0 +0.1 0.00"


def test_new_rows_with_value_labels_are_read_by_their_answers(cases):
    table = finish(read_table(cases / "formats" / "tagged.dta", ReadOptions()))
    vote = table.columns[0]  # 1 is labeled "Yes", and 2 "No"
    assert finish(values_like(table, [vote.feature_index], table, vote, []))[:2, 0].tolist() == [
        1,
        0,
    ]
