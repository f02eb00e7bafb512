"""The light and dark themes: colors, spacing and icons."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

import numpy as np
from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from core.analysis.colors import PALETTE, heat_tint, ink_for
from resources import FOLDER

MARGIN = 12
GAP = 6


@dataclass(frozen=True)
class Theme:
    canvas: str
    panel: str
    field: str
    hover: str
    line: str
    edge: str
    text: str
    muted: str
    faint: str
    accent: str
    pressed: str
    tint: str
    alert: str
    unassigned: str
    cut: str
    link: str
    caution: str  # for text
    # Any two stay apart under simulated protanopia, deuteranopia and tritanopia.
    clusters: tuple[str, ...]
    sequence: tuple[str, ...]  # from low values to high ones


# fmt: off
LIGHT = Theme(
    canvas="#FFFFFF", panel="#F5F6F8", field="#FFFFFF", hover="#E9EBF0", line="#E1E4EA",
    edge="#CBD0D9", text="#1B1F2A", muted="#596174", faint="#949BA9", accent="#3361C6",
    pressed="#274FA8", tint="#DCE6FB", alert="#FFF0CF", unassigned="#7D8596",
    cut="#D81B60", link="#2B55B3", caution="#9A5B00",
    clusters=PALETTE,
    sequence=("#3B1673", "#2F62B5", "#14A091", "#86C440", "#F5C211"),
)
DARK = Theme(
    canvas="#14161B", panel="#1C1F26", field="#262A33", hover="#2F343F", line="#2F343F",
    edge="#434A58", text="#E9ECF2", muted="#A3ABBB", faint="#6C7485", accent="#4474DB",
    pressed="#5886E8", tint="#2A3B63", alert="#4A3A14", unassigned="#959DAD",
    cut="#FF5C93", link="#8FB2F8", caution="#FFC15E",
    clusters=("#5F91F3", "#FFA502", "#20D3A0", "#EE653E", "#D5B1FF",
              "#A7EEF3", "#8652DA", "#A45614", "#EEF075", "#328090"),
    sequence=("#7444C8", "#3F82E0", "#1DB8A5", "#9BDB4F", "#FFE94D"),
)
COLOR_NAMES = ("Blue", "Orange", "Green", "Red", "Lilac", "Sky", "Violet", "Brown", "Lime", "Teal")
# fmt: on


class Appearance(QObject):
    """The theme of a window. It follows the system unless light or dark is chosen."""

    changed = Signal()

    def __init__(self, window: QWidget, choice: str) -> None:
        super().__init__(window)
        self._window = window
        self.theme = LIGHT
        self.choose(choice)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, choice: str) -> None:
        """Apply the theme "system", "light" or "dark"."""
        self.choice = choice
        self._apply()

    def _apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        usual = DARK if system_is_dark else LIGHT
        self.theme = {"light": LIGHT, "dark": DARK}.get(self.choice, usual)
        font = QApplication.font()
        size = max(10.0, font.pointSizeF())
        font.setPointSizeF(size)
        QApplication.setFont(font)
        QApplication.setPalette(_palette(self.theme))
        sizes = {"small": size - 1, "normal": size, "large": size + 3, "huge": size + 7}
        sheet = Template((FOLDER / "style.qss").read_text("utf-8"))
        icons = (FOLDER / "icons").as_posix()
        self._window.setStyleSheet(sheet.substitute(asdict(self.theme), icons=icons, **sizes))
        self.changed.emit()


def _palette(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.field), QColor(theme.panel)), QPalette.ColorRole
    for part in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(part, theme.text)
        palette.setColor(QPalette.ColorGroup.Disabled, part, theme.faint)
    for part, color in {
        role.Base: theme.field,
        role.AlternateBase: theme.panel,
        role.ToolTipBase: theme.field,
        role.PlaceholderText: theme.muted,
        role.Highlight: theme.accent,
        role.Accent: theme.accent,
        role.HighlightedText: "#FFFFFF",
    }.items():
        palette.setColor(part, color)
    return palette


def rgb(color: str) -> list[int]:
    return [QColor(color).red(), QColor(color).green(), QColor(color).blue()]


def faded(color: str | QColor, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


@cache
def silhouette_colors(theme: Theme, levels: int) -> tuple[str, ...]:
    """Return a color map for silhouettes from -1 to 1: red, amber near 0, green, then blue."""
    stops = {-1: 3, -0.25: 3, 0.05: 1, 0.3: 8, 0.55: 2, 0.85: 0, 1: 0}
    return blend({at: theme.clusters[index] for at, index in stops.items()}, levels)


@cache
def signed_colors(theme: Theme, levels: int) -> tuple[str, ...]:
    """Return a diverging color map from -1 to 1: violet, gray at 0, then green."""
    return blend(
        {
            -1: theme.clusters[6],
            -0.4: theme.clusters[4],
            0: theme.faint,
            0.4: theme.clusters[8],
            1: theme.clusters[2],
        },
        levels,
    )


def uncertainty_colors(theme: Theme, levels: int) -> tuple[str, ...]:
    """Return a color map from gray, for a sure point, through violet to the text's color."""
    return blend({-1: theme.faint, 0: "#9327FF", 1: theme.text}, levels)


@cache
def sequential_colors(theme: Theme, levels: int) -> tuple[str, ...]:
    """Return a color map that grows lighter: from violet, through blue and green, to yellow."""
    return blend(dict(zip((-1, -0.4, 0.1, 0.6, 1), theme.sequence, strict=True)), levels)


def heat_color(theme: Theme, share: float) -> QColor:
    """Return a heat map color, from blue at -1 to red at 1, pale enough to put text on."""
    return QColor(heat_tint(share, theme.field, theme.clusters))


def blend(stops: dict[float, str], levels: int) -> tuple[str, ...]:
    channels = np.array([rgb(color) for color in stops.values()]).T
    mixed = [np.interp(np.linspace(-1, 1, levels), list(stops), channel) for channel in channels]
    return tuple(QColor(*map(int, mix)).name() for mix in np.transpose(mixed))


def round_pen(color: str | QColor, width: float) -> QPen:
    return QPen(QColor(color), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def ink_on(color: QColor) -> QColor:
    """Return near black or white, whichever has more contrast with `color`."""
    return QColor(ink_for(color.name()))


@cache
def icon(name: str, theme: Theme) -> QIcon:
    source = (FOLDER / "icons" / f"{name}.svg").read_text("utf-8")
    result = QIcon()
    for mode, color in ((QIcon.Mode.Normal, theme.text), (QIcon.Mode.Disabled, theme.faint)):
        pixmap = QPixmap(72, 72)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(QByteArray(source.replace("currentColor", color).encode())).render(painter)
        result.addPixmap(pixmap, mode)
    return result
