"""Builds the folder dist/centroid-lab. `python -m resources.packaging` also packs it."""

import secrets
import shutil
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import resolve_library_path
from PyInstaller.utils.hooks import collect_data_files
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE, WORK = Path(SPECPATH), Path(workpath)
ROOT = HERE.parents[1]
sys.path.insert(0, str(ROOT))

from core.version import VERSION
from gui.shell.requirements import LIBRARIES
from resources.packaging.shrinking import shrink

LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

# Libraries reach these only from features that the app does not use, or inside a `try`.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools", "PyQt5", "PyQt6", "PySide2"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "numba.tests", "pyqtgraph.opengl"),
    *("scipy.io._fast_matrix_market._fmm_core", "pydoc_data"),
    *("tkinter", "readline", "curses", "sqlite3", "ssl", "_ssl", "_hashlib"),
    *("setuptools", "pkg_resources", "_distutils_hack", "pytest", "hypothesis", "mypy"),
    *("IPython", "matplotlib", "pandas", "polars", "pyarrow", "rich", "pygments", "yaml"),
]
UNUSED_DATA = [
    *("sklearn/datasets/tests/", "sklearn/datasets/images/"),
    *("pyqtgraph/icons/peegee/", "pyqtgraph/examples/"),
]
SOURCE_ENDINGS = (".pyx", ".pxd", ".pxi", ".tp", ".pyi", ".c", ".cpp", ".h", ".build", ".lib")


def own_modules():
    """All of them, so that it does not matter how they are imported."""
    files = [file for name in ("core", "gui") for file in (ROOT / name).rglob("*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def own_data():
    return [
        (str(file), str(file.parent.relative_to(ROOT)))
        for file in sorted((ROOT / "resources").rglob("*"))
        if file.is_file() and HERE not in file.parents and file.suffix not in (".py", ".pyc", ".ts")
    ]


def system_libraries():
    """PyInstaller would go on without a missing one, and it leaves out libGL and libxcb.

    It does so for the sake of the user's graphics driver. No driver is ever loaded here, because
    the plugins that do that are left out, but Qt does not start without these libraries.
    """
    names = [*LIBRARIES, "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1"]
    found = {name: resolve_library_path(name) for name in names}
    if missing := [name for name, path in found.items() if not path]:
        sys.exit(f"Install these first, for the build to carry them: {' '.join(missing)}")
    return [(path, ".") for path in found.values()]


def is_wanted(entry):
    name = Path(entry[0]).as_posix()
    if "/translations/" in name and name.startswith("PySide6/"):
        return name.endswith(("qtbase_ja.qm", "qtbase_ko.qm", "qtbase_zh_TW.qm"))
    # Every Linux has a C++ runtime that suits the wheels. The last is software OpenGL for Windows.
    if Path(name).name in ("libstdc++.so.6", "libgcc_s.so.1", "opengl32sw.dll"):
        return False
    return name.startswith("resources/") or not (
        name.startswith(tuple(UNUSED_DATA)) or name.endswith(SOURCE_ENDINGS)
    )


def draw_icon():
    """PyInstaller makes the .ico or .icns from it."""
    reader = QImageReader(str(ROOT / "resources" / "icons" / "app.svg"))
    reader.setScaledSize(QSize(512, 512))
    if not reader.read().save(icon := str(WORK / "centroid-lab.png")):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    return icon


def program(name, console):
    scripts = [
        script
        for script in found.scripts
        # This hook would load Qt for every command. PySide6 finds its plugins without it.
        if not (LINUX and script[0] == "pyi_rth_pyside6")
    ]
    shown = None if LINUX else icon
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=shown)


icon = draw_icon()
(WORK / "build-id").write_text(secrets.token_hex(8))
found = Analysis(
    # Beside ROOT's `__init__.py`, it would have PyInstaller search the folder above ROOT first.
    [str(shutil.copy(ROOT / "main.py", WORK))],
    pathex=[str(ROOT)],
    binaries=system_libraries() if LINUX else [],
    datas=[*own_data(), *collect_data_files("pptx"), (str(WORK / "build-id"), "resources")],
    hiddenimports=[*own_modules(), "resources.packaging.kernel_cache", "PySide6.QtOpenGL"],
    hookspath=[str(HERE / "hooks")],
    runtime_hooks=[str(HERE / "at_start.py")],
    excludes=UNUSED_MODULES,
    # The compiler's settings read some of the sources, and tracebacks quote them.
    # python-pptx finds its templates by a path through the folders of its sources.
    module_collection_mode={"core": "pyz+py", "gui": "pyz+py", "pptx": "pyz+py"},
)
files = list(filter(is_wanted, found.binaries + found.datas))
# For the licence notices.
sources = (source for _, source, kind in files + found.pure + found.scripts if kind != "SYMLINK")
(WORK / "sources.txt").write_text("\n".join(filter(None, sources)), "utf-8")

modules = PYZ(found.pure)
programs = [program("centroid-lab", console=not MACOS)]
if WINDOWS:  # where one program cannot both print and open without a console
    programs.append(program("Centroid Lab", console=False))
folder = COLLECT(*programs, files, name="centroid-lab")

if LINUX:
    shrink(Path(folder.name))
    shutil.copytree(HERE / "linux", folder.name, dirs_exist_ok=True)
    shutil.copy(icon, folder.name)
if MACOS:
    BUNDLE(
        folder, name="Centroid Lab.app", icon=icon, version=VERSION, bundle_identifier="centroid-lab"
    )
