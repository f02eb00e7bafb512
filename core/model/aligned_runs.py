"""Pinned runs, made ready to be drawn side by side on a sample of their rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..analysis.colors import choose_colors
from ..analysis.cross_table import best_partners
from ..base.arrays import Floats, Integers, Mask
from ..base.jobs import finish
from ..data.projections.projection import Projection, View, project, usual_view
from ..data.shared_rows import shared_rows
from ..data.space import Space
from ..methods.clustering import Clustering
from ..methods.protocol import Frame
from .project import Pin

MOST_ROWS = 3000


@dataclass(frozen=True, eq=False)
class Sample:
    """Some rows of one space, to draw. Pins that share the space share the sample."""

    projection: Projection
    points: Floats
    coordinates: Floats
    rows: Integers  # of the table


@dataclass(frozen=True, eq=False)
class AlignedRun:
    pin: Pin
    sample: Sample
    shared: Integers  # the places in the sample of the rows that all the runs have, in one order
    colors: Integers  # matched to the first run's
    partners: Integers  # for each cluster, the first run's cluster that it matches, or -1

    def index(self, step: int) -> int:
        """Return the frame index for `step`. A run that has ended stays on its last frame."""
        return min(step, len(self.pin.model.frames) - 1)

    def frame(self, step: int) -> Frame:
        return self.pin.model.frames[self.index(step)]

    def centers(self, step: int) -> Floats:
        return Clustering(self.pin.space, self.frame(step)).centers

    def inertia(self, step: int) -> float:
        return self.pin.space.inertia_without_noise(self.frame(step).objective)

    def labels(self, points: Floats, step: int) -> Integers | None:
        """Label `points` at a step. A few thousand are quick enough for the GUI thread."""
        return _labels(self.pin, points, self.index(step)) if step else None

    def after_iteration(self, iteration: int) -> int:
        """Return the step at which that iteration's centers have moved."""
        return max(
            i for i, frame in enumerate(self.pin.model.frames) if frame.iteration <= iteration
        )


def align(pins: Sequence[Pin], shown: Projection | None) -> Iterator[list[AlignedRun]]:
    """Yield the pins in the view that is `shown`, with colors matched by their shared rows."""
    share = MOST_ROWS / max(len(pin.space.points) for pin in pins)
    firsts = [
        next(other.space for other in pins if _is_same(other.space, pin.space)) for pin in pins
    ]
    by_space = {space: _sample(space, share, shown) for space in set(firsts)}
    samples = [by_space[space] for space in firsts]
    shared = shared_rows([(s.projection.space.table, s.rows) for s in samples])
    ends = [
        _labels(pin, sample.points[places], len(pin.model.frames) - 1)
        for pin, sample, places in zip(pins, samples, shared, strict=True)
    ]
    aligned_runs, first, matched = [], pins[0], list[Integers]()
    for pin, sample, places, labels in zip(pins, samples, shared, ends, strict=True):
        partners = np.arange(len(pin.colors))
        if matched:
            partners = _partners(labels, np.array(matched), len(pin.colors), len(first.colors))
        matched.append(partners[labels])
        wishes = [None if partner < 0 else first.colors[partner] for partner in partners]
        colors = choose_colors(
            Clustering(pin.space, pin.model.frames[-1]).centers,
            wishes if len(places) else pin.colors,
        )
        aligned_runs.append(AlignedRun(pin, sample, places, colors, partners))
    yield aligned_runs


def disagreement(aligned_runs: Sequence[AlignedRun], step: int) -> Mask:
    """Return, for each shared row, whether the runs do not all put it in matching clusters."""
    found = [(run, run.labels(run.sample.points[run.shared], step)) for run in aligned_runs]
    matched = [run.partners[labels] for run, labels in found if labels is not None]
    return np.ptp(matched, axis=0) > 0 if matched else np.zeros(len(aligned_runs[0].shared), bool)


def _labels(pin: Pin, points: Floats, index: int) -> Integers:
    return finish(pin.model.frames[index].predict(pin.space, points)).astype(np.int64)


def _is_same(a: Space, b: Space) -> bool:
    """Return whether two spaces hold the same rows at the same places, however they were made."""
    if a is b:
        return True
    arrays = ((s.points, s.offset, s.scale, s.table.serials_of(s.labeled_rows)) for s in (a, b))
    return a.names == b.names and all(map(np.array_equal, *arrays))


def _sample(space: Space, share: float, shown: Projection | None) -> Sample:
    """Take rows by a hash of their serials, so that every space gives the same ones."""
    rows = space.for_points(np.arange(len(space.table)))
    hashes = space.table.serials_of(rows).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    chosen = hashes / 2.0**64 <= max(share, 100 / len(rows))
    points, rows = space.points[chosen], rows[chosen]
    if shown and shown.space is space:
        return Sample(shown, points, shown.coordinates[chosen], rows)
    projection = project(replace(space, points=points, rows=rows), _same_view(space, shown))
    return Sample(projection, points, projection.coordinates, rows)


def _same_view(space: Space, shown: Projection | None) -> View:
    """Return the view that is `shown`, on those of its columns that `space` clusters."""
    if shown is None:
        return usual_view(len(space.feature_indices))
    feature_indices = dict(zip(space.names, space.feature_indices, strict=True))
    names = (
        shown.space.table.features[a.feature_index].name
        for a in shown.axes
        if a.feature_index is not None
    )
    return View(
        shown.view.kind, tuple(feature_indices[name] for name in names if name in feature_indices)
    )


def _partners(labels: Integers, earlier: Integers, k: int, first_k: int) -> Integers:
    """Pair clusters with the first run's, to agree most with the (runs, rows) `earlier` labels."""
    pairs = (labels * first_k + earlier)[earlier >= 0]
    return best_partners(np.bincount(pairs, minlength=k * first_k).reshape(k, first_k))
