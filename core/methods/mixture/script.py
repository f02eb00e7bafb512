"""A script that gives a mixture's clusters with scikit-learn."""

import numpy as np

from ...base.source_code import literal
from ..protocol import Script
from .coordinates import Coordinates
from .frames import State

_PARAMETERS = """
# The mixture that Centroid Lab found, on the columns that vary independently.
Z = X[:, {columns}] - {origin}
weights = {weights}
means = {means}
covariances = {covariances}
"""
_FIT = """
# EM has converged there, so scikit-learn stays at this solution.
model = GaussianMixture(
    len(weights),
    covariance_type="{kind}",
    weights_init=weights / weights.sum(),
    means_init=means,
    precisions_init={precisions},
    init_params="random",
    reg_covar=0,
).fit(Z)
"""
_SET = """
# The run stopped early, or kept a cluster from collapsing. So the mixture is used as it is.
model = GaussianMixture(len(weights), covariance_type="{kind}")
model.weights_, model.means_, model.covariances_ = weights, means, covariances
model.precisions_cholesky_ = {factors}
"""
_LABEL = """labels = model.predict(Z)
probabilities = model.predict_proba(Z)
print("Log-likelihood:", model.score(Z) * len(Z), "BIC:", model.bic(Z))
"""


def mixture_script(state: State, coordinates: Coordinates) -> Script:
    kind, weights, means, covariances = gaussians = state.gaussians
    is_free = state.is_converged and not gaussians.touches(coordinates.floors)
    if covariances.ndim == 2:
        precisions, factors = "1 / covariances", "covariances**-0.5"
        covariances = covariances[:, 0] if kind == "spherical" else covariances
    else:
        precisions = "np.linalg.inv(covariances)"
        factors = "np.linalg.inv(np.linalg.cholesky(covariances)).swapaxes(-1, -2)"
        covariances = covariances[0] if kind == "tied" else covariances
    shown = literal(covariances.reshape(len(covariances), -1))
    steps = _PARAMETERS.format(
        columns=coordinates.columns.tolist(),
        origin=literal(coordinates.origin[coordinates.columns]),
        weights=literal(np.asarray(weights)),
        means=literal(means),
        covariances=f"{shown}.reshape({covariances.shape})",
    )
    steps += (_FIT if is_free else _SET).format(kind=kind, precisions=precisions, factors=factors)
    return Script("from sklearn.mixture import GaussianMixture\n", steps + _LABEL)
