"""Profiles against numpy and scipy, and as the command, Python and the workbook give them."""

import numpy as np
import pytest
from scipy import stats

from core.analysis.profiles.findings import findings
from core.analysis.profiles.measures import Line, Measure, Unit, lines_of, show_figures
from core.analysis.profiles.profile import profile_table
from core.analysis.profiles.significance import chi_squared_tail, holm
from core.api.functions import cluster
from core.base.jobs import finish
from core.data.table import Table
from core.io.readers.reading import read_pasted
from main import main
from tests.core.io.test_export import sheet_rows

SHOP = """x,spent,shop,member,mood,joined
1,10,north,yes,Disagree,2020-01-01
2,30,north,yes,Strongly disagree,2020-01-03
3,,south,no,Disagree,2020-01-05
4,20,,yes,Neutral,
50,400,south,no,Agree,2021-06-01
52,540,=south,no,Strongly agree,2021-06-03
"""
OPTIONS = "-k", 2, "--columns", "x", "--scale", "none"


def profile_of(values, labels, k, clustered=1):
    table = Table.of_matrix("t", np.array(values, float), list(map(str, range(len(values[0])))))
    labels = np.array(labels, np.int16)
    return finish(profile_table(table, table.columns, table.columns[:clustered], labels, k))


@pytest.mark.parametrize("seed", range(4))
def test_figures_equal_numpy_and_scipy(seed):
    random = np.random.default_rng(seed)
    labels = random.integers(-2, 3, 300)  # and cluster 3 is empty
    values = random.lognormal(0, 1, (300, 5)).round(seed) + labels[:, None] * [1, 0.3, 0, 0.1, 0]
    values[random.random(values.shape) < 0.1 * (seed % 2)] = [np.nan, np.inf][seed // 2]
    profile = profile_of(values, labels, 4)
    order = [(not c.significance or c.significance.p < 0.05, c.effect) for c in profile.columns]
    assert order == sorted(order, reverse=True)
    masks = [labels == 0, labels == 1, labels == 2, labels == -1, labels >= -1]
    tests = []
    for column, line in zip(profile.in_table_order, values.T, strict=True):
        groups = [line[mask & np.isfinite(line)] for mask in masks]
        for place, group in zip((0, 1, 2, 4, 5), groups, strict=True):
            low, median, high = np.quantile(group, [0.25, 0.5, 0.75])
            reach = 1.5 * (high - low)
            near = group[(group >= low - reach) & (group <= high + reach)]
            moments = len(group), group.sum(), group.mean(), group.std()
            spread = group.min(), near.min(), low, median, high, near.max(), group.max()
            assert [each[place] for each in column.statistics] == pytest.approx(moments + spread)
        assert np.isnan([column.statistics.mean[3], column.statistics.median[3]]).all()
        f, n = stats.f_oneway(*groups[:3]).statistic, sum(map(len, groups[:3]))
        assert column.effect**2 == pytest.approx(2 * f / (2 * f + n - 3))
        tests.append(stats.kruskal(*groups[:3]).pvalue)
    first, *others = (column.significance for column in profile.in_table_order)
    assert first is None
    assert [test.uncorrected for test in others] == pytest.approx(tests[1:])
    assert [test.p for test in others] == pytest.approx(holm(tests[1:]))


def test_a_category_equals_scipy():
    random = np.random.default_rng(0)
    labels = random.integers(3, size=200).astype(np.int16)
    codes = (random.integers(3, size=200) + (labels == 0)) % 4
    table = finish(
        read_pasted("x,c\n" + "".join(f"{i % 7}.5,v{c}x\n" for i, c in enumerate(codes)))
    )
    (found,) = finish(profile_table(table, table.columns[1:], (), labels, 3)).columns
    counts = stats.contingency.crosstab(codes, labels).count
    assert found.effect == pytest.approx(stats.contingency.association(counts))
    assert found.significance.p == pytest.approx(stats.chi2_contingency(counts).pvalue)


def test_holm_and_the_chi_squared_tail():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    for freedom in (1, 2, 5, 40, 2001):
        for statistic in (0, 0.3, freedom, 3 * freedom + 50):
            expected = stats.chi2.sf(statistic, freedom)
            assert chi_squared_tail(statistic, freedom) == pytest.approx(expected, 1e-8, 1e-300)


@pytest.mark.parametrize(
    ("labels", "k"), [([0], 1), ([-1, -1], 0), ([-2, -2], 0), ([0, 0, 0], 1), ([0, 1, 1], 2)]
)
def test_constant_and_empty_columns_tell_nothing_apart(labels, k):
    profile = profile_of([[0.1, 0.1, np.nan]] * len(labels), labels, k)
    for column in profile.columns:
        assert (column.effect, column.significance, column.shifts.any()) == (0, None, False)
        for measure in Measure:
            assert len(Line(profile, column).texts(measure)) == len(profile.sizes)
    assert all("close to" in str(findings(profile, c)[0].text) for c in range(k))


def test_the_measures_worked_by_hand():
    table = finish(read_pasted(SHOP))
    labels = np.array([0, 0, 0, 0, 1, 1], np.int16)
    profile = finish(profile_table(table, table.columns, table.columns[:2], labels, 2))
    lines = {line.title: line for c in profile.columns for line in lines_of(profile, c)}
    assert [lines["spent"].texts(measure) for measure in Measure] == [
        ["20", "470", "200"],
        ["20", "470", "30"],
        ["60", "940", "1,000"],
        ["6%", "94%", "100%"],
        ["10", "235", "100"],
    ]
    assert lines["shop = south"].texts(Measure.MEAN) == ["33%", "50%", "40%"]
    assert Line(profile, lines["shop = south"].column).texts(Measure.MEDIAN) == ["–"] * 3
    assert lines["shop = south"].rows().tolist() == [0, 0, 1, 0, 1, 0]
    assert lines["member"].texts(Measure.TOTAL) == ["3", "0", "3"]
    assert lines["mood"].texts(Measure.MEDIAN)[0] == "Disagree"
    assert lines["mood"].column.levels[:3] == ("Strongly disagree", "Disagree", "Neutral")
    assert lines["joined"].texts(Measure.MEAN)[:2] == ["2020-01-03", "2021-06-02"]
    assert lines["joined"].texts(Measure.INDEX) == ["–"] * 3
    assert [str(finding.text) for finding in findings(profile, 1)] == [
        "x is higher: 51.0 on average, against 18.7 overall.",
        "spent is higher: 470 on average, against 200 overall.",
        "These 33% of the rows account for 94% of spent.",
    ]


def test_figures_have_the_digits_that_tell_them_apart():
    assert show_figures(np.array([1968.21, 1969.94]), Unit.NUMBER) == ["1968.2", "1969.9"]
    assert show_figures(np.array([59, 1386, 78087]), Unit.NUMBER) == ["59", "1,386", "78,087"]
    assert show_figures(np.array([9.8, 59.2, 335.2]), Unit.NUMBER) == ["9.8", "59.2", "335"]
    assert show_figures(np.array([0, 0.001, 0.999]), Unit.SHARE) == ["0%", "<1%", ">99%"]


def test_the_command_and_python(command, save, capsys):
    answer = command("cluster", save(SHOP), *OPTIONS, "--profile")
    profile = answer["profile"]
    assert [profile["spent"][key] for key in ("mean", "median", "total")] == [
        [20, 470],
        [20, 470],
        [60, 940],
    ]
    assert profile["shop"]["shares"]["north"] == pytest.approx([2 / 3, 0])
    assert (profile["member"]["mean"], profile["member"]["shares"]["no"]) == ([0.75, 0], [0.25, 1])
    assert profile["joined"]["median"] == ["2020-01-03", "2021-06-02"]
    assert (answer["effects"]["x"]["p"], answer["effects"]["spent"]["rough"]) == (None, True)
    assert cluster(save(SHOP), 2, columns="x", scale="none", profile=True).profile == profile
    assert "profile" not in command("cluster", save(SHOP), *OPTIONS)
    main(["cluster", str(save(SHOP)), *map(str, OPTIONS), "--profile"])
    assert "  north" in capsys.readouterr().out


def test_the_workbook_has_every_measure(command, save, tmp_path):
    command("cluster", save(SHOP), *OPTIONS, "--out", out := tmp_path / "a.xlsx")
    rows = {tuple(row[:3]): row[3:6] for row in sheet_rows(out, 3)}
    assert rows["Median", "spent", None] == [20, 470, 30]
    assert rows["Share of total", "spent", None] == [0.06, 0.94, 1]
    assert rows["Total", "shop", "=south"] == [0, 1, 1]


def test_new_rows_count_an_unknown_level_as_other(command, save, tmp_path):
    project, out = tmp_path / "p.centroid", tmp_path / "a.xlsx"
    command("cluster", save(SHOP), *OPTIONS, "--out", project)
    command("predict", project, save("x,shop\n1,north\n2,west\n3,\n", "new.csv"), "--out", out)
    rows = {tuple(row[:3]): row[3] for row in sheet_rows(out, 3)}
    assert (rows["Mean", "shop", "north"], rows["Mean", "shop", "(other)"]) == (0.5, 0.5)
