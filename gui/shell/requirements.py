"""What Qt needs from a Linux system. It aborts without them, so this runs before it is imported."""

import ctypes
import os
import sys

# The file to load, its Debian or Ubuntu package, and its Fedora package.
_ALWAYS = (
    ("libEGL.so.1", "libegl1", "mesa-libEGL"),
    ("libGL.so.1", "libgl1", "mesa-libGL"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
_X11 = (
    ("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    ("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    ("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    ("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    ("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    ("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    ("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    ("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    ("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
)
# The packaged program carries all of these, and there `_loads` finds its copies first.
LIBRARIES = tuple(row[0] for row in _ALWAYS + _X11)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def what_is_missing() -> str | None:
    """Return advice to print if the window cannot open here, and otherwise None."""
    if not sys.platform.startswith("linux"):
        return None
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    on_x11 = (os.environ.get("QT_QPA_PLATFORM") or usual).startswith("xcb")
    missing = [row for row in _ALWAYS + (_X11 if on_x11 else ()) if not _loads(row[0])]
    if missing:
        _, debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing, strict=True))
        return (
            "Centroid Lab's window needs system libraries that are not installed.\n"
            f"  Debian, Ubuntu:  sudo apt install {debian}\n"
            f"  Fedora:          sudo dnf install {fedora}"
        )
    if on_x11 and not os.environ.get("DISPLAY"):
        return "There is no display to open the window on. For the commands: centroid-lab --help"
    return None
