"""A strip that says what went wrong without getting in the way."""

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from core.problems import Note
from core.scene import Scene
from gui.context import Context
from gui.messages import say, tr
from gui.theme import GAP, MARGIN, icon
from gui.widgets.basics import label, row
from gui.widgets.properties import having


class Banner(QFrame):
    """A refused request stays until the next edit; a scene's problem, for as long as it lasts."""

    def __init__(self, context: Context, under: QWidget) -> None:
        """It floats on `under`, which therefore does not jump away from the pointer."""
        super().__init__(under)
        self._under = under
        under.installEventFilter(self)
        having(self, objectName="banner")
        self._context = context
        self.note: Note | None = None
        self._lasting: Note | None = None
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._close = having(
            QToolButton(), accessibleName=tr("Dismiss"), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self._close.clicked.connect(self.hide)
        layout = row(self.text, self._close)
        layout.setContentsMargins(MARGIN, GAP, GAP, GAP)
        self.setLayout(layout)
        self.hide()
        context.engine.problem_raised.connect(self._show)
        context.engine.project_changed.connect(self._forget_refusal)
        context.engine.scene_changed.connect(self._follow)
        context.appearance.changed.connect(self._paint_icon)
        self._paint_icon()

    @Slot(object)
    def _show(self, note: Note | None) -> None:
        self.note = note
        self.text.setText(say(note) if note else "")
        self.setVisible(note is not None)
        self._place()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width = self._under.width() - 2 * MARGIN
        self.setGeometry(MARGIN, 2, width, self.heightForWidth(width))

    @Slot()
    def _forget_refusal(self) -> None:
        if self.note is not self._lasting:
            self._show(self._lasting)

    @Slot(object)
    def _follow(self, scene: Scene) -> None:
        # A sheet that is still being painted is not a fault, and the caption says what to do.
        problem = None if self._context.awaits_points else scene.problem
        if problem is not self._lasting:
            self._lasting = problem
            self._show(problem)

    @Slot()
    def _paint_icon(self) -> None:
        self._close.setIcon(icon("close", self._context.theme))
