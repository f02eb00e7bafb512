"""Grouping, transposing, ratios and shares, against answers worked by hand or in plain Python."""

import csv
import json
import runpy
import zipfile
from collections import defaultdict
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from core import api
from core.base.jobs import finish
from core.base.messages import Problem
from core.data.column import Role, Use
from core.data.reshaping import columns
from core.data.reshaping.apply import reshaped
from core.data.reshaping.proposal import find_transactions, propose_grouping, propose_transposing
from core.data.reshaping.steps import GroupBy, Ratio, Shares
from core.io.project.project_file import read_project
from core.io.readers.new_shapes import reshaped_like
from core.io.readers.reading import read_table
from core.model import edits
from core.model.settings import Settings
from tests.transactions import DEPARTMENTS, write_transactions

NAN = np.nan
SHOP = """\
customer,date,amount,aisle,age
00123,2024-03-01,0.1,tea,31
00123,2024-03-05 23:00,0.2,jam,
123,2024-03-02,10,tea,45
,2024-03-03,7,tea,20
00123,2024-03-04,-0.3,tea,31
 17850.0,,4,jam,52
17850,2024-03-10 01:00,,jam,52
9007199254740993,,,tea,60
9007199254740992,2024-03-09,5.5,,61
NA,2024-03-30,1,tea,20
"""
GENES = """\
gene,about,s1,s2,s3,2024
TP53,a,1.5,2.5,8.5,9.5
7157,b,3.5,,5.5,6.5
TP53,c,0.5,0.25,4.5,4.25
,d,9.5,8.25,1.5,1.25
"""


@pytest.fixture
def read(save):
    return lambda text: finish(read_table(save(text)))


def grouped(table, name="customer", **choices):
    return reshaped(table, replace(finish(propose_grouping(table, name)), **choices))


def values(table, name):
    column = next(column for column in table.columns if column.name == name)
    if column.feature_index is None:
        return table.texts(column, slice(None))
    return table.numbers[:, column.feature_index]


def notes(table):
    return {note.code: note.values for note in table.notes}


def like(known, table):
    wanted = [known.features[index].name for index in known.default_features]
    return finish(reshaped_like(known.reshapes, wanted, table))


def test_an_untidy_file_worked_by_hand(read):
    table = grouped(read(SHOP), category="aisle")
    ids = ["00123", "123", "17850", "9007199254740993", "9007199254740992"]
    assert values(table, "customer") == ids
    expected = {
        "transactions": [3, 1, 2, 1, 1],
        "total amount": [0, 10, 4, NAN, 5.5],
        "mean amount": [0, 10, 4, NAN, 5.5],
        "days since last": [5, 8, 0, NAN, 1],
        "amount: tea": [-0.2, 10, 0, 0, 0],
        "amount: jam": [0.2, 0, 4, 0, 0],
        "amount: other aisle": [0, 0, 0, 0, 5.5],
        "refunds": [1, 0, 0, 0, 0],
        "age": [31, 45, 52, 60, 61],
    }
    assert [column.name for column in table.numeric] == list(expected)
    assert_array_equal(table.numbers.T, list(expected.values()))
    assert [c.name for c in table.columns if c.use is Use.DESCRIBE] == ["refunds", "age"]
    counts = {code: told["count"] for code, told in notes(table).items() if "count" in told}
    assert counts == {
        "grouped": 5,
        "grouped_without_id": 2,
        "grouped_without_amount": 2,
        "grouped_without_date": 2,
        "grouped_refunds": 1,
        "grouped_rest": 1,
    }


def test_invoices_of_several_lines_equal_a_plain_calculation(tmp_path, command):
    path = write_transactions(tmp_path / "shop.csv", np.random.default_rng(0), 3000, 90)
    out = tmp_path / "out.csv"
    options = "--group-by", "CustomerID", "--spending-by", "Department", "-k", 3, "--out", out
    answer = command("cluster", path, *options)
    lines = defaultdict(list)
    for line in csv.DictReader(path.read_text().splitlines()):
        if line["CustomerID"]:
            lines[line["CustomerID"].removesuffix(".0")].append(line)

    def last(own):
        return date.fromisoformat(max(line["InvoiceDate"] for line in own)[:10])

    def spent(own):
        return sum(int(line["Quantity"]) * float(line["UnitPrice"]) for line in own)

    today = max(map(last, lines.values()))
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [row["CustomerID"] for row in rows] == list(lines)
    for row, own in zip(rows, lines.values(), strict=True):
        priced = [line for line in own if line["UnitPrice"]]
        expected = {
            "transactions": len({line["InvoiceNo"] for line in own}),
            "invoice lines": len(own),
            "total spending": spent(priced),
            "mean spending": spent(priced) / len({line["InvoiceNo"] for line in priced}),
            "days since last": (today - last(own)).days,
            "total Quantity": sum(int(line["Quantity"]) for line in own),
        } | {
            f"spending: {d}": spent(p for p in priced if p["Department"] == d) for d in DEPARTMENTS
        }
        assert {name: float(row[name]) for name in expected} == pytest.approx(expected)
        assert row["Country"] == own[0]["Country"]
    told = {note["code"]: note["text"] for note in answer["notes"]}
    assert "“StockCode”" in told["grouped_without"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Customer ID,Invoice,product,day,Qty,Price", ("Price", "Qty", "day", "Invoice")),
        ("user_id,order,item,day,quantity,total_price", ("total_price", "", "day", "order")),
        ("顧客ID,伝票番号,商品コード,日付,数量,単価", ("単価", "数量", "日付", "伝票番号")),
        ("id,store_no,sku,when,visits,net", ("net", "", "when", "")),
    ],
)
def test_what_is_offered(read, header, expected):
    rows = [
        f"{i // 2 % 7 + 1},{5000 + i // 2},{300 + i * 7 % 23},2024-01-{i % 28 + 1:02},{i % 2 + 1},"
        f"{i * 1.37 % 9:.2f}"
        for i in range(60)
    ]
    table = read("\n".join([header, *rows]))
    step = finish(find_transactions(table))
    assert step == GroupBy(header.split(",")[0], *expected)
    assert set(reshaped(table, step).reshapes[0].first.summed) <= {header.split(",")[4]}


def test_nothing_is_offered_if_each_id_has_one_row(read):
    rows = [f"{1000 + i},2024-01-{i % 28 + 1:02},{i * 1.5}" for i in range(40)]
    assert finish(find_transactions(read("\n".join(["customer_id,date,amount", *rows])))) is None


def test_a_quantity_of_minus_one_is_a_refund_and_not_a_missing_code(read):
    rows = [f"c{i % 3},{-1 if i < 3 else i % 5 + 1},{-2.5 if i == 0 else 2.5}" for i in range(63)]
    table = read("\n".join(["customer,quantity,price", *rows]))
    coded = table.columns[1].missing_codes
    assert coded == (-1,)
    assert_array_equal(values(grouped(table), "total spending"), [147.5] * 3)


def test_a_price_of_99_and_unix_times(read):
    prices = [99, 5, 7.5, 12, 20, 9]
    rows = [f"p{i % 3}x,{86_400 * (19_000 + i) + 7},{prices[i % 6]}" for i in range(300)]
    table = read("\n".join(["who,ts,Total Amount", *rows]))
    assert table.columns[2].missing_codes == (99,)
    table = grouped(table, "who")
    assert_array_equal(values(table, "total Amount"), [5550, 1250, 825])
    assert_array_equal(values(table, "days since last"), [2, 1, 0])
    assert notes(table)["grouped_codes"]["codes"] == "“99”"


def test_next_months_file_gets_the_same_columns(read):
    first = (
        "customer,date,amount,aisle\na,13/03/2024,1.5,tea\na,20/03/2024,2,jam\nb,14/03/2024,4,tea"
    )
    known = grouped(
        read(first), category="aisle", as_of=float(np.datetime64("2024-03-22", "D").astype(int))
    )
    assert_array_equal(values(known, "days since last"), [2, 8])
    later = (
        "Aisle,amount,date,customer\ntea,3,01/04/2024,a\nwine,5,08/04/2024,c\ntea,1,02/04/2024,c"
    )
    table = like(known, read(later))
    assert [c.name for c in table.columns] == [c.name for c in known.columns]
    assert_array_equal(table.numbers, [[1, 3, 3, 9, 3, 0], [2, 6, 3, 2, 1, 0]])
    assert {"grouped_new_levels", "grouped_absent_levels"} <= set(notes(table))
    # One customer of the first file keeps its values, though its own last date is earlier.
    alone = like(known, read("customer,date,amount,aisle\nb,14/03/2024,4,tea"))
    assert_array_equal(alone.numbers, known.numbers[1:])
    assert notes(alone)["grouped_other_period"] == {"now": 1, "then": 8}
    with pytest.raises(Problem, match="lacks “amount”"):
        like(known, read("customer,date,aisle,n\nb,14/03/2024,tea,1"))


def test_rows_after_the_chosen_day_are_left_out(save, command):
    answer = command("inspect", save(SHOP), "--group-by", "customer", "--as-of", "2024-03-02")
    means = {column["name"]: column["mean"] for column in answer["columns"]}
    assert (answer["rows"], means["transactions"], means["days since last"]) == (4, 1, 0.5)
    assert "4 rows after 2024-03-02 are left out." in [note["text"] for note in answer["notes"]]


def test_a_category_with_many_values_keeps_the_largest(read):
    rows = [f"c{i % 2},{i + 0.5},p{i}" for i in range(40)]
    table = grouped(read("\n".join(["customer,amount,item", *rows])), category="item")
    split = table.numbers[:, 3:]
    assert split.shape[1] == 31
    assert_array_equal(split[:, -1], [22.5, 27.5])
    assert_allclose(split.sum(axis=1), values(table, "total amount"))


def test_a_project_labels_raw_and_grouped_rows_alike(tmp_path, command):
    path = write_transactions(tmp_path / "shop.csv", np.random.default_rng(1), 1500, 60)
    project, export, script = (tmp_path / name for name in ("p.centroid", "e.csv", "s.py"))
    options = "--group-by", "CustomerID", "--ratio", "refunds/invoice lines", "-k", 3, "--labels"
    labels = command("cluster", path, *options, "--out", project)["labels"]
    assert (
        command("cluster", project, *options[:2], "--labels", "--out", export)["labels"] == labels
    )
    for source in ([path], [path, *options[:2]], [export], [project]):
        assert command("predict", project, *source)["labels"] == labels
    assert (api.open_project(project).predict(path) + 1).tolist() == labels
    header, *cells = csv.reader(path.read_text().splitlines())
    frame = dict(zip(header, map(list, zip(*cells, strict=True)), strict=True))
    result = api.cluster(frame, 3, group_by="CustomerID", ratio="refunds/invoice lines")
    assert (result.labels + 1).tolist() == (result.predict(frame) + 1).tolist() == labels
    assert command("choose-k", path, *options[:2], "--max-k", 2)["rows"] == len(labels)
    command("cluster", project, "--out", script)
    assert runpy.run_path(str(script))["labels"].tolist() == labels
    assert "export the script again" in script.read_text()


def test_a_damaged_step_is_refused(save, command, tmp_path):
    good, bad = tmp_path / "good.centroid", tmp_path / "bad.centroid"
    command("cluster", save(SHOP), "--group-by", "customer", "-k", 2, "--out", good)
    with zipfile.ZipFile(good) as old, zipfile.ZipFile(bad, "w") as new:
        document = json.loads(old.read("project.json"))
        document["tables"][0]["reshapes"] = [{}]
        for name in old.namelist():
            new.writestr(name, json.dumps(document) if name == "project.json" else old.read(name))
    assert finish(read_project(good)).table.reshapes[0].first.kept == ("age",)
    with pytest.raises(Problem, match="reshapes"):
        finish(read_project(bad))


def test_transposing_names_every_column_once(read):
    table = read(GENES)
    turned = reshaped(table, propose_transposing(table))
    assert [c.name for c in turned.columns] == ["name", "TP53", "7157", "TP53 (2)", "row 4"]
    assert values(turned, "name") == ["s1", "s2", "s3", "2024"]
    assert_array_equal(turned.numbers, table.numbers[:, -4:].T)
    assert notes(turned)["transposed_without"]["columns"] == "“about”"
    assert notes(turned)["transposed_repeats"] == {"count": 1, "name": "TP53"}


def test_transposing_equals_reading_the_transposed_file(save, command, tmp_path):
    numbers = np.random.default_rng(0).lognormal(size=(30, 12)).round(3)
    numbers[:, 6:] *= 9
    grid = np.array([["gene", *(f"s{i}" for i in range(12))]] + [
        [str(7000 + 31 * i), *map(str, row)] for i, row in enumerate(numbers)
    ] + [["tissue", *["liver"] * 6, *["lung"] * 6]])  # fmt: skip

    def write(cells, name):
        return save("\n".join(map(",".join, cells)), name)

    project, options = tmp_path / "p.centroid", ("-k", 2, "--labels")
    answer = command("cluster", write(grid, "a.csv"), "--transpose", *options, "--out", project)
    plain = command("cluster", write(grid.T, "b.csv"), "--header-row", 1, *options)
    assert all(answer[key] == plain[key] for key in ("columns", "labels", "centers"))
    assert finish(read_project(project)).table.columns[-1].levels == ("liver", "lung")
    shuffled = write(grid[[0, *range(30, 0, -1)]][:, [0, 9, 2]], "new.csv")
    for flags in ([], ["--transpose"]):
        labels = command("predict", project, shuffled, *flags)["labels"]
        assert labels == [answer["labels"][8], answer["labels"][1]]
    result = api.cluster(numbers, 2, transpose=True)
    assert_array_equal(result.predict(numbers[:, :5]), result.labels[:5])
    assert_array_equal(result.predict(numbers.T), result.labels)


def test_too_many_columns_are_refused(read, monkeypatch):
    monkeypatch.setattr(columns, "MOST_COLUMNS", 3)
    with pytest.raises(Problem, match="4 columns, and the limit is 3"):
        reshaped(table := read(GENES), propose_transposing(table))


def test_ratios_and_shares_worked_by_hand(read):
    table = read("kind,a,b,a / b\nx,1,3,1\ny,0,0,2\nx,2,,4\ny,5,0,9\nx,-1,3,7")
    ratio = reshaped(table, Ratio(("a", "b")))
    assert_array_equal(values(ratio, "a / b (2)"), [1 / 3, NAN, NAN, NAN, -1 / 3])
    assert notes(ratio)["ratio_zero"]["count"] == 2
    shares = reshaped(ratio, Shares(("a", "b")))
    expected = [[0.25, NAN, 1, 1, -0.5], [0.75, NAN, 0, 0, 1.5]]
    assert_array_equal(shares.numbers[:, -2:].T, expected)
    assert {"shares_no_total", "shares_blank", "shares_negative"} <= set(notes(shares))
    project = edits.with_use(edits.opened(table, Settings()), [0], Use.CLUSTER)
    project = edits.with_table(edits.with_table(project, ratio), shares)
    clustered = {shares.features[index].name for index in project.feature_indices}
    assert clustered == {"kind = x", "kind = y", "a / b", "a / b (2)", "a share", "b share"}
    assert shares.columns[-1].role is Role.NUMBER
    new = like(shares, read("b,a,a / b\n0,0,1\n4,1,2"))
    assert_array_equal(new.numbers[:, -3:], [[NAN] * 3, [0.25, 0.2, 0.8]])


def test_shares_in_python():
    data = {"a": [1.5, 2, 9, 8], "b": [4.5, 6, 3, 2], "c": [1.5, 2, 3, 4]}
    result = api.cluster(data, 2, shares=["a", "b"], columns=["a share"])
    assert sorted(result.centers[:, 0]) == pytest.approx([0.25, 0.775])
    assert result.predict({"b": [30], "a": [10]}).tolist() == [result.labels[0]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--group-by", "who"], "who"),
        (["--amount", "amount"], "need --group-by"),
        (["--group-by", "customer", "--amount", "aisle"], "no cell that can be read as a number"),
        (["--group-by", "customer", "--date", "aisle"], "no cell that can be read as a date"),
        (["--group-by", "customer", "--amount", "", "--spending-by", "aisle"], "amounts"),
        (["--group-by", "customer", "--as-of", "2020-01-01"], "The first date is 2024-03-01"),
        (["--group-by", "customer", "--as-of", "soon"], "give a date"),
        (["--ratio", "amount"], "two columns"),
        (["--ratio", "amount/date"], "as a number"),
        (["--shares", "amount"], "two or more"),
        (["--shares", "age,age"], "age"),
    ],
)
def test_bad_options_name_their_cause(save, refusal, options, cause):
    assert cause in refusal("inspect", save(SHOP), *options)


def test_roles_may_name_columns_from_before_and_after(save, command):
    roles = "--role", "age=category", "--role", "transactions=scale"
    answer = command("inspect", save(SHOP), "--group-by", "customer", *roles)
    found = {column["name"]: column["role"] for column in answer["columns"]}
    assert (found["age"], found["transactions"]) == ("category", "scale")
