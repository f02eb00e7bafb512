"""The coded messages of Gaussian mixtures."""

TEMPLATES = {
    "bic_chose_k": "BIC chose k = {k}, of 1 to {most}.",
    "bic_chose_full": "BIC chose full covariances.",
    "bic_chose_tied": "BIC chose a tied covariance.",
    "bic_chose_diag": "BIC chose diagonal covariances.",
    "bic_chose_spherical": "BIC chose spherical covariances.",
    "bic_sampled": "The mixtures were compared on a sample of {rows:,} rows.",
    "dependent_columns": (
        "Columns that follow exactly from the others add nothing, and are not modeled: {columns}."
    ),
    "variance_floored": (
        "A cluster would have collapsed onto a few values, so it was kept at a minimum width."
    ),
    "mixture_too_large": (
        "{k:,} full covariances of {columns:,} columns need too much memory. "
        "Use fewer columns, or diagonal covariances (--covariance diag)."
    ),
    "trying_mixture": "Trying mixtures with k = {k}",
}
