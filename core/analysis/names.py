"""A name for each cluster, from the columns in which it lies farthest from the average."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message
from ..data.column import Role
from ..data.space import Space
from ..methods.clustering import Clustering

_NOTABLE = 0.45  # standard deviations from the mean
_MOST_OF_A_CLUSTER = 0.75
_UNIT = re.compile(r"\s*[(\[（][^)\]）]*[)\]）]\s*$")
_Trait = tuple[str, str]  # "high", "low", "late", "early", "yes", "no" or "level", and of what


def deviations_from_mean(clustering: Clustering) -> Floats:
    """Return how far each center lies from the clustered points' mean, in standard deviations."""
    centers, counts = clustering.centers, clustering.point_counts
    mean = counts @ np.nan_to_num(centers) / max(1, counts.sum())
    return np.asarray(np.nan_to_num((centers - mean) / clustering.space.deviations))


def name_clusters(clustering: Clustering, given: Sequence[str] = ()) -> list[Message | str]:
    """Return the `given` names, and suggestions that all differ where those are blank."""
    space = clustering.space
    shifts, own = deviations_from_mean(clustering), space.to_own_units(clustering.centers)
    shifts *= np.minimum(space.adjustments.weights, 1)  # a rare answer names no large cluster
    words = _words(space)
    orders = np.argsort(-np.abs(shifts), axis=1, kind="stable")[:, :40].tolist()
    traits = [_traits(space, words, *cluster) for cluster in zip(orders, shifts, own, strict=True)]
    short = Counter(frozenset(found[:2]) for found in traits)
    chosen = [found[: 2 if short[frozenset(found[:2])] == 1 else 3] for found in traits]
    alike = Counter(map(frozenset, chosen))
    names: list[Message | str] = []
    for cluster, found in enumerate(chosen):
        name = _phrase(found)
        if alike[frozenset(found)] > 1:
            name = Message("name_numbered", first=name, number=cluster + 1)
        names.append((given[cluster] if cluster < len(given) else "") or name)
    return names


def _words(space: Space) -> list[str]:
    """Turn “Annual_Income (k$)” into “annual income”, unless two columns would then read alike."""
    words = [
        re.sub(
            r"\w{2,}",
            lambda word: word[0].lower() if word[0].istitle() and word[0].isalpha() else word[0],
            _UNIT.sub("", name).replace("_", " "),
        )
        for name in space.names
    ]
    counts = Counter(words)
    return [w if w and counts[w] == 1 else name for w, name in zip(words, space.names, strict=True)]


def _traits(
    space: Space, words: list[str], order: list[int], shifts: Floats, own: Floats
) -> list[_Trait]:
    traits: list[_Trait] = []
    for index in order:
        if abs(shifts[index]) < _NOTABLE or len(traits) == 3:
            break
        name, column, level = space.table.features[space.feature_indices[index]]
        if column.role is Role.FLAG:
            if (own[index] if shifts[index] > 0 else 1 - own[index]) >= _MOST_OF_A_CLUSTER:
                word = words[index] if traits else words[index][:1].upper() + words[index][1:]
                traits.append(("yes" if shifts[index] > 0 else "no", word))
        elif level is None:
            ends = ("early", "late") if column.role is Role.DATE else ("low", "high")
            traits.append((ends[int(shifts[index] > 0)], words[index]))
        elif shifts[index] > 0 and own[index] >= _MOST_OF_A_CLUSTER:
            traits.append(("level", level if len(level) > 3 else name))
    return traits


def _phrase(traits: Sequence[_Trait]) -> Message:
    phrase = None
    for kind, word in traits:
        values = {"level" if kind == "level" else "column": word}
        phrase = (
            Message(f"name_and_{kind}", first=phrase, **values)
            if phrase
            else Message(f"name_{kind}", **values)
        )
    return phrase or Message("name_average")
