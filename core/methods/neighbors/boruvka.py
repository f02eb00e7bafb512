"""The rounds of Borůvka's algorithm (1926) for a minimum spanning tree."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Integers
from ...base.jobs import Work
from ...base.messages import Message, Progress
from .union_find import join_components


class Exits(NamedTuple):
    """The shortest edge out of each component."""

    lengths: Floats  # infinite for a component that offers none in this round
    sources: Integers  # the point that it starts from
    targets: Integers  # for each point that is a source: where the edge ends


# Takes each point's component, how many components there are, and the progress to report.
ExitSearch = Callable[[Integers, int, Progress], Work[Exits]]


def spanning_edges(n: int, search: ExitSearch, doing: Message) -> Work[tuple[Integers, Floats]]:
    """Join each component to its nearest until one is left. Return the edges and their lengths."""
    component, count = np.arange(n), n
    edges, lengths = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    while count > 1:
        yield (progress := Progress(doing, float(1 - np.log(count) / np.log(n))))
        exits = yield from search(component, count, progress)
        room = edges[n - count :], lengths[n - count :]
        count = join_components(*exits, component, np.arange(count), *room)
    return edges, lengths
