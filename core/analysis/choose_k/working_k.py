"""A k to work with where the groups overlap: stable segments, none of which is tiny."""

import math
from collections.abc import Sequence

from ...base.formatting import show_share
from ...base.messages import Message
from ..stability import Verdict
from .records import Advice, SweepStep

_FEWEST, MOST_SEGMENTS = 3, 8  # two halves seldom say enough, and more than eight are hard to use
_LEAST_SHARE = 0.05
_MOST_ALTERNATIVES = 2
_CHANCE_GAP = 0.1  # the gap statistic that data with no groups can reach at some k


def by_silhouette(steps: Sequence[SweepStep]) -> int | None:
    """Return a k to work with where the stability is not known."""
    scored = [step for step in _candidates(steps) if math.isfinite(step.silhouette)]
    return max(scored, key=lambda step: step.silhouette).k if scored else None


def advise_by_stability(steps: Sequence[SweepStep]) -> Advice | None:
    """Recommend the most stable of 2 to 8 segments.

    If the rows are clumped more than by chance, any stable k from 3 is preferred to 2.
    """
    tested = [step for step in _candidates(steps) if math.isfinite(step.stability)]
    if not tested:
        return None
    tested.sort(key=lambda step: (-_shown(step), step.k < _FEWEST))
    stable = [step for step in tested if Verdict.of(step.stability) is Verdict.STABLE]
    is_clumped = not all(step.gap <= _CHANCE_GAP for step in steps[1:MOST_SEGMENTS])
    best = next((step for step in stable if is_clumped and step.k >= _FEWEST), tested[0])
    if all(step.sizes.max() > (1 - _LEAST_SHARE) * step.sizes.sum() for step in tested):
        note = Message("advice_strays", most=min(MOST_SEGMENTS, len(steps)))
        return Advice(None, (), note, segments_k=best.k)
    others = sorted([step.k for step in stable if step is not best][:_MOST_ALTERNATIVES])
    codes = "advice_working", "advice_working_or_one", "advice_working_or_two"
    note = Message(
        codes[len(others)] if stable else "advice_unstable",
        finding=Message("no_boundaries" if is_clumped else "no_groups"),
        choice=_describe(best, tested[0], steps),
        share=show_share(best.smallest),
        **dict(zip(("first", "second"), others, strict=False)),
    )
    return Advice(None, (), note, segments_k=best.k, alternatives=tuple(others))


def _describe(best: SweepStep, top: SweepStep, steps: Sequence[SweepStep]) -> Message:
    """Say among which rows of the table `best` is the most stable. `top` is of the candidates."""
    above = [step.k for step in steps[1:] if _shown(step) > _shown(best)]
    if not above:
        return Message("most_stable", k=best.k)
    if above == [2]:
        return Message("most_stable_beyond_two", k=best.k)
    low, high = 2 if best is top else _FEWEST, min(MOST_SEGMENTS, len(steps))
    return Message("most_stable_of_some", k=best.k, low=low, high=high)


def _shown(step: SweepStep) -> float:
    return round(step.stability, 2)


def _candidates(steps: Sequence[SweepStep]) -> list[SweepStep]:
    """Return the steps with a handful of sizable clusters, or of any clusters if none has."""
    few = [step for step in steps[1:MOST_SEGMENTS] if step.smallest > 0]
    return [step for step in few if step.smallest >= _LEAST_SHARE] or few
