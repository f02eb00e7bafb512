"""The curves that can be drawn against k, each with a sentence on how to read it."""

from collections.abc import Callable
from dataclasses import dataclass

from core.analysis.steps import Sweep


@dataclass(frozen=True)
class Curve:
    title: str
    reading: str
    values: Callable[[Sweep, float], list[float]]  # from the sweep and the penalty's share
    undefined: str = "Undefined for one cluster, or for clusters of single rows."


def _score(name: str) -> Callable[[Sweep, float], list[float]]:
    return lambda sweep, _: [getattr(step, name) for step in sweep.steps]


CURVES = {
    "inertia": Curve(
        "Inertia",
        "It always falls. Look for a sharp elbow well below the grey band, which is where data "
        "with no groups would lie.",
        _score("inertia"),
    ),
    "penalised": Curve(
        "Inertia + λ·k·ln n",
        "Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays "
        "put as you move λ.",
        Sweep.penalised,
    ),
    "silhouette": Curve(
        "Mean silhouette",
        "Higher is better. Skewed data with no groups can score high too.",
        _score("silhouette"),
    ),
    "calinski_harabasz": Curve(
        "Calinski-Harabasz",
        "Spread between clusters over spread within them. Look "
        "for a clear peak, not a steady climb.",
        _score("calinski_harabasz"),
        "Undefined for one cluster, or when the inertia is 0.",
    ),
    "davies_bouldin": Curve(
        "Davies-Bouldin",
        "How much each cluster overlaps its closest rival. Lower is better.",
        _score("davies_bouldin"),
    ),
    "gap": Curve(
        "Gap to no structure",
        "How far the inertia lies below that of data with no groups. Near or under 0, the "
        "clusters are no better than chance.",
        _score("gap"),
        "Undefined when the inertia is 0.",
    ),
}
