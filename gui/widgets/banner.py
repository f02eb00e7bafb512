"""A strip that tells of a problem, or makes an offer, without getting in the way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QToolButton, QWidget

from core.base.messages import Message
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.notices import Notice
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN, icon
from gui.widgets.basics import label, push_button, row

_GOOD_NEWS_MS = 20_000


class Banner(QFrame):
    """News stays until the next edit at most, and a scene's problem for as long as it lasts.

    An offer that stays is shown when there is neither. The banner floats on `under`, which
    therefore does not jump away from the pointer, unless it is given a slot in a layout.
    """

    def __init__(self, context: Context, under: QWidget) -> None:
        super().__init__(under)
        self._under = under
        self._slot: QBoxLayout | None = None
        under.installEventFilter(self)
        having(self, objectName="banner")
        self._context = context
        self._problem: Message | None = None
        self._news: Notice | None = None
        self._lasting: Notice | None = None
        self._offers: list[Notice] = []
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self._choices = row()
        self._close = having(
            QToolButton(), accessibleName=tr("Dismiss"), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self._close.clicked.connect(self.dismiss)
        layout = row(self.text, self._choices, self._close)
        layout.setContentsMargins(MARGIN, GAP, GAP, GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        self._fading = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MS)
        self._fading.timeout.connect(self._forget_news)
        context.notices.posted.connect(self._take)
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.appearance.changed.connect(self._paint_icon)
        self._paint_icon()

    @property
    def notice(self) -> Notice | None:
        return self._news or self._lasting or next(iter(self._offers), None)

    def covered_height(self) -> int:
        """Return how much of the widget under it the banner hides."""
        return 0 if self.isHidden() or self._slot is not None else self.geometry().bottom()

    def set_slot(self, slot: QBoxLayout | None) -> None:
        """Take up space of its own in `slot`, or with None float again."""
        if self._slot is not None:
            self._slot.removeWidget(self)
        self._slot = slot
        if slot is None:
            self.setParent(self._under)
        else:
            slot.addWidget(self)
        self.setProperty("docked", slot is not None)
        self._show()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    @Slot(object)
    def _take(self, notice: Notice) -> None:
        if notice.stays:  # one about the data on show goes before those that can wait
            place = sum(offer.applies is not None for offer in self._offers)
            self._offers.insert(place if notice.applies else len(self._offers), notice)
        else:
            self._news = notice
            (self._fading.stop if notice.is_alarming else self._fading.start)()
        self._show()

    @Slot()
    def _on_project_changed(self) -> None:
        offers = [offer for offer in self._offers if offer.applies is None or offer.applies()]
        if self._news or len(offers) < len(self._offers):
            self._news, self._offers = None, offers
            self._show()

    @Slot()
    def _forget_news(self) -> None:
        if self._news:
            self.dismiss()

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        # A sheet that is still being painted is not a fault, and the caption says what to do.
        problem = None if self._context.awaits_points else scene.problem
        if problem is not self._problem:
            self._problem = problem
            self._lasting = Notice(say(problem), is_alarming=True) if problem else None
            self._show()

    @Slot()
    def dismiss(self) -> None:
        if self._news:
            self._news = None
        elif self._lasting:
            self._lasting = None
        else:
            del self._offers[:1]
        self._show()

    def _choose(self, act: Callable[[], object], *_: object) -> None:
        self.dismiss()
        act()

    def _show(self) -> None:
        notice = self.notice
        self.text.setText(notice.text if notice else "")
        while self.buttons:
            self._choices.removeWidget(old := self.buttons.pop())
            old.hide()
            old.deleteLater()
        for text, act in notice.choices if notice else ():
            self.buttons.append(button := push_button(text))
            button.clicked.connect(partial(self._choose, act))
            self._choices.addWidget(button)
            button.show()
        self.setProperty("calm", bool(notice and not notice.is_alarming))
        self.style().polish(self)
        self.setVisible(notice is not None)
        self._place()

    def _place(self) -> None:
        if self._slot is None:
            width = self._under.width() - 2 * MARGIN
            self.setGeometry(MARGIN, 2, width, self.heightForWidth(width))

    @Slot()
    def _paint_icon(self) -> None:
        self._close.setIcon(icon("close", self._context.theme))
