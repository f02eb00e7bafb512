"""Recommend a k from a sweep over k.

A score curve always has a maximum, so no curve is enough. A k is advised only if the density dips
between its neighboring clusters. Among such k, the sharpness of the elbow decides.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np

from ...base.arrays import Floats
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...methods.lloyd.partition import nearest_centers
from ...methods.lloyd.search import converge
from ...methods.lloyd.seeding import kmeans_plus_plus
from .records import Advice, SweepStep
from .valleys import Valley, bridge_height, find_valleys

USUAL_RANGE = 12
_TRIAL_KS = (12, 16, 21, 28, 37, 49, 65, 86, 114, 150)
# Sweep only to _STEADY_RANGE if the steepest fall of inertia is under _BEND times the flattest.
_BEND, _STEADY_RANGE = 2.6, 18
_WORKING_KS, _WORKING_SHARE = range(3, 9), 0.05
_SHARP = 2.5  # an elbow: the fall of log inertia into k over the fall out of it
_VERY_SHARP = 4
_MIN_COMBINED_Z = 5.2  # valleys and elbow together, in standard deviations; see docs/methods.md
_MIN_VALLEYS_Z = 6.0  # valleys alone
_MIN_PAIR_Z = 2.8  # for one pair
_BRIDGED = 0.9
_CLOSE = 0.8


class _Split(IntEnum):
    """How well density valleys separate the neighboring clusters."""

    NOT = auto()
    PERHAPS = auto()  # never advised, but it may be named beside a k that is
    MOSTLY = auto()
    WHOLLY = auto()


@dataclass(frozen=True)
class _Evidence:
    k: int
    elbow: float
    merit: float
    split: _Split


def find_range(sample: Floats, most: int, random: np.random.Generator) -> Work[int]:
    """Return the last k to sweep to: somewhat past the largest trial k with separated clusters.

    Data that is clumped at every scale has valleys at every k. Its inertia falls as a steady power
    of k, while that of many true groups falls faster up to their number, and slower after it.
    """
    trial_ks = [k for k in _TRIAL_KS if k <= min(most, len(sample) // 4)]
    reach, seeds, inertias = USUAL_RANGE, [], []
    for center in kmeans_plus_plus(sample, trial_ks[-1], random) if trial_ks else ():
        seeds.append(center)
        yield Progress(Message("scouting"), len(seeds) / trial_ks[-1])
        if len(seeds) in trial_ks:
            state = yield from converge(sample, np.array(seeds), 1e-3)
            inertias.append(max(state.inertia, 1e-300))
            valleys = find_valleys(sample, state.centers, state.labels, 32)
            z_score = [valley.z_score * (valley.depth > 0.3) for valley in valleys]
            if z_score and np.quantile(z_score, 0.3) >= _MIN_PAIR_Z:
                reach = len(seeds) * 4 // 3 + 2
    slopes = -np.diff(np.log(inertias)) / np.diff(np.log(trial_ks))
    is_steady = len(slopes) > 3 and slopes.max() < _BEND * slopes.min()
    return min(reach, _STEADY_RANGE) if is_steady else reach


def advise(
    steps: Sequence[SweepStep], sample: Floats, jitter_variance: float, n: int, most: int
) -> Work[Advice]:
    """Recommend a k up to `most`. `jitter_variance` is what `jitter` added to each sampled row."""
    inertia = np.array([step.inertia for step in steps]) + jitter_variance * n
    elbows = _elbows(inertia, [step.reference[0] for step in steps])
    ks = np.arange(1, len(steps) + 1)
    separation = (
        (inertia[0] - inertia) / np.maximum(ks - 1, 1) / (inertia + 1e-30 * inertia[0]) * (n - ks)
    )
    merits = (separation * elbows)[:most]
    tops = (
        np.argsort(-figures[:most])[:count] + 1 for figures, count in ((elbows, 6), (merits, 4))
    )
    found = []
    for k in sorted(
        {2, 3, *np.concatenate(list(tops)).tolist()} & set(range(2, min(most, n - 1) + 1))
    ):
        yield Progress(Message("judging"))
        step = steps[k - 1]
        labels, elbow = nearest_centers(sample, step.centers), float(elbows[k - 1])
        beats_references = bool(inertia[k - 1] / inertia[0] < step.reference[0] / steps[0].inertia)
        split = _rate_split(
            find_valleys(sample, step.centers, labels), len(sample), elbow, beats_references
        )
        if (
            split > _Split.PERHAPS
            and elbow < _VERY_SHARP
            and bridge_height(sample, labels) > _BRIDGED
        ):
            split = _Split.PERHAPS
        if split > _Split.NOT:
            found.append(_Evidence(k, elbow, float(merits[k - 1]), split))
    return _conclude(found) or _advise_without_groups(steps[:most])


def _advise_without_groups(steps: Sequence[SweepStep]) -> Advice:
    """Suggest a k to work with: the best silhouette among a handful of sizable clusters."""
    scored = [step for step in steps[1 : _WORKING_KS.stop - 1] if math.isfinite(step.silhouette)]
    if not scored:
        return Advice(None, (), Message("advice_none"))
    shares = {step.k: float(step.sizes.min() / step.sizes.sum()) for step in scored}
    best = max(
        scored, key=lambda s: (shares[s.k] >= _WORKING_SHARE, s.k in _WORKING_KS, s.silhouette)
    )
    note = Message("advice_working", k=best.k, share=shares[best.k])
    return Advice(None, (), note, fallback_k=best.k)


def _elbows(inertia: Floats, reference: Sequence[float]) -> Floats:
    """Return the elbow's sharpness at each k: the fall of log inertia into k over that out of it.

    The fall out of k counts as at least a third of the reference data's.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        falls = np.nan_to_num(-np.diff(np.log(inertia)), posinf=40)
        usual = np.nan_to_num(-np.diff(np.log(reference)), posinf=1)
    out = np.maximum(np.r_[falls[1:], 0], np.r_[usual[1:], usual[-1:]] / 3)
    return np.concatenate([[0], falls / np.maximum(out, 1e-9)])


def _rate_split(valleys: list[Valley], n: int, elbow: float, beats_references: bool) -> _Split:
    # A few outliers with a center of their own have no density to compare.
    valleys = [valley for valley in valleys if valley.rows >= min(5, n / 50)]
    if not valleys:
        return _Split.NOT
    z_score = np.array([valley.z_score * (valley.depth > 0.2) for valley in valleys])
    typical, weak = np.median(z_score), np.quantile(z_score, 0.1, method="lower")
    helped = typical + 1.5 * math.log2(min(max(elbow, 1), 16))
    if weak < _MIN_VALLEYS_Z and not (helped >= _MIN_COMBINED_Z and beats_references):
        return _Split.NOT
    # Few rows cannot give a significant valley, so accept an empty one at a very sharp elbow.
    if all(v.z_score >= _MIN_PAIR_Z or (v.depth > 0.9 and elbow > _VERY_SHARP) for v in valleys):
        return _Split.WHOLLY
    if weak >= _MIN_PAIR_Z and elbow >= _SHARP:
        return _Split.MOSTLY
    return _Split.PERHAPS if weak >= 2 else _Split.NOT


def _conclude(found: list[_Evidence]) -> Advice | None:
    sound = [evidence for evidence in found if evidence.split > _Split.PERHAPS]
    if not sound:
        return None
    best = max(sound, key=lambda evidence: evidence.merit)
    # Groups within groups: the finest level that is sharp and wholly separate is the answer.
    finer = [e for e in sound if e.k > best.k and e.split is _Split.WHOLLY and e.elbow >= _SHARP]
    best = finer[-1] if finer else best
    others, is_whole = [e for e in found if e is not best], best.split is _Split.WHOLLY
    is_clear = is_whole and best.elbow >= 2 * _SHARP
    rivals = [e.k for e in others if e.merit >= _CLOSE * best.merit and not is_clear]
    coarser = [e.k for e in others if e.k < best.k and e.elbow >= _SHARP and e.k not in rivals]
    if rivals:
        note = Message("advice_close", k=best.k, others=", ".join(map(str, rivals)))
    elif coarser:
        note = Message("advice_nested", k=best.k, others=", ".join(map(str, coarser)))
    else:
        note = Message("advice_clear" if is_whole else "advice_mostly", k=best.k)
    return Advice(
        best.k, tuple(sorted(rivals + coarser)), note, best.elbow >= 1.5, best.elbow >= _SHARP
    )
