"""The notes on options that have no effect."""

import pytest

DISCRETIZE, CENTERS = "with --assign-labels discretize", "with --centers"


@pytest.mark.parametrize(
    ("options", "unused"),
    [
        (
            "--assign-labels discretize --tol 5 --restarts 3 --init rows --max-iter 9 --seed 1",
            dict.fromkeys(("init", "restarts", "tol"), DISCRETIZE),
        ),
        ("--assign-labels discretize --search once", {"search": DISCRETIZE}),
        ("--method spectral --tol 5 --restarts 3 --init rows --max-iter 9", {}),
        ("--search once --restarts 3", {"restarts": "with --search once"}),
        ("--affinity rbf --neighbors 3 --gamma 1", {"neighbors": "with --affinity rbf"}),
        ("--affinity auto --gamma 1", {"gamma": "with --affinity auto"}),
        (
            "--method kmeans --affinity rbf --neighbors 3 --gamma 1 --assign-labels discretize",
            dict.fromkeys(("affinity", "neighbors", "gamma", "assign-labels"), "on k-means"),
        ),
        (
            "--centers=1,1;5,5 --init rows --search once --restarts 3 --seed 1 --tol 1",
            dict.fromkeys(("init", "search", "restarts", "seed"), CENTERS),
        ),
    ],
)
def test_each_option_without_effect_is_named_with_its_cause(command, cases, options, unused):
    path = cases / "seven_points.csv"
    notes = command("cluster", path, "--columns", "x,y", "-k", 2, *options.split())["notes"]
    assert {note["text"] for note in notes if note["code"] == "option_unused"} == {
        f"--{name} has no effect {when}." for name, when in unused.items()
    }


def test_a_projects_centers_leave_the_seed_unused_but_not_for_choose_k(command, cases, tmp_path):
    path, source = tmp_path / "p.centroid", cases / "seven_points.csv"
    command("cluster", source, "--columns", "x,y", "--centers=1,1;5,5", "--out", path)
    assert [note["text"] for note in command("cluster", path, "--seed", 1)["notes"]] == [
        "--seed has no effect with the project's starting centers."
    ]
    assert command("choose-k", path, "--seed", 1, "--max-k", 3)["notes"] == []
