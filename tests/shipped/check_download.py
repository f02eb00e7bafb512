"""What only the download has to do."""

import subprocess
import sys

import pytest

from gui.common.languages import NAMES
from gui.shell.requirements import LIBRARIES
from resources import FOLDER

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's folders and libraries")


@linux
def test_sizes(given, executable):
    assert given.stat().st_size <= 135e6
    assert sum(path.lstat().st_size for path in executable.parent.rglob("*")) <= 510e6


def test_notices(executable):
    name = "THIRD-PARTY-NOTICES.txt"
    text = next(filter(lambda path: path.exists(), (p / name for p in executable.parents)))
    text = text.read_text("utf-8")
    expected = ["GNU LESSER GENERAL PUBLIC LICENSE", "PYTHON SOFTWARE FOUNDATION", "OpenBLAS"]
    expected += [
        "LLVM",
        "scikit-learn",
        "pyqtgraph",
        "arro3-io",
        "msgspec",
        "ReadStat",
        *["libxcb-cursor0"] * (sys.platform == "linux"),
    ]
    assert [words for words in expected if words not in text] == []


@linux
def test_it_has_every_lesson_and_language(executable):
    inside = executable.parent / "_internal"
    own = [*FOLDER.glob("lessons/*.*"), *FOLDER.glob("translations/*.qm"), *FOLDER.glob("icons/*")]
    expected = [f"resources/{path.relative_to(FOLDER)}" for path in own]
    expected += [f"PySide6/Qt/translations/qtbase_{code}.qm" for code in NAMES if code != "en"]
    expected += ["PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so"]
    assert [name for name in expected if not (inside / name).exists()] == []


@linux
def test_it_needs_only_what_every_linux_has(executable):
    inside = executable.parent / "_internal"
    assert [name for name in LIBRARIES if not (inside / name).exists()] == []
    libraries = list(inside.rglob("*.so*"))
    headers = subprocess.run(["objdump", "-p", *libraries], capture_output=True, text=True).stdout
    needed = {line.split()[1] for line in headers.splitlines() if line.startswith("  NEEDED")}
    assert "libQt6Gui.so.6" in needed
    usual = ("libc.", "libm.", "libdl.", "librt.", "libutil.", "libpthread.", "ld-linux")
    usual += ("libstdc++.", "libgcc_s.", "libwayland-")  # the last only under Wayland
    absent = needed - {library.name for library in libraries}
    assert [name for name in absent if not name.startswith(usual)] == []


@linux
def test_kernels_are_compiled_once_for_all_folders(program, rings, cache):
    def kernels():
        return {path: path.stat().st_mtime_ns for path in cache.rglob("*.nb?")}

    arguments = "cluster", program.folder / "rings.xlsx", "-k", 3
    answer, before = program.answer(*arguments), kernels()
    assert program.answer(*arguments, cwd=program.home) == answer
    assert kernels() == before
    assert {path.relative_to(cache).parts[0] for path in before} == {"centroid-lab"}


@linux
def test_it_runs_with_nowhere_to_keep_kernels(program, cases):
    program.environment["XDG_CACHE_HOME"] = str(cases / "seven_points.csv")
    options = "--columns=x,y", "--centers=1,1;7,7"
    assert program.answer("cluster", cases / "seven_points.csv", *options)["sizes"] == [4, 3]


@linux
def test_the_menu_entry(program):
    environment = program.environment | {"PATH": "/usr/bin:/bin"}
    subprocess.run([program.executable.with_name("add-to-menu.sh")], env=environment, check=True)
    data = program.home / ".local" / "share"
    entry = data / "applications" / "centroid-lab.desktop"
    assert f'Exec="{program.executable}" %f\n' in entry.read_text("utf-8")
    assert next(data.rglob("centroid-lab.png")).read_bytes().startswith(b"\x89PNG")
    subprocess.run(["desktop-file-validate", entry], check=True)
