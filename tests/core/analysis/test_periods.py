"""A later file against the clustered one: shares, drift, unlike rows, and who moved."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from core import api
from core.analysis.cross_table import Labeling
from core.analysis.periods.drift import Measure, Size, column_drift
from core.analysis.periods.moves import Matches, tabulate_moves
from core.data.column import Column
from main import main
from tests.transactions import write_transactions

OLD = "id,x,shop\n001,1.5,a\n002,2.5,a\n003,3.5,a\n004,21.5,b\n005,22.5,b\n006,23.5,a\n"


@pytest.fixture
def compare(command, save, tmp_path):
    def run(old, new, *flags, fit=("-k", 2, "--scale", "none")):
        command("cluster", save(old), *fit, "--out", project := tmp_path / "a.centroid", "--force")
        answer = command("predict", project, save(new), "--compare", *flags)
        return answer["comparison"], " ".join(note["text"] for note in answer["notes"])

    return run


def as_csv(points):
    return "".join(",".join(map(str, row)) + "\n" for row in ["abcdefgh"[: len(points.T)], *points])


def test_figures_worked_by_hand(compare):
    new = "shop,x,id\na,2.5,001\nb,22.5,002\nc,21.5,004\nc,90.5,007\n"
    found, _ = compare(OLD, new, fit=("-k", 2, "--scale", "none", "--role", "shop=category"))
    assert [(s["then"], s["now"]) for s in found["shares"]] == [(0.5, 0.25), (0.5, 0.75)]
    x, shop = sorted(found["drift"], key=lambda drift: drift["measure"])
    assert (x["then"], x["now"], x["size"]) == (12.5, 34.25, "chance")
    assert x["effect"] == pytest.approx(21.75 / np.sqrt(604 / 5))
    assert (shop["measure"], shop["then"], shop["now"]) == ("other", 0, 0.5)
    assert shop["effect"] == pytest.approx(np.pi / 2)
    (far,) = found["unlike"]
    assert list(far.values())[:5] == [4, 2, "x", "90.5", "23.5"]
    moves = found["moves"]
    assert [moves[key] for key in ("id", "stayed", "moved", "new", "gone")] == ["id", 2, 1, 1, 3]
    flows = {(flow["from"], flow["to"]): flow["rows"] for flow in moves["flows"]}
    assert flows == {(1, 1): 1, (1, 2): 1, (2, 2): 1, (None, 2): 1, (1, None): 1, (2, None): 2}
    assert moves["labels_then"] == [1, 1, 2, None]


@pytest.mark.parametrize(
    ("ids", "counts", "said"),
    [
        ("1 2 9", [2, 0, 1, 4], "2 ids were matched without leading zeros, such as “001” with “1”"),
        ("001 001 002", [1, 0, 0, 4], "1 repeated id, such as “001”"),
        ("001 NA 002", [2, 0, 0, 4], "1 row with no id"),
        ("01 1 002", [1, 0, 0, 4], "3 ids that leading zeros make ambiguous"),
        ("001 1 002", [2, 0, 0, 4], "1 id that leading zeros make ambiguous, such as “1”"),
        ("A B C", [0, 0, 3, 6], "No id could be matched"),
    ],
)
def test_doubtful_ids_are_named(compare, ids, counts, said):
    found, notes = compare(OLD, "id,x\n" + "".join(f"{each},2.5\n" for each in ids.split()))
    assert [found["moves"][key] for key in ("stayed", "moved", "new", "gone")] == counts
    assert said in notes


def test_row_numbers_rows_with_no_cluster_and_no_id(compare, refusal, save, tmp_path):
    found, notes = compare(OLD.replace("00", ""), "id,x\n1,2.5\n2,\n3,22.5\n")
    assert "only a row number" in notes
    assert "1 id whose row has no cluster" in notes
    assert (found["moves"]["moved"], found["moves"]["gone"]) == (1, 3)
    assert compare(OLD, "x\n2.5\n")[0]["moves"] is None
    assert "“id”" in refusal("predict", tmp_path / "a.centroid", save("x\n2\n"), "--match-by", "id")


def test_names_serve_as_ids_only_if_they_match(compare):
    old = "who,x\n" + "".join(f"p{n}@shop,{n}.5\n" for n in range(40))
    assert compare(old, old)[0]["moves"]["stayed"] == 40
    assert compare(old, old.replace("@", "#"))[0]["moves"] is None


def test_constants_gaps_and_one_wild_value():
    column, ones, spread = Column("x", 0), np.ones((200, 1)), np.arange(200.0)[:, None]
    assert column_drift(column, [], 0.1 * ones, 0.1 * ones[:7])[0].effect == 0
    assert column_drift(column, [], ones, 2 * ones)[0].size is Size.LARGE
    assert column_drift(column, [], spread, np.r_[spread, [[1e6]]])[0].size is Size.CHANCE
    (gone,) = column_drift(column, [], spread, np.nan * ones)
    assert (gone.measure, gone.now, gone.size) == (Measure.MISSING, 1, Size.LARGE)
    assert column_drift(column, [], spread, ones[:0]) == []


def test_unlike_rows_follow_the_stated_rule(compare):
    random = np.random.default_rng(1)
    old, new = random.normal(size=(400, 5)), 1.5 * random.normal(size=(300, 5))
    new[:100, 2] = np.nan
    found, _ = compare(as_csv(old), as_csv(new))
    usual = np.sort(np.sort(cdist(old, old))[:, 1])[-4]
    nearest = np.sqrt(np.nansum((new[:, None] - old) ** 2, axis=2)).min(axis=1) / (1.25 * usual)
    rows = [row for row in np.argsort(-nearest) if nearest[row] > 1]
    assert [row["row"] - 1 for row in found["unlike"]] == rows != []
    assert [row["ratio"] for row in found["unlike"]] == pytest.approx(nearest[rows])


@pytest.mark.parametrize("method", ["kmeans", "dbscan"])
def test_the_middle_of_a_ring_is_unlike_it_and_a_like_file_is_not(compare, method):
    random = np.random.default_rng(2)
    angles = random.uniform(0, 2 * np.pi, 1200)
    points = 9 * np.c_[np.cos(angles), np.sin(angles)] + random.normal(0, 0.3, (1200, 2))
    points[-1] = 0
    found, _ = compare(
        as_csv(points[:600]), as_csv(points[600:]), fit=("--method", method, "-k", 2)
    )
    assert [row["row"] for row in found["unlike"]] == [600]
    assert {drift["size"] for drift in found["drift"]} == {"negligible"}


def test_noise_and_very_many_clusters_stay_paired():
    rows, labels = np.arange(1500), np.r_[-1, -1, 0:1498]
    matches = Matches((Column("id"),) * 2, np.r_[rows, -1], np.r_[rows, 0], ())
    groups = Labeling(labels, list(map(str, range(1498))), np.zeros(1498, int))
    cross, counts = tabulate_moves(matches, groups, np.r_[-1, 5, 0:1498])
    assert counts == (1499, 1, 1, 0)
    assert np.flatnonzero(cross.rows_in(cross.moves)).tolist() == [1]


def test_two_months_of_transactions_from_python_and_the_command(command, tmp_path, capsys):
    random, project = np.random.default_rng(3), tmp_path / "a.centroid"
    old = write_transactions(tmp_path / "a.csv", random, 1500, 60, "2024-01-01", 31)
    new = write_transactions(tmp_path / "b.csv", random, 4500, 70, "2024-02-01", 29)
    result = api.cluster(old, k=3, group_by="CustomerID", out=project)
    found = result.predict_report(new, compare=True).comparison
    assert found == command("predict", project, new, "--compare")["comparison"]
    ids = [{line.split(",")[6] for line in p.read_text().splitlines()} | {""} for p in (old, new)]
    moves = found["moves"]
    assert (moves["new"], moves["gone"]) == (len(ids[1] - ids[0]), len(ids[0] - ids[1]))
    assert {d["column"]: d["size"] for d in found["drift"]}["transactions"] == "large"
    assert main(["predict", str(project), str(new), "--compare"]) == 0
    assert "changed segment" in capsys.readouterr().out
