"""The package that pip installed, imported by the Python beside its launcher."""

import shutil

import pytest

from core.version import VERSION

SCRIPT = """
import sys, core, centroid_lab
result = centroid_lab.cluster("table.parquet", k=2)
assert (result.predict("table.parquet") == result.labels).all()
assert core.MINE and "PySide6" not in sys.modules
print(centroid_lab.__version__, len(result.labels))
"""


def test_the_package_beside_a_users_core(program, cases):
    program.executable = shutil.which("python", path=program.executable.parent)
    if program.executable is None:
        pytest.skip("The download has no Python")
    (program.folder / "core.py").write_text("MINE = True")
    shutil.copy(cases / "tables/table.parquet", program.folder)
    status, out, err = program.run("-c", SCRIPT)
    assert (status, out.split(), err) == (0, [VERSION, "30"], "")
    assert program.run("-m", "centroid_lab", "--version")[1].strip() == f"centroid-lab {VERSION}"
