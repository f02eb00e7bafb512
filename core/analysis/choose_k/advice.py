"""Recommend a k from a sweep over k.

A score curve always has a maximum, so no curve is enough. The advice is the largest k at which the
density dips between all neighboring clusters, or a sharp elbow at which it dips between most.
Groups with empty space between them, whatever their shape, are a check on both.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...base.arrays import Floats, Labels
from ...base.jobs import Work
from ...base.messages import Message, Progress
from .records import FEWEST_POINTS, Advice, SweepStep
from .separate_groups import SeparateGroups, find_separate_groups
from .valleys import find_valleys
from .working_k import by_silhouette

# A valley, in standard deviations. The last is for clusters that are no tighter than chance.
_LIKELY_Z, _SURE_Z, _SURE_Z_ALONE = 2.0, 3.5, 6.0
_LEAST_DEPTH = 0.2  # of a valley, as a share of the density
# Among many rows even a shallow valley is sure, and among few even a deep one is only likely.
_CLEAR_DEPTH, _DEEP = 0.6, 0.75
_SHARP, _VISIBLE = 2.5, 1.5  # an elbow: the fall of log inertia into k over the fall out of it
_LEAST_GAP = 0.05  # the gap statistic
_CLOSE = 0.8  # of the best merit and its elbow
_CONTENDERS = 6


@dataclass(frozen=True, eq=False)
class _Evidence:
    """What speaks for a k. It is kept only if most borders are likely to lie in valleys."""

    k: int
    labels: Labels  # of the sample
    elbow: float
    merit: float  # the elbow times the Calinski-Harabasz score
    gap: float  # the gap statistic
    is_separated: bool = False  # whether all neighboring clusters have a valley between them
    is_distinct: bool = False  # whether those valleys are deep enough to be called clear
    splits_hump: bool = False  # whether some border has no likely valley
    cuts_shapes: bool = False

    @property
    def is_sharp(self) -> bool:
        return self.elbow >= _SHARP and self.gap > _LEAST_GAP

    @property
    def is_supported(self) -> bool:
        return (self.is_separated or self.is_sharp) and not self.cuts_shapes


def advise(
    steps: Sequence[SweepStep],
    sample: Floats,
    exact: Floats,
    labels_at: Callable[[int], Labels],
    jitter_inertia: float,
    most: int,
) -> Work[Advice]:
    """Recommend a k up to `most`, given the sample's labels at each k.

    `exact` is the sample before `jitter`, which would add `jitter_inertia` to that of all the rows.
    """
    fallback_k = by_silhouette(steps[:most])
    if (n := int(steps[0].sizes.sum())) < FEWEST_POINTS:
        return Advice(None, (), Message("advice_too_few", count=n), fallback_k=fallback_k)
    inertia = np.array([step.inertia for step in steps]) + jitter_inertia
    elbows = _elbows(inertia, [step.reference[0] for step in steps])
    ks = np.arange(1, len(steps) + 1)
    between = (inertia[0] - inertia) / np.maximum(ks - 1, 1)
    merits = (between / (inertia + 1e-30 * inertia[0]) * (n - ks) * elbows)[:most]
    contenders = np.argsort(-merits)[:_CONTENDERS] + 1
    groups = yield from find_separate_groups(sample, exact)
    found = []
    for step in steps[1 : min(most, n - 1)]:
        k, chance = step.k, step.reference[0] / steps[0].inertia * inertia[0]
        gap = math.log(max(chance, 1e-300) / inertia[k - 1]) if inertia[k - 1] else math.inf
        evidence = _Evidence(k, labels_at(k), float(elbows[k - 1]), float(merits[k - 1]), gap)
        if step.smallest and (
            judged := (yield from _judge(evidence, sample, step.centers, groups, k in contenders))
        ):
            found.append(judged)
    if any(evidence.is_supported for evidence in found):
        return _conclude(found, groups, most)
    advice = Advice(None, (), Message("advice_none"), fallback_k=fallback_k)
    return replace(advice, cut_groups=groups) if groups and groups.count > 1 else advice


def _elbows(inertia: Floats, reference: Sequence[float]) -> Floats:
    """Return the elbow's sharpness at each k: the fall of log inertia into k over that out of it.

    The fall out of k counts as at least a third of the reference data's.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        falls = np.nan_to_num(-np.diff(np.log(inertia)), posinf=40)
        usual = np.nan_to_num(-np.diff(np.log(reference)), posinf=1)
    out = np.maximum(np.r_[falls[1:], 0], np.r_[usual[1:], usual[-1:]] / 3)
    return np.concatenate([[0], falls / np.maximum(out, 1e-9)])


def _judge(
    evidence: _Evidence,
    sample: Floats,
    centers: Floats,
    groups: SeparateGroups | None,
    is_contender: bool,
) -> Work[_Evidence | None]:
    """Add what the valleys show, or return None if too many borders lack one.

    To save time, any but a contender is dropped at its first doubtful border.
    """
    if groups and groups.are_found_by(evidence.labels):
        return replace(evidence, is_separated=True, is_distinct=True)
    z_scores, depths, sure = [], [], _SURE_Z if evidence.gap > 0 else _SURE_Z_ALONE
    for valley in find_valleys(sample, centers, evidence.labels):
        yield Progress(Message("judging"))
        z_scores.append(valley.z_score * (valley.depth > _LEAST_DEPTH))
        depths.append(valley.depth)
        if z_scores[-1] < sure and not is_contender:
            return None
    if not z_scores or np.quantile(z_scores, 0.25) < _LIKELY_Z:
        return None
    # Pieces of a ring have a valley on the straight way between them, but make no sharp elbow.
    cuts_shapes = bool(groups and groups.are_cut_by(evidence.labels, may_touch=evidence.is_sharp))
    is_certain = all(
        z >= sure or (z >= _LIKELY_Z and depth >= _DEEP and evidence.is_sharp)
        for z, depth in zip(z_scores, depths, strict=True)
    )
    return replace(
        evidence,
        is_separated=min(z_scores) >= sure,
        is_distinct=is_certain and bool(np.quantile(depths, 0.25) >= _CLEAR_DEPTH),
        splits_hump=min(z_scores) < _LIKELY_Z,
        cuts_shapes=cuts_shapes,
    )


def _is_mere_cut(finer: _Evidence, best: _Evidence) -> bool:
    """Return whether a larger k only cuts through a hump, or through shapes that are not round."""
    return finer.splits_hump or (finer.cuts_shapes and best.gap < 0)


def _conclude(found: list[_Evidence], groups: SeparateGroups | None, most: int) -> Advice:
    supported = [evidence for evidence in found if evidence.is_supported]
    # Doubtful borders are accepted only at the sharpest elbow.
    sharpest = max(evidence.elbow for evidence in supported)
    supported = [e for e in supported if e.is_separated or e.elbow == sharpest]
    top = max(supported, key=lambda evidence: evidence.merit)
    # Groups within groups: the finest level that is wholly separate is the answer.
    best = next((e for e in reversed(supported) if e.k > top.k and e.is_separated), top)
    if groups and (missed := groups.count_missed(best.labels)):
        k = best.k + missed
        advice = Advice(k if k <= most else None, (best.k,), Message("advice_none"))
        return replace(advice, fallback_k=best.k, cut_groups=groups, best_labels=best.labels)
    rivals = [
        e.k
        for e in found
        if e.k > best.k
        and e.elbow >= _CLOSE * top.elbow
        and e.merit >= _CLOSE * top.merit
        and not (best.is_distinct and _is_mere_cut(e, best))
    ]
    coarser = [e.k for e in supported if e.k < best.k and e.elbow >= _SHARP]
    is_clear = best.is_distinct and not (rivals or (groups and groups.are_joined_by(best.labels)))
    if rivals:
        code = "advice_close"
    elif is_clear:
        code = "advice_nested" if coarser else "advice_clear"
    else:
        code = "advice_likely"
    note = Message(code, k=best.k, others=", ".join(map(str, rivals or coarser)))
    return Advice(best.k, tuple(coarser + rivals), note, is_clear, best.elbow >= _VISIBLE)
