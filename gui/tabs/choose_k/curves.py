"""The curves that can be drawn against k, each with a sentence on how to read it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from core.analysis.choose_k.records import Sweep
from gui.common.figure import Figure
from gui.common.messages import tr
from gui.widgets.k_chart import Series, k_figure

DEFAULT_PENALTY = -17  # 10 × log10 of the penalty per cluster: 2 % of the inertia at k = 1


@dataclass(frozen=True)
class Curve:
    title: str
    reading: str  # how to interpret the curve
    values: Callable[[Sweep, float], list[float]]  # from the sweep and the penalty's share
    undefined: str = "Undefined for one cluster, or for clusters of single rows."


def _score(name: str) -> Callable[[Sweep, float], list[float]]:
    return lambda sweep, _: [getattr(step, name) for step in sweep.steps]


CURVES = {
    "inertia": Curve(
        "Inertia",
        "It always falls. Look for a sharp elbow well below the gray band, which is where data "
        "with no groups would lie.",
        _score("inertia"),
    ),
    "penalised": Curve(
        "Inertia + λ·k·ln n",
        "Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays "
        "put as you move λ.",
        Sweep.penalized,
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
        "Gap statistic",
        "How far the inertia lies below that of data with no groups. Near or under 0, the "
        "clusters are no better than chance.",
        _score("gap"),
        "Undefined when the inertia is 0.",
    ),
}


def reading_of(key: str, lowers_inertia: bool) -> str:
    """Say how to read a curve. Only k-means is sure to lower the inertia with each k."""
    if key == "inertia" and not lowers_inertia:
        return tr(
            "This method does not seek the lowest inertia, so a good k may show no elbow. The gray "
            "band is k-means on data with no groups."
        )
    return tr(CURVES[key].reading)


def penalty_share(level: int) -> float:
    """Return the penalty per cluster for a slider value, as a share of inertia at k = 1."""
    return 10 ** (level / 10)


def series_of(sweep: Sweep, key: str, level: int = DEFAULT_PENALTY, log: bool = False) -> Series:
    values, advice = CURVES[key].values(sweep, penalty_share(level)), sweep.advice
    flags = {}
    if key == "inertia" and advice and advice.k and advice.has_elbow:
        flags[advice.k] = tr("elbow")
    if key == "penalised" and values:
        flags[values.index(min(values)) + 1] = tr("lowest")
    band = [step.reference for step in sweep.steps if key == "inertia"]
    return Series(values, max(1, sweep.reach), band, log and key == "inertia", flags)


def curve_figure(key: str, series: Series, k: int) -> Figure | None:
    if all(map(math.isnan, series.values)):
        return None
    title = tr(CURVES[key].title)
    name = tr("{score} for each k", score=title)
    return k_figure(name, series, k, tr("Number of clusters, k"), title)
