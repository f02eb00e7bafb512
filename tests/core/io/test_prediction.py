import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_circles
from sklearn.preprocessing import StandardScaler

from main import main
from tests.core.cli.test_commands import codes
from tests.core.io.test_export import csv_rows, sheet_rows

PEOPLE = "age,pay,town\n20,10,a\n22,100,a\n24,1000,a\n60,10000,7\n62,100000,7\n"


@pytest.fixture
def project(command, save, tmp_path):
    """Clusters some content, and returns the project file."""

    def make(content, *options):
        path = tmp_path / "p.centroid"
        name = "old.npy" if isinstance(content, np.ndarray) else "old.csv"
        command("cluster", save(content, name), "-k", 2, *options, "--out", path)
        return path

    return make


def test_new_rows_get_what_scikit_learn_gives_them(command, project, save):
    old, new = np.random.default_rng(0).gamma(2, [1, 1000], (2, 200, 2))
    path, scaler = project(old, "-k", 4, "--scale", "standard"), StandardScaler().fit(old)
    saved = command("cluster", path)
    model = KMeans(4, init=scaler.transform(saved["centers"]), n_init=1).fit(scaler.transform(old))
    answer = command("predict", path, save(new * 2))
    distances = model.transform(scaler.transform(new * 2))
    assert answer == {
        "rows": 200,
        "labels": (distances.argmin(axis=1) + 1).tolist(),
        "names": saved["names"],
        "sizes": np.bincount(distances.argmin(axis=1), minlength=4).tolist(),
        "distances": pytest.approx(distances.min(axis=1).tolist()),
        "noise": 0,
        "outliers": [],
        "notes": [],
    }


@pytest.mark.parametrize("options", [[], ["--missing", "drop"], ["--method", "spectral"]])
def test_the_clustered_file_gets_its_own_labels_again(command, project, tmp_path, options):
    content = PEOPLE + ",30,7\n41,,\n,,a\n"
    path = project(content, "--columns", "age,pay,town", "--log", "pay", *options)
    command("cluster", path, "--out", tmp_path / "a.csv")
    command("predict", path, tmp_path / "old.csv", "--out", tmp_path / "b.csv")
    assert csv_rows(tmp_path / "a.csv") == csv_rows(tmp_path / "b.csv")
    assert (
        command("predict", path, path)["labels"] == command("cluster", path, "--labels")["labels"]
    )


@pytest.mark.parametrize(
    ("content", "distance", "notes"),
    [
        ("town,note,pay,age\na,hello,100,22\n", 0, []),
        ("Age,PAY,Town\n22,1000,a\n", 1, []),
        ("age,pay,town\n022,100,7\n", 1, []),  # an id, and a category that is read as a number
        ("age,pay,town\n,100,a\n", 2, ["missing_filled"]),  # the median is 24
        ("age,pay,town\n22,100,\n", 0, ["missing_filled"]),
        ("age,pay,town\n22,100,new\n", 0.5**0.5, ["new_levels"]),
        ("age,pay,town\n22,0,a\n", 1, ["no_logarithm"]),
    ],
)
def test_a_file_of_one_row(command, project, save, content, distance, notes):
    """The first center is 22 years, 10² of pay and town a."""
    path = project(PEOPLE, "--columns", "age,pay,town", "--log", "pay", "--scale", "none")
    answer = command("predict", path, save(content))
    assert (answer["labels"], answer["sizes"], codes(answer)) == ([1], [1, 0], notes)
    assert answer["distances"] == [pytest.approx(distance)]


def test_what_a_short_file_leaves_open_is_read_as_the_clustered_file_was(command, project, save):
    path = project("x;y\n1,5;1\n2,5;2\n3,5;4\n1.300,5;3\n")
    assert command("predict", path, save("x,y\n1.200,3\n"))["labels"] == [2]
    assert command("predict", path, save("x,y\n1.200,2.5\n"))["labels"] == [1]
    path = project(
        "day,x\n13/01/2020,1\n14/01/2020,2\n15/01/2020,3\n20/12/2020,4\n", "--columns", "day"
    )
    assert command("predict", path, save("day,x\n01/12/2020,1\n"))["labels"] == [2]
    path = project("x,y\n1,1\n2,2\n-200,3\n90,4\n", "--missing-code=-200", "--missing", "drop")
    assert command("predict", path, save("x,y\n-200,1\n80,4\n"))["labels"] == [None, 2]


def test_a_stray_word_costs_only_its_cell(command, project, save):
    answer = command("predict", project(PEOPLE), save("age,pay\n61,90000\nold,10\n"))
    assert (answer["labels"], codes(answer)) == ([2, 1], ["cells_unlike", "missing_filled"])


def test_a_spectral_cluster_goes_to_the_nearest_row_and_not_the_nearest_mean(
    command, project, save
):
    points, ring = make_circles(600, factor=0.4, noise=0.03, random_state=0)
    path = project(points[:400], "--method", "spectral")
    label_of_ring = dict(zip(ring, command("cluster", path, "--labels")["labels"], strict=False))
    assert set(label_of_ring.values()) == {1, 2}
    answer = command("predict", path, save(points[400:]))
    assert answer["labels"] == [label_of_ring[r] for r in ring[400:]]


def test_what_cannot_be_labeled_names_its_cause(refusal, project, save, tmp_path):
    path, new = project(PEOPLE), save("age,pay\n20,10\n", "new.csv")
    assert "column “pay”. Its columns are: age, x" in refusal("predict", path, save("age,x\n1,2\n"))
    assert "“young”" in refusal("predict", path, save("age,pay\nyoung,2\n"))
    assert "“age”" in refusal("predict", path, save("age,pay\n1e300,2\n"))
    assert "not a project" in refusal("predict", new, new)
    assert ".csv, .xlsx" in refusal("predict", path, new, "--out", tmp_path / "a.py")
    for out in new, tmp_path / "old.csv":
        assert "where the data came from" in refusal("predict", path, new, "--out", out)


def test_the_report(capsys, project, save):
    assert main(["predict", str(project(PEOPLE)), str(save("age,pay\n20,10\n,\n70,90000\n"))]) == 0
    assert "High age" in capsys.readouterr().out


def test_labeling_a_file_keeps_its_other_columns(project, command, save, tmp_path):
    source, out = save("code,age,pay\n007,21,10\n008,66,90000\n"), tmp_path / "a.xlsx"
    young, old = command("predict", project(PEOPLE), source, "--out", out)["labels"]
    rows = [row[:4] for row in sheet_rows(out)[1:]]
    assert rows == [["007", 21, 10, young], ["008", 66, 90000, old]]
