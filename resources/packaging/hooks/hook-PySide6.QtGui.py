# mypy: ignore-errors
"""Takes the place of PyInstaller's hook, to leave out plugins and the libraries behind them."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_UNUSED = (
    # They load the graphics driver, which would meet the bundle's libraries in place of its own.
    *("xcbglintegrations", "wayland-graphics-integration-client"),
    # For devices with no desktop.
    *("egldeviceintegrations", "generic", "qeglfs", "qlinuxfb", "qminimal", "qvkkhr", "qvnc"),
    # They bring GTK, QML or a PDF reader. The desktop's portal serves for dialogs and colors.
    *("qgtk3", "virtualkeyboard", "qpdf"),
    *("qtiff", "qwebp", "qtga", "qwbmp"),
)

hiddenimports, _found, datas = add_qt6_dependencies(__file__)
binaries = [
    (file, folder)
    for file, folder in _found
    if not any(name in f"{folder}/{Path(file).name}" for name in _UNUSED)
]
