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


def by_silhouette(steps: Sequence[SweepStep]) -> int | None:
    """Return a k to work with before the stability is known."""
    scored = [step for step in _candidates(steps) if math.isfinite(step.silhouette)]
    return max(scored, key=lambda s: (s.k >= _FEWEST, s.silhouette)).k if scored else None


def advise_by_stability(steps: Sequence[SweepStep]) -> Advice | None:
    """Recommend the most stable of 3 to 8 segments, or 2 if only those are stable."""
    tested = [step for step in _candidates(steps) if math.isfinite(step.stability)]
    if not tested:
        return None
    tested.sort(key=lambda step: -round(step.stability, 2))
    stable = [step for step in tested if Verdict.of(step.stability) is Verdict.STABLE]
    best = max(stable or tested, key=lambda step: step.k >= _FEWEST)
    others = sorted([step.k for step in stable if step is not best][:_MOST_ALTERNATIVES])
    codes = "advice_working", "advice_working_or_one", "advice_working_or_two"
    note = Message(
        codes[len(others)] if stable else "advice_unstable",
        choice=_describe(best, tested),
        share=show_share(best.smallest),
        **dict(zip(("first", "second"), others, strict=False)),
    )
    return Advice(None, (), note, fallback_k=best.k, alternatives=tuple(others))


def _describe(best: SweepStep, ranked: Sequence[SweepStep]) -> Message:
    return Message("most_stable" if best is ranked[0] else "most_stable_beyond_two", k=best.k)


def _candidates(steps: Sequence[SweepStep]) -> list[SweepStep]:
    """Return the steps with a handful of sizable clusters, or of any clusters if none has."""
    few = [step for step in steps[1:MOST_SEGMENTS] if step.smallest > 0]
    return [step for step in few if step.smallest >= _LEAST_SHARE] or few
