"""The legend of the lines on the canvas. It lies on both sides of the x axis's title."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Slot
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.canvas.plot import Plot
from gui.canvas.snapshot import line_keys
from gui.common.context import Context
from gui.common.figure import Key, write
from gui.common.messages import say, tr
from gui.common.theme import MARGIN, Theme, signed_colors
from gui.export.legend import draw_swatch
from gui.methods.table import views_of

_HEIGHT, _SWATCH, _TEXT_SIZE = 22, 18, 11  # pixels


def _signed(end: int, theme: Theme) -> str:
    return signed_colors(theme, 3)[end]


class LineKeys(QWidget):
    """It takes no room from the plot, so the keys can come and go from one step to the next."""

    def __init__(self, context: Context, plot: Plot) -> None:
        super().__init__(plot, accessibleName=tr("Legend of the lines"))
        self._plot = plot
        self.keys: list[Key] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        plot.installEventFilter(self)
        context.engine.scene_changed.connect(self._refresh)
        context.actions["arrows"].toggled.connect(self._refresh)
        context.actions["by_silhouette"].toggled.connect(self._refresh)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(0, self._plot.height() - _HEIGHT, self._plot.width(), _HEIGHT)
        return False

    @Slot()
    def _refresh(self) -> None:
        picture, scene, keys = self._plot.picture, self._plot.picture.scene, []
        if scene.shading and not (scene.tab_colorings or scene.column_colors):  # a step's own
            title = say(scene.shading.title)
            keys = [Key(partial(_signed, 0), f"{title} < 0"), Key(partial(_signed, -1), "> 0")]
        of_method = views_of(scene.project).keys(scene)
        keys += line_keys(picture) + [key for key in of_method if key.shape in ("line", "dashes")]
        self.keys = keys
        self.setAccessibleDescription(", ".join(key.text for key in keys))
        self.update()

    def _free_parts(self) -> list[QRectF]:
        whole, plot = QRectF(self.rect()).adjusted(MARGIN, 0, -MARGIN, 0), self._plot
        if not plot.axes[0].isVisible():
            return [whole]
        title = plot.mapFromScene(plot.axes[0].label.sceneBoundingRect()).boundingRect()
        left, right = QRectF(whole), QRectF(whole)
        left.setRight(title.left() - MARGIN)
        right.setLeft(title.right() + 2 * MARGIN)
        return [left, right]

    def paintEvent(self, _: QPaintEvent) -> None:
        font, theme, parts = QFont(self.font()), self._plot.picture.theme, self._free_parts()
        font.setPixelSize(_TEXT_SIZE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for key in self.keys:
                width = _SWATCH + painter.fontMetrics().horizontalAdvance(key.text) + 2
                widest = max(parts, key=QRectF.width)
                part = next((part for part in parts if part.width() >= width), widest)
                if part.width() < min(width, 4 * _SWATCH):
                    continue
                swatch = QRectF(part.left(), 0, 12, _HEIGHT)
                draw_swatch(painter, swatch.center(), key, theme)
                write(painter, part.adjusted(_SWATCH, 0, 0, 0), key.text, theme.muted)
                part.setLeft(part.left() + width + MARGIN)
