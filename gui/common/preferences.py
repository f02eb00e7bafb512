"""What the window remembers from one launch to the next, in the user's own folders."""

from pathlib import Path

import platformdirs
from PySide6.QtCore import QSettings


def config_folder() -> Path:
    return platformdirs.user_config_path("centroid-lab", appauthor=False)


def state_folder() -> Path:
    """Return the folder for recovery copies and the log."""
    return platformdirs.user_state_path("centroid-lab", appauthor=False)


def open_preferences() -> QSettings:
    return QSettings(str(config_folder() / "window.ini"), QSettings.Format.IniFormat)
