"""The table of methods. The panel, the commands and project files know of no others."""

from typing import Any

from .dbscan import Dbscan
from .hdbscan import Hdbscan
from .hierarchical import Hierarchical
from .kmeans import KMeans
from .kmedoids import KMedoids
from .mixture import Mixture
from .protocol import Method
from .spectral import Spectral

DEFAULT = KMeans()  # also the method whose results the sweep over k and the Starts tab give
BY_DENSITY, BY_GRAPH = Hdbscan(), Spectral()  # which the advice on k offers for other shapes
_ALL: list[Method[Any]] = [
    DEFAULT,
    BY_GRAPH,
    Mixture(),
    Hierarchical(),
    Dbscan(),
    BY_DENSITY,
    KMedoids(),
]
METHODS = {method.key: method for method in _ALL}
