"""Saving and exporting: jobs that wait their turn, where others give way to the newest."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from core.jobs import Failed, Finished, Letter, Work, Worker


@dataclass(frozen=True)
class _Returned:
    value: Any


def _returning(work: Work[Any]) -> Iterator[object]:
    yield _Returned((yield from work))


class Errands:
    def __init__(self, post: Callable[[Letter], None]) -> None:
        self.worker = Worker("errand", post)
        self.workers = (self.worker,)
        self._waiting: deque[tuple[Work[Any], Callable[[Any], None]]] = deque()
        self._value: Any = None

    def add(self, work: Work[Any], then: Callable[[Any], None]) -> None:
        """`then` is given what the work returns, unless it fails or is cancelled."""
        self._waiting.append((work, then))
        self._go_on()

    def cancel(self) -> None:
        self._waiting.clear()
        self.worker.cancel()

    def receive(self, letter: Letter) -> None:
        if isinstance(letter.content, _Returned):
            self._value = letter.content.value
        elif isinstance(letter.content, Finished | Failed):
            (_, then), value, self._value = self._waiting.popleft(), self._value, None
            self._go_on()
            if isinstance(letter.content, Finished):
                then(value)

    def _go_on(self) -> None:
        if self._waiting and not self.worker.is_busy:
            self.worker.start(_returning(self._waiting[0][0]))
