"""The live values that a lesson's text can name, as in "The inertia is {inertia:.2f}"."""

import math
import re
from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any

import numpy as np

from ..analysis.choose_k.records import SweepStep
from ..analysis.classes import Agreement
from ..analysis.silhouette_bars import Bars
from ..base.formatting import show
from ..base.messages import Problem
from ..data.sampling import sample_rows
from ..engine.score_controller import Score
from .window_snapshot import WindowSnapshot

EMPHASIS = "**"
_FORMATS = {int: r",?|[^{}|]*\|[^{}|]*", float: r",?(\.\d[fg%])?", str: ""}


class _Number(float):
    def __format__(self, spec: str) -> str:
        return float(self).__format__(spec) if spec else show(self, 5)


class _Unknown:
    def __format__(self, spec: str) -> str:
        return spec.split("|")[-1] if "|" in spec else "…"


def as_point(coordinates: Iterable[float]) -> str:
    return "(" + ", ".join(show(value, 3).replace(",", "") for value in coordinates) + ")"


def _step(snapshot: WindowSnapshot, k: int) -> SweepStep | None:
    return (
        snapshot.sweep.steps[k - 1] if snapshot.sweep and k <= len(snapshot.sweep.steps) else None
    )


def _best_step(snapshot: WindowSnapshot) -> SweepStep | None:
    steps = snapshot.sweep.steps if snapshot.sweep else ()
    scored = (step for step in steps if not math.isnan(step.silhouette))
    return max(scored, key=lambda step: step.silhouette, default=None)


def _agreement(snapshot: WindowSnapshot) -> Agreement | None:
    return snapshot.scene.agreement if isinstance(snapshot.scene.agreement, Agreement) else None


def _center(snapshot: WindowSnapshot, number: int) -> str | None:
    space, means = snapshot.scene.space, snapshot.scene.means
    return (
        as_point(space.to_own_units(means[number - 1])) if space and number <= len(means) else None
    )


def _size(snapshot: WindowSnapshot, number: int) -> int | None:
    sizes = snapshot.scene.sizes
    return int(sizes[number - 1]) if number <= len(sizes) else None


def _widest(snapshot: WindowSnapshot) -> tuple[str, float] | None:
    """Return the clustered column with the most variance, and its share of the total."""
    space = snapshot.scene.space
    if not (space and len(space.points)):
        return None
    variances = space.points[sample_rows(len(space.points), 5000)].var(axis=0)
    widest = int(variances.argmax())
    return space.names[widest], float(variances[widest] / (variances.sum() or np.nan))


def _pca_share(snapshot: WindowSnapshot) -> float | None:
    shown = snapshot.scene.projection
    if not (shown and shown.view.kind.is_pca):
        return None
    rows = sample_rows(len(shown.coordinates), 5000)
    whole = shown.space.points[rows].var(axis=0).sum()
    return float(shown.coordinates[rows].var(axis=0).sum() / (whole or np.nan))


def _new_row(snapshot: WindowSnapshot) -> str | None:
    space, probe = snapshot.scene.space, snapshot.scene.probe
    return as_point(space.to_own_units(probe.position)) if space and probe else None


# The type and the getter of each field. A getter returns None if there is no value yet.
PLAIN: dict[str, tuple[type, Callable[[WindowSnapshot], Any]]] = {
    "rows": (int, lambda s: len(s.scene.project.table)),
    "k": (int, lambda s: s.scene.project.settings.k),
    "inertia": (float, lambda s: s.scene.inertia),
    "iterations": (int, lambda s: s.scene.frame and s.scene.frame.iteration),
    "changed": (int, lambda s: s.scene.frame and s.scene.frame.changed),
    "silhouette": (float, lambda s: s.scene.bars.mean if isinstance(s.scene.bars, Bars) else None),
    "ari": (float, lambda s: (found := _agreement(s)) and found.adjusted_rand),
    "strays": (int, lambda s: (found := _agreement(s)) and found.strays.sum()),
    "suggested_k": (int, lambda s: s.sweep and s.sweep.advice and s.sweep.advice.k),
    "best_silhouette": (float, lambda s: (step := _best_step(s)) and step.silhouette),
    "best_silhouette_k": (int, lambda s: (step := _best_step(s)) and step.k),
    "starts": (int, lambda s: sum(s.outcome_counts) or None),
    "outcomes": (int, lambda s: len(s.outcome_counts) or None),
    "best_starts": (int, lambda s: next(iter(s.outcome_counts), None)),
    "map_outcomes": (int, lambda s: s.map_outcomes),
    "pca_share": (float, _pca_share),
    "widest_column": (str, lambda s: (found := _widest(s)) and found[0]),
    "widest_share": (float, lambda s: (found := _widest(s)) and found[1]),
    "new_row": (str, _new_row),
    "new_row_cluster": (int, lambda s: s.scene.probe and s.scene.probe.cluster + 1),
    "name": (
        str,
        lambda s: next(
            (annotation.name for annotation in s.scene.project.annotations if annotation.name), None
        ),
    ),
}
# Fields that end in a cluster's number or in a k of the sweep: center_1, inertia_at_3.
NUMBERED: dict[str, tuple[type, Callable[[WindowSnapshot, int], Any]]] = {
    "center": (str, _center),
    "size": (int, _size),
    "inertia_at": (float, lambda s, k: (step := _step(s, k)) and step.inertia),
    "silhouette_at": (float, lambda s, k: (step := _step(s, k)) and step.silhouette),
}
SCORES = {"silhouette": Score.SILHOUETTE, "ari": Score.AGREEMENT, "strays": Score.AGREEMENT}


def _look_up(field: str) -> tuple[type, Callable[[WindowSnapshot], Any]] | None:
    numbered = re.fullmatch(r"(\w+)_([1-9][0-9]{0,3})", field)
    if not (numbered and numbered[1] in NUMBERED):
        return PLAIN.get(field)
    kind, find = NUMBERED[numbered[1]]
    return kind, lambda snapshot: find(snapshot, int(numbered[2]))


def fields_of(text: str) -> set[str]:
    """Return the fields in `text`. Raise `Problem` for an unknown name or format."""
    try:
        parts = [part for piece in text.split(EMPHASIS) for part in Formatter().parse(piece)]
    except ValueError:
        raise Problem("lesson_bad_brackets") from None
    fields = set()
    for _, field, spec, conversion in parts:
        if field is not None:
            known = _look_up(field)
            if conversion or not (known and re.fullmatch(_FORMATS[known[0]], spec or "")):
                raise Problem("lesson_bad_field", field=f"{field}:{spec}" if spec else field)
            fields.add(field)
    return fields


def values_for(text: str, snapshot: WindowSnapshot) -> dict[str, object]:
    values: dict[str, object] = {}
    for field in fields_of(text):
        kind, find = _look_up(field) or (str, lambda _: None)
        value = find(snapshot)
        if value is None or (kind is float and not math.isfinite(value)):
            values[field] = _Unknown()
        else:
            values[field] = _Number(value) if kind is float else kind(value)
    return values
