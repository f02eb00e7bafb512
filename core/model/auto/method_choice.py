"""Choose among the methods' clusterings with one k, and say why."""

from collections.abc import Mapping

import numpy as np

from ...base.arrays import Floats
from ...base.matching import adjusted_rand
from ...base.messages import Message, Text
from ...methods.neighbors.density import has_few_columns
from ..result import Result
from ..trials import Candidate
from .candidates import HDBSCAN, KMEANS, MIXTURE, PLAIN_SPECTRAL, SPECTRAL, WIDE_MIXTURE
from .fit_scores import Neighborhoods

Results = Mapping[Candidate, Result]
Verdict = tuple[Candidate, Message]

GAUSSIAN = 0.15  # a divergence. That of an even square or disk is about 0.3.
_MOST_MIXTURE_COLUMNS = 100
_MOST_PLAIN_ROWS = 20_000  # as a plain neighbor graph is solved on all the rows
_FAR_THINNER = 0.5  # times another cut
_NO_CUT = 0.01
_TINY = 0.2  # of the mean size of a cluster
_TIED = 0.3  # the share of a column's rows that have its commonest value
_ALIKE, _SAME = 0.9, 0.99  # adjusted Rand indices


def candidates_for(points: Floats) -> list[Candidate]:
    """Return the candidates with a k that suit all these points, the quickest first."""
    if has_few_columns(points):
        return [KMEANS, MIXTURE, SPECTRAL]
    mixtures = [WIDE_MIXTURE] if points.shape[1] <= _MOST_MIXTURE_COLUMNS else []
    plain = [PLAIN_SPECTRAL] if len(points) <= _MOST_PLAIN_ROWS else []
    return [KMEANS, *mixtures, *plain, SPECTRAL]


def choose_method(results: Results, near: Neighborhoods) -> Verdict:
    """Choose among results with the same k, which include that of k-means."""
    choose = _by_shape if has_few_columns(near.points) else _by_columns
    best, reason = choose(results, near)
    # Where Gaussians fit, the sparse rows are their tails.
    if (
        best != MIXTURE
        and HDBSCAN in results
        and _shows_noise(results[HDBSCAN], results[best], near)
    ):
        return HDBSCAN, Text("Dense groups lie among scattered rows, which it leaves out as noise.")
    if best != KMEANS and adjusted_rand(results[best].labels, results[KMEANS].labels) >= _SAME:
        return KMEANS, SIMPLEST
    return best, reason


def _by_shape(results: Results, near: Neighborhoods) -> Verdict:
    """In a few columns, take the mixture if the groups are Gaussian, and else follow the gaps."""
    if SPECTRAL not in results:
        return KMEANS, _ONLY_ONE
    spectral = results[SPECTRAL].labels
    if MIXTURE in results:
        mixture = results[MIXTURE].labels
        # The mixture draws better borders between the same groups, and tells crossing ones apart.
        divergence, is_alike = near.divergence(mixture), adjusted_rand(mixture, spectral) > _ALIKE
        is_better = is_alike or near.divergence(spectral) > divergence + GAUSSIAN
        if is_better and divergence < GAUSSIAN:
            return MIXTURE, Text("Each group is close to a Gaussian: an ellipse, densest inside.")
    if near.cut(spectral) < _FAR_THINNER * near.cut(results[KMEANS].labels):
        return SPECTRAL, _FOLLOWS_GAPS
    return SPECTRAL, Text("It assumes no shape for the groups, and no other fits clearly better.")


def _by_columns(results: Results, near: Neighborhoods) -> Verdict:
    """In many columns, take the mixture for measurements, unless the others find real gaps."""
    # A few outlying rows always have a thin cut.
    least = min(_TINY * len(near.points) / results[KMEANS].k, results[KMEANS].point_counts.min())
    cuts = {
        candidate: near.cut(result.labels)
        for candidate, result in results.items()
        if candidate in (KMEANS, PLAIN_SPECTRAL, SPECTRAL) and result.point_counts.min() >= least
    }
    thinnest = min(cuts, key=cuts.__getitem__)
    if WIDE_MIXTURE in results and _is_continuous(near.points):
        mixture_cut = near.cut(results[WIDE_MIXTURE].labels)
        rival = mixture_cut if cuts[thinnest] < _NO_CUT else min(mixture_cut, cuts[KMEANS])
        if cuts[thinnest] >= _FAR_THINNER * rival:
            return WIDE_MIXTURE, _MEASUREMENTS
    return thinnest, Text(
        "It keeps near rows together best: {kept:.0%} of a row's neighbors share its cluster.",
        kept=1 - cuts[thinnest],
    )


SIMPLEST = Text("It is the simplest method, and no other fits the groups better.")
_ONLY_ONE = Text("The other methods cannot make this many clusters of these rows.")
_FOLLOWS_GAPS = Text("The groups are not plain ellipses, and it follows the gaps between them.")
_MEASUREMENTS = Text(
    "The columns are measurements, and it lets each cluster have its own spread and direction."
)


def _is_continuous(points: Floats) -> bool:
    """Return whether values seldom repeat. A mixture would give each repeated value a cluster."""
    commonest = [np.unique(column, return_counts=True)[1].max() for column in points.T]
    return bool(np.mean(commonest) < _TIED * len(points))


def _shows_noise(dense: Result, best: Result, near: Neighborhoods) -> bool:
    """Return whether HDBSCAN finds the same clusters, and a sparse background around them."""
    if not near.has_background(dense.labels):
        return False
    return adjusted_rand(dense.labels[dense.members], best.labels[dense.members]) >= _SAME
