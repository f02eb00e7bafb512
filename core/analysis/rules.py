"""Find a short rule for one cluster: a path in a shallow tree that separates it from the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from ..base.arrays import Floats, Mask
from ..base.formatting import show, show_date
from ..base.jobs import slow_imports
from ..base.messages import Message
from ..data.column import Role
from ..data.sampling import sample_rows
from ..data.space import Space

_DEPTH = 3
_SAMPLE = 2500  # rows of the cluster, and as many others, to grow the tree on
_CONDITION_PENALTY = 0.02  # the F1 that each condition must add
_Path = list[tuple[int, float, bool]]  # a dimension, a threshold, and whether to be above it
_Limits = dict[int, tuple[float, float]]  # for some dimensions of the clustered space


@dataclass(frozen=True)
class Rule:
    """A rule for one cluster, scored on all clustered rows with its limits exactly as shown."""

    text: Message
    accuracy: float
    precision: float
    recall: float
    limits: _Limits

    @classmethod
    def scored(cls, text: Message, limits: _Limits, points: Floats, members: Mask) -> "Rule":
        """Return the rule with its scores on `points`, of which `members` are the cluster."""
        picked = np.ones(len(members), bool)
        for dimension, (low, high) in limits.items():
            picked &= (points[:, dimension] > low) & (points[:, dimension] <= high)
        hits = np.count_nonzero(picked & members)
        precision, recall = (hits / max(1, int(some.sum())) for some in (picked, members))
        return cls(text, float(np.mean(picked == members)), precision, recall, limits)

    @property
    def figures(self) -> dict[str, float]:
        """The scores, rounded down so that only a rule with no mistake says 100 %."""
        shares = {"accuracy": self.accuracy, "precision": self.precision, "recall": self.recall}
        return {name: 1000 * share // 1 / 1000 for name, share in shares.items()}

    @property
    def quality(self) -> Message:
        return Message("rule_quality", **self.figures)


def find_rule(space: Space, members: Mask) -> Rule | None:
    with slow_imports:
        from sklearn.tree import DecisionTreeClassifier
    if members.all() or not members.any():
        return None
    sides = [np.flatnonzero(side) for side in (~members, members)]
    samples = [side[sample_rows(len(side), _SAMPLE)] for side in sides]
    weights = {
        i: len(side) / len(sample)
        for i, (side, sample) in enumerate(zip(sides, samples, strict=True))
    }
    rows = np.concatenate(samples)
    # The tree works in single precision, so the sample is brought near zero and to a unit spread.
    middle = space.points[rows].mean(axis=0)
    sample = (space.points[rows] - middle) / space.deviations
    tree = DecisionTreeClassifier(max_depth=_DEPTH, class_weight=weights, random_state=0)
    tree.fit(sample, members[rows].astype(int))
    scored = list(_paths(tree.tree_, 0, [], len(sides[1])))
    if not scored:
        return None

    limits: dict[int, list[float]] = {}
    for dimension, threshold, above in max(scored, key=lambda pair: pair[0])[1]:
        own = space.to_own_units(space.points[rows])[:, dimension]
        higher = sample[:, dimension].astype(np.float32) > threshold
        limit = _roundest(own[~higher].max(), own[higher].min())
        limits.setdefault(dimension, [-np.inf, np.inf])[not above] = limit
    in_space: _Limits = {}
    for dimension, ends in limits.items():
        in_every_column = np.array(ends)[:, None] * np.ones(len(space.feature_indices))
        low, high = space.from_own_units(in_every_column)[:, dimension]
        in_space[dimension] = -np.inf if ends[0] == -np.inf else low, high
    conditions = [_condition(space, dimension, *ends) for dimension, ends in limits.items()]
    text = reduce(lambda first, second: Message("rule_and", first=first, second=second), conditions)
    return Rule.scored(text, in_space, space.points, members)


def _paths(tree: Any, node: int, path: _Path, size: int) -> Iterator[tuple[float, _Path]]:
    """Yield the path to each node below the root, with its F1 less a penalty for its length."""
    if path:
        picked = tree.weighted_n_node_samples[node]
        hits = picked * tree.value[node, 0, 1]
        yield 2 * hits / (picked + size) - _CONDITION_PENALTY * len(path), path
    for above, child in ((False, tree.children_left[node]), (True, tree.children_right[node])):
        if child >= 0:
            step = int(tree.feature[node]), float(tree.threshold[node]), above
            yield from _paths(tree, child, [*path, step], size)


def _roundest(low: float, high: float) -> float:
    """Return the number with the fewest digits that is at least `low` and below `high`."""
    slack = (high - low) * 1e-6  # they have been scaled and scaled back
    near = (
        float(f"{value:.{digits}g}") for digits in range(1, 18) for value in ((low + high) / 2, low)
    )
    return next((value for value in near if low - slack <= value < high - slack), low)


def _condition(space: Space, dimension: int, low: float, high: float) -> Message:
    name, column, level = space.table.features[space.feature_indices[dimension]]
    if level is not None:
        return Message(
            "rule_is" if high == np.inf else "rule_is_not", column=column.name, level=level
        )
    if answers := [answer for step, answer in column.level_of_step.items() if low < step <= high]:
        first, last = answers[0], answers[-1]
        if first == last:
            return Message("rule_is", column=name, level=first)
        if low == -np.inf:
            return Message("rule_up_to", column=name, level=last)
        return Message(
            "rule_from" if high == np.inf else "rule_from_to", column=name, level=first, last=last
        )
    spell = show_date if column.role is Role.DATE else lambda value: show(value, 15)
    code = "rule_above" if high == np.inf else "rule_below" if low == -np.inf else "rule_between"
    return Message(code, column=name, low=spell(low), high=spell(high))
