"""Run serial kernels on several threads, with results that do not depend on the thread count.

The rows are cut into parts by the size of the problem alone. A kernel keeps one result for each
part and the caller adds them in order, so it cannot matter which thread took which part.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np

from ..arrays import Integers

MAX_PARTS = 32
_MIN_NS_PER_THREAD = 150_000  # waking a thread and waiting for it costs about a third of this
_pool = ThreadPoolExecutor(MAX_PARTS, thread_name_prefix="kernel")


@cache
def thread_count() -> int:
    """Return `CENTROID_LAB_THREADS` if it is set, or else the cores that this process may use."""
    asked = os.environ.get("CENTROID_LAB_THREADS", "")
    if asked.isdecimal():
        return max(1, int(asked))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def cut(rows: int, least: int = 4096) -> Integers:
    """Split the rows into a power-of-two number of parts of `least` or more. Return the edges."""
    parts = min(MAX_PARTS, 1 << max(0, (rows // least).bit_length() - 1))
    return np.arange(parts + 1, dtype=np.int64) * rows // parts


def spread(work: Callable[..., Any], parts: int, nanoseconds: float, *arguments: Any) -> None:
    """Call `work(first_part, end_part, *arguments)` on ranges that together cover all parts.

    `nanoseconds` is a rough guess at the whole cost. It decides only how many threads take part.
    """
    threads = min(thread_count(), parts, 1 + int(nanoseconds // _MIN_NS_PER_THREAD))
    if threads <= 1:
        work(0, parts, *arguments)
        return
    helpers = [
        _pool.submit(work, parts * i // threads, parts * (i + 1) // threads, *arguments)
        for i in range(1, threads)
    ]
    work(0, parts // threads, *arguments)
    for helper in helpers:
        helper.result()
