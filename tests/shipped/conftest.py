"""Checks of a program as it reaches a user, from outside: the download, or pip's launcher.

They are named check_*.py so that a plain `pytest` passes them over:

    PROGRAM=PATH pytest tests/shipped/check_*.py

PATH is an archive made by `python -m resources.packaging`, or a program.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import openpyxl
import pytest

PATIENCE = 240  # seconds; a busy machine may be compiling the kernels


@pytest.fixture(scope="session")
def given():
    return Path(os.environ["PROGRAM"]).resolve()


def _stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="session")
def executable(given, tmp_path_factory):
    """An archive is unpacked into a read-only folder with an awkward name."""
    if given.suffix not in (".xz", ".zip"):
        yield given
        return
    folder = tmp_path_factory.mktemp("download") / "授業の ソフト, 2"
    shutil.unpack_archive(given, folder)
    before = _stamps(folder)
    for path in before:
        path.chmod(path.stat().st_mode & ~0o222)
    places = ("centroid-lab", "centroid-lab.exe", "Centroid Lab.app/Contents/MacOS/centroid-lab")
    yield next(filter(Path.is_file, (folder / "centroid-lab" / place for place in places)))
    assert _stamps(folder) == before  # root could have written there all the same
    for path in before:
        path.chmod(path.stat().st_mode | 0o200)


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """One for all the checks, since compiling takes a while."""
    return tmp_path_factory.mktemp("利用者 cache")


class Program:
    """Runs in an empty folder, for a new user who has no Python."""

    def __init__(self, executable, folder, cache):
        self.executable, self.folder, self.home = executable, folder / "作業 1", folder / "home"
        self.folder.mkdir()
        self.home.mkdir()
        kept = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ} | {
            "PATH": str(self.home),
            "HOME": str(self.home),
            "XDG_CACHE_HOME": str(cache),
            "LANG": "C.UTF-8",
        }

    def start(self, *arguments, **options):
        options = {"cwd": self.folder, "env": self.environment} | options
        return subprocess.Popen([self.executable, *map(str, arguments)], **options)

    def run(self, *arguments, **options):
        with self.start(*arguments, stdout=-1, stderr=-1, **options) as process:
            try:
                out, err = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        return process.returncode, out.decode(errors="replace"), err.decode(errors="replace")

    def answer(self, *arguments, **options):
        status, out, err = self.run(*arguments, "--json", **options)
        assert (status, err) == (0, "")
        return json.loads(out)


@pytest.fixture
def program(executable, tmp_path, cache):
    return Program(executable, tmp_path, cache)


@pytest.fixture
def rings(program):
    """Writes rings.xlsx, which spectral clustering separates and k-means cannot."""
    ring = np.repeat([0, 1, 2], [60, 180, 300])
    angles = np.concatenate([np.arange(n) / n for n in np.bincount(ring)]) * 2 * np.pi
    points = (1 + 3 * ring)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    points = (points + np.random.default_rng(0).normal(0, 0.05, points.shape)).round(4)
    book = openpyxl.Workbook()
    for row in [["横", "縦"], *points.tolist()]:
        book.active.append(row)
    book.save(program.folder / "rings.xlsx")
    return points, ring
