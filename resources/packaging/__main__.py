"""Builds the program and packs it, with its licence notices: python -m resources.packaging"""

import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from resources.packaging.notices import notices

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST, WORK = ROOT / "dist", ROOT / "build"


def build() -> Path:
    """The folder to give away."""
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    spec = str(HERE / "centroid-lab.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    folder = DIST / "centroid-lab"
    if sys.platform == "darwin":  # the app holds a copy of everything in the folder
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Centroid Lab.app", folder)
    sources = (WORK / "centroid-lab" / "sources.txt").read_text("utf-8").splitlines()
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices(map(Path, sources)), "utf-8")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    return folder


def pack(folder: Path) -> Path:
    version = runpy.run_path(str(ROOT / "core" / "version.py"))["VERSION"]
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    stem = f"{folder}-{version}-{system}-{platform.machine().lower()}"
    if system == "windows":
        return Path(shutil.make_archive(stem, "zip", folder.parent, folder.name))
    # gzip would pass the limit of 130 MB, and xz's usual preset takes three times as long as this.
    with tarfile.open(path := Path(f"{stem}.tar.xz"), "w:xz", preset=2) as archive:
        archive.add(folder, folder.name, filter=_ownerless)
    return path


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


if __name__ == "__main__":
    packed = pack(build())
    print(f"{packed} ({packed.stat().st_size / 1e6:.0f} MB)")
