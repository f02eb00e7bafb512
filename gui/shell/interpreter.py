"""Configure the interpreter for a GUI thread that runs beside worker threads."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QTimer

_A_LIBRARY = 50  # modules


@contextmanager
def collecting_nothing() -> Iterator[None]:
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@contextmanager
def interpreter_for_a_window() -> Iterator[None]:
    """Set garbage collection, thread switching and SIGINT for a GUI, and restore them after."""
    # The collector may destroy a Qt object on whichever thread it happens to run, which crashes.
    # So it runs only here, on the GUI thread.
    collector = _Collector()
    collector.start()
    # Many Qt calls release the GIL, and the window then waits this long to get it back.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    # Python's own handler would not run until the next event.
    on_main = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL) if on_main else None
    try:
        with collecting_nothing():
            yield
    finally:
        collector.stop()
        gc.unfreeze()
        sys.setswitchinterval(interval)
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


class _Collector(QTimer):
    def __init__(self) -> None:
        super().__init__(interval=1000)
        self._modules = 0
        self.timeout.connect(self._collect)

    def _collect(self) -> None:
        """Collect the oldest generation that Python's own thresholds call for."""
        if len(sys.modules) > self._modules + _A_LIBRARY:
            # A library's objects live for good, and looking through them would stall the window.
            self._modules = len(sys.modules)
            gc.freeze()
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        due = [generation for generation, (count, limit) in enumerate(counts) if count > limit]
        if 0 in due:
            gc.collect(due[-1])
