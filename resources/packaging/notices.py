"""The licences of whatever went into a build, found from where each of its files came."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_KEPT = Path(__file__).parent / "licences"  # the texts that some wheels lack
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SHARED_TEXT = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")

Notice = tuple[str, str]  # a title and its text


def notices(sources: Iterable[Path]) -> str:
    files = {source.resolve() for source in sources}
    parts = [*_qt(), _python(), *_wheels(files), *_system_libraries(files)]
    contents = "\n".join(f"  {title}" for title, _ in parts)
    return f"Centroid Lab comes with this work by others.\n\n{contents}\n" + "".join(
        f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in parts
    )


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def _qt() -> Iterator[Notice]:
    yield f"Qt, PySide6 and Shiboken6 {metadata.version('shiboken6')}", _read(_KEPT / "Qt.txt")
    yield "GNU Lesser General Public License 3.0", _read(_KEPT / "LGPL-3.0.txt")
    yield "GNU General Public License 3.0, which that builds on", _read(_KEPT / "GPL-3.0.txt")
    yield "ICU, which comes with Qt", _read(_KEPT / "ICU.txt")


def _python() -> Notice:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return f"Python {platform.python_version()}", _read(Path(folder, "LICENSE.txt"))


def _wheels(files: set[Path]) -> Iterator[Notice]:
    for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower()):
        own = {name: Path(name.locate()).resolve() for name in wheel.files or ()}
        if wheel.name == "centroid-lab" or files.isdisjoint(own.values()):
            continue
        facts = [
            f"{key}: {value}"
            for key in ("License-Expression", "Home-page", "Project-URL")
            for value in wheel.metadata.get_all(key, ())
        ]
        texts = [
            f"--- {name} ---\n{_read(path)}"
            for name, path in own.items()
            if _LICENCE_FILE.search(str(name)) and path.suffix not in (".py", ".pyc")
        ]
        if wheel.name.startswith("arro3"):  # its wheels have no licence file
            parts = (_components(path) for name, path in own.items() if "sboms" in name.parts)
            texts += [*parts, _read(_KEPT / "Apache-2.0.txt")]
        yield f"{wheel.name} {wheel.version}", "\n\n".join(["\n".join(facts), *texts])


def _components(bill_of_materials: Path) -> str:
    """List the libraries that were compiled into a wheel, from its CycloneDX file."""
    lines = ["It includes these libraries:"]
    for part in json.loads(_read(bill_of_materials))["components"]:
        terms = ", ".join(entry.get("expression", "") for entry in part.get("licenses", ()))
        author = f", by {part['author']}" if part.get("author") else ""
        lines.append(f"  {part['name']} {part['version']} ({terms}){author}")
    return "\n".join(lines)


def _system_libraries(files: set[Path]) -> Iterator[Notice]:
    """Those of Debian or Ubuntu. On Windows and macOS, the system's libraries are not copied."""
    libraries = [f for f in files if str(f).startswith(_SYSTEM_FOLDERS) and ".so." in f.name]
    shared: set[str] = set()
    for package in sorted({_package_of(library) for library in libraries}):
        source = _dpkg("--show", "--showformat=${source:Package} ${source:Version}", package)
        text = _read(Path("/usr/share/doc", package.partition(":")[0], "copyright"))
        shared.update(_SHARED_TEXT.findall(text))
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
        yield package, f"Unchanged from {system}, where its source package is {source}.\n\n{text}"
    for path in filter(Path.exists, map(Path, sorted(shared))):
        yield str(path), _read(path)


def _package_of(library: Path) -> str:
    # dpkg may know it under /lib, which is a link to /usr/lib.
    return _dpkg("--search", "*" + str(library).removeprefix("/usr")).partition(": ")[0]


def _dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], text=True)
