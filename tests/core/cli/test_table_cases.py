"""Tables that once went wrong with default settings: their columns, and their result."""

import pytest


@pytest.fixture
def run(command, cases):
    return lambda verb, name, *options: command(verb, cases / "tables" / name, *options)


def codes(answer):
    return [note["code"] for note in answer["notes"]]


@pytest.mark.parametrize(
    "name",
    [
        "id_clustered.csv",
        "year_label.csv",
        "own_export.csv",
        "weka.arff",
        "orange.tab",
        "records.json",
        "table.parquet",
        "table.sav",
        "table.csv.gz",
    ],
)
def test_only_spend_and_visits_are_clustered(run, name):
    answer = run("cluster", name, "-k", 3)
    assert (answer["columns"], len(set(answer["sizes"]))) == (["spend", "visits"], 1)


def test_measurements_named_like_ids_are_clustered(run):
    assert [c["name"] for c in run("inspect", "id_dropped.csv")["columns"] if not c["used"]] == [
        "site"
    ]


@pytest.mark.parametrize(
    ("name", "column", "role", "mean"),
    [
        ("date_serial.csv", "joined", "date", None),
        ("likert_words.csv", "q1", "scale", 3.0333),
        ("likert_ends.csv", "q1", "scale", 3.35),
        ("sentinel.csv", "q1", "scale", 3.04706),
        ("rare_flag.csv", "complained", "flag", 4 / 300),
    ],
)
def test_roles_and_means(run, name, column, role, mean):
    found = next(c for c in run("inspect", name)["columns"] if c["name"] == column)
    assert (found["role"], found["mean"]) == (role, mean and pytest.approx(mean, rel=1e-4))


@pytest.mark.parametrize(
    ("name", "size", "slack"),
    [
        ("likert_words.csv", 20, 1),
        ("survey.csv", 200, 30),
        ("yes_no.csv", 40, 0),
        ("sentinel.csv", 30, 2),
        ("pivot.csv", 20, 0),
        ("outlier.csv", 50, 1),
        ("rare_flag.csv", 100, 0),
    ],
)
def test_three_groups(run, name, size, slack):
    assert run("cluster", name, "-k", 3)["sizes"] == pytest.approx([size] * 3, abs=slack)
    assert run("choose-k", name)["working_k"] == 3


def test_no_groups_and_still_a_k_to_work_with(run):
    answer = run("choose-k", "no_groups.csv")
    assert answer["suggested_k"] is None
    assert 2 <= answer["working_k"] <= 8
    assert str(answer["working_k"]) in answer["advice"]


def test_each_guess_has_a_note_and_a_way_back(run):
    assert "codes_missing" in codes(run("inspect", "sentinel.csv"))
    assert run("inspect", "sentinel.csv", "--keep-codes")["columns"][1]["missing"] == 0
    assert "blanks_are_zero" in codes(run("cluster", "pivot.csv", "-k", 3))
    assert "missing_filled" in codes(run("cluster", "pivot.csv", "-k", 3, "--missing", "median"))
    assert "15 of the 30 rows" in str(run("inspect", "hidden.xlsx")["notes"])
    assert sum(run("cluster", "hidden.xlsx", "-k", 2, "--skip-hidden")["sizes"]) == 15


def test_a_cluster_is_named_by_its_answers(command, save):
    path = save("member,spend\n" + "Yes,1.5\nYes,2\nNo,1.5\nNo,2\nYes,1.75\n")
    assert command("cluster", path, "-k", 2, "--columns", "member")["names"] == [
        "Member: yes",
        "Member: no",
    ]
