"""Messages for the banner, with optional buttons. Any part of the window can post one."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from core.base.messages import Message
from gui.common.messages import say

Choice = tuple[str, Callable[[], object]]  # the text of a button, and what it does


@dataclass(frozen=True)
class Notice:
    text: str
    choices: tuple[Choice, ...] = ()
    is_alarming: bool = False
    stays: bool = False  # shown until it is answered; otherwise only until the next edit
    applies: Callable[[], bool] | None = None  # a notice that stays is dropped once this is false
    is_urgent: bool = False  # a notice that stays, and is shown before any other but a problem


class Notices(QObject):
    posted = Signal(object)  # Notice
    withdrawn = Signal(str)  # a notice's text

    def post(
        self, text: str, *choices: Choice, alarming: bool = False, stays: bool = False
    ) -> None:
        self.posted.emit(Notice(text, choices, alarming, stays))

    def withdraw(self, text: str) -> None:
        """Dismiss the notice with this text, if the banner is showing it."""
        self.withdrawn.emit(text)

    @Slot(object)
    def post_problem(self, problem: Message) -> None:
        self.post(say(problem), alarming=True)
