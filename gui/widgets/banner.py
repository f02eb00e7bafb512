"""The banner, a non-modal strip that shows problems, results and offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtWidgets import QFrame, QPushButton, QToolButton

from core.base.messages import Message
from core.engine.scene import Scene
from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.notices import Notice
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN, icon
from gui.widgets.basics import label, push_button, row

_EXPIRY_MS = 20_000


class Banner(QFrame):
    """Shows one notice at a time. It has its own space under the pages, so it covers nothing.

    In order of priority: the latest notice, until the next edit at most; the scene's problem, while
    it lasts; and the offers that stay until answered.
    """

    news_shown = Signal(bool)  # whether it shows a notice that will expire

    def __init__(self, context: Context) -> None:
        super().__init__()
        having(self, objectName="banner")
        self.setProperty("compact", True)
        self._context = context
        self._problem: Message | None = None
        self._latest: Notice | None = None
        self._problem_notice: Notice | None = None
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
        layout.setContentsMargins(MARGIN, 3, GAP, 3)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        self._expiry = QTimer(self, singleShot=True, interval=_EXPIRY_MS)
        self._expiry.timeout.connect(self._expire_latest)
        context.notices.posted.connect(self._on_posted)
        context.notices.withdrawn.connect(self._on_withdrawn)
        context.engine.project_changed.connect(self._on_project_changed)
        context.engine.scene_changed.connect(self._on_scene_changed)
        context.appearance.changed.connect(self._paint_icon)
        self._paint_icon()

    @property
    def notice(self) -> Notice | None:
        return self._latest or self._problem_notice or next(iter(self._offers), None)

    @Slot(object)
    def _on_posted(self, notice: Notice) -> None:
        if notice.is_urgent:
            self._offers.insert(0, notice)
            self._latest = self._latest if self._latest and self._latest.is_alarming else None
        elif notice.stays:  # offers about the current data come first
            place = sum(offer.applies is not None for offer in self._offers)
            self._offers.insert(place if notice.applies else len(self._offers), notice)
        else:
            self._latest = notice
            (self._expiry.stop if notice.is_alarming else self._expiry.start)()
        self._show()

    @Slot(str)
    def _on_withdrawn(self, text: str) -> None:
        if self.notice and self.notice.text == text:
            self.dismiss()

    @Slot()
    def _on_project_changed(self) -> None:
        offers = [offer for offer in self._offers if offer.applies is None or offer.applies()]
        if self._latest or len(offers) < len(self._offers):
            self._latest, self._offers = None, offers
            self._show()

    @Slot()
    def _expire_latest(self) -> None:
        if self._latest:
            self.dismiss()

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        # Too few points is no error while the user paints them. The caption says what to do.
        problem = None if self._context.awaits_points else scene.problem
        if problem is not self._problem:
            self._problem = problem
            self._problem_notice = Notice(say(problem), is_alarming=True) if problem else None
            self._show()

    @Slot()
    def dismiss(self) -> None:
        if self._latest:
            self._latest = None
        elif self._problem_notice:
            self._problem_notice = None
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
        self.news_shown.emit(self._latest is not None and not self._latest.is_alarming)

    @Slot()
    def _paint_icon(self) -> None:
        self._close.setIcon(icon("close", self._context.theme))
