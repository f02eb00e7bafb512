import json
import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

from core.methods.table import METHODS
from tests.toy_method import Gaps

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# Seeded, and with no deadline, because a first example may have to compile its kernels.
settings.register_profile("project", derandomize=True, deadline=None, database=None)
settings.load_profile("project")

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"


@pytest.fixture
def cases():
    return CASES


@pytest.fixture
def case():
    """Reads a file of tests/cases as (points, truth), with no help from the product."""

    def read(name):
        table = np.genfromtxt(CASES / f"{name}.csv", delimiter=",", names=True)
        features = [table[column] for column in table.dtype.names if column != "truth"]
        truth = table["truth"].astype(int) if "truth" in table.dtype.names else None
        return np.column_stack(features), truth

    return read


@pytest.fixture
def save(tmp_path):
    """Writes text, bytes or an array to a file."""

    def write(content, name=None):
        is_array = isinstance(content, np.ndarray)
        path = tmp_path / (name or ("table.npy" if is_array else "table.csv"))
        if is_array:
            np.save(path, content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def command(capsys):
    """Runs a command that succeeds, and returns its strict JSON."""
    from main import main

    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out, parse_constant=refuse)

    return run


@pytest.fixture
def refusal(capsys):
    """Runs a command that must be refused, and returns its one line of message."""
    from main import main

    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def toy(monkeypatch):
    """Adds a line to the table of methods, and changes nothing else."""
    from core.cli import runner

    monkeypatch.setitem(METHODS, Gaps.key, Gaps())
    runner._parsers.cache_clear()
    yield
    runner._parsers.cache_clear()


@pytest.fixture(params=[*METHODS, Gaps.key])
def each_method(request, toy):
    """The key of each method in the table, and of the toy."""
    return request.param
