"""Clustering a skewed column by its logarithm, log10(value + shift)."""

import numpy as np

from core.arrays import Floats, Mask

_STRONG_SKEW = 2


def shift_for(values: Floats) -> float:
    """0, unless there are zeros: then the least positive value, which is 1 for counts."""
    return (
        0.0
        if values.min() > 0
        else float(values[values > 0].min(initial=np.inf if values.any() else 1))
    )


def logged(values: Floats, shifts: Floats) -> Floats:
    """A NaN shift leaves its column alone. Values with no logarithm lie far below all others."""
    if np.isnan(shifts).all():
        return values
    return np.where(
        np.isnan(shifts), values, np.log10(np.maximum(values + shifts, np.finfo(float).tiny))
    )


@np.errstate(over="ignore")
def unlogged(values: Floats, shifts: Floats) -> Floats:
    if np.isnan(shifts).all():
        return values
    return np.where(np.isnan(shifts), values, 10**values - shifts)


@np.errstate(all="ignore")
def _skewness(values: Floats) -> Floats:
    gaps = values - values.mean(axis=0)
    squares = gaps * gaps
    return np.asarray((squares * gaps).mean(axis=0) / squares.mean(axis=0) ** 1.5)


def would_help(sample: Floats) -> Mask:
    """For each column, whether it is strongly skewed and its logarithm is far less so."""
    skews = _skewness(sample)
    helps = skews > _STRONG_SKEW
    for index in np.flatnonzero(helps):
        line = sample[:, index]
        helps[index] = (
            line.min() >= 0
            and len(np.unique(line)) > 10
            and abs(_skewness(np.log10(line + shift_for(line)))) < skews[index] / 2
        )
    return helps
