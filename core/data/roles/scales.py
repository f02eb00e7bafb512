"""Recognize the text columns that hold yes or no, or the answers of an ordered scale."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .answers import ScaleStep, is_no_answer, normalized, step_of, yes_or_no

Steps = dict[str, float]  # the number that stands for each answer, in rising order
_NEGATING_PREFIXES = "in", "im", "ir", "il", "non", "non-"
_STRAY_SHARE = 0.03  # of the cells, which may be typos


def flag_steps(counts: Mapping[str, int]) -> Steps | None:
    """Return 0 or 1 for each answer, given how often each occurs, if they are yes and no."""
    answers = {answer: count for answer, count in counts.items() if not is_no_answer(answer)}
    steps = {answer: step for answer in answers if (step := yes_or_no(answer)) is not None}
    if set(steps.values()) != {0, 1} or not _covers(answers, list(steps)):
        return None
    return dict(sorted(steps.items(), key=lambda item: item[1]))


def scale_ranks(counts: Mapping[str, int]) -> dict[str, ScaleStep] | None:
    """Return each answer's rank, given how often each occurs, if they make up one scale."""
    answers = {answer: count for answer, count in counts.items() if not is_no_answer(answer)}
    steps = _with_negated_stems({answer: step_of(answer) for answer in answers})
    families: Counter[str] = Counter()
    for answer, count in answers.items():
        families[steps[answer].family] += count * bool(steps[answer].family)
    family = max(families, key=families.__getitem__, default="")
    ranks = {answer: step.rank for answer, step in steps.items() if step.family in (family, "")}
    distinct, unknown = sorted(set(ranks.values())), answers.keys() - ranks.keys()
    below = sum(rank < 0 for rank in distinct)
    if len(unknown) == 1 and 0 not in distinct and len(distinct) == 2 * below >= 4:
        ranks[unknown.pop()] = 0  # one more answer between two equal sides is their middle
    elif below == 1 and len(distinct) == 5 and distinct[1] == 0:  # "neutral" in a one-sided scale
        ranks = {a: (distinct[2] + distinct[3]) / 2 if r == 0 else r for a, r in ranks.items()}
    # Two answers have an order only if it is one of degree, as "agree" and "strongly agree" have.
    if len(distinct) < (2 if family == "agree" else 3) or not _covers(answers, list(ranks)):
        return None
    # Different words with one rank may still differ in a way that is not known here.
    common = [a for a in ranks if ranks[a] and answers[a] > _STRAY_SHARE * sum(answers.values())]
    if len({normalized(answer) for answer in common}) > len({ranks[answer] for answer in common}):
        return None
    return {answer: ScaleStep(family, rank) for answer, rank in ranks.items()}


def _with_negated_stems(steps: Mapping[str, ScaleStep]) -> dict[str, ScaleStep]:
    """Take "inaccurate" for the opposite of "accurate", if the column has both."""
    stems = {step.family for step in steps.values()} - {""}
    opposites = {prefix + stem: stem for stem in stems for prefix in _NEGATING_PREFIXES}
    return {
        answer: ScaleStep(opposites[step.family], -step.rank) if step.family in opposites else step
        for answer, step in steps.items()
    }


def _covers(counts: Mapping[str, int], known: Sequence[str]) -> bool:
    return sum(counts[answer] for answer in known) >= (1 - _STRAY_SHARE) * sum(counts.values())


def number_steps(scales: Sequence[Mapping[str, ScaleStep]]) -> list[Steps]:
    """Number the steps of a table's scales from 1.

    An answer that nobody gave in one column still takes its step if other columns show it, or if
    it mirrors an answer on the other side of "neutral".
    """
    seen = Counter(frozenset(scale.values()) for scale in scales)
    numbered = []
    for scale in scales:
        own = frozenset(scale.values())
        wider = (
            s for s in seen if s >= own and (seen[s] > seen[own] or len(s) <= max(len(own) + 1, 5))
        )
        ranks = sorted(step.rank for step in max(wider, key=lambda s: (seen[s], len(s))))
        if 0 in ranks:
            longer = max([r for r in ranks if r < 0], [r for r in ranks if r > 0], key=len)
            mirrored = {0.0, *longer, *(-rank for rank in longer)}
            ranks = sorted(mirrored) if mirrored >= set(ranks) else ranks
        ordered = sorted(scale, key=lambda answer: scale[answer].rank)
        numbered.append({answer: ranks.index(scale[answer].rank) + 1.0 for answer in ordered})
    return numbered
