"""A name for each cluster, from the columns in which it lies farthest from the average."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message
from ..base.text import text_width
from ..data.column import Role, blanks_as_zero
from ..data.sampling import sample_rows
from ..methods.clustering import Clustering
from .means import Means, means_of
from .profiles.measures import Unit, show_figures
from .short_names import LONGEST, short_names

_NOTABLE, _SLIGHT = 0.45, 0.25  # standard deviations from the mean
_VISIBLE = 0.1  # a difference of ordinary means, in standard deviations or as a part of the mean
_OUTDONE = 1.25  # times a cluster's distance from the mean, at which another is clearly beyond it
_AVERAGED_CELLS, _FEWEST_AVERAGED_ROWS = 200_000, 200
_MOST_OF_A_CLUSTER = 0.75
_LONGEST = 36  # characters of two traits' own words. Beyond it, one trait is enough.
_MOST_CONTRASTS = 4
_PAIRS = {None: ("lower", "higher"), "low": ("very_low", "low"), "high": ("high", "very_high")}
_RINGS, _RING_RATIO, _RING_SAMPLE = ("inner", "middle", "outer"), 1.2, 1000


class _Trait(NamedTuple):
    kind: str  # the end of its templates' codes, such as "high" for "name_high"
    dimension: int
    word: str
    value: str = ""


def deviations_from_mean(clustering: Clustering) -> Floats:
    """Return how far each center lies from the clustered points' mean, in standard deviations."""
    centers, counts = clustering.centers, clustering.point_counts
    mean = counts @ np.nan_to_num(centers) / max(1, counts.sum())
    return np.asarray(np.nan_to_num((centers - mean) / clustering.space.deviations))


def name_clusters(clustering: Clustering, given: Sequence[str] = ()) -> list[Message | str]:
    """Return the `given` names, and suggestions that all differ where those are blank."""
    suggested = _Namer(clustering).names() if clustering.k else []
    return [(given[c] if c < len(given) else "") or name for c, name in enumerate(suggested)]


def _shown_means(clustering: Clustering) -> Means:
    """Return the ordinary means that a profile shows, from a sample of the rows if they are many.

    The centers stand in where they are those means, and for a cluster that the sample misses.
    """
    space, indices = clustering.space, list(clustering.space.feature_indices)
    values = space.to_own_units(np.vstack([clustering.centers, space.mean]))
    centers = Means(values, np.vstack([deviations_from_mean(clustering), np.zeros(len(indices))]))
    if space.centers_are_means and clustering.frame.exemplars is None:
        return centers
    table = space.table
    rows = sample_rows(len(table), max(_FEWEST_AVERAGED_ROWS, _AVERAGED_CELLS // len(indices)))
    cells = blanks_as_zero(table.values(indices, rows), [c.blank_is_zero for c in space.columns])
    found = means_of(cells, clustering.row_labels[rows], clustering.k, np.zeros(len(indices)))
    is_known = np.isfinite(found.values)
    return Means(*(np.where(is_known, *pair) for pair in zip(found, centers, strict=True)))


class _Namer:
    """Columns are ranked in the clustered space, and worded to agree with the ordinary means."""

    def __init__(self, clustering: Clustering) -> None:
        self._clustering, self._space = clustering, (space := clustering.space)
        # The weights keep a rare answer from naming a large cluster.
        self._shifts = deviations_from_mean(clustering) * np.minimum(space.adjustments.weights, 1)
        self._own, self._own_shifts = _shown_means(clustering)  # the last line is of all rows
        columns = list(space.dimensions)
        words = short_names(tuple(c.name for c in columns))
        words = [re.sub(r": (.+)", r" (\1)", word) for word in words]  # a colon precedes an answer
        self._words = dict(zip(columns, words, strict=True))
        self._columns = space.columns

    def names(self) -> list[Message]:
        orders = np.argsort(-np.abs(self._shifts), axis=1, kind="stable")[:, :40].tolist()
        found = [self._traits(cluster, order) for cluster, order in enumerate(orders)]
        chosen = [traits[: 2 if _length(traits[:2]) <= _LONGEST else 1] for traits in found]
        for group in _alike(chosen):
            for cluster in group:
                chosen[cluster] = found[cluster][:2]
        self._name_rings(chosen)
        for _ in range(_MOST_CONTRASTS):
            self._soften(chosen)
            for group in _alike(chosen):
                self._contrast(group, chosen)
        names = list(map(_phrase, chosen))
        for cluster in (cluster for group in _alike(chosen) for cluster in group):
            names[cluster] = Message("name_numbered", first=names[cluster], number=cluster + 1)
        return names

    def _traits(self, cluster: int, order: list[int]) -> list[_Trait]:
        """Return a cluster's two most notable traits, or else one slight one."""
        traits: list[_Trait] = []
        for index in order:
            shift = float(self._shifts[cluster, index])
            if abs(shift) < (_NOTABLE if traits else _SLIGHT) or len(traits) == 2:
                break
            trait = self._trait(cluster, index, shift)
            traits += [trait] if trait else []
        return traits

    def _trait(self, cluster: int, index: int, shift: float) -> _Trait | None:
        column, own = self._columns[index], self._own[cluster, index]
        word, is_above = self._words[column], shift > 0
        if (level := self._level(index)) is not None:
            if not (is_above and own >= _MOST_OF_A_CLUSTER):
                return None
            is_clear = len(level) > 3 and not level[0].isdigit()
            return _Trait("level", index, level) if is_clear else _Trait("is", index, word, level)
        if column.role is Role.FLAG:
            is_typical = (own if is_above else 1 - own) >= _MOST_OF_A_CLUSTER
            return _Trait("yes" if is_above else "no", index, word) if is_typical else None
        if self._side(cluster, index) * shift <= 0:
            return None
        if column.role is Role.DATE:
            return _Trait("late" if is_above else "early", index, word)
        if answer := self._answer(index, own):
            return _Trait("is", index, word, answer)
        kinds = ("low", "high") if abs(shift) >= _NOTABLE else ("fairly_low", "fairly_high")
        return _Trait(kinds[is_above], index, word)

    def _side(self, cluster: int, index: int) -> float:
        """Return 1 or -1 if a cluster's ordinary mean is visibly above or below that of all."""
        own, overall = self._own[[cluster, -1], index].tolist()
        shift = float(self._own_shifts[cluster, index])
        is_visible = abs(shift) >= _VISIBLE or abs(own - overall) >= _VISIBLE * abs(overall)
        return float(np.sign(shift)) * is_visible

    def _soften(self, chosen: list[list[_Trait]]) -> None:
        """Say "fairly high" if a cluster that is not named for the column is clearly higher."""
        for cluster, traits in enumerate(chosen):
            for place, trait in enumerate(traits):
                if trait.kind not in ("low", "high"):
                    continue
                index, sign = trait.dimension, 1 if trait.kind == "high" else -1
                both = sign * self._own_shifts[:-1, index], sign * self._shifts[:, index]
                farthest = int(both[0].argmax())
                is_named = any(other.dimension == index for other in chosen[farthest])
                if not is_named and any(s[farthest] > _OUTDONE * s[cluster] for s in both):
                    traits[place] = trait._replace(kind=f"fairly_{trait.kind}")

    def _level(self, index: int) -> str | None:
        return self._space.table.features[self._space.feature_indices[index]].level

    def _answer(self, index: int, value: float) -> str:
        """Return the nearest answer of a scale, if that is a few words."""
        answers = self._columns[index].level_of_step
        answer = answers[min(answers, key=lambda step: abs(step - value))] if answers else ""
        return answer if len(answer) <= LONGEST and not re.search(r"\d", answer) else ""

    def _name_rings(self, chosen: list[list[_Trait]]) -> None:
        """Name clusters about the overall mean by their distance from it, if that differs."""
        central = [cluster for cluster, traits in enumerate(chosen) if not traits]
        if not 2 <= len(central) <= len(_RINGS):
            return
        points = sample_rows(len(self._space.points), _RING_SAMPLE)
        labels = self._clustering.frame.labels(self._space, points)
        distances = np.linalg.norm(self._space.points[points] - self._space.mean, axis=1)
        groups = [distances[labels == cluster] for cluster in central]
        radii = np.array([group.mean() if len(group) else 0 for group in groups])
        order = np.argsort(radii)
        if radii.all() and (radii[order][1:] > _RING_RATIO * radii[order][:-1]).all():
            kinds = _RINGS[:: len(_RINGS) - 1] if len(central) == 2 else _RINGS
            for place, kind in zip(order.tolist(), kinds, strict=True):
                chosen[central[place]] = [_Trait(kind, -1, "")]

    def _contrast(self, group: list[int], chosen: list[list[_Trait]]) -> None:
        """Add the column in which clusters of one name differ most from each other."""
        shifts, traits = self._shifts[group], chosen[group[0]]
        spreads = np.ptp(shifts, axis=0)
        spreads[[trait.dimension for trait in traits if trait.kind == "near"]] = 0
        if not spreads[index := int(spreads.argmax())]:
            return
        if (
            old := next((trait.kind for trait in traits if trait.dimension == index), None)
        ) is None:
            own = [self._trait(c, index, float(self._shifts[c, index])) for c in group]
            if len(set(own)) > 1:
                for cluster, trait in zip(group, own, strict=True):
                    chosen[cluster] = chosen[cluster] + ([trait] if trait else [])
                return
        for cluster, new in zip(group, self._relative_traits(group, index, old), strict=True):
            replaced = [new if trait.dimension == index else trait for trait in chosen[cluster]]
            chosen[cluster] = replaced if old else [*replaced, new]

    def _relative_traits(self, group: list[int], index: int, old: str | None) -> list[_Trait]:
        """Compare two clusters in words, or give the values of more. `old` is their shared kind."""
        column, level, values = self._columns[index], self._level(index), self._own[group, index]
        word = self._words[column] if level is None else f"{self._words[column]} = {level}"
        unit = Unit.SHARE if level is not None or column.role is Role.FLAG else Unit.NUMBER
        unit = Unit.DATE if column.role is Role.DATE else unit
        is_worded = old is not None or values.min() < self._own[-1, index] < values.max()
        if len(group) == 2 and unit is Unit.NUMBER and old in _PAIRS and is_worded:
            kinds = _PAIRS[old] if values[0] < values[1] else _PAIRS[old][::-1]
            return [_Trait(kind, index, word) for kind in kinds]
        return [_Trait("near", index, word, text) for text in show_figures(values, unit)]


def _alike(chosen: list[list[_Trait]]) -> list[list[int]]:
    """Return the groups of clusters that have the same traits."""
    groups: dict[frozenset[_Trait], list[int]] = {}
    for cluster, traits in enumerate(chosen):
        groups.setdefault(frozenset(traits), []).append(cluster)
    return [group for group in groups.values() if len(group) > 1]


def _length(traits: Sequence[_Trait]) -> int:
    return sum(text_width(trait.word + trait.value) for trait in traits)


def _phrase(traits: Sequence[_Trait]) -> Message:
    is_long_pair = len(traits) == 2 and _length(traits) > _LONGEST / 2
    if is_long_pair and {trait.kind for trait in traits} in ({"high"}, {"low"}):
        word, other = traits[0].word, traits[1].word
        start, _, last = word.rpartition(" ")
        is_shared = start and last.isalpha() and other.endswith(f" {last}")
        if is_shared or " " not in word + other:  # else it is unclear where a column ends
            word = start if is_shared else word
            return Message(f"name_both_{traits[0].kind}", column=word, other=other)
    phrase = None
    for kind, _, word, value in traits:
        if phrase is None and kind in ("yes", "no", "is", "near") and len(word) > 1:
            word = word[0].upper() + word[1:]
        values = {"level" if kind == "level" else "column": word, "value": value}
        phrase = (
            Message(f"name_and_{kind}", first=phrase, **values)
            if phrase
            else Message(f"name_{kind}", **values)
        )
    return phrase or Message("name_average")
