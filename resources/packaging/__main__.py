"""Builds the program and packs it, with its licence notices: python -m resources.packaging"""

import io
import lzma
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from resources.packaging.notices import notices

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST, WORK = ROOT / "dist", ROOT / "build"
_XZ = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2}]  # the first is for machine code
_PIECE = 32 << 20  # bytes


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
    with tarfile.open(None, "w", tar := io.BytesIO()) as archive:
        archive.add(folder, folder.name, filter=_ownerless)
    tar.seek(0)
    # Only xz keeps within 130 MB, and it is slow. Its streams may be joined, so all cores can help.
    pieces = iter(partial(tar.read, _PIECE), b"")
    with ThreadPoolExecutor(os.cpu_count()) as pool, Path(f"{stem}.tar.xz").open("wb") as file:
        file.writelines(pool.map(partial(lzma.compress, filters=_XZ), pieces))
    return Path(file.name)


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


if __name__ == "__main__":
    packed = pack(build())
    print(f"{packed} ({packed.stat().st_size / 1e6:.0f} MB)")
