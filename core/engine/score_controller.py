"""What is said about the labels on show: silhouettes, means, the match to known classes."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto

from ..analysis.classes import Agreement, compare, known_classes
from ..analysis.means import Means, table_means
from ..analysis.silhouette_bars import Bars
from ..base.arrays import Labels
from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, JobMessage, Work, slow_imports
from ..base.messages import Message, Progress
from ..data.space import Space
from .scene import FrameState, Scene

EXACT_ROWS = 50_000
_SAMPLE = 4000


class Score(StrEnum):
    SILHOUETTE = auto()
    AGREEMENT = auto()
    MEANS = auto()


def find_bars(
    space: Space, labels: Labels, k: int, exact: bool
) -> Iterator[Progress | Bars | Message]:
    with slow_imports:
        from ..analysis.silhouette import silhouettes, why_undefined
    if reason := why_undefined(labels):
        yield reason
        return
    sample = len(labels) if exact or len(labels) <= EXACT_ROWS else _SAMPLE
    found = yield from silhouettes(space.points, labels, sample)
    yield Bars.of(found.values, found.mean, found.sample, labels, k)


def _find_agreement(space: Space, state: FrameState, k: int, source: int) -> Iterator[Agreement]:
    assert state.labels is not None
    yield compare(known_classes(space, source), state.labels, k, state.outlier_labels)


def find_means(scene: Scene) -> Work[Means]:
    """Average the table's values in the clusters on show."""
    space, labels = scene.space, scene.row_labels
    assert space is not None and labels is not None
    return (yield from table_means(space.table, space.feature_indices, labels, len(scene.colors)))


def _yield_means(scene: Scene) -> Iterator[Progress | Means]:
    yield (yield from find_means(scene))


class ScoreController:
    """Works a score out once for each set of labels, and only while some view wants it."""

    def __init__(self, jobs: JobRegistry) -> None:
        self._workers = {score: jobs.add(score, self.receive, self.cancel) for score in Score}
        self.workers = tuple(self._workers.values())
        self._wishes: set[tuple[Score, object]] = set()
        self._labels: Labels | None = None
        self._classes: int | None = None
        self._started: set[Score] = set()
        self._is_exact = False
        self._bars: Bars | Message | None = None
        self._agreement: Agreement | Message | None = None
        self._means: Means | None = None
        self._stopped: frozenset[str] = frozenset()

    @property
    def is_settled(self) -> bool:
        return not any(worker.is_busy for worker in self.workers)

    @property
    def _wanted(self) -> set[Score]:
        return {score for score, _ in self._wishes}

    def want(self, score: Score, wanted: bool, by: object) -> None:
        (self._wishes.add if wanted else self._wishes.discard)((score, by))

    def be_exact(self) -> None:
        self._is_exact = True
        self._started.discard(Score.SILHOUETTE)

    def cancel(self) -> None:
        """Stop the work until `resume`. Sampled silhouettes stay if the exact ones are stopped."""
        for score, worker in self._workers.items():
            if worker.is_busy and not (score is Score.SILHOUETTE and self._bars):
                self._stopped |= {score}
            worker.cancel()

    def resume(self) -> None:
        for score in Score:
            if score in self._stopped:
                self._forget(score)

    def _forget(self, score: Score) -> None:
        """Let it be worked out again."""
        self._workers[score].cancel()
        self._started.discard(score)
        if score in self._stopped:
            self._stopped -= {score}

    def set_scene(self, scene: Scene) -> None:
        labels, space, classes = scene.state.labels, scene.space, scene.project.classes
        if labels is not self._labels:
            for score in Score:
                self._forget(score)
            self._labels, self._is_exact = labels, False
            self._bars = self._agreement = self._means = None
        if classes != self._classes:
            self._forget(Score.AGREEMENT)
            self._classes, self._agreement = classes, None
        if labels is None or space is None:
            return
        for score in self._wanted - self._started:
            if score is Score.MEANS and not scene.needs_averaging:
                continue
            self._started.add(score)
            if score is Score.SILHOUETTE:
                self._workers[score].start(
                    find_bars(space, labels, len(scene.colors), self._is_exact)
                )
            elif score is Score.MEANS:
                self._workers[score].start(_yield_means(scene))
            elif classes is not None:
                self._workers[score].start(
                    _find_agreement(space, scene.state, len(scene.colors), classes)
                )

    def receive(self, message: JobMessage) -> None:
        content = (
            message.content.message if isinstance(message.content, Failed) else message.content
        )
        if message.worker is self._workers[Score.SILHOUETTE]:
            self._bars = content if isinstance(content, Bars | Message) else self._bars
        elif message.worker is self._workers[Score.MEANS]:
            self._means = content if isinstance(content, Means) else self._means
        elif isinstance(content, Agreement | Message):
            self._agreement = content

    def annotate(self, scene: Scene) -> Scene:
        if scene.state.labels is not self._labels:
            return scene
        compared = Score.AGREEMENT in self._wanted and scene.project.classes == self._classes
        return replace(
            scene,
            bars=self._bars,
            agreement=self._agreement if compared else None,
            averaged=self._means if scene.needs_averaging else None,
            stopped_scores=self._stopped,
        )
